# Model-written and model-labelled.
correct:
  - It goes with the most likely class.
  - Whichever label has the top probability for that case wins.
  - argmax of the chances
  - With 0.5, 0.3 and 0.2 it would choose the 0.5 one.
  - It compares the chances and takes the biggest.
  - It backs the favourite every time.
  - picks the class with the higest posterior
  - It ranks the classes by probability and outputs the first.
  - The case is assigned to the group it most probably belongs to.
  - It says whatever has the best odds, even if that's under half.
  - If spam is likelier than not spam for this email it says spam, and the other way round.
  - Largest chance wins.
  - By finding the class that maximises P(Y|x).
  - It selects the option least likely to be wrong.
  - You look at which outcome is most probable given the inputs and predict that.
  - The answer is the class whose chance beats all the others.
  - It settles on the category with the greatest share of the probability.
  - No randomness, it just names the likeliest one.
misconceptions:
  needs-half:
    - It picks a class only if its chance is over 50%.
    - The winner has to pass 0.5, however many classes there are.
    - it needs one class to have more than half or it cant predict
  at-random:
    - It draws a class at random using the chances as weights.
    - If A is 70% it says A 70% of the time.
    - Like spinning a wheel with bigger slices for likelier classes.
  commonest-overall:
    - It predicts whichever class is most common in the whole dataset.
    - Always the biggest group overall, whatever the inputs.
wrong:
  - It uses the probabilities.
  - It takes the class with the lowest chance.
  - It averages the chances together.
  - By looking at the nearest neighbours.
