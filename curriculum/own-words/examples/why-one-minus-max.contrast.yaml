# Model-written and model-labelled.
correct:
  - It picks the top class, so it's right with chance max, and all the rest is error.
  - Max is the chance the guess is true; every other class together, 1 - max, is a miss.
  - With 0.6, 0.3, 0.1 it's right 0.6 of the time and wrong the other 0.4.
  - 'Not just the runner-up: any other class is a mistake, so subtract the chance of being right, max, from 1.'
  - P(correct) = max and wrong is its complement.
  - Max isn't the error, it's the success chance; what remains of 1 is failure.
  - Its chosen class occurs with probability max, otherwise it's wrong, and chances total 1.
  - It's either right, with the biggest chance, or wrong, with whatever is left.
  - The prediction succeeds max of the time and fails for all the other classes, which share the remainder.
  - Accuracy at x is max as it backs the likeliest; error is one minus accuracy.
ideas:
  max-is-right:
    - It picks the top class, so it's right with chance max.
    - The prediction succeeds max of the time.
  rest-is-wrong:
    - 'Not just the runner-up: all the leftover chance is a mistake.'
misconceptions:
  max-is-error:
    - It picks the top class, so it's wrong with chance max, and all the rest is correct.
    - With 0.6, 0.3, 0.1 it's right 0.4 of the time and wrong the other 0.6.
    - P(wrong) = max and correct is its complement.
  runner-up-only:
    - Max is the chance the guess is true; only the second class is a miss.
    - With 0.6, 0.3, 0.1 it's right 0.6 of the time and wrong 0.3.
wrong:
  - correct max complement wrong one minus
  - Max isn't the success chance and what remains isn't failure.
  - Its chosen class occurs with probability max, otherwise it's wrong, and chances total 2.
  - Because the chance it is wrong is one minus the biggest class chance.
  - Give me max marks minus nothing.
  - It picks the least likely class, so it's right with chance 1 - max.
