# Model-written and model-labelled.
correct:
  - assumes features r independent given the class
  - pretends the inputs have nothing to do w each other within a class
  - conditional independence
  - in spam it acts like "free" and "money" turn up separately when obvs they come together
  - ignores correlations between predictors inside each class
  - just multiplies each features prob like theyre unrelated
  - thinks once u know the label one feature tells u nothing abt another
  - indepedent inputs per class
  - um that the variables dont depend on each other for a given class?
  - it treats every clue as its own separate thing in each class and times them all together
  - like assuming height n weight arent linked among men 😂
  - p(x1,x2|y)=p(x1|y)p(x2|y)
  - features independent of each other
  - no links between the x's once class is fixed
  - it assumes the futures are independent within each class
  - every word in a spam email is treated like its own coin flip, unaffected by the rest
  - acts like fever n cough dont go together in flu patients, just multiplies
  - the independence assumption on the inputs, rarely true irl
  - each column minds its own business given y
  - doesnt care how features relate to one another
  - believes predictors dont influence each other, class by class. bit gullible
  - joint likelihood = product of the single ones
  - hmm its naive cos real attributes are connected but it says they arent within a class
  - treats evidence like witnesses who never spoke to each other, independent given the class
  - zero dependence among the measurements in a class, supposedly
  - it pretends that for a given class no feature affects any other
  - takes each input on its own n multiplies, as if no connection
  - says symptoms r unrelated to each other once u fix the disease
  - assumes cond. indep. of the predictors
  - thinks seeing "hong" in spam doesnt make "kong" any likelier
  - within a class the variables are supposed to be independant
misconceptions:
  equal-priors:
    - assumes all classes equally likely
    - ignores the priors
    - thinks its always 50/50 to start
    - doesnt care how common each class is
    - flat prior on the labels
    - gives every class the same starting chance
  independent-of-class:
    - assumes features r independent of the class
    - thinks the inputs have nothing to do with the label
    - x and y independent
    - the classes are independent of each other
    - says the words dont depend on whether its spam
    - it reckons features tell u nothing about the class
  same-as-bayes:
    - nothing its just the bayes classifier
    - another name for the optimal bayes rule
    - it uses the true probs n picks the biggest, same as bayes
    - same thing as normal bayes tbh
    - just a nickname for the gold standard one
    - no difference from the bayes classifier just a longer name
wrong:
  - its simple
  - assumes features are dependent
  - it doesnt assume independence
  - bayes was young when he made it
  - naive features class multiply assume
  - its naive
  - trusts everyone 🥺
  - only uses one feature
  - assumes everything is linear
  - all the inputs r perfectly correlated
  - its for beginners
  - it models how all the features interact
  - needs little data
