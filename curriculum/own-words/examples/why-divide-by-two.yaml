# Model-written and model-labelled.
correct:
  - when the priors are equal
  - both classes are equally likely
  - if each class is half of the data
  - Precisely when P(ω1) = P(ω2) = 0.5.
  - balanced classes
  - when theres the same number of each class
  - When the two class have same prior probability.
  - 50/50 split between the classes
  - only if neither class is more common
  - the halves are the priors, so they must both be 0.5
  - class 1 turns up as often as class 2
  - when the classes are the same size
  - equal base rates
  - its a weighted avarage so you need equal class proportions
misconceptions:
  always-halve:
    - always
    - whenever there are two classes
    - because there are 2 classes you divide by 2
    - it's always the average of the two
    - it holds for any priors
  equal-errors:
    - when the errors are equal
    - if e1 = e2
    - when both classes are misjudged equally often
    - when the two error rates are the same
wrong:
  - equal priors balanced classes half weight
  - when the priors are not equal
  - when one class is more common
  - when the classes are independent
  - when the threshold is 0.5
  - when the classes don't overlap
  - when the variances are equal
  - when the costs are the same
  - the overall error is (e1 + e2) / 2
  - when the errors add to 1
  - never
  - with lots of data
  - tuesday
