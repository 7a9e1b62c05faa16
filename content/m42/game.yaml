format: 1
bind_words: true
title: M42
summary: >-
  A miniatures wargame in which shots, blows and armor saves all work the same way: compare two
  stats on one chart, and roll a D6.

editions:
  - {id: v0-5, title: Version 0.5, note: "A draft, published for comment in January 2013."}

sources:
  - id: comparative-tests-page
    title: "Rules: Comparative Tests (Ver. 0.5)"
    note: >-
      Published on warstrike.org in January 2013. Its chart is missing from the copy used here, and
      its text gives only two of the cells.

synonyms:
  melee: [hand to hand, close combat, close quarters, combat, fight, brawl, CC, HtH, sword, punch, stab,
    swing]
  ranged: [shooting, gun, firing, rifle]
  chart: [table, grid, matrix]
  stat: [attribute, score, value, skill]
  modifier: [bonus, penalty, mod, buff, debuff, minus, plus]
  concealed: [cover, hidden, hiding, obscured, camouflaged, bushes]
  long range: [far, distant, far away]
  automatic: [auto, guaranteed, autohit, autopass]
  impossible: [hopeless, no chance]
  save: [saving throw, deflect, block, soak]
  penetration: [piercing, pen, rend]
  evasion: [dodge, evade, defence]
  equal: [same, tie, even, identical, matching]
  target: [enemy, opponent, defender]
  test: [check]
  roll: [throw]
  pass: [succeed, success]
