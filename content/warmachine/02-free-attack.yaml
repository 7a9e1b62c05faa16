title: The free melee attack
intro: |
  [[drag]] and [[catch]] do more than move the enemy. Once it has arrived, the attacker may hit it with a
  melee weapon for nothing, and may then buy more melee attacks, though it chose to shoot this
  activation. This page says when that attack is lost, and how it fits among the model's other attacks.

terms:
  - id: drag-attack
    title: Drag attack
    aliases: [free attack, free drag attack]
    text: |
      The [[free-melee-attack|melee attack]] that Drag or Catch grants. It is not a
      [[term-free-strike|free strike]].

rules:
  - id: free-melee-attack
    title: The free attack
    source: wiki
    text: |
      After the move from [[drag]] or [[catch]], the attacker may make one melee attack on that model, if it
      is within [[melee-range|melee range]]. This costs no [[focus|focus]]. It is made at once, and the attacker
      then goes back to its remaining guns.

      "After the model is moved" says when the attack happens. It does not require that the model moved.
    phrasings:
      - what attack do I get after dragging someone in
      - how many free swings does Drag give
      - can I save the free attack for later
    triggers:
      - at: after-the-drag
        when: target.on_board
        steps:
          - choose: free-attack
            label: Does {attacker} make its free melee attack?
            options:
              - id: free-attack
                for: {blade: melee_weapons_of(attacker)}
                label: Strike {target} with the {blade.name}, for free
                when: may_target(attacker, blade, target) and may_strike(target)
                steps:
                  - {rule: one-more-attack, queue: attacks, with: {weapon: blade, origin: drag}}
                  - set: {made_drag_attack: true}
              - {id: pass, label: Make no free attack}

  - id: buying-after-a-drag
    title: Buying melee attacks after a Drag
    source: wiki
    text: |
      A model that has made its [[free-melee-attack|free attack]] may [[buying-attacks|buy]] melee attacks,
      even though it chose to shoot. It still needs a way to pay for them.
    phrasings:
      - can I spend focus for more swings after a drag
      - extra melee attacks after shooting the harpoon
    changes:
      - value: may_attack_with
        when: made_drag_attack
        allow: kind == 'melee' and reason == 'bought'
    explains:
      - {value: may_attack_with, say: "{active} has made its free attack, so it may buy melee attacks."}

  - id: safe-from-melee
    title: Models that melee attacks cannot target
    status: ruling
    source: wiki
    text: |
      A model that cannot be targeted by melee attacks is safe from the [[free-melee-attack|free attack]]
      too, and dragging it does not let the attacker buy any.
    phrasings:
      - rule for models immune to melee targeting
      - untargetable models
    changes:
      - value: open_to_melee
        forbid: "'no-melee-targeting' in other.traits"
      - value: may_target
        when: arm.kind == 'melee'
        forbid: not open_to_melee(other)
    explains:
      - {value: open_to_melee, say: "Melee attacks cannot target {other}."}
      - {value: may_target, say: "Melee attacks cannot target {other}."}

