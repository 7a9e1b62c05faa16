title: Sailing
rules:
  - id: index
    number: 1
    title: Sailing
    source: book
    text: Ships sail in turn, and take [[ridgeline/cover]] as squads do. See rule [[index.html|1.1]].
  - id: tolls
    number: 2
    title: Tolls
    formerly: [fees]
    text: Pay 2 coins to dock.
    revisions:
      - {edition: second, text: Pay 3 coins to dock., note: Docking was too cheap.}
  - id: index.html
    number: 1.1
    under: index
    text: A ship sails up to 3 spaces.
    revisions:
      - {edition: third, number: 1.2}
  - {id: against-the-wind, number: 1.1a, under: index.html, text: "Against the wind, it sails 1."}
  - {id: pirates, title: Pirates, removed: third, text: Pirates take one coin.}
  - {id: storms, title: Storms, since: second, status: inferred, text: Storms sink small ships.}
faqs:
  - {id: toll-twice, question: Do I pay twice?, answer: No. Once a turn., rules: [tolls]}
  - {id: toll-leaving, question: Do I pay to leave?, answer: No., rules: [tolls], reviewed: second}
  - id: old-tow
    question: May I tow a wreck?
    answer: Yes.
    date: 2025-02-01
    superseded_by: new-tow
  - {id: new-tow, question: May I tow anything?, answer: No., status: ruling, date: 2025-09-09}
  - id: night
    question: May I sail at night?
    answer: Yes.
    revisions:
      - {edition: third, withdrawn: There is no night any more.}
