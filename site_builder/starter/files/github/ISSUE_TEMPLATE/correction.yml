# The site fills in these fields by their ids, and `ruleproof answer` reads them by their labels.
name: Report a mistake
description: Tell us of a wrong rule, ruling or result.
body:
  - type: input
    id: entry
    attributes:
      label: Entry
      description: The game and the rule, as game/id. The game alone will do.
    validations:
      required: true
  - type: input
    id: edition
    attributes:
      label: Edition
  - type: textarea
    id: words
    attributes:
      label: Mistake
      description: What is wrong, and where is the right answer written?
    validations:
      required: true
  - type: textarea
    id: example
    attributes:
      label: Example
      description: Your situation, if you came from a calculator. Leave it as it is.
      render: yaml
