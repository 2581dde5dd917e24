# Model-written and model-labelled.
correct:
  - Because it requires the true conditional probabilities P(Y|X), and for real data these are never known; we can only estimate them.
  - We never have the actual class probabilities, only a finite sample drawn from them.
  - You can't use it because nobody knows the real distribution behind the data.
  - 'It needs information we don''t have: the true probability of each class.'
  - The real probabilities aren't something you can look up.
  - Since P(Y=k|X=x) isn't given in real life, the best we can do is estimate it, e.g. with KNN or logistic regression.
  - It's an unattainable ideal because the true conditional distribution is not available to us.
  - It would need the real odds, and those are exactly what we're trying to learn.
  - the probabilities it uses aren't known in the real world so you always have to estimate them
  - We don't know the true probabilities, so we have to use other models that approximate it.
  - Real datasets only show outcomes, they don't tell you the underlying chances.
  - We have no way to get the exact posterior probabilities.
  - I don't think we ever know the true probabilities
  - It assumes you have the true class probabilities. In practice you don't.
  - the true probs r never given to u
  - you'd need to know how the world really generates the labels, and we don't
  - Because the chances are unknown in real life.
  - Impossible to know P(Y|X) for sure.
  - we cant see the actual likelihood of each outcome
  - Nobody can tell us the true chance that a customer defaults, it has to be estimated from past records.
  - The formula is simple enough, but its ingredients, the true posteriors, are unknown.
  - it's only usable when the distribution is known, which it never is
  - The true probabilities can't be known, only approximated.
  - we aren't told the real chances
  - Because we can't calculate the true probabilities exactly from a sample.
  - We lack knowledge of the true distribution.
  - The true distribution is not known and can't be found exactly from limited data.
  - you don't get the answer sheet of true probabilities in real life
misconceptions:
  too-slow:
    - Working out every probability would take too much computer time.
    - It's computationally infeasible.
    - It needs a supercomputer.
  naive-bayes:
    - It assumes that predictors don't affect each other, and they do.
  not-accurate:
    - It gets too many cases wrong to be useful.
    - Modern methods beat it easily.
wrong:
  - We know the true probabilities, we just don't know how to pick the biggest.
  - The true probabilities are known but they're hard to compare.
  - Because the true probabilities are never unknown.
  - The true chances are available in any dataset.
  - We don't know the inputs for the new case.
  - We don't know the true class of the new point.
  - We don't have enough computers.
  - It doesn't use probabilities.
  - It doesn't give probabilities.
  - it can't tell you the probability of each class
  - There's no software for it.
  - true conditional probabilities unknown estimate data sample
  - unknown true probabilities real world estimate
  - Because the Bayes classifier cannot be used directly in practice.
  - We don't have to estimate the probabilities because they're given.
  - It needs the true probabilities, and we have them.
  - It needs the true probabilities, which are easy to get.
  - It does not require knowing the true distribution.
  - The probabilities are not important.
  - The probabilities are too small.
  - Real data has no probabilities above 0.5.
  - I don't know what the probabilities mean
  - Nobody knows why.
  - the distribution is not normal
  - we don't have the labels
  - It is wrong that we don't know the probabilities.
