title: Rolling for Target Locks
intro: |
  To shoot, you roll a handful of dice and hope for **low** numbers. Each die that is low enough is
  a [[target-lock]], this game's word for a hit.

  1. Start from the weapon's [[rate-of-fire]], and adjust it for any rule that adds or takes dice.
  2. Roll that many dice for every model that joins in.
  3. Each die that shows the attacker's [[resolve]] or less is a lock. A 1 is also
     [[critical-roll|critical]].
  4. [[cover-effects|Cover]] may spoil some locks. The rest [[on-to-damage|go on to damage]].

  Almost every step holds only until another rule overrides it. The calculator has a field for each
  such exception, so you can enter what your own weapon or command says.

terms:
  - id: target-lock
    title: Target Lock
    aliases: [lock, Target Locks, hit]
    text: A successful die in a ranged attack, one that shows the [[success-value|success value]] or less.
  - id: rate-of-fire
    title: Rate of Fire
    aliases: [RoF, shots]
    text: The number on a weapon that says how many dice each model firing it rolls.
  - id: resolve
    title: Resolve
    text: The attribute that a model normally shoots with. Higher is better.
  - id: targeting-attribute
    title: Targeting attribute
    text: The attacker's attribute that the dice are compared with. It is normally [[resolve]].
  - id: success-value
    title: Success value
    aliases: [target number]
    text: The highest result that still locks, which is the [[targeting-attribute|targeting attribute]] after modifiers.

