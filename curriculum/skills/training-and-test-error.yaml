id: training-and-test-error
name: training and test error
needs: [gold-standard]
aliases: [training error, test error, train test, overfitting]
lesson: |
  A model can memorise its examples, so a low training error proves little.
  Judge it by its test error. On average, that cannot go below the Bayes error rate.
read_more: ISLP 2.2.3, on training and test error rates
formulas:
  - Error rate = mistakes / cases
  - Expected test error ≥ Bayes error rate; training error can be lower
  - 1-NN has training error 0 when no two training cases share the same inputs
mistakes:
  accuracy-for-error: giving the share that is right
  count-for-rate: giving a count where a rate is wanted
  one-kind-of-mistake: counting only one kind of mistake
  trusts-training-error: judging a model by its training error
  smallest-gap: choosing the model whose two errors are closest
  sets-pooled: mixing training and test cases
  wrong-total: dividing by the wrong number of cases
  floor-forgotten: forgetting the error that no model can remove
  floor-for-gap: mixing up the Bayes error and the gap above it
  beats-bayes: believing that a model can beat the Bayes classifier on average
  luck-in-a-big-sample: putting a big sample's score down to luck
  test-for-training: taking new cases for training cases
  inputs-misread: overlooking which inputs a model uses
  average-for-test: taking the average error for the test error
  halved-not-doubled: halving where you should double
  training-at-floor: assuming that training error stops at the Bayes error
  whole-strip-wrong: counting every disagreement with the Bayes classifier as an extra mistake
  bayes-errors-counted-twice: forgetting that the Bayes classifier also errs where the rules differ
stories:
  tasks:
    - {model: spam filter, things: emails, thing: Email, one: spam, zero: safe}
    - {model: fraud detector, things: payments, thing: Payment, one: fraud, zero: fine}
    - {model: delay predictor, things: flights, thing: Flight, one: late, zero: on time}
    - {model: fruit sorter, things: melons, thing: Melon, one: ripe, zero: unripe}
    - {model: pet tagger, things: photos, thing: Photo, one: cat, zero: dog}
