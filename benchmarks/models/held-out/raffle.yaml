title: Twelve of five hundred raffle tickets
urns:
  drum: 1..500
steps:
  winners: {from: drum, draw: 12}
ask:
  highest: max
  lowest: min
  total: sum
  mine: count(7, 77) > 0
