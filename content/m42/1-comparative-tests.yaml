title: Comparative tests
intro: |
  M42 settles most things with a [[comparative-test-term|comparative test]]. Take a stat of the model that you are
  rolling for, set it against a stat of its opponent, and a chart gives the number to reach on a D6.

  | Your stat, against theirs after modifiers | You need |
  | --- | --- |
  | 3 or more higher | no roll: [[automatic-result]] |
  | 2 higher | 2+ |
  | 1 higher | 3+ |
  | equal | 4+ |
  | 1 lower | 5+ |
  | 2 lower | 6+ |
  | 3 or more lower | a 6 and then another 6: [[impossible-result]] |

  **The published chart is missing from our source.** Only 3 against 3 and 3 against 5 are known.
  This table and the rest of the chart are [[linear-chart|inferred]] from those two cells.
numbers:
  D6: roll N
  2+: {run: comparative-test, given: {stat: 5, against: 3}, value: needed}
  3+: {run: comparative-test, given: {stat: 5, against: 4}, value: needed}
  4+: {run: comparative-test, given: {stat: 5, against: 5}, value: needed}
  5+: {run: comparative-test, given: {stat: 5, against: 6}, value: needed}
  6+: {run: comparative-test, given: {stat: 5, against: 7}, value: needed}
  a 6 and then another 6: face == N

terms:
  - id: comparative-test-term
    title: Comparative test
    aliases: [comparison, opposed test]
    text: A D6 roll whose target number comes from setting one [[stat|stat]] against another.
  - id: stat
    title: Stat
    aliases: [characteristic]
    text: A number that describes a model, unit or weapon. Higher is better.
  - id: comparison-chart
    title: Comparison chart
    aliases: [to-hit chart, to-hit table]
    text: The grid of numbers to roll. Your stat picks the row, and the opposing stat picks the column.
  - id: automatic-result
    title: Automatic
    aliases: [auto pass, automatic success]
    text: A chart cell marked **a**. The test passes with no roll.
  - id: impossible-result
    title: Impossible
    aliases: [almost impossible]
    text: A chart cell marked **I**. The test passes only on a 6 followed by another 6.