templates:
  - id: error-rate-from-predictions
    level: 1
    stories: tasks
    draw:
      y1, y2, y3, y4, y5: [[1, 0, 0, 1, 0], [0, 1, 1, 0, 1], [1, 1, 0, 0, 1], [0, 0, 1, 0, 1], [0, 1, 0, 1, 1]]
      g1: [0, 1]
      g2: [0, 1]
      g3: [0, 1]
      g4: [0, 1]
      g5: [0, 1]
    let:
      missed: (y1 > g1) + (y2 > g2) + (y3 > g3) + (y4 > g4) + (y5 > g5)
      alarms: (y1 < g1) + (y2 < g2) + (y3 < g3) + (y4 < g4) + (y5 < g5)
    require: [wrong >= 1, wrong <= 3]
    given: "{{ model | a | capital }} is tried on five new {{ things }}."
    table:
      - ["{{ thing }}", Truth, Predicted]
      - [1, "{{ one if y1 else zero }}", "{{ one if g1 else zero }}"]
      - [2, "{{ one if y2 else zero }}", "{{ one if g2 else zero }}"]
      - [3, "{{ one if y3 else zero }}", "{{ one if g3 else zero }}"]
      - [4, "{{ one if y4 else zero }}", "{{ one if g4 else zero }}"]
      - [5, "{{ one if y5 else zero }}", "{{ one if g5 else zero }}"]
    ask: What is its test error rate?
    hint: Look for rows where the prediction differs from the truth.
    steps:
      - ask: How many of the predictions are wrong?
        name: wrong
        kind: number
        value: missed + alarms
        also: [wrong / 5]
        show: Truth and prediction differ in {{ wrong | plural("row") }}.
        mistakes:
          accuracy-for-error:
            gives: 5 - wrong
            say: That counts the rows that match. Count the ones that differ.
      - ask: What share of the five {{ things }} is that?
        name: error
        value: wrong / 5
        show: "Test error: {{ wrong }}/5 = {{ error }}."
        why: It is a test error because the {{ model }} did not learn from these {{ things }}.
    mistakes:
      accuracy-for-error:
        gives: 1 - error
        say: "{{ mistaken }} is the share it gets right. The error rate is the share it gets wrong."
      count-for-rate:
        gives: wrong
        say: That is the number of mistakes. A rate divides it by the number of {{ things }}.
      one-kind-of-mistake:
        when: missed > 0 and alarms > 0 and wrong == 2
        gives: missed / 5
        say: That counts one mistake only. Calling {{ one }} “{{ zero }}” is wrong, and so is the reverse.

  - id: choose-by-test-error
    level: 1
    stories: tasks
    draw:
      best, memoriser, stiff: [[1, 2, 3], [1, 3, 2], [2, 1, 3], [2, 3, 1], [3, 1, 2], [3, 2, 1]]
      best_test: 0.1 to 0.16 step 0.02
      best_gap: [0.03, 0.04, 0.05]
      memoriser_train: [0, 0.01, 0.02]
      memoriser_test: 0.19 to 0.27 step 0.02
      stiff_train: 0.2 to 0.28 step 0.02
    let:
      train_a: if(best == 1, best_test - best_gap, if(memoriser == 1, memoriser_train, stiff_train))
      train_b: if(best == 2, best_test - best_gap, if(memoriser == 2, memoriser_train, stiff_train))
      train_c: if(best == 3, best_test - best_gap, if(memoriser == 3, memoriser_train, stiff_train))
      test_a: if(best == 1, best_test, if(memoriser == 1, memoriser_test, stiff_train + 0.01))
      test_b: if(best == 2, best_test, if(memoriser == 2, memoriser_test, stiff_train + 0.01))
      test_c: if(best == 3, best_test, if(memoriser == 3, memoriser_test, stiff_train + 0.01))
    given: Here are the error rates of three models for {{ model | a }}.
    table:
      - [Model, Training, Test]
      - [A, "{{ train_a | percent }}", "{{ test_a | percent }}"]
      - [B, "{{ train_b | percent }}", "{{ test_b | percent }}"]
      - [C, "{{ train_c | percent }}", "{{ test_c | percent }}"]
    ask: Which would you use on next month's {{ things }}?
    hint: Next month's {{ things }} are ones that no model has seen.
    steps:
      - ask: Which column tells you how a model does on {{ things }} it has not seen?
        options: {training: 0, test: 1}
        show: Next month's {{ things }} are new, so compare test errors.
        why: A model can memorise its training cases, luck and all. That does not help on new ones.
        mistakes:
          trusts-training-error:
            picks: training
            say: The training {{ things }} are the ones it learnt from, so it has seen them all.
      - ask: Which model does best in that column?
        name: chosen
        options: {A: -test_a, B: -test_b, C: -test_c}
        show: Model {{ chosen }} has the lowest, {{ best_test | percent }}, so it seems closest to the Bayes classifier.
    mistakes:
      trusts-training-error:
        picks: {A: -train_a, B: -train_b, C: -train_c}
        say: That model has the lowest training error, but it has fitted the luck in those {{ things }}. This is overfitting.
      smallest-gap:
        picks: {A: train_a - test_a, B: train_b - test_b, C: train_c - test_c}
        say: Its two errors are close, but both are high. A small gap does not make a good model.

  - id: estimate-future-error
    level: 2
    stories: tasks
    draw:
      total, held: [[250, 50], [500, 100], [1000, 200], [400, 100], [200, 50]]
      train_rate: [0.02, 0.04, 0.06]
      test_rate: 0.1 to 0.24 step 0.02
    let:
      trained: total - held
      train_wrong: trained * train_rate
      test_wrong: held * test_rate
    given: |
      You have {{ total | thousands }} labelled {{ things }}. You train {{ model | a }} on {{ trained }} and set the rest aside.
      It gets {{ train_wrong }} of the training {{ things }} wrong, and {{ test_wrong }} of the rest.
    ask: What is the fairest estimate of its error rate on future {{ things }}?
    hint: Which {{ things }} were as new to it as future ones will be?
    steps:
      - ask: How many of the {{ things }} had it never seen?
        kind: number
        value: held
        show: "Only the {{ total | thousands }} − {{ trained }} = {{ held }} set aside were new to it."
        why: It was tuned to fit the training {{ things }}, so its score on those flatters it.
        mistakes:
          trusts-training-error:
            gives: trained
            say: Those are the {{ things }} it learnt from. Count the others.
      - ask: What share of those did it get wrong?
        name: error
        value: test_wrong / held
        show: "Test error: {{ test_wrong }}/{{ held }} = {{ error }}."
    mistakes:
      trusts-training-error:
        gives: train_rate
        say: "{{ mistaken }} is the training error. It has seen those {{ things }} before, so that is too hopeful."
      sets-pooled:
        gives: (train_wrong + test_wrong) / total
        say: That pools both sets. The training {{ things }} pull the figure down unfairly.
      wrong-total:
        gives: test_wrong / total
        say: You may have divided by all {{ total | thousands }}, but those {{ test_wrong }} mistakes came from the set-aside {{ things }} alone.
      accuracy-for-error:
        gives: 1 - error
        say: "{{ mistaken }} is the share of new {{ things }} it gets right."

  - id: room-to-cut-test-error
    level: 2
    stories: tasks
    draw:
      train: 0.01 to 0.05 step 0.01
      bayes: 0.08 to 0.16 step 0.01
      test: 0.18 to 0.3 step 0.02
    given: |
      In a simulation, {{ model | a }} has training error {{ train }}. Its error on a huge test set is {{ test }}.
      The Bayes error rate is {{ bayes }}.
    ask: With the same inputs, what is the most that a better model could take off the test error? Give the difference.
    hint: Ask how low the error on new {{ things }} could ever go.
    steps:
      - ask: What is the lowest error that any model could average on new {{ things }}?
        value: bayes
        show: On new {{ things }}, no model averages below the Bayes error, {{ bayes }}.
        why: Training error can dip under the floor, since a model can memorise answers it has seen. It cannot do that for new cases.
        mistakes:
          trusts-training-error:
            gives: train
            say: "{{ mistaken }} was reached on {{ things }} it had already seen. New ones cannot be memorised."
          floor-forgotten:
            gives: 0
            say: The classes overlap, so even the true chances lead to some mistakes.
      - ask: How far above that is the test error now?
        name: room
        value: test - bayes
        show: "Room to improve: {{ test }} − {{ bayes }} = {{ room }}."
    mistakes:
      trusts-training-error:
        gives: test - train
        say: That is the gap down to the training error, which no model can reach on new {{ things }} here.
      floor-forgotten:
        gives: test
        say: That would take the error to 0, but even the Bayes classifier makes mistakes.
      floor-for-gap:
        gives: bayes
        say: "{{ mistaken }} is the part that can never be removed. The question asks for the part that can."

  - id: one-nn-test-error
    level: 3
    stories: tasks
    draw:
      bayes, average: [[0.1, 0.08], [0.11, 0.08], [0.12, 0.09], [0.13, 0.09], [0.13, 0.11], [0.14, 0.11],
        [0.15, 0.11], [0.16, 0.11], [0.16, 0.13], [0.17, 0.13], [0.18, 0.13], [0.19, 0.13],
        [0.19, 0.15], [0.2, 0.15], [0.21, 0.15], [0.22, 0.15], [0.22, 0.17], [0.23, 0.17],
        [0.24, 0.18], [0.25, 0.18]]
    require: [bayes < average * 1.5, 2 * average <= 2 * bayes * (1 - bayes)]
    given: |
      {{ model | a | capital }} uses 1-NN: it copies the label of the nearest training case. No two {{ things }} have the same inputs, and the Bayes error rate is {{ bayes }}.
      The plain average of its training error and its test error is {{ average }}.
    ask: What is its test error?
    hint: Which training case is nearest to a training case?
    steps:
      - ask: Run it on its own training {{ things }}. What is its error rate there?
        value: 0
        show: Each training case is its own nearest neighbour, so the training error is 0.
        why: The case is at distance 0 from itself, so 1-NN copies its own label back.
        mistakes:
          training-at-floor:
            gives: bayes
            say: The Bayes error is a floor for new cases only. These are cases it has stored.
          average-for-test:
            gives: average
            say: That is the average of both errors. Think about which stored case is nearest to a stored case.
      - ask: What test error makes the average come to {{ average }}?
        name: test
        value: 2 * average
        show: "(0 + test)/2 = {{ average }}, so the test error is {{ test }}."
      - show: That is {{ test - bayes }} above the Bayes error, despite a perfect training score.
    mistakes:
      average-for-test:
        gives: average
        say: "{{ mistaken }} is the average of the two errors, and for 1-NN they are far apart."
      halved-not-doubled:
        gives: average / 2
        say: You may have halved the average. It is already half of the two errors' total.
      training-at-floor:
        gives: 2 * average - bayes
        say: You may have taken the training error to be {{ bayes }}. The Bayes floor holds only for new cases.
      floor-for-gap:
        gives: bayes
        say: "{{ mistaken }} is the Bayes classifier's error. 1-NN does not know the true chances."

  - id: test-error-of-estimated-boundary
    level: 3
    stories:
      - {left: blue, right: orange}
      - {left: healthy, right: ill}
      - {left: sound, right: faulty}
      - {left: unripe, right: ripe}
    draw:
      true_cut: [4, 5, 6]
      shift: [-3, -2, -1, 1, 2, 3]
      p: [0.7, 0.8, 0.85, 0.9, 0.95]
    let:
      fitted_cut: true_cut + shift
      bayes: 1 - p
    given: |
      Cases are spread evenly over a square with x₁ and x₂ from 0 to 10.
      Everywhere, the Bayes classifier is right with chance {{ p }}. A fitted model puts the boundary in the wrong place.
    figure:
      kind: regions
      alt: Both say {{ left }} on the left and {{ right }} on the right. Bayes switches at x₁ = {{ true_cut }}, the model at x₁ = {{ fitted_cut }}.
      x1_range: [0, 10]
      x2_range: [0, 10]
      classes:
        - {name: "{{ left }}", score: "{{ true_cut }}"}
        - {name: "{{ right }}", score: x1}
      estimate: x1 - {{ fitted_cut }}
      name_regions: true
    ask: What is the model's expected test error?
    hint: Treat the strip between the two lines separately from the rest.
    steps:
      - ask: On what share of cases do the two rules disagree?
        name: strip
        value: abs(shift) / 10
        show: They disagree between the lines, on {{ strip }} of cases.
        why: Cases are spread evenly, so a strip's share of cases is its width out of 10.
      - ask: In that strip, what is the chance that the model is wrong?
        value: p
        show: There the model is wrong with chance {{ p }}. Elsewhere it matches Bayes, at {{ bayes }}.
        why: With two classes and opposite guesses, the model is wrong exactly when the Bayes classifier is right.
        mistakes:
          whole-strip-wrong:
            gives: 1
            say: The Bayes classifier is sometimes wrong, and then the model's opposite guess is right.
          floor-for-gap:
            gives: bayes
            say: That is how often the Bayes classifier is wrong. Here the model guesses the opposite.
      - ask: Weight the strip and the rest by their shares. What is the model's error?
        name: error
        value: strip * p + (1 - strip) * bayes
        show: "{{ strip }} × {{ p }} + {{ 1 - strip }} × {{ bayes }} = {{ error }}, above the Bayes error of {{ bayes }}."
    mistakes:
      whole-strip-wrong:
        gives: strip + bayes
        say: You may have added the whole strip to the Bayes error. Some of the model's guesses in the strip turn out right.
      bayes-errors-counted-twice:
        gives: bayes + strip * p
        say: That counts the strip twice. The error of {{ bayes }} applies only outside it.
      floor-forgotten:
        gives: strip * p
        say: That is the strip alone. The model also makes mistakes where it agrees with the Bayes classifier.
      floor-for-gap:
        gives: bayes
        say: "{{ mistaken }} is the Bayes error. A misplaced boundary does worse than that."

  - id: explain-a-low-error
    level: 3
    stories: tasks
    draw:
      # The cause is 1 for a small test set, 2 for training cases and 3 for an extra input.
      cause, size: [[1, 20], [1, 40], [2, 5000], [2, 10000], [3, 5000], [3, 10000]]
      bayes: [0.1, 0.15, 0.2, 0.25]
    let:
      wrong: size * (bayes - 0.05)
    given: |
      In a simulation with two inputs, the Bayes error rate is exactly {{ bayes }}.
      {{ model | a | capital }} uses those two inputs{{ ' and a third' if cause == 3 else '' }}. It gets {{ wrong | thousands }} of {{ 'its ' if cause == 2 else '' }}{{ size | thousands }} {{ 'training' if cause == 2 else 'new' }} {{ things }} wrong.
    ask: What best explains such a low error?
    hint: Check how many cases there were, whether they were new, and which inputs were used.
    steps:
      - ask: What is its error rate on these {{ things }}?
        name: seen
        value: wrong / size
        show: "Its error is {{ wrong | thousands }}/{{ size | thousands }} = {{ seen }}, below the floor of {{ bayes }}."
      - show: That floor holds for the long-run error, on new cases, with the same inputs.
      - ask: Which of those conditions fails here? Pick the explanation that fits.
        options:
          A lucky sample: cause == 1
          It memorised the cases: cause == 2
          It has more information: cause == 3
          Its method beats Bayes: 0
        shuffle: true
        show: "{% if cause == 1 %}With only {{ size }} {{ things }}, a lucky sample can easily dip below it.{% elif cause == 2 %}These {{ things }} are not new: it memorised some of the cases.{% else %}It has more information, and a useful third input lowers the floor itself.{% endif %}"
        why: Given the same inputs, no rule does better on average than picking the truly likeliest class.
    mistakes:
      beats-bayes:
        picks: Its method beats Bayes
        say: No method beats the Bayes classifier on average, on new cases with the same inputs. Check each of those conditions.
      luck-in-a-big-sample:
        when: cause != 1
        picks: A lucky sample
        say: Over {{ size | thousands }} {{ things }}, luck moves the error far less than 0.05.
      test-for-training:
        when: cause != 2
        picks: It memorised the cases
        say: These {{ things }} were new to it, so it could not have memorised them.
      inputs-misread:
        when: cause != 3
        picks: It has more information
        say: It uses the same two inputs as the Bayes classifier, which already knows the true chances.
