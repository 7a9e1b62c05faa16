title: Decks
procedures:
  - id: opening-hand
    title: Count the lands and the cheap spells in a hand
    inputs:
      size: {type: int, min: 10, max: 500, label: Cards in the deck}
      hand: {type: int, min: 1, max: 60, label: Cards drawn}
    steps:
      - set: {deck: "['land'] * (size * 2 // 5) + ['cheap'] * (size // 5) + ['dear'] * (size * 2 // 5)"}
      - {draw: deck, count: hand, tally: {lands: card == 'land', cheap: card == 'cheap'}}
    outputs: [lands, cheap]

  - id: poker
    title: Find the most cards of one rank in a hand
    inputs:
      hand: {type: int, min: 1, max: 7, label: Cards drawn}
    steps:
      - set: {deck: "[playing(rank, suit) for rank in range(13) for suit in range(4)]"}
      - {draw: deck, count: hand, list: cards}
      - set: {alike: "max(sum(a.rank == b.rank for b in cards) for a in cards)"}
    outputs: [alike]

  - id: modifiers
    title: Count the misses from a modifier deck that is reshuffled after a miss or a double
    inputs:
      draws: {type: int, min: 1, max: 500, label: Draws}
    steps:
      - set: {full: "[-9, -2] + [-1] * 5 + [0] * 6 + [1] * 5 + [2, 9]", deck: full, misses: 0}
      - repeat: draws
        steps:
          - {draw: deck, tally: {missed: card == -9, shuffle: abs(card) == 9}}
          - set: {misses: misses + missed}
          - {when: shuffle > 0, set: {deck: full}}
    outputs: [misses]

examples:
  - {id: no-land, run: opening-hand, given: {size: 60, hand: 7}, odds: {lands == 0: 2108/97527}}
  - {id: four-of-a-kind, run: poker, given: {hand: 5}, odds: {alike == 4: 624/2598960}}
  - {id: one-draw, run: modifiers, given: {draws: 1}, odds: {misses == 1: 1/20}}
