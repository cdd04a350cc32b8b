title: The best three of twenty tickets numbered up to two hundred
urns:
  tickets: 1..200
steps:
  hand: {from: tickets, draw: 20}
ask: top(3)
