title: The worst three and the best of twelve d500
steps:
  dice: {from: d500, draw: 12}
ask:
  worst-three: bottom(3)
  spread: max - min > 450
