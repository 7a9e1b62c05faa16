title: Black Spot
intro: |
  [[black-spot]] marks enemy models, and rewards you with another attack for destroying one. The reward
  cannot earn itself again, so alone it gives one extra attack. With [[drag]] it can loop: the extra shot
  drags in a victim, the free melee attack destroys it, and that earns another shot.

rules:
  - id: black-spot
    title: Black Spot
    source: wiki
    text: |
      When an attack destroys a model marked by Black Spot, the attacker may make one more attack, for free.
      It has to be of [[ranged-or-melee|a kind that the attacker may make]]. An attack from Black Spot cannot
      earn another from Black Spot. The source gives it no step, so we resolve it at step 14, with Drag.
    numbers: {step 14: at step-N}
    phrasings:
      - what does Black Spot do
      - bonus attack for a kill
    triggers:
      - at: step-14-in-turn
        when: destroyed and 'black-spot' in target.traits and origin != 'black-spot'
        steps:
          - choose: black-spot
            label: Black Spot gives {active} another attack. Which?
            options:
              - id: extra-shot
                for: {gun: guns_of(active), foe: enemies_of(active)}
                label: Shoot {foe} with the {gun.name}
                when: may_attack_with('ranged', 'black-spot') and may_shoot and may_target(active, gun, foe)
                steps:
                  - {rule: one-more-attack, queue: attacks, with: {weapon: gun, target: foe, origin: black-spot}}
              - id: extra-strike
                for: {blade: melee_weapons_of(active), foe: enemies_of(active)}
                label: Strike {foe} with the {blade.name}
                when: may_attack_with('melee', 'black-spot') and may_target(active, blade, foe) and may_strike(foe)
                steps:
                  - {rule: one-more-attack, queue: attacks, with: {weapon: blade, target: foe, origin: black-spot}}
              - {id: pass, label: Make no extra attack}

  - id: black-spot-after-a-drag
    title: Black Spot after a Drag
    status: ruling
    source: wiki
    text: |
      Once [[drag]] or [[catch]] has triggered, the model is past the bar on mixing its attacks. Each attack
      that it then gets from [[black-spot]] may be ranged or melee, as its player likes.
    phrasings:
      - ruling on Black Spot with Drag or Catch
      - how the harpoon and Black Spot combine
    changes:
      - value: may_attack_with
        when: has_dragged
        allow: reason == 'black-spot'
    explains:
      - {value: may_attack_with, say: "After a Drag, the Black Spot attack may be ranged or melee."}

presets:
  - id: colossal-among-the-marked
    title: A colossal with one marked trooper in reach and two further off
    for: board
    given:
      like: marked-unit
      without: [whaler]
      change: {third: {x: 0, y: -3.453, facing: 90}}
      models: [{id: colossal, like: harpoon-colossal, side: red, x: 0, y: 0}]

