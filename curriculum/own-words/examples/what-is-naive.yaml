# Model-written and model-labelled.
correct:
  - it assumes the features are independent
  - treats the inputs as independent given the class
  - It posits conditional independence of the predictors within each class.
  - it pretends the words have nothing to do with each other
  - ignores correlations between features
  - It suppose that each variable not depend on the others.
  - just multiplies the probs as if the inputs were unrelated
  - like judging each clue on its own, without seeing that they go together
  - assumes seeing "free" tells you nothing about seeing "prize" in spam
  - the independance assumption
  - it assumes features don't affect each other, which is rarely true
  - it looks at every feature separately
  - no interactions between the inputs are allowed for
  - it assumes independence even though real features are correlated
misconceptions:
  equal-priors:
    - it assumes all classes are equally likely
    - it ignores the priors
    - it gives every class the same prior
  independent-of-class:
    - it assumes the features are independent of the class
    - it thinks the inputs don't affect the label
    - it assumes the classes are independent
  same-as-bayes:
    - it's the same as the Bayes classifier
    - it assumes we know the true probabilities
    - it just picks the most likely class
wrong:
  - independent features conditional assumption multiply
  - it's naive
  - it is simple
  - it assumes the features are dependent
  - it doesn't assume independence
  - it assumes the features are correlated
  - it believes everything
  - it assumes the data points are independent
  - it assumes a normal distribution
  - it uses little data
  - it only uses one feature
  - it assumes all features are equally important
  - lalala
