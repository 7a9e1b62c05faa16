title: The hose
procedures:
  - id: hose
    title: Hose them down
    inputs:
      board:
        type: board
        default:
          models:
            - {id: east, side: red, x: 4, y: 0, base: 25.4}
            - {id: north, side: blue, x: 0, y: 4, base: 25.4}
      spray: {type: cone, default: {x: 0, y: 0, facing: 0, length: 6, angle: 30}, label: Spray}
    steps:
      - set: {wet: "[each for each in board.models if touches(each, spray)]"}
    outputs: [wet]
    verdict:
      - {when: "wet == []", say: nobody is wet}
      - say: "{wet[0]} is wet"
