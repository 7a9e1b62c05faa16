title: Drag, Pull and Catch
intro: |
  Warmachine is a miniatures wargame in which each model, in its [[term-activation|activation]], moves and
  then shoots or fights. Three weapon rules haul an enemy towards the model that hit it. They move it in
  the same way, as a [[pushing|push]], but differ in when they act and in what comes next.

  | rule | needs | acts at | free melee attack |
  | --- | --- | --- | --- |
  | [[pull]] | a hit | step 12 | no |
  | [[drag]] | a hit | step 14 | yes |
  | [[catch]] | a direct hit | step 14 | yes |

  The steps are those of the [[attack-sequence|attack sequence]]. The examples use made-up models: mostly a
  *whaler*, whose Harpoon has Drag, and an enemy *raider* 6" away.

terms:
  - id: token
    title: Corpse and soul tokens
    aliases: [corpse token, soul token, souls, corpses]
    text: Markers that some models gain when another is destroyed nearby.

rules:
  - id: pull
    title: Pull
    source: wiki
    text: |
      When a weapon with Pull hits an enemy, the attacker may [[hauling|haul it in]] at step 12 of the
      [[attack-sequence|attack]]. Pull grants no attack.
    numbers: {step 12: at step-N}
    phrasings:
      - how does Pull work
      - what does the Pull ability do
    triggers:
      - at: step-12
        when: weapon.ability == 'pull' and hit and not destroyed
        steps:
          - choose: pull
            label: Does {attacker} pull {target} in?
            options:
              - id: pull
                label: Pull {target} in
                when: may_haul(attacker, target)
                steps:
                  - call: move-in-a-line
                    with: {mover: target, landmark: attacker, inches: 'gap(attacker, target)', how: haul}
                    take: {pulled: distance}
              - {id: leave, label: Leave it where it is}

  - id: drag
    title: Drag
    source: wiki
    text: |
      When a weapon with Drag hits an enemy, the attacker may [[hauling|haul it in]] at step 14 of the
      [[attack-sequence|attack]], and then make a [[free-melee-attack|free melee attack]] on it.
    numbers: {step 14: at step-N}
    phrasings:
      - how does Drag work
      - what does a harpoon do
    defines:
      drag_triggers: weapon.ability == 'drag' and hit
    triggers:
      - at: step-14
        when: drag_triggers
        steps:
          - choose: drag
            label: Does {attacker} drag {target} in?
            options:
              - id: drag
                label: Drag {target} in
                when: may_haul(attacker, target)
                steps:
                  - call: move
                    with: {mover: target, landmark: attacker, inches: 'gap(attacker, target)', how: haul}
                    take: {dragged: travelled}
                  - set: {has_dragged: true, pulled: pulled + dragged}
                  - {window: after-the-drag, label: After the model is moved}
              - {id: leave, label: Leave it where it is}
    explains:
      - value: drag_triggers
        when: weapon.ability in ['drag', 'catch'] and not hit
        say: The {weapon.name} missed, so nothing is dragged.
      - value: drag_triggers
        when: weapon.ability == 'pull' and origin != 'out-of-turn'
        say: The {weapon.name} has Pull, which grants no attack.

  - id: catch
    title: Catch
    source: wiki
    text: Catch works just as [[drag]] does, but needs a [[hitting|direct hit]].
    phrasings:
      - how does Catch work
      - difference between Drag and Catch
    changes:
      - {value: drag_triggers, allow: weapon.ability == 'catch' and direct_hit}
    explains:
      - {value: drag_triggers, say: "The {weapon.name} has Catch, which works as Drag on a direct hit."}

  - id: hauling
    title: Hauling a model in
    source: other-pages
    text: |
      Drag, Pull and Catch are optional. Each [[pushing|pushes]] the enemy straight towards the attacker
      until it [[contact|meets something]].
    phrasings:
      - which direction and how far does a dragged model move
      - where does he end up when I reel him in
    defines:
      may_haul(who, other): true

  - id: base-size-limit
    title: Nothing bigger than you
    source: wiki
    text: Drag, Pull and Catch do not work on a model whose [[base|base]] is larger than the attacker's.
    phrasings:
      - size restriction on Drag
      - equal or smaller base rule
    changes:
      - {value: may_haul, forbid: other.base > who.base}
    explains:
      - value: may_haul
        say: "{other} has a {other.base} mm base, which is larger than the {who.base} mm of {who}."

  - id: nothing-left-to-drag
    title: A destroyed model is not dragged
    source: wiki
    text: |
      If the shot destroys its target, Drag and Catch do not trigger. There is no push and no free attack,
      and any [[token|tokens]] come from the place where the model was standing.
    phrasings:
      - rule for a target that dies to the shot
      - no trigger on a kill
    changes:
      - {value: drag_triggers, forbid: not target.on_board}
    explains:
      - {value: drag_triggers, say: "{target} was destroyed, so there is nothing to drag."}

  - id: collecting-tokens
    title: Collecting tokens
    status: inferred
    source: wiki
    text: |
      The source does not say who gains a [[token|token]]. We assume that each kind goes to the nearest model
      that collects it and is in range of the destroyed model. You supply that range, and judge whether the
      destroyed model yields a token at all.
    phrasings:
      - who gets the soul or corpse
      - which collector gains the token
    defines:
      collectors(kind): >-
        [each for each in board.models
        if each != victim and kind in each.collects and gap(each, victim) <= each.ability_range]
    triggers:
      - at: destroyed
        when: any(each.collects != [] for each in board.models)
        steps:
          - for: token
            in: "['corpse', 'soul']"
            steps:
              - when: collectors(token) != []
                steps:
                  - set:
                      collector: nearest(victim, collectors(token))
                      collector.tokens: collector.tokens + 1
                  - event: token
                    about: [collector, token]
                    say: '{collector} gains a {token} token from {gap(collector, victim)}" away'
    explains:
      - value: collectors
        when: result == [] and any(kind in each.collects for each in board.models)
        say: No model that collects {kind} tokens is near enough to {victim}.

