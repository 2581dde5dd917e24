# Model-written and model-labelled.
correct:
  - k closest pts vote, majority wins
  - looks at the neighbours n goes w the most common label
  - 5 nearest, 3 red 2 blue, so red
  - like asking the ppl living closest who they support and going with whatever most say
  - fraction of each class in the k nearest = fake probs, pick the biggest
  - finds the most similar training cases and copies the commonest class among them
  - local majority vote
  - um grabs k points near it counts up the classes and the one with most wins i think
  - neigbours vote, top class gets it 🗳️
  - draw a circle round the new pt till u have k dots, whichever colour theres more of
  - estimates P(class|x) from nearby data then argmax
  - mode of the k nearest labels
  - peer pressure lol, u become whatever most of the closest points are
  - it takes the closest few examples works out the percent in each class and predicts the highest percent
  - sort by distance, keep first k, tally, biggest tally
  - if 7 of the 10 closest emails r spam it guesses 70% and says spam
  - checks whats around it and picks the class that shows up most
  - nearest neighbors then majority boat i mean vote
  - no true probs so uses proportions in the neighbourhood, largest one is the prediction
  - whichever label dominates among the k closest
  - polls the training pts next to x n sides with the winner
  - k lookalikes from training, go w their most frequent class
  - k=3, two of the closest r dogs one cat → dog
  - show of hands among the points next door, most hands wins
  - whatever class is most popular in the k points least far away
  - treats nearby class %s as the real chances n takes the top
  - copies the majorty of its nearst nieghbours
ideas:
  nearby-points:
    - looks at the closest points
    - finds k neighbours by distance
    - uses whats near it in the training data
    - checks the most similar examples 👀
    - draws a lil circle round x and sees whos in it
    - guesses the probs from nearby pts
    - measures distance n keeps the k shortest
  biggest-share:
    - majority vote
    - class w the biggest share wins
    - picks the most common label
    - takes the highest proportion
    - counts up and goes w whichever has most
    - class with most votes is the answer
misconceptions:
  clustering:
    - splits the data into k clusters
    - nearest centroid
    - makes k groups n keeps moving the centres
    - finds k means and assigns to the closest mean
    - bunches everything into k blobs around centres
  uses-a-formula:
    - fits a line thru the data
    - assumes bell curves and plugs into bayes theorem
    - learns coefficients for an equation
    - it trains a logistic curve to get the probs
    - works out a best fit equation first
wrong:
  - k furthest points vote
  - closest pts then picks the rarest class
  - it knows the true chances
  - knn k vote distance bayes
  - it imitates bayes for a new point
  - picks a neighbour at random
  - k is the number of classes
  - ignores the neighbours
  - no clue m8
  - takes the minority class of the neighbours
  - by copying bayes
  - k stands for kelvin
