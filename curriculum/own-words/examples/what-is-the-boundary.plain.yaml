# Model-written and model-labelled.
correct:
  - It marks out the decision regions, and both classes have probability 0.5 along it.
  - To its left we say cat and to its right dog; on it the two are just as likely.
  - It is the edge of the region where we predict class 1, where that class's chance falls to a half.
  - Where the favourite changes, so where the two are level.
  - It's the changeover between the two answers, where each is as likely as not.
  - The points at which you could say either class, as they have the same chance; past them your answer is different.
  - Step over it and the label changes. On it the posteriors are the same.
  - The line where the prediction goes from no to yes, found by setting the probability to 0.5.
  - It's where one class hands over to the other, at even odds.
  - 'It tells you where to stop calling it class 0 and start calling it class 1: at probability one half.'
  - It divides the inputs we call spam from those we don't, at a spam chance of 50%.
  - the place the decision turns round, where the classes are tied
  - Between the two prediction zones. The chance of each class there is 0.5.
  - It's where class 1 becomes more likely than class 0, so the chances are equal right on it.
  - The classifier picks differently on the two sides, and on the line it has no preference.
  - It is the locus where the posteriors coincide and the optimal decision changes.
ideas:
  prediction-switches:
    - It marks out the decision regions.
    - The edge of the area where we predict class 1.
  chances-tie:
    - Each class is as likely as not there.
    - It's found by setting the probability to 0.5.
misconceptions:
  always-straight:
    - It's the straight line between the classes.
    - With two classes you always get a line, never a curve.
  perfect-split:
    - It keeps every point on its correct side.
    - No point of one class ever crosses it.
  wrong-chance:
    - It's where the prediction changes, once we are 95% sure.
    - It is where one class has all of the probability.
  middle-of-the-data:
    - It goes through the centre of the plot.
    - It's the median of x.
wrong:
  - It's where the chances are furthest apart.
  - It's where the prediction changes and the classes are certain.
  - It is the region where we can't make any prediction.
  - It's the largest probability that a class can have.
