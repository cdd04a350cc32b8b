title: Up to fifty bets on the six in chuck-a-luck, with ten chips
trial: |
  chips = 10
  repeat 50:
    sixes = 3d6.count(6)
    chips += sixes if sixes > 0 else -1
    if chips == 0: break
ask:
  chips: chips
  broke: chips == 0
