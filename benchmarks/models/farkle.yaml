title: The first throw in Farkle
trial: |
  throw = 6d6
  special = throw.straight == 6 or throw.sets(2) == 3
ask:
  farkle: throw.count(1, 5) == 0 and throw.most < 3 and not special
  special: special
  singles: 100 * throw.count(1) + 50 * throw.count(5)
