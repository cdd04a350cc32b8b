title: Do six dice all show different faces?
steps:
  throw: {roll: [d6, d6, d6, d6, d6, d6]}
ask: distinct == 6
