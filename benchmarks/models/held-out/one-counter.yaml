title: An hour at one counter, minute by minute
trial: |
  waiting = 0
  longest = 0
  repeat 60:
    if chance(0.3): waiting += 1
    if waiting > 0 and chance(0.35): waiting -= 1
    longest = max(longest, waiting)
ask:
  longest: longest
  empty-at-the-end: waiting == 0
