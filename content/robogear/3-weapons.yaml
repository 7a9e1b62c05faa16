title: Damage and ammunition
intro: |
  You do not roll for damage. Each gun has three numbers on its [[unit-sheet|unit sheet]], one for each range, and a
  hit takes that many boxes off the target's [[armour-scale|armour scale]]. Many guns also count their shots.

terms:
  - id: unit-sheet
    title: Unit sheet
    aliases: [unit card]
    text: The card that lists a unit's weapons, with each one's [[damage-capacity|damage capacity]].
  - id: damage-capacity
    title: Damage capacity
    aliases: [weapon damage]
    text: A weapon's three damage numbers, for short, medium and long range in that order.
  - id: armour-scale
    title: Armour scale
    aliases: [armor scale, armour, armor]
    text: A row of boxes with a slider, which tracks how much armour a unit has left.
  - id: ammunition-counter
    title: Ammunition counter
    aliases: [ammo, ammo counter]
    text: A slider that tracks how many shots a weapon has left.

rules:
  - id: weapon-damage
    title: Damage depends on range
    source: rulebook
    text: |
      The box beside each gun on the [[unit-sheet|unit sheet]] holds its [[damage-capacity|damage capacity]].
      A hit deals the first number at short range, the second at medium and the third at long. Bigger numbers
      mean a stronger weapon, and a 0 means that it is no use at that range.
    phrasings:
      - what are the three numbers next to a weapon
      - how do I read the damage box on the card
      - which damage number do I use
      - how much damage does a hit do
      - how strong is my gun
    defines:
      damage_at(band): short_damage if band == 'short' else medium_damage if band == 'medium' else long_damage
      damage_dealt: damage_at(range) if hit else 0
    explains:
      - {value: damage_at, say: "The weapon does {result} damage at {band} range."}
      - {value: damage_dealt, when: not hit and fired, say: A miss does no damage.}

  - id: t-rex-profile
    title: The T-REX machine gun
    source: rulebook
    text: The T-REX carries a machine gun whose [[damage-capacity|damage capacity]] is 7, 4 and 2.
    numbers:
      7, 4 and 2: [short damage N, medium damage N, long damage N]
    phrasings:
      - T-REX weapon stats
      - 7 4 2
    tables:
      machine_gun:
        short: {damage: 7}
        medium: {damage: 4}
        long: {damage: 2}
    changes:
      - value: damage_at
        when: weapon == 't-rex'
        to: machine_gun[band].damage
    explains:
      - {value: damage_at, say: "The T-REX does {result} damage at {band} range."}

  - id: best-range
    title: Choosing your range
    source: rulebook
    text: |
      Try to fire from the range at which your weapon hurts most. For most guns that is short range,
      but not for all, so check the sheet. Closing in has a price too, since the enemy's guns will
      probably do more to you.
    phrasings:
      - what is the best distance to shoot from
      - tactics for positioning
    defines:
      most_damage: max(damage_at('short'), damage_at('medium'), damage_at('long'))
      at_best_range: damage_at(range) == most_damage

  - id: losing-armour
    title: Losing armour
    source: rulebook
    text: Each point of damage costs the target one armour. Slide its [[armour-scale|armour scale]] down a box for each.
    phrasings:
      - rule for the armour slider
      - tracking health
    defines:
      armour_left: armour - damage_dealt
    explains:
      - {value: armour_left, when: result < 0, say: "The target has only {armour} armour to lose."}
      - {value: armour_left, when: result < armour, say: "Armour drops from {armour} to {result}."}

  - id: bottom-of-the-scale
    title: Armour stops at zero
    under: losing-armour
    status: inferred
    source: rulebook
    text: The slider cannot go below zero. The source does not say what then becomes of the unit.
    phrasings:
      - can armour go negative
      - overkill damage
    changes:
      - {value: armour_left, at_least: 0}
    explains:
      - {value: armour_left, say: "Armour stops at {result}."}

  - id: spending-ammunition
    title: Spending ammunition
    source: rulebook
    text: |
      Each shot moves the weapon's [[ammunition-counter|ammunition counter]] down by one, if it has a counter.
      The game's "real firing" weapons have one, and so do some of its "virtual" weapons.
    phrasings:
      - which weapons use ammo
      - do virtual weapons need ammunition
      - real firing weapons and their counter
    defines:
      ammunition_left: ammunition - 1 if fired and has_counter else ammunition
    explains:
      - value: ammunition_left
        when: result < ammunition
        say: Hit or miss, the counter drops from {ammunition} to {result}.
      - value: ammunition_left
        when: not has_counter
        say: The weapon has no counter, so it spends nothing.

  - id: empty-weapon
    title: An empty weapon
    source: rulebook
    text: A weapon whose [[ammunition-counter|ammunition counter]] has run down to zero cannot fire any more.
    phrasings:
      - rule for an empty gun
      - counter at zero
    defines:
      can_fire: ammunition > 0 or not has_counter
    explains:
      - {value: can_fire, when: not result, say: "The counter is at 0, so the weapon cannot fire."}

