title: Taking a shot
intro: |
  A shot in Robogear is one roll of a six-sided die. The nearer the target, the lower the number
  that you need.

  1. [[measuring-range|Measure]] to see whether the target is at short, medium or long range.
  2. Say which weapon is firing, and [[spending-ammunition|spend a shot]] if it has a counter.
  3. Roll the die. You hit on 4+ at short range, 5+ at medium and 6 at long. [[cover]] adds 1 to that.
  4. On a hit, the target loses [[losing-armour|armour]] equal to the weapon's damage at that range.

  **The to-hit table is missing from our source.** The short and long numbers follow from its
  examples, and the 5+ is [[medium-number|inferred]].
numbers:
  4+: short number_needed N
  5+ at medium: needed to N
  6 at long: long number_needed N
  adds 1: needed add N
  the 5+: needed to N

terms:
  - id: cover
    title: Cover
    aliases: [in cover, obscured]
    text: A target is in cover when over half of it is hidden from the shooter.
  - id: sniper
    title: Sniper
    text: A shooter whose [[accuracy-bonus|accuracy bonus]] adds 1 to the die.
  - id: accuracy-bonus
    title: Accuracy bonus
    aliases: [+1 to hit, accuracy]
    text: A number added to the die that you roll to hit.
  - id: trooper
    title: Trooper
    text: The kind of target in the source's examples, from which the numbers to hit are taken.

rules:
  - id: rolling-to-hit
    title: Rolling to hit
    source: rulebook
    text: |
      Name the weapon, then roll one die. The shot hits if the die matches or beats the number for
      the target's range. A [[trooper|trooper]] in the open is hit on 4+ at short range and a 6 at long.
    numbers: {4+: short number_needed N, 6: long number_needed N}
    phrasings:
      - how does shooting work
      - how many dice do I roll for a shot
      - do I declare my weapon before rolling
      - steps for firing a gun
    tables:
      by_range:
        short: {number_needed: 4}
        medium: {number_needed: unknown}
        long: {number_needed: 6}
    defines:
      needed: by_range[range].number_needed
      accuracy: 0
      lowest_roll: needed - accuracy
    explains:
      - {value: needed, say: "{range} range needs {result}+."}
      - value: hit
        when: result and accuracy > 0
        say: "The {rolled} counts as {rolled + accuracy}, and hits: it needed {needed}."
      - value: hit
        when: accuracy > 0
        say: "The {rolled} counts as {rolled + accuracy}, and misses: it needed {needed}."
      - {value: hit, when: result, say: "The {rolled} hits."}
      - {value: hit, when: needed > 6, say: "The {rolled} misses: it needed {needed}."}
      - {value: hit, say: "The {rolled} misses."}

  - id: medium-number
    title: The number at medium range
    under: rolling-to-hit
    status: inferred
    source: rulebook
    text: |
      At medium range you need a 5. The source does not give this number, but it says that nearer
      targets are easier, and only 5 lies between 4 and 6.
    numbers: {5: needed, 4 and 6: [short number_needed N, long number_needed N]}
    phrasings:
      - what hits at medium range
      - mid range to hit roll
    changes:
      - {value: needed, when: range == 'medium', to: 5}
    explains:
      - {value: needed, say: "Medium range needs {result}+."}

  - id: being-in-cover
    title: Being in cover
    source: rulebook
    text: A target is in [[cover|cover]] when the shooter's view of it is over half blocked.
    phrasings:
      - rule for obscured targets
      - definition of cover
    defines:
      covered: in_cover or percent_hidden > 50
    explains:
      - value: covered
        when: percent_hidden > 50 and not in_cover
        say: The target is {percent_hidden}% hidden, which is cover.
      - value: covered
        when: percent_hidden > 0 and not result
        say: The target is {percent_hidden}% hidden, and cover takes more than half.

  - id: cover-penalty
    title: Shooting at cover
    source: rulebook
    text: Against a target in [[cover|cover]], the number that you need goes up by 1. That can take it to 7.
    numbers:
      1: needed
      7: {run: shot, given: {range: long, in_cover: true}, value: needed}
    phrasings:
      - what does cover do
      - how much harder is a target in cover to hit
      - cover modifier
    changes:
      - {value: needed, when: covered, add: 1}
    explains:
      - {value: needed, say: "Cover adds {result}."}

  - id: sniper-bonus
    title: Snipers
    source: rulebook
    text: A [[sniper|sniper]] adds 1 to the die. The number needed stays as it is, so a 6 can reach a 7.
    numbers:
      1: accuracy
      a 6: {run: shot, presets: [sniper-shot], value: lowest_roll}
      a 7: {run: shot, presets: [sniper-shot], value: needed}
    phrasings:
      - what is special about a sniper
      - what does the accuracy bonus do
      - what bonus do snipers get
    changes:
      - {value: accuracy, when: sniper, add: 1}
    explains:
      - {value: accuracy, say: "A sniper adds {result} to the die."}

