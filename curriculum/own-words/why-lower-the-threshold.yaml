id: why-lower-the-threshold
skill: costs-and-thresholds
level: 2
ask: A doctor treats a patient when the chance of a disease is above 0.2, not 0.5. Why can that be the sensible rule?
hint: List the ways in which the doctor's decision can turn out badly.
model_answer: Missing the disease costs much more than treating a healthy person. It is worth having more false alarms to miss fewer real cases.
ideas:
  - id: misses-cost-more
    credit: "Yes: a miss is worse than a false alarm."
    ask: There are two ways to be wrong here. How do they compare?
    choice:
      ask: When does a threshold below 0.5 make sense?
      right: When a miss costs more
      wrong:
        When a false alarm costs more: Then you would raise the threshold and treat fewer people.
        When you want the fewest errors: The fewest errors come at 0.5.
    patterns:
      - $miss ... without:$alarm any:$worse
      - $worse .. without:$alarm $miss
      - $alarm .. without:$miss $mild
      - better|rather|prefer|safer .. $alarm|treat .. than
      - better_safe_than_sorry|asymmetric
      - disease|illness .. deadly|fatal|dangerous|serious|kill
      - cost|loss|mistake|error .. not:same|equal
      - cost|loss .. $different
      - worth|accept|tolerate .. $alarm
      - could|might|may + die
      - benefit .. exceed|outweigh
      - $miss .. > .. $alarm
    denials:
      - $miss .. is_not + any:worse
      - mistake|error|both .. cost + the + same unless if|only|assume|when
misconceptions:
  - id: fewer-errors
    name: thinking a moved threshold lowers the error rate
    say: The fewest errors come at 0.5. At 0.2 the doctor makes more mistakes in all, but fewer of the costly kind.
    patterns:
      - fewer|less|lower|reduce|minimise|minimize + the|overall|total error|mistake unless cost|costly|serious|expensive
      - fewer|less|lower|reduce + error|mistake unless cost|costly|serious|expensive
      - more_accurate|improve_accuracy|higher_accuracy|better_accuracy
  - id: swapped-costs
    name: swapping the two costs
    say: A lower threshold means more false alarms, not fewer. It pays when a miss is the costlier mistake.
    patterns:
      - $alarm .. without:$miss is|cost|do .. without:less worse|more|costlier .. than .. $miss
      - avoid|reduce|fewer|prevent + false_positive|false_alarm|treating_healthy|unnecessary
      - $alarm .. without:$miss > .. $miss
  - id: rare-disease
    name: moving the threshold because a class is rare
    say: The patient's chance already allows for how rare the disease is. The reason to move the threshold is that one mistake costs more.
    patterns:
      - $rare|prior|prevalence|base_rate unless cost|worse
doubts:
  - $miss .. cost + less|much_less|far_less
  - $miss .. is + as_bad|exactly_as_bad|just_as_bad unless if|only|assume
words:
  miss: >-
    miss, false negative, fn, untreated, not treating, failing to treat, fail to treat, undiagnosed,
    undetected, overlook, leaving, not catching, sending home, under treating, no treatment, not to
    treat, ignoring, skipping, doing nothing, dying, failing a sick, missed case, no action, leave,
    going without, undertreatment, type ii, type 2, failing to catch, waiting, fns, unnoticed, go
    untreated, slide, slip through
  alarm: >-
    false alarm, false positive, fp, unnecessary, unnecessarily, healthy, needless, overtreating,
    over treating, treatment, extra, unneeded, side effects, treating for no reason, wrong
    treatment, needlessly, overtreatment, type i, type 1, fps
  worse: >-
    worse, more, costlier, dangerous, serious, deadly, fatal, harmful, high, higher, die, kill,
    bigger, greater, outweigh, severe, catastrophic, costly, expensive, riskier, times, bad, death,
    pricier, graver, devastating, disastrous, lethal, life, lives, tragic, harm, damage, heavier,
    dwarf, exceed
  mild: >-
    cheap, harmless, less, minor, mild, small, low, lower, little, cheaper, safe, acceptable,
    better, lesser, no big deal, inconvenience, nuisance, annoying, tolerable, trivial, worth
