# Model-written and model-labelled.
correct:
  - it has the lowest possible error rate
  - nothing can beat it on average
  - no other classifier does better
  - It minimises the expected misclassification rate over all decision rules.
  - its the best u can possibly do
  - Because no model can have less error than it.
  - it's the floor that every other method tries to get near
  - it still makes mistakes, but fewer than any other rule
  - like a world record that can't be broken, others can only match it
  - it's the optimal classifier
  - highest acuracy you can get with those inputs
  - every other classifier has at least as much error
  - it makes the fewest mistakes possible
  - its error is a lower bound for all models
  - you can't do any better even with infinite data
misconceptions:
  never-errs:
    - it never makes mistakes
    - it's 100% accurate
    - its error rate is zero
    - it is always right
    - it has the lowest error, zero
  most-used:
    - everyone uses it
    - it's the most popular method in industry
    - because it's fast and easy to use
    - it's the oldest and most widely used
  the-theorem:
    - because it uses Bayes' theorem
    - it's the formula for flipping conditional probabilities
    - it is based on a proven theorem
wrong:
  - lowest error optimal best benchmark
  - because it's the gold standard
  - it's really good
  - it has the highest error
  - it doesn't have the lowest error
  - other classifiers can beat it
  - it has the lowest training error
  - it assumes independence
  - gold is valuable
  - it uses probabilities
  - named after Thomas Bayes
  - no other classifier does worse
  - meh
