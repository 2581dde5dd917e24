# Model-written and model-labelled.
correct:
  - right with chance max, wrong the rest
  - It guesses the top class so it's correct with probability max, and everything left over is error.
  - P(correct) = max, so P(wrong) = 1 - P(correct) = 1 - max
  - Chances 0.6, 0.3, 0.1. It picks the first and is right 60% of the time. The other 0.3 + 0.1 = 0.4 are mistakes.
  - The classifier selects the most probable class and is therefore correct with that probability; misclassification is the complementary event.
  - It choose the class of max, so max is probability of be correct, and all the remaining is probability of fail.
  - max is the chance its rite and the remaing probabilty is it being wrong
  - so it goes with the biggest one and that's how often it gets it right and any time one of the others shows up it's wrong which is one minus that
  - You back the favourite. You win with the favourite's chance, max, and lose if any other horse comes in.
  - It's not only the runner up that counts. Max is the chance of a hit and all the other classes together are the chance of a miss.
  - I think max is its accuracy at that x, and error is whatever's left out of 1?
  - Either it's right or it's wrong. Right has probability max, so wrong gets the remainder.
  - The predicted class comes true with chance max. Any other class means an error, and those add to 1 - max.
  - Picture a pie. The biggest slice is where its guess is correct and the rest of the pie is where it's wrong.
  - if the best class is 80% ur right 80% of the time so wrong the other 20
  - Success probability is max as it predicts the likeliest class, and failure is the complement.
  - Out of 100 cases at x with max 0.7, it labels all as the top class, gets 70 correct and misses the remaining 30.
  - It's only right when the top class is the true one, which has chance max. Otherwise it's wrong.
  - The probabilities sum 1. The part max is when it acerts the class, the other part is when it mistakes.
  - chance of getting it right is macs so take that away from one and you have the chance of getting it wrong
  - Wrong just means not right, and the chance of right is the biggest class chance since that's the class it picks.
  - max = hit rate, leftover = miss rate
  - It predicts j* = argmax, so P(Y = j* | x) = max and P(Y ≠ j* | x) is the sum of the others, 1 − max.
  - All the classes it didn't pick count as errors, and the one it did pick is correct with probability max.
  - Total is 100%. Remove the max, which is how often its guess is true, and what remains is how often it's false.
  - it bets on the likeliest class n wins w prob max, loses in every other case
  - Max isn't the error, it's the chance the guess is correct. The error is all the probability outside it.
  - Presumably since its pick matches the truth max of the time and doesn't match for the rest.
  - Spinner with a big red sector of size max. Always call red and you're right on red, wrong on every other colour.
  - The biggest chance is the share it classifies properly at x, so the remaining share is misclassified.
  - complement rule, being correct has probability max and being wrong is the opposite event
  - Since Bayes always outputs the modal class, a fraction max of cases at x are labelled correctly, while cases from every other class, totalling 1 − max, are labelled incorrectly.
ideas:
  max-is-right:
    - Max is the chance its guess is correct.
    - it picks the top class so it gets it right with that probability
    - The biggest chance is its accuracy at x.
  rest-is-wrong:
    - All the leftover probability counts as error.
    - whenever any of the other classes turns up its a mistake
    - The chances of the remaining classes add up to the error.
misconceptions:
  runner-up-only:
    - 1 - max is the chance of the second best class, however many classes there are.
    - it's only wrong when the runner up turns up, the smaller ones dont count
    - With 0.5, 0.3 and 0.2 the error is 0.3, the next biggest.
  max-is-error:
    - Max is the chance it's wrong and 1 - max is the chance it's right.
    - the biggest chance is the error rate
    - A bigger max means more mistakes, as max measures how often it fails.
wrong:
  - It picks the least likely class, so max is its chance of being right.
  - Max is not its chance of being right and the rest isn't error.
  - max complement right wrong total one class
  - Because the chance of being wrong is one minus the biggest class chance.
  - It's right with chance max and wrong otherwise, so the error can never be above zero.
  - The overall Bayes error is an average over all the values of x.
  - This follows directly from the basic axioms and is a well known result.
  - I turned the volume to max, which was wrong as the rest of the house was asleep.
  - Min is its chance of being right, and the rest is a mistake.
  - Max is the chance of being right and the rest is also right.
  - Max is the largest x value so you subtract it from 1.
  - It picks a class at random, so it's right with chance max and wrong the rest.
  - The chances add up to max, and 1 is what's left.
  - 1 - max is the error from not having enough training data.
  - If max is 0.7 it's right 30% of the time.
  - You subtract from 1 to normalise the probability.
  - It is wrong whenever the class it picked turns up.
  - Max is the prior of the commonest class and the rest is the likelihood.
  - The other classes never count as mistakes.
  - Because there's one class fewer after you take out the max.
  - Right with chance max, wrong with the rest, and the two add up to 2.
  - max is the number of classes
  - It's wrong because it fails to pick the biggest class sometimes.
  - The remaining chance is when it refuses to answer.
  - 1 is the predicted label and max is the true label, so the difference is the error.
  - Max is its chance of being right, which is always 0.5, and the remainder is error.
  - Its mistakes are what cause the class chances to sum to one.
  - The rest of the class got the max mark and I got one wrong.
