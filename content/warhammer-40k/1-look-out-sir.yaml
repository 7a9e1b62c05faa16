title: Look Out, Sir
intro: |
  An army's heroes would not last long if every gun could pick them out. Look Out, Sir lets a
  [[character]] shelter among its troops. To see whether you can shoot one in 9th edition, ask:

  1. **Does it have 9 [[wounds|Wounds]] or fewer?** If not, it gets no protection.
  2. **Is it within 3" of a [[screen|screen]]?** If not, it gets no protection. 8th edition skips this question.
  3. **Is it both visible and the closest enemy?** If so, you can shoot it anyway. If not, you cannot.

  | A friendly unit within 3" | Screens at launch | Screens after the FAQ |
  | --- | --- | --- |
  | 3 or more models, no Character | yes | yes |
  | Monster or Vehicle, no Character | yes | yes |
  | Character Monster or Vehicle, 10 Wounds or more | yes | yes |
  | Character Monster or Vehicle, 9 Wounds or fewer | yes | **no** |
  | 3 or more other models, with a Character among them | yes | **no** |
  | 1 or 2 other models | no | no |

  Our source quotes only the FAQ's wording. The two earlier editions are inferred from what it says
  has changed. Its author welcomes the 9th edition rule as weaker, tidier and less odd than the old one.
numbers:
  have 9 Wounds: wounds <= N
  it within 3": gap(target, unit) <= N
  unit within 3": gap(target, unit) <= N
  3 or more models: len(unit.models) >= N
  3 or more other: len(unit.models) >= N
  10 Wounds or more: wounds >= N
  Vehicle, 9 Wounds: wounds <= N

terms:
  - id: character
    title: Character
    aliases: [hero, Character unit]
    text: A model with the Character keyword. A unit that contains one is a Character unit.
  - id: monster
    title: Monster
    text: A model with the Monster keyword. One model can be both a Monster and a [[character]].
  - id: vehicle
    title: Vehicle
    text: A model with the Vehicle keyword. One model can be both a Vehicle and a [[character]].
  - id: wounds
    title: Wounds characteristic
    aliases: [Wounds]
    text: The number of Wounds on a model's profile, as opposed to the number that it has left.
  - id: screen
    title: Screen
    aliases: [screening unit, screening]
    text: Our word for a friendly unit that shields a nearby [[character]] from shooting in 9th edition.

