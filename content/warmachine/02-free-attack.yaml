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
    triggers:
      - at: after-the-drag
        when: target.on_board
        steps:
          - choose: free-attack
            label: Does {active} make its free melee attack?
            options:
              - id: free-attack
                for: {blade: melee_weapons_of(active)}
                label: Strike {target} with the {blade.name}, for free
                when: may_target(active, blade, target) and may_strike(target)
                steps:
                  - rule: one-more-attack
                    set: {waiting: "[attack(weapon=blade, target=target, origin='drag')]"}
                  - set: {made_drag_attack: true}
              - {id: pass, label: Make no free attack}

  - id: buying-after-a-drag
    title: Buying melee attacks after a Drag
    source: wiki
    text: |
      A model that has made its [[free-melee-attack|free attack]] may [[buying-attacks|buy]] melee attacks,
      even though it chose to shoot. It still needs a way to pay for them.
    changes:
      - value: may_attack_with
        when: made_drag_attack
        allow: kind == 'melee' and reason == 'bought'

  - id: safe-from-melee
    title: Models that melee attacks cannot target
    status: ruling
    source: wiki
    text: |
      A model that cannot be targeted by melee attacks is safe from the [[free-melee-attack|free attack]]
      too, and dragging it does not let the attacker buy any.
    changes:
      - value: open_to_melee
        forbid: "'no-melee-targeting' in other.traits"
      - value: may_target
        when: arm.kind == 'melee'
        forbid: not open_to_melee(other)

faqs:
  - id: free-attack-costs-nothing
    question: Does the melee attack from Drag cost focus?
    answer: No. You get one attack for nothing, so even a model without focus, such as a Black Ogrun, makes it.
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

  - id: buying-needs-focus
    question: My Black Ogrun's card mentions more melee attacks after Drag. Can it buy them?
    answer: |
      No. A model with no focus or fury has nothing to buy them with. The card only carries the wording that
      every Drag weapon shares.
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

  - id: cannot-be-targeted
    question: I dragged in a model that melee attacks cannot target. Do I get the free attack?
    answer: No. The free attack is a melee attack like any other, and without it you cannot buy melee attacks.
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

  - id: keep-shooting
    question: I lost the free attack. Can I still fire my other guns?
    answer: |
      Yes. Whether the model ended out of reach or cannot be targeted in melee, you may finish your initial
      shots and buy more with Reload. The usual bar on [[shooting-in-melee|shooting in melee]] still holds.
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

  - id: cannot-be-pushed
    question: Do I get the free attack against a model that cannot be pushed?
    answer: |
      Yes, if it is already in your melee range. The attack comes after the move but does not depend on it.
      You have to be able to shoot from that close, which mostly means being a colossal or shooting an objective.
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

  - id: drag-interrupts-shooting
    question: After the free melee attack, can my colossal fire the rest of its guns?
    answer: |
      Yes. Drag only interrupts your shooting: fire the Drag weapon, move the model, make the free attack,
      and carry on with your other initial shots.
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
      - title: So does buying a shot
        run: activation
        presets: [colossal-shooting]
        choices: [stay, ranged, buy-shot Cannon raider, {refused: shoot Harpoon raider, by: buying-attacks}, end]
        dice: [1, 2]
        expect: {attacks_made: 1, focus_left: 1}
