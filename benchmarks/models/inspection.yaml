title: Parts are tested until three are broken or eight are worn
urns:
  lot: {good: 1800, worn: 150, broken: 50}
steps:
  tested: {from: lot, until: broken == 3 or worn == 8}
ask:
  tested: n
  for-broken: broken == 3
