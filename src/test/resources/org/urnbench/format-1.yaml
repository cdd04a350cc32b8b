# A model file in format 1. Never change it: it stands for what users keep.
title: Every key of the first format
params: {cards: 2, reds: $cards + 1}
trials: 1_000
urns:
  mine: {ace: 1, other: 3}
  yours: [ace, other]
  bag: {red: $reds, light blue: 1}
dice:
  coin: [H, T]
  trick: {H: 2}
steps:
  pass: {from: mine, to: yours}
  hand: {from: yours, draw: $cards}
  polya: {from: bag, draw: 2, back: 2}
  pick: {from-one: {coin: 1, trick: 3}}
  either: {from: [coin, trick]}
  toss: {from: coin, until: "ends(H, T)"}
  throw: {roll: [d6, d6]}
given: throw.max <= 4
ask:
  two-aces: hand.ace == 2
  no-blue: polya.count("light blue") == 0
  trick-if-heads: {ask: pick.from == trick, given: pick.H == 1}
  heads: either.H
  wait: toss.n
  highest: throw.top(1)
  middling: throw.sum in 4..5 and not throw.distinct == 1