rules:
  - id: character-protection
    title: Look Out, Sir
    status: inferred
    source: ruleshammer
    text: |
      You cannot aim a ranged weapon at a unit that includes a [[small-characters|small Character]],
      unless it is [[exposed-characters|both visible and closest]]. It needs no friends nearby.
    phrasings:
      - how does character targeting work
      - why can't I shoot his leader
      - when can a character be shot
      - can I snipe or pick out a hero
      - character protection rule
    defines:
      is_protected: has_small_character(target)
    changes:
      - {value: may_target, forbid: protected and not exposed}
    explains:
      - {value: may_target, say: "So Look Out, Sir protects {target}."}
    revisions:
      - edition: 9th-launch
        note: The protection now depends on a screen.
        confirmed: true
        text: |
          You cannot aim a ranged weapon at a unit that includes a [[small-characters|small Character]]
          and [[screen-needed|has a screen]], unless it is [[exposed-characters|both visible and closest]].
      - edition: 9th-faq
        status: official
        source: august-faq
        date: 2020-08-12
        note: The article quotes this wording.

  - id: small-characters
    title: Which Characters can hide
    under: character-protection
    source: ruleshammer
    text: |
      The rule covers a [[character]] whose [[wounds]] is under 10, which we call a small Character.
      One such model is enough to cover its whole unit.
    phrasings:
      - who gets Look Out Sir
      - which heroes qualify for protection
    defines:
      is_small_character(model): "'character' in model.keywords and model.wounds < 10"
      has_small_character(unit): any(is_small_character(model) for model in unit.models)
    explains:
      - value: is_small_character
        when: model.unit == target and result
        say: "{model} is a Character with few enough Wounds to hide: {model.wounds}."
      - value: is_small_character
        when: model.unit == target and 'character' in model.keywords
        say: "{model} has {model.wounds} Wounds, and only 9 or fewer can hide."
      - value: is_small_character
        when: result and model.side != shooter.side and gap(shooter, model) <= gap(shooter, target)
        say: "{model} is nearer, but as a small Character it does not count."
      - value: has_small_character
        when: unit == target and not any('character' in each.keywords for each in unit.models)
        say: "{target} has no Character to protect."
    revisions:
      - edition: 9th-launch
        note: New wording with the same meaning.
        text: |
          The rule covers a [[character]] whose [[wounds]] is 9 or less, which we call a small Character.
          One such model is enough to cover its whole unit.
        defines:
          is_small_character(model): "'character' in model.keywords and model.wounds <= 9"
          has_small_character(unit): any(is_small_character(model) for model in unit.models)

  - id: screen-needed
    title: A screen within 3"
    under: character-protection
    since: 9th-launch
    status: inferred
    source: ruleshammer
    text: |
      The Character's unit is protected only while it is [[measuring|within]] 3" of a friendly unit that
      [[what-screens|can screen it]]. The screen may be on any side of it, even behind.
    phrasings:
      - how close must my character stay to be protected
      - what is the range of Look Out Sir
      - does the bodyguard have to be in front
    defines:
      possible_screens: "[unit for unit in board.units if unit.side == target.side and can_screen(unit)]"
      screened: any(gap(target, unit) <= 3 for unit in possible_screens)
      nearest_screen: nearest(target, possible_screens)
    changes:
      - {value: is_protected, forbid: not screened}
    explains:
      - value: screened
        when: result
        say: It is screened by {nearest_screen}, {gap(target, nearest_screen)}" away.
      - value: screened
        when: possible_screens != []
        say: The nearest screen, {nearest_screen}, is {gap(target, nearest_screen)}" away, and must be within 3".
      - {value: is_protected, say: "With no screen, {target} is not protected."}
    revisions:
      - edition: 9th-faq
        status: official
        source: august-faq
        date: 2020-08-12
        note: The article quotes this wording.

  - id: what-screens
    title: Which units can screen
    under: character-protection
    since: 9th-launch
    status: inferred
    source: ruleshammer
    text: |
      A unit can be a [[screen|screen]] if it includes a [[monster]] or a [[vehicle]], or has at least 3 models.
      It makes no difference whether it is a Character unit itself.
    phrasings:
      - what counts as a bodyguard
      - what can my character hide behind
      - list of units that give protection
    defines:
      is_monster_or_vehicle(model): "'monster' in model.keywords or 'vehicle' in model.keywords"
      has_monster_or_vehicle(unit): any(is_monster_or_vehicle(model) for model in unit.models)
      can_screen(unit): has_monster_or_vehicle(unit) or len(unit.models) >= 3
    explains:
      - value: can_screen
        when: not result and unit != target and gap(target, unit) <= 3 and any('character' in each.keywords for each in unit.models)
        say: "{unit} includes a Character, and has no Monster or Vehicle that can screen."
      - value: can_screen
        when: not result and unit != target and gap(target, unit) <= 3 and len(unit.models) == 1
        say: "{unit} has 1 model, and needs 3 to screen."
      - value: can_screen
        when: not result and unit != target and gap(target, unit) <= 3
        say: "{unit} has {len(unit.models)} models, and needs 3 to screen."
    revisions:
      - edition: 9th-faq
        status: official
        source: august-faq
        date: 2020-08-12
        note: >-
          A Character unit now screens only with a Monster or Vehicle of 10 Wounds or more, so two Daemon
          Princes no longer hide each other.
        text: |
          Three kinds of unit can be a [[screen|screen]]:

          - any unit that includes a [[monster]] or [[vehicle]] with at least 10 [[wounds|Wounds]];
          - a unit with no [[character]] that includes a Monster or Vehicle of any size;
          - a unit with no Character that has at least 3 models.

          The Ruleshammer article's summary says "more than 3" models, but the rule that it quotes says 3 or more.
          We follow the rule.
        numbers: {Three kinds: label, 10: wounds >= N, 3: len(unit.models) >= N}
        defines:
          is_monster_or_vehicle(model): "'monster' in model.keywords or 'vehicle' in model.keywords"
          has_monster_or_vehicle(unit): any(is_monster_or_vehicle(model) for model in unit.models)
          has_big_one(unit): any(is_monster_or_vehicle(model) and model.wounds >= 10 for model in unit.models)
          has_character(unit): any('character' in model.keywords for model in unit.models)
          can_screen(unit): >-
            has_big_one(unit)
            or (not has_character(unit) and has_monster_or_vehicle(unit))
            or (not has_character(unit) and len(unit.models) >= 3)

  - id: no-self-screen
    title: A unit is not its own screen
    under: character-protection
    since: 9th-launch
    status: inferred
    source: ruleshammer
    text: |
      The [[screen|screen]] must be another unit. The rule speaks of the Character's unit being near a friendly
      one, which we take to mean two different units.
    numbers: {two different units: label}
    phrasings:
      - the screen has to be a separate unit
      - self protection
    changes:
      - {value: can_screen, when: has_small_character(target), forbid: unit == target}
    explains:
      - {value: can_screen, say: "{target} cannot be its own screen."}

  - id: exposed-characters
    title: Visible and closest
    under: character-protection
    status: inferred
    source: ruleshammer
    text: |
      A Character's unit has no protection from a model that can see it, if it is also that model's
      closest enemy. When you compare distances, leave out every other unit that includes a
      [[small-characters|small Character]].
    phrasings:
      - when does a character lose protection
      - exception to Look Out Sir
    defines:
      exposed: counts_as_visible and closest
      counts_as_visible: visible
      other_enemies: >-
        [unit for unit in board.units
        if is_enemy(unit) and unit != target and not has_small_character(unit)]
      is_closest: all(gap(shooter, unit) > distance for unit in other_enemies)
      nearest_other: nearest(shooter, other_enemies)
    explains:
      - value: is_closest
        when: not result
        say: 'The shooter is closer to {nearest_other}: {gap(shooter, nearest_other)}" against {distance}".'
      - {value: is_closest, say: 'At {distance}", {target} is the closest enemy that counts.'}
    revisions:
      - edition: 9th-faq
        status: official
        source: august-faq
        date: 2020-08-12
        note: The article quotes this wording.

  - id: tie-for-closest
    title: A tie for closest
    under: character-protection
    status: inferred
    source: ruleshammer
    text: |
      When the Character and another enemy unit are equally near, the shooter picks which is the
      closest. The source does not cover ties.
    phrasings:
      - who picks when distances are tied
      - rule for equal distances
    changes:
      - value: is_closest
        allow: all(gap(shooter, unit) >= distance for unit in other_enemies)
    explains:
      - value: is_closest
        say: '{target} and {nearest_other} are both {distance}" away, so the shooter picks.'

  - id: shooting-only
    title: No protection in melee
    under: character-protection
    source: ruleshammer
    text: The rule restricts ranged weapons alone. It does nothing against melee attacks.
    phrasings:
      - which attacks does Look Out Sir stop
      - guns only
    changes:
      - {value: is_protected, forbid: weapon == 'melee'}
    explains:
      - {value: is_protected, say: "Look Out, Sir gives no protection in melee."}

