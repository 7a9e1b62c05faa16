title: Pushes
intro: |
  A [[push|push]] moves a model whether it likes it or not. [[drag]], [[pull]] and [[catch]] are all pushes, and
  so are many other effects. A pushed model slides along a straight line, stops at the first thing that it
  touches, and suffers whatever it crosses. It has not [[advance|advanced]], so rules that speak of advancing
  take no notice of it.

terms:
  - id: push
    title: Push
    aliases: [pushed, involuntary movement]
    text: Movement that is forced on a model.
  - id: term-rough-terrain
    title: Rough terrain
    aliases: [difficult terrain]
    text: Ground that slows a model down.
  - id: hazard
    title: Hazard
    aliases: [Scather, acid cloud]
    text: An area, such as a Scather or a cloud of acid, that harms models that move into or through it.
  - id: obstacle
    title: Obstacles and obstructions
    aliases: [obstruction, wall, building]
    text: Solid terrain, such as a wall or a building.

rules:
  - id: pushing
    title: A push is not an advance
    source: wiki
    text: |
      A [[push|push]] is involuntary movement, and does not count as an [[advance|advance]]. It draws no
      [[free-strikes|free strikes]] and sets off nothing that waits for an advance, such as [[countercharge]].
    phrasings:
      - is being pushed voluntary movement
      - does a drag count as advancing
      - what kind of movement is Drag
    defines:
      is_push: how in ['push', 'haul']
      is_advance: not is_push
      draws_free_strikes: is_advance
    explains:
      - value: is_advance
        when: not result and any(each.countercharge or (each != landmark and reaches(each, mover)) for each in enemies_of(mover))
        say: "{mover} is pushed, and a push is not an advance."

  - id: immovable
    title: Models that cannot be pushed
    source: wiki
    text: A model that cannot be pushed stays where it is.
    phrasings:
      - immune to being shoved
      - does an immovable model move
    defines:
      resists_pushes: "'cannot-be-pushed' in mover.traits"
    explains:
      - {value: resists_pushes, when: result and is_push, say: "{mover} has a rule against being pushed."}

  - id: contact
    title: Stopping on contact
    source: wiki
    text: A pushed model stops as soon as it touches a model of any size, an [[obstacle|obstacle]] or an obstruction.
    phrasings:
      - rule for collisions
      - blocked push
    defines:
      keeps_moving: mover.on_board and left > 0
      # A move is made in legs. One towards a model ends there at the latest.
      leg_length: inches if away else min(inches, gap(mover, landmark))
      cost_of_an_inch(ground): 1
      is_stopped: stopped_by != []
      passes_through(other): false
      is_solid(ground): ground.kind in ['obstacle', 'obstruction']
    triggers:
      - at: moved
        when: is_stopped
        steps:
          - {event: stopped, about: [mover, 'stopped_by[0]'], say: '{mover} stops against {stopped_by}'}
    explains:
      - {value: distance, when: backed_up > 0, say: '{mover} cannot end on another base, so it stops after {result}".'}
      - value: distance
        when: any(each != landmark.id for each in stopped_by)
        say: '{mover} meets {stopped_by} after {result}".'

  - id: half-rate
    title: Half rate in rough terrain
    source: wiki
    text: A pushed model moves at half rate through [[term-rough-terrain|rough terrain]]. Each inch there uses up two.
    numbers: {two: multiply N}
    phrasings:
      - rule for push distance in difficult ground
      - halved movement
    defines:
      is_slowed_by(ground): ground.kind == 'rough'
    changes:
      - {value: cost_of_an_inch, when: is_slowed_by(ground), multiply: 2}
    explains:
      - {value: cost_of_an_inch, say: 'Each inch through {ground} uses up {result}" of the move.'}

  - id: hauls-have-no-length
    title: Rough terrain does not shorten a Drag
    status: inferred
    source: wiki
    text: |
      [[hauling|Drag, Pull and Catch]] go on until the model meets something. They have no set length to use
      up, so moving at [[half-rate|half rate]] does not change where it ends.
    phrasings:
      - is there a maximum drag distance
      - how many inches is a drag
    cancels:
      - {rule: half-rate, when: how == 'haul'}

  - id: pathfinding
    title: Pathfinder
    source: wiki
    text: Pathfinder spares a model the cost of rough terrain when it advances, but not when it is pushed.
    phrasings:
      - what does Pathfinder do
      - ignoring difficult ground
    changes:
      - value: is_slowed_by
        when: is_advance
        forbid: "'pathfinder' in mover.traits"
    explains:
      - {value: is_slowed_by, say: "{mover} has Pathfinder, so rough terrain does not slow its advance."}

  - id: crossing-hazards
    title: Crossing a hazard
    source: wiki
    text: A pushed model suffers the effect of every [[hazard|hazard]] that it is moved into or through.
    phrasings:
      - rule for dangerous terrain
      - forced into a template
    defines:
      new_hazards: "[each for each in crossed if each.kind == 'hazard' and each not in suffered]"
      meets_a_hazard: new_hazards != []
    triggers:
      - at: moved
        when: meets_a_hazard
        steps:
          - for: danger
            in: new_hazards
            steps:
              - when: mover.on_board
                steps:
                  - set: {suffered: 'suffered + [danger]'}
                  - {event: hazard, about: [mover, danger], say: '{mover} is caught in {danger}'}
                  - {rule: hazard-damage, call: take-damage, with: {victim: mover, points: danger.damage}}

  - id: hazard-damage
    title: How much a hazard hurts
    status: inferred
    source: wiki
    text: |
      The source gives no figures, so you supply each hazard's damage as a number of points. We assume that
      a hazard deals it once in a move, when the model stops or pauses for a free strike.
    phrasings:
      - how many points does a Scather or acid cloud deal
      - does a hazard hurt twice

  - id: keeping-facing
    title: Facing after a push
    source: wiki
    text: A pushed model goes on facing the way that it faced before.
    phrasings:
      - rule for facing
      - orientation is unchanged
    defines:
      facing_after_a_push: mover.facing
    triggers:
      - at: moved
        when: is_push
        steps:
          - set: {mover.facing: facing_after_a_push}