faqs:
  - id: black-spot-either-kind
    question: I dragged a model in and destroyed it. Is my Black Spot attack ranged or melee?
    answer: Whichever you like. Triggering Drag or Catch has already got you past the rule against mixing the two.
    phrasings:
      - can I shoot with the Black Spot attack after a melee kill
      - do I choose gun or sword for the bonus attack after a drag
      - can I fire the harpoon again from Black Spot
      - which type of attack does Black Spot give once Drag has triggered
      - is the Black Spot attack my choice after a drag
      - Black Spot ranged or melee
    status: ruling
    source: wiki
    rules: [black-spot-after-a-drag, black-spot]
    examples:
      - title: The extra attack is a melee attack
        run: activation
        given: {active: colossal, board: colossal-among-the-marked}
        choices:
          - stay
          - ranged
          - shoot Harpoon first
          - drag
          - free-attack Cleaver
          - {refused: extra-strike Cleaver second, by: targeting}
          - extra-strike Cleaver third
          - end
        dice: [3, 4, 1, 1, 3, 3, 2, 2, 3, 3, 2, 2]
        events: [pushed first, destroyed first, attack colossal Cleaver third]
        expect: {enemies_destroyed: 2}
        applies: [black-spot-after-a-drag]
      - title: Or it is a shot
        run: activation
        given: {active: colossal, board: colossal-among-the-marked}
        choices: [stay, ranged, shoot Harpoon first, drag, free-attack Cleaver, extra-shot Cannon second, end]
        dice: [3, 4, 1, 1, 3, 3, 2, 2, 3, 4, 3, 3]
        events: [pushed first, destroyed first, attack colossal Cannon second]
        expect: {enemies_destroyed: 2}

  - id: black-spot-kill-by-shot
    question: My Drag weapon destroyed a marked model outright. Can the Black Spot attack be melee?
    answer: |
      No, unless you have Dual Attack. Black Spot triggers but Drag does not, so nothing has lifted the rule
      against mixing ranged and melee attacks.
    phrasings:
      - I killed him with the gun, must the Black Spot attack be ranged
      - the harpoon killed a black spotted model before the drag
      - does Black Spot still trigger when Drag does not
      - can I swing with the bonus attack after a shooting kill
      - the shot killed the Black Spot target, what attack do I get
      - ranged kill with Black Spot and no drag
    source: wiki
    rules: [black-spot, ranged-or-melee, nothing-left-to-drag, dual-attack]
    examples:
      - title: The trooper in reach can be shot but not struck
        run: activation
        given: {active: colossal, board: colossal-among-the-marked}
        choices:
          - stay
          - ranged
          - shoot Harpoon first
          - {refused: extra-strike Cleaver third, by: ranged-or-melee}
          - extra-shot Cannon third
          - end
        dice: [3, 4, 3, 4, 3, 4, 3, 3]
        no_events: [pushed]
        expect: {enemies_destroyed: 2}
        asks: {allowed: extra-strike}
      - title: With Dual Attack it can be struck
        run: activation
        given:
          active: colossal
          board: {like: colossal-among-the-marked, change: {colossal: {traits: [shoots-in-melee, dual-attack]}}}
        choices: [stay, ranged, shoot Harpoon first, extra-strike Cleaver third, end]
        dice: [3, 4, 3, 4, 3, 3, 2, 2]
        expect: {enemies_destroyed: 2}
        applies: [dual-attack]
        exception: true
      - title: In the same way, a model that picked melee cannot shoot
        run: activation
        given: {active: colossal, board: colossal-among-the-marked}
        choices: [stay, melee, strike Cleaver third, {refused: extra-shot Cannon first, by: ranged-or-melee}, pass, end]
        dice: [3, 3, 2, 2]
        expect: {attacks_made: 1}

  - id: black-spot-no-self-chain
    question: If my Black Spot attack destroys another marked model, do I get yet another attack?
    answer: No. An attack from Black Spot never earns one from Black Spot.
    phrasings:
      - can Black Spot trigger off itself
      - does the bonus attack generate another bonus attack
      - I killed a second model with the free Black Spot shot
      - do Black Spot attacks chain without Drag
      - Black Spot attack from a Black Spot attack
      - can the free Black Spot attack make more
    source: wiki
    rules: [black-spot]
    examples:
      - title: Two shots destroy two troopers, and the third is spared
        run: activation
        presets: [black-spot-chain]
        choices: [stay, ranged, shoot Harpoon first, extra-shot Harpoon second, end]
        dice: [3, 4, 3, 4, 3, 4, 3, 4]
        expect: {attacks_made: 2, enemies_destroyed: 2}
        asks: attacks_made > 2

  - id: black-spot-endless-chain
    question: Can Drag and Black Spot really give me attacks without end?
    answer: |
      Yes, for as long as the targets and your dice last. The Black Spot shot can trigger Drag, and the free
      melee attack comes from Drag, so destroying the model with it earns Black Spot again. The chain breaks
      when you miss, when the melee attack fails to destroy, or when a Black Spot shot destroys its target outright.

      Long chains are rare. Take three marked troopers with one box each, and our made-up whaler. Its shot
      needs a 7 to hit and a 7 to destroy, and its melee attack needs a 6 to hit and a 3 to destroy.

      | attacks made | 1 | 2 | 3 | 4 | 5 | 6 |
      | --- | --- | --- | --- | --- | --- | --- |
      | chance | 41.7% | 33.0% | 15.4% | 5.6% | 3.6% | 0.7% |

      It destroys all three 4.5% of the time.
    phrasings:
      - infinite attacks combo
      - can I loop harpoon, kill and harpoon forever
      - is there a limit to how many free attacks I can chain
      - can I wipe out a whole unit with Drag and Black Spot
      - what are the odds of keeping the chain going
      - unlimited attacks with the Galleon
      - can Black Spot and Drag go on forever
      - how does the Black Spot loop work
    source: wiki
    rules: [black-spot, black-spot-after-a-drag, drag, one-more-attack]
    examples:
      - title: Six attacks from one initial shot
        run: activation
        presets: [black-spot-chain]
        choices:
          - stay
          - ranged
          - shoot Harpoon first
          - drag
          - free-attack Cleaver
          - extra-shot Harpoon second
          - drag
          - free-attack Cleaver
          - extra-shot Harpoon third
          - drag
          - free-attack Cleaver
          - pass
          - end
        dice: [3, 4, 1, 1, 3, 3, 2, 2, 3, 4, 1, 1, 3, 3, 2, 2, 3, 4, 1, 1, 3, 3, 2, 2]
        events: [pushed first, destroyed first, pushed second, destroyed second, pushed third, destroyed third]
        expect: {attacks_made: 6, enemies_destroyed: 3}
        asks: enemies_destroyed == 3
        numbers:
          title: attacks_made
          three marked troopers: enemies_destroyed
          7 to hit: model('first').defense - active.rat
          7 to destroy: model('first').armor + 1 - active.weapons[0].power
          6 to hit: model('first').defense - active.mat
          3 to destroy: model('first').armor + 1 - active.weapons[1].power
          all three: enemies_destroyed
      - title: The odds of each length
        run: activation
        presets: [black-spot-chain]
        odds:
          attacks_made == 1: 5/12
          attacks_made == 2: 61579/186624
          attacks_made == 3: 172235/1119744
          attacks_made == 4: 980645575/17414258688
          attacks_made == 5: 45340784125/1253826625536
          attacks_made == 6: 8876196875/1253826625536
          enemies_destroyed == 3: 4.5%
        numbers:
          "1 | 2 | 3 | 4 | 5 | 6": label
          41.7%: odds(attacks_made == 1)
          33.0%: odds(attacks_made == 2)
          15.4%: odds(attacks_made == 3)
          5.6%: odds(attacks_made == 4)
          3.6%: odds(attacks_made == 5)
          0.7%: odds(attacks_made == 6)
          4.5%: odds(enemies_destroyed == 3)

  - id: black-spot-usual-limits
    question: Does a Black Spot attack ignore the usual limits on attacking?
    answer: |
      No, as far as we can tell. It still needs a target in range, cannot be a shot if you are in melee, and
      cannot come before your first melee attack on a charge target.
    phrasings:
      - can I take the Black Spot shot while engaged
      - does the bonus attack need range and a legal target
    status: inferred
    source: wiki
    rules: [black-spot, targeting, shooting-in-melee, charge-target-first]
    examples:
      - title: The next trooper is out of range
        run: activation
        given: {board: {like: marked-unit, change: {second: {x: 12}}}}
        choices: [stay, ranged, shoot Harpoon first, {refused: extra-shot Harpoon second, by: targeting}, pass, end]
        dice: [3, 4, 3, 4]
        expect: {attacks_made: 1}
        asks: {allowed: extra-shot Harpoon second}
      - title: The whaler is still in melee with another trooper
        run: activation
        given:
          board:
            like: marked-unit
            change: {whaler: {traits: [dual-attack]}, first: {x: 0, y: 2}, second: {x: 2}}
        choices:
          - stay
          - melee
          - strike Cleaver first
          - {refused: extra-shot Harpoon third, by: shooting-in-melee}
          - pass
          - end
        dice: [3, 3, 2, 2]
        expect: {attacks_made: 1}
        asks: {allowed: extra-shot Harpoon third}
      - title: The charge target has not been struck yet
        run: activation
        given:
          active: colossal
          board:
            like: colossal-among-the-marked
            change: {colossal: {traits: [shoots-in-melee, dual-attack]}, first: {x: 4, y: 3.5}}
        choices:
          - charge second
          - hold
          - shoot Cannon third
          - {refused: extra-strike Cleaver first, by: charge-target-first}
          - pass
          - end
        dice: [3, 4, 3, 3]
        expect: {attacks_made: 1}
        asks: {allowed: extra-strike Cleaver first}

  - id: black-spot-on-assault
    question: My Assault shot destroyed a marked model. What does Black Spot give me?
    answer: Another shot, we think. The source does not cover it, so it is treated like any other kill by shooting.
    phrasings:
      - Black Spot kill during a charge with Assault
      - bonus attack after an Assault kill
    status: inferred
    source: wiki
    rules: [assault-is-shooting, black-spot]
    examples:
      - title: The extra attack has to be a shot
        run: activation
        given: {board: {like: marked-unit, change: {whaler: {traits: [assault]}}}}
        choices:
          - charge second
          - assault Harpoon
          - {refused: extra-strike Cleaver first, by: assault-is-shooting}
          - extra-shot Harpoon first
          - {refused: shoot Harpoon third, by: ranged-or-melee}
          - end
        dice: [3, 4, 3, 4, 3, 4, 3, 4]
        expect: {enemies_destroyed: 2}
        applies: [assault-is-shooting]
