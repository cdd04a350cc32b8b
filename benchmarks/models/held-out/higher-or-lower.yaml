title: Higher or lower, until the first wrong guess or ten right ones
urns:
  cards: {1: 4, 2: 4, 3: 4, 4: 4, 5: 4, 6: 4, 7: 4, 8: 4, 9: 4, 10: 4, 11: 4, 12: 4, 13: 4}
trial: |
  shown = draw(cards).sum
  right = 0
  repeat 10:
    next = draw(cards).sum
    if (next <= shown if shown <= 7 else next >= shown): break
    right += 1
    shown = next
ask:
  right: right
  all-ten: right == 10
