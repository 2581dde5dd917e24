id: what-is-the-boundary
skill: decision-boundary
level: 1
ask: What is the decision boundary, and where is it with two classes?
hint: Imagine colouring each point of a chart by the class predicted there. What would you see?
model_answer: It is where the prediction switches from one class to the other. With two classes, that is where the chances tie at 0.5 each.
ideas:
  - id: prediction-switches
    credit: "Yes: the prediction switches there."
    ask: What happens as you step across the boundary?
    choice:
      ask: What happens as you cross the decision boundary?
      right: The predicted class changes
      wrong:
        The classifier stops making errors: It can be wrong on both sides, and most often near the boundary.
        The data runs out: There can be cases on both sides of it.
  - id: chances-tie
    credit: "Yes: the two chances tie there, at 0.5 each."
    ask: What can you say about the two classes' chances right on the boundary?
    choice:
      ask: With two classes, what is P(Y = 1 | x) on the boundary?
      right: "0.5"
      wrong:
        "0": Then class 0 would be certain, which is deep inside its region.
        "1": Then class 1 would be certain, which is deep inside its region.
misconceptions:
  - id: always-straight
    name: thinking the boundary must be straight
    say: The boundary can be any shape, straight or curved. It follows the points where the two chances tie.
  - id: perfect-split
    name: thinking the boundary splits the classes perfectly
    say: It splits the predictions, not the true classes. Where classes overlap, some cases land on the wrong side.
  - id: wrong-chance
    name: putting the boundary at a chance other than 0.5
    say: With two classes the boundary is where neither is ahead. The chances add to 1, so each is 0.5 there.
  - id: middle-of-the-data
    name: putting the boundary in the middle of the data
    say: It is the chance that is 0.5, not the input or the share of the data. The boundary can be far from the middle of the chart.
