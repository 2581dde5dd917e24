id: below-the-floor
skill: training-and-test-error
level: 2
ask: The Bayes error rate is 0.1, yet a model makes no mistakes on its training data. How is that possible?
hint: Think of a student who has seen the exam paper beforehand.
model_answer: The model has memorised its training cases, noise and all. The Bayes error rate is a floor only for the expected error on new cases.
ideas:
  - id: seen-cases
    credit: "Yes: doing well on cases it has already seen says little about new ones."
    ask: What is special about the cases it was scored on?
    choice:
      ask: What error should you expect from this model on new cases?
      right: At least 0.1
      wrong:
        Zero, as in training: It had seen the training answers, and it has not seen the new ones.
        Between 0 and 0.1: With the same inputs, no rule beats the Bayes error rate on average.
misconceptions:
  - id: beats-bayes
    name: thinking a model can beat the Bayes classifier
    say: It has only fitted answers that it had already seen. On new cases it will be wrong at least 0.1 of the time, on average.
  - id: impossible
    name: applying the floor to training error
    say: Nothing need be wrong with the figures. The floor is for new cases, and a flexible model can memorise the old ones.
