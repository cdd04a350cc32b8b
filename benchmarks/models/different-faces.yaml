title: The different faces among fifty dice of a thousand
steps:
  dice: {from: d1000, draw: 50}
ask: distinct