rules:
  - id: taking-a-test
    title: Taking a test
    source: comparative-tests-page
    text: |
      The first stat belongs to the model that you roll for. The second belongs to whatever that
      model is acting on, or to whatever is acting on it. Look the pair up on the
      [[reading-the-chart|chart]] and roll a D6. The test passes if the die reaches that number.
    phrasings:
      - how do comparative tests work
      - what die do I roll for a test
      - which two stats do I compare
      - how to make a stat check or opposed roll
    defines:
      second_stat: against
      reaches(face): face >= needed
      passed: passes > 0
    explains:
      - {value: passes, when: tests == 1 and result == 1, say: "The die reaches {needed}, and passes."}
      - {value: passes, when: tests == 1, say: "The die is under {needed}, and fails."}
      - {value: passes, when: tests > 1, say: "Dice that reach {needed}: {result} of {tests}."}
      - {value: passed, when: tests > 1 and result, say: One pass is enough.}

  - id: reading-the-chart
    title: Reading the chart
    source: comparative-tests-page
    text: |
      Find the first stat down the left edge, and go along its row to the second stat's column. The
      source's text gives two cells, both in row 3: column 3 is 4+, and column 5 is 6+.
    numbers:
      two cells: len(known_cells)
      row 3: first_stat N
      column 3 is 4+: ["known_cells[0].second_stat", "known_cells[0].number_needed"]
      column 5 is 6+: ["known_cells[1].second_stat", "known_cells[1].number_needed"]
    phrasings:
      - how do I use the table
      - which stat is the row and which is the column
      - where do I look up my number
      - is my stat on the left side or along the top
    tables:
      known_cells:
        - {first_stat: 3, second_stat: 3, number_needed: 4}
        - {first_stat: 3, second_stat: 5, number_needed: 6}
    defines:
      printed_numbers: >-
        [cell.number_needed for cell in known_cells
        if cell.first_stat == stat and cell.second_stat == second_stat]
      known_cell: printed_numbers != []
      needed: printed_numbers[0] if known_cell else inferred_number
    explains:
      - {value: needed, when: known_cell, say: "{stat} against {second_stat} needs {result}+."}

  - id: linear-chart
    title: The rest of the chart
    status: inferred
    source: comparative-tests-page
    text: |
      Equal stats need a 4. Each point by which the second stat is higher adds 1 to that, and each
      point by which it is lower takes 1 off. We carry the pattern on when a modifier runs past the
      chart's edge. It fits both [[reading-the-chart|known cells]], but the real chart may bend elsewhere.
    numbers:
      adds 1: {run: comparative-test, given: {stat: 3, against: 4}, value: needed - 4}
      takes 1 off: {run: comparative-test, given: {stat: 4, against: 3}, value: 4 - needed}
    phrasings:
      - show me the full table
      - formula for the number needed
      - what if my stat is higher or lower than theirs
    defines:
      inferred_number: 4 + second_stat - stat
    explains:
      - {value: inferred_number, when: 1 < result < 7, say: "{stat} against {second_stat} needs {result}+."}

  - id: modifiers
    title: Modifiers
    source: comparative-tests-page
    text: |
      Every modifier goes on the second stat, never the first. Put a finger on the unmodified cell
      and slide it along the row: one column to the right for each +1, and to the left for each -1.
      Most modifiers send it right, which makes the test harder.
    numbers:
      +1: {run: comparative-test, given: {modifier: 1}, value: second_stat - against}
      -1: {run: comparative-test, given: {modifier: -1}, value: second_stat - against}
    phrasings:
      - how do I apply a bonus or penalty
      - add modifiers before or after looking up the roll
    changes:
      - {value: second_stat, add: modifier}
    explains:
      - {value: second_stat, say: "Modifiers take the opposing stat from {against} to {against + result}."}

  - id: automatic-rolls
    title: Automatic results
    source: comparative-tests-page
    text: Where the chart shows **a**, leave the dice alone. The test has passed.
    phrasings:
      - rule for passing without rolling
      - a on the table
    defines:
      automatic: false

  - id: automatic-cells
    title: Which cells are automatic
    under: automatic-rolls
    status: inferred
    source: comparative-tests-page
    text: A cell is automatic where the [[linear-chart|pattern]] asks for 1 or less, which no die can fail.
    phrasings:
      - how much better must my stat be to pass automatically
      - when is a test an auto success
    changes:
      - {value: automatic, allow: needed <= 1}
    explains:
      - {value: automatic, say: "{stat} against {second_stat} is automatic, so no die is rolled."}

  - id: impossible-rolls
    title: Almost impossible results
    source: comparative-tests-page
    text: |
      Where the chart shows **I**, the target is too elusive or the armor too thin for an ordinary
      roll to work. Luck still gets a say. Roll as usual, then roll each 6 a second time. Every die
      that shows a 6 again passes.
    phrasings:
      - rule for a lucky roll against the odds
      - letter I on the table
    defines:
      impossible: false
      lucky(face): face == 6
    explains:
      - {value: dice_to_roll_again, when: result == 0, say: There is no 6 to roll again.}
      - {value: dice_to_roll_again, say: Each 6 is rolled again.}
      - {value: passes, when: dice_to_roll_again > 0 and result == 0, say: There is no second 6.}
      - {value: passes, when: dice_to_roll_again > 0, say: Each second 6 passes.}

  - id: impossible-cells
    title: Which cells are impossible
    under: impossible-rolls
    status: inferred
    source: comparative-tests-page
    text: A cell is impossible where the [[linear-chart|pattern]] asks for 7 or more, which no die can reach.
    phrasings:
      - how big a gap makes a test impossible
      - when do I need 7 or more
    changes:
      - {value: impossible, allow: needed >= 7}
    explains:
      - {value: impossible, say: "{stat} against {second_stat} needs a 6, and then another 6."}

