# Model-written and model-labelled.
correct:
  - nearest k points vote, majority wins
  - Finds the K training cases closest to the new one and predicts whichever label is most common among them.
  - K=5, the five closest are 3 red and 2 blue, so it estimates red at 0.6 and says red
  - Like asking the few houses nearest yours who they support and going with the most popular answer.
  - It approximates the conditional probability of each class by its fraction in the neighbourhood of x0, then assigns x0 to the class with the largest estimate.
  - It see the K points more near and choose the class that repeat most.
  - looks at the closet neigbours and picks the comonest class in them
  - okay so it grabs the k most similar examples counts up their labels and whichever has the most that's the answer
  - p_j = (1/K) * number of class j among the K nearest, predict argmax p_j
  - It has no true probabilities so it uses proportions among nearby training points instead, and takes the highest.
  - mode of the labels of the k closest points
  - I think it checks what's around the point and goes with the class there's most of?
  - Draw a circle round the new point just big enough to hold K examples. The class with the most examples inside wins.
  - No formula gets fitted. It polls the nearest observations and sides with the biggest group.
  - local class frequencies stand in for the real chances, then it picks the top one like bayes would
  - Measure distance to every training row, keep the K smallest, tally the classes, output the one with the highest tally.
  - majority class of its neighbours
  - If 7 of the 10 nearest emails are spam it treats the chance as 70% and predicts spam since that beats 30%.
  - The neighbors most close are giving votes, and class with more votes is the prediction.
  - takes a plurality vote among the k training pts w smallest distance
  - It predicts whatever label dominates in the surrounding training data.
  - cay nearest points get counted and the class with the largest share is what it predicts
  - It doesn't use the whole dataset for the vote, only the K closest cases, and the most frequent class there is chosen.
  - Guess each chance from how often that class shows up close by, then go for the likeliest.
  - Find the K past patients most like this one. If most of them had flu, say flu.
  - The winning class is the one holding the greatest percentage of the K nearest spots.
  - you are what most of your closest neighbours are
  - Step 1 get the k nearest. Step 2 work out each class's fraction. Step 3 biggest fraction is the prediction.
  - Roughly, it assumes points close together have similar chances, so it counts labels on the closest K and picks the leader.
  - whichever colour outnumbers the others among the k dots next to the new dot
  - KNN substitutes an empirical estimate for the unknown posterior, namely the class proportions among the K closest training observations, and then classifies to the class for which this proportion is highest.
  - see who's nearby in the training set n copy the label most of them have
ideas:
  nearby-points:
    - It looks at the K training points closest to the new one.
    - uses distance to find the most similar examples
    - It estimates the chances from the cases lying nearby.
  biggest-share:
    - It predicts the class with the largest estimated share.
    - majority vote
    - whichever label gets counted most often wins
misconceptions:
  clustering:
    - It splits the data into K clusters and puts the point in the closest cluster.
    - keeps moving k centroids until they settle then uses the nearest centre
    - K is how many groups it sorts the unlabelled points into.
  uses-a-formula:
    - It fits an equation to the training data and plugs the new point in.
    - assumes each class is a bell curve and estimates the mean and variance
    - It learns coefficients for a line which gives the probabilities.
wrong:
  - It takes the K farthest training points and predicts their most common class.
  - It finds the K nearest points and predicts the rarest class among them.
  - It doesn't look at nearby points or take any vote.
  - neighbours K distance share vote class estimate
  - It imitates the Bayes classifier for the new point without knowing the true chances.
  - The nearest K vote and the majority wins, which gives the exact true probabilities every time.
  - A small K gives a wiggly boundary and a large K gives a smooth one.
  - KNN leverages the structure of the data to mirror optimal behaviour.
  - My nearest neighbours have the biggest share of the garden.
  - Picks K training points at random and goes with the majority.
  - The new point votes on what class its neighbours should be changed to.
  - It looks up the true chances and picks the highest.
  - takes the closest k points and chooses the class with the smallest share
  - It predicts the most common class in the entire training set.
  - Finds the K nearest points then flips a coin.
  - if 4 of the 5 nearest are blue and 1 is orange it predicts orange
  - It uses the K nearest test points' true labels and takes the majority.
  - It ignores the closest points and lets all the others vote.
  - Picks the K most important features and predicts the biggest one.
  - It multiplies the prior by the likelihood.
  - It finds the closest K cases but never picks the majority class.
  - the class with the highest variance among the neighbours wins
  - It runs the Bayes classifier K times.
  - Majority vote of the K most recently added rows.
  - Neighbours vote and the commonest class wins, so KNN has a lower expected error than the Bayes classifier.
  - KNN stands for k nearest neighbours
  - It counts the nearest classes and predicts the number K.
  - The closest shop gets the majority of my money.
