title: Advances and free strikes
intro: |
  A model that moves of its own accord [[advance|advances]]. Walking out of an enemy's reach is risky,
  because that enemy gets a [[term-free-strike|free strike]] as it goes. A pushed model is spared this. But a free
  strike made with [[pull]] hauls the leaver back, and then it has to try again.

terms:
  - id: advance
    title: Advance
    aliases: [walk, voluntary movement]
    text: Movement that a model makes by choice. A charge is one kind.
  - id: term-free-strike
    title: Free strike
    aliases: [freestrike, disengage, leaving melee]
    text: A melee attack on an enemy that is advancing out of the striker's [[melee-range|melee range]].

rules:
  - id: advancing
    title: Advancing
    status: inferred
    source: wiki
    text: |
      In this rulebook a model advances in a straight line, towards or away from another, as far as it can.
      You supply its longest advance. We assume that models, solid terrain, rough terrain and hazards affect it
      as they do a pushed model. For any other path, put the model where it ends and choose to stay put.
    phrasings:
      - how does normal movement work
      - how far can I walk

  - id: free-strikes
    title: Free strikes
    status: inferred
    source: wiki
    text: |
      When a model is about to [[advance|advance]] out of an enemy's [[melee-range|melee range]], that enemy may
      strike it with a weapon that reaches that far. The model then goes on its way. The source takes this
      rule for granted and names no bonus for the strike, so none is added here.
    phrasings:
      - what happens when I walk out of melee
      - rule for attacks of opportunity
    defines:
      gets_away: true
      watchers: '[each for each in enemies_of(mover) if melee_weapons_of(each) != [] and each not in escaped]'
      # How far the mover can go before it leaves that enemy's melee range; the whole move if it never does.
      way_out_of(other): >-
        min((each.leaves for each in models_met(mover, landmark, -inches if away else inches,
        within=melee_range(other)) if each.model == other), default=0 if reaches(other, mover) else inches)
    changes:
      - value: leg_length
        when: draws_free_strikes
        at_most: min((way_out_of(each) for each in watchers), default=inches)
    triggers:
      - at: finding-strikers
        when: draws_free_strikes
        steps:
          - set: {strikers: '[each for each in watchers if way_out_of(each) == leg < inches]'}
      - at: moved
        # It stopped short of the edge.
        when: strikers != [] and distance + backed_up < leg
        steps:
          - set: {strikers: []}
      - at: leaving-melee
        steps:
          - choose: free-strike
            label: '{mover} is leaving the melee range of {striker}. Does {striker} strike?'
            options:
              - id: free-strike
                for: {blade: melee_weapons_of(striker)}
                label: Free strike with the {blade.name}
                when: open_to_melee(mover) and blade.rng == melee_range(striker)
                steps:
                  - {event: free-strike, about: [striker, mover], say: '{striker} takes a free strike at {mover}'}
                  - call: attack-out-of-turn
                    with: {attacker: striker, weapon: blade, target: mover}
                    take: {pulled: hauled}
              - {id: hold, label: Let it go}
          - {when: gets_away, set: {escaped: 'escaped + [striker]'}}
    explains:
      - {value: leg_length, say: '{mover} comes to the edge of an enemy''s melee range after {result}".'}

  - id: pulled-back-in
    title: Pull on a free strike
    status: ruling
    source: wiki
    text: |
      A model that is hauled back by a free strike has not left the striker's melee range. When it advances
      out again it takes another free strike, and so on until it has no movement left or a strike fails.
    phrasings:
      - rule for repeated free strikes
      - hauled back when disengaging
    changes:
      - {value: gets_away, forbid: pulled > 0}
    explains:
      - {value: gets_away, say: "{mover} was pulled back in, so it has not got away from {striker}."}

