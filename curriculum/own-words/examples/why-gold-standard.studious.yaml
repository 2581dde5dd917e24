# Model-written and model-labelled.
correct:
  - It minimises the expected misclassification rate over all possible classifiers.
  - R(f) ≥ R(f*) for every classifier f.
  - no model can get better expected accuracy on the same features
  - 'Like the reference test in medicine, it is the best achievable: nothing else misclassifies fewer on average.'
  - It is the efficient frontier of classification, with an error no rival can undercut.
  - Because it have the most small error possible.
  - Nothing beats it on average. Period.
  - It isn't perfect, but its error rate is the least that can be attained.
  - By choosing the likeliest class at every point it makes the chance of a mistake as small as it can be at every point, and consequently no other rule can have a smaller overall error.
  - Its test error is a lower bound for every other method.
  - It achieves the irreducible error and no more.
  - It is provably optimal under 0-1 loss.
  - it's the accuracy ceiling that every other model tries to approach
  - Other methods can at best match its error rate.
  - Not because it is popular, but because it makes the fewest mistakes in the long run.
  - Not exists another classifier with less error in average.
  - It maximises the probability of a correct classification.
  - It sets the floor on error against which real classifiers are benchmarked.
  - Given those predictors, you cannot be right more often than it is.
  - The Bayes risk is the minimum risk.
  - Any departure from its predictions can only raise the expected error or leave it the same.
  - It has the highest possible accuracy on new data.
  - Even with unlimited data, no algorithm would outperform it.
  - It is theoretically the most accurate rule there can be.
  - Every alternative is wrong at least as often.
  - No decision rule using the same information has a smaller probability of error.
  - it's the best score any model could hope for in expectation
  - It still misdiagnoses some, but fewer on average than any alternative could.
  - Its rate of mistake is minimum among all the classifiers.
  - Its expected accuracy cannot be surpassed.
  - It marks the theoretical limit on how low test error can go.
misconceptions:
  never-errs:
    - It classifies every observation correctly.
    - 100% accuracy, zero loss
    - It never gives a wrong diagnosis.
    - Because is perfect and has no errors.
    - Its predictions are flawless.
  most-used:
    - It is the method most widely applied in industry.
    - everyone ships it in production
    - All hospitals use it routinely.
    - It is the more popular between the data scientists.
    - It's the go-to tool for practitioners everywhere.
  the-theorem:
    - Because it is the famous formula for reversing conditional probabilities.
    - It is the theorem P(A|B) = P(B|A)P(A)/P(B).
    - It is the law that tells us how to update beliefs.
    - It is the equation linking prior, likelihood and posterior.
wrong:
  - optimal benchmark lowest error Bayes risk
  - It is called the gold standard because it is the gold standard.
  - It has the highest error rate.
  - It does not have the lowest error.
  - It is the fastest to train.
  - It is the oldest classifier.
  - It has the lowest possible error, though random forests usually beat it on average.
  - It holds a special place in the history and philosophy of statistics.
  - It's very good.
  - It is easy to interpret.
  - It has the lowest training error of any model.
  - Most classifiers do better than it.
  - It needs no assumptions or probabilities.
  - Banks used it to price gold.
  - It requires the least memory.
  - It is highly regarded by experts.
  - Its error rate is the worst case for any classifier.
