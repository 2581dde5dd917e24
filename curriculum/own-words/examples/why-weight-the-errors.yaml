# Model-written and model-labelled.
correct:
  - some x values are more common than others
  - common values should count more
  - a plain average treats every x as equally likely, but they aren't
  - The overall rate is an expectation over X, so each point contributes in proportion to its probability.
  - cos the groups arent the same size
  - an error on a rare x hardly matters
  - Because some value of X happen more frequent, so affect more the total.
  - if 90% of emails are short then the short error matters most
  - like a course grade, the bigger group counts for more
  - you meet some inputs far more often
  - not all x are equally likely
  - it has to reflect how often each x actually occurs
  - otherwise rare cases would count as much as common ones
  - more people have some values than others
  - each x turns up with a diferent frequency
misconceptions:
  no-difference:
    - it makes no difference
    - a plain average gives the same answer
    - you don't need to, just average them
    - all x values are equally likely anyway
  weight-by-error:
    - bigger errors should count more
    - some mistakes are more costly than others
    - to give more weight to the hard cases
    - because some errors are more serious
  lowers-the-error:
    - it makes the error smaller
    - to minimise the error rate
    - weighting improves the classifier
wrong:
  - weight common frequent average probability
  - because it's a weighted average
  - you weight them by P(X = x) instead of a plain average
  - it's more accurate
  - rare values should count more
  - common values count less
  - because the errors are different
  - that's the formula
  - to remove outliers
  - how often x occurs doesn't matter
  - so it adds to 1
  - purple