procedures:
  - id: look-out-sir
    title: Can I shoot that Character?
    text: Lay out the models, then pick the one that is shooting and the unit that it aims at.
    inputs:
      board: {type: board, default: skirmish, label: The table}
      shooter: {type: model, default: marksman, label: Model that is shooting}
      target: {type: unit, default: captain, label: Unit that it aims at}
      ignores_line_of_sight:
        type: bool
        default: false
        label: Weapon ignores line of sight
        help: It can fire at units that the shooter cannot see.
      sight:
        type: choice
        of: [board, visible, hidden]
        labels: {board: Judge from the board, visible: Yes, hidden: No}
        default: board
        advanced: true
        label: Can the shooter see the target?
        help: This board is flat. If your table says otherwise, overrule it here.
      weapon:
        type: choice
        of: [ranged, melee]
        labels: {ranged: Ranged, melee: Melee}
        default: ranged
        advanced: true
        label: Kind of weapon
      weapon_range:
        type: number
        unit: inches
        min: 0
        max: 500
        default: 0
        advanced: true
        label: Weapon's range
        help: Leave it at 0 if you know that the target is in range.
    steps:
      - {rule: character-protection, set: {protected: is_protected}}
      - {rule: choosing-a-target, set: {visible: is_visible}}
      - rule: exposed-characters
        set:
          distance: gap(shooter, target)
          closest: is_closest
      - {rule: choosing-a-target, set: {can_target: may_target}}
    outputs: [can_target, protected, visible, closest, distance]
    labels:
      can_target: Can be targeted
      protected: Look Out, Sir applies
      visible: Visible to the shooter
      closest: Closest enemy that counts
      distance: Inches from the shooter
    verdict:
      - &own-side
        when: not is_enemy(target)
        say: "cannot be targeted: it is on the shooter's own side"
      - &melee
        when: weapon == 'melee'
        say: "can be targeted: Look Out, Sir does not apply in melee"
      - &unseen
        when: not visible and not ignores_line_of_sight
        say: "cannot be targeted: out of sight"
        show: ["in_sight(shooter, target)"]
      - &too-far
        when: not within_reach
        say: 'cannot be targeted: no model that the weapon can aim at is within {weapon_range}"'
        show: ["gap(shooter, target)"]
      - &no-character
        when: not has_small_character(target)
        say: "can be targeted: it has no Character with 9 Wounds or fewer"
        show: ["in_sight(shooter, target)"]
      - &nearest
        when: protected and exposed
        say: 'can be targeted: at {gap(shooter, target)}", it is the closest enemy that counts'
        show: ["in_sight(shooter, target)"]
      - say: 'cannot be targeted: not the closest, with {nearest_other} {gap(shooter, nearest_other)}" from the shooter'
        show: ["gap(shooter, target)"]
    revisions:
      - edition: 9th-launch
        note: The verdict now names the screen.
        verdict:
          - *own-side
          - *melee
          - *unseen
          - *too-far
          - *no-character
          - *nearest
          - when: protected
            say: 'cannot be targeted: {gap(target, nearest_screen)}" from {nearest_screen}, and not the closest'
            show: ["gap(shooter, target)", "gap(shooter, nearest_other)"]
          - when: possible_screens == []
            say: "can be targeted: no friendly unit is able to screen it"
            show: ["in_sight(shooter, target)"]
          - say: 'can be targeted: {gap(target, nearest_screen)}" from {nearest_screen}, too far to be screened'
            show: ["in_sight(shooter, target)"]

