title: Charges
intro: |
  A [[charge|charge]] is a rush straight at one enemy. If it ends with that enemy in reach it succeeds, and after a
  long enough run-up the first blow is a [[term-charge-attack|charge attack]], which hits harder. If it falls
  short, the activation is over. A push along the way, usually [[pull]] on a free strike, complicates both tests.

terms:
  - id: charge
    title: Charge
    aliases: [charge target, failed charge, successful charge]
    text: An [[advance|advance]] straight at one enemy, the charge target, so as to attack it in melee.
  - id: term-charge-attack
    title: Charge attack
    text: The first melee attack after a successful charge of enough length.

rules:
  - id: charging
    title: Charging
    status: inferred
    source: wiki
    text: |
      A charging model runs straight at its target, here as far as it can. You supply its longest charge. The
      charge succeeds if the target is then in its [[melee-range|melee range]], and a model that charges takes
      melee as its [[ranged-or-melee|kind of attack]].
    phrasings:
      - how do I charge
      - when is a charge successful
    defines:
      target_reached: active.on_board and reaches(active, target)
      charge_succeeds: target_reached
      charge_length: gap(starting_point, active.position)
    explains:
      - {value: target_reached, when: not active.on_board, say: "{active} is destroyed before it arrives."}
      - value: target_reached
        when: not result
        say: '{active} ends {gap(active, target)}" from {target}, out of melee range.'

  - id: failed-charge
    title: A failed charge
    source: wiki
    text: A charge that fails ends the model's activation.
    phrasings:
      - what happens if my charge falls short
      - I did not reach my charge target
    changes:
      - {value: may_go_on, forbid: charge_result == 'failed'}
    explains:
      - {value: may_go_on, say: "The charge failed, so the activation is over."}

  - id: three-inch-test
    title: The 3" test
    status: inferred
    source: other-pages
    text: |
      A charge of more than 3" earns a [[term-charge-attack|charge attack]], and one of less does not. The
      sources disagree about exactly 3", so that is left unanswered.
    phrasings:
      - minimum distance for a charge bonus
      - how far must I move to get a charge attack
    tables:
      charge_attack_after: {under 3 inches: false, exactly 3 inches: unknown, over 3 inches: true}
    defines:
      earns_charge_attack(length): >-
        charge_attack_after['under 3 inches' if length < 3 else 'over 3 inches' if length > 3 else 'exactly 3 inches']
    explains:
      - {value: earns_charge_attack, when: result, say: '{length}" is over 3", which earns a charge attack.'}
      - {value: earns_charge_attack, say: '{length}" is under 3", which earns no charge attack.'}

  - id: charge-damage
    title: A charge attack's damage
    status: inferred
    source: other-pages
    text: The damage roll of a [[term-charge-attack|charge attack]] is [[boost|boosted]].
    phrasings:
      - do I get an extra damage die for charging
      - charge bonus
    changes:
      - {value: damage_dice, when: charge_attack, add: 1}
    explains:
      - {value: damage_dice, say: A charge attack rolls an extra damage die.}

  - id: charge-target-first
    title: The charge target comes first
    status: ruling
    source: wiki
    text: |
      After a successful charge, the model's first melee attack must be on its charge target. That attack is the
      charge attack, if [[three-inch-test|one was earned]], even when [[drag]] granted it. A Drag attack on
      anyone else cannot be saved for later, and is lost.
    phrasings:
      - must I attack the model I charged
      - who do I hit first after charging
    defines:
      is_first_blow: weapon.kind == 'melee'
    changes:
      - value: may_strike
        when: charge_targets != []
        forbid: other not in charge_targets
    triggers:
      - at: after-a-charge
        when: charge_result == 'successful'
        steps:
          - set: {charge_targets: [target]}
      - at: attack-chosen
        when: target in charge_targets and is_first_blow
        steps:
          - set: {charge_attack: long_charge, charge_targets: []}
          - {when: charge_attack, event: charge-attack, about: [weapon.name], say: This is the charge attack}
    explains:
      - value: may_strike
        say: The first melee attack must be against the charge target, {charge_targets[0]}.

  - id: charge-target-gone
    title: If the charge target is destroyed first
    status: inferred
    source: wiki
    text: A model whose charge target is destroyed before it can strike may attack others, with no charge attack.
    phrasings:
      - rule for a dead charge target
      - the model I charged is gone
    changes:
      - value: may_strike
        when: charge_targets != []
        allow: not charge_targets[0].on_board
        beats: [charge-target-first]
    explains:
      - {value: may_strike, say: "The charge target is gone, so {attacker} may strike another model."}

  - id: push-stops-a-charge
    title: A push stops a charge
    source: wiki
    text: |
      A charging model that is pushed, by a free strike for instance, moves no further. Unless the target is
      [[in-range-after-a-push|in reach after the push]], the charge fails.
    phrasings:
      - rule for an interrupted charge
      - charge movement ends
    changes:
      - {value: keeps_moving, when: how == 'charge', forbid: pulled > 0}
      - {value: charge_succeeds, forbid: pulled > 0}
    explains:
      - {value: keeps_moving, say: Being pushed ends the charge movement.}
      - {value: charge_succeeds, say: "{active} was pushed, so the charge fails."}

  - id: in-range-after-a-push
    title: In range after the push
    status: ruling
    source: wiki
    text: If a push leaves the charging model with its target in melee range, the charge succeeds after all.
    phrasings:
      - ruling on reaching the target by a push
      - charge rescued
    changes:
      - {value: charge_succeeds, allow: target_reached, beats: [push-stops-a-charge]}
    explains:
      - {value: charge_succeeds, say: "After the push, {active} still has {target} in melee range."}

  - id: push-is-not-charge-distance
    title: The push does not count towards 3"
    status: ruling
    source: wiki
    text: For [[three-inch-test|the 3" test]], count only how far the model charged before it was pushed.
    numbers: {3": length > N}
    phrasings:
      - ruling on measuring a pushed charge
      - own movement only
    changes:
      - {value: charge_length, when: pulled > 0, to: travelled}
    explains:
      - value: charge_length
        say: Only the {result}" that {active} moved itself counts towards the charge.

procedures:
  - id: make-a-charge
    title: Make a charge
    calculator: false
    inputs:
      board: {type: board, label: The table}
      active: {type: model, label: Who charges}
      target: {type: model, label: Charge target}
    state:
      starting_point: {type: point, start: active.position, label: It starts from}
      charge_result: {type: choice, of: [successful, failed], start: failed, label: Charge}
      long_charge: {type: bool, start: false, label: The charge earned a charge attack}
    steps:
      - rule: charging
        steps:
          - call: move
            with: {mover: active, landmark: target, inches: active.charge_range, how: charge}
            take: {travelled: travelled, pulled: pulled}
          - when: charge_succeeds
            steps:
              - event: charge-succeeds
                say: 'The charge succeeds after {charge_length}"'
              - set: {charge_result: successful, long_charge: earns_charge_attack(charge_length)}
            otherwise:
              - event: charge-fails
                say: 'The charge fails, {gap(active, target)}" from {target}'
    outputs: [charge_result, long_charge]

faqs:
  - id: push-ends-a-charge
    question: My charging model was pushed by a free strike. Can it carry on?
    answer: |
      No. The push ends the charge's movement, however much was left. If the target is out of reach, the
      charge has failed.
    phrasings:
      - I got shoved in the middle of my charge, can I keep moving
      - can I stop a charge by pushing the charger
      - do I finish my movement after being knocked back
      - does a Pull on a free strike cancel a charge
      - pushed while charging
      - does a push stop a charge
      - my charger was pushed, is the charge over
    source: wiki
    rules: [push-stops-a-charge, failed-charge]
    examples:
      - title: The Hook stops the lancer short
        run: activation
        given: {active: lancer, board: {like: past-the-gaffer, change: {raider: {x: 8}}}}
        choices: [charge raider, free-strike Hook, pull, {refused: strike Lance gaffer, by: failed-charge}, end]
        dice: [3, 3, 3, 4]
        events: [advanced lancer, free-strike gaffer lancer, pushed lancer, charge-fails]
        expect: {charge_result: failed, "gap(active, model('gaffer')) < 0.01": true}
        applies: [push-stops-a-charge]
        not_applies: [charge-target-first]
        asks: charge_result == 'successful'
      - title: If the Hook misses, the charge goes on
        run: activation
        given: {active: lancer, board: {like: past-the-gaffer, change: {raider: {x: 8}}}}
        choices: [charge raider, free-strike Hook, end]
        dice: [2, 3]
        expect: {charge_result: successful, model('lancer').x: 6.819}
        not_applies: [push-stops-a-charge, in-range-after-a-push, push-is-not-charge-distance]
      - title: A charger that the free strike destroys gets nowhere
        run: activation
        given: {active: lancer, board: {like: past-the-gaffer, change: {lancer: {boxes: 1, traits: [assault]}}}}
        choices: [charge raider, free-strike Hook]
        dice: [3, 3, 3, 4]
        expect: {charge_result: failed, attacks_made: 0}

  - id: pushed-into-charge-range
    question: The push left my charge target in melee range. Did the charge succeed?
    answer: |
      Yes. The movement stops, but the charge is successful as long as the target is in your melee range after
      the push.
    phrasings:
      - I was shoved mid charge but can still reach my target
      - does it count as a successful charge if the push put me in melee
      - he knocked me into the model I was charging
      - do I still get to attack after my charge is interrupted in range
      - the push landed me next to my charge target
      - still in melee range after being pushed, is the charge good
    status: ruling
    source: wiki
    rules: [in-range-after-a-push, push-stops-a-charge]
    examples:
      - title: Pulled aside, the lancer can still reach the raider
        run: activation
        presets: [charging-past-a-hook]
        choices: [charge raider, free-strike Hook, pull, strike Lance raider, end]
        dice: [3, 3, 3, 4, 3, 3, 2, 2, 2]
        events: [pushed lancer, charge-succeeds, attack lancer Lance raider]
        expect: {charge_result: successful}
        applies: [in-range-after-a-push]
        asks: charge_result == 'successful'

  - id: charge-distance-excludes-push
    question: Does the distance I was pushed count towards the 3" for a charge attack?
    answer: No. Measure only what the model moved under its own power. The push neither adds to that nor takes from it.
    phrasings:
      - do the pushed inches count as charge movement
      - I charged 2 inches and was shoved 2 more, is it boosted
      - how do I measure the three inches after a push
      - does being moved add to the minimum charge distance
      - do I keep the charge bonus if a push made up the distance
      - does the push count for the 3 inch minimum
      - moved under 3 inches and then got pushed
    status: ruling
    source: wiki
    rules: [push-is-not-charge-distance, three-inch-test]
    examples:
      - title: 2.5" of charge and a 2" push earn no charge attack
        run: activation
        given: {active: lancer, board: {like: past-the-gaffer, change: {lancer: {x: 0.7}}}}
        choices: [charge raider, free-strike Hook, pull, strike Lance raider, end]
        dice: [3, 3, 3, 4, 3, 3, 3, 3]
        no_events: [charge-attack]
        expect: {charge_result: successful, damage_dealt: 2}
        asks: {happens: charge-attack}
        numbers: {3": length > N, title: unchecked}
      - title: 3.2" of charge earns one, though the push leaves it under 3" from where it began
        run: activation
        presets: [charging-past-a-hook]
        choices: [charge raider, free-strike Hook, pull, strike Lance raider, end]
        dice: [3, 3, 3, 4, 3, 3, 3, 3, 3]
        events: [charge-attack Lance]
        expect: {damage_dealt: 5}
        applies: [push-is-not-charge-distance]
        numbers: {title: [unchecked, length > N]}
      - title: A push of half an inch is treated the same way
        run: activation
        given:
          active: lancer
          board: {like: past-the-gaffer, change: {gaffer: {x: 2.27, y: 1.9, weapons: [{like: hook, rng: 0.5}]}}}
        choices: [charge raider, free-strike Hook, pull, strike Lance raider, end]
        dice: [3, 3, 3, 4, 3, 3, 3, 3, 3]
        events: [pushed lancer, charge-attack Lance]
        expect: {"gap(active, model('gaffer')) < 0.01": true}
        applies: [in-range-after-a-push]

  - id: exactly-three-inches
    question: Does a charge of exactly 3" earn a charge attack?
    answer: |
      The sources disagree, so settle it with your opponent. The page on Drag draws the line at 3" or less, which
      suggests not. Anything longer earns one, and anything shorter does not.
    numbers: {3": length > N}
    phrasings:
      - I charged exactly three inches, is the damage boosted
      - is it at least 3 or more than 3 for a charge
    status: open
    source: other-pages
    rules: [three-inch-test, charge-damage]
    examples:
      - title: Exactly 3"
        run: activation
        given: {board: {like: open-ground, change: {raider: {x: 4.575}}}}
        choices: [charge raider]
        dice: []
        open: three-inch-test
      - title: A hair more boosts the first attack, and only the first
        run: activation
        given: {board: {like: open-ground, change: {raider: {x: 4.585}}}}
        choices: [charge raider, strike Cleaver raider, buy-strike Cleaver raider, end]
        dice: [3, 3, 2, 2, 2, 3, 3, 2, 2]
        events: [charge-attack Cleaver]
        expect: {damage_dealt: 6}
      - title: A hair less boosts nothing
        run: activation
        given: {board: {like: open-ground, change: {raider: {x: 4.565}}}}
        choices: [charge raider, strike Cleaver raider, end]
        dice: [3, 3, 2, 2]
        no_events: [charge-attack]
        expect: {damage_dealt: 2}