procedures:
  - id: comparative-test
    title: Take a comparative test
    text: Find the number that one stat needs against another, and the chance of making it.
    inputs:
      stat:
        type: int
        min: 1
        max: 10
        default: 3
        label: Your stat
        help: The BS, WS or Armor of the model that you roll for.
      against:
        type: int
        min: 1
        max: 10
        default: 3
        label: Opposing stat
        help: The target's Evasion or WS, or the weapon's AP.
      modifier:
        type: int
        min: -20
        max: 20
        default: 0
        label: Modifier
        help: Added to the opposing stat, so plus is harder.
      tests:
        type: int
        min: 0
        max: 200
        default: 1
        advanced: true
        label: Number of dice
        help: Take the same test several times at once. "Passed" then means at least once.
    steps:
      - when: automatic
        steps:
          - {rule: automatic-rolls, set: {passes: tests}}
        otherwise:
          - when: impossible
            steps:
              - {rule: impossible-rolls, roll: d6, count: tests, tally: {dice_to_roll_again: lucky(die)}}
              - {rule: impossible-rolls, roll: d6, count: dice_to_roll_again, tally: {passes: lucky(die)}}
            otherwise:
              - {rule: taking-a-test, roll: d6, count: tests, tally: {passes: reaches(die)}}
    outputs: [passed, passes, needed]
    labels:
      passed: Passed
      passes: Dice that pass
      needed: Number needed
    words:
      needed:
        - {at_most: 1, say: automatic}
        - {at_least: 7, say: a 6 and then a 6}
        - {say: "{needed}+"}
    verdict:
      - {when: tests != 1, say: "{passes} of {tests} passed"}
      - {when: automatic, say: "passed: automatic, with no roll"}
      - {when: impossible and passed, say: "passed against the odds: a 6, and then another"}
      - {when: impossible, say: "failed: it needed a 6, and then another"}
      - {when: passed, say: "passed: it needed {needed}+"}
      - {say: "failed: it needed {needed}+"}
    charts:
      - title: The comparison chart (a is automatic, I is impossible)
        rows: stat
        columns: against
        cells:
          - {when: automatic, say: a}
          - {when: impossible, say: I}
          - {say: "{needed}+"}
        known: known_cell

presets:
  - {id: even-match, title: BS 3 against Ev 3, for: comparative-test, given: {stat: 3, against: 3}}
  - id: hard-shot
    title: Concealed, at long range
    for: comparative-test
    given: {stat: 3, against: 3, modifier: 2}
  - {id: sure-thing, title: An automatic test, for: comparative-test, given: {stat: 6, against: 3}}
  - {id: long-odds, title: An impossible test, for: comparative-test, given: {stat: 3, against: 6}}

