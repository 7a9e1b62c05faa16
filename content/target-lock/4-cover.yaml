title: Cover
intro: |
  [[cover]] protects a target by spoiling the attacker's dice. The source lists three ways in which
  it can do that, but gives no numbers for any of them. Read them from your own Cover rule and enter
  them in the [[ranged-attack|calculator]].

terms:
  - id: cover
    title: Cover
    text: Protection for the target that removes, prevents or re-rolls [[target-lock]] results.

rules:
  - id: cover-effects
    title: What Cover can do
    source: target-lock-page
    text: |
      Cover can have any of the effects below, as its own rule directs. When the weapon or a command has
      an effect too, carry them all out in the order that the game requires.

      | Effect | What happens | What you supply |
      | --- | --- | --- |
      | [[cover-removal]] | Locks are taken away | How many |
      | [[cover-prevention]] | Some results do not count | Which results |
      | [[cover-re-roll]] | Locks are rolled again | Whether it applies |
    phrasings:
      - how does cover work
      - what happens when the target is behind terrain
      - kinds of cover
    defines:
      order_matters: sum([reroll_failures, cover_rerolls, len(cover_prevents) > 0]) >= 2
    explains:
      - value: order_matters
        when: result
        say: More than one effect re-rolls or prevents results, so their order matters.

  - id: cover-removal
    title: Cover that removes
    under: cover-effects
    source: target-lock-page
    text: Take away as many locks as the Cover says, or all of them if you have fewer.
    phrasings:
      - rule for discarding locks
      - number of locks removed
    triggers:
      - at: after-the-roll
        when: cover_removes > 0
        steps:
          - set:
              locks: max(locks - cover_removes, 0)
    explains:
      - {value: locks, say: "Cover removes up to {cover_removes}, which leaves {result}."}

  - id: cover-prevention
    title: Cover that prevents
    under: cover-effects
    source: target-lock-page
    text: A result that the Cover prevents is not a lock, however low it is.
    phrasings:
      - rule for blocked results
      - prevented numbers
    changes:
      - {value: is_lock, forbid: face in cover_prevents}
    explains:
      - {value: is_lock, say: "Cover keeps a {face} from counting."}

  - id: cover-re-roll
    title: Cover that forces a re-roll
    under: cover-effects
    source: target-lock-page
    text: The attacker picks up the dice that locked and rolls them again.
    phrasings:
      - rule for forced rerolls
      - which dice cover rerolls
    changes:
      - {value: rolls_again, when: cover_rerolls, allow: is_lock(face)}
    explains:
      - {value: rolls_again, say: "Cover makes you roll each lock again, once."}

  - id: which-locks-go
    title: A removed lock takes its critical with it
    status: inferred
    source: target-lock-page
    text: |
      Cover removes locks once the dice are final, and a critical lock that is removed inflicts no
      [[critical-damage]]. The source does not say which locks go first. The calculator takes the
      ordinary ones unless you tell it otherwise.
    phrasings:
      - who picks which hits are discarded
      - is the crit lost with its lock
    triggers:
      - at: after-the-roll
        when: cover_removes > 0 and criticals > 0
        after: [cover-removal]
        steps:
          - when: cover_takes_criticals
            steps:
              - set:
                  criticals: max(criticals - cover_removes, 0)
            otherwise:
              - set:
                  criticals: min(criticals, locks)
    explains:
      - value: criticals
        when: cover_takes_criticals
        say: Cover takes criticals first, which leaves {result} of those.
      - {value: criticals, say: "Cover takes ordinary locks first. Criticals left: {result}."}

  - id: order-of-effects
    title: The order of several effects
    status: open
    source: target-lock-page
    text: |
      The source says that effects have a required order, and does not give it. The order changes
      the result whenever two of these meet: the attacker's [[re-rolls|re-roll]], a
      [[cover-re-roll|re-roll forced by Cover]] and [[cover-prevention|prevented results]]. The
      calculator gives no answer then.
    phrasings:
      - do weapon, command or cover effects go first
      - sequence when several abilities apply

