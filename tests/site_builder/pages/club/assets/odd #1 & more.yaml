title: &odd '"><img src=x onerror=alert(1)></title></script> {{ 7*7 }} {% raw %} &amp;'
intro: *odd
terms:
  - {id: term, title: *odd, text: *odd, aliases: [*odd]}
rules:
  - id: rule
    number: *odd
    title: *odd
    source: book
    date: 2026-01-01
    tables: {odd: {a: *odd}}
    text: |
      <script>alert(1)</script> [click](javascript:alert(1)) [[term|<b onclick=alert(1)>]]
      *a*{: onclick="alert(1)"} ![far](https://example.org/far.png) ![Map](map.svg)

      --8<-- "mkdocs.yml"

      [TOC]

      ````
      ```
      </div>

      two lines
      ````

      Averyveryveryveryveryveryveryveryveryveryveryveryveryveryveryveryveryverylongword

      | a | wide | table | that | no | phone | could | show | without | scrolling | sideways |
      | - | - | - | - | - | - | - | - | - | - | - |
    revisions:
      - {edition: two, note: *odd, title: Plain}
procedures:
  - id: roll
    title: *odd
    inputs:
      pick: {type: choice, of: [a, b], default: a, label: *odd, labels: {b: *odd}}
    steps: [{rule: rule, roll: d6, into: total}]
    labels: {total: *odd}
    outputs: [total]
faqs:
  - id: faq
    question: *odd
    answer: *odd
    rules: [rule]
    examples:
      - {id: inner, title: *odd, text: *odd, run: roll, given: {pick: b}, dice: [4], expect: {total: 4}}
