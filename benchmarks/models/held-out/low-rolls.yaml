title: A d30 until ten low rolls and a total of six hundred
steps:
  rolls: {from: d30, until: 'count(1, 2, 3, 4, 5, 6) >= 10 and sum >= 600'}
ask:
  rolls: n
  total: sum