faqs:
  - id: free-attack-costs-nothing
    question: Does the melee attack from Drag cost focus?
    answer: No. You get one attack for nothing, so even a model without focus, such as a Black Ogrun, makes it.
    phrasings:
      - do I have to pay for the swing after a drag
      - is the follow up attack really free
      - do I need focus or fury for the first melee attack after the harpoon
      - can a model with no focus make the Drag attack
      - do Black Ogrun get a melee attack after dragging
      - I dragged him in, can I hit him now
      - does the Drag attack use focus
      - what does the free attack cost
      - do I pay for the attack after the harpoon
    source: wiki
    rules: [free-melee-attack]
    examples:
      - title: The whaler keeps its focus, and gets just the one attack
        run: activation
        presets: [simple-drag]
        choices:
          - stay
          - ranged
          - shoot Harpoon raider
          - drag
          - free-attack Cleaver
          - {refused: strike Cleaver raider, by: ranged-or-melee}
          - end
        dice: [3, 4, 3, 4, 3, 3, 2, 2]
        events: [attack whaler Harpoon raider, pushed raider 6, attack whaler Cleaver raider]
        expect: {attacks_made: 2, damage_dealt: 3, focus_left: 1}
        not_applies: [charge-target-first, free-strikes, hauls-have-no-length]
        asks: {happens: bought}

  - id: buying-needs-focus
    question: My Black Ogrun's card mentions more melee attacks after Drag. Can it buy them?
    answer: |
      No. A model with no focus or fury has nothing to buy them with. The card only carries the wording that
      every Drag weapon shares.
    phrasings:
      - can I buy extra attacks without focus or fury
      - how many attacks do Black Ogrun get after a drag
      - the card says I can make additional melee attacks
      - can a trooper or solo keep swinging after the free one
      - can the boarding party purchase more attacks
      - I have no focus, do I get a second swing
      - can Black Ogrun make a second melee attack
      - additional attacks with no way to buy them
    source: wiki
    rules: [buying-attacks, buying-after-a-drag]
    examples:
      - title: With no focus, the free attack is the last
        run: activation
        given: {board: {like: open-ground, change: {whaler: {focus: 0}}}}
        choices:
          - stay
          - ranged
          - shoot Harpoon raider
          - drag
          - free-attack Cleaver
          - {refused: buy-strike Cleaver raider, by: buying-attacks}
          - end
        dice: [3, 4, 3, 4, 3, 3, 2, 2]
        expect: {attacks_made: 2}
        asks: {allowed: buy-strike}
      - title: One focus buys one more
        run: activation
        presets: [simple-drag]
        choices:
          - stay
          - ranged
          - shoot Harpoon raider
          - drag
          - free-attack Cleaver
          - buy-strike Cleaver raider
          - {refused: buy-strike Cleaver raider, by: buying-attacks}
          - end
        dice: [3, 4, 3, 4, 3, 3, 2, 2, 3, 3, 2, 2]
        expect: {attacks_made: 3, damage_dealt: 5, focus_left: 0}

  - id: out-of-melee-range
    question: Something stopped the drag short. Do I still get the free attack?
    answer: |
      Not unless the model ends within your melee range. If it does not, there is no free attack, and you
      cannot buy melee attacks either.
    phrasings:
      - the drag got blocked and I cannot reach him
      - he did not end up in melee range, can I attack
      - he got stuck on a wall or another model halfway
      - can I buy melee attacks if he stops too far away
      - the target was not pulled all the way in
      - do I lose the free swing when he is out of reach
      - he stopped short, inches away from me
      - the drag was obstructed, no attack
      - not in reach after the drag
    source: wiki
    rules: [free-melee-attack, buying-after-a-drag]
    examples:
      - title: A wall holds the raider out of the Cleaver's reach
        run: activation
        given: {board: behind-a-wall}
        choices:
          - stay
          - ranged
          - shoot Harpoon raider
          - drag
          - {refused: free-attack Cleaver, by: targeting}
          - pass
          - {refused: buy-strike Cleaver raider, by: ranged-or-melee}
          - end
        dice: [3, 4, 3, 4]
        events: [pushed raider, stopped raider wall]
        expect: {attacks_made: 1, focus_left: 1}
        asks: {allowed: free-attack}

  - id: cannot-be-targeted
    question: I dragged in a model that melee attacks cannot target. Do I get the free attack?
    answer: No. The free attack is a melee attack like any other, and without it you cannot buy melee attacks.
    phrasings:
      - the model I dragged is immune to melee attacks
      - he has a rule that stops me targeting him in melee
      - can I buy attacks if I am not allowed to swing at him
      - does the free attack ignore cannot be targeted
      - untargetable model after a harpoon
      - he cannot be targeted by melee, is the free attack lost
      - dragged in but protected from melee
    status: ruling
    source: wiki
    rules: [safe-from-melee, buying-after-a-drag]
    examples:
      - title: The raider arrives, but cannot be struck
        run: activation
        given: {board: {like: open-ground, change: {raider: {traits: [no-melee-targeting]}}}}
        choices:
          - stay
          - ranged
          - shoot Harpoon raider
          - drag
          - {refused: free-attack Cleaver, by: safe-from-melee}
          - pass
          - {refused: buy-strike Cleaver raider, by: ranged-or-melee}
          - end
        dice: [3, 4, 3, 4]
        expect: {attacks_made: 1, model('raider').x: 1.575}
        asks: {allowed: free-attack}

  - id: keep-shooting
    question: I lost the free attack. Can I still fire my other guns?
    answer: |
      Yes. Whether the model ended out of reach or cannot be targeted in melee, you may finish your initial
      shots and buy more with Reload. The usual bar on [[shooting-in-melee|shooting in melee]] still holds.
    phrasings:
      - the drag failed, can I carry on shooting
      - can I still use Reload if I got no melee attack
      - he did not reach me, do I lose my remaining shots
      - is my activation over if the drag is blocked
      - no free swing, can I finish my ranged attacks
      - I did not get him into melee, can I shoot again
      - can I fire other weapons if the drag does nothing
      - remaining guns after losing the free attack
    source: wiki
    rules: [free-melee-attack, safe-from-melee, buying-attacks]
    examples:
      - title: The raider is stuck behind a wall
        run: activation
        given: {board: {like: behind-a-wall, change: {whaler: {weapons: [harpoon, cannon, cleaver]}}}}
        choices: [stay, ranged, shoot Harpoon raider, drag, pass, shoot Cannon raider, buy-shot Cannon raider, end]
        dice: [3, 4, 3, 4, 3, 4, 3, 3, 3, 4, 3, 3]
        events: [stopped raider wall, attack whaler Cannon, bought, attack whaler Cannon]
        expect: {attacks_made: 3, damage_dealt: 5}
        asks: {allowed: shoot Cannon}
      - title: The raider cannot be targeted in melee
        run: activation
        given: {active: colossal, board: {like: colossal-and-raider, change: {raider: {traits: [no-melee-targeting]}}}}
        choices:
          - stay
          - ranged
          - shoot Harpoon raider
          - drag
          - {refused: free-attack Cleaver, by: safe-from-melee}
          - pass
          - shoot Cannon raider
          - buy-shot Cannon raider
          - end
        dice: [3, 4, 3, 4, 3, 4, 3, 3, 3, 4, 3, 3]
        expect: {attacks_made: 3, damage_dealt: 5}
        asks: {allowed: shoot Cannon}

  - id: cannot-be-pushed
    question: Do I get the free attack against a model that cannot be pushed?
    answer: |
      Yes, if it is already in your melee range. The attack comes after the move but does not depend on it.
      You have to be able to shoot from that close, which mostly means being a colossal or shooting an objective.
    phrasings:
      - the target is immovable, can I still hit it
      - he is immune to pushes, do I get the swing
      - does the model have to move for me to get the melee attack
      - is after the model is moved a condition or just timing
      - harpooning an objective or Sturdy model next to me
      - he did not budge, is there a free attack
      - cannot be pushed, free attack anyway
      - he cannot be moved but is in my melee range
    source: wiki
    rules: [free-melee-attack, immovable, colossals-shoot-in-melee, objectives]
    examples:
      - title: A colossal harpoons a raider that will not budge
        run: activation
        given:
          active: colossal
          board: {like: colossal-and-raider, change: {raider: {x: 3.453, traits: [cannot-be-pushed]}}}
        choices: [stay, ranged, shoot Harpoon raider, drag, free-attack Cleaver, end]
        dice: [3, 4, 3, 4, 3, 3, 2, 2]
        events: [stands-firm raider, attack colossal Cleaver raider]
        expect: {model('raider').x: 3.453, damage_dealt: 3}
        asks: {allowed: free-attack}
      - title: Any model can do it to an objective
        run: activation
        given:
          board:
            like: open-ground
            without: [raider]
            models:
              - {id: objective, side: blue, base: 50, x: 2.5, y: 0, boxes: 15, traits: [objective, cannot-be-pushed]}
        choices: [stay, ranged, shoot Harpoon objective, drag, free-attack Cleaver, end]
        dice: [3, 4, 3, 4, 3, 3, 2, 2]
        expect: {model('objective').x: 2.5, attacks_made: 2}
        applies: [objectives]

  - id: choose-ranged-first
    question: Can I make my initial melee attacks and then fire my Drag weapon?
    answer: |
      No. You pick ranged or melee before you attack, even as a colossal. Pick melee, and the Drag weapon
      stays silent for the whole activation.
    phrasings:
      - I chose melee attacks, can I still shoot the harpoon
      - do I have to declare ranged or melee at the start
      - can I punch first and drag afterwards
      - which initials do I pick to use Drag
      - can my Galleon swing and then fire
      - should I shoot or fight first
      - melee initials and then the harpoon
      - must I choose ranged attacks to use Drag
    source: wiki
    rules: [ranged-or-melee]
    examples:
      - title: A colossal picks melee
        run: activation
        given: {active: colossal, board: {like: colossal-and-raider, change: {raider: {x: 3.453}}}}
        choices:
          - stay
          - melee
          - {refused: shoot Harpoon raider, by: ranged-or-melee}
          - strike Cleaver raider
          - {refused: strike Cleaver raider, by: one-initial-each}
          - {refused: shoot Harpoon raider, by: ranged-or-melee}
          - {refused: buy-shot Cannon raider, by: ranged-or-melee}
          - buy-strike Cleaver raider
          - end
        dice: [3, 3, 2, 2, 2, 3]
        no_events: [attack colossal Harpoon]
        expect: {attacks_made: 2, damage_dealt: 2}
        asks: {allowed: shoot Harpoon}

  - id: drag-interrupts-shooting
    question: After the free melee attack, can my colossal fire the rest of its guns?
    answer: |
      Yes. Drag only interrupts your shooting: fire the Drag weapon, move the model, make the free attack,
      and carry on with your other initial shots.
    phrasings:
      - do I go back to shooting after the free swing
      - can I fire my other weapons after dragging and hitting
      - does the drag attack end my ranged attacks
      - what is the sequence of shoot, drag, punch, shoot
      - can the Galleon keep firing once it has pulled something in
      - do I resolve the drag now or after all my guns
      - do I finish shooting after the Drag attack
      - continue my initial ranged attacks after the free melee attack
      - rest of my guns after a drag
    source: wiki
    rules: [free-melee-attack, colossals-shoot-in-melee]
    examples:
      - title: Harpoon, drag, Cleaver, Cannon
        run: activation
        presets: [colossal-shooting]
        choices:
          - stay
          - ranged
          - shoot Harpoon raider
          - drag
          - free-attack Cleaver
          - {refused: shoot Harpoon raider, by: one-initial-each}
          - shoot Cannon raider
          - end
        dice: [3, 4, 3, 4, 3, 3, 2, 2, 3, 4, 3, 3]
        events: [attack colossal Harpoon, pushed raider, attack colossal Cleaver, attack colossal Cannon]
        expect: {damage_dealt: 5, focus_left: 2}
        asks: {allowed: shoot Cannon}
      - title: An ordinary model is now in melee, and has to stop shooting
        run: activation
        given: {board: {like: open-ground, change: {whaler: {weapons: [harpoon, cannon, cleaver]}}}}
        choices:
          - stay
          - ranged
          - shoot Harpoon raider
          - drag
          - free-attack Cleaver
          - {refused: shoot Cannon raider, by: shooting-in-melee}
          - {refused: buy-shot Cannon raider, by: shooting-in-melee}
          - end
        dice: [3, 4, 3, 4, 3, 3, 2, 2]
        expect: {attacks_made: 2}

  - id: buying-after-initials
    question: Which attacks can I buy once my initial shots and the free attack are done?
    answer: Shots with a gun that has Reload, and otherwise melee attacks. A gun without Reload cannot fire again.
    phrasings:
      - when can I spend focus on extra attacks
      - I have fired all my guns, can I buy melee attacks
      - can I buy another harpoon shot
      - are additional attacks ranged or melee after a drag
      - do I need Reload to purchase more shots
      - what can I do after finishing my initials
      - what can I buy after my initials
      - buying ranged or melee attacks once everything has fired
    source: wiki
    rules: [buying-attacks, buying-after-a-drag]
    examples:
      - title: The Cannon reloads and the Harpoon does not
        run: activation
        presets: [colossal-shooting]
        choices:
          - stay
          - ranged
          - shoot Harpoon raider
          - drag
          - free-attack Cleaver
          - shoot Cannon raider
          - {refused: buy-shot Harpoon raider, by: buying-attacks}
          - buy-shot Cannon raider
          - buy-strike Cleaver raider
          - end
        dice: [3, 4, 3, 4, 1, 2, 1, 2, 3, 4, 3, 3, 3, 3, 2, 2]
        events: [bought, attack colossal Cannon, bought, attack colossal Cleaver]
        expect: {attacks_made: 5, damage_dealt: 5, focus_left: 0}

  - id: buying-ends-initials
    question: Can I buy a melee attack straight after the free one, and fire my other guns later?
    answer: |
      No. Bought attacks come after initial attacks, so buying one gives up every initial shot that you have
      not fired.
    phrasings:
      - I bought a melee attack too early, did I lose my other guns
      - can I go back to my initial shots after spending focus
      - does buying an attack forfeit my remaining ranged attacks
      - I paid for extra swings before I finished shooting
      - must I fire everything before buying
      - I spent focus on melee before firing all my guns
      - can I buy a swing and then resume shooting
    source: wiki
    rules: [buying-attacks]
    examples:
      - title: Buying early loses the Cannon's initial shot
        run: activation
        presets: [colossal-shooting]
        choices:
          - stay
          - ranged
          - shoot Harpoon raider
          - drag
          - free-attack Cleaver
          - buy-strike Cleaver raider
          - {refused: shoot Cannon raider, by: buying-attacks}
          - end
        dice: [3, 4, 3, 4, 3, 3, 2, 2, 3, 3, 2, 2]
        no_events: [attack colossal Cannon]
        asks: {allowed: shoot Cannon}
      - title: So does buying a shot
        run: activation
        presets: [colossal-shooting]
        choices: [stay, ranged, buy-shot Cannon raider, {refused: shoot Harpoon raider, by: buying-attacks}, end]
        dice: [1, 2]
        expect: {attacks_made: 1, focus_left: 1}
