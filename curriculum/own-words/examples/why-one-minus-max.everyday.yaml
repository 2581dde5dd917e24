# Model-written and model-labelled.
correct:
  - It picks the top class, so it's right with chance max and wrong the rest of the time.
  - Max is the chance the guess is correct, and everything left over from 1 is error.
  - If the best class has 0.7 you're right 70% of the time, and the other 30% are mistakes.
  - Right and wrong add to 1, and the chance of right is max.
  - P(correct) = max so P(wrong) = 1 - max
  - Its prediction comes true with probability max. Any other class means a miss, and those total 1 − max.
  - You bet on the favourite, which wins with chance max, so you lose with whatever remains.
  - Being wrong is the complement of being right, and it's right max of the time.
  - The chosen class takes max of the probability, and all the other classes, which are errors, share the remainder.
  - With 0.5, 0.3, 0.2 it succeeds with 0.5 and fails with 0.3 + 0.2.
  - max is its accuracy at that point, take that from 100% and you have the error
  - It only scores when the likeliest class occurs, chance max, and otherwise its wrong.
  - Subtract the chance of a hit, which is max, from the total and you're left with the chance of a miss.
  - The biggest chance is how often its answer matches the truth, the leftover is how often it doesn't.
  - It guesses the max class and is corect with that probability, so the remaining probability is all mistakes.
  - Success has probability max since it predicts that class; failure covers every other outcome.
  - A fraction max of cases at x are labelled properly and everyone else is mislabelled.
  - It's either right, with chance max, or not, with 1 minus that.
ideas:
  max-is-right:
    - Max is the chance its guess is right.
    - It picks the likeliest class so it's correct max of the time.
  rest-is-wrong:
    - All the other classes count as mistakes.
    - Whatever probability is left over is error.
misconceptions:
  runner-up-only:
    - 1 − max is the chance of the second most likely class.
    - It's only wrong when the runner-up happens.
  max-is-error:
    - Max is the chance of being wrong.
    - 1 − max is how often it's right, and max is the error.
wrong:
  - That's the formula for Bayes error.
  - 1 − max is the smallest class chance.
  - Because max is always 1.
  - You subtract one for the class you picked.
