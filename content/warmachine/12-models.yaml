title: Models and boards
intro: |
  The examples and calculators share a few models, weapons and layouts. **Every profile here is made
  up for illustration**, and none is a real card. To settle a question from your own game, type your
  cards' numbers into the calculator.

terms:
  - id: base
    title: Base
    aliases: [base size, small base, medium base, large base, huge base]
    text: The disc that a model stands on. Distances are measured between the edges of bases.
  - id: colossal
    title: Colossal
    aliases: [Galleon, Prime Axiom]
    text: |
      A giant war machine that can go on shooting while it is in melee. The Galleon and the Prime Axiom both
      have [[drag]].

rules:
  - id: base-sizes
    title: Base sizes
    status: inferred
    source: other-pages
    text: A [[base|base]] is 30, 40, 50 or 120 mm across.
    phrasings:
      - how many mm is a small, medium, large or huge base
      - base diameters

cards:
  - id: harpoon
    title: Harpoon (Drag)
    kind: weapon
    status: house
    fields: {name: Harpoon, kind: ranged, rng: 10, power: 10, ability: drag}
  - id: net
    title: Net (Catch)
    kind: weapon
    status: house
    fields: {name: Net, kind: ranged, rng: 8, power: 6, ability: catch}
  - id: cannon
    title: Cannon (Reload)
    kind: weapon
    status: house
    fields: {name: Cannon, kind: ranged, rng: 12, power: 12, reload: true}
  - id: cleaver
    title: Cleaver
    kind: weapon
    status: house
    fields: {name: Cleaver, kind: melee, rng: 1, power: 14}
  - id: sword
    title: Sword
    kind: weapon
    status: house
    fields: {name: Sword, kind: melee, rng: 1, power: 10}
  - id: hook
    title: Hook (Pull)
    kind: weapon
    status: house
    fields: {name: Hook, kind: melee, rng: 2, power: 10, ability: pull}
  - id: lance
    title: Lance
    kind: weapon
    status: house
    fields: {name: Lance, kind: melee, rng: 2, power: 12}

  - id: whaler
    title: Whaler, with Drag (made up)
    kind: model
    status: house
    fields: {base: 50, armor: 18, boxes: 20, focus: 1, weapons: [harpoon, cleaver]}
  - id: harpoon-colossal
    title: Colossal, with Drag (made up)
    kind: model
    status: house
    fields:
      base: 120
      defense: 8
      armor: 19
      boxes: 50
      focus: 2
      traits: [shoots-in-melee]
      weapons: [harpoon, cannon, cleaver]
  - id: gaffer
    title: Gaffer, with Pull (made up)
    kind: model
    status: house
    fields: {base: 50, armor: 18, boxes: 20, weapons: [hook]}
  - id: raider
    title: Raider (made up)
    kind: model
    status: house
    fields: {base: 30, boxes: 8, facing: 180, weapons: [sword]}
  - id: lancer
    title: Lancer (made up)
    kind: model
    status: house
    fields: {base: 30, boxes: 8, weapons: [lance]}
  - id: ghost
    title: Ghost, Incorporeal (made up)
    kind: model
    status: house
    fields: {base: 30, traits: [incorporeal]}
  - id: marked-trooper
    title: Trooper under Black Spot (made up)
    kind: model
    status: house
    fields: {base: 30, boxes: 1, facing: 180, traits: [black-spot], weapons: [sword]}

presets:
  - {id: low-wall, title: Low wall, for: terrain, given: {kind: obstacle, corners: [[3, -2], [3.5, -2], [3.5, 2], [3, 2]]}}
  - id: hut
    title: Building
    for: terrain
    given: {kind: obstruction, blocks_sight: true, corners: [[3, -2], [5, -2], [5, 2], [3, 2]]}
  - {id: bog, title: Rough terrain, for: terrain, given: {kind: rough, corners: [[2, -2], [6, -2], [6, 2], [2, 2]]}}
  - id: acid
    title: Hazard (2 points)
    for: terrain
    given: {kind: hazard, damage: 2, corners: [[3, -1], [5, -1], [5, 1], [3, 1]]}

  - id: open-ground
    title: A whaler and a raider, 6" apart
    for: board
    given:
      models:
        - {id: whaler, like: whaler, side: red, x: 0, y: 0}
        - {id: raider, like: raider, side: blue, x: 7.575, y: 0}
  - id: skirmish
    title: A whaler, two enemies, acid and a wall
    for: board
    given:
      like: open-ground
      models: [{id: lancer, like: lancer, side: blue, x: 6.5, y: 5, facing: 215}]
      terrain:
        - {id: acid, like: acid}
        - {id: wall, like: low-wall, corners: [[2, 3.5], [5, 2], [5.25, 2.5], [2.25, 4]]}
  - id: behind-a-wall
    title: A wall between a whaler and a raider
    for: board
    given:
      like: open-ground
      terrain: [{id: wall, like: low-wall}]
  - id: colossal-and-raider
    title: A colossal and a raider, 6" apart
    for: board
    given:
      models:
        - {id: colossal, like: harpoon-colossal, side: red, x: 0, y: 0}
        - {id: raider, like: raider, side: blue, x: 8.953, y: 0}
  - id: on-the-hook
    title: A raider 1" from a gaffer
    for: board
    given:
      models:
        - {id: gaffer, like: gaffer, side: red, x: 0, y: 0}
        - {id: raider, like: raider, side: blue, x: 2.575, y: 0}
  - id: past-the-gaffer
    title: A lancer's charge runs past a gaffer
    for: board
    given:
      models:
        - {id: lancer, like: lancer, side: red, x: 0, y: 0}
        - {id: raider, like: raider, side: blue, x: 4.7, y: 0}
        - {id: gaffer, like: gaffer, side: blue, x: 1.6, y: 3.2, facing: 270}
  - id: marked-unit
    title: A whaler and three troopers under Black Spot
    for: board
    given:
      models: [{id: whaler, like: whaler, side: red, x: 0, y: 0, focus: 0}]
      units:
        - id: troopers
          side: blue
          models:
            - {id: first, like: marked-trooper, x: 6, y: 3}
            - {id: second, like: marked-trooper, x: 7, y: 0}
            - {id: third, like: marked-trooper, x: 6, y: -3}
