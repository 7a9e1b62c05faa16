title: Enemy reactions
intro: |
  Some models act in the middle of their enemy's activation. The source names three such rules, but says
  only when they act and what does not set them off. The rest of each is an assumption, made so that the
  order of events can be played out. Your card overrules it.

rules:
  - id: retaliatory-strike
    title: Retaliatory Strike
    status: inferred
    source: wiki
    text: |
      Retaliatory Strike acts at step 13 of the [[attack-sequence|attack]]. We assume that a model that is hit
      by a melee attack, and survives, may strike back once if the attacker is in range.
    numbers: {step 13: at step-N}
    phrasings:
      - hitting back after being hit
      - what does Retaliatory Strike do
    triggers:
      - at: step-13
        when: target.retaliatory_strike and hit and weapon.kind == 'melee' and target.on_board
        steps:
          - choose: retaliate
            label: Does {target} use Retaliatory Strike?
            options:
              - id: retaliate
                for: {blade: melee_weapons_of(target)}
                label: Strike back with the {blade.name}
                when: may_target(target, blade, attacker)
                steps:
                  - set: {target.retaliatory_strike: false}
                  - call: attack-out-of-turn
                    with: {attacker: target, weapon: blade, target: attacker, charge_attack: false}
              - {id: hold, label: Do not strike back}

  - id: enliven
    title: Enliven
    status: inferred
    source: wiki
    text: |
      Enliven acts at step 13 of the [[attack-sequence|attack]]. We assume that a model that is damaged, and
      survives, may advance once. Here it goes straight away from the attacker, after any [[retaliatory-strike]].
    numbers: {step 13: at step-N}
    phrasings:
      - moving away after taking damage
      - what does Enliven do
    triggers:
      - at: step-13
        after: [retaliatory-strike]
        when: target.enliven and damage > 0 and target.on_board
        steps:
          - choose: enliven
            label: Does {target} use Enliven?
            options:
              - id: enliven
                label: Advance away from {attacker}
                steps:
                  - set: {target.enliven: false}
                  - call: move
                    with: {mover: target, landmark: attacker, away: true, inches: target.speed, how: reaction}
              - {id: hold, label: Stay put}

  - id: countercharge
    title: Countercharge
    status: inferred
    source: wiki
    text: |
      Countercharge answers an enemy's [[advance|advance]]. We assume that it can be used once, to [[charging|charge]]
      an enemy that ends an advance within range and make one attack on it. You supply the range.
    phrasings:
      - what does Countercharge do
      - charging in the enemy's turn
    triggers:
      - at: move-ended
        when: is_advance and any(each.countercharge for each in enemies_of(mover))
        steps:
          - for: guard
            in: enemies_of(mover)
            steps:
              - when: guard.countercharge and mover.on_board and gap(guard, mover) <= guard.ability_range
                choose: countercharge
                label: Does {guard} countercharge {mover}?
                options:
                  - id: countercharge
                    for: {blade: melee_weapons_of(guard)}
                    label: Countercharge with the {blade.name}
                    steps:
                      - set: {guard.countercharge: false}
                      - {event: countercharge, about: [guard, mover], say: '{guard} countercharges {mover}'}
                      - call: move-in-a-line
                        with:
                          mover: guard
                          landmark: mover
                          away: false
                          inches: guard.charge_range
                          how: reaction
                          suffered: []
                        take: {run_up: distance}
                      - when: guard.on_board and may_target(guard, blade, mover)
                        call: attack-out-of-turn
                        with:
                          attacker: guard
                          weapon: blade
                          target: mover
                          charge_attack: earns_charge_attack(run_up)
                  - {id: hold, label: Stay put}

  - id: reactions-end-there
    title: Reactions to reactions
    status: inferred
    source: wiki
    text: |
      To keep an activation simple, the move from [[enliven]] or [[countercharge]] draws no free strikes here.

      An attack made out of turn, whether a reaction or a free strike, runs through [[attack-sequence|every step]].
      Its target may react to it, and it can [[pull]] or [[drag]]. The source does not say what happens next, so
      we assume that Drag grants its [[free-melee-attack|free attack]] as usual, and that a model that uses Enliven
      after a free strike then goes on with its move.

      Three things are left for you to resolve: what follows step 12 of a [[retaliatory-strike]] that answers
      such an attack, a Countercharge against an Enliven that answers one, and [[black-spot]] out of turn.
    numbers: {Three things: label, step 12: label}
    phrasings:
      - can a reaction trigger another reaction
      - chains of out of turn attacks
    changes:
      - {value: draws_free_strikes, forbid: how == 'reaction'}
    explains:
      - {value: draws_free_strikes, say: A reaction draws no free strikes.}

