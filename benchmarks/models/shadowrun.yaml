title: An opposed test in Shadowrun, with a glitch
trial: |
  attack = 12d6
  net = attack.count(>= 5) - 9d6.count(>= 5)
  damage = max(8 + net - 15d6.count(>= 5), 0) if net > 0 else 0
ask:
  damage: damage
  glitch: attack.count(1) > 6