presets:
  - {id: try-skirmish, title: Captain behind a squad, for: look-out-sir, given: {board: skirmish}}
  - {id: try-alone, title: Captain on his own, for: look-out-sir, given: {board: open-ground}}
  - {id: try-in-front, title: Captain out in front, for: look-out-sir, given: {board: out-in-front}}
  - {id: try-tank, title: Captain beside a tank, for: look-out-sir, given: {board: beside-a-tank}}
  - id: try-princes
    title: Two Daemon Princes
    for: look-out-sir
    given: {board: two-princes, target: first-prince}
  - id: try-wall
    title: Firing over a wall
    for: look-out-sir
    given: {board: behind-a-wall, ignores_line_of_sight: true}

examples:
  - id: a-screened-captain
    title: A captain behind his troops
    phrasings:
      - show me an example of Look Out Sir on the board
    text: |
      The marksman can see the captain, {distance}" away. But the captain has only 5 Wounds, his squad
      of three stands beside him, and other enemies are nearer. The marksman must pick another target.
    numbers: {5 Wounds: model('captain').wounds, squad of three: len(unit('squad').models)}
    run: look-out-sir
    presets: [try-skirmish]
    expect: {can_target: false, protected: true, visible: true, closest: false, distance: 11, nearest_other: scouts}
    applies: [character-protection]
