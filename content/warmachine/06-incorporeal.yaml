title: Moving through models
intro: |
  A [[push|push]] normally [[contact|stops at the first model]] in its way. Some rules let one model pass through
  another, and their wording decides whether that helps a pushed model: [[incorporeal]] lets any movement
  through, but Curse of Shadows lets through only an [[advance|advance]].

terms:
  - id: incorporeal
    title: Incorporeal
    aliases: [ghost, ghostly]
    text: A model with no solid body. Others can move through it, and it cannot be pushed.

rules:
  - id: passing-incorporeal
    title: Passing through an Incorporeal model
    source: wiki
    text: |
      A model can be moved through an [[incorporeal]] one, even by a push, if there is [[room-to-stand|room]]
      beyond it.
    phrasings:
      - do ghosts block movement
      - rule for moving through Incorporeal
    defines:
      is_incorporeal(who): "'incorporeal' in who.traits"
    changes:
      - {value: passes_through, allow: is_incorporeal(other)}
    explains:
      - {value: passes_through, say: "{other} is Incorporeal, so {mover} can pass through it."}

  - id: room-to-stand
    title: Room to stand
    source: wiki
    text: A model that has no room to get right through another stops against it, on the side from which it came.
    phrasings:
      - can bases overlap
      - ending a move on top of a model
    defines:
      lacks_room: backed_up > 0
    triggers:
      - at: finding-room
        when: lacks_room
        steps:
          - {event: no-room, about: [mover], say: '{mover} has no room to pass right through'}

  - id: incorporeal-is-not-pushed
    title: An Incorporeal model cannot be pushed
    source: other-pages
    text: No push moves a model while it is [[incorporeal]]. Which attacks can harm it is not covered here.
    phrasings:
      - ghosts are immune to pushes
      - rule against moving Incorporeal
    changes:
      - {value: resists_pushes, allow: is_incorporeal(mover)}
    explains:
      - {value: resists_pushes, say: "{mover} is Incorporeal, so it cannot be pushed."}

  - id: advancing-through
    title: Curse of Shadows
    source: wiki
    text: |
      Curse of Shadows, and rules worded like it, let models *advance* through the affected model. A push
      [[pushing|is not an advance]], so it stops there as usual.
    phrasings:
      - what does Curse of Shadows do
      - models may advance through this model
    changes:
      - value: passes_through
        when: is_advance
        allow: "'curse-of-shadows' in other.traits"
    explains:
      - {value: passes_through, say: "{other} is under Curse of Shadows, so {mover} can advance through it."}

  - id: exorcist
    title: Exorcist
    status: inferred
    source: wiki
    text: |
      The source implies that a model is not [[incorporeal]] while it is in range of an Exorcist. We assume
      that this affects the Exorcist's enemies. You supply the range.
    phrasings:
      - what removes Incorporeal
      - what does Exorcist do
    changes:
      - value: is_incorporeal
        forbid: any('exorcist' in each.traits and gap(each, who) <= each.ability_range for each in enemies_of(who))
    explains:
      - {value: is_incorporeal, say: "An Exorcist is near enough that {who} is not Incorporeal."}

  - id: incorporeal-again
    title: Pushed to where it is Incorporeal again
    status: open
    source: wiki
    text: |
      A push can carry a model out of an [[exorcist]]'s range, so that it becomes [[incorporeal]] again. The
      [[infernal|Infernals]] were still checking what happens then.
    phrasings:
      - unresolved rule on regaining Incorporeal
      - being checked by the Infernals
    triggers:
      - at: moved
        when: is_push and is_incorporeal(mover)
        steps:
          - open: incorporeal-again

presets:
  - id: ghost-in-the-way
    title: A ghost between a whaler and a raider
    for: board
    given:
      like: open-ground
      models: [{id: ghost, like: ghost, side: blue, x: 4, y: 0}]
  - id: exorcised-ghost
    title: An Incorporeal raider near an Exorcist
    for: board
    given:
      like: open-ground
      change: {raider: {traits: [incorporeal]}}
      models: [{id: exorcist, side: red, base: 30, x: 7.575, y: 4.181, traits: [exorcist], ability_range: 3}]
  - {id: dragged-through-a-ghost, title: Dragged through a ghost, for: push-a-model, given: {board: ghost-in-the-way}}

