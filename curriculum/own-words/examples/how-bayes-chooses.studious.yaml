# Model-written and model-labelled.
correct:
  - It assigns the observation to the class with the greatest posterior probability.
  - ŷ = argmax_k P(Y=k|X=x)
  - return classes[np.argmax(probs)]
  - It goes with the most probable diagnosis given this patient's findings.
  - It backs the favourite, the class with the best chance for that case.
  - It choose the class who have the more big probability.
  - Highest probability wins, end of story.
  - The winner needn't exceed 0.5; it only has to be more probable than every rival.
  - Having listed the conditional probability of each class for the case in hand, it compares them with one another and announces whichever turns out to be largest.
  - By the maximum a posteriori rule.
  - It outputs the mode of the conditional distribution of Y given x.
  - Select j such that P(j|x) ≥ P(k|x) for all k.
  - sort the classes by probability descending and take the first
  - It does not draw at random. It always takes the likeliest label.
  - Whichever category is most plausible given the predictors is the prediction.
  - With 0.4, 0.35 and 0.25 it would say the first, as that is the biggest.
  - It maximises the probability of being correct by naming the top class.
  - The class of maximal chance is elected.
  - It picks the label least likely to be wrong, which is the one with the highest chance.
  - Compare π_k f_k(x) across classes and go for the largest.
  - The top of the differential, ranked by probability, is what it reports.
  - Not the commonest class overall but the most likely one at this x.
  - It is taking that class for which chance is coming highest.
  - 'A rational bettor''s rule: put everything on the most probable outcome.'
  - The case is allocated to the group it most probably belongs to.
  - It ranks the classes by conditional probability and reports the first.
  - pick the key with the largest value in the probability dict
  - The diagnosis with the best odds for that patient is given.
  - It says the class which probability is superior to all others.
  - Even at just 35%, a class is chosen if no other is higher.
  - It settles on the label maximising P(label | inputs).
misconceptions:
  needs-half:
    - It predicts a class only if its posterior exceeds 0.5.
    - whichever has p > 0.5, otherwise return None
    - The chosen class must hold more than half the probability.
    - It take the highest, but this must be superior to 50%.
    - It waits for one class to get an outright majority of the probability.
  at-random:
    - It samples a label from the posterior distribution.
    - np.random.choice(classes, p=probs)
    - It rolls a die weighted by the chances.
    - A class with 70% is predicted 70% of the time.
    - It holds a lottery in which likelier classes get more tickets.
  commonest-overall:
    - It always predicts the class with the largest prior.
    - y_train.mode(), whatever x is
    - It names the most prevalent disease in the population regardless of symptoms.
    - The class most frequent in all the dataset.
    - It gives everybody the label that is most widespread overall.
wrong:
  - posterior argmax class probability highest Bayes
  - It decides what to predict from the chance of each class.
  - It selects the class with the smallest posterior.
  - It doesn't choose the most likely class.
  - It averages the probabilities.
  - It applies a rigorous probabilistic framework to reach an informed decision.
  - It picks the likeliest class and is therefore always right.
  - It takes a vote among the nearest neighbours.
  - argmin_k P(Y=k|x)
  - It uses Bayes' theorem.
  - It picks the class with the highest error.
  - The class whose chance is closest to 0.5.
  - It chooses the class with the largest variance.
  - It opts for the most surprising class.
  - It weighs up the evidence appropriately.
  - It takes the top class, unless that is above 0.9, when it takes the second.
