format: 1
bind_words: true
title: Robogear
summary: >-
  Shooting in Robogear: measure the range, roll one die to hit, and slide the target's armour down by
  the weapon's damage.

sources:
  - id: rulebook
    title: "Robogear rules: “Determining if a shot hits” and “What the weapons do”"
    note: The excerpt lacks its to-hit table, and does not give the lengths of the range rulers.

synonyms:
  ammunition: [bullet, round, shell, missile, rocket, clip, magazine]
  cover: [wall, terrain, hiding, concealed, barricade, obstacle, tree, rock, building, crate]
  hidden: [blocked, covered, concealed, visible]
  weapon: [gun, cannon, rifle, laser]
  shoot: [fire]
  armour: [health, hit points, HP, life, wounds]
  damage: [hurt, harm, wound, dmg]
  trooper: [soldier, infantry, guy, man]
  vehicle: [robot, mech, tank, walker]
  sniper: [marksman, sharpshooter]
  short range: [close, near, nearby, point blank]
  medium: [mid, middle]
  long range: [far, distant, far away]
  ruler: [tape, stick]
  counter: [tracker, dial, slider]
  sheet: [card, datasheet, profile]
  miss: [fail, whiff]
  machine gun: [MG, machinegun]
  target: [enemy, opponent]
  spend: [use up, lose, waste, cost, consume]
  half: [50]
