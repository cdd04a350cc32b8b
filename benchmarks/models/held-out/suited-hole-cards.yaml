title: A flush in hold'em, and the same with two hole cards of one suit
decks:
  cards: {rank: 2..14, suit: [S, H, D, C]}
trial: |
  hand = draw(cards, 2)
  suited = hand.suit.distinct == 1
  put(hand, draw(cards, 5))
ask:
  flush: hand.suit.most >= 5
  when-suited: {ask: hand.suit.most >= 5, given: suited}
