# Model-written and model-labelled.
correct:
  - It assumes the predictors are conditionally independent given the class.
  - It takes p(x|y) = Π p(x_j|y).
  - within each label it treats the columns as independent and just multiplies their likelihoods
  - It pretends that, among patients with a given disease, having a fever tells you nothing about having a cough.
  - It ignores any dependence between the regressors inside each class.
  - It suppose that the variables are independents between them in each class.
  - The conditional independence assumption on the features, of course.
  - It doesn't ignore the priors; the naive bit is treating features as unrelated within a class.
  - In real data the inputs tend to move together, but the method acts as though, once the class is fixed, each one were generated separately from all the rest, which is rarely true.
  - The class-conditional density is assumed to factorise into one-dimensional marginals.
  - X_i ⊥ X_j | Y is assumed for all pairs.
  - Each word in a spam email is taken to appear independently of the other words.
  - Every feature is counted as a separate, independent piece of evidence about the class.
  - It believes that the inputs have no influence on one another once you know the label.
  - The features are assumed independent of each other given Y, not independent of Y.
  - It multiply the probabilities of each attribute like if they have no relation inside the class.
  - Correlations among the inputs within a class are disregarded.
  - Given the category, knowing one measurement supposedly says nothing about another.
  - 'A strong simplification: mutual independence of the attributes in every class.'
  - P(a, b | class) is replaced with P(a | class) × P(b | class).
  - it models each feature on its own per class, as if there were no dependencies
  - Symptoms are treated as independent given the diagnosis, though they often cluster.
  - The unrealistic premise that covariates are independent conditional on the outcome.
  - It assumes that the class is the only thing linking the features.
  - Per class, the joint likelihood is taken to be the product of the individual ones.
  - It acts as if the features had nothing to do with each other once the class is known.
  - The likelihood is written p(x₁|y)p(x₂|y)…p(xₙ|y), neglecting dependence.
  - assumes zero interaction between input columns given the target, i.e. independence
  - For a fixed disease, it regards all the test results as mutually independent.
  - Attributes are considered like independent one from another, for given class.
  - Its optimistic assumption that predictors don't depend on one another within a class.
misconceptions:
  equal-priors:
    - It assumes all classes are equally probable a priori.
    - it hardcodes a uniform prior
    - It disregards prevalence.
    - It not use the priors, only the likelihood.
    - It gives every class the same starting probability.
  independent-of-class:
    - It assumes the predictors are independent of the response.
    - P(x|y) = P(x) is assumed.
    - Symptoms are taken to be unrelated to the disease.
    - It suppose the classes are independent from each other.
    - It supposes the label does not depend on the inputs.
  same-as-bayes:
    - Nothing; it is another name for the Bayes classifier.
    - It is the optimal classifier that uses the true probabilities.
    - naive Bayes == Bayes classifier
    - It's simply the Bayes optimal rule under a nickname.
wrong:
  - independence features conditional product class assumption
  - Naive Bayes is naive because it makes a naive assumption.
  - It assumes that the features are strongly dependent.
  - It does not assume independence.
  - It's a simple algorithm for beginners.
  - It trusts the training labels too much.
  - It assumes the inputs are independent within a class, which is always true of real data.
  - It assumes the rows are independent of one another.
  - It uses only one feature.
  - Its elegant simplicity makes it a popular baseline across many domains.
  - It assumes that the boundary is linear.
  - It adds the probabilities together.
  - It needs no training data.
  - It models all the correlations between features.
  - It is unsophisticated and a bit gullible.
  - It assumes that every feature has the same mean.
