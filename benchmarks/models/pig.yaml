title: Pig alone, holding at twenty
trial: |
  banked = 0
  turns = 0
  while banked < 100:
    turns += 1
    pot = 0
    while pot < 20 and banked + pot < 100:
      face = d6
      if face == 1:
        pot = 0
        break
      pot += face
    banked += pot
ask:
  turns: turns
  within-ten: turns <= 10
