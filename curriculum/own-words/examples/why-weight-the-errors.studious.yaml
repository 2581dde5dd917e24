# Model-written and model-labelled.
correct:
  - Values of X that occur more frequently account for more of the cases, so their errors should contribute more.
  - The overall error is the expectation E[err(X)], and the values of X are not equally likely.
  - some x values appear in way more rows, so a plain mean would overcount the rare ones
  - A hospital's error rate depends mostly on the presentations it sees most often.
  - Like a price index, where goods bought more often get more weight, common x values count more.
  - Because some x happen more often than others, so they are more important in the total.
  - Common cases count more. Obviously.
  - The weights aren't about how serious an error is; they reflect how often each x arises.
  - A simple average would give a value that turns up once in a million exactly the same say as a value that turns up nearly every day, which would misrepresent what happens to a typical case.
  - An unweighted mean assumes X is uniform, which it generally is not.
  - By the law of total probability each conditional error counts in proportion to how likely that x is.
  - If 90% of cases have x = a, the error at a should make up 90% of the weight.
  - A large error at a rare x affects hardly anyone.
  - the groups have different sizes, so the bigger buckets need more weight
  - We want the error for a randomly drawn case, and it is likelier to land on some values than others.
  - Not all the values of X have same frequency.
  - Mistakes at popular inputs happen to more people.
  - It is not to make the error smaller but to give frequent values their fair share.
  - P(X = x) tells us what fraction of the population faces that error.
  - The errors you meet often should dominate those you seldom meet.
  - As with national unemployment, big regions count more than small ones; here the big ones are the likely values of X.
  - Rare values must have little influence and frequent values much influence.
  - Plain averaging treats every x as equally common when they aren't.
  - Each x contributes according to its prevalence.
  - The probability mass is spread unevenly, and more mass means more cases getting that error.
  - An x that covers half the population matters more to the total than one that covers 1%.
  - The marginal of X isn't flat, so frequent values must carry more of the average.
  - inputs that get hit more often in production produce more of the errors
  - A mistake rate in a common type of patient affects more patients.
  - Certain values appear seldom, so their error must count less.
  - It has nothing to do with severity; likelier x values just make up more cases.
misconceptions:
  no-difference:
    - There is no need; the plain average gives the same result.
    - just np.mean(errors), the weights cancel
    - Every value of X should count equally.
    - Is the same, since the weights sum to one.
    - Either method produces an identical figure.
  weight-by-error:
    - The weights express how severe each error is.
    - bigger errors get bigger weights
    - Some misdiagnoses are more dangerous, so they count for more.
    - P(X = x) is the cost of the mistake.
    - So that the worst mistakes are punished hardest.
  lowers-the-error:
    - Weighting reduces the overall error rate.
    - it makes the loss smaller so the model scores better
    - We weight for minimise the mistakes.
    - Multiplying by probabilities makes the classifier more accurate.
    - It is a trick to bring the error down.
wrong:
  - weight expectation frequency average P(X=x) common
  - You weight them by P(X = x) instead of taking a plain average.
  - Rare values should count for more.
  - Larger values of X matter more.
  - It has nothing to do with how often values occur.
  - Weighted averages are more sophisticated and more rigorous.
  - Common values count more, so the weighted error is always above the plain average.
  - The formula says so.
  - To remove outliers.
  - All values of X are equally frequent.
  - So that the errors add up to one.
  - P(X = x) is the chance that the classifier is right.
  - To avoid overfitting.
  - The least frequent values deserve the greatest weight.
  - Weighting is best practice in statistics.
  - To convert the errors into percentages.
