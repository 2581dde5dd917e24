# Model-written and model-labelled.
correct:
  - When both classes are equally common.
  - If the priors are 0.5 each.
  - Only with a 50/50 split of cases between the classes.
  - balanced classes
  - When there are as many class 1s as class 2s, so each error gets half the weight.
  - Each class has to make up half the population.
  - P(class 1) = P(class 2)
  - When neither class turns up more often than the other.
  - Say 500 of each, then the plain average works.
  - the priors have to be eqaul
  - The errors are weighted by class frequency, so the frequencies need to match.
  - If a random case is just as likely to come from either class.
  - The two groups must be the same size.
  - It holds when the base rates are identical.
  - Whenever the population is evenly divided between the two.
  - You need half the emails to be spam and half not.
  - When the classes occur in equal proportions, regardless of the two error values.
  - Same prior for both.
misconceptions:
  always-halve:
    - Always, there are two classes so you divide by two.
    - It's true in every case since that's how you average.
    - Class sizes don't matter, you just halve the sum.
  equal-errors:
    - When the two errors are the same.
    - Only if ε₁ = ε₂.
    - both classes have to be misjudged equally often
    - When each error rate is 0.5.
wrong:
  - When the classes are independent.
  - If one class is much bigger.
  - When the threshold is 0.5.
  - When the classes don't overlap.
  - Never.
