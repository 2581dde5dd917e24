id: error-at-a-point
name: error at one point
needs: [argmax]
aliases: [error at a point, point error, pointwise error, chance of being wrong, error probability, one minus max]
lesson: |
  Even the best guess can be wrong. It is right with the biggest chance, the max.
  So the error at one point is everything else: 1 − max.
  If rain has chance 0.7 and you say rain, you are wrong with chance 0.3.
read_more: ISLP 2.2.3
formulas:
  - "Error at x₀ = 1 − maxₖ P(Y = k | X = x₀)"
  - "With K classes it is at most 1 − 1/K"
mistakes:
  right-for-wrong: giving the chance of being right
  always-one-minus-class-one: taking P(Y = 1) from 1 even when you predict 0
  runner-up-only: counting only the second likeliest class as a miss
  smallest-only: counting only the least likely class as a miss
  gap: giving the winner's lead in place of the error
  one-minus-smallest: taking the smallest chance from 1
  thinks-it-is-perfect: expecting the best guess never to be wrong
  coin-toss: assuming that the error is, or stops at, 0.5
  ignores-the-unlisted: overlooking the class whose chance is not listed
  rate-for-count: mixing up a count and a rate
  error-for-chance: giving the error in place of a class's chance
  always-wrong: thinking the best guess can always be wrong
  drops-the-constant: leaving the constant out of a formula
  stops-at-the-max: stopping at the chance of the predicted class
  backs-the-outsider: guessing the least likely class
  backs-the-runner-up: guessing the second likeliest class

stories:
  one-case:
    - {item: email, label: spam}
    - {item: parcel, label: late}
    - {item: loan, label: repaid}
    - {item: plum, label: ripe}
    - {item: flight, label: full}
  three-labels:
    - {item: winter day, items: winter days, one: sun, two: rain, three: snow}
    - {item: photo, items: photos, one: cat, two: dog, three: fox}
    - {item: email, items: emails, one: work, two: spam, three: personal}
    - {item: song, items: songs, one: rock, two: jazz, three: folk}
    - {item: commuter, items: commuters, one: bus, two: train, three: bike}