faqs:
  - id: through-incorporeal
    question: Can I drag a model through an Incorporeal one?
    answer: Yes, if its whole base fits on the other side. The rule for Incorporeal expressly allows this.
    phrasings:
      - a ghost is standing between me and my target
      - does an Incorporeal model block the drag
      - can he be pulled past a wraith
      - will a pushed model pass through a spirit
      - there is an Incorporeal model in the way
      - can the drag go through a ghost in between
      - Incorporeal model in the path
    source: wiki
    rules: [passing-incorporeal, room-to-stand]
    examples:
      - title: The raider passes through the ghost and is struck
        run: activation
        given: {board: ghost-in-the-way}
        choices: [stay, ranged, shoot Harpoon raider, drag, free-attack Cleaver, end]
        dice: [3, 4, 3, 4, 3, 3, 2, 2]
        events: [pushed raider 6, attack whaler Cleaver raider]
        no_events: [no-room]
        applies: [passing-incorporeal]
        asks: {happens: pushed raider 6}
      - title: There is exactly room for it
        run: push-a-model
        given: {board: {like: ghost-in-the-way, change: {ghost: {x: 2.756}}}}
        expect: {distance: 6}

  - id: incorporeal-no-room
    question: What if there is no room between me and the Incorporeal model?
    answer: |
      The dragged model stops against the Incorporeal one. It stays on the side that it came from, which is
      the far side as the attacker sees it.
    phrasings:
      - there is not enough space on the other side of the ghost
      - his base does not fit past the Incorporeal model
      - where does he stop if he cannot clear the ghost
      - the drag would end on top of an Incorporeal model
      - the gap is too small, which side does he end on
      - he will not fit past the Incorporeal model
      - no space to land beyond the ghost
    source: wiki
    rules: [room-to-stand]
    examples:
      - title: The ghost is too close to the whaler
        run: activation
        given: {board: {like: ghost-in-the-way, change: {ghost: {x: 2.7}}}}
        choices: [stay, ranged, shoot Harpoon raider, drag, {refused: free-attack Cleaver, by: targeting}, pass, end]
        dice: [3, 4, 3, 4]
        events: [no-room raider]
        no_events: [stopped]
        expect: {model('raider').x: 3.881}
      - title: With no room between two ghosts either, it passes only the third
        run: push-a-model
        given:
          board:
            like: ghost-in-the-way
            change: {raider: {x: 9}, ghost: {x: 2}}
            models:
              - {id: shade, like: ghost, side: blue, x: 3.5, y: 0}
              - {id: wraith, like: ghost, side: blue, x: 7, y: 0}
        expect: {mover.x: 4.681}
        numbers: {title: label}
      - title: A wall would leave it on top of a ghost
        run: push-a-model
        given:
          effect: towards
          length: 7
          board:
            like: ghost-in-the-way
            change: {raider: {x: 9}, ghost: {x: 6}}
            models: [{id: shade, like: ghost, side: blue, x: 2, y: 0}]
            terrain: [{id: wall, like: low-wall, corners: [[4.5, -2], [5, -2], [5, 2], [4.5, 2]]}]
        expect: {mover.x: 7.181}

  - id: curse-of-shadows
    question: Can I drag a model through one that is under Curse of Shadows?
    answer: No. The curse lets models advance through its victim, and a push is not an advance.
    phrasings:
      - can I pull him through a cursed unit
      - does a model that can be advanced through block a push
      - a spell lets models walk through them, does a drag go through too
      - does Curse of Shadows work like Incorporeal for pushes
      - a cursed model is in the way of the drag
      - push through Curse of Shadows
    source: wiki
    rules: [advancing-through, pushing]
    examples:
      - title: The dragged raider stops at the cursed model
        run: activation
        given:
          board:
            like: open-ground
            models: [{id: cursed, side: blue, base: 30, x: 4, y: 0, traits: [curse-of-shadows]}]
        choices: [stay, ranged, shoot Harpoon raider, drag, pass, end]
        dice: [3, 4, 3, 4]
        events: [stopped raider cursed]
        expect: {model('raider').x: 5.181}
        asks: model('raider').x < model('cursed').x
      - title: Advancing along the same line, it walks through
        run: activation
        given:
          active: raider
          board:
            like: open-ground
            models: [{id: cursed, side: red, base: 30, x: 4, y: 0, traits: [curse-of-shadows]}]
        choices: [advance whaler, melee, end]
        dice: []
        expect: {active.x: 2.575}
        applies: [advancing-through]
      - title: Without the curse, the advance is blocked too
        run: activation
        given: {active: raider, board: {like: open-ground, models: [{id: trooper, side: red, base: 30, x: 4, y: 0}]}}
        choices: [advance whaler, melee, end]
        dice: []
        expect: {active.x: 5.181}
      - title: A model that advances on the cursed one itself stops when it gets there
        run: activation
        given: {board: {like: open-ground, change: {whaler: {speed: 12}, raider: {traits: [curse-of-shadows]}}}}
        choices: [advance raider, melee, end]
        dice: []
        expect: {active.x: 6}

  - id: dragging-incorporeal
    question: Can I drag an Incorporeal model?
    answer: No, it cannot be pushed. You can drag it only while something, such as an Exorcist, takes Incorporeal away.
    phrasings:
      - can I harpoon a ghost
      - can the Incorporeal model itself be pushed or pulled
    source: other-pages
    rules: [incorporeal-is-not-pushed, exorcist]
    examples:
      - title: Just outside the Exorcist's range
        run: push-a-model
        given: {board: {like: exorcised-ghost, change: {exorcist: {y: 4.19}}}}
        events: [stands-firm raider]
        expect: {distance: 0}
        asks: distance > 0
      - title: In range all the way
        run: push-a-model
        given: {board: {like: exorcised-ghost, change: {exorcist: {x: 4.575, y: 2}}}}
        expect: {distance: 6}
        exception: true
      - title: It can always move by itself
        run: activation
        given: {active: raider, board: {like: exorcised-ghost, without: [exorcist]}}
        choices: [advance whaler, melee, end]
        dice: []
        expect: {active.x: 2.575}

  - id: regaining-incorporeal
    question: What happens if I push a model out of an Exorcist's range, so that it is Incorporeal again?
    answer: |
      There is no ruling in our source. The Infernals were still checking this, so agree on it with your opponent
      or ask your judge.
    phrasings:
      - he turns back into a ghost halfway through the push
      - does the drag stop when he becomes Incorporeal
      - I pulled him away from the Exorcist
      - the model gets Incorporeal back while being moved
      - he leaves the Exorcist's aura mid push
      - he becomes Incorporeal during the drag
    status: open
    source: wiki
    rules: [incorporeal-again, exorcist]
    examples:
      - title: The drag takes the raider away from the Exorcist
        run: activation
        given: {board: exorcised-ghost}
        choices: [stay, ranged, shoot Harpoon raider, drag]
        dice: [3, 4, 3, 4]
        open: incorporeal-again
