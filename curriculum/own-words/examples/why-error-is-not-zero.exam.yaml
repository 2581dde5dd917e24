# Model-written and model-labelled.
correct:
  - Because the classes overlap, so even the most likely class is sometimes not the true one.
  - For the same value of X you can get different values of Y, so any rule will be wrong sometimes.
  - Even with the true probabilities, the outcome is still random, so you'll always make some mistakes.
  - People with identical features can belong to different classes.
  - 'There''s overlap: some points could be either class.'
  - The features don't perfectly predict the label.
  - Since the best class rarely has probability 1, the others occur some of the time.
  - There is noise that no model can remove.
  - At most points more than one class has a positive probability.
  - Two emails can look exactly the same and yet one is spam and the other isn't.
  - It always picks the likeliest class, but the less likely one still happens sometimes.
  - The class distributions overlap, so it's impossible to separate them perfectly.
  - Y isn't completely determined by X.
  - the same input doesn't always lead to the same outcome
  - Some customers with the same balance default and others don't.
  - Because there's randomness in the real world that the inputs can't explain.
  - In the region where both classes occur, you have to pick one and you get the other ones wrong.
  - Even a perfect model can't tell apart cases that look the same but have different labels.
  - the classes are not cleanly separated, they blend into each other
  - A given x can come from either class.
  - Classes overlap so there will always be some error.
  - 'Knowing the odds isn''t the same as knowing the result: a 90% favourite still loses 10% of the time.'
  - the inputs alone aren't enough to know the class for certain
  - Different classes can share the same feature values.
  - there are points where the probability of the top class is below 1, so it's wrong there some of the time
  - Because the data is noisy and the categories overlap.
misconceptions:
  too-little-data:
    - We haven't collected enough examples to learn the boundary.
    - If we had a bigger dataset it would be zero.
  imperfect-model:
    - The classifier doesn't know the real probabilities.
    - Because the model isn't flexible enough.
    - It makes simplifying assumptions.
wrong:
  - Because the classes don't overlap at all.
  - Identical inputs always have identical classes.
  - There's no overlap between the classes so errors happen.
  - Because different people have different features.
  - Because the classifier is random.
  - Because it adds random noise to its predictions.
  - The inputs fully determine the class.
  - The same class can have different inputs.
  - The same classifier gives different answers each time.
  - Because the classes are different.
  - Because the classes are imbalanced.
  - overlap same inputs different classes noise
  - The probabilities don't add up to 1.
  - The classes overlap, so the error is zero.
  - The outcome is never random.
  - The same inputs can't give different classes.
  - Because we mix up the classes when we label them wrongly in the code.
