title: An activation
intro: |
  In Warmachine you act with one model at a time. In its [[term-activation|activation]] a model moves
  and then fights, with either its guns or its melee weapons. It first makes its
  [[initial-attack|initial attacks]], and may then pay [[focus|focus]] for more.

  [[drag]] and [[catch]] bend this pattern, because they put a melee attack in the middle of a round of
  shooting. Step through an activation below to see what is allowed at each moment, and why. The
  models in it are made up: change their numbers to match your cards.

terms:
  - id: term-activation
    title: Activation
    aliases: [activate, combat action]
    text: One model's go, in which it moves and then attacks.
  - id: initial-attack
    title: Initial attack
    aliases: [initials, initial attacks]
    text: An attack that a model gets with one of its weapons without paying for it.
  - id: additional-attack
    title: Additional attack
    aliases: [bought attack, buying attacks, additionals, purchased attack]
    text: An attack bought with [[focus|focus]], after the [[initial-attack|initial attacks]].
  - id: focus
    title: Focus
    aliases: [fury, focus points]
    text: Points that some models spend on more attacks. Fury does the same job here.
  - id: reload
    title: Reload
    text: A gun's special rule that lets its owner buy more shots with it.

rules:
  - id: activating
    title: Move, then attack
    status: inferred
    source: wiki
    text: |
      A model stays put, [[advancing|advances]] or [[charging|charges]]. It then attacks until its
      player ends the activation, or it is destroyed. Each attack is finished, with any attack that it
      grants, before the next is chosen.
    phrasings:
      - what can a model do on its turn
      - order of an activation
    defines:
      may_go_on: true
      may_strike(other): true

  - id: ranged-or-melee
    title: Ranged or melee, not both
    source: wiki
    text: |
      Before it attacks, a model picks initial ranged attacks or initial melee attacks. Unless another
      rule says otherwise, every attack of that activation is of the kind that it picked.
    phrasings:
      - can I shoot and fight in the same turn
      - mixing attack types
    defines:
      enemies_of(who): '[each for each in board.models if each.side != who.side]'
      guns_of(who): "[each for each in who.weapons if each.kind == 'ranged']"
      melee_weapons_of(who): "[each for each in who.weapons if each.kind == 'melee']"
      may_attack_with(kind, reason): kind == picked
    explains:
      - {value: guns_of, when: "result == []", say: "{who} has no gun."}
      - value: may_attack_with
        when: not result
        say: "{active} is making {picked} attacks in this activation."

  - id: one-initial-each
    title: One initial attack a weapon
    status: inferred
    source: wiki
    text: Each weapon makes one [[initial-attack|initial attack]]. Guns with a higher rate of fire are not covered.
    phrasings:
      - how many attacks do I start with
      - can a gun fire twice
    defines:
      has_initial_attack(arm): arm not in used
    explains:
      - {value: has_initial_attack, when: not result, say: "The {arm.name} has made its initial attack."}

  - id: buying-attacks
    title: Buying attacks
    source: wiki
    text: |
      [[additional-attack|Additional attacks]] come after the initial ones, so a model that buys one
      gives up any initial attacks that it has left (*Prime*, page 36). Buying takes [[focus|focus]] or fury,
      and a shot can be bought only for a gun with [[reload]].
    phrasings:
      - how do additional attacks work
      - rule for purchasing attacks
    defines:
      may_buy(arm): active.focus > 0 and (arm.kind == 'melee' or arm.reload)
    changes:
      - {value: has_initial_attack, forbid: stage == 'buying'}
    explains:
      - {value: may_buy, when: active.focus == 0, say: "{active} has no focus to spend."}
      - {value: may_buy, when: not result, say: "The {arm.name} has no Reload."}
      - value: has_initial_attack
        say: "{active} has begun to buy attacks, so its unused initial attacks are lost."

  - id: price-of-an-attack
    title: What an attack costs
    status: inferred
    source: wiki
    text: |
      A bought attack costs 1 [[focus|focus]]. If your card limits the shots that [[reload]] allows, keep that
      count yourself.
    phrasings:
      - how much focus is an extra attack
      - cost of buying a swing
    triggers:
      - at: attack-chosen
        when: origin == 'bought'
        steps:
          - set: {active.focus: active.focus - 1}
          - {event: bought, about: [active], say: '{active} spends 1 focus and has {active.focus} left'}

  - id: shooting-in-melee
    title: No shooting in melee
    source: wiki
    text: Most models cannot shoot while they are [[in-melee|in melee]].
    phrasings:
      - can I fire a gun while engaged
      - shooting when locked in combat
    defines:
      may_shoot: not any(in_melee(active, each) for each in enemies_of(active))
    explains:
      - value: may_shoot
        when: not result
        say: "{active} is in melee with {[each for each in enemies_of(active) if in_melee(active, each)]}."

  - id: colossals-shoot-in-melee
    title: Colossals shoot in melee
    source: wiki
    text: A [[colossal|colossal]] can shoot while it is in melee, even with a model that it has just dragged in.
    phrasings:
      - can a Galleon or Prime Axiom fire while engaged
      - who can shoot in combat
    changes:
      - value: may_shoot
        allow: "'shoots-in-melee' in active.traits"
    explains:
      - {value: may_shoot, say: "{active} may shoot while it is in melee."}

  - id: objectives
    title: Never in melee
    source: wiki
    text: Some models, such as scenario objectives, are never in melee. Standing next to one stops nobody from shooting.
    phrasings:
      - am I engaged by an objective
      - shooting a scenario objective next to me
    changes:
      - value: in_melee
        forbid: "'objective' in other.traits"
    explains:
      - {value: in_melee, say: "{other} is never in melee."}