procedures:
  - id: move
    title: Move, taking any free strikes
    calculator: false
    inputs:
      board: {type: board, label: The table}
      mover: {type: model, label: Who moves}
      landmark: {type: model, label: Towards or away from}
      away: {type: bool, default: false, label: It moves away}
      inches: {type: number, min: 0, max: 30000, unit: inches, label: Movement}
      how:
        type: choice
        of: [advance, charge, reaction, push, haul]
        label: Kind of move
        labels: {advance: Advance, charge: Charge, reaction: Reaction, push: Push, haul: 'Drag, Pull or Catch'}
    state:
      left: {type: number, unit: inches, start: inches, label: Movement left}
      travelled: {type: number, unit: inches, start: 0, label: Moved so far}
      striker: {type: model, label: Leaving the melee range of}
      pulled: {type: number, unit: inches, start: 0, label: Hauled back}
      escaped: {type: list, items: {type: model}, start: [], label: It has got away from}
      suffered: {type: list, items: {type: terrain}, start: [], label: Hazards that have hurt it}
    steps:
      # The move is made in legs, each ending where an enemy may take a free strike.
      - while: keeps_moving
        steps:
          - call: move-in-a-line
            with: {inches: left}
            take: {distance: distance, left: left, strikers: strikers, suffered: suffered}
          - set: {travelled: travelled + distance}
          - {when: 'strikers == [] or not keeps_moving', stop: loop}
          - set: {striker: 'strikers[0]', pulled: 0}
          - {window: leaving-melee, label: About to leave melee range}
      - {window: move-ended, label: The move has ended}
    outputs: [travelled, pulled]

  - id: move-in-a-line
    title: Move in a straight line
    calculator: false
    inputs:
      board: {type: board, label: The table}
      mover: {type: model, label: Who moves}
      landmark: {type: model, label: Towards or away from}
      away: {type: bool, default: false, label: It moves away}
      inches: {type: number, min: 0, max: 30000, unit: inches, label: Movement}
      how:
        type: choice
        of: [advance, charge, reaction, push, haul]
        label: Kind of move
        labels: {advance: Advance, charge: Charge, reaction: Reaction, push: Push, haul: 'Drag, Pull or Catch'}
      escaped: {type: list, items: {type: model}, default: [], label: Enemies that it has already got away from}
      suffered: {type: list, items: {type: terrain}, default: [], label: Hazards that have already hurt it}
    state:
      distance: {type: number, unit: inches, start: 0, label: Moved}
      travelled: {type: number, unit: inches, start: 0, label: Moved}
      left: {type: number, unit: inches, start: inches, label: Movement left}
      leg: {type: number, unit: inches, label: It can go at most}
      strikers: {type: list, items: {type: model}, start: [], label: Free strikes from}
      stopped_by: {type: list, items: {type: text}, label: Stopped by}
      backed_up: {type: number, unit: inches, label: Given up for lack of room}
      crossed: {type: list, items: {type: terrain}, label: Terrain crossed}
    steps:
      - rule: immovable
        when: is_push and resists_pushes
        steps:
          - {event: stands-firm, about: [mover], say: '{mover} cannot be pushed'}
          - stop: procedure
      - set: {leg: leg_length}
      - {window: finding-strikers, label: Look for free strikes}
      - rule: contact
        move: mover
        towards: landmark
        reverse: away
        distance: inches
        at_most: leg
        stops_at: {models: not passes_through(piece), terrain: is_solid(piece)}
        cost: cost_of_an_inch(piece)
        take:
          distance: moved
          travelled: moved
          left: left
          stopped_by: stopped_by
          backed_up: backed_up
          crossed: terrain_crossed
      - {window: finding-room, label: Check that there is room}
      - when: is_push
        steps: [{event: pushed, about: [mover, distance], say: '{mover} is pushed {distance}"'}]
        otherwise: [{rule: advancing, event: advanced, about: [mover, distance], say: '{mover} advances {distance}"'}]
      - {window: moved, label: What it met on the way, order: any}
    outputs: [distance, travelled, left, strikers, suffered]

