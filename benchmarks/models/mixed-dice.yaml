title: Five different dice, thrown until they add up to 120
steps:
  throws: {roll: [d8, d10, d12, d20, d100], until: sum >= 120}
ask: n
