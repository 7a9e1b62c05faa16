title: Questions about the roll
intro: How many dice to pick up, and what they need to show.

faqs:
  - id: how-many-dice
    question: How many dice do I roll?
    answer: |
      The weapon's Rate of Fire for each model that fires. Four models with RoF 3 roll
      {dice_rolled} dice. Adjust the Rate of Fire for any [[more-or-fewer-dice|rule that adds or takes dice]]
      before you multiply.
    phrasings:
      - how big is my dice pool
      - how many shots does my squad get
      - is rate of fire per model or per unit
      - do I multiply RoF by the number of models
      - several guys firing the same gun, how many dice
      - does each shooter roll separately
      - number of attacks when the whole unit fires
      - how many dice do I pick up to shoot
      - 3 models with RoF 2, how many dice
      - what does rate of fire mean for my roll
      - total dice for the attack
    rules: [lock-dice, more-or-fewer-dice]
    source: target-lock-page
    examples:
      - title: Four models with RoF 3
        run: ranged-attack
        given: {models: 4, rate_of_fire: 3}
        expect: {dice_rolled: 12}
        numbers: {Four models: models, RoF 3: rate_of_fire}
      - title: One extra die each gives two RoF 2 models six dice
        run: ranged-attack
        given: {models: 2, rate_of_fire: 2, dice_change: 1}
        dice: [2, 3, 5, 6, 4, 5]
        expect: {dice_rolled: 6, locks: 3}
        applies: [more-or-fewer-dice]
        numbers: {title: [models, rate_of_fire, dice_rolled]}
      - title: One extra die for the whole attack gives them five
        run: ranged-attack
        given: {models: 2, rate_of_fire: 2, pool_change: 1}
        expect: {dice_rolled: 5}

  - id: which-attribute
    question: Which attribute do I roll against?
    answer: The attacker's Resolve. Use a different one only when a rule names it.
    phrasings:
      - what stat do I use to shoot
      - which characteristic is for aiming
      - do I use my Resolve or the target's
      - what do I compare my dice with
      - is there a ballistic skill or accuracy stat
      - is it always Resolve
      - whose stat is used to hit
      - what number am I rolling against
      - targeting stat
    rules: [shoot-with-resolve, another-attribute]
    source: target-lock-page
    examples:
      - title: With no special rule, Resolve sets the number
        run: ranged-attack
        given: {other_attribute: 2}
        for_all: {resolve: 1..6}
        always: success_value == resolve
        not_applies: [another-attribute]
      - title: An attribute of 2 replaces Resolve 5, so the 3 fails
        run: ranged-attack
        given: {models: 1, rate_of_fire: 2, resolve: 5, uses_other_attribute: true, other_attribute: 2}
        dice: [2, 3]
        expect: {success_value: 2, locks: 1}
        applies: [another-attribute]
        numbers: {title: [other_attribute, resolve, dice(2)]}

  - id: number-needed
    question: What do I need to roll to get a lock?
    answer: |
      Your Resolve or less. Low is good, and a die that matches the number succeeds, so Resolve 3
      locks on a 1, 2 or 3.
    phrasings:
      - do I want to roll high or low
      - what do I need to hit
      - does rolling exactly my Resolve count
      - is it roll under or roll over
      - does a tie succeed
      - which dice are successes
      - I have Resolve 4, does a 4 or a 5 hit
      - how do I know if I hit
      - I rolled the same as my Resolve
      - equal or under to hit
      - what counts as a successful roll
    rules: [roll-low]
    source: target-lock-page
    examples:
      - title: With Resolve 3, a 2 and a 3 lock but a 4 does not
        run: ranged-attack
        given: {models: 1, rate_of_fire: 3, resolve: 3}
        dice: [2, 3, 4]
        expect: {locks: 2}
        numbers:
          title: [resolve, dice(1), dice(2), dice(3)]
          Resolve 3: resolve
          1, 2 or 3: [success_value - 2, success_value - 1, success_value]
      - title: A D6 with Resolve 4 locks two times in three
        run: ranged-attack
        presets: [lone-shooter]
        odds: {locks == 1: 2/3}
        numbers: {title: [roll N, resolve, odds(locks == 1)]}

  - id: modifiers-come-first
    question: Do modifiers apply before or after I check for locks?
    answer: |
      Before. With Resolve 4 and a -1 modifier you need {success_value} or less, so a 4 never was a lock.
    phrasings:
      - when do I apply a bonus or penalty
      - do I add modifiers before counting hits
      - can a minus turn a hit into a miss
      - do I check success first and then modify
      - timing of buffs and debuffs to aim
      - when is a +1 or -1 applied
      - order of modifiers and success
    rules: [targeting-modifiers, roll-low]
    source: target-lock-page
    examples:
      - title: At -1, the 3 locks and the 4 fails
        run: ranged-attack
        given: {models: 1, rate_of_fire: 2, resolve: 4, modifier: -1}
        dice: [3, 4]
        expect: {success_value: 3, locks: 1, target_limit: 1}
        verdict: "1 Target Lock (0 critical), for a Target Limit of 1"
        applies: [targeting-modifiers]
        numbers: {Resolve 4: resolve, -1: modifier, a 4: dice(2), title: [modifier, dice(1), dice(2)]}
      - title: At +1, the 5 locks and the 6 fails
        run: ranged-attack
        given: {models: 1, rate_of_fire: 2, resolve: 4, modifier: 1}
        dice: [5, 6]
        expect: {success_value: 5, locks: 1}
        numbers: {title: [modifier, dice(1), dice(2)]}

  - id: six-always-fails
    question: Does a 6 always miss?
    answer: |
      No. The source has no automatic failure, so a [[success-value|success value]] of 6 or more locks with every die.
    phrasings:
      - is a natural 6 an automatic failure
      - are sixes bad
      - can a 6 ever hit
      - is there a fumble
    status: inferred
    rules: [roll-low, six-sided-dice]
    source: target-lock-page
    examples:
      - title: Six dice with Resolve 6
        run: ranged-attack
        given: {models: 3, rate_of_fire: 2, resolve: 6}
        expect: {locks: 6}
        asks: {can: locks < dice_rolled}
        numbers: {6: success_value}

  - id: re-roll-misses
    question: Can I re-roll my misses?
    answer: |
      Only if a rule lets you. Unless that rule says otherwise, we infer that the new result counts in
      full, so a re-roll that comes up 1 is critical.
    phrasings:
      - can I roll failed dice again
      - do I get a second try when I miss
      - does a rerolled 1 count as a crit
    rules: [re-rolls, second-result-stands]
    source: target-lock-page
    examples:
      - title: The 5 and the 6 are rolled again, and come up 1 and 6
        run: ranged-attack
        given: {models: 1, rate_of_fire: 3, resolve: 4, reroll_failures: true}
        dice: [4, 5, 6, 1, 6]
        expect: {locks: 2, criticals: 1}
        numbers: {comes up 1: highest_critical, title: [dice(2), dice(3), dice(4), dice(5)]}
      - title: A re-roll lifts Resolve 4 from two in three to eight in nine
        run: ranged-attack
        presets: [lone-shooter]
        given: {reroll_failures: true}
        odds: {locks == 1: 8/9}
        numbers:
          title: [resolve, success_value / 6, odds(locks == 1)]

  - id: no-dice-left
    question: What if penalties take away all my dice?
    answer: You roll nothing and score no locks. The source promises no minimum of one die.
    phrasings:
      - my rate of fire is reduced to 0
      - do I always get at least one die
      - no shots left after penalties
    status: inferred
    rules: [more-or-fewer-dice, never-below-zero]
    source: target-lock-page
    examples:
      - title: RoF 1 with two dice fewer for each model
        run: ranged-attack
        given: {models: 3, rate_of_fire: 1, dice_change: -2}
        expect: {dice_per_model: 0, dice_rolled: 0, locks: 0}
        numbers: {title: [rate_of_fire, -dice_change]}
      - title: Six dice with seven taken from the pool
        run: ranged-attack
        presets: [fire-team]
        given: {pool_change: -7}
        expect: {dice_rolled: 0, locks: 0}
        numbers:
          title: [models * rate_of_fire, -pool_change]

  - id: average-locks
    question: How many locks should I expect?
    answer: |
      About one sixth of your dice for each point of Resolve. Six dice with Resolve 4 average four
      locks, one of them critical.
    phrasings:
      - what are my odds of hitting
      - average number of hits
      - how likely am I to get a lock
    status: inferred
    rules: [roll-low, six-sided-dice, critical-roll]
    source: target-lock-page
    examples:
      - title: Six dice with Resolve 4
        run: ranged-attack
        presets: [fire-team]
        mean: {locks: 4, criticals: 1}
        odds: {locks == 0: 1/729, locks == 6: 64/729}
        numbers:
          one sixth: mean(locks / dice_rolled / resolve)
          Six dice: dice_rolled
          Resolve 4: resolve
          four locks: mean(locks)
          one of them: mean(criticals)
