title: Criticals and damage
intro: |
  Locks do two jobs. Each one goes on to damage, and their number caps how many enemy models the
  attack can hurt. A 1 does something more. The source stops where damage begins, and so do these pages.

terms:
  - id: critical-damage
    title: Critical Damage
    aliases: [critical, crit, crits]
    text: The extra effect of rolling a 1 for a [[target-lock]]. It has rules of its own.
  - id: target-limit
    title: Target Limit
    text: The most models that a ranged attack can affect with its normal damage.

rules:
  - id: critical-roll
    title: A 1 is critical
    source: target-lock-page
    text: In a normal ranged attack, each die that comes up 1 inflicts [[critical-damage]].
    phrasings:
      - rule for critical hits
      - what triggers a crit
    defines:
      highest_critical: 1
      is_critical(face): face <= highest_critical

  - id: altered-criticals
    title: Rules that stop or alter criticals
    source: target-lock-page
    text: |
      Another rule can stop a 1 from being critical, or alter the outcome. The calculator lets you
      switch criticals off, or extend them to higher results.
    numbers: {a 1: highest_critical N}
    phrasings:
      - can something prevent or cancel a crit
      - the target is immune to criticals
      - crits on a 2
    changes:
      - {value: is_critical, forbid: criticals_prevented}
      - {value: highest_critical, add: wider_criticals}
    explains:
      - {value: is_critical, say: A rule prevents criticals.}
      - {value: highest_critical, say: "A rule makes {1 + result} or less critical."}

  - id: critical-needs-a-lock
    title: Only a lock can be critical
    status: inferred
    source: target-lock-page
    text: |
      A die that is not a [[target-lock]] is not critical either. The source does not discuss a 1
      that fails, which takes a heavy penalty or [[cover-prevention|Cover]].
    numbers: {a 1: highest_critical}
    phrasings:
      - can a miss be a crit
      - a crit has to hit
    changes:
      - {value: is_critical, forbid: not is_lock(face)}
    explains:
      - {value: is_critical, say: "A {face} that does not lock is no critical."}

  - id: resolving-criticals
    title: Resolving Critical Damage
    source: target-lock-page
    text: |
      Follow the game's usual rules for [[critical-damage]]. **The source does not include them.** If
      yours add a set amount of damage, enter it and the calculator totals it.
    phrasings:
      - where are the crit rules
      - how to work out a critical
    defines:
      critical_damage: criticals * damage_per_critical
    explains:
      - value: critical_damage
        when: result > 0
        say: Criticals add {criticals} × {damage_per_critical} = {result} damage.

  - id: on-to-damage
    title: Locks go on to damage
    source: target-lock-page
    text: |
      Carry every lock forward to the damage step. Count them too, because that count is the
      attack's [[target-limit]].
    phrasings:
      - rule for the damage step
      - where the target limit comes from
    defines:
      locks_to_damage: locks
      target_limit: locks

  - id: altered-damage
    title: Rules that hold back locks or alter the limit
    source: target-lock-page
    text: |
      Another rule can keep locks from going on to damage. A rule can also raise, lower or replace
      the [[target-limit]].
    phrasings:
      - can an ability stop hits from doing damage
      - raising or lowering the target limit
    changes:
      - {value: locks_to_damage, add: -locks_held_back}
      - {value: target_limit, when: fixed_limit > 0, to: fixed_limit}
      - {value: target_limit, add: limit_change}
    explains:
      - {value: locks_to_damage, say: "A rule keeps {-result} from going on to damage."}
      - value: target_limit
        when: fixed_limit > 0 and result == fixed_limit
        say: A rule fixes the Target Limit at {result}.
      - {value: target_limit, say: "A rule changes the Target Limit by {result}."}

