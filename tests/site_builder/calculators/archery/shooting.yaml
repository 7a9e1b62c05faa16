title: Shooting
rules:
  - id: aiming
    title: Aiming
    text: An arrow hits on 4 or more, or on 6 from far off. Wind adds to that.
    defines:
      needed: (6 if far else 4) + wind
  - id: own-bows
    title: Own bows
    text: An archer's own bow takes its bonus off the number needed.
    changes:
      - {value: needed, when: bow == 'own', add: -bonus}
procedures:
  - id: loose
    title: Loose arrows
    inputs:
      arrows: {type: int, min: 0, max: 9, default: 1}
      far: {type: bool, default: false}
      wind: {type: int, min: -3, max: 3, default: 0}
      bow: {type: choice, of: [issued, own], default: issued}
      bonus: {type: int, min: 0, max: 3, default: 1, label: Own bow's bonus}
    steps:
      - {rule: aiming, roll: d6, count: arrows, list: faces}
      - set:
          best: max([0] + faces)
          hit: best >= needed
          left: 10 - len([face for face in faces if face == 1])
    outputs: [needed, hit, left, best]
    labels: {left: Arrows left unbroken}
    words:
      needed:
        - {at_most: 1, say: automatic}
        - {at_least: 7, say: out of reach}
        - {say: "{needed}+"}
      best:
        - {at_most: 2, say: wide}
        - {is: 6, say: bullseye}
        - {say: "ring {best}"}
    verdict:
      - {when: hit, say: "The best arrow, a {best}, flies true and strikes the target, to the cheers of all the village"}
      - say: Missed
presets:
  - {id: far-off, title: Far off, for: loose, given: {far: true}}
  - {id: in-a-gale, title: "Far off, in a gale", for: loose, given: {far: true, wind: 1}}
faqs:
  - id: is-the-wind-fatal
    question: Can I hit from far off in a wind?
    answer: No. It would take a 7.
    examples:
      - {run: loose, given: {far: true, wind: 1}, expect: {needed: 7}, odds: {hit: 0}}
