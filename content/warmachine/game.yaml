# Most examples run `activation` (03-activation.yaml) on a layout from 12-models.yaml. Their `dice` come in
# the order rolled: two to hit, then two for damage if it hit (three if boosted), for each attack in turn.
format: 1
bind_words: true
title: Warmachine
summary: >-
  Drag, Pull and Catch in the third edition (Mk3): hauling an enemy across the table, and how that
  meets pushes, free strikes, charges and extra attacks.

sources:
  - id: wiki
    standing: community
    title: A Warmachine Mk3 community wiki, on Drag, Pull and Catch
    note: >-
      Written by players, who report the answers of the publisher's rules judges, the Infernals.
      Warmachine belongs to its publisher. The wording here is our own.
  - id: other-pages
    standing: community
    title: Other pages of Warmachine Mk3 community wikis
    note: Background that the page on Drag takes for granted. What they do not confirm is marked as inferred.

synonyms:
  drag: [harpoon, yank, reel, hook, tow, tug, haul, pull, grapple]
  push: [shove, knock back, knockback, bump, slam]
  destroy: [kill, dead, die, slay, wreck, one shot]
  melee: [close combat, hand to hand, combat]
  melee attack: [swing, punch, whack, stab, smack, chop, bash]
  free attack: [bonus attack, follow up, free swing, free hit]
  free strike: [parting blow, attack of opportunity, opportunity attack, free hit, free swing]
  ranged: [gun, shooting]
  shoot: [fire]
  buy: [purchase, pay, spend]
  additional: [extra, more]
  larger: [bigger, heavier, huge, heavy]
  model: [guy, dude, mini, figure, warjack, jack, warbeast, trooper]
  rough terrain: [forest, woods, trees, swamp, mud, rubble, water, difficult ground]
  hazard: [acid, burning, template, dangerous terrain, lava, AOE]
  obstacle: [fence, rock, house, barrier, hedge]
  Incorporeal: [wraith, spirit, ethereal, intangible, incorp]
  room: [space, gap, fit]
  facing: [direction, rotate, spin, orientation, turn around]
  another: [different, someone else, second]
  damage: [hurt, harm, wound, dmg]
  without end: [endless, infinite, unlimited, forever, loop]
  trigger: [proc, set off, provoke, activate]
  fail: [whiff, fizzle, unsuccessful, botch, fall short]
  colossal: [gargantuan]
  Black Spot: [BS]
  Curse of Shadows: [CoS]
  Retaliatory Strike: [retaliate, retaliation, hit back, strike back]
  cannot be pushed: [immovable, unpushable, sturdy]

records:
  weapon:
    name: {type: text, label: Name, help: Give each of a model's weapons a different name.}
    kind: {type: choice, of: [melee, ranged], default: melee, label: Kind, labels: {melee: Melee, ranged: Ranged}}
    rng: {type: number, min: 0, max: 30, default: 1, unit: inches, label: Range (RNG)}
    power: {type: int, min: 0, max: 30, default: 10, label: Power (POW), help: 'For a melee weapon, enter its P+S.'}
    ability:
      type: choice
      of: [none, drag, pull, catch]
      default: none
      label: Special rule
      labels: {none: None, drag: Drag, pull: Pull, catch: Catch}
    reload: {type: bool, default: false, label: Reload, help: More shots can be bought with this weapon.}

  attack:
    weapon: {type: weapon, label: Weapon}
    target: {type: model, label: Target}
    origin:
      type: choice
      of: [initial, bought, drag, black-spot, assault, out-of-turn]
      label: Where the attack comes from

  model:
    boxes: {type: int, min: 0, max: 99, default: 1, label: Damage boxes left}
    defense: {type: int, min: 0, max: 25, default: 12, label: Defense (DEF)}
    armor: {type: int, min: 0, max: 30, default: 16, label: Armor (ARM)}
    focus: {type: int, min: 0, max: 12, default: 0, label: Focus or fury, help: What it can spend on more attacks.}
    traits:
      type: set
      of: [black-spot, incorporeal, curse-of-shadows, cannot-be-pushed, no-melee-targeting, objective,
           shoots-in-melee, assault, dual-attack, pathfinder, exorcist, boosted-attacks]
      default: []
      label: Special rules
      labels:
        black-spot: Marked by Black Spot
        incorporeal: Incorporeal
        curse-of-shadows: Under Curse of Shadows
        cannot-be-pushed: Cannot be pushed
        no-melee-targeting: Cannot be targeted in melee
        objective: Never in melee (an objective)
        shoots-in-melee: Can shoot in melee (a colossal)
        assault: Assault
        dual-attack: Dual Attack
        pathfinder: Pathfinder
        exorcist: Exorcist
        boosted-attacks: Its attack rolls are boosted
    weapons: {type: list, items: {type: weapon}, max: 8, default: [], label: Weapons, advanced: true}
    mat: {type: int, min: 0, max: 20, default: 6, label: Melee attack (MAT), advanced: true}
    rat: {type: int, min: 0, max: 20, default: 5, label: Ranged attack (RAT), advanced: true}
    speed: {type: number, min: 0, max: 20, default: 5, unit: inches, label: Longest advance, advanced: true}
    charge_range: {type: number, min: 0, max: 25, default: 8, unit: inches, label: Longest charge, advanced: true}
    facing: {type: int, min: 0, max: 359, default: 0, label: Facing in degrees, advanced: true}
    retaliatory_strike: {type: bool, default: false, label: Retaliatory Strike is ready, advanced: true}
    enliven: {type: bool, default: false, label: Enliven is ready, advanced: true}
    countercharge: {type: bool, default: false, label: Countercharge is ready, advanced: true}
    collects:
      type: set
      of: [corpse, soul]
      default: []
      label: Tokens that it collects
      labels: {corpse: Corpse tokens, soul: Soul tokens}
      advanced: true
    tokens: {type: int, min: 0, max: 99, default: 0, label: Tokens held, advanced: true}
    ability_range:
      type: number
      min: 0
      max: 30
      default: 6
      unit: inches
      label: Range of its special rule
      help: How far its Countercharge, Exorcist or token collecting reaches. Take it from the card.
      advanced: true

  unit:
    side: {type: choice, of: [red, blue], label: Side}

  terrain:
    kind:
      type: choice
      of: [obstacle, obstruction, rough, hazard]
      default: obstacle
      label: Kind
      labels: {obstacle: Obstacle, obstruction: Obstruction, rough: Rough terrain, hazard: Hazard}
    damage: {type: int, min: 0, max: 30, default: 0, label: Damage, help: The points that a hazard deals.}

kinds:
  model: {plural: Models, columns: [base, mat, rat, defense, armor, boxes, focus, weapons]}
  weapon: {plural: Weapons, columns: [kind, rng, power, ability, reload]}
