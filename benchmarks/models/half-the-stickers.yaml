title: Stickers bought until thirty of sixty are in the album
steps:
  bought: {from: d60, until: distinct == 30}
ask: n