faqs:
  - id: cover-removes
    question: Can Cover take away locks that I have already rolled?
    answer: |
      Yes. A removed lock does no damage and no longer counts towards the Target Limit. If Cover
      removes one of four locks, the limit is {target_limit}.
    phrasings:
      - does cover cancel my hits
      - do I lose successes because he is behind a wall
      - can terrain discard dice that already hit
      - does cover lower my target limit
      - my opponent took away one of my locks
      - do I lose locks to cover
      - cover removes successful hits
      - can hits be taken away after rolling
    rules: [cover-removal, on-to-damage]
    source: target-lock-page
    examples:
      - title: Cover removes one of four locks
        run: ranged-attack
        presets: [fire-team]
        given: {cover_removes: 1}
        dice: [2, 2, 3, 4, 5, 6]
        expect: {locks: 3, locks_to_damage: 3, target_limit: 3}
        applies: [cover-removal]
        not_applies: [which-locks-go]
        asks: {applies: cover-removal}
        numbers:
          one of four: [cover_removes, locks + cover_removes]
      - title: Cover that removes two leaves nothing of a single lock
        run: ranged-attack
        presets: [lone-shooter]
        given: {cover_removes: 2}
        dice: [3]
        expect: {locks: 0}
        numbers: {title: cover_removes}

  - id: cover-prevents
    question: Can Cover stop a good roll from counting?
    answer: |
      Yes. A result that Cover prevents never becomes a lock. If it prevents 3s and 4s, Resolve 4
      locks only on a 1 or 2.
    phrasings:
      - can cover block a success
      - I rolled under my Resolve but he says it does not count
      - does terrain deny a lock in the first place
      - can cover make some numbers miss
      - can I lock on to someone who is hiding
      - cover prevents a lock
      - can cover stop me from locking
    rules: [cover-prevention]
    source: target-lock-page
    examples:
      - title: Cover prevents 3s and 4s
        run: ranged-attack
        presets: [fire-team]
        given: {cover_prevents: [3, 4]}
        dice: [1, 2, 3, 4, 5, 6]
        expect: {locks: 2, criticals: 1, target_limit: 2}
        applies: [cover-prevention]
        asks: {applies: cover-prevention}
        numbers:
          3s and 4s: [min(cover_prevents), max(cover_prevents)]
          Resolve 4: resolve
          1 or 2: [dice(1), dice(2)]

  - id: cover-forces-re-roll
    question: Can Cover make me re-roll my locks?
    answer: |
      Yes. Roll the successful dice again and keep the new results, so a die has to succeed twice.
      Dice that failed stay failed.
    phrasings:
      - do I have to roll my hits again because of cover
      - my opponent makes me reroll successes
      - the target is behind a wall, must I throw again
      - does terrain force a second roll
      - do I reroll all my dice or only the hits against cover
      - cover reroll
      - can the defender force me to reroll
      - reroll successful locks against a target in cover
    rules: [cover-re-roll, second-result-stands]
    source: target-lock-page
    examples:
      - title: The 1 and the 4 are rolled again, and come up 6 and 2
        run: ranged-attack
        given: {models: 1, rate_of_fire: 3, resolve: 4, cover_rerolls: true}
        dice: [1, 4, 5, 6, 2]
        expect: {locks: 1, criticals: 0}
        applies: [cover-re-roll]
        asks: {applies: cover-re-roll}
        numbers: {title: [dice(1), dice(2), dice(4), dice(5)]}
      - title: Resolve 4 drops from two in three to four in nine
        run: ranged-attack
        presets: [lone-shooter]
        given: {cover_rerolls: true}
        odds: {locks == 1: 4/9}
        numbers:
          title: [resolve, success_value / 6, odds(locks == 1)]

  - id: cover-and-criticals
    question: Does Cover remove my critical or an ordinary lock?
    answer: |
      The source does not say, so check your Cover rule. The calculator does either, and removes
      ordinary locks first unless you change it.
    phrasings:
      - can cover cancel a crit
      - which hit does cover take away first
      - do my ones survive cover
    status: open
    rules: [which-locks-go, cover-removal]
    source: target-lock-page
    examples:
      - title: Ordinary locks first, so both criticals survive
        run: ranged-attack
        given: {models: 1, rate_of_fire: 3, resolve: 4, cover_removes: 1}
        dice: [1, 1, 3]
        expect: {locks: 2, criticals: 2}
      - title: Either way, a critical goes if no lock is left
        run: ranged-attack
        presets: [lone-shooter]
        given: {cover_removes: 1}
        for_all: {cover_takes_criticals: all}
        expect: {locks: 0, criticals: 0}
      - title: Criticals first, so one of them goes
        run: ranged-attack
        given: {models: 1, rate_of_fire: 3, resolve: 4, cover_removes: 1, cover_takes_criticals: true}
        dice: [1, 1, 3]
        expect: {locks: 2, criticals: 1}
      - title: Criticals first, with more removed than there are criticals
        run: ranged-attack
        given: {models: 1, rate_of_fire: 3, resolve: 4, cover_removes: 2, cover_takes_criticals: true}
        dice: [1, 2, 3]
        expect: {locks: 1, criticals: 0}

  - id: whose-re-roll-first
    question: I re-roll misses and Cover affects my dice too. Which comes first?
    answer: |
      The source does not say. It requires an order without giving one, so look at the two rules
      involved or agree on it with your opponent.
    numbers: {two rules: label}
    phrasings:
      - do I reroll before or after cover
      - both players have rerolls, who goes first
      - my reroll or the cover reroll
    status: open
    rules: [order-of-effects]
    source: target-lock-page
    examples:
      - title: Both players have a re-roll
        run: ranged-attack
        given: {reroll_failures: true, cover_rerolls: true}
        open: order-of-effects
      - title: A re-roll meets a prevented result
        run: ranged-attack
        given: {reroll_failures: true, cover_prevents: [4]}
        open: order-of-effects
      - title: All three effects at once
        run: ranged-attack
        given: {reroll_failures: true, cover_rerolls: true, cover_prevents: [4]}
        open: order-of-effects
        numbers: {title: label}
