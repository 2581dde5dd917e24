id: what-is-naive
skill: naive-bayes
level: 2
ask: What is "naive" about naive Bayes?
hint: Think about how it handles an email that contains both "free" and "prize".
model_answer: It assumes that, within each class, the inputs are independent of one another, so it can just multiply their chances.
ideas:
  - id: independent-inputs
    credit: "Yes: it treats the inputs as independent within each class."
    ask: What does it take for granted when there are several inputs?
    choice:
      ask: What does naive Bayes assume?
      right: Inputs are independent within a class
      wrong:
        All classes are equally common: It estimates a prior for each class.
        Inputs are independent of the class: Then the inputs would be no help in predicting it.
misconceptions:
  - id: equal-priors
    name: thinking naive Bayes ignores the priors
    say: It does use a prior for each class. The naive part is treating the inputs as independent within a class.
  - id: independent-of-class
    name: mixing up what is independent of what
    say: The inputs must depend on the class, or they would be no help. It assumes they are independent of each other, within a class.
  - id: same-as-bayes
    name: mixing it up with the Bayes classifier
    say: The Bayes classifier has the true chances. Naive Bayes estimates them, by treating the inputs as independent within a class.
