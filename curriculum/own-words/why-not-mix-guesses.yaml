id: why-not-mix-guesses
skill: two-class-rule
level: 3
ask: It rains on 70% of days and you have no other clue. Why is it better to say "rain" every day than on a random 70% of days?
hint: Look at one single day at a time, and at each thing you might say on it.
model_answer: Each time you say "dry" you are right with chance only 0.3 instead of 0.7, so every such guess adds mistakes. Always saying rain is right on 70% of days, and mixing on only 58%.
ideas:
  - id: dry-guesses-cost
    credit: "Yes: each guess of the less likely outcome costs you."
    ask: Take one day on which you say "dry". How good is that bet?
    choice:
      ask: On a random day you say "dry". How likely are you to be right?
      right: 30%
      wrong:
        70%: That is the chance of rain, and you said dry.
        50%: There are two outcomes, but they are not equally likely.
        100%: You cannot tell which days will be the dry ones.
misconceptions:
  - id: matching-works
    name: guessing in proportion to the chances
    say: Your dry guesses will not line up with the dry days. Mixing is right 0.7 × 0.7 + 0.3 × 0.3 = 58% of the time, against 70% for always saying rain.
  - id: never-wrong
    name: treating likely as certain
    say: Always saying rain is still wrong on the 30% of days that are dry. It just makes fewer mistakes than any other plan.
