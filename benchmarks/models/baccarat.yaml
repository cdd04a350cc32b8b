title: One coup of baccarat from a fresh shoe of eight decks
urns:
  shoe: {0: 128, 1: 32, 2: 32, 3: 32, 4: 32, 5: 32, 6: 32, 7: 32, 8: 32, 9: 32}
tables:
  banker_draws_to: {2: 4, 3: 4, 4: 5, 5: 5, 6: 6, 7: 6, 8: 2, else: 3}
trial: |
  player = draw(shoe, 2) % 10
  banker = draw(shoe, 2) % 10
  if max(player, banker) < 8:
    limit = 5
    if player <= 5:
      third = draw(shoe)
      player = (player + third) % 10
      limit = banker_draws_to[third]
    if banker <= limit: banker = (banker + draw(shoe)) % 10
ask:
  banker-wins: banker > player
  tie: banker == player
