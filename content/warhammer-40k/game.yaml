format: 1
bind_words: true
title: Warhammer 40,000
summary: >-
  Look Out, Sir: when a Character can be picked out by enemy guns, and how the answer changed from
  8th edition to 9th and its first correction.

editions:
  - id: 8th
    title: 8th edition
    note: Inferred from the article's comparisons. A Character needed no screen.
  - id: 9th-launch
    title: 9th edition at launch
    note: Inferred from the article. Any other Monster, Vehicle or unit of 3 or more could screen.
  - id: 9th-faq
    title: 9th edition, August 2020 FAQ
    date: 2020-08-12
    note: The wording that the article quotes. Small Characters stop screening each other.

sources:
  - id: ruleshammer
    standing: reported
    title: "Goonhammer, Ruleshammer: 9th Previews – “Look Out Sir”"
    author: Rob “Vre’kais” Chilton
    note: >-
      First written from public previews, before 9th edition and its targeting rules were out. It
      also covers the later FAQ.
  - id: august-faq
    title: The FAQ's new wording of Look Out, Sir
    author: Games Workshop
    date: 2020-08-12
    note: As quoted in the Ruleshammer article.
  - id: core-8th
    title: Core Rules, 8th edition, page 5
    author: Games Workshop
    note: As quoted in the Ruleshammer article.

synonyms:
  Character: [HQ, leader, warlord, commander, captain, lieutenant, librarian, chaplain, lord, boss, warboss,
    general, officer, psyker, char]
  Vehicle: [tank, transport, rhino, dreadnought, dread, walker, truck, trukk, land raider, chimera,
    leman russ, sentinel, buggy]
  Monster: [beast, creature, carnifex, monstrous creature, big bug]
  screen: [bodyguard, protect, shield, guard, cover, escort, babysit, meat shield, bubble wrap, chaff]
  unit: [squad, team, mob, group, blob]
  model: [guy, dude, man, marine, trooper, soldier, mini, figure, guardsman, boyz, cultist]
  closest: [nearest]
  closer: [nearer]
  shoot: [fire, snipe, pick off, gun down]
  melee: [close combat, hand to hand, combat, fight, charge, assault, punch, CC]
  Wounds: [health, hit points, HP]
  Daemon: [demon]
  Daemon Princes: [DP, DPs]
  Look Out, Sir: [LOS, lookout sir]
  ignores line of sight: [mortar, artillery, barrage, basilisk, whirlwind, indirect]
  alone: [lone, solo, isolated, by himself, on his own, unescorted]
  visible: [see, in view]

records:
  unit:
    side: {type: choice, of: [red, blue, green], label: Side}
  model:
    wounds:
      type: int
      min: 0
      max: 200
      default: 1
      label: Wounds
      help: The number on its profile, not how many it has left.
    keywords:
      type: set
      of: [character, monster, vehicle]
      labels: {character: Character, monster: Monster, vehicle: Vehicle}
      default: []
      label: Keywords

kinds:
  model: {plural: Models}
