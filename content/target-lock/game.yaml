format: 1
title: Target Lock
summary: >-
  How a ranged attack finds its mark: roll a pool of dice, and count the low ones. The source does
  not name its game, which appears to be VoidSiege.

sources:
  - id: target-lock-page
    title: Target Lock, a published rules reference page
    note: >-
      It names neither its game nor its author. It leaves out the size of the dice, what Critical
      Damage does and how strong Cover is.
