title: Thirty applicants, of whom the first eleven are only looked at
urns:
  applicants: 1..30
trial: |
  bar = draw(applicants, 11).max
  hired = 0
  repeat 19:
    hired = draw(applicants)
    if hired > bar: break
ask:
  the-best: hired == 30
  quality: hired
