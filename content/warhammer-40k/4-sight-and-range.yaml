title: Sight and range
intro: |
  Look Out, Sir sits on top of the ordinary rules for picking a target. Our source quotes those only
  for 8th edition, and says nothing of how to measure, so much of this page is inferred.

terms:
  - id: line-of-sight
    title: Line of sight
    aliases: [LoS, visible, visibility]
    text: Whether the shooting model can see its target.
  - id: indirect-weapon
    title: Weapon that ignores line of sight
    aliases: [indirect fire, ignores LoS, non-LoS weapon]
    text: A weapon whose own rule lets it fire at a unit that the shooter cannot see.

rules:
  - id: choosing-a-target
    title: Choosing a target
    source: core-8th
    text: |
      A model attacks an enemy unit, which is a unit on a side other than its own. That unit is
      [[line-of-sight|visible]] if the shooter can see any one of its models.
    phrasings:
      - what can I pick as a target
      - who counts as an enemy
    defines:
      is_enemy(unit): unit.side != shooter.side
      may_target: is_enemy(target)
      sees(model): true
      is_visible: any(sees(model) for model in target.models)
      can_aim_at(model): sees(model)
      in_range(model): weapon_range == 0 or gap(shooter, model) <= weapon_range
      within_reach: any(can_aim_at(model) and in_range(model) for model in target.models)
    explains:
      - {value: is_enemy, when: unit == target and not result, say: "{target} is on the shooter's own side."}
      - value: in_range
        when: not result
        say: '{model} is {gap(shooter, model)}" away, and the weapon reaches {weapon_range}".'

  - id: range-and-sight
    title: In range and in sight
    source: core-8th
    text: |
      To shoot at a unit, the shooter must be able to see one of its models, and the weapon's Range must
      reach that model.
    phrasings:
      - what do I need to be able to shoot a unit
      - basic targeting requirements
    changes:
      - {value: may_target, when: weapon == 'ranged', forbid: not within_reach}
    explains:
      - {value: may_target, say: "No model of {target} is both in sight and in range."}
    revisions:
      - edition: 9th-launch
        status: inferred
        source: ruleshammer
        note: The article predates 9th edition's targeting rules. We assume that this one carried over.

  - id: judging-sight
    title: Sight on a flat board
    status: inferred
    source: ruleshammer
    text: |
      Here, the shooter sees a model if some straight line joins their bases without crossing terrain
      that blocks sight. Other models never block it. A real table has height, so you can overrule the
      board either way.
    phrasings:
      - does terrain block line of sight
      - do models block sight
    changes:
      - value: sees
        when: sight == 'board'
        forbid: not in_sight(shooter, model)
      - {value: sees, forbid: sight == 'hidden'}
    explains:
      - {value: sees, when: "sight == 'hidden'", say: "You have ruled that {shooter} cannot see {target}."}
      - {value: sees, say: "{shooter} cannot see {model}."}

  - id: measuring
    title: Measuring
    status: inferred
    source: ruleshammer
    text: |
      Distances run between the nearest edges of two bases. For a unit, use whichever of its models is
      nearest. Something exactly 3" away is within 3". A Vehicle with no base is measured to its outline,
      as seen from above. The article does not say how to measure.
    phrasings:
      - where do I measure from
      - base to base or centre to centre
      - what does within mean

  - id: third-side
    title: More than two sides
    status: inferred
    source: ruleshammer
    text: |
      Units are friendly only if they are on the same side, and every other side is an enemy. Put allies
      on one side. The source does not discuss games with more than two.
    phrasings:
      - who is friendly in a team game
      - allies

  - id: unseen-targets
    title: Weapons that ignore line of sight
    source: ruleshammer
    text: Some [[indirect-weapon|weapons]] can be aimed at a model that the shooter cannot see.
    phrasings:
      - how does indirect fire work
      - shooting without seeing
    changes:
      - {value: can_aim_at, allow: ignores_line_of_sight}
    explains:
      - {value: can_aim_at, say: The weapon needs no line of sight.}

  - id: unseen-characters
    title: Ignoring sight against a Character
    status: interpretation
    source: ruleshammer
    text: |
      A [[indirect-weapon|weapon that needs no line of sight]] also skips the "visible" half of
      [[exposed-characters|visible and closest]]. A protected Character must still be the closest.

      Some players read that half as a special requirement that no weapon waives. The article's author
      answers that the [[range-and-sight|ordinary targeting rule]] asks for visibility in almost the same
      words, so a weapon that ignores one ignores both. The author warns that 9th edition's full rules could
      change this.
    phrasings:
      - the argument about visible and indirect fire
      - literal reading of visible
    changes:
      - {value: counts_as_visible, allow: ignores_line_of_sight}
    explains:
      - {value: counts_as_visible, say: "A weapon that needs no sight treats {target} as visible."}

