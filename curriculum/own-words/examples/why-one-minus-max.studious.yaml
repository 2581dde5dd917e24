# Model-written and model-labelled.
correct:
  - It predicts the modal class, which is correct with probability max; the error is the complementary event.
  - P(correct|x) = max_k p_k, so P(error|x) = 1 − max_k p_k.
  - p.max() is the chance the prediction is right, and everything else in the array, 1 - p.max(), is a miss
  - If my leading diagnosis is 70% likely I am right 70% of the time, and the other diagnoses, 30% in all, are my errors.
  - You back the favourite and win with chance max. All the remaining probability is a loss.
  - It have reason with probability max, so the rest until 1 is the probability of mistake.
  - Right with chance max, wrong otherwise. Simple.
  - It isn't just the runner-up that counts. The guess is right with chance max and every other class makes it wrong.
  - The classifier always names the class with the biggest chance, so that chance is how often it succeeds at x, and as success and failure together make 1, failure gets whatever is left over.
  - Max is the conditional accuracy, and error is one minus accuracy.
  - The chosen class occurs with probability max. The classes not chosen share 1 − max, and each is a misclassification.
  - With 0.5, 0.3, 0.2 it is correct half the time and wrong 0.3 + 0.2 of the time.
  - Being right and being wrong are complements, and the chance of being right is the largest posterior.
  - hit rate at x is max, so the miss rate is the remainder
  - Max is not the error but the chance of success; subtract it from 1 for the chance of failure.
  - The prediction is good with chance max, and is bad when any other class arrive.
  - Its pick matches the truth with probability max, leaving 1 − max for a mismatch.
  - The mass on the predicted label, max, is scored as correct and the leftover mass as error.
  - P(Y ≠ ŷ) = 1 − P(Y = ŷ), and P(Y = ŷ) is the max since ŷ is the argmax.
  - A fraction max of the cases at x belong to the class it names, and it gets all the others wrong.
  - It errs unless the top class turns up, which happens with probability max.
  - Total probability is 1, of which max goes to a correct call and the balance to incorrect ones.
  - The biggest chance is the chance its answer is true, so what remains is the chance it's false.
  - By the complement rule, since it is correct with probability max.
  - Its guess comes true with probability max, and it is mistaken in all remaining cases.
  - Success has probability equal to the top posterior, and failure takes up the rest of the unit total.
  - if the top prob is 0.8 it's correct 80% of the time, and the other 20% it's wrong
  - Max is chance to guess good; all other classes together, 1 − max, is chance to guess bad.
  - Error = 1 − P(right), and choosing the likeliest class makes P(right) = max.
ideas:
  max-is-right:
    - Max is the probability that the prediction is correct.
    - p.max() is the accuracy at that x
    - It choose the top class, so has reason with chance max.
    - The largest posterior is its success rate there.
    - The top chance is how often its answer is correct.
  rest-is-wrong:
    - All the remaining probability corresponds to mistakes.
    - any of the other classes turning up counts as a miss
    - The error is the sum of the chances of the other classes.
    - Whatever is left over is error.
    - Every class it didn't choose adds to the error.
misconceptions:
  runner-up-only:
    - 1 − max is the probability of the second most likely class.
    - It is wrong only when the runner-up occurs.
    - error = sorted(p)[-2], the second best
    - The error is just the chance of the next best class.
  max-is-error:
    - Max is the probability of error, so 1 − max is the accuracy.
    - The biggest chance is how often it fails.
    - 1 - max is the chance of being right
    - Max measures how likely it is to be mistaken.
wrong:
  - complement max probability error right rest
  - It is wrong with chance 1 − max, where max is the biggest class chance.
  - That is the formula in the textbook.
  - One minus the max gives the min.
  - Max has nothing to do with being right.
  - It picks the least likely class.
  - It is right with chance max and wrong otherwise, so the error is always 0.5.
  - Errors are an unavoidable feature of probabilistic reasoning.
  - We subtract to normalise the probabilities.
  - The 1 stands for class 1.
  - Because the training data are limited.
  - It follows from basic algebra.
  - Because max is always 1.
  - It subtracts the prior from the likelihood.
