# yaml-language-server: $schema=../../ruleproof.schema.json
title: Attacks
intro: How a fighter tries to hit another.

terms:
  - id: hit
    title: Hit
    text: A die that reaches the number needed.

rules:
  - id: to-hit
    number: "1"
    title: Rolling to hit
    source: rulebook
    text: Roll one die for each attack. Each 4 or more is a [[hit]].
    defines: # The logic stands beside the words.
      needed: 4

  - id: cover
    number: "2"
    title: Cover
    source: rulebook
    text: If the target is in cover, the number needed [[to-hit|to hit]] goes up by 1.
    changes:
      - {value: needed, when: in_cover, add: 1}

procedures: # Each one becomes a calculator.
  - id: attack
    title: Make an attack
    inputs:
      attacks: {type: int, min: 1, max: 20, default: 2, label: Attacks}
      in_cover: {type: bool, default: false, label: Target is in cover}
    steps:
      - rule: to-hit
        roll: d6
        count: attacks
        tally: {hits: die >= needed}
    outputs: [needed, hits]
    labels: {needed: Number needed}

examples: # `ruleproof check` runs these, and fails if the rules disagree.
  - id: three-attacks
    title: Three attacks in the open
    text: The 3 misses, which leaves {hits} hits.
    numbers: {Three attacks: attacks, The 3: dice(1)} # What each number in the words stands for.
    run: attack
    given: {attacks: 3}
    dice: [3, 4, 6]
    expect: {hits: 2}

faqs:
  - id: target-in-cover
    question: What do I need to hit a target in cover?
    answer: A {needed} or more. [[cover]] makes it harder.
    rules: [to-hit, cover]
    examples:
      - run: attack
        given: {attacks: 1, in_cover: true}
        expect: {needed: 5}
        odds: {hits == 1: 1/3}

  - id: four-in-cover
    question: Does a 4 hit a target in cover?
    answer: No. It would hit in the open, but [[cover]] raises the number needed.
    rules: [to-hit, cover]
    examples:
      - run: attack
        given: {attacks: 1, in_cover: true}
        dice: [4]
        asks: hits > 0 # The question, for the engine. `check` holds the answer's Yes or No to it.
        numbers: {4: dice(1)}
