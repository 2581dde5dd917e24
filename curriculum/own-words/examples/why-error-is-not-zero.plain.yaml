# Model-written and model-labelled.
correct:
  - Both classes turn up in the same region, and it can only name one.
  - A guess with an 80% chance still fails one time in five.
  - Identical rows can have conflicting labels.
  - No line splits the classes cleanly.
  - Members of different classes can look alike.
  - The inputs make one class likely but they don't make it certain.
  - Wherever the top chance is under 1, the other classes get their turn.
  - Things we haven't measured also affect the class, so the same x doesn't always give the same y.
  - A person of a given height might be either sex.
  - The outcome has a chance element that the features can't capture.
  - Some members of class A sit where class B is more common.
  - It bets on the favourite, and favourites don't always win.
  - The tails of the two distributions run into each other.
  - x doesn't tell you y for sure
  - Even the right probabilities leave the result uncertain.
  - There are inputs for which both answers really do occur.
  - Two students revise for the same time, and one passes while the other fails.
  - The minority class at each point is always misclassified, and there is nearly always one.
  - A 70% chance of rain means some dry days, whatever you forecast.
  - The classes share part of the feature space.
  - You can't be sure of the label just from the features.
  - The best guess is only probably right, as the other class has some chance too.
  - 'It''s like calling a biased coin: you call heads, but tails still comes up.'
  - The relationship between inputs and class is probabilistic rather than fixed.
  - Some cases could go either way.
misconceptions:
  too-little-data:
    - It needs more examples to learn from.
    - The error shrinks to nothing once the sample is big enough.
    - We only have a small dataset.
  imperfect-model:
    - Its estimates of the chances are a bit off.
    - It was fitted badly.
    - The algorithm is only an approximation.
    - It's too crude to find the real boundary.
  never-errs:
    - The best classifier has no error by definition.
wrong:
  - Each input belongs to exactly one class.
  - Different classes always look different.
  - The classes have different sizes.
  - The classes have different means.
  - It has to choose between several classes.
  - Probabilities are never negative.
  - It sometimes picks the less likely class.
  - The same point is counted twice.
  - Computers can't be exact.
  - Every classifier has a threshold.
