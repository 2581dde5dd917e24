# Model-written and model-labelled.
correct:
  - It memorised the training set and will still get new cases wrong.
  - The 0.1 applies to fresh data, not to points the model was fitted on.
  - overfitting, it learned the noise in those examples
  - It has already seen the answers, so repeating them is easy.
  - 1-NN does this because each training point is its own nearest neighbour.
  - Like acing a test when you had the answer sheet, it says nothing about the next test.
  - Training error can be zero, it's expected test error that can't go under 0.1.
  - A wiggly enough boundary can wrap round every point it was shown without generalising.
  - You're marking it on the same cases it learned from.
  - It just stored the labels. On unseen data it'd average at least 10% wrong.
  - The floor is about future predictions only.
  - the model has overfit, it wont be that good on new poeple
  - It was tailored to that one sample, flukes included.
  - Remembering old cases isn't the same as predicting new ones.
  - Try it on a holdout set and the mistakes will come back.
  - A lookup table of the training rows gets them all right but has no such advantage on others.
  - That score is too optimistic because the model got to peek at those labels.
  - It learnt those particular examples by heart.
misconceptions:
  beats-bayes:
    - The model is simply better than the Bayes classifier.
    - Modern methods can get under the Bayes rate on new data.
    - It found a pattern Bayes missed.
    - with enough training you can beat the floor for good
  impossible:
    - It can't happen, training error must be at least 0.1.
    - There has to be a bug since no error can be below the Bayes rate.
    - The floor holds on training data too so someone miscounted.
wrong:
  - It's underfitting.
  - 0.1 rounds down to zero.
  - The classes don't overlap at all.
  - Training data is used for training.
  - The Bayes rate is the most error you can have.
