title: Percentile dice until they pass a thousand
steps:
  rolls: {from: d100, until: sum > 1000}
ask:
  rolls: n
  best: max