procedures:
  - id: push-a-model
    title: Where does a push end?
    text: Move the models and terrain to match your table, and see where the pushed model stops.
    inputs:
      board: {type: board, default: skirmish, label: The table}
      pusher: {type: model, default: whaler, label: Pusher}
      mover: {type: model, default: raider, other_than: pusher, label: Pushed}
      effect:
        type: choice
        of: [haul, towards, away]
        default: haul
        label: Kind of push
        labels: {haul: 'Drag, Pull or Catch', towards: A set distance towards the pusher, away: A set distance away}
      length:
        type: number
        min: 0
        max: 30
        default: 4
        unit: inches
        label: The set distance
        help: Drag, Pull and Catch ignore this, and go on until the model meets something.
    state:
      distance: {type: number, unit: inches, start: 0, label: Inches moved}
      gap_left: {type: number, unit: inches, label: Inches from the pusher}
      boxes_before: {type: int, start: mover.boxes, label: Damage boxes before the push}
    steps:
      - when: effect == 'haul'
        steps:
          - rule: hauling
            when: may_haul(pusher, mover)
            call: move-in-a-line
            with: {landmark: pusher, inches: 'gap(pusher, mover)', how: haul}
            take: {distance: distance}
        otherwise:
          - rule: pushing
            call: move-in-a-line
            with: {landmark: pusher, away: effect == 'away', inches: length, how: push}
            take: {distance: distance}
      - set:
          gap_left: gap(pusher, mover)
          boxes_lost: boxes_before - mover.boxes
    outputs: [distance, gap_left, boxes_lost]
    labels: {boxes_lost: Boxes lost to hazards}
    verdict:
      - when: effect == 'haul' and not may_haul(pusher, mover)
        say: '{mover} does not move: its base is too large for {pusher}'
      - when: not mover.on_board
        say: '{mover} is destroyed by a hazard on the way'
      - when: reaches(pusher, mover)
        say: '{mover} moves {distance}" and ends in the melee range of {pusher}'
      - say: '{mover} moves {distance}" and ends {gap(pusher, mover)}" from {pusher}, outside its melee range'

