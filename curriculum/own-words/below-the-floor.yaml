id: below-the-floor
skill: training-and-test-error
level: 2
ask: The Bayes error rate is 0.1, yet a model makes no mistakes on its training data. How is that possible?
hint: Ask yourself which cases each of the two figures is about.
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
    patterns:
      - cram|cache|overfit|over_fit|memorise|memorize|by_heart|remember|interpolate|rote|lookup|look_up|own_neighbour|own_nearest
      - fit|learn|capture|chase .. noise|quirk
      - already .. seen|saw|know
      - seen|saw .. answer|before|beforehand|label|exam
      - $floor .. $fresh
      - $fresh ... 0.1|worse|higher|mistake|wrong|error
      - training .. not:test|same|generalise|true
      - same + data .. train|learn|fit
      - training_error .. optimistic|underestimate|biased
      - cheat|shown_the_labels|shown_the_answers|mark_scheme|answer_key
      - flexible|wiggly|complex|bend|wrap .. every|each|noise|quirk|random
      - same .. questions|cases|examples|points .. train|learn|fit|revise
      - $fresh ... come_back|return|rise|go_up|fail
      - store|reproduce|copy .. label|sample|training|answer
      - resubstitution|own_leaf|optimistic
      - store .. row|example|point|case
      - already_have .. answer|label
    denials:
      - not:overfit|memorise unless $fresh
misconceptions:
  - id: beats-bayes
    name: thinking a model can beat the Bayes classifier
    say: It has only fitted answers that it had already seen. On new cases it will be wrong at least 0.1 of the time, on average.
    patterns:
      - better_than|beat|outperform .. bayes unless training|look|seem|appear
      - perfect_model|model_is_perfect|bayes_missed
      - 0|no_mistakes .. $fresh .. too|as_well|also
  - id: impossible
    name: applying the floor to training error
    say: Nothing need be wrong with the figures. The floor is for new cases, and a flexible model can memorise the old ones.
    patterns:
      - impossible|bug|not_possible|miscalculated|calculated_wrong
      - training_error + can_not
doubts:
  - underfit
  - $floor .. only|apply .. to|for + training
  - training_error .. higher|bigger|worse
  - test|new .. 0 .. too|as_well|also
  - under|below|less_than + 0.1 .. $fresh
  - $fresh ... at_most + 0.1|10
  - memorise|memorize + the + test|new
words:
  fresh: >-
    new, unseen, test, fresh, future, held out, out of sample, population, expected, generalisation,
    generalization, holdout, hold out, validation, real exam, real world, unfamiliar, novel, other
    data, true risk, carry over
  floor: bayes, floor, bound, limit, 0.1, rate
