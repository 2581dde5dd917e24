# Model-written and model-labelled.
correct:
  - Above 0.5, class 1 is more likely than the other class.
  - The chances sum to 1, so having over half means the other has under half.
  - That's the point where class 1 overtakes class 0.
  - If class 1 is 0.6 the other must be 0.4, so 1 is the better bet.
  - more than half means it beats the only alternative
  - At 0.5 they tie, and past it class 1 is the favourite.
  - It's the same as choosing whichever of the two is likelier.
  - Once you're over 50%, guessing 1 is right more often than guessing 0.
  - p is bigger than 1 − p exactly when p is above a half.
  - With just two options, the one holding most of the probability wins.
  - Any other cutoff would sometimes have you pick the less likely class.
  - Below it class 0 is more probible, above it class 1 is.
  - What's left over for the other class is smaller when class 1 passes 0.5.
  - Over a half, the odds are in class 1's favour.
  - There's only 100% to share, so 51% can't be beaten.
  - It marks where the lead changes hands between the two classes.
  - Because then Y is more likely to be 1 than not.
  - Class 1 outweighs its rival as soon as it clears a half.
misconceptions:
  convention:
    - It's just the standard everyone agreed on.
    - 0.5 is a nice round number, any would do.
    - its the software default
  certain:
    - Above 0.5 it's definitely class 1.
    - Past half you can't be wrong.
  equal-sizes:
    - Because the two classes are the same size.
    - It only works if half the data is in each class.
wrong:
  - It makes the error zero.
  - 0.5 is the significance level.
  - Above 0.5 class 0 is more likely.
  - It's the average of x.
  - Probabilities can't be negative.
