title: Nine judges' marks out of two hundred, without the two highest and the two lowest
steps:
  marks: {from: d200, draw: 9}
ask: sum - top(2) - bottom(2)