presets:
  - id: guarded-whaler
    title: A lancer with Countercharge stands near the whaler
    for: board
    given:
      like: open-ground
      models:
        - {id: lancer, like: lancer, side: red, x: 2.575, y: 7.181, facing: 270, countercharge: true, ability_range: 7}

faqs:
  - id: no-countercharge
    question: If I drag an enemy near my model with Countercharge, can it charge?
    answer: No. Countercharge answers an advance, and a dragged model has been pushed.
    phrasings:
      - does dragging trigger Countercharge
      - does a push set off abilities that react to an advance
      - can he counter charge a model that was pulled near him
      - does being reeled in count as ending a move for Countercharge
      - do movement triggers like Admonition work on a drag
      - will Countercharge go off from a harpoon
      - is a drag an advance for Countercharge
    source: wiki
    rules: [pushing, countercharge]
    examples:
      - title: The raider is dragged into the lancer's range
        run: activation
        given: {board: guarded-whaler}
        choices: [stay, ranged, shoot Harpoon raider, drag, pass, end]
        dice: [3, 4, 3, 4]
        no_events: [countercharge]
        expect: {"gap(model('lancer'), model('raider')) < 7": true, model('lancer').y: 7.181}
        asks: {happens: countercharge}
      - title: When the raider walks there, the lancer charges
        run: activation
        given: {active: raider, board: {like: guarded-whaler, change: {lancer: {ability_range: 6}}}}
        choices: [advance whaler, countercharge Lance, melee, end]
        dice: [3, 3, 2, 2, 2]
        events: [advanced raider 5, countercharge lancer raider, advanced lancer 6, attack lancer Lance raider]
        expect: {active.boxes: 6, model('lancer').countercharge: false}
      - title: It does not have to
        run: activation
        given: {active: raider, board: guarded-whaler}
        choices: [advance whaler, hold, melee, end]
        dice: []
        expect: {model('lancer').y: 7.181, model('lancer').countercharge: true}
      - title: But not from beyond its range
        run: activation
        given: {active: raider, board: {like: guarded-whaler, change: {lancer: {ability_range: 5.99}}}}
        choices: [advance whaler, melee, end]
        dice: []
        no_events: [countercharge]

  - id: what-sets-off-a-reaction
    question: Which attacks set off Retaliatory Strike and Enliven?
    answer: |
      Check your card, since the source gives only their timing. Here a melee hit sets off Retaliatory Strike,
      any damage sets off Enliven, and a destroyed model does neither.
    phrasings:
      - does shooting trigger Retaliatory Strike
      - does Enliven need damage
      - can a dead model hit back
    status: inferred
    source: wiki
    rules: [retaliatory-strike, enliven, reactions-end-there]
    examples:
      - title: After a miss, a hit that wounds sets off both
        run: activation
        given: {board: {like: open-ground, change: {raider: {x: 2.075, retaliatory_strike: true, enliven: true}}}}
        choices: [stay, melee, strike Cleaver raider, buy-strike Cleaver raider, retaliate Sword, enliven, end]
        dice: [2, 3, 3, 3, 1, 2, 1, 1]
        events: [miss raider, hit raider, attack raider Sword whaler, advanced raider 5]
        no_events: [free-strike]
        not_applies: [countercharge]
      - title: A shot that does no damage sets off neither
        run: activation
        given: {board: {like: open-ground, change: {raider: {retaliatory_strike: true, enliven: true}}}}
        choices: [stay, ranged, shoot Harpoon raider, leave, end]
        dice: [3, 4, 3, 3]
        expect: {model('raider').x: 7.575}
      - title: Nor does a killing blow
        run: activation
        given: {board: {like: open-ground, change: {raider: {x: 2.075, retaliatory_strike: true, enliven: true}}}}
        choices: [stay, melee, strike Cleaver raider, end]
        dice: [3, 3, 5, 5]
        expect: {enemies_destroyed: 1}
      - title: A wounded model may keep its Enliven for later
        run: activation
        given: {board: {like: open-ground, change: {raider: {enliven: true}}}}
        choices: [stay, ranged, shoot Harpoon raider, hold, leave, end]
        dice: [3, 4, 3, 4]
        expect: {model('raider').x: 7.575, model('raider').enliven: true}
      - title: Left unpulled, the raider cannot reach to strike back
        run: activation
        given: {active: gaffer, board: {like: on-the-hook, change: {raider: {x: 3.575, retaliatory_strike: true}}}}
        choices: [stay, melee, strike Hook raider, leave, {refused: retaliate Sword, by: targeting}, hold, end]
        dice: [3, 3, 3, 4]
        expect: {active.boxes: 20}
      - title: A free strike sets off both, and the raider then finishes its own move
        run: activation
        given: {active: raider, board: {like: on-the-hook, change: {raider: {retaliatory_strike: true, enliven: true}}}}
        choices: [withdraw gaffer, free-strike Hook, pull, retaliate Sword, enliven, melee, end]
        dice: [3, 3, 3, 4, 3, 3, 5, 5]
        events: [free-strike, pushed raider 2, attack raider Sword gaffer, advanced raider 5, advanced raider 4]
        expect: {model('gaffer').boxes: 18, "gap(active, model('gaffer'))": 9}
      - title: A model that Retaliatory Strike destroys drags nothing
        run: activation
        given:
          active: gaffer
          board:
            like: on-the-hook
            change: {gaffer: {boxes: 2, weapons: [{like: hook, ability: drag}]}, raider: {retaliatory_strike: true}}
        choices: [stay, melee, strike Hook raider, retaliate Sword]
        dice: [3, 3, 3, 4, 3, 3, 5, 5]
        events: [destroyed gaffer]
        no_events: [pushed]