procedures:
  - id: shot
    title: Take a shot
    text: |
      Find the chance to hit and the damage done. It starts with a loaded T-REX machine gun. The
      starting ammunition and armour are placeholders, so copy yours from the [[unit-sheet|unit sheet]].
    inputs:
      range:
        type: choice
        of: [short, medium, long]
        labels: {short: Short, medium: Medium, long: Long}
        default: short
        label: Range
      in_cover:
        {type: bool, default: false, label: Target is in cover, help: More than half of it is hidden.}
      sniper: {type: bool, default: false, label: Shooter is a sniper, help: Adds 1 to the die.}
      percent_hidden:
        type: number
        min: 0
        max: 100
        default: 0
        advanced: true
        label: Percent of the target hidden
        help: Use this if you are not sure that it counts as cover.
      weapon:
        type: choice
        of: [t-rex, other]
        labels: {t-rex: T-REX machine gun, other: Another weapon}
        default: t-rex
        advanced: true
        label: Weapon
        help: For another weapon, enter its three damage numbers.
      short_damage:
        {type: int, min: 0, max: 50, default: 3, advanced: true, label: Other weapon's damage at short range}
      medium_damage:
        {type: int, min: 0, max: 50, default: 2, advanced: true, label: Other weapon's damage at medium range}
      long_damage:
        {type: int, min: 0, max: 50, default: 1, advanced: true, label: Other weapon's damage at long range}
      has_counter: {type: bool, default: true, advanced: true, label: Weapon has an ammunition counter}
      ammunition: {type: int, min: 0, max: 100, default: 10, advanced: true, label: Shots on the counter}
      armour: {type: int, min: 0, max: 100, default: 20, advanced: true, label: Target's armour}
    state:
      fired: {type: bool, start: can_fire, label: Weapon fired}
      rolled: {type: int, label: Rolled}
      hit: {type: bool, start: false, label: Hit}
    steps:
      - when: fired
        steps:
          - {rule: rolling-to-hit, roll: d6, into: rolled}
          - {rule: rolling-to-hit, set: {hit: rolled >= lowest_roll}}
    outputs: [hit, damage_dealt, needed, lowest_roll, fired, ammunition_left, armour_left]
    labels:
      damage_dealt: Damage dealt
      needed: Number needed
      lowest_roll: Lowest die that hits
      ammunition_left: Shots left
      armour_left: Target's armour left
    words:
      needed:
        - {at_least: 7, say: "{needed} (snipers only)"}
        - {say: "{needed}+"}
      lowest_roll:
        - {at_least: 7, say: none}
    verdict:
      - {when: not fired, say: "no shot: the weapon is out of ammunition"}
      - {when: lowest_roll > 6, say: "miss: it needs a {needed}, which only a sniper can reach"}
      - {when: not hit, say: "miss: the die had to show {lowest_roll} or more"}
      - {when: damage_dealt == 0, say: "hit, but this weapon does no damage at {range} range"}
      - {say: "hit for {damage_dealt} damage, leaving {armour_left} armour"}
    charts:
      - title: The number needed to hit a trooper
        rows: range
        columns: in_cover
        cells:
          - {when: needed > 6, say: "{needed} (snipers only)"}
          - {say: "{needed}+"}
        known: range != 'medium'

presets:
  - {id: point-blank, title: "Close, in the open", for: shot, given: {range: short, in_cover: false}}
  - {id: dug-in, title: "Close, in cover", for: shot, given: {range: short, in_cover: true}}
  - id: sniper-shot
    title: Sniper at distant cover
    for: shot
    given: {range: long, in_cover: true, sniper: true}
  - id: long-range-weapon
    title: A made-up long-range weapon (0, 3, 6)
    for: shot
    given: {weapon: other, short_damage: 0, medium_damage: 3, long_damage: 6}

examples:
  - id: a-whole-shot
    title: A T-REX fires at a trooper behind a wall
    phrasings:
      - show me an example of shooting
      - walk me through a shot step by step
    text: |
      The trooper is at short range and mostly hidden, so the T-REX needs a {needed}. It rolls a 5
      and hits for {damage_dealt} damage. The trooper's armour slides from 10 to {armour_left}, and the
      gun's counter from 6 to {ammunition_left}.
    numbers: {rolls a 5: dice(1), from 10: armour, from 6: ammunition}
    run: shot
    presets: [dug-in]
    given: {armour: 10, ammunition: 6}
    dice: [5]
    expect: {needed: 5, hit: true, damage_dealt: 7, armour_left: 3, ammunition_left: 5}
    verdict: "hit for 7 damage, leaving 3 armour"

faqs:
  - id: number-to-hit
    question: What do I need to roll to hit?
    answer: |
      4+ at short range, 5+ at medium and 6 at long. Matching the number is enough. The source's table is
      missing, and its text covers only a trooper at short and long range, so the 5+ is inferred.
    phrasings:
      - what number do I need on the dice
      - to hit table for short, medium and long range
      - does rolling exactly the number count as a hit
      - do I have to beat the number or just equal it
      - how do I know if my shot hits
      - is it easier to hit when closer
      - what score hits an enemy in the open
      - do I roll high or low
      - to hit numbers
      - what do I roll at each range
      - I rolled a 4, did I hit
    rules: [rolling-to-hit, medium-number]
    source: rulebook
    examples:
      - title: A 4 hits at short range
        run: shot
        presets: [point-blank]
        dice: [4]
        expect: {needed: 4, hit: true}
        numbers: {4+: needed}
      - title: A 3 misses
        run: shot
        presets: [point-blank]
        dice: [3]
        expect: {hit: false, damage_dealt: 0}
        verdict: "miss: the die had to show 4 or more"
        numbers: {title: dice(1)}
      - title: One shot in three hits at medium range
        run: shot
        given: {range: medium}
        expect: {needed: 5}
        odds: {hit: 1/3}
        applies: [medium-number]
        numbers: {5+ at medium: needed, the 5+: needed}
      - title: One shot in six hits at long range
        run: shot
        given: {range: long}
        expect: {needed: 6}
        odds: {hit: 1/6}
        numbers: {6 at long: needed}
      - title: A 5 misses there
        run: shot
        given: {range: long}
        dice: [5]
        verdict: "miss: the die had to show 6 or more"
        numbers: {title: dice(1)}

  - id: what-is-cover
    question: How much of a model must be hidden to count as in cover?
    answer: More than half. A model that is exactly half hidden gets no cover.
    phrasings:
      - does he count as in cover
      - is exactly half hidden enough
      - 50% obscured
      - the target is partly behind a wall, rock or building
      - how much has to be blocked from view
      - I can only see his head or legs
      - when does terrain give cover
      - half of the model is sticking out
      - is a target that is mostly visible in cover
      - how much cover is needed
      - more than half obscured
    rules: [being-in-cover, cover-penalty]
    source: rulebook
    examples:
      - title: Exactly half hidden
        run: shot
        given: {range: short, percent_hidden: 50}
        expect: {covered: false, needed: 4}
        not_applies: [cover-penalty]
        numbers: {half: percent_hidden / 100}
      - title: Just over half hidden
        run: shot
        given: {range: short, percent_hidden: 50.1}
        expect: {covered: true, needed: 5}
        applies: [cover-penalty]

  - id: short-range-in-cover
    question: What hits a trooper in cover at short range?
    answer: A 5 or a 6. Cover lifts the usual 4 to a {needed}.
    phrasings:
      - the enemy is close but behind a wall, what do I roll
      - does a 4 hit at short range in cover
      - shooting a nearby soldier who is hiding
      - point blank shot at an obscured target
      - is it 5+ up close in cover
      - is a 4 enough when he is near but in cover
      - what do I need at close range behind an obstacle
      - short range plus cover
    rules: [cover-penalty, rolling-to-hit]
    source: rulebook
    examples:
      - title: The 4 that would have hit in the open now misses
        run: shot
        presets: [dug-in]
        dice: [4]
        expect: {needed: 5, hit: false}
        numbers:
          title: dice(1)
          5 or a 6: [needed, needed + 1]
          usual 4: short number_needed N
      - title: One shot in three hits
        run: shot
        presets: [dug-in]
        odds: {hit: 1/3}

  - id: long-range-in-cover
    question: Can I hit a trooper in cover at long range?
    answer: |
      Only with a sniper. You need a {needed}, and a 6 is not an automatic hit, so anyone else misses
      on every roll. A sniper's +1 turns a 6 into that {needed}.
    phrasings:
      - I need a 7 to hit on one die
      - how can I roll a seven on a d6
      - the target is far away and behind cover
      - is a 6 always a hit
      - can a normal soldier hit someone hiding at long range
      - is the shot impossible without a sniper
      - who can hit a distant hidden trooper
      - long range plus cover
      - can anyone make this shot
      - what do I need against a far target behind a wall
    rules: [cover-penalty, sniper-bonus, rolling-to-hit]
    source: rulebook
    examples:
      - title: No roll hits for an ordinary shooter
        run: shot
        given: {range: long, in_cover: true}
        expect: {needed: 7}
        verdict: "miss: it needs a 7, which only a sniper can reach"
        never: hit
        exception: true
      - title: A sniper hits with a 6
        run: shot
        presets: [sniper-shot]
        dice: [6]
        expect: {needed: 7, lowest_roll: 6, hit: true}
        applies: [sniper-bonus]
        asks: {can: hit}
        numbers: {a 6: lowest_roll, +1: accuracy}
      - title: And with nothing less
        run: shot
        presets: [sniper-shot]
        odds: {hit: 1/6}

  - id: sniper-at-any-range
    question: Does a sniper get +1 to hit on every shot?
    answer: |
      Yes, as we read it. The source mentions the bonus while discussing distant cover, but puts no
      condition on it. At short range in the open, a sniper hits with a {lowest_roll}.
    phrasings:
      - does the sniper bonus work up close
      - is the +1 only for long range or cover
      - do snipers always add one to the roll
      - what does a sniper need to hit
    status: inferred
    rules: [sniper-bonus]
    source: rulebook
    examples:
      - title: A sniper at short range hits two times in three
        run: shot
        given: {range: short, sniper: true}
        expect: {needed: 4, lowest_roll: 3}
        odds: {hit: 2/3}
        asks: {applies: sniper-bonus}
        numbers: {+1: accuracy}

  - id: other-targets
    question: Are vehicles hit on the same numbers as troopers?
    answer: |
      The source does not say. Its examples are all about troopers, and the table that would settle
      it is missing. The calculator uses a trooper's numbers for every target.
    phrasings:
      - what do I need to hit a robot, tank or walker
      - are big targets easier to hit
      - shooting at a machine instead of infantry
    status: open
    rules: [rolling-to-hit]
    source: rulebook
