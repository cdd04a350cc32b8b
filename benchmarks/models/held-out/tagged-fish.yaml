title: A catch of 150 from a lake with tagged fish
urns:
  lake: {tagged: 120, plain: 2880}
steps:
  catch: {from: lake, draw: 150}
ask:
  tagged: tagged
  few: tagged <= 2
