title: Shooting a Character anyway
intro: |
  Look Out, Sir has one way round it: get a clear view of the Character, with no other enemy nearer.
  This is judged for each shooting model by itself.

faqs:
  - id: closest-and-visible
    question: Can I shoot a protected Character if he is the closest enemy?
    answer: Yes, if the shooter can also see him. You need both, and then no screen helps him.
    rules: [exposed-characters, character-protection]
    source: ruleshammer
    examples:
      - title: Closest and visible
        run: look-out-sir
        given: {board: out-in-front}
        expect: {can_target: true, protected: true, closest: true, visible: true}
        verdict: 'can be targeted: at 11", it is the closest enemy that counts'
        not_applies: [tie-for-closest]
      - title: Closest, but behind a wall
        run: look-out-sir
        given: {board: behind-a-wall}
        expect: {can_target: false, closest: true, visible: false, exposed: false}
        verdict: "cannot be targeted: out of sight"
      - title: Visible, but not the closest
        run: look-out-sir
        given: {board: behind-a-squad}
        expect: {can_target: false, closest: false, visible: true}

  - id: other-characters-ignored
    question: Does another Character standing in front count as a closer unit?
    answer: |
      Not if it has 9 Wounds or fewer. Skip every unit with such a Character when you look for the
      closest. A Character with 10 Wounds or more does count.
    rules: [exposed-characters, small-characters]
    source: ruleshammer
    examples:
      - title: A nearer Character with 9 Wounds is skipped
        run: look-out-sir
        given:
          board:
            like: out-in-front
            models: [{id: champion, like: hero, wounds: 9, side: blue, x: 8, y: 8}]
        expect: {can_target: true, protected: true, closest: true}
      - title: One with 10 Wounds is not
        run: look-out-sir
        given:
          board:
            like: out-in-front
            models: [{id: champion, like: hero, wounds: 10, side: blue, x: 8, y: 8}]
        expect: {can_target: false, nearest_other: champion}

  - id: equally-close
    question: What if the Character and another unit are equally close?
    answer: You can shoot him, we infer. The source does not cover a tie, so we let the shooter choose.
    status: inferred
    rules: [tie-for-closest]
    source: ruleshammer
    examples:
      - title: The captain and a sentry are both 11" away
        run: look-out-sir
        given:
          board:
            like: out-in-front
            models: [{id: sentry, like: trooper, side: blue, x: 11.6, y: 13.2}]
        expect: {can_target: true, distance: 11, "gap(shooter, nearest_other)": 11}
        applies: [tie-for-closest]
      - title: The sentry is a hair nearer
        run: look-out-sir
        given:
          board:
            like: out-in-front
            models: [{id: sentry, like: trooper, side: blue, x: 11.59, y: 13.2}]
        expect: {can_target: false}

  - id: hidden-closer-unit
    question: Does a closer unit count if I cannot see it?
    answer: Yes. Only the Character has to be visible. Every enemy unit counts for distance, seen or not.
    rules: [exposed-characters]
    source: ruleshammer
    examples:
      - title: A sentry behind a wall is nearer than the captain
        run: look-out-sir
        given:
          board:
            like: out-in-front
            models: [{id: sentry, like: trooper, side: blue, x: 5, y: 2}]
            terrain: [{id: wall, corners: [[2, 3.5], [6, 3.5], [6, 4], [2, 4]], blocks_sight: true}]
        expect: {can_target: false, visible: true, "in_sight(shooter, nearest_other)": false}

  - id: different-shooters
    question: Can one model in my unit shoot the Character when another cannot?
    answer: Yes. Closest and visible are both judged from each model that fires.
    rules: [exposed-characters]
    source: ruleshammer
    examples:
      - title: The flanker has the captain as its closest enemy
        run: look-out-sir
        given: {board: outflanked, shooter: flanker}
        expect: {can_target: true}
      - title: The marksman still has the squad in the way
        run: look-out-sir
        given: {board: outflanked, shooter: marksman}
        expect: {can_target: false}

  - id: ranged-weapons-only
    question: Does Look Out, Sir protect a Character in melee?
    answer: |
      No. It restricts only ranged weapons. The usual rules for who can fight still apply, and the
      calculator does not check those.
    rules: [shooting-only]
    source: ruleshammer
    examples:
      - title: A captain who is safe from a shot can be struck in melee
        run: look-out-sir
        given: {board: in-the-fray, weapon: melee}
        expect: {can_target: true, closest: false}
        verdict: "can be targeted: Look Out, Sir does not apply in melee"
        applies: [shooting-only]
      - title: The same models, with a ranged weapon
        run: look-out-sir
        given: {board: in-the-fray, weapon: ranged}
        expect: {can_target: false}

  - id: three-players
    question: How does it work with three players?
    answer: |
      A third army is an enemy to both, we infer. Its units count when you look for the closest, but
      they never screen the Character.
    status: inferred
    rules: [third-side, exposed-characters]
    source: ruleshammer
    examples:
      - title: A green raider is nearer than the blue captain
        run: look-out-sir
        given:
          board:
            like: out-in-front
            models: [{id: raider, like: trooper, side: green, x: 8, y: 8}]
        expect: {can_target: false, nearest_other: raider}
      - title: A green tank beside the captain does not screen him
        since: 9th-launch
        run: look-out-sir
        given:
          board:
            like: duel
            models: [{id: tank, like: battle-tank, side: green, x: 11, y: 8}]
        expect: {can_target: true, closest: false}

  - id: own-units-in-the-way
    question: Do my own units count as closer, or block my view?
    answer: |
      No. Only enemy units count when you look for the closest. On this flat board, models do not
      block sight either.
    rules: [exposed-characters, judging-sight]
    source: ruleshammer
    examples:
      - title: A friendly trooper stands right in front of the marksman
        run: look-out-sir
        given:
          board:
            like: out-in-front
            models: [{id: comrade, like: trooper, side: red, x: 5, y: 6}]
        expect: {can_target: true, closest: true, visible: true}
