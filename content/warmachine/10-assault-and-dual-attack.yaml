title: Assault and Dual Attack
intro: |
  A model that [[charging|charges]] does not normally shoot. Two rules let it: [[assault]] gives it one shot at
  the end of its run, and [[dual-attack]] lets it use guns and melee weapons together. If that shot has
  [[drag]], can its free melee attack be the [[term-charge-attack|charge attack]]? With Dual Attack it can, and
  with Assault it cannot.

rules:
  - id: assault
    title: Assault
    source: other-pages
    text: |
      After moving in a charge, a model with Assault may take one shot at its charge target, even if the
      charge failed. Whether it failed is decided before the shot.
    phrasings:
      - shooting as part of a charge
      - what does Assault do
    triggers:
      - at: after-a-charge
        when: "'assault' in active.traits and active.on_board and target.on_board"
        steps:
          - choose: assault
            label: Does {active} take its Assault shot?
            options:
              - id: assault
                for: {gun: guns_of(active)}
                label: Shoot {target} with the {gun.name}
                when: may_target(active, gun, target)
                steps:
                  - {queue: attacks, with: {weapon: gun, origin: assault}}
              - {id: pass, label: Do not shoot}

  - id: assault-and-drag
    title: Drag on an Assault shot
    status: ruling
    source: wiki
    text: |
      The [[free-melee-attack|free attack]] is made as part of the Assault shot. It is never a charge attack,
      and dragging the target into reach does not rescue a [[failed-charge|failed charge]].
    phrasings:
      - ruling on harpoons with Assault
      - how Assault and Drag combine
    changes:
      - {value: is_first_blow, forbid: stage == 'moving'}
    explains:
      - {value: is_first_blow, say: An attack that an Assault shot earns is not the charge attack.}

  - id: assault-is-shooting
    title: Attacks that an Assault shot earns
    status: inferred
    source: wiki
    text: |
      The source does not say what [[black-spot]] grants after an Assault shot. We treat it like any other
      shot, so the extra attack is ranged unless a Drag or Dual Attack allows melee.
    phrasings:
      - what kind of bonus attack follows Assault
      - Assault counts as shooting
    changes:
      - value: may_attack_with
        when: stage == 'moving' and reason == 'black-spot'
        to: kind == 'ranged'
    explains:
      - {value: may_attack_with, say: An attack that an Assault shot earns must be ranged.}

  - id: dual-attack
    title: Dual Attack
    source: wiki
    text: |
      A model with Dual Attack may make both melee and ranged attacks in one activation. Few have it together
      with [[drag]]: the Prime Axiom led by Syntherion, and the Swabber, Galleon or Prime Axiom led by Aurora2.
    phrasings:
      - what does Dual Attack do
      - who can both shoot and fight
    changes:
      - value: may_attack_with
        allow: "'dual-attack' in active.traits"
    explains:
      - value: may_attack_with
        say: "{active} has Dual Attack, so it may make both ranged and melee attacks."