rules:
  - id: lock-dice
    title: The dice you roll
    source: target-lock-page
    text: |
      Every model that takes part in a ranged attack rolls as many dice as the weapon's
      [[rate-of-fire]]. We infer that they are [[six-sided-dice|six-sided]].
    numbers: {six-sided: roll N}
    phrasings:
      - rule for building the dice pool
      - dice per model
    defines:
      dice_per_model: rate_of_fire
      dice_rolled: models * dice_per_model
    explains:
      - {value: dice_rolled, say: "Models × dice for each: {models} × {dice_per_model} = {result}."}
      - {value: locks, when: dice_rolled > 0, say: "Dice that lock: {result} of {dice_rolled}."}
      - {value: criticals, when: result > 0, say: "Criticals among them: {result}."}

  - id: more-or-fewer-dice
    title: More or fewer dice
    source: target-lock-page
    text: |
      A rule that adds or takes away dice acts on the [[rate-of-fire]] first, so it counts once for
      each model. A rule can also say otherwise, and alter the pool as a whole.
    phrasings:
      - are extra dice per model or for the whole unit
      - an ability gives me bonus dice
      - a penalty takes dice away
    changes:
      - {value: dice_per_model, add: dice_change}
      - {value: dice_rolled, add: pool_change}
    explains:
      - {value: dice_per_model, say: "A rule changes each model's dice by {result}."}
      - {value: dice_rolled, when: result > 0, say: "The whole attack gets {result} more."}
      - {value: dice_rolled, say: "The whole attack gets {-result} fewer."}

  - id: six-sided-dice
    title: The dice are six-sided
    status: inferred
    source: target-lock-page
    text: |
      Roll D6s. The source never names the die, but the results in its example run from 1 to 6.
    numbers: {six-sided: roll N, D6s: roll N, to 6: roll N}
    phrasings:
      - what kind of dice does the game use
      - d6, d10 or d20

  - id: shoot-with-resolve
    title: Shoot with Resolve
    source: target-lock-page
    text: The [[targeting-attribute|targeting attribute]] is the attacker's [[resolve]].
    phrasings:
      - default stat for ranged attacks
      - what is Resolve for
    defines:
      targeting_attribute: resolve

  - id: another-attribute
    title: Shooting with another attribute
    source: target-lock-page
    text: When a rule names some other attribute for the attack, that one replaces [[resolve]].
    phrasings:
      - a rule tells me to aim with a different stat
      - replacing Resolve
    changes:
      - {value: targeting_attribute, when: uses_other_attribute, to: other_attribute}
    explains:
      - {value: targeting_attribute, say: Another attribute replaces Resolve.}

  - id: roll-low
    title: Roll low to lock
    source: target-lock-page
    text: |
      Judge each die by itself. It is a [[target-lock]] if it is no higher than the
      [[targeting-attribute|targeting attribute]].
    phrasings:
      - roll under rule
      - how each die is judged
    defines:
      success_value: targeting_attribute
      is_lock(face): face <= success_value
    explains:
      - {value: success_value, say: "A die locks on {result} or less."}

  - id: targeting-modifiers
    title: Modifiers
    source: target-lock-page
    text: |
      Work in every targeting modifier first, and only then see which dice lock. Each modifier's
      own rule says what it does. Here you enter their total as a change to the [[success-value|success value]],
      so +1 makes locks easier.
    numbers:
      +1: {run: ranged-attack, given: {modifier: 1}, value: success_value - resolve}
    phrasings:
      - how do bonuses and penalties work
      - does +1 change the die or the number
    changes:
      - {value: success_value, add: modifier}
    explains:
      - {value: success_value, say: "Modifiers make that {targeting_attribute + result} or less."}

  - id: re-rolls
    title: Re-rolls
    source: target-lock-page
    text: |
      A die is rolled again only when some rule says so, and that rule says which dice. The
      calculator offers one such rule for the attacker, which re-rolls every failed die.
    phrasings:
      - when may dice be rolled again
      - who gets rerolls
    defines:
      rolls_again(face): reroll_failures and not is_lock(face)
    explains:
      - {value: rolls_again, when: result, say: "Each die that fails is rolled again, once."}

  - id: second-result-stands
    title: A re-rolled die stands
    status: inferred
    source: target-lock-page
    text: |
      One rule re-rolls a die once, and the new result replaces the old. The source leaves the
      details of a [[re-rolls|re-roll]] to the rule that grants it, so check yours.
    phrasings:
      - can I reroll the same die twice
      - must I keep the second roll if it is worse

  - id: never-below-zero
    title: Nothing drops below zero
    status: inferred
    source: target-lock-page
    text: |
      Penalties stop at zero, whether they take away dice, locks that go on to damage or
      [[target-limit]]. The source states no minimum.
    phrasings:
      - can a number go negative
      - minimum after penalties
    changes:
      - {value: dice_per_model, at_least: 0}
      - {value: dice_rolled, at_least: 0}
      - {value: locks_to_damage, at_least: 0}
      - {value: target_limit, at_least: 0}
    explains:
      - {value: dice_per_model, say: A model cannot roll fewer than no dice.}
      - {value: dice_rolled, say: The attack cannot have fewer than no dice.}
      - {value: locks_to_damage, say: No locks are left for damage.}
      - {value: target_limit, say: The Target Limit stops at 0.}