examples:
  - id: countercharge-then-drag
    title: A Countercharge can Drag, and only its first attack is a charge attack
    run: activation
    given:
      active: raider
      board: {like: guarded-whaler, change: {lancer: {weapons: [{like: lance, ability: drag}]}}}
    choices: [advance whaler, countercharge Lance, drag, free-attack Lance, leave, melee, end]
    dice: [3, 3, 2, 2, 2, 3, 3, 2, 3]
    expect: {damage_taken: 3}
  - id: charge-target-dies-on-the-way
    title: Assault has nothing to shoot if the charge target dies in its own Countercharge
    run: activation
    given:
      board:
        like: open-ground
        change: {whaler: {traits: [assault], retaliatory_strike: true}, raider: {boxes: 1, countercharge: true}}
    choices: [charge raider, countercharge Sword, retaliate Cleaver, end]
    dice: [3, 3, 1, 1, 3, 3, 2, 2]
    expect: {enemies_destroyed: 1, attacks_made: 0}
  - id: countercharge-falls-short
    title: A Countercharge that falls short makes no attack
    run: activation
    given: {active: raider, board: {like: guarded-whaler, change: {lancer: {charge_range: 3.5}}}}
    choices: [advance whaler, countercharge Lance, melee, end]
    dice: []
    no_events: [attack]
    expect: {model('lancer').y: 3.681}
  - id: countercharge-through-a-hazard
    title: A Countercharge that dies in a hazard makes no attack
    run: activation
    given:
      active: raider
      board:
        like: guarded-whaler
        change: {lancer: {boxes: 2}}
        terrain: [{id: acid, like: acid, corners: [[1.5, 3], [3.5, 3], [3.5, 5], [1.5, 5]]}]
    choices: [advance whaler, countercharge Lance, melee, end]
    dice: []
    events: [destroyed lancer]
    no_events: [attack]
  - id: one-hazard-hurts-both
    title: A hazard that hurt the advancing model hurts the Countercharge too
    run: activation
    given:
      active: raider
      board: {like: guarded-whaler, terrain: [{id: acid, like: acid, corners: [[2, -1], [5, -1], [5, 4], [2, 4]]}]}
    choices: [advance whaler, countercharge Lance, melee, end]
    dice: [1, 1]
    expect: {active.boxes: 6, model('lancer').boxes: 6}
  - id: nobody-left-to-countercharge
    title: A model that dies as it advances draws no Countercharge
    run: activation
    given:
      active: raider
      board: {like: guarded-whaler, change: {raider: {boxes: 2}}, terrain: [{id: acid, like: acid}]}
    choices: [advance whaler]
    dice: []
    events: [destroyed raider]
    no_events: [countercharge]
