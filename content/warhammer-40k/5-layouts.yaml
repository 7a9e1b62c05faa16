title: The models in the pictures
intro: |
  The examples share a few models and layouts. Their Wounds are made up for illustration, so take real
  ones from your own army's rules. Round bases are exactly 1" or 2" across, which makes the distances easy to check.
  Each Vehicle has the shape of its kind: a box, an oval base or a pointed hull. The article gives no sizes, so measure your own.
  A scout or a marksman is a [[trooper]], and a captain is a [[hero]].

cards:
  - id: trooper
    title: Trooper
    kind: model
    status: house
    fields: {base: 25.4, wounds: 1}
  - id: hero
    title: Character
    kind: model
    status: house
    fields: {base: 25.4, wounds: 5, keywords: [character]}
  - id: battle-tank
    title: Tank
    kind: model
    status: house
    fields: {base: 114.3x76.2 rectangle, wounds: 11, keywords: [vehicle]}
  - id: war-walker
    title: Walker
    kind: model
    status: house
    fields: {base: 120x92, wounds: 12, keywords: [vehicle]}
  - id: light-skimmer
    title: Skimmer
    kind: model
    status: house
    fields:
      base: [[63.5, 0], [12.7, 38.1], [-38.1, 38.1], [-38.1, -38.1], [12.7, -38.1]]
      wounds: 6
      keywords: [vehicle]
  - id: big-beast
    title: Beast
    kind: model
    status: house
    fields: {base: 50.8, wounds: 6, keywords: [monster]}
  - id: daemon-prince
    title: Daemon Prince
    kind: model
    status: house
    fields: {base: 50.8, wounds: 8, keywords: [character, monster]}

presets:
  - id: duel
    title: A marksman and a captain, 11" apart
    for: board
    given:
      models:
        - {id: marksman, like: trooper, side: red, x: 2, y: 6}
        - {id: captain, like: hero, side: blue, x: 14, y: 6}

  - id: open-ground
    title: The captain alone, with two scouts far ahead
    for: board
    given:
      like: duel
      units:
        - id: scouts
          side: blue
          models:
            - {id: scout-1, like: trooper, x: 5, y: 2}
            - {id: scout-2, like: trooper, x: 6.5, y: 2}

  - id: behind-a-squad
    title: The captain 2.4" behind a squad of three
    for: board
    given:
      like: duel
      units:
        - id: squad
          side: blue
          models:
            - {id: squad-1, like: trooper, x: 10.6, y: 6}
            - {id: squad-2, like: trooper, x: 10.6, y: 4.5}
            - {id: squad-3, like: trooper, x: 10.6, y: 7.5}

  - id: out-in-front
    title: The captain ahead of his squad
    for: board
    given:
      like: behind-a-squad
      change: {squad-1: {x: 16.5}, squad-2: {x: 16.5}, squad-3: {x: 16.5}}

  - id: behind-a-wall
    title: The captain ahead of his squad, behind a wall
    for: board
    given:
      like: out-in-front
      terrain:
        - {id: wall, corners: [[7, 4], [8, 4], [8, 8], [7, 8]], blocks_sight: true}

  - id: half-hidden
    title: A wall hides two troopers of three
    for: board
    given:
      like: behind-a-squad
      terrain:
        - {id: wall, corners: [[9, 3], [9.5, 3], [9.5, 6.7], [9, 6.7]], blocks_sight: true}

  - id: outflanked
    title: A second shooter behind the captain
    for: board
    given:
      like: behind-a-squad
      models:
        - {id: flanker, like: trooper, side: red, x: 18, y: 9}

  - id: in-the-fray
    title: The marksman next to both the captain and his squad
    for: board
    given:
      like: behind-a-squad
      change: {marksman: {x: 12.1}}

  - id: beside-a-tank
    title: The captain beside a tank
    for: board
    given:
      like: open-ground
      models:
        - {id: tank, like: battle-tank, side: blue, x: 11, y: 8}

  - id: led-squad
    title: The captain behind a squad that has its own Character
    for: board
    given:
      like: open-ground
      units:
        - id: squad
          side: blue
          models:
            - {id: champion, like: hero, x: 10.6, y: 6}
            - {id: squad-2, like: trooper, x: 10.6, y: 4.5}
            - {id: squad-3, like: trooper, x: 10.6, y: 7.5}

  - id: two-princes
    title: Two Daemon Princes side by side
    for: board
    given:
      like: open-ground
      without: [captain]
      models:
        - {id: first-prince, like: daemon-prince, side: blue, x: 14, y: 6}
        - {id: second-prince, like: daemon-prince, side: blue, x: 14, y: 9}

  - id: skirmish
    title: A small skirmish
    for: board
    given:
      like: behind-a-squad
      models:
        - {id: spotter, like: trooper, side: red, x: 2, y: 10}
        - {id: tank, like: battle-tank, side: blue, x: 14, y: 12}
      units:
        - id: scouts
          side: blue
          models:
            - {id: scout-1, like: trooper, x: 5, y: 2}
            - {id: scout-2, like: trooper, x: 6.5, y: 2}
      terrain:
        - {id: ruin, corners: [[6, 9], [8, 9], [8, 12], [6, 12]], blocks_sight: true}