procedures:
  - id: activation
    title: Play through an activation
    text: |
      Set up the board, then make each decision as you would at the table. The odds are for a model that
      always takes the first legal choice: it stays put unless you plan a move, shoots if it can, drags
      whenever it can, takes every free attack and spends all its focus.
    inputs:
      board:
        type: board
        default: skirmish
        label: The table
        help: 'Move the models, and change their numbers to match your cards.'
      active: {type: model, default: whaler, label: Who activates}
      plan:
        type: choice
        of: [any, advance, withdraw, charge]
        default: any
        label: Planned move
        labels: {any: None, advance: Advance, withdraw: Move away, charge: Charge}
        help: Pick one to see the odds of that move, made towards or away from the first enemy.
    state:
      attacker: {type: model, start: active, label: Attacker}
      stage:
        type: choice
        of: [moving, initials, buying]
        start: moving
        label: Stage of the activation
        labels: {moving: Moving, initials: Initial attacks, buying: Buying attacks}
      picked: {type: choice, of: [melee, ranged], start: melee, label: Kind of attacks}
      attacks: {type: list, items: {type: attack}, start: [], label: Next attack}
      attacks_made: {type: int, start: 0, label: Attacks made}
      used: {type: list, items: {type: weapon}, start: [], label: Initial attacks made with}
      # What a charge leaves behind.
      charge_result: {type: choice, of: [none, successful, failed], start: none, label: Charge}
      charge_targets: {type: list, items: {type: model}, start: [], label: Charge targets}
      long_charge: {type: bool, start: false, label: The charge earned a charge attack}
      charge_attack: {type: bool, label: It is a charge attack}
      # What Drag and Catch leave behind.
      has_dragged: {type: bool, start: false, label: Drag or Catch has triggered}
      made_drag_attack: {type: bool, start: false, label: It has taken its free attack}
      pulled: {type: number, unit: inches, label: Hauled in all}
      # For the results.
      opponents: {type: list, items: {type: model}, start: enemies_of(active), label: Enemies}
      boxes_before: {type: int, start: sum(each.boxes for each in opponents), label: Their damage boxes}
      own_boxes: {type: int, start: active.boxes, label: Its own damage boxes}
    steps:
      - rule: activating
        choose: movement
        label: How does {active} move?
        options:
          - {id: stay, label: Stay put, when: plan == 'any'}
          - id: advance
            for: {foe: enemies_of(active)}
            label: Advance towards {foe}
            when: plan in ['any', 'advance']
            steps:
              - {call: move, with: {mover: active, landmark: foe, inches: active.speed, how: advance}}
          - id: withdraw
            for: {foe: enemies_of(active)}
            label: Advance away from {foe}
            when: plan in ['any', 'withdraw']
            steps:
              - {call: move, with: {mover: active, landmark: foe, away: true, inches: active.speed, how: advance}}
          - id: charge
            for: {foe: enemies_of(active)}
            label: Charge {foe}
            when: plan in ['any', 'charge']
            steps:
              - set: {target: foe}
              - {call: make-a-charge, take: {charge_result: charge_result, long_charge: long_charge}}
              - {window: after-a-charge, label: The charge has been decided}

      - rule: ranged-or-melee
        when: active.on_board and charge_result == 'none'
        choose: kind
        label: Which initial attacks does {active} make?
        options:
          - {id: ranged, label: Ranged attacks, when: 'guns_of(active) != []', steps: [{set: {picked: ranged}}]}
          - {id: melee, label: Melee attacks}

      - rule: activating
        while: active.on_board
        steps:
          # The player queues attacks below. Assault, Drag and Black Spot queue theirs from triggers.
          - resolve: attacks
            steps:
              - set: {attacks_made: attacks_made + 1, charge_attack: false}
              - {window: attack-chosen, label: The attack is chosen, order: any}
              - rule: attack-sequence
                steps:
                  - {call: make-an-attack, take: {hit: hit, damage: damage, destroyed: destroyed, pulled: pulled}}
                  - {window: step-13, label: "Step 13: the enemy's effects"}
                  # Out of turn there is only the second of these.
                  - {window: step-14-in-turn, label: 'Step 14: effects that grant an attack'}
                  - {window: step-14, label: 'Step 14: effects that grant an attack'}

          - when: active.on_board
            choose: action
            label: What does {active} do next?
            options:
              - id: shoot
                for: {gun: guns_of(active), foe: enemies_of(active)}
                label: Shoot {foe} with the {gun.name}
                when: >-
                  may_go_on and may_attack_with('ranged', 'initial') and has_initial_attack(gun)
                  and may_shoot and may_target(active, gun, foe)
                steps:
                  - {queue: attacks, with: {weapon: gun, target: foe, origin: initial}}
                  - set: {stage: initials, used: 'used + [gun]'}
              - id: strike
                for: {blade: melee_weapons_of(active), foe: enemies_of(active)}
                label: Strike {foe} with the {blade.name}
                when: >-
                  may_go_on and may_attack_with('melee', 'initial') and has_initial_attack(blade)
                  and may_target(active, blade, foe) and may_strike(foe)
                steps:
                  - {queue: attacks, with: {weapon: blade, target: foe, origin: initial}}
                  - set: {stage: initials, used: 'used + [blade]'}
              - id: buy-shot
                for: {gun: guns_of(active), foe: enemies_of(active)}
                label: Buy a shot at {foe} with the {gun.name}
                when: >-
                  may_go_on and may_attack_with('ranged', 'bought') and may_buy(gun)
                  and may_shoot and may_target(active, gun, foe)
                steps:
                  - {queue: attacks, with: {weapon: gun, target: foe, origin: bought}}
                  - set: {stage: buying}
              - id: buy-strike
                for: {blade: melee_weapons_of(active), foe: enemies_of(active)}
                label: Buy a {blade.name} attack on {foe}
                when: >-
                  may_go_on and may_attack_with('melee', 'bought') and may_buy(blade)
                  and may_target(active, blade, foe) and may_strike(foe)
                steps:
                  - {queue: attacks, with: {weapon: blade, target: foe, origin: bought}}
                  - set: {stage: buying}
              - {id: end, label: End the activation, steps: [{stop: loop}]}

      - rule: activating
        set:
          enemies_destroyed: len(opponents) - len(enemies_of(active))
          damage_dealt: boxes_before - sum(each.boxes for each in opponents)
          damage_taken: own_boxes - active.boxes
          focus_left: active.focus
    outputs: [enemies_destroyed, damage_dealt, damage_taken, attacks_made, focus_left, charge_result]
    labels:
      enemies_destroyed: Enemies destroyed
      damage_dealt: Boxes that the enemy loses
      damage_taken: Boxes that it loses itself
      focus_left: Focus left
    verdict:
      - when: not active.on_board
        say: '{active} is destroyed during its own activation'
      - when: attacks_made == 0
        say: '{active} makes no attack'
      - say: >-
          {active} makes {attacks_made} {'attack' if attacks_made == 1 else 'attacks'}, deals {damage_dealt} damage
          and destroys {enemies_destroyed} {'enemy' if enemies_destroyed == 1 else 'enemies'}

