title: Choosing targets
intro: |
  With focus to spend and several enemies in reach, the order of your [[buying-attacks|bought attacks]] matters.
  This calculator weighs each target for you.

procedures:
  - id: spend-focus
    title: Where should my bought attacks go?
    text: |
      The model spends its [[focus|focus]] on melee attacks, to destroy as many enemies as it can. At each
      attack, every target shows how many enemies you can expect to destroy in all if you pick it.

      Only the attacks themselves are counted. For the enemy's reactions and any free attacks,
      [[activation|play through the activation]].
    inputs:
      board:
        type: board
        default: fresh-and-wounded
        label: The table
        help: 'Move the models, and change their numbers to match your cards.'
      active: {type: model, default: whaler, label: Who attacks}
    state:
      opponents: {type: list, items: {type: model}, start: enemies_of(active), label: Enemies}
    steps:
      - rule: price-of-an-attack
        repeat: active.focus
        steps:
          - rule: buying-attacks
            choose: target
            label: Who does {active} attack?
            maximise: enemies_destroyed
            options:
              - id: strike
                for: {blade: melee_weapons_of(active), foe: enemies_of(active)}
                label: Strike {foe} with the {blade.name}
                when: may_target(active, blade, foe)
                steps:
                  - {call: make-an-attack, with: {attacker: active, weapon: blade, target: foe}}
              - {id: end, label: Stop attacking, steps: [{stop: loop}]}
      - set: {enemies_destroyed: len(opponents) - len(enemies_of(active))}
    outputs: [enemies_destroyed]
    labels: {enemies_destroyed: Enemies destroyed}

presets:
  - id: fresh-and-wounded
    title: A whaler between a fresh raider and a wounded one
    for: board
    given:
      models:
        - {id: whaler, like: whaler, side: red, x: 0, y: 0, focus: 2}
        - {id: fresh, like: raider, side: blue, x: 2, y: 1}
        - {id: wounded, like: raider, side: blue, x: 2, y: -1, boxes: 3}

# The figures come from a separate calculation over every 2d6 roll: the Cleaver hits on 6 or more, and deals the roll less 2.
examples:
  - id: finish-the-wounded-first
    title: The wounded raider is the better first target
    text: If it falls, the next attack can go to the fresh raider. If it does not, you can try it again.
    run: spend-focus
    choices: [{best: strike Cleaver wounded, worth: 129103/139968}, strike Cleaver fresh]
    dice: [3, 3, 2, 3, 1, 1]
    expect: {enemies_destroyed: 1}
    mean: {enemies_destroyed: 129103/139968}

  - id: only-legal-targets
    title: A target must be in reach, and open to melee attacks
    run: spend-focus
    given: {board: {like: fresh-and-wounded, change: {fresh: {x: 4}, wounded: {traits: [no-melee-targeting]}}}}
    choices:
      - {refused: strike Cleaver fresh, by: targeting}
      - {refused: strike Cleaver wounded, by: safe-from-melee}
      - end
    dice: []
    expect: {enemies_destroyed: 0}

  - id: stopping-early
    title: A model that stops attacking is not asked again
    run: spend-focus
    choices: [end]
    dice: []
    expect: {enemies_destroyed: 0}
