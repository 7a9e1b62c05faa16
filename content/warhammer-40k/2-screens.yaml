title: Who screens a Character
intro: |
  Which Characters can hide, and what they can hide behind. In each picture the red marksman is
  shooting, and some other enemy is nearer to it than its target is.

faqs:
  - id: ten-wounds
    question: Can a Character with 10 Wounds use Look Out, Sir?
    answer: |
      No. One with 9 Wounds can, and one with 10 cannot. 8th edition said "less than 10" and 9th says
      "9 or less", which come to the same thing. Use the number on the profile, so a damaged
      Character does not become able to hide.
    phrasings:
      - how many wounds can a character have and still hide
      - is my character too big for Look Out Sir
      - is 9 or less the same as less than 10
      - does a 9 wound hero get protection
      - can a primarch or knight with 12 wounds be shot freely
      - do I use starting wounds or remaining wounds
      - my big character is damaged and down to 8 wounds
      - what is the wound limit or cutoff
      - can I always target a ten wound model
      - 10W character, can he be targeted
      - 9W or 10W
      - wounds threshold for character protection
      - can an 11 or 18 wound character hide
    rules: [small-characters, character-protection]
    source: ruleshammer
    examples:
      - title: With 10 Wounds, the captain can be shot
        run: look-out-sir
        given:
          board: {like: behind-a-squad, change: {captain: {wounds: 10}}}
        expect: {can_target: true, protected: false}
        verdict: "can be targeted: it has no Character with 9 Wounds or fewer"
        asks: protected
        numbers:
          10 Wounds: model('captain').wounds
          10 cannot: model('captain').wounds
          less than 10: model('captain').wounds
      - title: With 9, he cannot
        run: look-out-sir
        given:
          board: {like: behind-a-squad, change: {captain: {wounds: 9}}}
        expect: {can_target: false}
        exception: true
        numbers:
          One with 9: model('captain').wounds
          9 or less: model('captain').wounds
          title: model('captain').wounds
      - title: With 10 Wounds and no unit in front, he is simply the closest enemy
        run: look-out-sir
        given:
          board: {like: out-in-front, change: {captain: {wounds: 10}}}
        expect: {can_target: true, protected: false, closest: true, nearest_other: squad}
        numbers: {title: model('captain').wounds}
      - title: A model with 9 Wounds that is no Character gets no protection
        run: look-out-sir
        given:
          board: {like: behind-a-squad, change: {captain: {wounds: 9, keywords: []}}}
        expect: {can_target: true}
        numbers: {title: model('captain').wounds}

  - id: alone-in-the-open
    question: Can I shoot a Character who is standing alone, if another unit is closer?
    answer: |
      No. In 8th edition a nearer enemy unit protects him, however far it is from him. Only other
      [[small-characters|small Characters]] do not count.
    phrasings:
      - my hero is on his own with nobody near him, is he safe
      - can a lone character be shot when he is not the closest
      - no friendly units within 3 inches
      - what changed from 8th to 9th edition
      - do I still have to kill everything in front of him first
      - isolated warlord out in the open behind my lines
      - does he need friends nearby if other units are nearer the enemy
      - character by himself far from his army
      - is an unscreened character a legal target
      - he is more than 3 inches from any friends
      - does being further away than other units still protect him
    status: inferred
    rules: [character-protection, exposed-characters]
    source: ruleshammer
    examples:
      - title: Two distant scouts keep the captain safe
        run: look-out-sir
        given: {board: open-ground}
        expect: {can_target: false, closest: false}
        verdict: 'cannot be targeted: not the closest, with scouts 4" from the shooter'
        asks: can_target
        numbers: {title: len(unit('scouts').models)}
    revisions:
      - edition: 9th-launch
        status: official
        note: A Character now needs a screen.
        answer: |
          Yes. With no [[screen|screen]] within 3", he is a target like any other. In 8th edition any nearer unit
          kept him safe, so you had to clear them all first. Now you need only break up his screen.
        rules: [screen-needed, character-protection]
        examples:
          - title: Two distant scouts are no help to the captain
            run: look-out-sir
            given: {board: open-ground}
            expect: {can_target: true, closest: false}
            verdict: "can be targeted: no friendly unit is able to screen it"
            applies: [screen-needed]
            asks: can_target
            numbers:
              title: len(unit('scouts').models)
              3": gap(target, unit) <= N
          - title: With no screen, it does not matter whether he is the closest
            run: look-out-sir
            given: {board: duel}
            expect: {can_target: true, protected: false, closest: true}
            verdict: "can be targeted: no friendly unit is able to screen it"

  - id: squad-of-three
    question: Is a squad of three enough to screen a Character?
    since: 9th-launch
    answer: |
      Yes. Three models screen and two do not, so one casualty can expose him. The article's summary
      says "more than 3", but the rule itself says 3 or more.
    phrasings:
      - how many models do I need to protect my character
      - is it 3 or more, or more than 3
      - my squad is down to two guys, is the captain still safe
      - minimum unit size for a bodyguard
      - do exactly three models count
      - does a 3 man unit give Look Out Sir
      - the unit took casualties and has only 2 left
      - are one or two troopers enough to hide behind
      - are three models enough
      - only 2 models left in the escort
      - how big does the unit have to be
      - do 5 infantry screen him
    rules: [what-screens, screen-needed]
    source: ruleshammer
    examples:
      - title: Three models screen the captain
        run: look-out-sir
        given: {board: behind-a-squad}
        expect: {can_target: false, nearest_screen: squad}
        verdict: 'cannot be targeted: 2.4" from squad, and not the closest'
        asks: screened
        numbers: {three: len(nearest_screen.models), 3: len(unit.models) >= N}
      - title: Two do not
        run: look-out-sir
        given:
          board: {like: behind-a-squad, without: [squad-3]}
        expect: {can_target: true}
        exception: true
        numbers: {title: len(unit('squad').models), and two: len(unit('squad').models)}
      - title: Four do, and a tank further off makes no difference
        run: look-out-sir
        given:
          board:
            like: duel
            models: [{id: tank, like: battle-tank, side: blue, x: 14, y: 12}]
            units:
              - id: squad
                side: blue
                models:
                  - {id: squad-1, like: trooper, x: 10.6, y: 6}
                  - {id: squad-2, like: trooper, x: 10.6, y: 4.5}
                  - {id: squad-3, like: trooper, x: 10.6, y: 7.5}
                  - {id: squad-4, like: trooper, x: 10.6, y: 3}
        expect: {can_target: false, nearest_screen: squad}
        numbers: {title: len(nearest_screen.models)}

  - id: two-small-units
    question: Do two units of two models add up to a screen?
    since: 9th-launch
    answer: No. The three models must all belong to one unit.
    phrasings:
      - can I combine several small squads to reach three models
      - 2 units of 2 next to my hero
      - do the three models have to be in the same unit
      - he is surrounded by little units, is he protected
      - do models from different squads count together
      - a pair of two man teams as bodyguards
      - four guys nearby split between separate units
      - two squads of two protecting a character
      - 2 models from one unit and 1 or 2 from another
      - 2 plus 2
      - several tiny units around him
      - do I total the models of all nearby units
    rules: [what-screens]
    source: ruleshammer
    examples:
      - title: Four models stand within 3" of the captain, in two units
        run: look-out-sir
        given:
          board:
            like: behind-a-squad
            without: [squad-3]
            units:
              - id: guards
                side: blue
                models:
                  - {id: guard-1, like: trooper, x: 12.5, y: 8}
                  - {id: guard-2, like: trooper, x: 14, y: 8.5}
        expect: {can_target: true, closest: false}
        asks: screened
        numbers:
          title: [len(unit('squad').models) + len(unit('guards').models), "gap(target, unit) <= N", label]
          two units of two models: [label, len(unit('guards').models)]
          three: len(unit.models) >= N

  - id: exactly-three-inches
    question: Does a screen exactly 3" away still count?
    since: 9th-launch
    answer: |
      Yes. "Within" includes the distance itself, and a hair more is too far. Only one model of the
      screen has to be that close.
    phrasings:
      - is exactly 3 inches within 3
      - my hero is right on the edge of 3 inches from the squad
      - just over three inches away, is he still protected
      - does the whole unit have to be within 3 or just one model
      - how near must the bodyguards stand
      - 4 inches from the nearest squad
      - borderline distance to the screen
      - measured at 3.0 or 3.1 inches
      - does 3 on the dot count
      - is within inclusive
    rules: [screen-needed, measuring]
    source: ruleshammer
    examples:
      - title: One trooper is exactly 3" from the captain
        run: look-out-sir
        given:
          board: {like: behind-a-squad, change: {captain: {x: 14.6}}}
        expect: {can_target: false, "gap(target, nearest_screen)": 3}
        asks: screened
        numbers:
          3": gap(target, nearest_screen)
      - title: The captain steps back a thousandth of an inch
        run: look-out-sir
        given:
          board: {like: behind-a-squad, change: {captain: {x: 14.601}}}
        expect: {can_target: true, "gap(target, nearest_screen)": 3.001}
        verdict: 'can be targeted: 3.001" from squad, too far to be screened'
        exception: true

  - id: vehicle-or-monster-screens
    question: Can a single Vehicle or Monster screen a Character?
    since: 9th-launch
    answer: Yes. If it is not a Character itself, one is enough, however few Wounds it has.
    phrasings:
      - does a tank protect my character
      - can my hero hide behind a transport
      - is one dreadnought or carnifex enough for Look Out Sir
      - does a vehicle need 10 wounds to be a bodyguard
      - does a small vehicle with few wounds count
      - my leader is standing next to a big beast
      - does a lone monster need three models
      - parked beside a rhino
      - one vehicle next to my character
      - does a non character monster protect him
      - is a single model enough if it is a tank
    rules: [what-screens]
    source: ruleshammer
    examples:
      - title: A tank screens the captain
        run: look-out-sir
        given: {board: beside-a-tank}
        expect: {can_target: false}
        asks: screened
      - title: So does a Vehicle with 1 Wound
        run: look-out-sir
        given:
          board: {like: beside-a-tank, change: {tank: {wounds: 1}}}
        expect: {can_target: false}
        numbers: {title: model('tank').wounds}
      - title: So does a Monster with 6 Wounds and one handler
        run: look-out-sir
        given:
          board:
            like: duel
            units:
              - id: pack
                side: blue
                models:
                  - {id: beast, like: big-beast, x: 11, y: 8}
                  - {id: handler, like: trooper, x: 9, y: 8}
        expect: {can_target: false}
        numbers: {title: model('beast').wounds}
      - title: A lone model with neither keyword does not, even with 12 Wounds
        run: look-out-sir
        given:
          board:
            like: duel
            models: [{id: giant, base: 50.8, wounds: 12, side: blue, x: 11, y: 8}]
        expect: {can_target: true, closest: false}
        numbers: {title: model('giant').wounds}

  - id: big-character-screens
    question: Can a Character that is a Monster or Vehicle screen another Character?
    since: 9th-faq
    date: 2020-08-12
    answer: Only if it has 10 Wounds or more. One that is small enough to hide is too small to hide behind.
    phrasings:
      - can a big hero protect a smaller one
      - does a monster character with 10 or more wounds give Look Out Sir
      - hiding behind a hive tyrant, greater daemon or primarch
      - does a tank commander or knight character shield my other characters
      - can a character dreadnought with 8 wounds be a bodyguard
      - can one character cover for another
      - does a huge named character like Guilliman, Magnus or Mortarion protect little characters
      - character vehicle as a screen
      - does a 9 wound monster character screen
    rules: [what-screens]
    source: august-faq
    examples:
      - title: A Character Vehicle with 10 Wounds screens the captain
        run: look-out-sir
        given:
          board: {like: beside-a-tank, change: {tank: {wounds: 10, keywords: [character, vehicle]}}}
        expect: {can_target: false}
        asks: screened
        numbers: {10 Wounds: wounds >= N}
      - title: With 9 Wounds it does not
        run: look-out-sir
        given:
          board: {like: beside-a-tank, change: {tank: {wounds: 9, keywords: [character, vehicle]}}}
        expect: {can_target: true, closest: false}
        exception: true
        numbers: {title: model('tank').wounds}
      - title: A Character Monster with 12 Wounds screens him, with a handler in its unit
        run: look-out-sir
        given:
          board:
            like: open-ground
            units:
              - id: pack
                side: blue
                models:
                  - {id: beast, like: big-beast, wounds: 12, keywords: [character, monster], x: 11, y: 8}
                  - {id: handler, like: trooper, x: 9, y: 8}
        expect: {can_target: false}
        numbers: {title: model('beast').wounds}

  - id: daemon-princes
    question: Can two Daemon Princes hide behind each other?
    since: 9th-launch
    answer: |
      Yes. Each is a Monster within 3" of the other, so each is screened. While some other unit is
      nearer, you can shoot neither.
    phrasings:
      - can two monster characters protect each other
      - demon princes standing side by side
      - do a pair of small character monsters give each other Look Out Sir
      - what did the FAQ or errata fix
      - does the double prince trick still work
      - two character dreadnoughts covering one another
      - two princes within 3 inches of each other
      - can small monster heroes hide behind one another
    status: inferred
    rules: [what-screens, screen-needed]
    source: ruleshammer
    examples:
      - title: Neither Prince can be targeted
        run: look-out-sir
        given: {board: two-princes}
        for_all: {target: [first-prince, second-prince]}
        expect: {can_target: false}
        asks: screened
        numbers:
          two Daemon Princes: label
          3": gap(target, unit) <= N
    revisions:
      - edition: 9th-faq
        status: official
        source: august-faq
        date: 2020-08-12
        note: The FAQ closed this loophole.
        answer: |
          No, not since the FAQ of August 2020. A Monster that is a Character now needs 10 Wounds to be
          a [[screen|screen]], and a Daemon Prince has fewer. At launch, each did protect the other.
        examples:
          - title: Either Prince can be targeted
            run: look-out-sir
            given: {board: two-princes}
            for_all: {target: [first-prince, second-prince]}
            expect: {can_target: true, closest: false}
            asks: screened
            numbers: {two Daemon Princes: label, 10 Wounds: wounds >= N}

  - id: squad-with-a-character
    question: Does a squad still screen if one of its models is a Character?
    since: 9th-launch
    answer: Yes. At launch, any other unit of three or more will do.
    phrasings:
      - does a unit of three characters count as a screen
      - can a command squad with a hero in it protect another hero
      - the bodyguard unit has the character keyword
    status: inferred
    rules: [what-screens]
    source: ruleshammer
    examples:
      - title: A squad of three with a Character in it screens the captain
        run: look-out-sir
        given: {board: led-squad}
        expect: {can_target: false}
        asks: screened
        numbers: {three or more: len(unit.models) >= N, title: len(unit('squad').models)}
    revisions:
      - edition: 9th-faq
        status: official
        source: august-faq
        date: 2020-08-12
        note: Numbers now count only in a unit with no Character.
        answer: |
          No. One Character makes it a Character unit, and that screens only if it includes a Monster or
          Vehicle with 10 Wounds or more.
        examples:
          - title: A squad of three with a Character in it is no screen
            run: look-out-sir
            given: {board: led-squad}
            expect: {can_target: true, closest: false}
            asks: screened
            numbers: {10 Wounds: wounds >= N, title: len(unit('squad').models)}

  - id: character-with-a-retinue
    question: Is a whole unit protected if only one of its models is a Character?
    answer: |
      Yes. The rule covers any unit that includes a small Character. Measure to and from whichever of
      its models is nearest, Character or not.
    phrasings:
      - can I shoot the squad that a hero is part of
      - do his companions get Look Out Sir too
      - unit with a character inside it
    rules: [small-characters, measuring]
    source: ruleshammer
    examples:
      - title: Only the aide is within 3" of the squad, and the whole unit is safe
        run: look-out-sir
        given:
          target: command
          board:
            like: behind-a-squad
            without: [captain]
            units:
              - id: command
                side: blue
                models:
                  - {id: colonel, like: hero, x: 16, y: 6}
                  - {id: aide, like: trooper, x: 14, y: 6}
        expect: {can_target: false, distance: 11}
        asks: protected
        numbers: {title: unchecked}

  - id: own-unit-screens
    question: Can the other models in a Character's own unit be his screen?
    since: 9th-launch
    answer: No, we infer. The screen has to be a different unit, however large his own is.
    phrasings:
      - does his own retinue count as the three models
      - can a unit protect itself
      - hero and his squad are one unit, are they safe alone
    status: inferred
    rules: [no-self-screen]
    source: ruleshammer
    examples:
      - title: A unit of three with a Character and a Monster of 12 Wounds has no screen
        run: look-out-sir
        given:
          target: command
          board:
            like: open-ground
            without: [captain]
            units:
              - id: command
                side: blue
                models:
                  - {id: colonel, like: hero, x: 14, y: 6}
                  - {id: aide, like: trooper, x: 14, y: 4.5}
                  - {id: beast, like: big-beast, wounds: 12, x: 14, y: 8.5}
        expect: {can_target: true, closest: false}
        applies: [no-self-screen]
        asks: screened
        numbers:
          title: [len(target.models), model('beast').wounds]
