# yaml-language-server: $schema=../../ruleproof.schema.json
format: 1
title: Skirmish
summary: A small invented game to edit. The folder's name is its id.
bind_words: true # Every Yes, No and number beside logic must be checked against it.

editions: # Oldest first. The last is the current one.
  - {id: first, title: First printing}

sources:
  - {id: rulebook, title: Skirmish rulebook}

records: # The fields that cards have.
  weapon:
    attacks: {type: int, min: 1, max: 20, default: 1}
    damage: {type: dice, default: 1}

kinds: # Each kind of card gets a table on the site.
  weapon: {plural: Weapons}
