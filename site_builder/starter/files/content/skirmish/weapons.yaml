# yaml-language-server: $schema=../../ruleproof.schema.json
title: Weapons
intro: What a fighter can attack with.

cards: # Each has a page, and can be picked in a calculator.
  - id: sling
    kind: weapon
    title: Sling
    fields: {attacks: 1, damage: 1}

  - id: twin-knives
    kind: weapon
    title: Twin knives
    fields: {attacks: 2, damage: 1}

  - id: great-axe
    kind: weapon
    title: Great axe
    text: Slow, but each [[hit]] bites deep.
    fields: {attacks: 1, damage: D6}

procedures:
  - id: use-a-weapon
    title: Attack with a weapon
    inputs:
      weapon: {type: weapon, default: sling} # A card's id serves wherever its record is wanted.
    steps:
      - {call: attack, with: {attacks: weapon.attacks}, take: {hits: hits}}
      - {roll: weapon.damage, count: hits, into: damage}
    outputs: [damage]

examples:
  - id: axe-blow
    title: A blow with the great axe
    run: use-a-weapon
    given: {weapon: great-axe}
    dice: [5, 3]
    expect: {damage: 3}
