# Model-written and model-labelled.
correct:
  - it's overfitting
  - it memorised the training data
  - the Bayes rate is about new data, not training data
  - A sufficiently flexible model can interpolate the training set, noise included; the bound concerns expected test error.
  - its already seen the answers
  - Because model learn by heart the examples, on test it will be worse.
  - like a student who saw the exam paper beforehand
  - 1-NN gets zero training error since each point is its own neighbour
  - training error isn't test error
  - it fitted the noise
  - the floor only applies to unseen cases
  - it's being marked on the same data it learned from
  - it hasn't beaten Bayes, it just overfit
  - on fresh data it would still get at least 0.1 wrong
misconceptions:
  beats-bayes:
    - the model is better than the Bayes classifier
    - it's a perfect model
    - it found a pattern that Bayes missed
    - modern models can beat the Bayes rate
    - it will get zero on new data too
  impossible:
    - it's impossible
    - the Bayes error must have been calculated wrong
    - there must be a bug
    - training error can't be below the Bayes rate
wrong:
  - overfit memorise training test noise
  - it is underfitting
  - it isn't overfitting
  - the model makes no mistakes on its training data
  - it had lots of data
  - 0.1 rounds to zero
  - the Bayes rate only applies to training data
  - it was trained well
  - the classes don't overlap
  - because it's AI
  - magic
  - no thanks