faqs:
  - id: equal-stats
    question: What does BS 3 need to hit Evasion 3?
    answer: |
      A {needed} or more. Row 3 meets column 3 at {needed}+, so one infantryman with a rifle hits
      another half the time.
    phrasings:
      - what do I need when both stats are the same
      - BS3 vs Ev3
      - equal skill and evasion, what number hits
      - basic human infantry shooting another infantryman with a rifle
      - even match, is it a 4+
      - my ballistic skill ties his evasion
      - normal shot in the open with no modifiers
      - 3 vs 3 to hit
      - average soldier firing at an average target
      - same number on both sides
    rules: [taking-a-test, reading-the-chart, ranged-to-hit]
    source: comparative-tests-page
    examples:
      - title: A 4 hits
        run: comparative-test
        presets: [even-match]
        dice: [4]
        expect: {needed: 4, passed: true}
        verdict: "passed: it needed 4+"
        not_applies: [linear-chart]
        numbers: {BS 3: stat, Evasion 3: against, Row 3: stat, column 3: second_stat}
      - title: A 3 misses
        run: comparative-test
        presets: [even-match]
        dice: [3]
        expect: {passed: false}
        verdict: "failed: it needed 4+"
        numbers: {title: dice(1)}
      - title: Half of all shots hit
        run: comparative-test
        presets: [even-match]
        odds: {passed: 1/2}
        numbers: {half the time: odds(passed)}

  - id: modifiers-go-on-the-second-stat
    question: Do modifiers change my stat, my roll or the target's stat?
    answer: |
      The target's stat, the second of the pair. A +2 is the same as moving two columns to the right,
      so you never leave your row.
    phrasings:
      - which stat gets the modifier, mine or his
      - do I subtract the penalty from my BS or add it to their evasion
      - which way do I slide my finger on the chart
      - do modifiers move left and right or up and down
      - does a bonus shift the row or the column
      - do I add the modifier to the dice
      - does cover lower my skill or raise the enemy's
      - are modifiers applied to the attacker or the defender
      - first or second characteristic for a modifier
      - how do I count +1 or -1 on the table
    rules: [modifiers]
    source: comparative-tests-page
    examples:
      - title: 3 against 3 at +2 lands in row 3, column 5
        run: comparative-test
        presets: [hard-shot]
        expect: {second_stat: 5, needed: 6}
        applies: [modifiers]
        not_applies: [linear-chart]
        numbers:
          +2: modifier
          two columns: second_stat - against
          title: [stat, against, modifier, stat, second_stat]
      - title: 3 against 5 with no modifier is the same cell
        run: comparative-test
        given: {stat: 3, against: 5}
        expect: {needed: 6}
        numbers: {title: [stat, against]}
      - title: A -2 moves two columns left, from 3 against 5 back to 3 against 3
        run: comparative-test
        given: {stat: 3, against: 5, modifier: -2}
        expect: {second_stat: 3, needed: 4}
        numbers: {title: [modifier, against - second_stat, stat, against, stat, second_stat]}

  - id: automatic-tests
    question: Do I have to roll when the chart says "a"?
    answer: |
      No. The test passes without a die, so not even a 1 can spoil it. We infer that this happens
      when your stat is 3 or more above the other.
    phrasings:
      - what does the letter a mean on the chart
      - do I still roll if it is an auto hit
      - can I skip the roll when my stat is much higher
      - can an automatic success fail on a 1
      - guaranteed pass with no dice
      - the table shows an a instead of a number
      - so easy that I cannot miss
      - the cell says a
      - automatic pass, no roll needed
      - my stat is way higher than his, do I just succeed
    rules: [automatic-rolls, automatic-cells]
    source: comparative-tests-page
    examples:
      - title: 6 against 3 passes with no dice
        run: comparative-test
        presets: [sure-thing]
        dice: []
        expect: {passed: true}
        verdict: "passed: automatic, with no roll"
        applies: [automatic-cells]
        asks: not automatic
        numbers: {3 or more: stat - against, title: [stat, against]}
      - title: So does any higher stat, for every die in the pool
        run: comparative-test
        given: {against: 3, tests: 4}
        for_all: {stat: 6..10}
        expect: {automatic: true, passes: 4}
      - title: 5 against 3 still has to roll, and a 1 fails
        run: comparative-test
        given: {stat: 5, against: 3}
        dice: [1]
        expect: {needed: 2, passed: false}
        numbers: {a 1: dice(1), title: [stat, against, dice(1)]}

  - id: impossible-tests
    question: Can I still pass a test that the chart calls impossible?
    answer: |
      Yes, on a 6 followed by another 6. That is 1 chance in 36 for each die, however badly you are
      outmatched. With many dice, roll them all and then roll just the 6s again.
    phrasings:
      - what does the letter I mean on the chart
      - can I still try when I have no chance
      - the target is too hard to hit, can I roll anyway
      - do two sixes in a row succeed
      - reroll sixes for a lucky hit
      - what are the odds of a double 6
      - I need more than a 6, is it hopeless
      - long shot with lady luck
      - my armor has no hope of saving
      - the cell says I
      - any way to pass an impossible roll
      - 6 then 6
      - my stat is way lower than his, do I just fail
    rules: [impossible-rolls, impossible-cells]
    source: comparative-tests-page
    examples:
      - title: A 6 and then a 6 passes
        run: comparative-test
        presets: [long-odds]
        dice: [6, 6]
        expect: {passed: true}
        verdict: "passed against the odds: a 6, and then another"
        applies: [impossible-rolls, impossible-cells]
        numbers: {a 6 followed by another 6: [dice(1), dice(2)], the 6s: dice(1), title: [dice(1), dice(2)]}
      - title: A 6 and then a 5 fails
        run: comparative-test
        presets: [long-odds]
        dice: [6, 5]
        expect: {passed: false}
        verdict: "failed: it needed a 6, and then another"
        numbers: {title: [dice(1), dice(2)]}
      - title: One chance in 36, however wide the gap
        run: comparative-test
        given: {stat: 3}
        for_all: {against: 6..10}
        odds: {passed: 1/36}
        asks: {can: passed}
        numbers: {1 chance in 36: odds(passed)}
      - title: Five dice show two 6s, and one of those comes up 6 again
        run: comparative-test
        presets: [long-odds]
        given: {tests: 5}
        dice: [6, 2, 5, 6, 1, 6, 3]
        expect: {passes: 1}
        verdict: "1 of 5 passed"
        numbers: {title: [tests, unchecked, dice(1), dice(6)]}
      - title: 36 dice average one pass
        run: comparative-test
        presets: [long-odds]
        given: {tests: 36}
        mean: {passes: 1}
        numbers: {title: tests}

  - id: other-cells
    question: Does 7 against 7 need the same roll as 3 against 3?
    answer: |
      Probably, a {needed}+. We infer that only the difference between the stats matters. If you have
      the printed chart, trust it over ours.
    phrasings:
      - what do I need for 5 vs 5 or 4 vs 4
      - is it only the difference between the stats that counts
      - are high stats the same as low ones on the table
    status: inferred
    rules: [linear-chart]
    source: comparative-tests-page
    examples:
      - title: 7 against 7
        run: comparative-test
        given: {stat: 7, against: 7}
        expect: {needed: 4}
        applies: [linear-chart]
        asks: needed == 4
        numbers: {7 against 7: [stat, against], 3 against 3: [first_stat N, first_stat N]}
      - title: 3 against 4 falls between the two known cells
        run: comparative-test
        given: {stat: 3, against: 4}
        expect: {needed: 5}
        numbers: {title: [stat, against, len(known_cells)]}
      - title: 2 against 3 is just as hard
        run: comparative-test
        given: {stat: 2, against: 3}
        expect: {needed: 5}
        numbers: {title: [stat, against]}

  - id: off-the-chart
    question: What if a modifier moves me off the edge of the chart?
    answer: |
      Keep counting, we infer. The source does not cover it, so we treat 10 against 10 at +2 as 10
      against 12, which needs a {needed}.
    phrasings:
      - modifier takes evasion above 10
      - I ran out of columns on the table
      - stat goes past the end of the chart
      - what is the maximum after modifiers
    status: inferred
    rules: [linear-chart, modifiers]
    source: comparative-tests-page
    examples:
      - title: 10 against 10 at +2
        run: comparative-test
        given: {stat: 10, against: 10, modifier: 2}
        expect: {needed: 6}
        odds: {passed: 1/6}
        numbers: {10 against 10 at +2: [stat, against, modifier], 10 against 12: [stat, second_stat]}
