title: A hundred dice of a thousand faces
steps:
  dice: {from: d1000, draw: 100}
ask:
  total: sum
  any-thousand: count(1000) > 0
