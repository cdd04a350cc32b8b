title: Fifty draws, each from one of two large urns
urns:
  a: {red: 120, white: 80, black: 100}
  b: {red: 50, white: 150, black: 200}
steps:
  draws: {from: [a, b], draw: 50}
ask:
  red: red
  white-leads: white > black
