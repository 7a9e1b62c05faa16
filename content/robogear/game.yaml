format: 1
title: Robogear
summary: >-
  Shooting in Robogear: measure the range, roll one die to hit, and slide the target's armour down by
  the weapon's damage.

sources:
  - id: rulebook
    title: "Robogear rules: “Determining if a shot hits” and “What the weapons do”"
    note: The excerpt lacks its to-hit table, and does not give the lengths of the range rulers.
