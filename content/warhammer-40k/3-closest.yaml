title: Shooting a Character anyway
intro: |
  Look Out, Sir has one way round it: get a clear view of the Character, with no other enemy nearer.
  This is judged for each shooting model by itself.

faqs:
  - id: closest-and-visible
    question: Can I shoot a protected Character if he is the closest enemy?
    answer: Yes, if the shooter can also see him. You need both, and then no screen helps him.
    phrasings:
      - his hero is the nearest thing to me, can I fire at him
      - character standing in front of his bodyguards
      - does Look Out Sir work when he is the closest target
      - I can see him but he is not the closest
      - he is the closest but out of sight
      - do I need both line of sight and nearest
      - how do I get around the screen to shoot him
      - he is next to a squad but nearest to my gun
      - when can I shoot a screened character anyway
      - visible and nearest
      - he is out in front of his army
    rules: [exposed-characters, character-protection]
    source: ruleshammer
    examples:
      - title: Closest and visible
        run: look-out-sir
        given: {board: out-in-front}
        expect: {can_target: true, protected: true, closest: true, visible: true}
        verdict: 'can be targeted: at 11", it is the closest enemy that counts'
        not_applies: [tie-for-closest]
        asks: can_target
      - title: Closest, but behind a wall
        run: look-out-sir
        given: {board: behind-a-wall}
        expect: {can_target: false, closest: true, visible: false, exposed: false}
        verdict: "cannot be targeted: out of sight"
        exception: true
      - title: Visible, but not the closest
        run: look-out-sir
        given: {board: behind-a-squad}
        expect: {can_target: false, closest: false, visible: true}

  - id: other-characters-ignored
    question: Does another Character standing in front count as a closer unit?
    answer: |
      Not if it has 9 Wounds or fewer. Skip every unit with such a Character when you look for the
      closest. A Character with 10 Wounds or more does count.
    phrasings:
      - two characters in a row, can I shoot the one at the back
      - another hero is nearer, does he block my shot
      - do I skip other characters when working out the closest
      - can characters shield each other by being closer
      - the only thing nearer is another small character
      - which of several heroes can I target
      - one character is in front of another
      - do characters count as the closest unit
      - can I shoot past a nearer hero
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
        asks: not closest
        numbers: {has 9 Wounds: model('champion').wounds, title: model('champion').wounds}
      - title: One with 10 Wounds is not
        run: look-out-sir
        given:
          board:
            like: out-in-front
            models: [{id: champion, like: hero, wounds: 10, side: blue, x: 8, y: 8}]
        expect: {can_target: false, nearest_other: champion}
        exception: true
        numbers: {10 Wounds: model('champion').wounds}

  - id: equally-close
    question: What if the Character and another unit are equally close?
    answer: You can shoot him, we infer. The source does not cover a tie, so we let the shooter choose.
    phrasings:
      - both are the same distance from my shooter
      - it is a tie for nearest, who chooses
      - hero and squad are equidistant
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
    phrasings:
      - the nearest enemy is behind a wall, can I shoot the character instead
      - the character is the closest visible target
      - does a squad out of sight still count as nearer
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
        asks: not closest

  - id: different-shooters
    question: Can one model in my unit shoot the Character when another cannot?
    answer: Yes. Closest and visible are both judged from each model that fires.
    phrasings:
      - is closest checked per model or per unit
      - only some of my squad are nearest to the hero
      - can I split fire at the character
    rules: [exposed-characters]
    source: ruleshammer
    examples:
      - title: The flanker has the captain as its closest enemy
        run: look-out-sir
        given: {board: outflanked, shooter: flanker}
        expect: {can_target: true}
        asks: can_target
      - title: The marksman still has the squad in the way
        run: look-out-sir
        given: {board: outflanked, shooter: marksman}
        expect: {can_target: false}
        exception: true

  - id: ranged-weapons-only
    question: Does Look Out, Sir protect a Character in melee?
    answer: |
      No. It restricts only ranged weapons. The usual rules for who can fight still apply, and the
      calculator does not check those.
    phrasings:
      - can I charge a protected character
      - can I attack a hero in close combat when he has bodyguards
      - does Look Out Sir apply in the fight phase
      - is it only against shooting
      - can I hit him in hand to hand
      - does the screen stop swords and fists
      - melee against a screened character
      - can he be picked out in combat
    rules: [shooting-only]
    source: ruleshammer
    examples:
      - title: A captain who is safe from a shot can be struck in melee
        run: look-out-sir
        given: {board: in-the-fray, weapon: melee}
        expect: {can_target: true, closest: false}
        verdict: "can be targeted: Look Out, Sir does not apply in melee"
        applies: [shooting-only]
        asks: protected
      - title: The same models, with a ranged weapon
        run: look-out-sir
        given: {board: in-the-fray, weapon: ranged}
        expect: {can_target: false}

  - id: three-players
    question: How does it work with three players?
    answer: |
      A third army is an enemy to both, we infer. Its units count when you look for the closest, but
      they never screen the Character.
    numbers: {three players: label}
    phrasings:
      - multiplayer or free for all game
      - does another opponent's unit count as closer
      - can an ally or third army protect my character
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
    phrasings:
      - my own troops are between me and the hero
      - can I shoot through friendly models
      - do my guys count for nearest unit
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
        asks: not closest or not visible
