title: Numbers are called until one line of a bingo card is full
urns:
  cage: 1..75
steps:
  called: {from: cage, until: 'count(3, 22, 41, 50, 68) == 5'}
ask: n
