title: Hitting and saving
intro: |
  An attack is two [[comparative-test-term|comparative tests]] in a row. The attacker rolls to hit,
  and then the target rolls to save. Only the stats differ.

  | Test | Who rolls | Row | Column |
  | --- | --- | --- | --- |
  | Shooting | Attacker | [[ballistic-skill]] | Target's [[evasion]] |
  | Melee | Attacker | [[weapon-skill]] | Defender's Weapon Skill |
  | Armor save | Target | [[armor]] | Weapon's [[armor-penetration]] |

terms:
  - id: ballistic-skill
    title: Ballistic Skill
    aliases: [BS]
    text: How well a model shoots. It is tested against the target's [[evasion]].
  - id: evasion
    title: Evasion
    aliases: [Ev]
    text: How hard a model is to shoot. Range and concealment can raise it.
  - id: weapon-skill
    title: Weapon Skill
    aliases: [WS]
    text: How well a model fights in melee, both to land blows and to avoid them.
  - id: armor
    title: Armor
    aliases: [Ar, armour]
    text: How well a model is protected once it has been hit.
  - id: armor-penetration
    title: Armor Penetration
    aliases: [AP, armour penetration]
    text: How well a weapon gets through [[armor|armor]].

rules:
  - id: ranged-to-hit
    title: Hitting with a ranged weapon
    source: comparative-tests-page
    text: |
      Test the shooter's [[ballistic-skill]] against the target's [[evasion]]. A pass is a hit. You
      will take this test about as often as any in the game.
    phrasings:
      - how does shooting work
      - which stats do I compare to fire a gun
      - BS against evasion
      - what do I roll to shoot an enemy
    defines:
      attacking_stat: ballistic_skill
      defending_stat: evasion
    explains:
      - {value: defending_stat, say: "To hit, BS {ballistic_skill} is tested against Evasion {result}."}

  - id: evasion-modifiers
    title: Range and concealment
    source: comparative-tests-page
    text: |
      A clear shot is rare. Range, concealment and other things [[modifiers|modify]] the target's
      [[evasion]]. A concealed target at long range gets +2 in all. The full list is in the game's
      Shooting section, which our source does not include, so enter any others yourself.
    phrasings:
      - what makes a target harder to hit
      - shooting penalties for distance and cover
      - what raises evasion
    defines:
      hit_modifier: other_hit_modifier
    changes:
      - {value: hit_modifier, when: kind == 'ranged' and concealed_and_far, add: 2}
    explains:
      - {value: hit_modifier, say: "A concealed target at long range gets +{result} Evasion."}

  - id: melee-rolls
    title: Hitting in melee
    source: comparative-tests-page
    text: |
      In melee, both sides use [[weapon-skill]]. The attacker's picks the row, and the defender's
      picks the column. A pass is a hit.
    phrasings:
      - how does close combat work
      - WS against WS
    changes:
      - {value: attacking_stat, when: kind == 'melee', to: attacker_ws}
      - {value: defending_stat, when: kind == 'melee', to: defender_ws}
    explains:
      - {value: attacking_stat, say: "In melee the attacker uses WS {result}."}
      - {value: defending_stat, say: "The defender uses WS {result}."}

  - id: saving
    title: Armor saves
    source: comparative-tests-page
    text: |
      A model that is shot or struck usually gets a save. It tests its own [[armor]] against the
      weapon's [[armor-penetration]]. A pass turns the hit aside before it does any damage.
    phrasings:
      - how do saves work
      - Ar against AP
    defines:
      saving_stat: armor
      piercing_stat: penetration
      save_dice: hits if gets_save else 0
      unsaved: hits - saved
    explains:
      - {value: save_dice, when: hits > 0 and not gets_save, say: The target gets no save.}
      - value: piercing_stat
        when: save_dice > 0
        say: To save, Armor {armor} is tested against AP {penetration}.
      - {value: unsaved, when: hits > 0, say: "Hits that get through: {hits} − {saved} = {result}."}

