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
    patterns:
      - $overlap unless training .. test unless feature|input .. each_other|correlated
      - $alike .. $input|$cases|look ... $several .. $outcome
      - $input|$cases .. $alike ... $several .. $outcome
      - $several .. $outcome .. $alike|share .. $input|$cases|place|region
      - $alike .. $input|$cases|look ... 1|some ... other|another|1|some|not
      - $alike .. $input|$cases|look ... can|could|might|may ... or
      - $alike .. $input ... not:same
      - $outcome|world|there|life|data|inherent|some .. $luck unless $pick + at_random|randomly|a_random
      - $luck .. $outcome|inherent|data|world|itself
      - $input|$class|y|world|distribution .. not:$settle
      - not:$settle .. any:$outcome|$input
      - other|less_likely|unlikely|minority|rarer|underdog|losing .. still|sometimes|can|could|occasionally .. $happen
      - other|less_likely|unlikely .. $outcome|thing .. $happen
      - $likeliest .. not:always|1|certain|guarantee
      - $chance .. not:0_or_1|1_or_0
      - $biggest .. $chance .. less_than_1|below_1|under_1|<_1
      - other|both .. $class .. non_0|nonzero|some_chance|positive
      - look .. like|same|identical & spam|$class|$cases
      - 0.7 ... 0.3
      - $several .. $outcome .. $happen
      - $input|$cases|someone ... could|can|might|may .. be|is|belong|go .. either|both
      - $alike .. $input ... $several .. possible
      - $likeliest|$biggest ... still|sometimes|occasionally .. lose|wrong|fail|miss
      - $likeliest + lose|fail
      - not:0_or_1|1_or_0 & $chance
      - $chance .. not:1|certain
      - $alike ... 1|some ... other|another|1|some & $input|$cases
      - 60|70|80|90|0.6|0.7|0.8|0.9 ... still|other|remaining|rest ... 40|0.3|20|10|0.4|0.2|0.1|wrong|lose
      - some|points|cases .. $class ... wrong_side|other_side|territory|other_class_region
      - $alike .. $input ... not:always
      - $alike .. $input ... $several .. $class
      - both|either|and ... can|could|may .. $same .. $input
      - not:exactly .. any:0_or_1
      - $several .. $outcome .. positive|non_0|nonzero|some + $chance
      - not:enough .. any:know|tell|determine|decide|predict & $input
      - $cases .. look + the|exactly $same|alike ... $different
      - $chance .. $biggest ... below_1|less_than_1|under_1
      - $likeliest + still|sometimes + lose|fail|wrong
      - $input ... can|could|may .. belong|come_from .. $several
      - $cases .. any:look + any:$same|the_same|alike ... $different
      - no .. any:clean|perfect|sharp|neat .. any:split|separation|boundary|line|cut
      - lookalike|indistinguishable .. $several .. $outcome
      - both|either|several + $class .. same|there|region|area|place|point
      - not:split|separate|divide .. any:$class
      - $chance ... still .. fail|wrong|lose
      - chance_element|element_of_chance
      - might|could|can + is|go + either
      - still + come_up|happen|occur|turn_up
      - $alike .. $cases|firms|rows ... end_up|turn_out|meet|have|get .. $several
      - $outcome|y .. vary|differ|change ... $input|x .. same|fixed|constant
      - $outcome|y .. partly|still .. $luck
      - same ... not:$settle
      - unlikely|less_likely|other .. $class .. sometimes|occasionally|still .. $happen
      - $alike + $input ... $outcome .. $several
      - affect|influence|drive .. $class ... not:in_x|measured|observed|included|recorded
    denials:
      - $class|they|distribution .. not:overlap unless if|unless|need|require
      - $alike + $input + can_not|never .. any:$several
      - no + any:overlap|randomness|noise
      - $same .. $input .. always .. $same + $outcome
      - $class + is + perfectly|completely|fully + separate|separable
