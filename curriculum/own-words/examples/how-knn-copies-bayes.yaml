# Model-written and model-labelled.
correct:
  - takes the K nearest points and picks the majority class
  - the closest neighbours vote and the most common label wins
  - It estimates the posterior by the class proportions among the K nearest observations, then takes the argmax.
  - looks at nearby pts n goes with whatever most of them are
  - It see the K more near examples and choose the class more frequent.
  - like asking your neighbours and following the majority
  - uses the fraction of neighbours in each class as the probability and predicts the highest
  - majority vote among the most similar training cases
  - if 3 of the 5 closest are red it estimates 0.6 and says red
  - counts classes in the local neighbourhood, then picks the most likely
  - finds the neerest points, and the class with the biggest share is the prediction
  - it approximates the chances from the points around it and chooses the largest
ideas:
  nearby-points:
    - it looks at the closest points
    - it estimates the chances from the neighbours
    - finds the K most similar training examples
    - uses the share of each class nearby
  biggest-share:
    - it picks the majority class
    - it predicts the class with the highest estimated chance
    - takes a vote
    - the most common label wins
misconceptions:
  clustering:
    - it makes K clusters
    - it assigns the point to the nearest centroid
    - K is the number of classes
    - it groups the data and picks the closest mean
  uses-a-formula:
    - it uses Bayes' theorem
    - it fits a bell curve to each class
    - it fits a line through the data
wrong:
  - nearest neighbours majority vote estimate
  - K-nearest neighbours imitates the Bayes classifier
  - it uses the furthest points and picks the majority
  - it takes the nearest points and picks the least common class
  - it picks a random neighbour
  - it doesn't look at nearby points
  - it knows the true chances
  - it guesses
  - it picks the most common class in the whole dataset
  - knock knock
