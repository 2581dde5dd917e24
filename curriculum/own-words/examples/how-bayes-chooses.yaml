# Model-written and model-labelled.
correct:
  - picks the most likely class
  - the one with the highest probability
  - argmax of the posteriors
  - It assigns the observation to the class whose conditional probability is greatest.
  - goes w the biggest chance
  - it choose the class who has more probability
  - always backs the favourite
  - whichever class is most probable, even if it's under 50%
  - compares the chances and takes the top one
  - like betting on the horse with the best chance of winning
  - highest chance wins
  - it predicts the category thats likelier than all the others
  - it doesn't guess randomly, it selects the largest probabilty
  - looks at P(Y=k|x) for each k and outputs the k where it's largest
  - the class with the max posterior
misconceptions:
  needs-half:
    - it picks the class above 0.5
    - whichever has more than 50%
    - a class has to be over half or it predicts nothing
    - the most likely class, but only if it is above 0.5
  at-random:
    - it picks at random using the chances
    - samples a class in proportion to its probability
    - rolls a weighted dice
    - 70% of the time it says the 0.7 class
  commonest-overall:
    - it picks the most common class in the data
    - the class with the most training examples
    - the class with the highest prior
wrong:
  - highest probability class argmax likely
  - it picks the least likely class
  - the one with the lowest probability
  - it doesn't pick the most likely class
  - it averages the chances
  - it uses the probabilities
  - it uses Bayes theorem
  - it looks at the nearest neighbours
  - it multiplies the chances together
  - it picks the class with the highest error
  - it decides what to predict
  - blah
