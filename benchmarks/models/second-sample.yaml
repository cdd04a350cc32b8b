title: Two samples in turn from one large urn
urns:
  urn: {a: 400, b: 300, c: 200, d: 100}
steps:
  first: {from: urn, draw: 25}
  second: {from: urn, draw: 25}
ask:
  same-a: first.a == second.a
  rare: second.d
