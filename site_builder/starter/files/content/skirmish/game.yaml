# yaml-language-server: $schema=../../ruleproof.schema.json
format: 1
title: Skirmish
summary: A small invented game to edit. The folder's name is its id.
bind_words: true # Every Yes, No and number beside logic must be checked against it.

editions: # Oldest first. The last is the current one.
  - {id: first, title: First printing}

sources:
  - {id: rulebook, title: Skirmish rulebook}