faqs:
  - id: ignoring-line-of-sight
    question: Can a weapon that ignores line of sight shoot a hidden Character?
    answer: |
      Yes, but a protected Character must still be the closest enemy. The weapon waives sight and nothing
      else. This is the [[unseen-characters|article author's reading]], and not an official ruling.
    phrasings:
      - can mortars or artillery target a character
      - does indirect fire get around Look Out Sir
      - can I shoot a hero I cannot see with a no line of sight gun
      - the character is behind a building and my weapon does not need LoS
      - does he still have to be the nearest for indirect fire
      - smart missiles at a leader out of sight
      - must a character be visible even for a barrage
      - weapons that ignore LoS against characters
      - out of sight character and indirect fire
    status: interpretation
    rules: [unseen-characters, unseen-targets, exposed-characters]
    source: ruleshammer
    examples:
      - title: The captain is behind a wall, and the closest
        run: look-out-sir
        given: {board: behind-a-wall, ignores_line_of_sight: true}
        expect: {can_target: true, protected: true, visible: false}
        verdict: 'can be targeted: at 11", it is the closest enemy that counts'
        applies: [unseen-characters, unseen-targets]
        asks: can_target
      - title: With a sentry nearer, he is safe
        run: look-out-sir
        given:
          ignores_line_of_sight: true
          board:
            like: behind-a-wall
            models: [{id: sentry, like: trooper, side: blue, x: 5, y: 2}]
        expect: {can_target: false, closest: false}
        exception: true

  - id: part-of-a-unit
    question: Do I need to see the whole unit to shoot at it?
    answer: No. One model is enough, as long as that same model is in range.
    phrasings:
      - I can only see one model of the squad
      - most of the unit is behind a wall
      - is a partly visible unit a legal target
    rules: [range-and-sight, judging-sight]
    source: core-8th
    examples:
      - title: One trooper shows past the wall
        run: look-out-sir
        given: {board: half-hidden, target: squad}
        expect: {can_target: true, visible: true}
        not_applies: [no-self-screen]
        asks: not can_target
      - title: A 7.7" weapon reaches only a trooper that it cannot see
        run: look-out-sir
        given: {board: half-hidden, target: squad, weapon_range: 7.7}
        expect: {can_target: false, visible: true, distance: 7.6}
        applies: [range-and-sight]
        numbers: {title: weapon_range}

  - id: out-of-range
    question: Can I shoot the closest Character if he is out of range?
    answer: No. Getting past Look Out, Sir only makes him an ordinary target, and the weapon must still reach.
    phrasings:
      - the hero is nearest but my gun does not reach
      - he is too far away for my weapon
      - does range still matter against a character
    rules: [range-and-sight, measuring]
    source: core-8th
    examples:
      - title: An 11" weapon just reaches, and so does a longer one
        run: look-out-sir
        given: {board: out-in-front}
        for_all: {weapon_range: [11, 24]}
        expect: {can_target: true, distance: 11}
      - title: A 10.9" weapon does not
        run: look-out-sir
        given: {board: out-in-front, weapon_range: 10.9}
        expect: {can_target: false}
        verdict: 'cannot be targeted: no model that the weapon can aim at is within 10.9"'
        asks: can_target
        numbers: {title: weapon_range}

  - id: true-line-of-sight
    question: What if I can see him on my table, but the calculator says that I cannot?
    answer: |
      Trust your table. The calculator's board is flat, so it knows nothing of windows, low walls or tall
      models. Set "Can the shooter see the target?" to yes or no, and it does the rest.
    phrasings:
      - I can see him through a window or over a wall
      - the calculator gets line of sight wrong
      - height and upper floors
    status: inferred
    rules: [judging-sight]
    source: ruleshammer
    examples:
      - title: The captain shows through a window
        run: look-out-sir
        given: {board: behind-a-wall, sight: visible}
        expect: {can_target: true, visible: true}
      - title: Something that the board does not show hides him
        run: look-out-sir
        given: {board: out-in-front, sight: hidden}
        expect: {can_target: false, visible: false}
      - title: The calculator asks about sight only for a ranged weapon
        run: look-out-sir
        given: {board: in-the-fray, weapon: melee, sight: hidden}
        expect: {can_target: true}

  - id: friendly-fire
    question: Can I target one of my own units?
    answer: No. The rules for picking a target cover only enemy units.
    phrasings:
      - can I shoot my own guys
      - is friendly fire allowed
    status: inferred
    rules: [choosing-a-target]
    source: core-8th
    examples:
      - title: The marksman aims at a friendly model
        run: look-out-sir
        given: {board: skirmish, target: spotter}
        expect: {can_target: false, visible: true}
        verdict: "cannot be targeted: it is on the shooter's own side"
        asks: can_target

  - id: vehicle-shapes
    question: Can turning a Vehicle on the spot bring it close enough to screen?
    since: 9th-launch
    status: inferred
    answer: Yes. Measure to the nearest part of its hull or base. The end of a long Vehicle reaches further than its side.
    phrasings:
      - do I measure to the hull of a tank
      - how do I measure to an oval base
      - my transport has no base, where do I measure from
      - does it matter which way the tank is facing
      - pivot a vehicle to get within 3 inches
    rules: [screen-needed, measuring]
    source: ruleshammer
    examples:
      - title: A tank's end is near enough
        run: look-out-sir
        given:
          board:
            like: open-ground
            models: [{id: tank, like: battle-tank, side: blue, x: 19.75, y: 6, facing: 180}]
        expect: {can_target: false, "gap(target, nearest_screen)": 3}
        asks: screened
      - title: Side on, the same tank is too far away
        run: look-out-sir
        given:
          board:
            like: open-ground
            models: [{id: tank, like: battle-tank, side: blue, x: 19.75, y: 6, facing: 90}]
        expect: {can_target: true, "gap(target, nearest_screen)": 3.75}
      - title: The end of a walker's oval base is near enough
        run: look-out-sir
        given:
          board:
            like: open-ground
            models: [{id: walker, like: war-walker, side: blue, x: 19.75, y: 6, facing: 180}]
        expect: {can_target: false, "gap(target, nearest_screen)": 2.888}
      - title: The side of that base is not
        run: look-out-sir
        given:
          board:
            like: open-ground
            models: [{id: walker, like: war-walker, side: blue, x: 19.75, y: 6, facing: 90}]
        expect: {can_target: true, "gap(target, nearest_screen)": 3.439}
      - title: A skimmer's nose is near enough
        run: look-out-sir
        given:
          board:
            like: open-ground
            models: [{id: skimmer, like: light-skimmer, side: blue, x: 19.75, y: 6, facing: 180}]
        expect: {can_target: false, "gap(target, nearest_screen)": 2.75}
      - title: Its tail is not
        run: look-out-sir
        given:
          board:
            like: open-ground
            models: [{id: skimmer, like: light-skimmer, side: blue, x: 19.75, y: 6, facing: 0}]
        expect: {can_target: true, "gap(target, nearest_screen)": 3.75}

  - id: corner-of-a-hull
    question: Can the corner of a Vehicle be closer than a Character, when its middle is further away?
    since: 9th-launch
    status: inferred
    answer: Yes. Only the nearest part of the Vehicle counts, so the Character is then not the closest.
    phrasings:
      - only the corner of the tank is nearer than my hero
      - is closest measured to the middle of a vehicle or its edge
      - the front of the hull sticks out past my character
    rules: [exposed-characters, measuring]
    source: ruleshammer
    examples:
      - title: The tank's corner juts out ahead of the captain
        run: look-out-sir
        given:
          board: {like: duel, models: [{id: tank, like: battle-tank, side: blue, x: 15, y: 10}]}
        expect: {can_target: false, closest: false}
        asks: not closest
      - title: Turned side on, the tank leaves the captain closest
        run: look-out-sir
        given:
          board: {like: duel, models: [{id: tank, like: battle-tank, side: blue, x: 15, y: 10, facing: 90}]}
        expect: {can_target: true, closest: true, screened: true}
