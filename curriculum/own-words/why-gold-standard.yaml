id: why-gold-standard
skill: gold-standard
level: 2
ask: Why is the Bayes classifier called the gold standard?
hint: Imagine a contest between it and other classifiers on a great many new cases.
model_answer: It has the lowest possible error rate. With the same inputs, no other classifier can do better on average.
ideas:
  - id: lowest-error
    credit: "Yes: no classifier does better on average."
    ask: How does its error rate compare with that of other classifiers?
    choice:
      ask: What is special about the Bayes classifier's error rate?
      right: No rule has a lower one
      wrong:
        It is always exactly zero: It is above zero whenever the classes overlap.
        It shrinks as we add more data: It already uses the true chances, so more data changes nothing.
    patterns:
      - $smallest .. error|mistake|misclassification|risk|loss|wrong
      - error|mistake|misclassification .. $smallest|as_low_as
      - not:$beat
      - unbeatable|optimal|lower_bound|floor|ceiling|upper_bound|theoretical_limit|theoretical_best
      - best .. possible|can|could|achievable|ever|theoretically|attainable|any
      - $biggest .. accuracy|accurate
      - fewer|less|lower|better .. than + any|every|all
      - $rival .. at_least_as|same_or_worse|worse|or_more
      - as_few_as|as_low_as|as_good_as|as_small_as|as_accurate_as .. can|possible|get
      - most + right|correct|accurate
      - fewer|less|lower|better ... anything_else|any_other|everything_else
      - most_small|smallest_possible|irreducible
      - maximise|maximize .. $right
      - at_best .. match|equal|tie
    denials:
      - highest|most|biggest + error|mistake
      - not:lowest
      - $rival + can + beat|outperform|do_better unless no|not|never|nothing|none
      - forest|network|boosting|knn .. beat|outperform unless no|not|never|nothing|none
misconceptions:
  - id: never-errs
    name: thinking the Bayes classifier never errs
    say: It does make mistakes where classes overlap. It is the gold standard because no other rule makes fewer on average.
    patterns:
      - $certain|no_mistakes|no_errors|0_error|0_mistakes|never_make|never_err|never_get
      - error|rate + is|of|$pause + always|exactly 0
      - error|rate + is|of|$pause + 0
  - id: most-used
    name: thinking it is the method most used in practice
    say: It cannot be used on real data, because it needs the true chances. It is the standard because its error is the lowest possible.
    patterns:
      - popular|widely_used|everyone_use|most_used|industry|fast|easy|oldest|commonly_used|simple
  - id: the-theorem
    name: mixing it up with Bayes' theorem
    say: Bayes' theorem is a formula for turning chances round. The classifier earns its title by having the lowest possible error.
    patterns:
      - theorem|formula unless $smallest|optimal
doubts:
  - training
  - not:worse
  - memory|speed|cheap
  - ceiling|upper_limit|upper_bound & error unless accuracy|performance|floor|lower
words:
  beat: >-
    beat, better, outperform, improve, lower, less, fewer, surpass, below, exceed, top, more
    accurate, under, higher accuracy, smaller, outdo, beaten, undercut, more often
  rival: other, another, classifier, model, method, rule, algorithm, everything else