templates:
  - id: wrong-when-likely
    level: 1
    stories: one-case
    draw:
      p: [0.55, 0.6, 0.62, 0.65, 0.7, 0.72, 0.8, 0.85, 0.88, 0.9, 0.95, 0.98]
    given: One {{ item }} is {{ label }} with chance {{ p }}. You make the best guess, {{ label }} or not.
    ask: What is the chance you are wrong?
    hint: Decide what you would guess. When does that guess fail?
    steps:
      - ask: Which is the best guess?
        options: {"{{ label }}": p, "not {{ label }}": 1 - p}
        show: "Best guess: {{ label }}, right with chance {{ p }}."
        mistakes:
          backs-the-outsider:
            picks: not {{ label }}
            say: That is the less likely outcome, since {{ label }} has a chance above 0.5.
      - ask: What is the chance that this guess is wrong?
        name: error
        value: 1 - p
        show: "Wrong otherwise: 1 − {{ p }} = {{ error }}."
        why: A guess is either right or wrong, so those two chances add up to 1.
    mistakes:
      right-for-wrong:
        gives: p
        say: "{{ mistaken }} is the chance that the best guess is right. You are wrong the rest of the time."
      thinks-it-is-perfect:
        gives: 0
        say: Best does not mean certain. The less likely outcome still happens sometimes.
      gap:
        gives: 2 * p - 1
        say: "{{ mistaken }} is how far the likelier outcome leads. You are wrong whenever the other one happens."
      coin-toss:
        gives: 0.5
        say: 0.5 would be a coin toss. You know which outcome is likelier, so you do better than that.

  - id: wrong-among-three
    level: 1
    stories: three-labels
    draw:
      p_one: 0.05 to 0.8 step 0.05
      p_two: 0.05 to 0.8 step 0.05
    let:
      p_three: 1 - p_one - p_two
      top: max(p_one, p_two, p_three)
      least: min(p_one, p_two, p_three)
      middle: 1 - top - least
    require: [least > 0, middle > least, top > middle]
    given: "For one {{ item }}, the chances are: {{ one }} {{ p_one }}, {{ two }} {{ p_two }}, {{ three }} {{ p_three }}. You make the best guess."
    ask: What is the chance you are wrong?
    hint: Decide what you would guess. Which outcomes would make that guess wrong?
    steps:
      - ask: Which is the best guess?
        name: winner
        options: {"{{ one }}": p_one, "{{ two }}": p_two, "{{ three }}": p_three}
        show: "Best guess: {{ winner }}, right with chance {{ top }}."
        mistakes:
          backs-the-runner-up:
            picks: {"{{ one }}": p_one == middle, "{{ two }}": p_two == middle, "{{ three }}": p_three == middle}
            say: "{{ mistaken | capital }} comes second. Another class has a bigger chance."
          backs-the-outsider:
            picks: {"{{ one }}": -p_one, "{{ two }}": -p_two, "{{ three }}": -p_three}
            say: "{{ mistaken | capital }} has the smallest chance. Look for the biggest."
      - ask: What is the chance that this guess is wrong?
        name: error
        value: 1 - top
        show: "Wrong otherwise: 1 − {{ top }} = {{ error }}."
        why: Any other class makes you wrong, and together they have all the chance that is left.
      - show: "Check with the other two: {{ middle }} + {{ least }} = {{ error }}."
    mistakes:
      right-for-wrong:
        gives: top
        say: "{{ mistaken }} is the chance that the best guess is right. You are wrong the rest of the time."
      runner-up-only:
        gives: middle
        say: "{{ mistaken }} is {{ one if p_one == middle else two if p_two == middle else three }} alone, so you may have counted only the runner-up. {{ (one if p_one == least else two if p_two == least else three) | capital }} would make you wrong too."
      smallest-only:
        gives: least
        say: "{{ mistaken }} is {{ one if p_one == least else two if p_two == least else three }} alone, the smallest chance. {{ (one if p_one == middle else two if p_two == middle else three) | capital }} would make you wrong too."
      gap:
        gives: top - middle
        say: "{{ mistaken }} is the winner's lead over the runner-up. You are wrong whenever any other class turns up."
      one-minus-smallest:
        gives: 1 - least
        say: "{{ mistaken }} is 1 minus the smallest chance: the error of the worst guess. The best guess backs the biggest."
      thinks-it-is-perfect:
        gives: 0
        say: Best does not mean certain. The other two classes still turn up sometimes.

  - id: wrong-when-unlikely
    level: 1
    stories: one-case
    draw:
      p: [0.02, 0.05, 0.1, 0.12, 0.15, 0.2, 0.28, 0.3, 0.35, 0.38, 0.4, 0.45]
    given: Class 1 means {{ label }} and class 0 means not {{ label }}. For one {{ item }}, P(Y = 1 | x₀) = {{ p }}.
    ask: What is the chance that the Bayes classifier gets it wrong?
    hint: Decide which class it predicts before you subtract anything.
    steps:
      - ask: What is the chance of the likelier class?
        name: top
        value: max(p, 1 - p)
        show: Class 0 is likelier, at 1 − {{ p }} = {{ top }}, so predict 0.
        why: The max is the biggest chance, whichever class has it. It need not be the one you were given.
        mistakes:
          always-one-minus-class-one:
            gives: p
            say: "{{ mistaken }} is the chance of class 1, which is under a half. What about class 0?"
      - ask: You predict that class. What is the chance you are wrong?
        name: error
        value: 1 - top
        show: "Wrong whenever Y = 1: 1 − {{ top }} = {{ error }}."
    mistakes:
      always-one-minus-class-one:
        gives: 1 - p
        say: "{{ mistaken }} is the error if you predict 1. But class 0 is likelier here, so that is how often the best guess is right."
      thinks-it-is-perfect:
        gives: 0
        say: Best does not mean certain. The less likely class still turns up sometimes.
      gap:
        gives: 1 - 2 * p
        say: "{{ mistaken }} is how far the likelier class leads. You are wrong whenever the other one turns up."
      coin-toss:
        gives: 0.5
        say: 0.5 is the cut-off for the prediction. The error depends on how likely the other class is.

  - id: wrong-with-a-gap
    level: 2
    stories: three-labels
    draw:
      p_one: 0.05 to 0.7 step 0.05
      p_two: 0.05 to 0.7 step 0.05
    let:
      left: 1 - p_one - p_two
      least: min(p_one, p_two, left)
      middle: 1 - least - max(p_one, p_two, left)
    require: [least > 0, middle > least, top > middle]
    given: For one {{ item }}, P({{ one }} | x₀) = {{ p_one }} and P({{ two }} | x₀) = {{ p_two }}. The only other class is {{ three }}.
    ask: What is the chance that the Bayes classifier gets it wrong?
    hint: Find the missing chance before you choose the best guess.
    steps:
      - ask: What is the chance of {{ three }}?
        name: p_three
        value: 1 - p_one - p_two
        show: "{{ three | capital }} has the rest: 1 − {{ p_one }} − {{ p_two }} = {{ p_three }}."
        why: Exactly one class is the true one, so the chances add up to 1.
      - ask: You make the best guess. What is the chance it is right?
        name: top
        value: max(p_one, p_two, p_three)
        show: "Best guess: {{ one if p_one == top else two if p_two == top else three }}, right with chance {{ top }}."
      - ask: And what is the chance it is wrong?
        name: error
        value: 1 - top
        show: "Wrong otherwise: 1 − {{ top }} = {{ error }}."
    mistakes:
      right-for-wrong:
        gives: top
        say: "{{ mistaken }} is the chance that the best guess is right. It is wrong the rest of the time."
      ignores-the-unlisted:
        gives: 1 - middle
        when: p_three == top
        say: "{{ mistaken }} is the error if you guess {{ one if p_one > p_two else two }}. Work out the chance of {{ three }} before you choose."
      runner-up-only:
        gives: middle
        say: "{{ mistaken }} is the runner-up alone. The least likely class would make you wrong too."
      smallest-only:
        gives: least
        say: "{{ mistaken }} is the least likely class alone. The runner-up would make you wrong too."
      one-minus-smallest:
        gives: 1 - least
        say: "{{ mistaken }} is 1 minus the smallest chance: the error of the worst guess. The best guess backs the biggest."

  - id: misses-at-a-point
    level: 2
    continues: wrong-with-a-gap
    draw:
      cases: [20, 40, 60, 200]
    given: "{{ cases }} {{ items }} all have the same input, x₀. The chances there are: {{ one }} {{ p_one }}, {{ two }} {{ p_two }}, {{ three }} {{ p_three }}."
    ask: How many of them do you expect the Bayes classifier to get wrong?
    hint: They all get the same prediction, so each has the same chance of being missed.
    steps:
      - ask: What is the chance that it gets any one of them wrong?
        value: error
        show: Each is missed with chance 1 − {{ top }} = {{ error }}.
        mistakes:
          right-for-wrong:
            gives: top
            say: "{{ mistaken }} is the chance that the best guess is right. How often does it fail?"
      - ask: How many misses does that make in {{ cases }}?
        name: missed
        kind: number
        value: cases * error
        show: Expect {{ cases }} × {{ error }} = {{ missed }} misses.
        why: They look the same to the classifier, so it cannot pick out the exceptions.
    mistakes:
      right-for-wrong:
        gives: cases * top
        say: "{{ mistaken }} is how many it gets right. The question asks for the misses."
      rate-for-count:
        gives: error
        say: "{{ mistaken }} is the chance for one {{ item }}. Multiply it by {{ cases }} to get a count."
      runner-up-only:
        gives: cases * middle
        say: "{{ mistaken }} counts the runner-up class alone. The least likely class is missed too."
      thinks-it-is-perfect:
        gives: 0
        say: They all get the same prediction, but they are not all in the same class.

  - id: wrong-from-bars
    level: 2
    stories:
      - {item: photo, one: cat, two: dog, three: fox, four: wolf}
      - {item: song, one: rock, two: jazz, three: folk, four: pop}
      - {item: commuter, one: bus, two: train, three: bike, four: car}
      - {item: leaf, one: oak, two: ash, three: elm, four: beech}
    draw:
      p_one: 0.05 to 0.45 step 0.05
      p_two: 0.05 to 0.45 step 0.05
      p_three: 0.05 to 0.45 step 0.05
    let:
      p_four: 1 - p_one - p_two - p_three
      least: min(p_one, p_two, p_three, p_four)
      second: kth_smallest(3, p_one, p_two, p_three, p_four)
    require: [least > 0, top < 0.5]
    given: The bars show the true chance of each class for one {{ item }}.
    figure:
      kind: bars
      alt: "Four bars: {{ one }} {{ p_one }}, {{ two }} {{ p_two }}, {{ three }} {{ p_three }}, {{ four }} {{ p_four }}."
      bars:
        - {label: "{{ one }}", value: =p_one}
        - {label: "{{ two }}", value: =p_two}
        - {label: "{{ three }}", value: =p_three}
        - {label: "{{ four }}", value: =p_four}
      show_values: true
    ask: What is the chance that the Bayes classifier gets it wrong?
    hint: It can back only one bar. What do all the others add up to?
    steps:
      - ask: You make the best guess. What is the chance it is right?
        name: top
        value: max(p_one, p_two, p_three, p_four)
        show: The max is {{ top }}{{ ', and a tie does not raise it' if [p_one, p_two, p_three, p_four].count(top) > 1 else '' }}.
        why: You can name only one class, so only one bar counts as right.
      - ask: And what is the chance it is wrong?
        name: error
        value: 1 - top
        show: "Wrong otherwise: 1 − {{ top }} = {{ error }}. Even the best guess can fail more often than not."
        why: With more than two classes, the losers together can outweigh the winner.
    mistakes:
      right-for-wrong:
        gives: top
        say: "{{ mistaken }} is the chance that the best guess is right. It is wrong the rest of the time."
      runner-up-only:
        gives: second
        when: least < second and second < top
        say: "{{ mistaken }} is the runner-up alone. Every class but the one you guess makes you wrong."
      smallest-only:
        gives: least
        say: "{{ mistaken }} is the smallest chance alone. Every class but the one you guess makes you wrong."
      one-minus-smallest:
        gives: 1 - least
        say: "{{ mistaken }} is 1 minus the smallest chance: the error of the worst guess. The best guess backs the biggest."
      coin-toss:
        gives: 0.5
        say: The error stops at 0.5 only with two classes. With four, it can be higher.

  - id: back-from-the-error
    level: 3
    stories: three-labels
    draw:
      error: 0.15 to 0.6 step 0.05
      p_two: 0.05 to 0.4 step 0.05
    require: [error > p_two, "1 - error > max(p_two, error - p_two)"]
    given: For one {{ item }}, the classes are {{ one }}, {{ two }} and {{ three }}. The Bayes classifier predicts {{ one }}, and is wrong with chance {{ error }}. The chance of {{ two }} is {{ p_two }}.
    ask: What is the chance of {{ three }}?
    hint: Which classes make the prediction wrong?
    steps:
      - ask: What is the chance of {{ one }}, the class it predicts?
        name: top
        value: 1 - error
        show: It is right when the class is {{ one }}, so that has chance 1 − {{ error }} = {{ top }}.
        mistakes:
          right-for-wrong:
            gives: error
            say: "{{ mistaken }} is the chance that the prediction is wrong, so the chance that it is not {{ one }}."
      - ask: How much chance is left for {{ three }}?
        name: p_three
        value: error - p_two
        show: The other two make up the error, so {{ three }} has {{ error }} − {{ p_two }} = {{ p_three }}.
        why: The error at a point is the total chance of all the classes that you did not predict.
    mistakes:
      right-for-wrong:
        gives: 1 - error - p_two
        say: You may have used {{ error }} as the chance of {{ one }}. It is the chance of anything but {{ one }}.
      error-for-chance:
        gives: error
        say: "{{ mistaken }} is the whole error, which {{ two }} and {{ three }} share."
      stops-at-the-max:
        gives: top
        say: "{{ mistaken }} is the chance of {{ one }}, the class it predicts."

  - id: worst-case-error
    level: 3
    stories:
      - {item: photo, kinds: kinds of bird}
      - {item: song, kinds: genres}
      - {item: message, kinds: languages}
      - {item: leaf, kinds: kinds of tree}
    draw:
      classes: [3, 4, 5, 6, 8, 10, 12, 20, 25, 40, 50, 100]
    given: An app sorts each {{ item }} into one of {{ classes }} {{ kinds }}. It knows the true chances and always makes the best guess.
    ask: At worst, what is its chance of being wrong about one {{ item }}? A fraction is fine.
    hint: The error is highest when the max is as small as it can be. How would the chances be spread then?
    steps:
      - ask: The {{ classes }} chances add up to 1. What is the smallest that the biggest of them can be?
        name: top
        value: 1 / classes
        show: The max is smallest when all {{ classes }} classes tie, at {{ top | fraction }} each.
        why: If every chance were below {{ top | fraction }}, they could not add up to 1.
        mistakes:
          coin-toss:
            gives: 0.5
            say: The winner must reach 0.5 only with two classes. What if all {{ classes }} were equally likely?
      - ask: What is the chance of being wrong then?
        name: error
        value: 1 - top
        show: The error is then 1 − {{ top | fraction }} = {{ error | fraction }} {{ error | equals }}.
    mistakes:
      coin-toss:
        gives: 0.5
        say: 0.5 is the worst case for two classes. With {{ classes }}, the winner can have far less than a half.
      right-for-wrong:
        gives: top
        say: "{{ top | fraction }} is the chance of being right in the worst case. The app is wrong the rest of the time."
      always-wrong:
        gives: 1
        say: The best guess always has some chance of being right, so the error cannot reach 1.

  - id: wrong-on-a-slope
    level: 3
    stories:
      - {label: a pass, input: hours of revision}
      - {label: a late parcel, input: its weight in kilos}
      - {label: a faulty boiler, input: its age in years}
      - {label: a ripe plum, input: days since picking}
    draw:
      start: [0.05, 0.1, 0.15, 0.2]
      slope, end: [[0.1, 7], [0.05, 15]]
      at: 1 to 14 step 1
    require: [at < end, p != 0.5]
    given: Y = 1 means {{ label }}, and x is {{ input }}. For x from 0 to {{ end }}, P(Y = 1 | x) = {{ start }} + {{ slope }}x. The only other class is 0.
    ask: What is the chance that the Bayes classifier is wrong at x = {{ at }}?
    hint: Find both classes' chances at that x, then decide which one it predicts.
    steps:
      - ask: What is P(Y = 1 | x) at x = {{ at }}?
        name: p
        value: start + slope * at
        show: P(Y = 1 | x = {{ at }}) = {{ start }} + {{ slope }} × {{ at }} = {{ p }}.
        mistakes:
          drops-the-constant:
            gives: slope * at
            say: "{{ mistaken }} is just {{ slope }} × {{ at }}. The formula also adds {{ start }}."
      - ask: You predict the likelier class there. What is the chance you are wrong?
        name: error
        value: min(p, 1 - p)
        show: Predict {{ 1 if 2 * p > 1 else 0 }}, which has chance {{ 1 - error }}. It is wrong with chance 1 − {{ 1 - error }} = {{ error }}.
        why: With two classes, the error is always the smaller of the two chances.
    mistakes:
      right-for-wrong:
        gives: p
        when: p > 0.5
        say: "{{ mistaken }} is the chance of class 1, which is the prediction here. So that is how often it is right."
      always-one-minus-class-one:
        gives: 1 - p
        when: p < 0.5
        say: "{{ mistaken }} is the error if you predict 1. But class 0 is likelier here, so that is how often the best guess is right."
      drops-the-constant:
        gives: min(slope * at, 1 - slope * at)
        say: You may have left out the {{ start }} when you worked out P(Y = 1 | x).
    working_figure:
      kind: curve
      alt: The error is the lower of the two classes' lines. It peaks at 0.5, where they cross.
      x_range: [0, =end]
      curves:
        - {label: class 1, formula: "{{ start }} + {{ slope }} * x"}
        - {label: class 0, formula: "{{ 1 - start }} - {{ slope }} * x"}
