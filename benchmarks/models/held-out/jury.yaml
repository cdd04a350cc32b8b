title: Names are drawn until there are twelve who can serve and two from the hills
urns:
  roll: {town: 1500, hills: 180, excused: 1320}
steps:
  called: {from: roll, until: town + hills >= 12 and hills >= 2}
ask:
  called: n
  excused: excused