presets:
  - {id: dragged-into-a-wall, title: Dragged into a wall, for: push-a-model, given: {board: behind-a-wall}}
  - id: pushed-into-a-bog
    title: Pushed into rough terrain
    for: push-a-model
    given:
      effect: towards
      length: 4
      board: {like: open-ground, change: {raider: {x: 7.591}}, terrain: [{id: bog, like: bog}]}

faqs:
  - id: stops-on-contact
    question: What stops a pushed model?
    answer: |
      Any model, obstacle or obstruction that it touches. Size does not matter, so the smallest trooper stops
      a big model.
    phrasings:
      - he bumps into another model on the way
      - can I drag someone through a wall or over a fence
      - there is a model in the way of the drag
      - can a tiny model block a big one being pushed
      - what happens when a pushed model hits a building
      - can I pull him past my own guys
      - does he stop or shove things aside when he collides
      - something is between me and the harpooned model
      - does a wall, obstacle or model stop the push
      - what blocks a drag
      - he runs into something
    source: wiki
    rules: [contact]
    examples:
      - title: A small model stops a large one
        run: activation
        given:
          board:
            like: open-ground
            change: {raider: {base: 50}}
            models: [{id: lancer, like: lancer, side: red, x: 3, y: 0}]
        choices: [stay, ranged, shoot Harpoon raider, drag, pass, end]
        dice: [3, 4, 3, 4]
        events: [pushed raider 3, stopped raider lancer]
        expect: {model('raider').x: 4.575}
      - title: An obstacle, with a model beyond it
        run: push-a-model
        given: {board: {like: behind-a-wall, models: [{id: lancer, like: lancer, side: red, x: 2, y: 0}]}}
        events: [stopped raider wall]
        expect: {distance: 3.484}
        verdict: raider moves 3.484" and ends 2.516" from whaler, outside its melee range
      - title: An obstruction
        run: push-a-model
        given: {board: {like: open-ground, terrain: [{id: hut, like: hut}]}}
        events: [stopped raider hut]
        expect: {distance: 1.984}
      - title: With nothing behind it, a push away goes its full length
        run: push-a-model
        given: {board: behind-a-wall, effect: away, length: 4}
        no_events: [stopped]
        expect: {distance: 4, gap_left: 10}
      - title: A base that is too large is not hauled at all
        run: push-a-model
        given: {board: {like: open-ground, change: {raider: {base: 120}}}}
        expect: {distance: 0, model('raider').x: 7.575}
        verdict: 'raider does not move: its base is too large for whaler'
      - title: Other pushes move a base of any size
        run: push-a-model
        given: {effect: towards, length: 3.5, board: {like: open-ground, change: {raider: {base: 120}}}}
        verdict: raider moves 3.5" and ends in the melee range of whaler

  - id: facing-kept
    question: Does a dragged model turn to face me?
    answer: No. A push never changes a model's facing, so one that had its back to you arrives that way.
    phrasings:
      - which way does he face after being pushed
      - can I rotate or spin the model I pulled
      - does he turn around when moved
      - do I get his back arc after a drag
      - can my opponent change direction after a shove
      - does facing change on a push
      - which direction is the dragged model looking
    source: wiki
    rules: [keeping-facing]
    examples:
      - title: The raider arrives side on
        run: activation
        given: {board: {like: open-ground, change: {raider: {facing: 90}}}}
        choices: [stay, ranged, shoot Harpoon raider, drag, pass, end]
        dice: [3, 4, 3, 4]
        expect: {model('raider').x: 1.575, model('raider').facing: 90}
        applies: [keeping-facing]
        asks: model('raider').facing != 90

  - id: rough-terrain
    question: Does rough terrain slow a pushed model?
    answer: |
      Yes, to half rate. A 4" push that reaches rough terrain after 1" has 3" left, which carries the model
      1.5" further. A Drag has no set length, so we infer that it [[hauls-have-no-length|still arrives]].
    phrasings:
      - pushing a model through a forest, water or rubble
      - is push distance halved in difficult terrain
      - how far does he go when shoved through woods
      - does terrain slow down a drag
      - dragging through difficult ground
      - half speed push in rough ground
      - pushed across difficult terrain
    source: wiki
    rules: [half-rate]
    examples:
      - title: An inch of open ground, then a bog
        run: push-a-model
        presets: [pushed-into-a-bog]
        expect: {distance: 2.5}
        asks: distance < length
        numbers:
          4" push: length
          after 1": 2 * distance - length
          3" left: 2 * (length - distance)
          1.5": length - distance
      - title: Two patches that overlap slow it only once
        text: The raider's base is in one patch or both for 2" of its way, so a 6" push carries it 4".
        run: push-a-model
        given:
          effect: away
          length: 6
          board:
            like: open-ground
            terrain:
              - {id: mud, like: bog, corners: [[9, -2], [9.5, -2], [9.5, 2], [9, 2]]}
              - {id: reeds, like: bog, corners: [[9.25, -1], [9.818, -1], [9.818, 1], [9.25, 1]]}
        expect: {distance: 4}
        numbers:
          for 2": length - distance
          6" push: length
          carries it 4": distance
          title: len(board.terrain)
      - title: Two patches apart each take their toll
        text: |
          The first 4" of the push take it 2" through the mud. One more reaches the reeds, and the last moves
          it half an inch.
        run: push-a-model
        given:
          effect: towards
          length: 6
          board:
            like: open-ground
            change: {raider: {x: 7.591}}
            terrain:
              - {id: mud, like: bog, corners: [[6.182, -2], [8, -2], [8, 2], [6.182, 2]]}
              - {id: reeds, like: bog, corners: [[2, -1], [4, -1], [4, 1], [2, 1]]}
        expect: {distance: 3.5}
        numbers: {first 4": unchecked, it 2" through: unchecked, title: len(board.terrain)}
      - title: Rough terrain that it never reaches costs nothing
        run: push-a-model
        given:
          effect: towards
          length: 6
          board:
            like: open-ground
            change: {raider: {x: 7.591}}
            terrain:
              - {id: mud, like: bog, corners: [[4, -2], [8, -2], [8, 2], [4, 2]]}
              - {id: reeds, like: bog, corners: [[1.5, -1], [2, -1], [2, 1], [1.5, 1]]}
        expect: {distance: 3}

  - id: drag-through-rough-terrain
    question: Can rough terrain keep a dragged model out of my reach?
    answer: No. Drag has no set length for the half rate to shorten, so the model comes on until it touches something.
    phrasings:
      - will he still reach me if I harpoon him across a forest
      - does difficult ground stop the drag short
    status: inferred
    source: wiki
    rules: [hauls-have-no-length, half-rate]
    examples:
      - title: The raider comes all 6", through the bog
        run: push-a-model
        given: {board: {like: open-ground, terrain: [{id: bog, like: bog}]}}
        expect: {distance: 6, gap_left: 0}
        applies: [hauls-have-no-length]
        asks: gap_left > 0
        numbers: {title: distance}

  - id: pathfinder
    question: Does Pathfinder help a model that is pushed through rough terrain?
    answer: No. It moves at half rate like anyone else, because Pathfinder does nothing during a push.
    phrasings:
      - he has Pathfinder, is he pushed the full distance
      - does Pathfinder apply when dragged
      - does a model that ignores terrain still go half speed when shoved
      - Pathfinder and being pulled through a forest
    source: wiki
    rules: [pathfinding, half-rate]
    examples:
      - title: Pushed 4", it moves 2.5"
        run: push-a-model
        given:
          effect: towards
          length: 4
          board:
            like: open-ground
            change: {raider: {x: 7.591, traits: [pathfinder]}}
            terrain: [{id: bog, like: bog}]
        expect: {distance: 2.5}
        asks: distance == length
        numbers: {title: [length, distance]}
      - title: Advancing 5" over the same ground, it moves all 5"
        run: activation
        given:
          active: raider
          board:
            like: open-ground
            change: {raider: {x: 7.591, traits: [pathfinder]}}
            terrain: [{id: bog, like: bog}]
        choices: [advance whaler, melee, end]
        dice: []
        events: [advanced raider 5]
        applies: [pathfinding]
        not_applies: [keeping-facing]
        numbers: {title: active.speed}
      - title: Without Pathfinder that advance is 3"
        run: activation
        given:
          active: raider
          board: {like: open-ground, change: {raider: {x: 7.591}}, terrain: [{id: bog, like: bog}]}
        choices: [advance whaler, melee, end]
        dice: []
        expect: {model('raider').x: 4.591}
        numbers: {title: 7.591 - model('raider').x}

  - id: hazards
    question: Does a model take damage if I drag it through a Scather or an acid cloud?
    answer: Yes. It suffers every hazard that it is pushed into or through, though it did not choose to go there.
    phrasings:
      - does he get hurt if I pull him through acid or fire
      - pushing an enemy into a damaging cloud or template
      - do area effects apply to involuntary movement
      - can I drag him across a Scather to kill him
      - does dangerous terrain burn a shoved model
      - does he suffer the things he is moved through
      - pulled into a pool of acid, corrosion or flame
      - does he take damage from terrain effects on the way
      - dragged through a cloud effect
    source: wiki
    rules: [crossing-hazards, hazard-damage]
    examples:
      - title: 1 point from the Harpoon and 2 from the acid
        run: activation
        given: {board: {like: open-ground, terrain: [{id: acid, like: acid}]}}
        choices: [stay, ranged, shoot Harpoon raider, drag, pass, end]
        dice: [3, 4, 3, 4]
        events: [pushed raider 6, hazard raider acid]
        expect: {damage_dealt: 3}
        asks: {happens: hazard raider}
        numbers:
          title: [damage_dealt - terrain('acid').damage, terrain('acid').damage]
      - title: Stopped by a wall at the very edge of the acid, it is unharmed
        run: push-a-model
        given:
          board:
            like: open-ground
            terrain:
              - {id: wall, like: low-wall, corners: [[4.5, -2], [5, -2], [5, 2], [4.5, 2]], damage: 1}
              - {id: acid, like: acid}
        no_events: [hazard]
        expect: {boxes_lost: 0}
      - title: Pushed into the acid and left there
        run: push-a-model
        given: {effect: towards, length: 3, board: {like: open-ground, terrain: [{id: acid, like: acid}]}}
        expect: {distance: 3, boxes_lost: 2}
      - title: The acid can destroy it
        run: push-a-model
        given: {board: {like: open-ground, change: {raider: {boxes: 2}}, terrain: [{id: acid, like: acid}]}}
        verdict: raider is destroyed by a hazard on the way
      - title: A model that dies on the way leaves nothing to strike
        run: activation
        given:
          board:
            like: open-ground
            change: {raider: {boxes: 3}}
            terrain:
              - {id: acid, like: acid}
              - {id: fire, like: acid, corners: [[2, -1], [2.5, -1], [2.5, 1], [2, 1]]}
        choices: [stay, ranged, shoot Harpoon raider, drag, end]
        dice: [3, 4, 3, 4]
        events: [hazard raider acid, destroyed raider]
        no_events: [hazard raider fire]
        expect: {attacks_made: 1}
