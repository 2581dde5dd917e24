id: why-error-is-not-zero
skill: bayes-error-rate
level: 2
ask: The Bayes classifier is the best there is. So why is its error rate usually above zero?
hint: Think of a bank that knows each customer's balance, and has to say who will default.
model_answer: The classes overlap. Cases with the same inputs can belong to different classes, so even the best guess is sometimes wrong.
ideas:
  - id: classes-overlap
    credit: "Yes: the same inputs can give different classes."
    ask: Two customers have exactly the same balance. What could happen to them?
    choice:
      ask: Why does even the Bayes classifier make mistakes?
      right: Same inputs, different classes
      wrong:
        It has too little training data: It is not trained at all. It already has the true chances.
        Its chances are only estimates: It uses the true chances. Only real methods estimate them.
misconceptions:
  - id: too-little-data
    name: thinking more data would lower the Bayes error
    say: More data would not help, as the Bayes classifier already has the true chances. It errs because the same inputs can give different classes.
  - id: imperfect-model
    name: blaming the Bayes error on a poor model
    say: The Bayes classifier uses the true chances, so nothing is badly fitted or estimated. The error comes from the classes overlapping.
  - id: never-errs
    name: thinking the Bayes classifier never errs
    say: Best does not mean never wrong. If rain has chance 0.7, the best guess is rain, and it still fails 3 times in 10.