faqs:
  - id: roll-of-one
    question: What happens when I roll a 1?
    answer: |
      It locks and inflicts Critical Damage. If a rule prevents the critical, the die is still an
      ordinary lock.
    phrasings:
      - I rolled a natural 1, is that good or bad
      - how do I score a critical hit
      - do ones crit
      - is a 1 an automatic miss
      - does a crit also count as a normal hit
      - I rolled two ones, snake eyes
      - which number is a crit, 1 or 6
      - is the lowest roll special
      - I got a one
      - what causes critical damage
      - what does a 1 do
    rules: [critical-roll, altered-criticals]
    source: target-lock-page
    examples:
      - title: Both 1s are critical and the 2 is not
        run: ranged-attack
        given: {models: 1, rate_of_fire: 3, resolve: 4}
        dice: [1, 1, 2]
        expect: {locks: 3, criticals: 2}
        numbers: {a 1: highest_critical, title: [dice(1), dice(3)]}
      - title: The same roll when a rule prevents criticals
        run: ranged-attack
        given: {models: 1, rate_of_fire: 3, resolve: 4, criticals_prevented: true}
        dice: [1, 1, 2]
        expect: {locks: 3, criticals: 0}
        applies: [altered-criticals]
      - title: A rule that makes a 2 critical as well
        run: ranged-attack
        given: {models: 1, rate_of_fire: 3, resolve: 4, wider_criticals: 1}
        dice: [1, 2, 3]
        expect: {locks: 3, criticals: 2}
        numbers: {title: highest_critical}

  - id: what-criticals-do
    question: What does Critical Damage actually do?
    answer: |
      The source does not say. It points to separate rules, so look in your rulebook. If a critical
      there adds a set amount of damage, the calculator can total it for you.
    phrasings:
      - how much extra damage is a crit
      - do crits do double damage
      - what is the effect of a critical hit
    status: open
    rules: [resolving-criticals]
    source: target-lock-page
    examples:
      - title: Two criticals, supposing that your rules make each worth 3
        run: ranged-attack
        given: {models: 1, rate_of_fire: 3, resolve: 4, damage_per_critical: 3}
        dice: [1, 1, 4]
        expect: {criticals: 2, critical_damage: 6}
        numbers: {title: [criticals, damage_per_critical]}

  - id: failed-one
    question: Is a 1 still critical if modifiers make the shot impossible?
    answer: |
      Probably not. With a [[success-value|success value]] of 0 the die fails, and we infer that a miss does no
      damage of any kind. The source calls a 1 critical without considering this case.
    phrasings:
      - does a 1 always hit
      - my Resolve is reduced to 0 and I roll a 1
      - can I crit when I cannot hit
    status: inferred
    rules: [critical-needs-a-lock, targeting-modifiers]
    source: target-lock-page
    examples:
      - title: Resolve 2 at -2 rolls a 1
        run: ranged-attack
        given: {models: 1, rate_of_fire: 1, resolve: 2, modifier: -2}
        dice: [1]
        expect: {locks: 0, criticals: 0}
        verdict: "no Target Locks"
        applies: [critical-needs-a-lock]
        asks: criticals > 0
        numbers: {a 1: dice(1), 0: success_value, title: [resolve, modifier, dice(1)]}
      - title: Likewise, Cover that prevents 1s stops every critical
        run: ranged-attack
        presets: [lone-shooter]
        given: {cover_prevents: [1]}
        odds: {locks == 1: 1/2}
        never: criticals > 0
        numbers: {title: min(cover_prevents)}

  - id: after-a-lock
    question: What happens after I get a lock?
    answer: |
      It goes on to damage, and adds one to the Target Limit. With {locks} locks, your normal damage
      can reach {target_limit} models at most. Other rules can change either half of this.
    phrasings:
      - I hit, what comes next
      - what do I do with my successful dice
      - how many enemy models can I damage or kill with one attack
      - how many targets can I spread my hits over
      - how do I work out the target limit
      - does every hit go on to wound
      - maximum casualties from one volley
      - can I hurt more models than I have locks
      - how many models take damage from my locks
      - what is the target limit for
      - next step after rolling locks
    rules: [on-to-damage, altered-damage]
    source: target-lock-page
    examples:
      - title: Three locks from four dice
        run: ranged-attack
        given: {models: 2, rate_of_fire: 2, resolve: 4}
        dice: [2, 3, 4, 6]
        expect: {locks: 3, locks_to_damage: 3, target_limit: 3}
        not_applies: [altered-damage]
        numbers: {title: [locks, dice_rolled], adds one: target_limit / locks}
      - title: One rule holds back a lock, and another raises the limit by 2
        run: ranged-attack
        given: {models: 2, rate_of_fire: 2, resolve: 4, locks_held_back: 1, limit_change: 2}
        dice: [2, 3, 4, 6]
        expect: {locks: 3, locks_to_damage: 2, target_limit: 5}
        numbers: {title: limit_change}
      - title: A rule fixes the limit at one model, whatever you roll
        run: ranged-attack
        presets: [fire-team]
        given: {fixed_limit: 1}
        expect: {target_limit: 1}

  - id: limit-below-zero
    question: Can a rule reduce my Target Limit to nothing?
    answer: Yes, as far as the source shows. It sets no minimum, so we stop the limit at zero.
    phrasings:
      - can the target limit be 0
      - is there a minimum target limit
    status: inferred
    rules: [altered-damage, never-below-zero]
    source: target-lock-page
    examples:
      - title: One lock, against rules that take away two
        run: ranged-attack
        presets: [lone-shooter]
        given: {limit_change: -2, locks_held_back: 2}
        dice: [3]
        expect: {locks: 1, locks_to_damage: 0, target_limit: 0}
        asks: target_limit == 0
        numbers: {zero: target_limit, title: locks_held_back}
