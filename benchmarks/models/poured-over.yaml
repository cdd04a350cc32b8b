title: Twenty balls are poured into a second urn, and fifteen drawn from that
urns:
  first: {red: 70, white: 50, black: 30}
  second: {red: 10, white: 40, black: 25}
steps:
  poured: {from: first, draw: 20, to: second}
  drawn: {from: second, draw: 15}
ask:
  red: drawn.red
  more-black: drawn.black > poured.black
