title: Problems

procedures:
  - id: roll-and-keep
    title: The best exploding d10s reach a target
    inputs:
      rolled: {type: int, min: 1, max: 20, default: 7, label: Dice rolled}
      kept: {type: int, min: 1, max: 20, default: 4, label: Dice kept}
      target: {type: int, min: 1, max: 200, default: 35, label: Target}
    steps:
      - {roll: d10, count: rolled, explode: die == 10, keep: {highest: kept}, into: total}
      - set: {passed: total >= target}
    outputs: [passed]

  - id: open-ended
    title: The sum of exploding d6s reaches a target
    inputs:
      dice: {type: int, min: 1, max: 100, default: 10, label: Dice}
      target: {type: int, min: 1, max: 500, default: 50, label: Target}
    steps:
      - {roll: d6, count: dice, explode: die == 6, into: total}
      - set: {passed: total >= target}
    outputs: [passed]

  - id: tug-of-war
    title: Opposed rolls pull a rope until it reaches either end
    inputs:
      length: {type: int, min: 1, max: 100, default: 10, label: Steps to either end}
    steps:
      - set: {rope: 0}
      - while: abs(rope) < length
        steps:
          - {roll: d8, into: ours}
          - {roll: d6, into: theirs}
          - set: {rope: "rope + max(-2, min(2, ours - 1 - theirs))"}
      - set: {won: rope > 0}
    outputs: [won]

  - id: duel
    title: Two fighters strike at once, and may both miss
    inputs:
      wounds: {type: int, min: 1, max: 50, default: 6, label: Wounds each}
    steps:
      - set: {ours: wounds, theirs: wounds}
      - while: ours > 0 and theirs > 0
        steps:
          - {roll: d6, count: 2, tally: {dealt: die >= 5}}
          - {roll: d6, tally: {taken: die >= 3}}
          - set: {ours: ours - taken, theirs: theirs - dealt}
      - set: {won: ours > 0}
    outputs: [won]

examples:
  - {id: two-of-three, run: roll-and-keep, given: {rolled: 3, kept: 2, target: 15}, odds: {passed: 2349/5000}}
  # A 6, and then a 4, 5 or 6.
  - {id: one-die, run: open-ended, given: {dice: 1, target: 10}, odds: {passed: 3/36}}
  # Of 48 rolls, 21 pull each way.
  - {id: one-step, run: tug-of-war, given: {length: 1}, odds: {won: 21/42}}
  # We hit unhurt 5/9 x 1/3 of the time, and both miss 4/9 x 1/3 of the time.
  - {id: one-wound, run: duel, given: {wounds: 1}, odds: {won: 5/23}}
