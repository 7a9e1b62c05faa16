title: Problems

procedures:
  - id: face-off
    title: Each success cancels the other side's that are no higher
    inputs:
      dice: {type: int, min: 0, max: 20, default: 3, label: Our dice}
      their_dice: {type: int, min: 0, max: 20, default: 2, label: Their dice}
      target: {type: int, min: 1, max: 20, default: 13, label: We succeed on at most}
      their_target: {type: int, min: 1, max: 20, default: 11, label: They succeed on at most}
    steps:
      - {roll: d20, count: dice, list: ours}
      - {roll: d20, count: their_dice, list: theirs}
      - set:
          won: sum(a <= target and all(b > their_target or a > b for b in theirs) for a in ours)
          lost: sum(b <= their_target and all(a > target or b > a for a in ours) for b in theirs)
          margin: won - lost
    outputs: [won, lost, margin]

examples:
  # Of 400 pairs, 13 x 9 have only our success, and 2 + ... + 12 = 77 have ours above theirs.
  - id: one-die-each
    run: face-off
    given: {dice: 1, their_dice: 1}
    odds: {won == 1: 194/400}