faqs:
  - id: no-free-strikes
    question: Do my other models get free strikes when I drag an enemy out of their melee range?
    answer: No. A push is involuntary movement, and only an advance draws free strikes.
    phrasings:
      - do I get free hits when he is yanked out of combat
      - does a pushed model take free strikes
      - does being dragged past enemies provoke attacks
      - is it safe to be pulled out of melee
      - does involuntary movement trigger a parting blow
      - can my other guys swing at him as he is dragged away
      - does shoving him out of engagement count as disengaging
      - I dragged him past my other model, does it get a hit
      - free strike on a dragged model
      - pulled away from the model he was fighting
    source: wiki
    rules: [pushing, free-strikes]
    examples:
      - title: The raider is dragged away from a lancer
        run: activation
        given:
          board: {like: open-ground, models: [{id: lancer, like: lancer, side: red, x: 9.756, y: 0, facing: 180}]}
        choices: [stay, ranged, shoot Harpoon raider, drag, pass, end]
        dice: [3, 4, 3, 4]
        events: [pushed raider 6]
        no_events: [free-strike]
        applies: [pushing]
        asks: {happens: free-strike}
      - title: Walking the same way, it is struck after 1"
        run: activation
        given:
          active: raider
          board: {like: open-ground, models: [{id: lancer, like: lancer, side: red, x: 9.756, y: 0, facing: 180}]}
        choices: [advance whaler, free-strike Lance, melee, end]
        dice: [3, 3, 3, 3]
        events: [advanced raider 1, free-strike lancer raider, advanced raider 4]
        expect: {active.boxes: 6, active.x: 2.575}
        numbers: {title: unchecked}

  - id: pull-on-a-free-strike
    question: What happens if my free strike pulls the model back?
    answer: |
      It has to try again. It is still in your melee range, and takes another free strike each time that it
      tries to leave, until it runs out of movement or one of your strikes misses. The same is true of Drag or
      Catch, should a free strike ever trigger them.
    phrasings:
      - he tries to walk away and I keep pulling him back
      - can he ever escape my Pull weapon
      - do I get another free strike each time he leaves
      - infinite free strike loop
      - can I use Pull or Drag on a free strike
      - is he stuck in melee forever
      - can he keep moving after being yanked back while disengaging
      - can he get away from a Pull free strike
      - repeated free strikes with Pull
    status: ruling
    source: wiki
    rules: [pulled-back-in, pull, drag, catch, free-strikes]
    examples:
      - title: Two hits use up all 5" of the raider's movement
        run: activation
        presets: [escaping-a-hook]
        choices: [withdraw gaffer, free-strike Hook, pull, free-strike Hook, pull, melee, end]
        dice: [3, 3, 3, 4, 3, 3, 3, 4]
        events:
          - advanced raider 1
          - free-strike
          - pushed raider 2
          - advanced raider 2
          - free-strike
          - pushed raider 2
          - advanced raider 2
        expect: {"gap(active, model('gaffer'))": 2, damage_taken: 2}
        applies: [pulled-back-in]
        numbers:
          title: [damage_taken, active.speed]
      - title: The second strike misses, and it gets away
        run: activation
        presets: [escaping-a-hook]
        choices: [withdraw gaffer, free-strike Hook, pull, free-strike Hook, melee, end]
        dice: [3, 3, 3, 4, 2, 3]
        events: [pushed raider 2, miss raider, advanced raider 2]
        expect: {"gap(active, model('gaffer'))": 4}
      - title: The Hook needs a 6, so the raider escapes a little under half the time
        text: Two hits hold it, and each comes 26 times in 36.
        run: activation
        presets: [escaping-a-hook]
        odds: {active.x > 3.575: 155/324}
        numbers:
          Two hits: unchecked
          26 times in 36: odds(active.x < 7)
          title: active.defense - model('gaffer').mat
      - title: A Hook with Drag does the same, and earns its free attack
        text: Each Drag brings the raider back into contact. The first free attack misses, and the second is not taken.
        run: activation
        given:
          active: raider
          board: {like: on-the-hook, change: {gaffer: {weapons: [{like: hook, ability: drag}]}}}
        choices: [withdraw gaffer, free-strike Hook, drag, free-attack Hook, free-strike Hook, drag, pass, melee, end]
        dice: [3, 3, 3, 4, 1, 1, 3, 3, 3, 4]
        events:
          - advanced raider 1
          - free-strike
          - pushed raider 2
          - miss raider
          - advanced raider 2
          - free-strike
          - pushed raider 2
          - advanced raider 2
        expect: {"gap(active, model('gaffer'))": 2, damage_taken: 2, attacks_made: 0}
        applies: [drag, free-melee-attack, pulled-back-in]
      - title: So does Catch, and a model that is left where it is gets away
        run: activation
        given:
          active: raider
          board: {like: on-the-hook, change: {gaffer: {weapons: [{like: hook, ability: catch}]}}}
        choices: [withdraw gaffer, free-strike Hook, drag, pass, free-strike Hook, leave, melee, end]
        dice: [3, 3, 3, 4, 3, 3, 3, 4]
        expect: {"gap(active, model('gaffer'))": 4}
        applies: [catch]
      - title: Enliven comes before the Drag, which brings the raider all the way back
        run: activation
        given:
          active: raider
          board:
            like: on-the-hook
            change: {gaffer: {weapons: [{like: hook, ability: drag}]}, raider: {enliven: true}}
        choices: [withdraw gaffer, free-strike Hook, enliven, drag, pass, hold, melee, end]
        dice: [3, 3, 3, 4]
        events: [advanced raider 1, advanced raider 5, pushed raider 7, advanced raider 2, advanced raider 2]
      - title: A model that cannot be pushed is not dragged back, and gets away
        run: activation
        given:
          active: raider
          board:
            like: on-the-hook
            change: {gaffer: {weapons: [{like: hook, ability: drag}]}, raider: {traits: [cannot-be-pushed]}}
        choices: [withdraw gaffer, free-strike Hook, drag, pass, melee, end]
        dice: [3, 3, 3, 4]
        events: [stands-firm raider, advanced raider 4]
        not_applies: [pulled-back-in]
      - title: Even a short pull counts
        run: activation
        given:
          active: raider
          board: {like: on-the-hook, change: {gaffer: {weapons: [{like: hook, rng: 0.5}]}, raider: {x: 1.575}}}
        choices: [withdraw gaffer, free-strike Hook, pull, hold, melee, end]
        dice: [3, 3, 3, 4]
        expect: {"gap(active, model('gaffer'))": 4.5}

  - id: when-a-free-strike-comes
    question: Exactly when does a model take a free strike?
    answer: |
      At the edge of the enemy's melee range. The strike comes as the model is about to cross that edge, so
      one that stops on it has not left.
    phrasings:
      - where is the model when the free strike hits
      - can I move around inside melee range without being struck
      - before or after he leaves reach
    status: inferred
    source: wiki
    rules: [free-strikes]
    examples:
      - title: It starts on the edge, and the strike destroys it
        run: activation
        given:
          active: raider
          board: {like: on-the-hook, change: {gaffer: {weapons: [sword, hook]}, raider: {x: 3.575, boxes: 1}}}
        choices: [withdraw gaffer, {refused: free-strike Sword, by: free-strikes}, free-strike Hook]
        dice: [3, 3, 3, 4]
        no_events: [pushed]
        expect: {active.on_board: false, active.x: 3.575}
        verdict: raider is destroyed during its own activation
      - title: It stops on the edge
        run: activation
        given: {active: raider, board: {like: on-the-hook, change: {raider: {speed: 1}}}}
        choices: [withdraw gaffer, {refused: ranged, by: ranged-or-melee}, melee, end]
        dice: []
        no_events: [free-strike]
        expect: {active.x: 3.575}
        verdict: raider makes no attack
      - title: A bog uses up its movement just as it gets to the edge
        run: activation
        given:
          active: raider
          board: {like: on-the-hook, change: {raider: {speed: 2}}, terrain: [{id: bog, like: bog}]}
        choices: [withdraw gaffer, melee, end]
        dice: []
        no_events: [free-strike]
        expect: {active.x: 3.575}
      - title: A friend beside its path makes no difference
        run: activation
        given:
          active: raider
          board: {like: on-the-hook, models: [{id: friend, side: blue, base: 30, x: 1.6, y: 2.9}]}
        choices: [withdraw gaffer, hold, melee, end]
        dice: []
        events: [advanced raider 1, advanced raider 4]
      - title: Slipping out through a ghost does not avoid the strike
        run: activation
        given:
          active: raider
          board: {like: on-the-hook, models: [{id: ghost, like: ghost, side: blue, x: 4.2, y: 0}]}
        choices: [withdraw gaffer, free-strike Hook, melee, end]
        dice: [1, 1]
        events: [no-room raider, free-strike gaffer raider, miss raider]
        expect: {active.x: 7.575}
      - title: It wades out through a bog, at half rate before and after the strike
        run: activation
        given: {active: raider, board: {like: on-the-hook, terrain: [{id: bog, like: bog}]}}
        choices: [withdraw gaffer, hold, melee, end]
        dice: []
        events: [advanced raider 1, advanced raider]
        no_events: [hazard]
        expect: {active.x: 5.075}
      - title: The bog begins half an inch before the strike
        run: activation
        given:
          active: raider
          board:
            like: on-the-hook
            terrain: [{id: bog, like: bog, corners: [[3.666, -2], [8, -2], [8, 2], [3.666, 2]]}]
        choices: [withdraw gaffer, hold, melee, end]
        dice: []
        expect: {active.x: 5.325}
      - title: Stopping short of a ghost draws no strike from an enemy that it was not leaving
        run: activation
        given:
          active: raider
          board:
            like: open-ground
            change: {raider: {speed: 4.5}}
            models: [{id: ghost, like: ghost, side: blue, x: 3, y: 0}]
        choices: [advance whaler, melee, end]
        dice: []
        events: [no-room raider]
        no_events: [free-strike]
        expect: {active.x: 4.181}
      - title: Too slow in a bog to clear the ghost, it never reaches the edge
        run: activation
        given:
          active: raider
          board:
            like: on-the-hook
            change: {raider: {speed: 1.5}}
            models: [{id: ghost, like: ghost, side: blue, x: 4.2, y: 0}]
            terrain: [{id: bog, like: bog}]
        choices: [withdraw gaffer, melee, end]
        dice: []
        no_events: [free-strike]
        expect: {active.x: 3.019}
      - title: A strike in the middle of the acid does not make it burn twice
        run: activation
        given: {active: raider, board: {like: on-the-hook, terrain: [{id: acid, like: acid}]}}
        choices: [withdraw gaffer, free-strike Hook, melee, end]
        dice: [1, 1]
        expect: {active.x: 7.575, damage_taken: 2}
      - title: A model that melee attacks cannot target walks away safely
        run: activation
        given: {active: raider, board: {like: on-the-hook, change: {raider: {traits: [no-melee-targeting]}}}}
        choices: [withdraw gaffer, {refused: free-strike Hook, by: safe-from-melee}, hold, melee, end]
        dice: []
        expect: {active.x: 7.575}
