title: One hand of red dog, for a stake of one
urns:
  cards: {2: 4, 3: 4, 4: 4, 5: 4, 6: 4, 7: 4, 8: 4, 9: 4, 10: 4, 11: 4, 12: 4, 13: 4, 14: 4}
tables:
  pays: {1: 5, 2: 4, 3: 2, else: 1}
trial: |
  two = draw(cards, 2)
  spread = two.max - two.min - 1
  won = 0
  if spread != 0:
    third = draw(cards).sum
    if spread < 0:
      if third == two.max: won = 11
    else:
      won = pays[spread] if third > two.min and third < two.max else -1
ask: won