misconceptions:
  - id: too-little-data
    name: thinking more data would lower the Bayes error
    say: More data would not help, as the Bayes classifier already has the true chances. It errs because the same inputs can give different classes.
    patterns:
      - not:enough .. any:$data unless information|input|feature
      - more|limited|finite|small|little|insufficient|lack + $data unless even unless not:help|fix|change|remove|matter|lower|reduce
      - $data + is + limited|finite|small|too_small|insufficient
      - enough|infinite + $data .. 0|vanish|disappear|go_away unless even
      - bigger|larger + $data unless even|not
      - too_few|not_enough|limited|collect_more + any:rows|patients|cases|observations|points
      - $data + is + big|large + enough unless even
      - not:seen .. any:every|all
  - id: imperfect-model
    name: blaming the Bayes error on a poor model
    say: The Bayes classifier uses the true chances, so nothing is badly fitted or estimated. The error comes from the classes overlapping.
    patterns:
      - overfit|underfit|biased_model|bias_and_variance|independent|independence|rounding|badly|poorly|too_simple|bug
      - $chance .. estimate|approximate|unknown unless not:estimate
      - estimate|approximate .. $chance
      - not:know .. any:$true + any:$chance|distribution
      - better + classifier|model|algorithm .. would|could|can unless no|not
      - model|classifier .. not:flexible|complex|good|powerful
      - simplifying|wrong|false|strong + assumption
      - misspecified|tuning|too_crude|flaw|only_an_approximation
      - not:train|fit .. any:well|properly|enough
  - id: never-errs
    name: thinking the Bayes classifier never errs
    say: Best does not mean never wrong. If rain has chance 0.7, the best guess is rain, and it still fails 3 times in 10.
    patterns:
      - it|error|rate + is + always|exactly|actually + 0 + $pause|$conjunction unless if|only|unless|when
      - it|error|rate + is + 0 + $pause|$conjunction unless if|only|unless|when
      - never + any:make|wrong|err
      - classifier|it + is + always + right|correct unless if|only|unless
      - make|have + no + any:mistake|error unless if|only|unless|when
      - is_not + any:above_0
      - never + any:get .. any:wrong
doubts:
  - different + $input .. different|same + $class unless same + $input
  - $overlap|$luck .. $irrelevant
  - training .. test
  - $pick + at_random|randomly|a_random
  - feature|input|predictor + overlap + with
  - network|forest|model|classifier|method .. could|can|would .. 0|better|beat unless no|not|never
  - $same + classifier|model|algorithm
  - wrong|error .. 0.5 + the_time|of_the_time
  - twice
  - $alike .. $input|$cases .. must|always .. $same|both
  - it + always + know
  - only_1 + $class .. possible unless if|unless|not|pick|predict
  - 0 + overlap unless if|unless|only|need|with
  - all|every + $cases + belong
  - miss|wrong + 80|90|0.8|0.9|0.7
  - overlap + of_the_axes|axes
  - best_guess + is + sometimes_wrong unless $overlap|$alike|$luck|$several|$chance|so|because
words:
  cases: >-
    people, case, customer, patient, email, point, thing, example, twins, observation, situation,
    men, individual, person, sex
  alike: >-
    $same, similar, look alike, given x, given point, 1 input, single, particular, fixed, 1 x, each
    x, any x, duplicate, lookalike, indistinguishable, exact same, equal
  outcome: $class, illness, disease, diagnosis, behaviour, fate, ending, way, target, result
  several: >-
    $different, both, either, several, multiple, more than 1, many, mixed, mix, 2, conflicting,
    opposite
  overlap: >-
    overlap, intermingle, mixed together, is mixed, is mixed up, intersect, blend, bleed, ambiguous,
    inseparable, overlapping, cross over, grey area, gray area, venn, fuzzy, blurry, intermixed,
    share territory, tangled, superposition, run into each other, share support, shared area, 1 to
    many, common support, coexist, co exist, live together, both classes together, intertwine,
    interleave, on top of each other, not disjoint, sit on top, cross each other, spill over, spill
    into, in common, smear, shade into, merge, mingle, cover the same
  luck: >-
    random, randomness, noise, noisy, luck, stochastic, irreducible, uncertainty, uncertain,
    unpredictable, probabilistic, down to chance, variability, partly to chance, up to chance, by
    chance, positive variance
  settle: >-
    determine, deterministic, settle, separable, separate, apart, distinguish, pin down, guarantee,
    fix, fully explain, enough information, certain, whole story, capture everything, everything,
    tell everything, tell you everything, tell the whole, predict perfectly, perfectly predict,
    decide, dictate, explain everything, function of, unique, sure, pin it down, split, for sure,
    tell you y, make it certain, rule out, separate them, tell them apart
  happen: >-
    happen, occur, turn up, show up, come up, win, possible, true, come true, appear, be right, be
    the true, pop up, arise, exist, present
  data: data, example, sample, dataset, training, training set
  sweeping: >-
    0 error, no error, no mistake, error 0, is 0, to 0, get 0, reach 0, never wrong, eliminate, beat