faqs:
  - id: damage-lowers-armour
    question: What does damage do to the target?
    answer: |
      It lowers its armour by one box for each point. A hit for {damage_dealt} takes armour 10 down
      to {armour_left}.
    phrasings:
      - I hit him, now what
      - how do I mark or record damage
      - how many boxes does the armour slider move down
      - how much health does the target lose
      - my robot took 4 damage, what do I do
      - how do I apply wounds to a unit
      - does armour block damage or get reduced
      - I was hit, which slider do I move
      - how does the armour scale work
      - how much armour do I lose per point of damage
    rules: [losing-armour, weapon-damage]
    source: rulebook
    examples:
      - title: A hit for 4 damage
        run: shot
        given: {weapon: other, short_damage: 4, range: short, armour: 10}
        dice: [4]
        expect: {damage_dealt: 4, armour_left: 6}
        numbers: {armour 10: armour, title: damage_dealt}
      - title: A miss leaves the slider where it is
        run: shot
        given: {weapon: other, short_damage: 4, range: short, armour: 10}
        dice: [2]
        expect: {damage_dealt: 0, armour_left: 10}

  - id: t-rex-machine-gun
    question: How much damage does the T-REX machine gun do?
    answer: 7 at short range, 4 at medium and 2 at long. Any hit does the full amount.
    numbers: {7: damage_at('short'), 4: damage_at('medium'), 2: damage_at('long')}
    phrasings:
      - trex machinegun damage at short, medium or long range
      - what does 7 4 2 mean
      - how hard does the T-REX hit
      - how strong is the dinosaur's gun up close or far away
      - T-REX gun stats
      - damage capacity of the T-REX
    rules: [t-rex-profile, weapon-damage]
    source: rulebook
    examples:
      - {title: Short range, run: shot, given: {range: short}, dice: [6], expect: {damage_dealt: 7}}
      - {title: The number for medium range, run: shot, expect: {"damage_at('medium')": 4}}
      - {title: Long range, run: shot, given: {range: long}, dice: [6], expect: {damage_dealt: 2}}

  - id: zero-damage-range
    question: What does a 0 in a weapon's damage box mean?
    answer: The weapon is useless at that range. Whatever you roll, the target loses no armour.
    phrasings:
      - my gun has a zero at this range
      - can I hurt anything with 0 damage
      - is there any point firing if the card says 0
      - I hit but the weapon does nothing at that distance
      - why is a weapon useless at some ranges
      - one of the damage numbers is 0
      - damage capacity of zero
      - can I fire at a range with no damage
    rules: [weapon-damage]
    source: rulebook
    examples:
      - title: A weapon with 0, 3 and 6 fires at short range
        run: shot
        presets: [long-range-weapon]
        given: {range: short, armour: 10}
        for_all: {sniper: all}
        expect: {damage_dealt: 0, armour_left: 10}
        numbers: {0: short_damage, title: [short_damage, medium_damage, long_damage]}
      - title: Even a 6 achieves nothing
        run: shot
        presets: [long-range-weapon]
        given: {range: short}
        dice: [6]
        verdict: "hit, but this weapon does no damage at short range"
        numbers: {title: dice(1)}
      - title: The same weapon works at long range
        run: shot
        presets: [long-range-weapon]
        given: {range: long}
        dice: [6]
        expect: {damage_dealt: 6}

  - id: closer-is-not-always-better
    question: Is it always better to get closer before I shoot?
    answer: |
      No. Closer targets are easier to hit, but some weapons do more damage from further away, so
      read the sheet. You are also likely to take more damage in return.
    phrasings:
      - do all guns do more damage up close
      - should I move in or stay back
      - can a weapon be stronger at long range
      - is short range always best
      - what is the downside of getting near the enemy
      - should I rush forward
      - does damage always drop with distance
      - which range does the most damage
      - do weapons always get weaker further away
    rules: [best-range, weapon-damage]
    source: rulebook
    examples:
      - title: The T-REX machine gun is best up close, where it averages 3.5 a shot
        run: shot
        given: {range: short}
        expect: {at_best_range: true}
        mean: {damage_dealt: 7/2}
      - title: A weapon with 0, 3 and 6 is at its worst there
        run: shot
        presets: [long-range-weapon]
        given: {range: short}
        expect: {at_best_range: false, most_damage: 6}
        mean: {damage_dealt: 0}
        asks: at_best_range
        numbers: {title: [short_damage, medium_damage, long_damage]}
      - title: It hits hardest at long range
        run: shot
        presets: [long-range-weapon]
        given: {range: long}
        dice: [6]
        expect: {at_best_range: true, damage_dealt: 6}
      - title: A weapon with 2, 6 and 1 is best in between, and not at either end
        run: shot
        given: {weapon: other, short_damage: 2, medium_damage: 6, long_damage: 1}
        for_all: {range: [short, long]}
        expect: {at_best_range: false, most_damage: 6}
        numbers: {title: [short_damage, medium_damage, long_damage]}

  - id: no-armour-left
    question: What happens when a unit's armour runs out?
    answer: The source does not say. The calculator stops the slider at zero, and goes no further.
    phrasings:
      - is my unit dead at zero armour
      - when is a robot destroyed
      - how do I kill something
      - the armour slider hit the bottom
    status: open
    rules: [bottom-of-the-scale]
    source: rulebook
    examples:
      - title: A hit for 7 on a unit with 3 armour
        run: shot
        given: {range: short, armour: 3}
        dice: [6]
        expect: {damage_dealt: 7, armour_left: 0}
        numbers: {zero: armour_left, title: [damage_dealt, armour]}

  - id: ammunition-spent
    question: Do I use up ammunition if I miss?
    answer: Yes. Every shot costs one, hit or miss. A weapon with no counter spends nothing.
    phrasings:
      - does a missed shot still cost a bullet
      - when do I move the ammo slider down
      - how much ammo does each shot use
      - do I lose a round when the shot fails
      - do I have to track ammo every time I fire
      - is ammo wasted on a miss
      - do I only spend ammo when I hit
      - do I mark off ammo for every shot
      - does firing lower the counter even if nothing hits
    rules: [spending-ammunition]
    source: rulebook
    examples:
      - title: A miss takes the counter from 5 to 4
        run: shot
        given: {ammunition: 5}
        dice: [1]
        expect: {hit: false, ammunition_left: 4}
        asks: ammunition_left < ammunition
        numbers: {costs one: ammunition - ammunition_left, title: [ammunition, ammunition_left]}
      - title: So does any other roll, near or far
        run: shot
        given: {ammunition: 5}
        for_all: {range: [short, long]}
        expect: {ammunition_left: 4}
      - title: A weapon with no counter fires without ammunition
        run: shot
        given: {has_counter: false, ammunition: 0}
        expect: {fired: true, ammunition_left: 0}

  - id: out-of-ammunition
    question: Can I fire a weapon that is out of ammunition?
    answer: No. Once its counter reaches zero you do not roll for it at all.
    phrasings:
      - I have no bullets left, can I still shoot
      - what happens when I run out of ammo
      - can I reload
      - my gun is empty
      - the ammo counter is at 0
      - can I keep using a weapon after its last shot
      - ammo is all gone
      - out of missiles
      - nothing left to fire
    rules: [empty-weapon]
    source: rulebook
    examples:
      - title: An empty weapon rolls no die
        run: shot
        given: {ammunition: 0}
        dice: []
        expect: {fired: false, hit: false, damage_dealt: 0, ammunition_left: 0}
        verdict: "no shot: the weapon is out of ammunition"
        asks: fired
        numbers: {zero: ammunition}
      - title: The last shot is as good as any other
        run: shot
        given: {range: short, ammunition: 1}
        dice: [4]
        expect: {fired: true, hit: true, ammunition_left: 0}
