# Model-written and model-labelled.
correct:
  - When the two priors are equal.
  - Only if each class makes up half the cases.
  - The errors needn't match; the classes must be equally common.
  - Both classes have probability 0.5, so each error gets weight 0.5.
  - Not always, just for balanced classes.
  - When class 1 occurs as often as class 2.
  - Neither class can be more frequent than the other.
  - With a 50/50 population, the weighted average is the plain one.
  - P(ω1) = P(ω2)
  - If the groups are the same size in the population.
misconceptions:
  equal-errors:
    - When the two errors are equal.
    - The classes needn't be equally common; the errors must match.
    - When class 1 is misjudged as often as class 2.
  always-halve:
    - Always, whatever share of the cases each class makes up.
    - Not just for balanced classes, always.
    - With two classes, you divide by two since there are two.
wrong:
  - When the two priors are unequal.
  - priors equal half weighted errors
  - Both classes have probability 0.25, so each error gets weight 0.5.
  - When the overall error is the two added and halved.
  - One class must be twice as frequent as the other.
  - P(ω1) = ε1
  - If the groups are the same size, which makes both errors zero.
  - When the two classes are equally wide.
