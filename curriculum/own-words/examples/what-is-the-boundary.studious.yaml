correct:
  - It is the set of points at which the predicted class changes; for two classes, where both posteriors equal one half.
  - The surface separating the two decision regions, given by P(Y=1|X=x) = P(Y=2|X=x).
  - it's where predict() flips from 0 to 1, i.e. where p == 0.5
  - The point at which my diagnosis would change from healthy to ill, which is where the two are equally probable.
  - 'It is the indifference curve of the classifier: each class is equally likely on it, and the choice changes as you cross.'
  - Is the frontier where the prediction pass from one class to other, there the two have 50% of probability.
  - Clearly it's where the guess flips, at fifty-fifty.
  - It need not be straight. It divides the region predicted A from the region predicted B and runs where their probabilities match.
  - If you walk through the feature space and watch the output, there comes a place where it stops being one label and starts being the other, and with two classes this happens exactly when neither is more probable.
  - '{x : η(x) = 1/2}, with class 1 predicted on one side and class 0 on the other.'
  - The border between decision regions, located where the posterior odds are 1.
  - The label assigned changes there, and the log-odds are zero.
  - Where π₁f₁(x) = π₂f₂(x), so the classifier switches its answer on crossing it.
  - the 0.5 contour of the class probability, where the argmax changes
  - On one side we say spam and on the other not spam. On the line itself the chances are even.
  - A tipping point for the prediction, found where each class has probability 0.5.
  - The locus of equal posterior probability, across which the assigned class swaps.
  - It is the line where classifier change his decision. For two class it is where probabilities are same.
  - It doesn't separate the data perfectly; it only marks where our prediction turns over, at P = 0.5.
  - The break-even point, where both outcomes are equally likely and we go from backing one to backing the other.
  - It partitions the input space into areas with different predictions, and in the binary case lies where the conditional probability is exactly 50%.
  - Cross it and you get the other label. Stand on it and it is a coin toss.
  - The edge of the zone in which we predict class 1, where P(Y=1|x) has fallen to a half.
  - Where the two posterior curves intersect, so the winning class changes hands.
  - Patients on opposite sides get opposite diagnoses, and a patient right on it has a 50:50 risk.
  - p[0] == p[1] there, and the output label differs either side of it
  - The threshold in x at which the decision reverses. With a binary response both classes have the same chance there.
  - Not the midpoint of the data, but the place where the classes are equally probable and the prediction changes.
  - A curve dividing inputs classified as orange from those classified as blue, along which each colour has probability 1/2.
  - The limit between the zones of prediction, it situates where the two chances are equals.
  - With two classes it is at a posterior of 0.5; in general it is wherever the classifier's output jumps to another class.
  - The rule changes its mind there because the two classes are tied in probability.
  - Transition from predicting default to predicting no default, occurring at Pr(default|x) = 0.5.
  - It separates the points we'd label 1 from those we'd label 2. Neither class is likelier than the other on it.
  - Where P(A|x) − P(B|x) = 0 and the prediction goes from A to B.
  - The watershed between the two predictions, lying at even odds.
  - One decision region ends and the next begins there; the posteriors are both 0.5.
  - The boundary is where we begin to choose the other class, namely once the two probabilities draw level.
  - 'Definition: points where the classification changes. Location: equal class probabilities.'
  - At probability one half for each class, which is where the forecast swings from one to the other.
ideas:
  prediction-switches:
    - It is the surface across which the predicted label changes.
    - where the model output flips from 0 to 1
    - The frontier between the region we call ill and the region we call healthy.
    - Is the place where classifier change the decision.
    - It partitions feature space into decision regions.
  chances-tie:
    - The set where P(Y=1|x) = P(Y=0|x).
    - wherever p == 0.5
    - Both diagnoses are equally probable there.
    - It lies at posterior odds of one.
    - There the two class have same probability.
misconceptions:
  always-straight:
    - It is necessarily a hyperplane.
    - A line that is always straight, with one class predicted on each side.
    - it has to be linear, w @ x + b = 0, never curved
    - The prediction changes at 0.5, and this always gives a straight line.
  perfect-split:
    - It separates the classes so that no observation falls on the wrong side.
    - Every ill patient is above it and every healthy patient is below it.
    - the curve that splits the dataset with 100% accuracy
    - The line which divide the two class without any error.
  wrong-chance:
    - It is where the posterior of one class reaches 1.
    - The prediction changes where P(Y=1|x) = 0.
    - at p = 0.95, the significance level
    - Where both classes have a probability of 0.25.
  middle-of-the-data:
    - It passes through the mean of all the observations.
    - just X.mean(), the centre of the dataset
    - At the median, so that half of the sample is on each side.
    - It is always in the middle of the points.
wrong:
  - boundary, posterior, 0.5, region, switch, tie
  - The decision boundary is the boundary of the decision with two classes.
  - It is a fundamental geometric concept that gives insight into how classifiers behave.
  - The prediction does not change there and the chances are not equal.
  - The outer edge of the data, beyond which there are no observations.
  - It is the lowest error rate any classifier can reach.
  - Where the classifier is most confident.
  - It separates the training set from the test set.
  - The prediction switches where the chances tie, so the classifier is never wrong near it.
  - Somewhere on the graph.
  - It is the peak of each bell curve.
  - The maximum number of classes the model may use.
  - The place where the two priors add to one.
  - It's the confidence interval round the estimate.
