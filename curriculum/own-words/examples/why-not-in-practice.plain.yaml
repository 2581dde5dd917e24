# Model-written and model-labelled.
correct:
  - It runs on the true chances, and no real project has those.
  - The catch is that the probabilities are exactly the thing we are missing.
  - To apply it you must be handed the real distribution, which never happens outside a textbook.
  - We can only see a sample, so the real class probabilities stay out of reach.
  - You would have to know the population inside out, and all you have is a dataset.
  - Its input is P(Y|X), and that is what we are trying to find out in the first place.
  - Real problems don't come with a table of true probabilities.
  - If we knew the true chances we could, but we don't.
  - All we can do is estimate the class probabilities, and then it's no longer the real Bayes classifier.
  - The true probabilities exist, but nobody can observe them.
  - It takes the true posteriors for granted. A real analyst has to learn them from data.
  - A doctor doesn't have each patient's true risk written on their forehead.
  - There is no way to measure the real chance for every possible x.
  - Those probabilities are only known when you simulate the data yourself.
  - It would take endless data to pin the chances down exactly.
  - We'd be using estimated probabilities, not the true ones it calls for.
  - The numbers you'd plug into it aren't available.
  - It is defined in terms of a distribution that we have no access to.
  - real world = no true probabilities, just samples
  - The needed chances are hidden, so we settle for estimates.
  - You don't get told the odds in real life.
  - Knowing the exact chance of each class is unrealistic.
  - It depends on the true conditional probability, an unknown quantity.
  - we only have the outcomes, never the probabilities behind them
  - No one can write down the real P(Y = k | X = x).
misconceptions:
  too-slow:
    - The computation is too heavy.
    - It would take years to run on a large dataset.
    - There are too many probabilities to calculate in time.
    - It uses too much memory.
  naive-bayes:
    - Its assumption that the inputs are unrelated is unrealistic.
    - It needs independent predictors.
  not-accurate:
    - Its predictions are poor on real data.
    - It is beaten by random forests.
    - Its error is too high.
wrong:
  - It gives you probabilities and we want classes.
  - The probabilities can be read straight from the data.
  - We have the true probabilities but not the inputs.
  - We don't know which class is the positive one.
  - We don't have a good loss function.
  - We never know the right threshold.
  - It can't cope with missing inputs.
  - Real data is never that clean.
  - The probabilities keep being equal.
  - Businesses don't trust probabilities.
  - You don't need it, because you can estimate the classes.
  - It is only a theory.
