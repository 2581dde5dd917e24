# Model-written and model-labelled.
correct:
  - ω2 could have a much higher prior
  - because of the priors
  - class 2 might be way more common
  - The likelihood ratio must exceed P(ω2)/P(ω1), which may be greater than 3.
  - w1 might be really rare
  - the ratio ignores the base rates
  - Because we must multiply also by prior probability, and second class can be more frequent.
  - if 90% of cases are w2, 3 to 1 evidence isn't enough
  - hoofbeats fit zebras, but horses are far more common
  - the posterior depends on the prior too
  - the threshold isn't 1 when the priors are unequal
  - omega 2 is more than three times as likely beforehand
  - likelihood isn't everything, you need how common each class is
  - the prior can outwiegh the evidence
misconceptions:
  ratio-decides:
    - it can't, 3 is above 1 so pick ω1
    - you always choose the higher likelihood
    - priors don't matter, the ratio decides
    - w1 is three times as likely so it must be w1
  upside-down:
    - a ratio of 3 favours ω2
    - because ω1 has a higher prior
    - w2 is rarer
    - class 1 is more common
    - 3 means x is more likely under w2
wrong:
  - prior ratio threshold posterior common
  - the best guess might still be ω2
  - because of randomness
  - the priors are equal
  - 3 is a small number
  - the ratio could be wrong
  - the classes overlap
  - not enough data
  - a density can't be above 1
  - ω2 has a bigger variance
  - it's not because of the priors
  - whatever
