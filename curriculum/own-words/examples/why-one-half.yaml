# Model-written and model-labelled.
correct:
  - if one is above 0.5 the other must be below
  - they add to 1 so over half means it's the more likely class
  - above 0.5 class 1 is more likely than class 0
  - Since the two posteriors sum to one, exceeding 0.5 is equivalent to being the larger.
  - 0.5 is where both are equally likely
  - cos past 50% its the favourite
  - Because the other class have 1-p, which is smaller when p is more than 0.5.
  - like a two horse race, more than half the votes means you beat the other
  - it's the tipping point where one class overtakes the other
  - 0.6 for class 1 leaves only 0.4 for class 0
  - above it you're right more often than wrong
  - thats where the two probabilites tie
  - its just argmax with two classes, the bigger one is always over a half
  - any other cutoff would sometimes pick the less likely class
  - more likely than not
misconceptions:
  convention:
    - it's just a convention
    - 0.5 is the standard default everyone uses
    - it's arbitrary, any number would do
    - because it's a nice round number
  certain:
    - above 0.5 it's definitely class 1
    - over half means we are certain
    - then the prediction is always right
  equal-sizes:
    - because half the data is in each class
    - the classes are equally common
    - both classes have the same number of examples
    - because the priors are equal
wrong:
  - sum 1 half likely other class
  - because it's in the middle
  - 0.5 is the right cut-off
  - we predict 1 when it's above 0.5
  - above 0.5 class 0 is more likely
  - above 0.5 class 1 is less likely than class 0
  - the chances don't add up to 1
  - it's the average of x
  - because the error is zero there
  - because there are two classes
  - it is significant
  - hmm cheese
