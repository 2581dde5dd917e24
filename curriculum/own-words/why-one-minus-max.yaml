id: why-one-minus-max
skill: error-at-a-point
level: 2
ask: At one point x, the Bayes classifier is wrong with chance 1 − max, where max is the biggest class chance. Why?
hint: Try it on sun 0.1, rain 0.7, snow 0.2. What do you predict, and how can it turn out?
model_answer: It picks the likeliest class, so max is its chance of being right. It is wrong whenever any other class turns up, and that is the rest of the total of 1.
ideas:
  - id: max-is-right
    credit: "Yes: max is the chance that its guess is right."
    ask: What does max tell you about the classifier's guess?
    choice:
      ask: For the Bayes classifier's guess, what is max?
      right: The chance it is right
      wrong:
        The chance it is wrong: It picks the class with that chance, so that is how often it is right.
        The class that it predicts: That is the argmax. Max is a number.
    patterns:
      - max|0.7 .. $right|come_true
      - $right .. max|0.7|$biggest
      - $pick .. $biggest|$likeliest|argmax
      - $pick|chosen|prediction .. $class ... max
      - p + $pause + $right + $pause + =|is .. max
      - $likeliest ... max
      - $right ... max
      - max ... $right
      - $class .. $chance + max
    replies:
      - $right
      - how_likely|chance .. guess|prediction|pick unless $error
    denials:
      - max .. not:$right
  - id: rest-is-wrong
    credit: "Yes: all the remaining chance counts as a mistake."
    ask: Why do we take it away from 1?
    choice:
      ask: The guess is rain, out of sun, rain and snow. When is it wrong?
      right: When it is sun or snow
      wrong:
        Only when the runner-up happens: The least likely class makes the guess wrong too.
        Never, as rain is the best guess: The best guess still fails when another class turns up.
    patterns:
      - $rest ... $error|lose
      - $error|lose ... $rest
      - add|sum|total .. 1|1_-_max
      - 1_-|1_minus .. $right
      - 1_-|1_minus + p + $pause + $right
      - either .. $right .. $error
      - $right + or + $error
      - not:$right|happen ... any:$error|1_-_max
      - $right ... so|and|then .. $error .. 1_-_max|1_minus_max
      - take_away|subtract .. $right
      - complement
      - p + $pause + $error ... 1_-_max|1_-_p
      - $rest ... false|mismatch
      - opposite|complement + of + $right
      - subtract|take ... total|whole
    replies:
      - $rest
    denials:
      - not:add|sum .. any:1
misconceptions:
  - id: runner-up-only
    name: counting only one of the other classes
    say: Every other class makes the guess wrong, not just one of them. With 0.1, 0.7 and 0.2, the error is 0.1 + 0.2 = 0.3.
    patterns:
      - second|runner_up|next_best|next_most|smallest|least_likely unless all|every|any|plus|and_the
  - id: max-is-error
    name: mixing up the chances of being right and wrong
    say: It is the other way round. The classifier picks the class with the biggest chance, so max is how often it is right.
    patterns:
      - max + is .. without:$right $error unless 1_-_max|1_minus_max|1_minus_the_max
      - 1_-_max|1_minus_max + is .. without:$error $right
doubts:
  - $pick .. $smallest|least_likely
  - 1_-_argmax|1_minus_argmax|1_minus_the_argmax
words:
  rest: >-
    rest, remaining, remainder, left, leftover, left over, other, everything else, anything else,
    complement, complementary, otherwise, opposite, any other, all else, not chosen, remain, unless
