title: Balls are drawn until there are five red, five green and two gold
urns:
  urn: {red: 300, green: 200, gold: 40, grey: 460}
steps:
  drawn: {from: urn, until: red >= 5 and green >= 5 and gold >= 2}
ask: n
