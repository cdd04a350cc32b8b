title: The range of ten dice of a billion faces
steps:
  dice: {from: d1000000000, draw: 10}
ask: max - min > 900000000