faqs:
  - id: pull-has-no-attack
    question: Does Pull give me a free melee attack?
    answer: No. Pull only moves the model. The free attack belongs to Drag and Catch.
    phrasings:
      - do I get to hit him after a Pull
      - is there a free swing with Pull like with Drag
      - difference between Pull and Drag
      - which abilities give the bonus melee attack
      - I pulled him in with a chain weapon, can I attack again
      - does Pull grant an extra attack
      - do I get a swing after Pull
      - Pull vs Catch
    source: wiki
    rules: [pull, drag, catch, free-melee-attack]
    examples:
      - title: A Harpoon with Pull brings the raider in, and nothing follows
        run: activation
        given: {board: {like: open-ground, change: {whaler: {weapons: [{like: harpoon, ability: pull}, cleaver]}}}}
        choices:
          - stay
          - ranged
          - shoot Harpoon raider
          - pull
          - {refused: buy-strike Cleaver raider, by: ranged-or-melee}
          - end
        dice: [3, 4, 3, 4]
        events: [pushed raider 6]
        expect: {attacks_made: 1}
        not_applies: [free-melee-attack]
        asks: {applies: free-melee-attack}
      - title: Catch grants the attack
        run: activation
        given: {board: {like: open-ground, change: {whaler: {weapons: [net, cleaver]}}}}
        choices: [stay, ranged, shoot Net raider, drag, free-attack Cleaver, end]
        dice: [3, 4, 3, 4, 3, 3, 2, 2]
        events: [pushed raider 6, attack whaler Cleaver raider]
        verdict: whaler makes 2 attacks, deals 2 damage and destroys 0 enemies

  - id: hit-is-enough
    question: Do I have to damage a model to drag it, and must I drag it?
    answer: |
      No to both. A hit is enough, even one that does no damage, and you may always leave the model where it
      is. A miss moves nothing. The wiki's Black Spot example speaks of damaging the target, but its other
      pages ask only for a hit.
    phrasings:
      - the harpoon hit but did no damage, does he still move
      - is Drag optional or mandatory
      - can I choose not to reel him in
      - do I need to beat armor to drag
    source: other-pages
    rules: [drag, catch, pull, hauling]
    examples:
      - title: A hit for no damage
        run: activation
        presets: [simple-drag]
        choices: [stay, ranged, shoot Harpoon raider, drag, pass, end]
        dice: [3, 4, 1, 1]
        expect: {damage_dealt: 0, model('raider').x: 1.575}
        asks: {refused: drag}
      - title: Leaving it gives up the free attack
        run: activation
        presets: [simple-drag]
        choices: [stay, ranged, shoot Harpoon raider, leave, end]
        dice: [3, 4, 3, 4]
        expect: {attacks_made: 1, model('raider').x: 7.575}
        asks: {refused: leave}
      - title: The Net misses
        run: activation
        given: {board: {like: open-ground, change: {whaler: {weapons: [net, cleaver]}}}}
        choices: [stay, ranged, shoot Net raider, end]
        dice: [3, 3]
        no_events: [pushed]

  - id: destroyed-by-the-shot
    question: My shot destroyed the target. Does Drag still trigger?
    answer: No. The model is gone before step 14, so there is nothing to move. The same goes for Catch.
    phrasings:
      - the harpoon killed him, do I still pull him in
      - can I drag a dead model
      - the target died from the ranged attack
      - does Catch work if the shot kills
      - do I reel in the body or wreck
      - I killed him outright before the drag
      - the shot boxed or killed him, is he dragged
      - does he get moved if the harpoon destroys him
    source: wiki
    rules: [nothing-left-to-drag]
    examples:
      - title: The Harpoon takes the raider's last box
        run: activation
        given: {board: {like: open-ground, change: {raider: {boxes: 1}}}}
        choices: [stay, ranged, shoot Harpoon raider, end]
        dice: [3, 4, 3, 4]
        events: [destroyed raider]
        no_events: [pushed]
        expect: {enemies_destroyed: 1, attacks_made: 1}
        applies: [nothing-left-to-drag]
        not_applies: [collecting-tokens]
        verdict: whaler makes 1 attack, deals 1 damage and destroys 1 enemy
        asks: {happens: pushed}

  - id: tokens-where-it-stood
    question: If the shot kills the target, where do its corpse and soul tokens come from?
    answer: |
      From where it stood when it was shot. It is never moved, so a collector beside the attacker may be out
      of range.
    phrasings:
      - where does the corpse drop when a harpoon kills
      - who is in range for the soul, before or after the drag
      - can I drag the body closer to collect its token
      - do souls come from the original position
      - where does he count as dying
      - who gets the soul when the drag shot kills
      - where is the corpse token generated
    source: wiki
    rules: [nothing-left-to-drag, collecting-tokens]
    examples:
      - title: The collector near the raider gains both tokens
        run: activation
        given:
          board:
            like: open-ground
            change: {raider: {boxes: 1}}
            models:
              - {id: near-us, side: red, base: 30, x: 0, y: 2.5, collects: [corpse, soul], ability_range: 3}
              - {id: near-it, side: red, base: 30, x: 7.575, y: 4.181, collects: [corpse, soul], ability_range: 3}
        choices: [stay, ranged, shoot Harpoon raider, end]
        dice: [3, 4, 3, 4]
        events: [destroyed raider, token near-it corpse, token near-it soul]
        expect: {model('near-it').tokens: 2, model('near-us').tokens: 0}
      - title: A whaler that collects souls within 3" is too far away
        run: activation
        given: {board: {like: open-ground, change: {whaler: {collects: [soul], ability_range: 3}, raider: {boxes: 1}}}}
        choices: [stay, ranged, shoot Harpoon raider, end]
        dice: [3, 4, 3, 4]
        events: [destroyed raider]
        no_events: [token]
        numbers: {title: active.ability_range}
      - title: Killed by the free attack instead, it dies beside the whaler
        run: activation
        given:
          board:
            like: open-ground
            change: {whaler: {collects: [soul]}, raider: {boxes: 2, collects: [corpse]}}
            models:
              - {id: near-us, side: red, base: 30, x: 0, y: 2.5, collects: [corpse, soul], ability_range: 3}
              - {id: near-it, side: red, base: 30, x: 7.575, y: 4.181, collects: [corpse, soul], ability_range: 3}
        choices: [stay, ranged, shoot Harpoon raider, drag, free-attack Cleaver, end]
        dice: [3, 4, 3, 4, 3, 3, 2, 2]
        events: [pushed raider, destroyed raider, token near-us corpse, token whaler soul]
        expect: {model('near-it').tokens: 0, model('near-us').tokens: 1}

  - id: no-free-attack-after-a-kill
    question: My shot killed the target. Do I still get the free attack?
    answer: No. Drag and Catch do not trigger when the shot destroys its target, so they grant no attack.
    phrasings:
      - the harpoon killed him outright, is there still a free melee attack
      - my target died before the drag, do I get the swing
      - shot him dead, is the free attack lost
    source: wiki
    rules: [nothing-left-to-drag, free-melee-attack]
    examples:
      - title: The Harpoon destroys the raider, and no melee attack follows
        run: activation
        given: {board: {like: open-ground, change: {raider: {boxes: 1}}}}
        choices: [stay, ranged, shoot Harpoon raider, end]
        dice: [3, 4, 3, 4]
        events: [destroyed raider]
        expect: {attacks_made: 1}
        applies: [nothing-left-to-drag]
        not_applies: [free-melee-attack]
        asks: {applies: free-melee-attack}

  - id: no-free-attack-on-another
    question: The shot killed my target. Can I use the free attack on another model next to me?
    answer: No. Drag never triggered, so there is no free attack to use, whoever is in your melee range.
    phrasings:
      - the harpoon killed him, can I hit someone else instead
      - can I swing at a different enemy already in my melee range
      - can I redirect the bonus attack to the guy beside me
      - he is dead, can the free swing go on a new target
      - the target died and there is another enemy in reach
      - can the Drag attack go on a different model
    source: wiki
    rules: [nothing-left-to-drag, free-melee-attack]
    examples:
      - title: A lancer stands half an inch from the colossal
        run: activation
        given:
          active: colossal
          board:
            like: colossal-and-raider
            change: {raider: {boxes: 1}}
            models: [{id: lancer, like: lancer, side: blue, x: 0, y: 3.453, facing: 270}]
        choices:
          - stay
          - ranged
          - shoot Harpoon raider
          - {refused: strike Cleaver lancer, by: ranged-or-melee}
          - {refused: buy-strike Cleaver lancer, by: ranged-or-melee}
          - end
        dice: [3, 4, 3, 4]
        events: [destroyed raider]
        expect: {attacks_made: 1, model('lancer').boxes: 8}
        not_applies: [free-melee-attack]
        asks: {applies: free-melee-attack}

  - id: larger-base
    question: Can I drag a model with a bigger base than mine?
    answer: No. Drag, Pull and Catch move only models whose base is the same size as yours or smaller.
    phrasings:
      - can I pull something bigger than me
      - can a small or medium base drag a heavy warjack
      - can I harpoon a colossal or huge base
      - does size matter for Drag
      - can I drag a model with the same size base
      - the target is too large to move
      - can infantry reel in a warbeast
      - is there a size limit on what I can catch
      - can a 30mm or 40mm model drag a 50mm or 120mm one
      - small base pulling a large base
      - can Black Ogrun drag a heavy
    source: wiki
    rules: [base-size-limit]
    examples:
      - title: A 40 mm base cannot drag a 50 mm one
        run: activation
        given: {board: {like: open-ground, change: {whaler: {base: 40}, raider: {base: 50}}}}
        choices: [stay, ranged, shoot Harpoon raider, {refused: drag, by: base-size-limit}, leave, end]
        dice: [3, 4, 3, 4]
        expect: {model('raider').x: 7.575}
        asks: {allowed: drag}
        numbers:
          title: [active.base, model('raider').base]
      - title: Equal bases are fine
        run: activation
        given: {board: {like: open-ground, change: {raider: {base: 50}}}}
        choices: [stay, ranged, shoot Harpoon raider, drag, pass, end]
        dice: [3, 4, 3, 4]
        expect: {"gap(active, model('raider'))": 0}
      - title: Pull has the same limit
        run: activation
        given: {active: gaffer, board: {like: on-the-hook, change: {gaffer: {base: 30}, raider: {base: 40}}}}
        choices: [stay, melee, strike Hook raider, {refused: pull, by: base-size-limit}, leave, end]
        dice: [3, 3, 3, 4]
        no_events: [pushed]

  - id: already-in-melee
    question: Can I drag a model that I am already in melee with?
    answer: |
      Yes, if you are able to shoot at it. Most models cannot shoot in melee, so in practice this is for the
      Galleon and the Prime Axiom, which are colossals.
    phrasings:
      - can I harpoon someone I am engaged with
      - can the Galleon drag a model that is already next to it
      - can I fire my Drag gun while in combat
      - point blank drag on a model in base contact
      - can the Prime Axiom tow something it is fighting
      - can I drag while engaged
      - we are already base to base, b2b
    source: wiki
    rules: [drag, shooting-in-melee, colossals-shoot-in-melee]
    examples:
      - title: A colossal drags a raider the last half inch
        run: activation
        given: {active: colossal, board: {like: colossal-and-raider, change: {raider: {x: 3.453}}}}
        choices: [stay, ranged, shoot Harpoon raider, drag, free-attack Cleaver, end]
        dice: [3, 4, 3, 4, 3, 3, 2, 2]
        events: [pushed raider, attack colossal Cleaver raider]
        expect: {model('raider').x: 2.953}
        applies: [colossals-shoot-in-melee]
        asks: {happens: pushed raider}
      - title: A whaler cannot shoot with an enemy at the tip of its Cleaver
        run: activation
        given: {board: {like: open-ground, change: {raider: {x: 2.575, weapons: []}}}}
        choices: [stay, ranged, {refused: shoot Harpoon raider, by: shooting-in-melee}, end]
        dice: []
        expect: {attacks_made: 0}
        exception: true
      - title: Nor while any enemy can reach it
        run: activation
        given:
          board: {like: open-ground, models: [{id: lancer, like: lancer, side: blue, x: 0, y: 3.575, facing: 270}]}
        choices: [stay, ranged, {refused: shoot Harpoon raider, by: shooting-in-melee}, end]
        dice: []
        expect: {attacks_made: 0}
