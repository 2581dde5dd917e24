# Model-written and model-labelled.
correct:
  - missing the disease is worse than a false alarm
  - false negatives cost more than false positives
  - better safe than sorry, an untreated patient could die while treatment is harmless
  - 'The losses are asymmetric: failing to treat is far more harmful than treating unnecessarily.'
  - cos not treating a sick person is way worse
  - Because is more dangerous to miss ill patient than to treat the healthy one.
  - you'd rather treat a few healthy people than miss someone who is ill
  - 'like a smoke alarm: a missed fire is much worse than a false alarm'
  - the treatment is cheap and the disease is deadly
  - a miss costs four times as much
  - the two mistakes don't cost the same, missing it is the serious one
  - it catches more real cases, and the extra false alarms matter less
  - the cost of a missed diagnosis is very high
  - unecessary treatment is less harmful than leaving the disease
misconceptions:
  fewer-errors:
    - it makes fewer mistakes overall
    - it lowers the error rate
    - 0.2 is more accurate
    - to improve accuracy
  swapped-costs:
    - false alarms are worse than misses
    - to avoid treating healthy people
    - false positives cost more than false negatives
    - it reduces false positives
    - treating a healthy person is worse than missing the disease
  rare-disease:
    - because the disease is rare
    - only 20% of people have it
    - the prior is low
wrong:
  - cost miss false alarm threshold worse
  - it can be the sensible rule
  - 0.2 is lower than 0.5
  - missing the disease isn't worse
  - both mistakes cost the same
  - doctors know best
  - to make more money
  - it isn't sensible, always use 0.5
  - there are five classes
  - the test is unreliable
  - apple a day
