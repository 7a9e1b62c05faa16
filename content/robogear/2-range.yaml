title: Range
intro: |
  Robogear measures with [[range-ruler|range rulers]], and sorts every shot into one of three
  [[range-band|bands]]. The band sets both the number to hit and the damage.

  **The source does not say how long the rulers are.** The lengths on this page are placeholders, so
  measure your own and enter them.

terms:
  - id: range-band
    title: Range band
    aliases: [range category, short range, medium range, long range]
    text: Short, medium or long, according to how far the target is from the weapon.
  - id: range-ruler
    title: Range ruler
    aliases: [ruler]
    text: The game's measuring stick, which shows a target's [[range-band|range band]].

rules:
  - id: measuring-range
    title: Measuring the range
    source: rulebook
    text: |
      Before you shoot, lay a [[range-ruler|range ruler]] from the firing weapon to its target and read off the
      [[range-band|range band]]. Long range reaches twice as far as medium, so lay the two rulers end to end for
      it. No weapon shoots further than that.
    numbers: {twice: long_reach, two rulers: long_reach}
    phrasings:
      - where do I measure from and to
      - do I measure from the gun or the base
      - how to use the ruler
    defines:
      long_reach: 2 * medium_reach
      within(reach): distance < reach
      in_range: within(long_reach)
      nearest_band: "'short' if within(short_reach) else 'medium' if within(medium_reach) else 'long'"
      band: nearest_band if in_range else 'beyond'
    explains:
      - value: nearest_band
        when: result == 'short'
        say: "{distance} is within short range, which ends at {short_reach}."
      - value: nearest_band
        when: result == 'medium'
        say: "{distance} is within medium range, which ends at {medium_reach}."
      - value: nearest_band
        when: in_range
        say: "{distance} is within long range, which ends at {long_reach}."
      - value: in_range
        when: not result
        say: The target is {distance} away, and long range ends at {long_reach}.
      - {value: band, when: "result == 'beyond'", say: There is no shot.}

  - id: on-the-mark
    title: A target exactly on the mark
    status: inferred
    source: rulebook
    text: A target at the very end of a band is inside that band. The source does not cover the case.
    phrasings:
      - rule for a borderline distance
      - on the line between two bands
    changes:
      - {value: within, allow: distance == reach}
    explains:
      - {value: within, say: A target exactly on the mark is inside that band.}

procedures:
  - id: measured-shot
    title: Measure and shoot
    text: Turn a distance into a band, and fire the T-REX machine gun if the target is in range.
    inputs:
      distance:
        type: number
        min: 0
        max: 1000
        default: 15
        label: Distance to the target
        help: From the weapon. Use the same unit for all three lengths.
      short_reach:
        type: number
        min: 0
        max: 500
        default: 10
        label: Where short range ends
        help: Measure your ruler. The starting number is a placeholder.
      medium_reach:
        type: number
        min: 0
        max: 500
        default: 20
        label: Where medium range ends
        help: Measure your ruler. Long range ends at twice this.
      in_cover: {type: bool, default: false, advanced: true, label: Target is in cover}
      sniper: {type: bool, default: false, advanced: true, label: Shooter is a sniper}
    steps:
      - rule: measuring-range
        when: in_range
        steps:
          - call: shot
            with: {range: nearest_band}
            take: {hit: hit, damage: damage_dealt}
        otherwise:
          - set: {hit: false, damage: 0}
    outputs: [band, hit, damage]
    labels: {band: Range band, hit: Hit, damage: Damage dealt}
    verdict:
      - {when: not in_range, say: "no shot: long range ends at {long_reach}"}
      - {when: hit, say: "{band} range: hit for {damage} damage"}
      - {say: "{band} range: miss"}

presets:
  - id: at-the-limit
    title: At the end of long range
    for: measured-shot
    given: {distance: 40, short_reach: 10, medium_reach: 20}
  - id: too-far
    title: Just out of range
    for: measured-shot
    given: {distance: 40.1, short_reach: 10, medium_reach: 20}

faqs:
  - id: range-bands
    question: How do I tell whether a target is at short, medium or long range?
    answer: |
      Measure from the weapon to the target with the range ruler. Long range ends at twice the
      medium distance, and beyond it you have no shot. These examples suppose that short range ends
      at 10 and medium at 20.
    phrasings:
      - how do I work out which range I am at
      - how far away is the enemy
      - how do I measure long range
      - do I put two rulers end to end
      - can I shoot a target beyond long range
      - how far can my weapon shoot
      - what is the maximum range
      - the ruler does not reach the target
      - is long twice medium
      - what counts as short, medium or long
      - the target is too far, out of range
      - how far is long range compared with medium
      - how do I use the range ruler
    rules: [measuring-range]
    source: rulebook
    examples:
      - title: Just inside short range, a 4 hits for 7
        run: measured-shot
        given: {distance: 9.9, short_reach: 10, medium_reach: 20}
        dice: [4]
        expect: {band: short, hit: true, damage: 7}
        verdict: "short range: hit for 7 damage"
        numbers:
          twice: long_reach / medium_reach
          10: short_reach
          20: medium_reach
          title: [dice(1), damage]
      - title: Medium range runs from there to its own mark
        run: measured-shot
        given: {short_reach: 10, medium_reach: 20}
        for_all: {distance: [10.1, 19.9]}
        expect: {band: medium}
        odds: {damage == 4: 1/3}
      - title: Long range runs on as far again
        run: measured-shot
        given: {short_reach: 10, medium_reach: 20}
        for_all: {distance: [20.1, 39.9]}
        expect: {band: long}
      - title: Beyond that, no die is rolled
        run: measured-shot
        presets: [too-far]
        dice: []
        expect: {band: beyond, hit: false, damage: 0}
        verdict: "no shot: long range ends at 40"

  - id: end-of-the-ruler
    question: The target is exactly at the end of the ruler. Is it in range?
    answer: Yes, we infer. A target on a mark belongs to the nearer band.
    phrasings:
      - the ruler just touches the target
      - right on the line between short and medium
      - borderline range, which band counts
    status: inferred
    rules: [on-the-mark]
    source: rulebook
    examples:
      - title: At the very end of long range
        run: measured-shot
        presets: [at-the-limit]
        expect: {band: long}
        applies: [on-the-mark]
        asks: in_range
      - title: At the very end of short range
        run: measured-shot
        given: {distance: 10, short_reach: 10, medium_reach: 20}
        expect: {band: short}

  - id: ruler-lengths
    question: How long are the range rulers?
    answer: The source does not say. It tells us only that long range is double medium range.
    phrasings:
      - how many inches or cm is short range
      - I lost my ruler, can I use a tape measure
      - what size is the measuring stick
    status: open
    rules: [measuring-range]
    source: rulebook
