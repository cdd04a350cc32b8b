title: A fighter and an ogre trade blows
trial: |
  fighter = 45
  ogre = 59
  rounds = 0
  while true:
    rounds += 1
    if d20 + 6 >= 11: ogre -= 2d6 + 4
    if ogre <= 0: break
    if d20 + 6 >= 18: fighter -= 2d8 + 4
    if fighter <= 0: break
ask:
  fighter-wins: ogre <= 0
  rounds: rounds
