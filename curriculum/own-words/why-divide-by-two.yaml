id: why-divide-by-two
skill: class-wise-error
level: 2
ask: Class 1 is misjudged with chance ε₁ and class 2 with chance ε₂. When is the overall error exactly (ε₁ + ε₂) / 2, whatever those two values are?
hint: Write out the general formula for the overall error, and compare the two.
model_answer: When the two classes are equally common. Each class's error is weighted by its prior, and then both priors are 1/2.
ideas:
  - id: equal-priors
    credit: "Yes: it needs the two classes to be equally common."
    ask: What does each 1/2 stand for?
    choice:
      ask: In (ε₁ + ε₂) / 2, what does the half stand for?
      right: Each class's prior
      wrong:
        The cut-off for predicting class 1: The cut-off shapes ε₁ and ε₂, but it is not their weight.
        Each mistake being counted twice: A case is in one class only, so nothing is counted twice.
    patterns:
      - $prior .. $same|0.5
      - $same|equally|even|evenly .. without:$errors $size
      - balanced|0.5_each
      - $classes .. 0.5 unless threshold|cutoff
      - 0.5 .. data|cases|population|time|each|class
      - as + often|common|likely|many|frequent + as
      - neither .. any:more
      - p ... = + p
      - uniform|flat + prior
      - no + any:imbalance
      - as_many ... as
      - just_as|as + likely|common|often .. as
      - occur|appear|happen|turn_up .. $same|equally unless $errors
      - p + 1 + = + p + 2
      - equiprobable|equally_represented
      - neither .. any:rarer|bigger|larger
      - = + 0.5 & π|prior|p
      - π + 1 + = + π + 2
    denials:
      - $prior .. not:equal|same
      - unequal|different + prior unless otherwise|if
misconceptions:
  - id: always-halve
    name: always halving the class errors
    say: Having two classes is not enough. With priors 0.8 and 0.2, the error is 0.8 × ε₁ + 0.2 × ε₂.
    patterns:
      - $pause + it_is|it_hold|is|it always unless $prior|equally
      - $pause + always + $pause
      - because|whenever|when|if|as .. 2_classes + $pause|you|so|we
      - any|whatever|regardless .. prior
  - id: equal-errors
    name: mixing up equal errors with equal priors
    say: Equal errors do give that value, but it must hold for any ε₁ and ε₂. That needs equal weights, and the weights are the priors.
    patterns:
      - $errors .. is|= + the|both $same unless $prior|equally_likely|equally_common
      - $errors .. is + $same unless $prior|equally_likely|equally_common
      - e_1 + = + e_2
      - $errors + equally
      - $same + error unless any:$prior|prevalent|equally_common
      - $errors .. each|both .. equally unless $prior
doubts:
  - variance|cost|spread|threshold|independent|overlap
  - dominate|majority|outnumber|bad_at|good_at
words:
  classes: class, prior, group, category, they, both, w, population, base rate, prevalence
  size: >-
    $prior, $common, size, number, proportion, share, amount, probability, chance, many, weight,
    represented, split, sized
  errors: >-
    error, mistake, e, e 1, misjudged, misclassified, mess up, wrong, miss, bad at, good at,
    accurate
