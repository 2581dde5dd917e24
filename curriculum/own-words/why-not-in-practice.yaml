id: why-not-in-practice
skill: gold-standard
level: 1
ask: Why can't we use the Bayes classifier directly on a real problem?
hint: Think about what these practice questions hand you at the start.
model_answer: It needs the true chance of each class given the inputs, and we do not know those chances. We can only estimate them from data.
ideas:
  - id: chances-unknown
    credit: "Yes: we do not know the true chances."
    ask: What does it need that a real bank or hospital would not have?
    choice:
      ask: What stops us using the Bayes classifier on real data?
      right: The true chances are unknown
      wrong:
        It takes too long to compute: Picking the biggest of a few chances is quick, once you have them.
        It assumes independent inputs: That is naive Bayes. The Bayes classifier assumes nothing like it.
        It only handles two classes: It works for any number of classes.
misconceptions:
  - id: too-slow
    name: thinking the Bayes classifier is too slow to compute
    say: Speed is not the trouble, as picking the biggest chance is quick. The trouble is that nobody knows the true chances.
  - id: naive-bayes
    name: mixing it up with naive Bayes
    say: That is naive Bayes, a different method. The Bayes classifier assumes nothing about the inputs, but it needs the true chances.
  - id: not-accurate
    name: thinking the Bayes classifier predicts badly
    say: No rule has a lower error on average, so we would use it if we could. We cannot, because we do not know the true chances.
  - id: two-classes-only
    name: thinking it only handles two classes
    say: It works for any number of classes. What stops us is that we do not know their true chances.
