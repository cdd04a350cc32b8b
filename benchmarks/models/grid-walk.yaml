title: A walk on a grid until it is ten blocks from home
trial: |
  x = 0
  y = 0
  moves = 0
  while abs(x) + abs(y) < 10:
    way = d4
    if way == 1: x += 1
    elif way == 2: x -= 1
    elif way == 3: y += 1
    else: y -= 1
    moves += 1
ask:
  moves: moves
  on-an-axis: x * y == 0
