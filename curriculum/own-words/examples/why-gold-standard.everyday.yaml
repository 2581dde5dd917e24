# Model-written and model-labelled.
correct:
  - No classifier has a lower error rate on average.
  - It makes the fewest mistakes possible with those inputs.
  - You can't beat it in the long run.
  - lowest possible error
  - Its error is the floor that every other method tries to get down to.
  - It's optimal, anything else can at best tie with it.
  - By always taking the likeliest class it minimises the chance of being wrong.
  - It still errs, but no other rule errs less.
  - It has the highest acheivable accuracy.
  - If Bayes gets 10% wrong, nothing using the same features can expect 9%.
  - It sets the limit on how well anyone can predict from that information.
  - We compare models to it since none can outperform it on new data on average.
  - Every other classifier is wrong at least as often.
  - Its expected misclassification rate is as small as it gets.
  - It's the ceiling for accuracy.
  - There's no way to improve on its error with the same predictors.
  - Out of all possible rules it is right most often.
  - Only the unavoidable error is left, so nothing does better.
misconceptions:
  never-errs:
    - It never makes a mistake.
    - Its error rate is zero.
    - it gets 100% right because it knows the chances
  most-used:
    - It's the one everybody uses in industry.
    - Because it's the most popular classifier.
    - It's the default method for real projects.
  the-theorem:
    - It's the famous formula for flipping conditional probabilities.
    - Because it's the theorem that turns P(B|A) into P(A|B).
wrong:
  - It's the fastest to run.
  - It's really good.
  - It has the highest error rate.
  - It was invented first.
