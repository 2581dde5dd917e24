id: what-the-ratio-says
skill: likelihood-ratio-test
level: 3
ask: The likelihood ratio p(x | ω₁) / p(x | ω₂) is 3. Why might the best guess still be ω₂?
hint: Think about what goes into Bayes' theorem.
model_answer: The ratio leaves out the priors. If ω₂ is more than 3 times as common as ω₁, it is still the more likely class.
ideas:
  - id: priors-matter
    credit: "Yes: the priors count too."
    ask: What else must you know about the two classes before you decide?
    choice:
      ask: The ratio is 3. When is ω₂ still the more likely class?
      right: When ω₂ is over 3 times as common
      wrong:
        When ω₁ is over 3 times as common: Then both the prior and the evidence favour ω₁.
        When the two are equally common: Then the ratio alone decides, and it favours ω₁.
    patterns:
      - $second .. more|much|far|very|so .. $common|cases
      - $first .. $rare|less_common|less_frequent
      - most|90|80|95|99|majority .. $second
      - p + $pause + $second ... p + $pause + $first
      - more|loads_more|far_more .. $second
      - $second .. majority|dominate|outnumber|frequent|common|prevalent
      - hardly|few|barely .. any:$first
      - $prior
      - ignore|leave_out|omit|account|say|tell|include|consider .. any:$prior
      - times_as_many|times_more .. $second
      - $second .. 90|80|95|99
      - pre_test|scarce
    denials:
      - $prior .. is + equal|the_same unless if|only|unless|when
misconceptions:
  - id: ratio-decides
    name: ignoring the priors
    say: A ratio above 1 settles it only for equal priors. In general it must beat P(ω₂) / P(ω₁).
    patterns:
      - it_can_not|can_not_be|impossible|must_be_w_1|should_be_w_1|always_choose|always_pick
      - $prior .. $irrelevant
  - id: upside-down
    name: reading the ratio or the priors upside down
    say: That is upside down. A ratio of 3 is evidence for ω₁, and it is outweighed only if ω₂ is much more common.
    patterns:
      - $first + have|is|may_have|might_have|could_have .. without:$second higher_prior|bigger_prior|larger_prior|more_common|more_frequent
      - $second + is|might_be|could_be|may_be .. without:$first $rare|less_common
      - $second + have .. without:$first lower_prior|smaller_prior|low_prior
      - ratio|3 .. favour|favor|support .. without:$first $second unless $prior
      - 3|ratio + mean|say .. without:$first $second .. more_likely
doubts:
  - whatever|regardless .. any:$prior|x
  - $prior .. cancel
words:
  second: w 2, class 2, omega 2, second, other class, 2
  first: w 1, class 1, omega 1, first
