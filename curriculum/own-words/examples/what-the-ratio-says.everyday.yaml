# Model-written and model-labelled.
correct:
  - ω₂ could be much more common to begin with.
  - The ratio doesn't include the priors, and they might favour class 2 by more than 3 to 1.
  - If class 2 is ten times as frequent, 3 to 1 evidence isn't enough.
  - Class 1 might be really rare.
  - You still have to multiply by the prior odds, which can tip it the other way.
  - base rates can outweigh the likelihood
  - With priors 0.1 and 0.9 you get 0.3 against 0.9, so w2 wins.
  - The data fits w1 better but there may be far more w2 cases around.
  - A big enough prior on omega 2 overrides it.
  - A symptom can be three times likelier with a rare illness and you still probably have the common one.
  - becuase the priors matter too
  - It only measures the evidence, not how common each class is.
  - The second class may have had a large head start before we saw x.
  - The threshold is P(ω₂)/P(ω₁), and that may be above 3.
  - Class 2 might make up 95% of the population.
  - The posterior depends on class frequency as well, which could lean heavily to ω₂.
  - When ω₁ hardly ever occurs, tripling its odds still leaves it behind.
  - There could be over three w2s for every w1.
misconceptions:
  ratio-decides:
    - It can't be, a ratio above 1 always means ω₁.
    - ω₁ is three times as probable so you must pick it.
    - The ratio alone settles it, priors are irrelevant.
  upside-down:
    - A ratio of 3 means x fits ω₂ three times better.
    - Because ω₁ might be much more common.
    - If class 2 has a tiny prior it wins.
    - big ratios favour the class on the bottom
wrong:
  - 3 isn't a valid probability.
  - The ratio might have been calculated wrong.
  - Because of randomness.
  - The classes overlap.
  - It needs to be above 0.5.
