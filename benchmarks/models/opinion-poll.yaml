title: Fifty of sixty million voters
urns:
  voters: {left: 27000000, right: 25000000, other: 8000000}
steps:
  sample: {from: voters, draw: 50}
ask: right > left
