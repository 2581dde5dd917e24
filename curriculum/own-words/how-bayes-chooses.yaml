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
    patterns:
      - $likeliest|argmax|more_likely
      - $biggest .. $chance
      - $chance ... $biggest
      - most + confident|sure|plausible
      - least_likely_to_is_wrong
      - $pick|which .. biggest|highest|largest|greatest|max|top + $pause|1|i|value|number
      - $smallest + $chance .. wrong|error|mistake
      - most_probably|modal|mode
      - no_other|none .. any:higher|bigger|more_likely|larger
      - rank|sort|order ... first|top
    denials:
      - least_likely|less_likely + $class|1 unless $likeliest|$biggest
      - $pick .. $smallest + $chance unless error|wrong|mistake
      - not:$pick .. any:$likeliest|$biggest
misconceptions:
  - id: needs-half
    name: thinking the winner must pass 0.5
    say: The winner need not pass 0.5. With chances 0.25, 0.4 and 0.35, it picks the class at 0.4, because that is the biggest.
    patterns:
      - above|over|more_than|exceed|>|pass|at_least|greater_than|higher_than + 0.5 unless even|2_classes|binary|not|need
      - only_if|must|have_to|as_long_as .. 0.5 unless even|not
  - id: at-random
    name: guessing in proportion to the chances
    say: It never draws at random. It picks the most likely class every time, because any other pick is wrong more often.
    patterns:
      - $at-random|sample|of_the_time|spin|wheel|roulette
  - id: commonest-overall
    name: ignoring the inputs
    say: The commonest class overall may be unlikely for this case. It uses the chances given this case's inputs.
    patterns:
      - most_common|most_frequent|majority|most_training|most_example|most_data unless $chance|given|$likeliest
      - $biggest + prior
doubts:
  - $biggest + error|variance|mean|average|number
  - argmin
  - always + right|correct
  - unless|except .. second|above|below
  - $biggest + $chance + of_being_wrong|of_error|of_a_mistake
  - against .. $likeliest
