# Model-written and model-labelled.
correct:
  - The decision boundary is the set of points where the classifier switches from predicting one class to the other; with two classes it's where each has probability 0.5.
  - It's the line separating the regions where different classes are predicted, and it's where P(Y=1|X=x) = 0.5.
  - where the model goes from saying one thing to saying the other, when it's 50-50
  - It's where the two classes are equally probable. On one side you pick class 1, on the other class 2.
  - The border where your prediction flips. It's at 50% because neither class is more likely there.
  - It's the dividing line between predictions, located exactly where the two probabilities are equal.
  - The points where the classifier is indifferent between the two classes and the prediction changes.
  - Where the predicted class changes - the probabilities are tied at one half.
  - It separates where you'd guess A from where you'd guess B, and there both are equally likely.
  - the line at which the chance is exactly 50% and so the decision changes
  - 'Boundary = place where prediction changes. Two classes: p = 0.5.'
  - Cross it and you predict the other class. On it, each class has the same chance.
  - It is the curve where P(Y=1|x) equals P(Y=0|x), so the decision is different on either side.
  - it's the threshold between the two predictions, at fifty percent
  - The place where class 1 stops being the most likely and class 2 takes over, so they're both 0.5.
  - It's where the classifier changes its answer. It doesn't have to be straight. With two classes it's at 0.5 probability.
  - a line splitting the plot into the two predicted classes where the odds are 50:50
  - At the boundary the probabilities are equal, and moving across it switches the predicted label.
  - The 50% contour, which separates the two prediction regions.
  - Where you'd change your bet, because both outcomes are equally likely there.
ideas:
  prediction-switches:
    - It's the line between the two classes.
    - The decision boundary separates the two predicted regions.
  chances-tie:
    - With two classes the boundary is where the probability is 0.5.
    - The decision boundary between the two classes is at 50%.
misconceptions:
  wrong-chance:
    - It's where the prediction changes, which is where the probability of class 1 is 100%.
    - The prediction switches there, at a probability of 0.25.
  middle-of-the-data:
    - It separates the classes and it's halfway along the x axis.
    - It's where the prediction switches, which is at x equal to 0.5.
    - It divides the classes so that half of the data is on each side.
    - It splits the data 50/50 between the classes.
wrong:
  - It's where the prediction switches and one class is much more likely than the other.
  - It's where the probabilities are equal and the prediction is the same on both sides.
  - It separates the classes, and the probabilities there are not equal.
  - It is where the prediction changes, anywhere except where the chance is 0.5.
  - It's where the classes switch and both have probability 0.
  - the line where accuracy is 0.5 for the whole model
  - It separates the inputs from the outputs at 0.5.
  - decision boundary line switch equal probability 0.5
  - The probability changes there to the same thing as the error.
  - It's where the prediction flips, when the probability is above 0.9.
