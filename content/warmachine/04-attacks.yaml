title: The attack sequence
intro: |
  Every attack runs through the same fourteen steps. The first eleven find out whether it hits and how
  badly. The last three settle everything that happens "after the attack", in a fixed order, and most
  arguments about [[pull]], [[drag]] and [[catch]] come down to that order.

terms:
  - {id: mat, title: MAT, aliases: [melee attack stat], text: A model's skill with melee weapons.}
  - {id: rat, title: RAT, aliases: [ranged attack stat], text: A model's skill with guns.}
  - {id: def, title: DEF, aliases: [defense, defence], text: How hard a model is to hit.}
  - {id: arm, title: ARM, aliases: [armor, armour], text: How much damage a model shrugs off from each hit.}
  - {id: pow, title: POW, aliases: [power, P+S], text: How hard a weapon hits.}
  - {id: damage-box, title: Damage boxes, text: How much damage a model can take before it is destroyed.}
  - {id: boost, title: Boosted, aliases: [boost, boosting], text: A boosted roll has one more die.}
  - id: melee-range
    title: Melee range
    aliases: [reach, RNG, engaged]
    text: How far a model's melee weapons reach, from the edge of its [[base|base]].
  - id: infernal
    title: Infernal
    aliases: [Infernal Ruling, Infernals, rules judge]
    text: One of the publisher's rules judges. Their answers are shown here as rulings.

rules:
  - id: attack-sequence
    title: The fourteen steps
    source: other-pages
    text: |
      | step | what happens |
      | --- | --- |
      | 1 | The attack is declared |
      | 2 | Effects of being targeted |
      | 3 | Range is checked |
      | 4 | Automatic hits and misses |
      | 5 | The attack roll: 2d6, or 3d6 if [[boost|boosted]] |
      | 6 | Effects that move the hit to another model |
      | 7 | Areas of effect |
      | 8 | Effects of hitting or missing |
      | 9 | The damage roll |
      | 10, 11 | [[taking-damage|Damage and death]] (not confirmed) |
      | 12 | [[pull]] |
      | 13 | The enemy's effects, such as [[retaliatory-strike]] and [[enliven]] |
      | 14 | [[drag]] and [[catch]] |

      No rule in this rulebook acts at steps 2, 4, 6, 7 or 8, so its examples pass over them.
    numbers: {fourteen steps: label, 2d6: else N, 3d6: attack_dice N}
    phrasings:
      - list the steps of an attack
      - attack timing chart
    defines:
      attack_dice: 3 if 'boosted-attacks' in attacker.traits else 2

  - id: targeting
    title: Choosing a target
    status: inferred
    source: other-pages
    text: |
      A weapon can attack an enemy that is in sight and within its range. Exactly at that range is close
      enough. Front arcs are not covered, so judge those yourself.
    phrasings:
      - who can I attack
      - range and line of sight
    defines:
      may_target(who, arm, other): gap(who, other) <= arm.rng and in_sight(who, other)
      open_to_melee(other): true
    explains:
      - value: may_target
        when: gap(who, other) > arm.rng
        say: '{other} is {gap(who, other)}" away, and the {arm.name} reaches {arm.rng}".'
      - {value: may_target, when: not result, say: "{who} cannot see {other}."}

  - id: in-melee
    title: Being in melee
    status: inferred
    source: wiki
    text: |
      A model's [[melee-range|melee range]] is that of its longest melee weapon. Two enemies are in melee
      when either has the other within it.
    numbers: {Two enemies: label}
    phrasings:
      - when am I engaged
      - what counts as in combat
    defines:
      melee_range(who): max(each.rng for each in melee_weapons_of(who))
      reaches(who, other): any(gap(who, other) <= each.rng for each in melee_weapons_of(who))
      in_melee(who, other): reaches(who, other) or reaches(other, who)

  - id: hitting
    title: Hitting
    status: inferred
    source: other-pages
    text: |
      Add [[mat]] to a melee attack roll, or [[rat]] to a ranged one. The attack hits if the total reaches
      the target's [[def]]. Put any other bonus or penalty into those numbers yourself.

      Areas of effect are not covered, so every hit here is a direct hit.
    phrasings:
      - how do attack rolls work
      - what is a direct hit
    defines:
      roll_needed: target.defense - (attacker.mat if weapon.kind == 'melee' else attacker.rat)
      direct_hit: hit

  - id: damage-roll
    title: The damage roll
    status: inferred
    source: other-pages
    text: |
      Roll 2d6, add the weapon's [[pow]] and take away the target's [[arm]]. What is left, if anything, is the
      damage.
    numbers: {2d6: damage_dice}
    phrasings:
      - how do I work out damage
      - POW against ARM
    defines:
      damage_dice: 2
      damage_from(total): max(0, total + weapon.power - target.armor)

  - id: taking-damage
    title: Damage and death
    status: inferred
    source: other-pages
    text: |
      Each point of damage takes one [[damage-box|box]]. A model with no boxes left is destroyed, and leaves
      the table.
    phrasings:
      - when does a model die
      - marking wounds
    changes:
      - {value: drag_triggers, forbid: not attacker.on_board}
    explains:
      - {value: drag_triggers, say: "{attacker} has been destroyed, so it drags nothing."}

  - id: one-more-attack
    title: One attack grants one more at most
    source: other-pages
    text: |
      However many rules offer another attack, a single attack grants only one, and its controller picks
      which. The new attack may grant another in its turn.
    phrasings:
      - do two bonus attacks from one attack stack
      - several abilities each give a free attack

procedures:
  - id: make-an-attack
    title: Steps 1 to 12 of an attack
    calculator: false
    inputs:
      board: {type: board, label: The table}
      attacker: {type: model, label: Attacker}
      weapon: {type: weapon, label: Weapon}
      target: {type: model, label: Target}
      charge_attack: {type: bool, default: false, label: It is a charge attack}
    state:
      attack_roll: {type: int, label: Attack roll}
      hit: {type: bool, label: Hit}
      rolled: {type: int, label: Damage roll}
      damage: {type: int, start: 0, label: Damage}
      destroyed: {type: bool, label: The target is destroyed}
      pulled: {type: number, unit: inches, start: 0, label: Pulled}
    steps:
      - rule: attack-sequence
        steps:
          - event: attack
            about: [attacker, weapon.name, target]
            say: 'Step 1: {attacker} attacks {target} with the {weapon.name}'
          - {roll: d6, count: attack_dice, into: attack_roll}
          - {rule: hitting, set: {hit: attack_roll >= roll_needed}}
          - when: hit
            steps:
              - {event: hit, about: [target], say: 'Step 5: a hit, with {attack_roll} rolled and {roll_needed} needed'}
            otherwise:
              - event: miss
                about: [target]
                say: 'Step 5: a miss, with {attack_roll} rolled and {roll_needed} needed'
          - rule: damage-roll
            when: hit
            steps:
              - {roll: d6, count: damage_dice, into: rolled}
              - set: {damage: damage_from(rolled)}
          - {when: hit, call: take-damage, with: {victim: target, points: damage}}
          - set: {destroyed: not target.on_board}
          - {window: step-12, label: "Step 12: the attacker's effects"}
    outputs: [hit, damage, destroyed, pulled]

  - id: attack-out-of-turn
    title: An attack out of turn
    calculator: false
    inputs:
      board: {type: board, label: The table}
      attacker: {type: model, label: Attacker}
      weapon: {type: weapon, label: Weapon}
      target: {type: model, label: Target}
      charge_attack: {type: bool, default: false, label: It is a charge attack}
    state:
      attacks: {type: list, items: {type: attack}, start: [], label: Next attack}
      charge_targets: {type: list, items: {type: model}, start: [], label: Charge targets}
      has_dragged: {type: bool, label: Drag or Catch has triggered}
      made_drag_attack: {type: bool, label: It has taken its free attack}
      pulled: {type: number, unit: inches, label: Hauled by this attack}
      hauled: {type: number, unit: inches, start: 0, label: Hauled in all}
    steps:
      - {queue: attacks, with: {origin: out-of-turn}}
      - rule: attack-sequence
        resolve: attacks
        steps:
          - {call: make-an-attack, take: {hit: hit, damage: damage, pulled: pulled}}
          - {window: step-13, label: "Step 13: the enemy's effects"}
          - {window: step-14, label: 'Step 14: effects that grant an attack'}
          - set: {hauled: hauled + pulled, charge_attack: false}
    # See the rule `reactions-end-there`.
    instead: {attack-out-of-turn: make-an-attack, move: move-in-a-line}
    outputs: [hauled]

  - id: take-damage
    title: Take damage
    calculator: false
    inputs:
      board: {type: board, label: The table}
      victim: {type: model, label: Who is damaged}
      points: {type: int, min: 0, max: 999, label: Points of damage}
    steps:
      - rule: taking-damage
        steps:
          - set: {victim.boxes: 'max(0, victim.boxes - points)'}
          - {event: damaged, about: [victim], say: '{victim} takes {points} damage, and is on {victim.boxes}'}
          - when: victim.boxes == 0
            steps:
              - {event: destroyed, about: [victim], say: '{victim} is destroyed'}
              - {window: destroyed, label: A model is destroyed}
              - set: {victim.on_board: false}
    outputs: [points]

faqs:
  - id: timing-order
    question: Which comes first, my Drag or Pull, or the enemy's reaction to being hit?
    answer: |
      Pull, then the enemy's reaction, then Drag or Catch. These are steps 12, 13 and 14 of the attack. So
      Pull can bring a model close enough to use Retaliatory Strike, and a model that runs off with Enliven
      is dragged back from wherever it got to.
    phrasings:
      - what step does Drag, Pull or Catch happen in
      - does Retaliatory Strike go before the drag
      - can he Enliven away before I reel him in
      - do Pull and Drag resolve at the same time
      - what order do the triggers resolve in
      - when exactly do I move the harpooned model
      - does he hit back first
      - is Pull earlier than the opponent's effects
      - Drag timing
      - step 12, 13 or 14
      - Enliven or Drag, who goes first
    source: wiki
    rules: [attack-sequence, pull, drag, catch, retaliatory-strike, enliven]
    examples:
      - title: Pulled into range, the raider strikes back
        run: activation
        given:
          active: gaffer
          board: {like: on-the-hook, change: {raider: {x: 3.575, retaliatory_strike: true}}}
        choices: [stay, melee, strike Hook raider, pull, retaliate Sword, end]
        dice: [3, 3, 3, 4, 3, 3, 5, 5]
        events: [attack gaffer Hook raider, pushed raider, attack raider Sword gaffer]
        expect: {model('gaffer').boxes: 18, model('raider').boxes: 7, model('raider').retaliatory_strike: false}
      - title: Enliven takes the raider 5" away, and Drag brings it back 11"
        run: activation
        given: {board: {like: open-ground, change: {raider: {enliven: true}}}}
        choices: [stay, ranged, shoot Harpoon raider, enliven, drag, pass, end]
        dice: [3, 4, 3, 4]
        events: [attack whaler Harpoon raider, advanced raider 5, pushed raider 11]
        expect: {model('raider').x: 1.575, model('raider').enliven: false}
        numbers:
          title: [model('raider').speed, unchecked]
      - title: Catch waits for step 14 too
        run: activation
        given: {board: {like: open-ground, change: {whaler: {weapons: [net, cleaver]}, raider: {enliven: true}}}}
        choices: [stay, ranged, shoot Net raider, enliven, drag, pass, end]
        dice: [3, 4, 5, 6]
        events: [attack whaler Net raider, advanced raider 5, pushed raider 11]
        applies: [catch]

  - id: number-to-hit
    question: What do I need to roll to hit?
    answer: |
      The target's [[def]] less your skill. That is [[rat]] for a shot, and [[mat]] in melee. RAT 5 against
      DEF 12 needs a 7, which two dice reach 21 times in 36. Boosting to three dice raises that to 196 in 216.
    phrasings:
      - what number do I need on the dice
      - what are my odds of hitting
      - MAT or RAT against DEF
    status: inferred
    source: other-pages
    rules: [hitting, attack-sequence]
    examples:
      - title: A 7 hits, and 7 for damage gets 1 point past ARM 16
        run: activation
        presets: [simple-drag]
        choices: [stay, ranged, shoot Harpoon raider, leave, end]
        dice: [3, 4, 3, 4]
        events: [attack whaler Harpoon raider, hit raider, damaged raider]
        expect: {model('raider').boxes: 7}
        numbers:
          title: [model('raider').defense - active.rat, unchecked, damage_dealt, model('raider').armor]
          RAT 5: active.rat
          DEF 12: model('raider').defense
          a 7: model('raider').defense - active.rat
          two dice: else N
      - title: Only a hit drags the raider in
        run: activation
        presets: [simple-drag]
        odds: {model('raider').x < 2: 21/36}
        numbers: {21 times in 36: odds(model('raider').x < 2)}
      - title: The same shot, boosted
        run: activation
        given: {board: {like: open-ground, change: {whaler: {traits: [boosted-attacks]}}}}
        odds: {model('raider').x < 2: 196/216}
        numbers: {three dice: attack_dice N, 196 in 216: odds(model('raider').x < 2)}

  - id: exactly-in-range
    question: Can I shoot a model that is exactly at my weapon's range?
    answer: Yes, if you can see it. A 10" gun reaches a base that is 10" from yours, and no further.
    phrasings:
      - the target is right at maximum range
      - is the very edge of range in or out
    status: inferred
    source: other-pages
    rules: [targeting]
    examples:
      - title: Exactly 10" away, and a hair more
        run: activation
        given:
          board:
            like: open-ground
            change: {raider: {x: 11.575}}
            models: [{id: lancer, like: lancer, side: blue, x: 0, y: 11.58}]
        choices: [stay, ranged, {refused: shoot Harpoon lancer, by: targeting}, shoot Harpoon raider, end]
        dice: [3, 3]
        events: [attack whaler Harpoon raider, miss raider]
        no_events: [damaged, pushed]
        expect: {damage_dealt: 0}
        asks: {allowed: shoot Harpoon raider}
        numbers:
          10": gap(active, model('raider'))
      - title: The same goes for melee, and for bought attacks
        run: activation
        given:
          active: colossal
          board:
            like: colossal-and-raider
            change: {colossal: {traits: [shoots-in-melee, dual-attack]}, raider: {x: 3.96}}
            models: [{id: lancer, like: lancer, side: blue, x: 0, y: 14.96}]
        choices:
          - stay
          - melee
          - {refused: strike Cleaver raider, by: targeting}
          - {refused: buy-strike Cleaver raider, by: targeting}
          - {refused: buy-shot Cannon lancer, by: targeting}
          - end
        dice: []
        expect: {attacks_made: 0}
      - title: In range, but behind a building
        run: activation
        given: {board: {like: open-ground, terrain: [{id: hut, like: hut}]}}
        choices: [stay, ranged, {refused: shoot Harpoon raider, by: targeting}, end]
        dice: []
        expect: {attacks_made: 0}

examples:
  - id: odds-of-a-kill
    title: Harpoon, free attack and one bought attack
    text: |
      The whaler needs a 7 to hit with its Harpoon, which deals 2d6 less 6. Two Cleaver attacks follow, each
      hitting on a 6 and dealing 2d6 less 2. Together they destroy an 8-box raider about one time in three.
    numbers:
      needs a 7: model('raider').defense - active.rat
      2d6: damage_dice N
      less 6: model('raider').armor - active.weapons[0].power
      Two Cleaver attacks: unchecked
      hitting on a 6: model('raider').defense - active.mat
      less 2: model('raider').armor - active.weapons[1].power
      8-box: model('raider').boxes + damage_dealt
      one time in three: odds(enemies_destroyed == 1)
    run: activation
    presets: [simple-drag]
    odds: {enemies_destroyed == 1: 2613065/7558272, attacks_made == 1: 15/36}
    always: 0 <= damage_dealt <= 8
