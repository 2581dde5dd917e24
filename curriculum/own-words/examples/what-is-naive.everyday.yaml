# Model-written and model-labelled.
correct:
  - It assumes the features are independent within each class.
  - Once the class is known, it pretends the inputs have nothing to do with each other.
  - It treats the words in a spam email as unrelated to one another and just multiplies their chances.
  - conditional independence of the predictors given the class
  - It ignores correlations between inputs inside a class.
  - Among flu patients it acts as if fever tells you nothing about cough.
  - Each feature is taken as separate evidence, independent of the rest given the label.
  - It asumes the variables dont affect each other within a class.
  - For each class it multiplies the single-input probabilities as though they were independent.
  - The belief that, class by class, no measurement is linked to any other.
  - It supposes height and weight are unrelated among men, and likewise among women.
  - Given Y, the Xs are treated as independent, which is rarely true.
  - It overlooks how the inputs go together in each group.
  - Knowing one feature supposedly says nothing about another if you already know the class.
  - The simplification that predictors vary independently within a category.
  - It models each input on its own per class and leaves out their dependence.
  - It takes for granted that clues are unconnected once you fix the class.
  - Within a class the joint chance is assumed to be just the product of the separate ones.
misconceptions:
  equal-priors:
    - It assumes all classes are equally common.
    - It ignores the priors.
    - every class starts off with the same chance
  independent-of-class:
    - It assumes the inputs are independent of the class.
    - It thinks the features have nothing to do with the label.
  same-as-bayes:
    - Nothing, it's another name for the Bayes classifier.
    - It's the ideal classifier that knows the true chances.
wrong:
  - It's very simple.
  - It assumes the inputs are all strongly correlated.
  - It believes whatever data you give it.
  - It doesn't need training.
  - It assumes the boundary is straight.
