# Model-written and model-labelled.
correct:
  - It finds the K closest training observations and predicts the majority class among them.
  - P(Y=j|x) is estimated by the fraction of the K nearest points with label j, and the largest estimate wins.
  - argsort the distances, take the first k labels, return the mode
  - Look up the K most similar past patients and give the diagnosis most of them had.
  - 'Like valuing a house from comparables: take the closest cases and go with the most frequent category.'
  - It look the K points more near and choose the class which appear more.
  - Nearest K vote, plurality wins. Easy.
  - It fits no formula. It counts the labels of nearby points and takes the commonest.
  - Since the true probabilities are unavailable, it gathers the training cases lying closest to the new one, treats their class proportions as if they were the truth, and then, just as Bayes would, opts for the highest.
  - Local relative frequencies stand in for the posterior, and it takes their argmax.
  - np.bincount(y[nearest_k]).argmax()
  - Within a neighbourhood of x₀ it tallies each class and assigns the best represented.
  - If 4 of the 5 closest points are blue, it estimates 0.8 for blue and predicts blue.
  - It polls the surrounding training points and follows the majority.
  - The class that dominates among the K least distant examples is chosen.
  - Unlike K-means it forms no clusters; it lets the closest labelled points vote and the most votes wins.
  - By Euclidean distance select K neighbours, after that the class with maximum count is the answer.
  - It uses the empirical class distribution of the adjacent observations and outputs the most probable class.
  - The modal label of the K most alike training cases.
  - It plugs neighbourhood proportions into the Bayes rule and picks the greatest.
  - Draw a ball round x holding K points and predict whichever label is most numerous inside.
  - Whatever most of its closest neighbours are, the new point is called that too.
  - It approximates each chance by the share in the vicinity of the point, then selects the top share.
  - ŷ = argmax_j (1/K) Σ I(y_i = j), summing over the K nearest points.
  - It takes a census of the K points closest to the query and returns the leading class.
  - query the kd-tree for k neighbours, then Counter(labels).most_common(1)
  - Similar cases on file act as a sample for this patient, and their most frequent outcome is predicted.
  - Between the K nearest examples, the class with highest percentage is chosen.
  - The posterior is approximated by label counts close to x and then maximised.
ideas:
  nearby-points:
    - It examines the K training observations closest to x₀.
    - computes distances and keeps the k smallest
    - It looks at the most similar previous patients.
    - It use the points which are near of the new one.
    - It consults the training cases in the immediate vicinity.
  biggest-share:
    - It predicts the class with the largest estimated proportion.
    - majority vote
    - The label with more votes is winning.
    - It takes the class whose share is highest.
    - The class with the top count gets predicted.
misconceptions:
  clustering:
    - It partitions the data into K clusters and assigns the point to the nearest centroid.
    - init k centres and update the means until convergence
    - It make K groups of similar points without labels.
    - It moves K centroids about until the groups settle.
  uses-a-formula:
    - It fits a Gaussian to each class and computes the posterior.
    - It learns coefficients by gradient descent and plugs x into the equation.
    - A logistic curve is estimated from the data to give the chances.
    - It estimates a regression equation for each class's chance.
wrong:
  - neighbours K vote distance share majority
  - KNN imitates the Bayes classifier for a new point.
  - It takes the K farthest points and uses their rarest class.
  - It looks up the true posterior probabilities.
  - It never looks at nearby points or counts votes.
  - It finds the closest points and predicts the least common label.
  - The nearest points vote and the majority wins, which always gives exactly the Bayes error.
  - It is a flexible non-parametric technique with many applications.
  - K is the number of classes.
  - It picks K points at random.
  - It multiplies the priors together.
  - It approximates it somehow from the data.
  - The most distant points decide by vote.
  - It copies Bayes by behaving in a similar manner.
  - nearest majority estimate K training