procedures:
  - id: attack
    title: Roll to hit and to save
    text: Find how many shots or blows get past the target's armor.
    inputs:
      kind:
        type: choice
        of: [ranged, melee]
        labels: {ranged: Shooting, melee: Melee}
        default: ranged
        label: Kind of attack
      attacks: {type: int, min: 1, max: 60, default: 1, label: Shots or blows}
      ballistic_skill: {type: int, min: 1, max: 10, default: 3, label: Shooter's BS, help: For shooting.}
      evasion: {type: int, min: 1, max: 10, default: 3, label: Target's Evasion, help: For shooting.}
      attacker_ws: {type: int, min: 1, max: 10, default: 3, label: Attacker's WS, help: For melee.}
      defender_ws: {type: int, min: 1, max: 10, default: 3, label: Defender's WS, help: For melee.}
      armor: {type: int, min: 1, max: 10, default: 3, label: Target's Armor}
      penetration: {type: int, min: 1, max: 10, default: 3, label: Weapon's AP}
      concealed_and_far:
        {type: bool, default: false, advanced: true, label: Target is concealed and at long range}
      other_hit_modifier:
        type: int
        min: -10
        max: 10
        default: 0
        advanced: true
        label: Other modifiers to hit
        help: Added to the target's Evasion or WS, so plus is harder.
      save_modifier:
        type: int
        min: -10
        max: 10
        default: 0
        advanced: true
        label: Modifiers to the save
        help: Added to the weapon's AP, so plus makes saving harder.
      gets_save: {type: bool, default: true, advanced: true, label: The target gets a save}
    steps:
      - call: comparative-test
        with: {stat: attacking_stat, against: defending_stat, modifier: hit_modifier, tests: attacks}
        take: {hits: passes, to_hit: needed}
      - rule: saving
        call: comparative-test
        with: {stat: saving_stat, against: piercing_stat, modifier: save_modifier, tests: save_dice}
        take: {saved: passes, to_save: needed}
    outputs: [unsaved, hits, saved, to_hit, to_save]
    labels:
      unsaved: Hits that get through
      hits: Hits
      saved: Hits saved
      to_hit: Number needed to hit
      to_save: Number needed to save
    words:
      to_hit:
        - {at_most: 1, say: automatic}
        - {at_least: 7, say: a 6 and then a 6}
        - {say: "{to_hit}+"}
      to_save:
        - {at_most: 1, say: automatic}
        - {at_least: 7, say: a 6 and then a 6}
        - {say: "{to_save}+"}
    verdict:
      - {when: hits == 0, say: nothing hit}
      - {say: "{hits} hit, {saved} saved, {unsaved} through the armor"}

presets:
  - id: rifle-squad
    title: Ten rifles at infantry
    for: attack
    given: {kind: ranged, attacks: 10, ballistic_skill: 3, evasion: 3}
  - id: uneven-duel
    title: WS 4 strikes at WS 3
    for: attack
    given: {kind: melee, attacks: 1, attacker_ws: 4, defender_ws: 3}

examples:
  - id: a-whole-attack
    title: Four shots, from the trigger to the armor
    phrasings:
      - show me an example of shooting
      - walk me through an attack step by step
    text: |
      BS 4 fires four shots at Evasion 3, needing {to_hit}+. The 3, 5 and 6 hit. The target tests
      Armor 3 against AP 4 for each hit, needing {to_save}+, and only its 5 saves. That leaves
      {unsaved} hits to do damage.
    numbers:
      Four shots: attacks
      BS 4: ballistic_skill
      Evasion 3: evasion
      3, 5 and 6: [dice(2), dice(3), dice(4)]
      Armor 3: armor
      AP 4: penetration
      5 saves: dice(7)
    run: attack
    given: {attacks: 4, ballistic_skill: 4, evasion: 3, armor: 3, penetration: 4, attacker_ws: 1, defender_ws: 9}
    dice: [2, 3, 5, 6, 1, 4, 5]
    expect: {to_hit: 3, hits: 3, to_save: 5, saved: 1, unsaved: 2}
    verdict: "3 hit, 1 saved, 2 through the armor"
    not_applies: [melee-rolls]

faqs:
  - id: concealed-at-long-range
    question: What do I need to hit a concealed target at long range?
    answer: |
      A {to_hit}, for BS 3 against Evasion 3. The two together give +2 Evasion, which moves you two
      columns to the right of the usual 4+.
    phrasings:
      - the enemy is far away and in cover, what do I roll
      - shooting at someone hidden in the distance
      - what does +2 evasion do to my 4+
      - why do I need a 6 to hit
      - target is behind terrain and a long way off
      - long shot at an obscured model
      - do cover and range penalties stack
      - he is in ruins or woods at the far end of the table
      - +2 Ev, what number now
      - BS3 against a hiding model at distance
    rules: [evasion-modifiers, modifiers, ranged-to-hit]
    source: comparative-tests-page
    examples:
      - title: The 5 misses and the 6 hits, and then the save fails on a 2
        run: attack
        given: {attacks: 2, ballistic_skill: 3, evasion: 3, concealed_and_far: true}
        dice: [5, 6, 2]
        expect: {to_hit: 6, hits: 1, unsaved: 1}
        verdict: "1 hit, 0 saved, 1 through the armor"
        numbers:
          title: [dice(1), dice(2), dice(3)]
          BS 3: ballistic_skill
          Evasion 3: evasion
          The two together: label
          +2: hit_modifier
          two columns: hit_modifier
          4+: to_hit - hit_modifier
      - title: Two 5s hit nothing, so there is no save to roll
        run: attack
        given: {attacks: 2, ballistic_skill: 3, evasion: 3, concealed_and_far: true}
        dice: [5, 5]
        verdict: nothing hit
        numbers: {title: [attacks, dice(1)]}
      - title: One shot in six hits
        run: comparative-test
        presets: [hard-shot]
        odds: {passed: 1/6}

  - id: concealment-alone
    question: How much is concealment or long range worth by itself?
    answer: |
      The source does not say. It gives only their total of +2, and leaves the details to the
      Shooting section. Enter the number from your rulebook as a modifier.
    phrasings:
      - what is the modifier for cover alone
      - penalty for just long range
      - how much evasion does hiding give
    status: open
    rules: [evasion-modifiers]
    source: comparative-tests-page

  - id: melee-to-hit
    question: What do I roll to hit in melee?
    answer: |
      Your Weapon Skill against the defender's Weapon Skill. WS 4 hits WS 3 on a {to_hit}+. Ballistic
      Skill and Evasion play no part.
    phrasings:
      - what do I need to hit in hand to hand
      - which stats do we compare in close combat
      - hitting with a sword, knife or fist
      - do I use evasion or weapon skill in a fight
      - is it my WS vs his WS
      - how do I attack someone in base contact
      - what number to stab or punch an enemy
      - melee attack roll
      - weapon skill comparison
      - who do I compare with when we are locked in combat
    rules: [melee-rolls]
    source: comparative-tests-page
    examples:
      - title: WS 4 hits WS 3 with a 3, and the save fails on a 1
        run: attack
        presets: [uneven-duel]
        given: {ballistic_skill: 1, evasion: 9}
        dice: [3, 1]
        expect: {to_hit: 3, hits: 1, unsaved: 1}
        applies: [melee-rolls]
        numbers: {WS 4: attacker_ws, WS 3: defender_ws, title: [attacker_ws, defender_ws, dice(1), dice(2)]}
      - title: Striking back, WS 3 needs a 5, whatever would have hindered a shot
        run: attack
        given: {kind: melee, attacker_ws: 3, defender_ws: 4}
        for_all: {concealed_and_far: all}
        expect: {to_hit: 5}
        numbers: {title: [attacker_ws, to_hit]}

  - id: armor-save
    question: Who rolls the armor save, and what do they need?
    answer: |
      The model that was hit rolls. It tests its Armor against the weapon's AP, so Armor 5 saves against
      AP 4 on a {to_save}+. It works the same for shots and blows.
    phrasings:
      - I was hit, what do I roll to survive
      - does the attacker or defender roll the save
      - what do I compare my armor with
      - how does armor piercing affect my save
      - can my armor stop or deflect the shot
      - saving throw against a weapon's penetration
      - how do I avoid damage after being hit
      - what happens after a hit, is there a roll to wound
      - what is my save
      - I took a hit, how do I make an armor save
      - armor vs AP roll needed
      - does my armour protect me from this weapon
    rules: [saving]
    source: comparative-tests-page
    examples:
      - title: Two shots hit, and Armor 5 saves with the 3 but not the 2
        run: attack
        given: {attacks: 2, armor: 5, penetration: 4}
        dice: [4, 6, 3, 2]
        expect: {hits: 2, to_save: 3, saved: 1, unsaved: 1}
        numbers: {Armor 5: armor, AP 4: penetration, title: [hits, armor, dice(3), dice(4)]}
      - title: Armor 3 against AP 5 needs a 6, from a shot or a blow
        run: attack
        given: {armor: 3, penetration: 5}
        for_all: {kind: all}
        expect: {to_save: 6}
        odds: {unsaved == 1: 5/12}
        numbers: {title: [armor, penetration, to_save]}
      - title: A +1 modifier goes on the AP, and makes the save harder
        run: attack
        given: {armor: 3, penetration: 3, save_modifier: 1}
        expect: {to_save: 5}
        numbers: {title: save_modifier}

  - id: always-a-save
    question: Do I always get an armor save?
    answer: |
      Usually, but the source does not list the exceptions. A high AP alone does not deny it, since
      even an [[impossible-rolls|impossible]] save works on a 6 and then a 6.
    phrasings:
      - do I get a save against melee as well as shooting
      - can high AP ignore my armor completely
      - is there ever no save allowed
      - does every hit allow a saving throw
    rules: [saving, impossible-rolls]
    source: comparative-tests-page
    examples:
      - title: Armor 1 turns aside an AP 10 hit with two 6s
        run: attack
        given: {armor: 1, penetration: 10}
        dice: [4, 6, 6]
        expect: {hits: 1, saved: 1, unsaved: 0}
        numbers: {a 6 and then a 6: [dice(2), dice(3)], title: [armor, penetration, unchecked, dice(2)]}
      - title: When some rule denies the save, every hit gets through
        run: attack
        presets: [rifle-squad]
        given: {gets_save: false}
        always: unsaved == hits
        mean: {unsaved: 5}
