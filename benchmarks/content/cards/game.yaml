format: 1
title: Cards
records:
  playing: {rank: {type: int, label: Rank}, suit: {type: int, label: Suit}}
