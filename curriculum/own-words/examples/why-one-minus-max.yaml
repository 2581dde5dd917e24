# Model-written and model-labelled.
correct:
  - max is the chance it's right, so the rest is the chance it's wrong
  - it picks the top class, and it's wrong when any other class happens
  - it's right with probability max and probabilities add to 1
  - The classifier is correct with probability max; the error is the complementary event.
  - u pick the biggest so all the other chances added up r the error
  - P(wrong) = 1 - P(right) and P(right) is the max
  - It choose the most probable class, so the remaining probability is for mistake.
  - if rain is 0.7 you say rain and are right 70% of the time, the other 30% you're wrong
  - max is how often your guess comes true, whatever is left over is a miss
  - you back the favourite, and lose whenever one of the others wins
  - it predicts the likeliest class, the others sum to 1 - max
  - either it's right or wrong, and it's right with chance max
  - the chosen class has probabilty max so everything else is an error
ideas:
  max-is-right:
    - max is the chance of being right
    - it picks the class with the biggest chance
    - it's correct with probability max
    - max is the accuracy at that point
  rest-is-wrong:
    - the probabilities add up to 1
    - the rest is error
    - all the other classes count as wrong
    - wrong is the complement of right
misconceptions:
  runner-up-only:
    - 1 - max is the chance of the second most likely class
    - it's wrong only when the runner-up happens
    - that gives the smallest probability
  max-is-error:
    - max is the chance of being wrong
    - max is the biggest error so you subtract it
    - 1 - max is the chance it's right
wrong:
  - max right rest wrong complement sum
  - because that's the formula
  - it is wrong with chance 1 - max
  - max is not the chance of being right
  - the chances don't add to 1
  - to make it positive
  - 1 is the number of classes
  - it picks the least likely class
  - because of noise
  - ahh
