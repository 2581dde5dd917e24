id: why-weight-the-errors
skill: bayes-error-rate
level: 2
ask: You know the error at each value of X. For the overall error rate, why do you weight them by P(X = x) instead of taking a plain average?
hint: Picture 100 emails, some short and some long, and count the mistakes.
model_answer: Some values of X come up more often than others, so their errors affect more cases and must count for more.
ideas:
  - id: common-counts-more
    credit: "Yes: a value that comes up more often counts for more."
    ask: What does a plain average quietly assume about the values of X?
    choice:
      ask: Which values of X count most in the overall error rate?
      right: The most common ones
      wrong:
        The ones that are hardest to predict: A hard value that almost never comes up adds almost nothing.
        They all count the same: That holds only when they all come up equally often.
    patterns:
      - $values .. $more|$less|most .. $common|people|cases
      - $values .. $often .. $more|$less
      - $values .. rare|rarer|rarely|hardly|barely
      - $common|bigger_group|larger_group .. $matter .. $more|most
      - $rare .. $matter .. $less|little|as_much|too_much|same
      - $rare .. not:$matter
      - not:equally|same|equal .. any:$common|size|often|$chance
      - not:equally_likely|uniform|evenly
      - average ... assume|treat|pretend|as_if|ignore|only .. equally|same|equal|how_often
      - how_often|how_common|how_likely|how_frequently|how_many_people|how_many_cases|in_proportion|proportional
      - $different .. frequency|size|$chance|$common
      - $more + often|frequently|common|people
      - $more .. share|cases|people|data ... $more|than
      - more_likely|commoner|bigger ... the + more
      - $rare ... $common ... same
      - $common ... $rare ... same
      - $matter .. according_to|by .. $common|$chance
      - unweighted|plain|simple .. assume .. uniform
      - $common .. fair_share|dominate
      - $rare ... $common .. much|more
      - uneven|unevenly
      - seldom|rarely|almost_never|1_in_a_million ... less|as_much|count|others
    denials:
      - $rare .. $matter + more
      - $common .. $matter + less
      - how_often ... $irrelevant
misconceptions:
  - id: no-difference
    name: taking a plain average of the errors
    say: A plain average is right only if every x is equally common. With errors 0.1 and 0.3 on 90% and 10% of cases, the rate is 0.12, not 0.2.
    patterns:
      - no_difference|same_answer|same_result|same_thing|do_not_need_to unless only|if|unless
      - all .. $values + is + equally unless assume|treat|pretend|if|not|but|only
  - id: weight-by-error
    name: thinking the weights measure how bad an error is
    say: The weights do not say how big or costly an error is. They say how often each value of X comes up.
    patterns:
      - bigger|larger|big|large|high|higher|worse + error|mistake .. $matter unless $rare|$common|rarely
      - costly|serious|severe|hard_cases|harder|expensive
  - id: lowers-the-error
    name: thinking weighting is there to lower the error
    say: Weighting can make the figure higher or lower. It is there because some values of X come up more often.
    patterns:
      - make|get .. error .. smaller|lower
      - minimise|minimize|reduce|improve|lower + the + error|classifier|model|accuracy
doubts:
  - $rare .. should .. more
  - least|rarest|rare .. deserve|get|need .. $biggest|$more
  - 90 ... should_be|should_get|should_count + 10 unless other|rest|rare
words:
  values: >-
    x, value, input, case, group, point, region, situation, 1, type, kind, email, some, they, area,
    others
  often: >-
    $common, occur, happen, come up, turn up, show up, appear, size, people, cases, probability,
    weight in the population
  matter: >-
    count, matter, contribute, weigh, weight, influence, affect, impact, say, dominate, important
