format: 1
bind_words: true
title: Target Lock
summary: >-
  How a ranged attack finds its mark: roll a pool of dice, and count the low ones. The source does
  not name its game, which appears to be VoidSiege.

sources:
  - id: target-lock-page
    standing: reported
    title: Target Lock, a published rules reference page
    note: >-
      It names neither its game nor its author. It leaves out the size of the dice, what Critical
      Damage does and how strong Cover is.

synonyms:
  lock: [success, successes]
  critical: [crit]
  attribute: [stat, characteristic, skill]
  modifier: [bonus, penalty, mod, buff, debuff]
  cover: [terrain, wall, hiding, obscured, barricade, building, ruins, trees]
  re-roll: [roll again, redo, second try, rethrow]
  model: [guy, soldier, trooper, mini, figure, shooter]
  weapon: [gun, rifle]
  remove: [cancel, discard, take away, lose, negate, strip]
  prevent: [block, stop, deny]
  damage: [wound, hurt, kill, dmg]
  miss: [fail, whiff]
  roll: [throw]
  lower: [under, below, less]
  ranged attack: [shooting, volley, firing]
