id: how-knn-copies-bayes
skill: knn
level: 2
ask: K-nearest neighbours (KNN) does not know the true chances. How does it imitate the Bayes classifier for a new point?
hint: It works in two stages. One stands in for what it does not know, and one makes the decision.
model_answer: It estimates each class's chance by its share among the K nearest training points. Then it predicts the class with the biggest share.
ideas:
  - id: nearby-points
    credit: "Yes: it looks at the closest training points."
    ask: Where does it get its stand-in for the chances?
    choice:
      ask: How does KNN estimate the chance of a class?
      right: Its share of the closest points
      wrong:
        Its share of all the training points: That would give the same answer for every new point.
        From a fitted bell curve: That is LDA. KNN fits no curve.
    patterns:
      - $near
    denials:
      - not:look|use .. any:$near
  - id: biggest-share
    credit: "Yes: it predicts the class with the biggest share."
    ask: Once it has those points, how does it decide?
    choice:
      ask: The 5 nearest points are 3 red and 2 blue. What does KNN predict?
      right: Red
      wrong:
        Whichever is the very closest: That is the rule only when K is 1.
        Red 60% of the time: Like the Bayes classifier, it backs the favourite every time.
    patterns:
      - majority|vote|plurality|mode|argmax|$likeliest|most_common|most_frequent|most_popular|more_frequent|more_common
      - $pick|win .. $biggest
      - $biggest .. share|$chance|count|fraction|number
      - appear|occur|show .. most
      - most + of|is|win|votes|neighbour|neighbor|numerous
      - dominate|dominant|prevail|outnumber|more_of|tally
      - $biggest .. is + the + prediction
      - 3|7|4 .. red|spam|blue ... so|say|predict|guess .. red|spam|blue
      - leading|maximise|maximize|winning
    replies:
      - $biggest
misconceptions:
  - id: clustering
    name: mixing up KNN with K-means
    say: K is not a number of clusters or classes. It is how many nearby training points get a vote.
    patterns:
      - cluster|centroid|closest_mean|nearest_mean
      - k + is .. number_of + class|group
  - id: uses-a-formula
    name: thinking KNN fits a formula
    say: KNN fits no curve and does not use Bayes' theorem. It counts the classes among the nearest training points.
    patterns:
      - theorem|bell_curve|gaussian|regression|normal_distribution
      - fit .. line|curve|formula|equation
doubts:
  - furthest|farthest|rarest|least_common|minority|random|whole_dataset|$smallest + $class|point|neighbour|$pause|share|and
  - nearest + is + red ... say|predict + blue unless is + blue|blue_ones
words:
  near: >-
    nearest, closest, nearby, near, close, neighbour, neighbor, neighbourhood, neighborhood,
    similar, around, local, surrounding, next to, closer, vicinity, lookalike, distance, resemble,
    alike, adjacent, next door
