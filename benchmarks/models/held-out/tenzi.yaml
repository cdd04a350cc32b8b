title: Ten dice are thrown until all show the commonest face of the first throw
trial: |
  left = 10 - 10d6.most
  throws = 1
  while left > 0:
    left -= (left)d6.count(1)
    throws += 1
ask:
  throws: throws
  quick: throws <= 8