faqs:
  - id: assault-charge-still-fails
    question: My charge fell short, but my Assault shot dragged the target in. Is the charge successful now?
    answer: |
      No. Success is decided before the Assault shot, so the charge has failed and the activation ends once
      that shot is resolved.
    phrasings:
      - can Drag rescue a failed charge
      - I came up short but harpooned him into melee, does the charge count
      - is charge success checked before or after the Assault shot
      - does pulling my target into range save my activation
      - missed the charge and reeled him in
      - does an Assault drag make a failed charge succeed
      - does it become a successful charge once he is dragged in
    status: ruling
    source: wiki
    rules: [assault, assault-and-drag, failed-charge]
    examples:
      - title: The whaler stops 3" short, and drags the raider the rest
        run: activation
        presets: [assault-drag]
        choices: [charge raider, assault Harpoon, drag, pass, {refused: strike Cleaver raider, by: failed-charge}, end]
        dice: [3, 4, 3, 4]
        events: [advanced whaler 8, charge-fails, attack whaler Harpoon raider, pushed raider 3]
        expect: {charge_result: failed, "gap(active, model('raider'))": 0}
        asks: charge_result == 'successful'
        numbers: {title: unchecked}
      - title: The shot still has to be in range
        run: activation
        given: {board: {like: open-ground, change: {whaler: {traits: [assault]}, raider: {x: 20}}}}
        choices: [charge raider, {refused: assault Harpoon, by: targeting}, pass, end]
        dice: []
        expect: {attacks_made: 0}

  - id: assault-free-attack
    question: Do I get the free melee attack from Drag after a failed charge with Assault?
    answer: Yes. It is part of resolving the Assault shot, so it comes before the activation ends.
    phrasings:
      - my charge failed but the Assault harpoon dragged him in, can I hit him
      - do I still get the swing before my activation ends
      - does Drag give its melee attack during Assault
      - fell short on the charge, is there a free attack
      - failed charge with Assault, do I get the Drag attack
      - free melee attack from an Assault shot
    status: ruling
    source: wiki
    rules: [assault-and-drag, free-melee-attack]
    examples:
      - title: The charge fails, and the Cleaver still strikes
        run: activation
        presets: [assault-drag]
        choices: [charge raider, assault Harpoon, drag, free-attack Cleaver, end]
        dice: [3, 4, 3, 4, 3, 3, 2, 2]
        events: [charge-fails, pushed raider, attack whaler Cleaver raider]
        expect: {attacks_made: 2, damage_dealt: 3}
        asks: {allowed: free-attack}
      - title: It comes whenever the Harpoon rolls the 7 that it needs
        run: activation
        presets: [assault-drag]
        odds: {attacks_made == 2: 21/36, attacks_made == 1: 15/36}
        numbers: {title: model('raider').defense - active.rat}

  - id: assault-not-a-charge-attack
    question: Is the free attack from an Assault Drag a charge attack?
    answer: No, whether or not the charge succeeded. Its damage roll is not boosted by the charge.
    phrasings:
      - is the swing after an Assault harpoon boosted
      - do I get the charge bonus on the Drag attack from Assault
      - does the Assault drag attack get an extra damage die
      - successful charge with Assault, does the free hit count as the charge attack
      - is the Assault free attack boosted
      - charge damage on the Assault Drag attack
    status: ruling
    source: wiki
    rules: [assault-and-drag]
    examples:
      - title: After a successful 6" charge, it rolls two damage dice
        run: activation
        given: {board: {like: open-ground, change: {whaler: {traits: [assault]}}}}
        choices: [charge raider, assault Harpoon, drag, free-attack Cleaver, end]
        dice: [3, 4, 3, 4, 3, 3, 2, 2]
        events: [charge-succeeds, attack whaler Harpoon, attack whaler Cleaver]
        no_events: [charge-attack]
        expect: {damage_dealt: 3}
        applies: [assault-and-drag]
        asks: {happens: charge-attack}
        numbers:
          title: [active.x, damage_dice N]
      - title: After a failed charge, likewise
        run: activation
        presets: [assault-drag]
        choices: [charge raider, assault Harpoon, drag, free-attack Cleaver, end]
        dice: [3, 4, 3, 4, 3, 3, 2, 2]
        no_events: [charge-attack]
        asks: {happens: charge-attack}

  - id: assault-then-melee
    question: My charge succeeded, and Assault gave me a Drag attack. What can I do next?
    answer: |
      Fight on in melee, we infer. The source says only that the free attack is not the charge attack, so we
      give that to your next melee attack. You may buy more melee attacks, but no shots.
    phrasings:
      - do I still get my normal attacks after an Assault drag
      - I made the charge and the free swing, do I still have a charge attack
    status: inferred
    source: wiki
    rules: [assault-and-drag, charge-target-first, charging, buying-after-a-drag]
    examples:
      - title: The initial attack that follows rolls three damage dice
        run: activation
        given: {board: {like: open-ground, change: {whaler: {traits: [assault]}}}}
        choices: [charge raider, assault Harpoon, drag, free-attack Cleaver, strike Cleaver raider, end]
        dice: [3, 4, 3, 4, 3, 3, 2, 2, 3, 3, 2, 2, 2]
        events: [attack whaler Harpoon, attack whaler Cleaver, charge-attack, attack whaler Cleaver]
        expect: {damage_dealt: 7}
        numbers: {title: unchecked}
      - title: A colossal can buy a Cleaver attack, but cannot use Reload
        run: activation
        given:
          active: colossal
          board: {like: colossal-and-raider, change: {colossal: {traits: [shoots-in-melee, assault]}}}
        choices:
          - charge raider
          - assault Harpoon
          - drag
          - free-attack Cleaver
          - {refused: buy-shot Cannon raider, by: ranged-or-melee}
          - buy-strike Cleaver raider
          - end
        dice: [3, 4, 3, 4, 3, 3, 2, 2, 1, 2]
        expect: {attacks_made: 3, focus_left: 1}

  - id: assault-no-buying
    question: After a failed charge and an Assault Drag, can I buy more attacks?
    answer: No. The failed charge ends your activation as soon as the free attack is over, however much focus you have.
    phrasings:
      - can I spend focus after a failed charge
      - can I keep attacking the model that I dragged in with Assault
      - do I get extra swings when the charge fell short
      - is my activation over after the Assault free attack
      - purchasing additionals after Assault
      - additional attacks after a failed charge and a drag
      - can I buy attacks after Assault
    source: wiki
    rules: [failed-charge, assault-and-drag]
    examples:
      - title: The whaler has focus, and cannot spend it
        run: activation
        presets: [assault-drag]
        choices:
          - charge raider
          - assault Harpoon
          - drag
          - free-attack Cleaver
          - {refused: buy-strike Cleaver raider, by: failed-charge}
          - end
        dice: [3, 4, 3, 4, 3, 3, 2, 2]
        expect: {attacks_made: 2, focus_left: 1}
        asks: {allowed: buy-strike}
      - title: Dual Attack does not help
        run: activation
        given:
          board:
            like: open-ground
            change: {whaler: {traits: [dual-attack], weapons: [cannon, cleaver]}, raider: {x: 12.575}}
        choices:
          - charge raider
          - {refused: shoot Cannon raider, by: failed-charge}
          - {refused: buy-shot Cannon raider, by: failed-charge}
          - end
        dice: []
        expect: {attacks_made: 0}

  - id: dual-attack-same-target
    question: I charged, then used Dual Attack to harpoon my charge target. Do I get the free attack?
    answer: Yes, and it is your charge attack. It is your first melee attack, and it is on the charge target.
    phrasings:
      - I charged and then shot the same model with Drag
      - is the Drag swing boosted as a charge attack with Dual Attack
      - Prime Axiom under Syntherion charges and harpoons the model it charged
      - does the free attack get the charge bonus
      - Dual Attack and Drag on my charge target
      - is the Drag attack a charge attack
    status: ruling
    source: wiki
    rules: [dual-attack, charge-target-first]
    examples:
      - title: The free attack rolls three damage dice
        run: activation
        presets: [dual-attack-drag]
        choices: [charge raider, shoot Harpoon raider, drag, free-attack Cleaver, strike Cleaver raider, end]
        dice: [3, 4, 3, 4, 3, 3, 2, 2, 2, 3, 3, 2, 2]
        events:
          - charge-succeeds
          - attack colossal Harpoon
          - charge-attack Cleaver
          - attack colossal Cleaver
          - attack colossal Cleaver
        expect: {damage_dealt: 7}
        applies: [dual-attack, charge-damage]
        asks: {allowed: free-attack}
        numbers: {title: unchecked}

  - id: dual-attack-other-target
    question: I charged one model, then used Dual Attack to harpoon another. Do I get the free attack?
    answer: |
      No, you lose it. Your first melee attack has to be on the charge target, and the free attack cannot wait
      until later.
    phrasings:
      - I charged one guy and dragged a different one
      - can I save the Drag attack until after my charge attack
      - charge model A and shoot model B
      - can I hit the second model that I harpooned before my charge target
      - do I lose the free swing if I drag someone else after charging
      - Dual Attack and Drag on a model that I did not charge
      - shooting a different target after charging
    status: ruling
    source: wiki
    rules: [dual-attack, charge-target-first]
    examples:
      - title: The lancer is dragged in, but the raider must be struck first
        run: activation
        presets: [dual-attack-drag]
        choices:
          - charge raider
          - shoot Harpoon lancer
          - drag
          - {refused: free-attack Cleaver, by: charge-target-first}
          - pass
          - {refused: strike Cleaver lancer, by: charge-target-first}
          - {refused: buy-strike Cleaver lancer, by: charge-target-first}
          - strike Cleaver raider
          - end
        dice: [3, 4, 3, 4, 3, 3, 2, 2, 2]
        events: [pushed lancer, charge-attack, attack colossal Cleaver raider]
        no_events: [attack colossal Cleaver lancer]
        asks: {allowed: free-attack}
      - title: Strike the charge target before you shoot, and you keep it
        run: activation
        presets: [dual-attack-drag]
        choices: [charge raider, strike Cleaver raider, shoot Harpoon lancer, drag, free-attack Cleaver, end]
        dice: [3, 3, 2, 2, 2, 3, 4, 3, 4, 3, 3, 2, 2]
        expect: {model('raider').boxes: 4, model('lancer').boxes: 5}

  - id: charge-target-shot-dead
    question: I shot my charge target dead before striking it. Can I make melee attacks on others?
    answer: We think so, though the source does not say. None of them is a charge attack.
    phrasings:
      - I killed the model I charged with my gun, can I swing at someone else
      - my charge target died before I hit it
    status: inferred
    source: wiki
    rules: [charge-target-gone]
    examples:
      - title: The Cannon destroys the raider, and the lancer can be struck
        run: activation
        presets: [dual-attack-drag]
        choices: [charge raider, shoot Cannon raider, shoot Harpoon lancer, drag, free-attack Cleaver, end]
        dice: [3, 4, 6, 6, 3, 4, 3, 4, 3, 3, 2, 2]
        events: [destroyed raider, attack colossal Cleaver lancer]
        no_events: [charge-attack]

  - id: dual-attack-no-charge
    question: Does anything limit Drag with Dual Attack if I did not charge?
    answer: |
      No, as far as the wiki's writer knows. Mix your shots, drags and melee attacks in any order and on any
      targets.
    phrasings:
      - Dual Attack and Drag when I only walked
      - I stood still, can I drag and hit anyone I like
      - any restrictions on mixing harpoon and melee without charging
      - can I shoot and swing in any order with Dual Attack
      - Dual Attack and Drag without a charge
      - I did not charge, any limits
    status: interpretation
    source: wiki
    rules: [dual-attack]
    examples:
      - title: Drag the lancer and strike it, then shoot the raider, then strike again
        run: activation
        presets: [dual-attack-drag]
        given: {plan: any}
        choices:
          - stay
          - melee
          - shoot Harpoon lancer
          - drag
          - free-attack Cleaver
          - shoot Cannon raider
          - strike Cleaver lancer
          - end
        dice: [3, 4, 3, 4, 3, 3, 2, 2, 3, 4, 3, 3, 3, 3, 2, 2]
        events:
          - attack colossal Harpoon lancer
          - attack colossal Cleaver lancer
          - attack colossal Cannon raider
          - attack colossal Cleaver lancer
        expect: {attacks_made: 4, damage_dealt: 7, focus_left: 2}
        asks: {refused: free-attack}
