id: what-is-naive
skill: naive-bayes
level: 2
ask: What is "naive" about naive Bayes?
hint: Think about how it handles an email that contains both "free" and "prize".
model_answer: It assumes that, within each class, the inputs are independent of one another, so it can just multiply their chances.
ideas:
  - id: independent-inputs
    credit: "Yes: it treats the inputs as independent within each class."
    ask: What does it take for granted when there are several inputs?
    choice:
      ask: What does naive Bayes assume?
      right: Inputs are independent within a class
      wrong:
        All classes are equally common: It estimates a prior for each class.
        Inputs are independent of the class: Then the inputs would be no help in predicting it.
    patterns:
      - $unrelated
      - not:$linked
      - ignore|neglect|overlook|disregard|forget .. $linked
      - tell|say .. nothing|no_information .. any:about
      - tell|say .. nothing
      - $linked ... $assume|say .. they + is_not|do_not
      - multiply .. individual|separate|single|each
      - $linked ... ignored|disregarded|neglected
      - product|π .. p|$chance
    denials:
      - $assume .. $inputs + is + dependent|correlated|related|linked unless $unrelated
      - not:$assume .. any:independence|independent
misconceptions:
  - id: equal-priors
    name: thinking naive Bayes ignores the priors
    say: It does use a prior for each class. The naive part is treating the inputs as independent within a class.
    patterns:
      - class|prior .. equally_likely|equally_common|equal|same_prior
      - ignore|same|equal|no + the|class any:prior
      - ignore|same|equal + prior
  - id: independent-of-class
    name: mixing up what is independent of what
    say: The inputs must depend on the class, or they would be no help. It assumes they are independent of each other, within a class.
    patterns:
      - independent|unrelated|nothing_to_do + of|from|to|with + the + class|label|outcome|y|target|response|disease|result
      - classes|labels + is + independent unless $input
      - not:depend .. any:whether|y|spam unless each_other|another|other|given|within
      - x + and + y .. independent
      - not:affect|depend|influence .. any:label|class|outcome unless any:each_other|another|other|given|within
      - label|class|y .. not:depend .. any:$input unless any:each_other|another|other|given|within
      - nothing + any:about + any:the + any:class|label|y
  - id: same-as-bayes
    name: mixing it up with the Bayes classifier
    say: The Bayes classifier has the true chances. Naive Bayes estimates them, by treating the inputs as independent within a class.
    patterns:
      - same + as .. bayes
      - know .. $true + $chance
doubts:
  - data_points|samples|observations|emails|rows + is + independent
  - equally_important|normal_distribution
  - nothing_to_do + any:with + any:the + any:class|label|outcome|y
words:
  inputs: $input, they, them, each other, free, prize, attribute
  unrelated: >-
    independent, independence, unrelated, uncorrelated, separately, separate, on its own, on it is
    own, on their own, in isolation, nothing to do with each other, individually, unconnected, 1 at
    a time, unaffected, product of, own coin flip, no dependence, 0 dependence, factorise,
    factorize, no effect on each other, nothing to do
  linked: >-
    depend, dependent, dependence, dependency, correlate, correlation, relate, relationship,
    interact, interaction, affect, influence, link, connect, connection, go together, together,
    overlap, combination, context
  assume: assume, pretend, treat, suppose, think, act, posit, believe
