# Model-written and model-labelled.
correct:
  - It picks the class with the largest probability for that case.
  - The likeliest class wins, even if it's under 0.5.
  - It doesn't draw at random, it takes the top chance.
  - With 0.4, 0.35 and 0.25 it predicts the 0.4 class.
  - Not the commonest overall but the most probable given x.
  - argmax of the posteriors
  - Compare the chances and go with the biggest.
  - Whichever label no other label beats in probability.
  - It bets on the favourite for these inputs.
  - It outputs the class most likely to be true here.
misconceptions:
  commonest-overall:
    - It picks the class with the largest count overall, whatever the case.
    - Not the most probable given x but the commonest overall.
  needs-half:
    - The likeliest class wins, but only if it's over 0.5.
    - With 0.4, 0.35 and 0.25 it predicts nothing as none has a majority.
  at-random:
    - It doesn't take the top chance, it draws at random by the chances.
    - With 0.4, 0.35 and 0.25 it predicts the first class 40% of the time.
    - It spins a wheel weighted by how likely each class is here.
wrong:
  - It picks the class with the smallest probability for that case.
  - top chance class predict highest
  - average of the posteriors
  - Compare the chances and go with the biggest, which is always the true class.
  - It decides because it knows the chance of each class.
  - Whichever label you expect, mark it right.
  - It bets against the favourite for these inputs.
