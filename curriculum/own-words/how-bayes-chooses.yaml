id: how-bayes-chooses
skill: argmax
level: 1
ask: The Bayes classifier knows the chance of each class for a new case. How does it decide what to predict?
hint: Think of betting on tomorrow's weather once you have seen the forecast.
model_answer: It predicts the class with the highest chance for that case.
ideas:
  - id: likeliest-class
    credit: "Yes: it picks the most likely class."
    ask: Say the chances are sun 0.25, rain 0.4, snow 0.35. What rule gives its prediction?
    choice:
      ask: There are three classes. Which does the Bayes classifier predict?
      right: The likeliest one for this case
      wrong:
        Only one with a chance above 0.5: With three classes, the winner can be under 0.5.
        One drawn at random, by its chance: Drawing at random sometimes backs a less likely class, which adds mistakes.
        The commonest one overall: That ignores what we know about this case.
misconceptions:
  - id: needs-half
    name: thinking the winner must pass 0.5
    say: The winner need not pass 0.5. With chances 0.25, 0.4 and 0.35, it picks the class at 0.4, because that is the biggest.
  - id: at-random
    name: guessing in proportion to the chances
    say: It never draws at random. It picks the most likely class every time, because any other pick is wrong more often.
  - id: commonest-overall
    name: ignoring the inputs
    say: The commonest class overall may be unlikely for this case. It uses the chances given this case's inputs.
