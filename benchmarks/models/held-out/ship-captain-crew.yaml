title: Three throws of five dice for a six, a five and a four, in that order
trial: |
  wanted = 6
  cargo = 0
  repeat 3:
    h = (wanted - 1)d6
    cargo = h.sum
    while wanted > 3 and h.count(wanted) > 0:
      cargo -= wanted
      wanted -= 1
    if wanted == 3: break
ask:
  sails: wanted == 3
  cargo: cargo if wanted == 3 else 0