procedures:
  - id: ranged-attack
    title: Make a ranged attack
    text: |
      Count the locks and criticals that an attack scores, and find its [[target-limit]]. The odds
      suppose that the dice are [[six-sided-dice|D6s]], which the source does not state.
    inputs:
      models: {type: int, min: 1, max: 100, default: 3, label: Models firing}
      rate_of_fire:
        {type: int, min: 0, max: 20, default: 2, label: Rate of Fire, help: The weapon's RoF.}
      resolve:
        {type: int, min: 0, max: 10, default: 4, label: Resolve, help: Dice lock on this number or less.}
      modifier:
        type: int
        min: -10
        max: 10
        default: 0
        label: Targeting modifier
        help: Added to the number that you must not exceed, so plus is easier.
      cover_removes:
        type: int
        min: 0
        max: 50
        default: 0
        label: Locks that Cover removes
        help: Take the number from your Cover rule.
      cover_rerolls: {type: bool, default: false, advanced: true, label: Cover makes you re-roll locks}
      cover_prevents:
        type: list
        items: {type: int, min: 1, max: 6, default: 1, label: Result}
        max: 6
        default: []
        advanced: true
        label: Results that Cover prevents
        help: A die that shows one of these numbers does not count.
      cover_takes_criticals:
        type: bool
        default: false
        advanced: true
        label: Cover removes criticals first
        help: Otherwise it removes ordinary locks first.
      reroll_failures: {type: bool, default: false, advanced: true, label: Re-roll failed dice}
      dice_change:
        {type: int, min: -10, max: 10, default: 0, advanced: true, label: Extra dice for each model}
      pool_change:
        {type: int, min: -50, max: 50, default: 0, advanced: true, label: Extra dice for the whole attack}
      uses_other_attribute: {type: bool, default: false, advanced: true, label: A rule replaces Resolve}
      other_attribute:
        type: int
        min: 0
        max: 10
        default: 3
        advanced: true
        label: The attribute that replaces it
        help: Used only when a rule replaces Resolve.
      criticals_prevented: {type: bool, default: false, advanced: true, label: A rule prevents criticals}
      wider_criticals:
        type: int
        min: 0
        max: 5
        default: 0
        advanced: true
        label: Extra results that are critical
        help: Enter 1 if a rule makes a 2 critical as well.
      damage_per_critical:
        type: int
        min: 0
        max: 20
        default: 0
        advanced: true
        label: Damage that each critical adds
        help: Take it from your Critical Damage rules, if they work that way.
      locks_held_back:
        {type: int, min: 0, max: 50, default: 0, advanced: true, label: Locks that a rule keeps from damage}
      limit_change:
        {type: int, min: -50, max: 50, default: 0, advanced: true, label: Change to the Target Limit}
      fixed_limit:
        type: int
        min: 0
        max: 50
        default: 0
        advanced: true
        label: Fixed Target Limit
        help: Leave it at 0 unless a rule sets the limit outright.
    steps:
      - {when: order_matters, open: order-of-effects}
      - rule: lock-dice
        roll: d6
        count: dice_rolled
        reroll: rolls_again(die)
        tally:
          locks: is_lock(die)
          criticals: is_critical(die)
      - {window: after-the-roll, label: Cover removes locks}
    outputs: [locks, criticals, target_limit, locks_to_damage, critical_damage, dice_rolled, success_value]
    labels:
      locks: Target Locks
      criticals: Criticals
      target_limit: Target Limit
      locks_to_damage: Locks that go on to damage
      critical_damage: Damage added by criticals
      dice_rolled: Dice rolled
      success_value: Highest result that locks
    words:
      success_value:
        - {at_most: 0, say: none}
    verdict:
      - {when: locks == 0, say: no Target Locks}
      - when: locks == 1
        say: 1 Target Lock ({criticals} critical), for a Target Limit of {target_limit}
      - say: "{locks} Target Locks ({criticals} critical), for a Target Limit of {target_limit}"

presets:
  - id: lone-shooter
    title: One model, one die
    for: ranged-attack
    given: {models: 1, rate_of_fire: 1, resolve: 4}
  - id: fire-team
    title: Three models, RoF 2
    for: ranged-attack
    given: {models: 3, rate_of_fire: 2, resolve: 4}
  - id: big-volley
    title: Ten models, RoF 3
    for: ranged-attack
    given: {models: 10, rate_of_fire: 3, resolve: 3}

examples:
  - id: three-models
    title: Three models open fire
    phrasings:
      - show me an example of shooting
      - walk me through an attack step by step
    source: target-lock-page
    text: |
      Three models with Resolve 4 each fire a RoF 2 weapon, which makes {dice_rolled} dice. One of
      each number comes up. The 5 and the 6 are too high, leaving {locks} locks, and the 1 is also
      critical. Every lock goes on to damage, and the [[target-limit]] is {target_limit}.
    numbers:
      Three models: models
      Resolve 4: resolve
      RoF 2: rate_of_fire
      5 and the 6: [dice(5), dice(6)]
      the 1: highest_critical
    run: ranged-attack
    presets: [fire-team]
    dice: [1, 2, 3, 4, 5, 6]
    expect: {dice_rolled: 6, locks: 4, criticals: 1, locks_to_damage: 4, target_limit: 4}
    verdict: "4 Target Locks (1 critical), for a Target Limit of 4"
    applies: [lock-dice, shoot-with-resolve, roll-low, critical-roll, on-to-damage]
    not_applies: [cover-removal, which-locks-go]