presets:
  - {id: simple-drag, title: A simple Drag, for: activation, given: {board: open-ground, active: whaler, plan: any}}
  - id: colossal-shooting
    title: A colossal with two guns
    for: activation
    given: {board: colossal-and-raider, active: colossal, plan: any}
  - id: black-spot-chain
    title: Black Spot chain
    for: activation
    given: {board: marked-unit, active: whaler, plan: any}
  - id: escaping-a-hook
    title: Walking away from Pull
    for: activation
    given: {board: on-the-hook, active: raider, plan: withdraw}
  - id: charging-past-a-hook
    title: Charging past Pull
    for: activation
    given: {board: past-the-gaffer, active: lancer, plan: charge}
  - id: assault-drag
    title: Assault from just too far
    for: activation
    given:
      active: whaler
      plan: charge
      board: {like: open-ground, change: {whaler: {traits: [assault]}, raider: {x: 12.575}}}
  - id: dual-attack-drag
    title: Dual Attack and two targets
    for: activation
    given:
      active: colossal
      plan: charge
      board:
        like: colossal-and-raider
        change: {colossal: {traits: [shoots-in-melee, dual-attack]}}
        models: [{id: lancer, like: lancer, side: blue, x: 6, y: 7, facing: 270}]

examples:
  - id: planned-moves
    title: A planned move is the only one on offer
    text: The whaler has planned to advance, so it walks its 5" and ends 1" from the raider.
    numbers:
      5": active.speed
      1": gap(active, model('raider'))
    run: activation
    presets: [simple-drag]
    given: {plan: advance}
    choices:
      - {refused: stay, by: activating}
      - {refused: withdraw raider, by: activating}
      - {refused: charge raider, by: activating}
      - advance raider
      - melee
      - end
    dice: []
    expect: {"gap(active, model('raider'))": 1}
