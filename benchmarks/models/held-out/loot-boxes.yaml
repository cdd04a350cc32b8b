title: The worth of twenty loot boxes
dice:
  rarity: {1: 790, 2: 160, 3: 45, 4: 5}
trial: |
  worth = 0
  repeat 20:
    tier = rarity.sum
    worth += tier * tier * d10
ask:
  worth: worth
  paid-off: worth >= 300
