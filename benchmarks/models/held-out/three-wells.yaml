title: Twenty-four samples, each from one of three wells
urns:
  north: {clean: 900, tainted: 100}
  east: {clean: 450, tainted: 150}
  south: {clean: 760, tainted: 40}
steps:
  samples: {from: [north, east, south], draw: 24}
ask:
  tainted: tainted
  alarm: tainted >= 6
