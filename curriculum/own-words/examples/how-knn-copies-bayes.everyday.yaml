# Model-written and model-labelled.
correct:
  - It finds the K closest training points and goes with their most common class.
  - The nearest neighbours vote and the majority wins.
  - If 4 of the 5 closest points are blue, it treats blue as 80% and predicts blue.
  - It uses class fractions among nearby examples as the chances, then takes the largest.
  - look at the closest k cases, pick the label that appears most
  - It counts the labels of the most similar known cases and chooses the top one.
  - Local proportions stand in for the true probabilities and the highest gets predicted.
  - Whichever class dominates the neighbourhood of the point is its answer.
  - It polls the K points around the new one and sides with the biggest group.
  - takes the nearest neigbours and predicts the most frequent class in them
  - You get the same label as most of the training points next to you.
  - It estimates each chance from the K nearest and outputs the likeliest class.
  - Draw a circle holding K training points round it and see which colour there's most of, that's the prediction.
  - The mode of the closest K labels is used.
  - By tallying the surrounding examples and backing the class with the highest count.
  - It checks who's close by in the training data and copies the commonest class among them.
  - Shares among the closest cases replace the real chances, and the biggest share wins.
  - With K = 3 and the nearest being cat, cat, dog, it says cat.
ideas:
  nearby-points:
    - It looks at the K closest training points.
    - It uses similar cases nearby to estimate the chances.
  biggest-share:
    - It predicts the class with the largest share.
    - majority vote
misconceptions:
  clustering:
    - It sorts the data into K clusters and picks the nearest centre.
    - It keeps moving K centroids until the groups settle.
  uses-a-formula:
    - It fits an equation to the data and plugs the new point in.
    - It assumes bell curves and calculates the chances from their parameters.
wrong:
  - It looks up the true probabilities.
  - It picks the rarest class among the furthest points.
  - It tries to act like Bayes.
  - K is the number of classes it chooses from.
