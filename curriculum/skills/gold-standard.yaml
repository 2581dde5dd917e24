id: gold-standard
name: the gold standard
needs: [bayes-error-rate]
aliases: [gold standard, best possible, error floor, floor, irreducible error, optimal classifier]
lesson: |
  The Bayes classifier is the gold standard: with the same inputs, no rule is wrong less often on average.
  But it needs the true chances, and real data never gives us those. Real methods estimate them, then pick the biggest.
read_more: ISLP 2.2.3; Figure 2.13
formulas:
  - "Expected error of any rule with the same inputs ≥ Bayes error rate"
  - "Real methods estimate P(Y = k | x), then take the argmax"
mistakes:
  too-slow: thinking the Bayes classifier is too slow to compute
  sample-is-the-truth: treating estimates from a sample as the true chances
  never-usable: forgetting that a simulation has known chances
  labels-for-chances: confusing known outcomes with known chances
  error-shrinks-with-data: expecting error to shrink in step with the data
  blames-training: blaming training data for a score on new cases
  blames-the-inputs: crediting an extra input that is not there
  never-errs: expecting the Bayes classifier never to be wrong
  more-data-lowers-it: thinking more data lowers the Bayes error rate
  no-room-to-improve: taking a model's error for the floor
  gap-for-floor: giving the gap in place of the floor
  floor-for-gap: giving the floor in place of the gap
  right-for-wrong: mixing up accuracy and error
  rate-for-count: mixing up a count and a rate
  same-as-naive-bayes: confusing the Bayes classifier with naive Bayes
  same-as-the-theorem: confusing the Bayes classifier with Bayes' theorem
  theorem-for-naive-bayes: confusing naive Bayes with Bayes' theorem
  no-score-can-be-lower: thinking no measured score can be below the floor
  beats-the-floor: thinking a clever model can beat the floor
  misreads-the-figure: overlooking how an error was measured
  blames-luck: putting an expected error down to luck
  scores-with-estimates: scoring a rule with its own estimates
  assumes-it-is-bayes: assuming that estimates lead to the best guess
  plain-average: averaging the groups as if they were the same size
  forgets-the-share: leaving out a group's share
  total-for-gap: giving a whole error in place of the part above the floor

stories:
  tasks:
    - {things: emails, task: spotting spam, model: spam filter}
    - {things: loans, task: predicting unpaid loans, model: bank's model}
    - {things: parcels, task: predicting late parcels, model: courier's model}
    - {things: plums, task: spotting ripe plums, model: sorting machine}
    - {things: photos, task: telling cats from dogs, model: photo app}
  two-groups:
    - {things: emails, first: short, second: long, label: spam}
    - {things: parcels, first: heavy, second: light, label: late}
    - {things: loans, first: large, second: small, label: repaid}
    - {things: plums, first: dark, second: pale, label: ripe}

templates:
  - id: can-we-use-it
    level: 1
    stories: tasks
    draw:
      cases: [200, 500, 800, 1000, 2000, 5000, 10000, 50000]
      simulated: [0, 1]
    given: "{% if simulated %}A lecturer chooses the chance of each class for every input, and has a computer make up {{ cases | thousands }} {{ things }} from those chances.{% else %}A team collects {{ cases | thousands }} real {{ things }}, each with its inputs and its correct class.{% endif %}"
    ask: Can {{ 'the lecturer' if simulated else 'the team' }} use the Bayes classifier itself, and why?
    hint: Think about what the Bayes classifier has to be given before it can pick a class.
    steps:
      - ask: What does the Bayes classifier need in order to pick a class?
        options: {the true chances: 1, a big sample: 0, a fast computer: 0}
        shuffle: true
        show: The Bayes classifier needs the true chance of each class at each input.
        why: It does no learning. All it does is compare some numbers and pick the biggest.
        mistakes:
          sample-is-the-truth:
            picks: a big sample
            say: A sample helps you estimate, but the Bayes classifier does no learning. What does it compare?
          too-slow:
            picks: a fast computer
            say: Picking the biggest of a few numbers takes no time. Which numbers are they?
      - ask: So can {{ 'the lecturer' if simulated else 'the team' }} use it, and why?
        options:
          yes, the chances are known: simulated
          yes, the sample is big enough: 0
          no, the chances are unknown: not simulated
          no, it is too slow to compute: 0
        show: "{% if simulated %}The lecturer chose them, so yes, the chances are known. With real data they are not.{% else %}A sample gives only estimates, so no, the chances are unknown.{% endif %}"
        why: It depends on where the cases came from. Only someone who set the chances can know them exactly, since every sample gives slightly different shares.
    mistakes:
      sample-is-the-truth:
        picks: yes, the sample is big enough
        say: Size is not what decides it. Even {{ cases | thousands }} {{ things }} give only estimates of the chances.
      too-slow:
        picks: no, it is too slow to compute
        say: Speed is no problem, as it only picks the biggest of a few numbers. The question is whether you have those numbers.
      labels-for-chances:
        picks: yes, the chances are known
        when: not simulated
        say: The team knows how these {{ things }} turned out. That is not the same as knowing the chances behind them.
      never-usable:
        picks: no, the chances are unknown
        when: simulated
        say: That is so for real data. But these {{ things }} are made up, from chances that the lecturer chose.

  - id: floor-with-more-data
    level: 1
    stories: tasks
    draw:
      lowest: [0.04, 0.06, 0.08, 0.1, 0.12, 0.15, 0.18]
      excess: [0.03, 0.05, 0.07, 0.1]
      times: [4, 5, 10]
    let:
      now: lowest + excess
    given: For {{ task }}, the Bayes error rate is {{ lowest }}. A {{ model }} has an error rate of {{ now }}. It is about to get {{ times }} times as much data, with the same inputs.
    ask: What is the lowest its expected error could become?
    hint: More data improves the estimates. What would the error be if they became perfect?
    steps:
      - ask: Does more data change the true chances?
        options: {"yes": 0, "no": 1}
        show: More data improves the estimates, but the true chances stay the same.
        why: The true chances describe the world. Data only tells us more about them.
        mistakes:
          more-data-lowers-it:
            picks: "yes"
            say: More data changes what we know about the chances. The {{ things }} themselves behave just as before.
      - ask: Suppose its estimates became perfect. What would its error rate be?
        value: lowest
        show: Perfect estimates would make it the Bayes classifier, so the floor is still {{ lowest }}.
        why: Cases with the same inputs can have different outcomes, and no amount of data tells them apart.
    mistakes:
      never-errs:
        gives: 0
        say: Even perfect estimates leave errors, because {{ things }} with the same inputs can be in different classes.
      more-data-lowers-it:
        gives: lowest / times
        say: You may have divided the Bayes error rate by {{ times }}. It comes from the true chances, and more data does not change those.
      error-shrinks-with-data:
        gives: now / times
        say: You may have divided the model's error by {{ times }}. More data can help, but only down to a floor.
      no-room-to-improve:
        gives: now
        say: "{{ mistaken }} is its error now. More data can improve its estimates, so it may do better."
      gap-for-floor:
        gives: excess
        say: "{{ mistaken }} is the most that its error could fall by. The question asks where it would end up."

  - id: name-the-bayes
    level: 1
    stories:
      - {item: email, one: spam, two: not spam, clue: long}
      - {item: parcel, one: late, two: on time, clue: heavy}
      - {item: plum, one: ripe, two: unripe, clue: dark}
      - {item: phone, one: faulty, two: working, clue: old}
    draw:
      which: [1, 2, 3]
      p: 0.55 to 0.9 step 0.05
    given: "{% if which == 1 %}A program is told the true chances for {{ item | a }}: {{ one }} {{ p }}, {{ two }} {{ 1 - p }}. It picks {{ one }}.{% elif which == 2 %}A formula starts from P({{ clue }} | {{ one }}) and turns it round, to get P({{ one }} | {{ clue }}) = {{ p }}. It makes no prediction.{% else %}A program learns from a sample, treating the inputs as independent within each class. It estimates {{ one }} at {{ p }} for {{ item | a }}, and picks {{ one }}.{% endif %}"
    ask: Three things share the name Bayes. Which one is this?
    hint: Ask whether it picks a class. If it does, are its chances true or estimated?
    steps:
      - ask: What does it do?
        options:
          picks using true chances: which == 1
          turns a chance round: which == 2
          picks using estimates: which == 3
        show: "{{ 'It picks the likeliest class, from the true chances.' if which == 1 else 'It turns one conditional chance into another, and picks nothing.' if which == 2 else 'It picks the likeliest class, but from estimated chances.' }}"
        mistakes:
          same-as-naive-bayes:
            picks: {picks using estimates: which == 1, picks using true chances: which == 3}
            when: which != 2
            say: It does pick a class. But was it told the chances, or did it learn them from a sample?
          same-as-the-theorem:
            picks: {turns a chance round: which == 1, picks using true chances: which == 2}
            when: which != 3
            say: Look at what comes out at the end. Is it a class, or a chance?
          theorem-for-naive-bayes:
            picks: {turns a chance round: which == 3, picks using estimates: which == 2}
            when: which != 1
            say: Look at what comes out at the end. Is it a class, or a chance?
      - ask: Which of the three does that?
        name: named
        options:
          the Bayes classifier: which == 1
          Bayes' theorem: which == 2
          naive Bayes: which == 3
        show: That is {{ named }}{{ ', the gold standard' if which == 1 else ', a formula and not a classifier' if which == 2 else ', one of many methods that try to copy the Bayes classifier' }}.
        why: The Bayes classifier is the ideal rule, Bayes' theorem is a formula, and naive Bayes is a practical method that estimates.
    mistakes:
      same-as-naive-bayes:
        picks: {naive Bayes: which == 1, the Bayes classifier: which == 3}
        when: which != 2
        say: "{{ 'Naive Bayes has to estimate the chances from data. This program is told the true ones.' if which == 1 else 'The Bayes classifier uses the true chances. This program has only estimates from a sample.' }}"
      same-as-the-theorem:
        picks: {Bayes' theorem: which == 1, the Bayes classifier: which == 2}
        when: which != 3
        say: "{% if which == 1 %}Bayes' theorem is a formula for turning a conditional chance round. It does not pick a class.{% else %}The Bayes classifier picks a class. This only works out a chance.{% endif %}"
      theorem-for-naive-bayes:
        picks: {Bayes' theorem: which == 3, naive Bayes: which == 2}
        when: which != 1
        say: "{% if which == 3 %}Bayes' theorem is only a formula. It does not learn from a sample or pick a class.{% else %}Naive Bayes learns from a sample and picks a class. This only works out a chance.{% endif %}"

  - id: room-above-the-floor
    level: 2
    stories: tasks
    draw:
      lowest: [0.04, 0.05, 0.06, 0.08, 0.1, 0.12, 0.15]
      accuracy: [0.7, 0.75, 0.78, 0.8, 0.82, 0.85, 0.88, 0.9]
    require: [1 - accuracy > lowest]
    given: For {{ task }}, the Bayes error rate is {{ lowest }}. A {{ model }} with the same inputs gets {{ accuracy | percent }} of new {{ things }} right.
    ask: How far is its error rate above the floor?
    hint: Turn the share it gets right into an error rate first.
    steps:
      - ask: What is the error rate of the {{ model }}?
        name: now
        value: 1 - accuracy
        show: Its error rate is 1 − {{ accuracy }} = {{ now }}.
        mistakes:
          right-for-wrong:
            gives: accuracy
            say: "{{ mistaken }} is how often it is right. How often is it wrong?"
      - ask: How much of that could a better model remove?
        name: excess
        value: now - lowest
        show: That is {{ now }} − {{ lowest }} = {{ excess }} above the floor, the most that a better model could remove.
        why: The Bayes error rate comes from the classes overlapping, so no model with these inputs can remove it.
    mistakes:
      total-for-gap:
        gives: now
        say: "{{ mistaken }} is its whole error rate. The floor is not 0, since even the Bayes classifier makes mistakes."
      right-for-wrong:
        gives: accuracy - lowest
        say: "{{ mistaken }} takes an error rate from an accuracy. Turn the {{ accuracy | percent }} into an error rate first."
      floor-for-gap:
        gives: lowest
        say: "{{ mistaken }} is the floor itself. The question asks how far above it this model is."

  - id: unavoidable-misses
    level: 2
    stories: two-groups
    draw:
      n_first: [100, 150, 200, 300]
      n_second: [50, 100, 400]
      p_first: [0.7, 0.8, 0.9]
      p_second: [0.1, 0.2, 0.3, 0.4]
    let:
      # The model makes the same guess for both groups, so its count is one a real rule could have.
      extra: min(n_first * (2 * p_first - 1), n_second * (1 - 2 * p_second))
      now: n_first * (1 - p_first) + n_second * p_second + extra
    require: [n_first != n_second]
    given: |
      Each day brings {{ n_first }} {{ first }} {{ things }} and {{ n_second }} {{ second }} ones. Their true chances of being {{ label }} are {{ p_first }} and {{ p_second }}.
      A model that sees only {{ first }} or {{ second }} averages {{ now }} misses a day.
    ask: How many misses a day would even the best such model make, on average?
    hint: No model can beat the Bayes classifier. How many would that get wrong?
    steps:
      - ask: How many of the {{ n_first }} {{ first }} {{ things }} do you expect even the best guess to miss?
        name: missed_first
        kind: number
        value: n_first * (1 - p_first)
        show: "{{ first | capital }}: guess {{ label }}, and miss {{ n_first }} × {{ 1 - p_first }} = {{ missed_first }}."
        mistakes:
          right-for-wrong:
            gives: n_first * p_first
            say: "{{ mistaken }} is how many the best guess gets right. How many does it miss?"
      - ask: And how many of the {{ n_second }} {{ second }} ones?
        name: missed_second
        kind: number
        value: n_second * p_second
        show: "{{ second | capital }}: guess not {{ label }}, and miss {{ n_second }} × {{ p_second }} = {{ missed_second }}."
        mistakes:
          right-for-wrong:
            gives: n_second * (1 - p_second)
            say: "{{ mistaken }} is how many the best guess gets right. Which guess is best for this group?"
      - ask: So how many misses are left even for the best possible model?
        name: unavoidable
        kind: number
        value: missed_first + missed_second
        show: "{{ missed_first }} + {{ missed_second }} = {{ unavoidable }} misses stay. Only the other {{ extra }} can be removed."
        why: Cases that look the same have different outcomes. Like noise in regression, that part cannot be predicted.
    mistakes:
      never-errs:
        gives: 0
        say: Even the true chances leave misses, because {{ things }} that look the same do not all turn out the same.
      gap-for-floor:
        gives: extra
        say: "{{ mistaken }} is how many a better model could remove. The question asks how many would be left."
      no-room-to-improve:
        gives: now
        say: "{{ mistaken }} is what this model misses, but the Bayes classifier does better in one group."
      right-for-wrong:
        gives: n_first + n_second - unavoidable
        say: "{{ mistaken }} is how many the best model gets right. The question asks for its misses."
      rate-for-count:
        gives: unavoidable / (n_first + n_second)
        say: That is the Bayes error rate, a share. The question asks how many {{ things }} that makes.

  - id: explain-a-low-score
    level: 2
    stories: tasks
    draw:
      lowest: [0.15, 0.2, 0.25]
      drop: [0.05, 0.1]
      which: [1, 2, 3, 4]
      cases: [20, 40]
    let:
      score: lowest - drop
    given: "For {{ task }} with today's inputs, the Bayes error rate is {{ lowest }}. A {{ model }} {% if which == 1 %}with those inputs scores an error of {{ score }} on the {{ (cases * 50) | thousands }} {{ things }} it was trained on.{% elif which == 2 %}with those inputs scores an error of {{ score }} on {{ cases }} new {{ things }}.{% elif which == 3 %}that also uses a new input is said to have an expected error of {{ score }} on new {{ things }}.{% else %}with those inputs is said to have an expected error of {{ score }} on new {{ things }}.{% endif %}"
    ask: That is below the floor. What is the best explanation?
    hint: The floor is about the long-run error, on new cases, with the same inputs. Does each of those hold here?
    steps:
      - ask: Is {{ score }} a long-run error, on new {{ things }}, with the same inputs?
        options: {"yes": which == 4, "no": which != 4}
        show: The floor holds for the expected error, on new cases, with the same inputs.
        why: Expected error is the long-run average. A score on one batch can land above or below it.
        mistakes:
          misreads-the-figure:
            picks: {"yes": which != 4, "no": which == 4}
            say: "Check the three things one by one: a long-run average, cases it has not seen, and the same inputs."
      - ask: So what explains the {{ score }}?
        options:
          it has seen those answers: which == 1
          luck in a small test: which == 2
          it has more information: which == 3
          the claim must be wrong: which == 4
          it is a cleverer method: 0
        show: "{% if which == 1 %}These cases are not new: it has seen those answers, and can fit their noise.{% elif which == 2 %}{{ cases }} cases are not the long run, so this can be luck in a small test.{% elif which == 3 %}The inputs are not the same: it has more information, and so a lower floor.{% else %}This figure is of exactly that kind, so the claim must be wrong.{% endif %}"
    mistakes:
      beats-the-floor:
        picks: it is a cleverer method
        say: No method is cleverer than backing the class that really is likeliest. Look at how the figure was obtained.
      no-score-can-be-lower:
        picks: the claim must be wrong
        when: which != 4
        say: It can be true. The floor applies only to the expected error, on new cases, with the same inputs.
      blames-luck:
        picks: luck in a small test
        when: which != 2
        say: "{{ 'This was no small test, and the cases were not new to it.' if which == 1 else 'An expected error is a long-run average, so luck has no part in it.' }}"
      blames-training:
        picks: it has seen those answers
        when: which != 1
        say: That can explain a low score on training data, but these {{ things }} are new to it.
      blames-the-inputs:
        picks: it has more information
        when: which != 3
        say: An extra input can lower the floor, but this model uses the same inputs.

  - id: error-with-estimated-chances
    level: 3
    stories: two-groups
    draw:
      share: [0.2, 0.3, 0.4, 0.6, 0.7, 0.8]
      p_first, guess_first: [[0.9, 0.8], [0.9, 0.7], [0.8, 0.9], [0.8, 0.6], [0.7, 0.9]]
      p_second, guess_second: [[0.4, 0.55], [0.4, 0.7], [0.3, 0.6], [0.3, 0.55], [0.3, 0.65]]
    let:
      rest: 1 - share
      lowest: share * (1 - p_first) + rest * p_second
    given: A model estimates the chance that {{ things }} are {{ label }}, then backs the class it thinks likelier.
    table:
      - ["", share, estimate, "true"]
      - ["{{ first }}", "{{ share }}", "{{ guess_first }}", "{{ p_first }}"]
      - ["{{ second }}", "{{ rest }}", "{{ guess_second }}", "{{ p_second }}"]
    ask: What is the model's true error rate?
    hint: The estimates decide what it predicts. The true chances decide how often that is wrong.
    steps:
      - ask: Find what it predicts for {{ first }} {{ things }}. What is the true chance that this is wrong?
        name: wrong_first
        value: 1 - p_first
        show: "{{ first | capital }}: {{ guess_first }} says {{ label }}, which is truly wrong with chance {{ wrong_first }}."
        why: An estimate only chooses the prediction. What then happens follows the true chance.
        mistakes:
          scores-with-estimates:
            gives: 1 - guess_first
            say: "{{ mistaken }} is how often the model thinks it is wrong. Use the true chance."
      - ask: Do the same for {{ second }} {{ things }}. What is the true chance that it is wrong?
        name: wrong_second
        value: 1 - p_second
        show: "{{ second | capital }}: {{ guess_second }} says {{ label }} too, truly wrong with chance {{ wrong_second }}."
        mistakes:
          assumes-it-is-bayes:
            gives: p_second
            say: "{{ mistaken }} is the error of the best guess. But the model sees only its estimate, {{ guess_second }}. What does it predict?"
          scores-with-estimates:
            gives: 1 - guess_second
            say: "{{ mistaken }} is how often the model thinks it is wrong. Use the true chance."
      - ask: Weight each of those errors by its group's share, and add. What do you get?
        name: error
        value: share * wrong_first + rest * wrong_second
        show: "Weight by share: {{ share }} × {{ wrong_first }} + {{ rest }} × {{ wrong_second }} = {{ error }}."
    mistakes:
      assumes-it-is-bayes:
        gives: lowest
        say: "{{ mistaken }} is the Bayes error rate. The model cannot see the true chances, and one of its estimates is on the wrong side of 0.5."
      scores-with-estimates:
        gives: share * (1 - guess_first) + rest * (1 - guess_second)
        say: "{{ mistaken }} is the error the model believes it has. The estimates choose its guesses, but the true chances decide how often they fail."
      right-for-wrong:
        gives: 1 - error
        say: "{{ mistaken }} is how often the model is right. The error rate is how often it is wrong."
      plain-average:
        gives: (wrong_first + wrong_second) / 2
        say: "{{ mistaken }} is the plain average of the two errors. Weight each by its group's share."

  - id: price-of-estimating
    level: 3
    continues: error-with-estimated-chances
    given: A model backs the class that its estimates favour. The table gives the chances of being {{ label }}. The model's true error rate is {{ error }}.
    table:
      - ["", share, estimate, "true"]
      - ["{{ first }}", "{{ share }}", "{{ guess_first }}", "{{ p_first }}"]
      - ["{{ second }}", "{{ rest }}", "{{ guess_second }}", "{{ p_second }}"]
    ask: How far is that above the Bayes error rate?
    hint: The Bayes classifier ignores the estimates and uses the true chances.
    steps:
      - ask: Use the true chances alone. What is the Bayes error rate?
        value: lowest
        show: "The floor: {{ share }} × {{ wrong_first }} + {{ rest }} × {{ p_second }} = {{ lowest }}."
        why: The Bayes classifier says {{ label }} for {{ first }} {{ things }} and not {{ label }} for {{ second }} ones.
        mistakes:
          plain-average:
            gives: (wrong_first + p_second) / 2
            say: "{{ mistaken }} is the plain average of the two errors. Weight each by its group's share."
      - ask: How far above that is the model's error rate?
        name: excess
        value: error - lowest
        show: The model is {{ error }} − {{ lowest }} = {{ excess }} above it.
      - show: All of that comes from {{ second }} {{ things }}. A poor estimate costs nothing unless it changes the guess.
    mistakes:
      floor-for-gap:
        gives: lowest
        say: "{{ mistaken }} is the Bayes error rate itself. The question asks how far above it the model is."
      forgets-the-share:
        gives: wrong_second - p_second
        say: "{{ mistaken }} is the extra error among {{ second }} {{ things }} alone. They make up {{ rest | percent }} of the total, so weight it by that share."
      total-for-gap:
        gives: error
        say: "{{ mistaken }} is the model's whole error rate. The floor is not 0, since even the Bayes classifier makes mistakes."
      assumes-it-is-bayes:
        gives: 0
        say: It would match the Bayes classifier only if it made the same guesses. Compare them for {{ second }} {{ things }}.

  - id: guess-from-a-sample
    level: 3
    stories:
      - {things: emails, one: work, two: spam, three: personal}
      - {things: photos, one: cat, two: dog, three: fox}
      - {things: songs, one: rock, two: jazz, three: folk}
      - {things: commuters, one: bus, two: train, three: bike}
    draw:
      n_one, n_two: [[5, 3], [5, 4], [6, 3], [3, 5], [4, 5], [3, 6], [2, 7], [7, 2]]
      p_one: 0.25 to 0.6 step 0.05
      p_three: [0.1, 0.15, 0.2]
    let:
      n_three: 10 - n_one - n_two
      p_two: 1 - p_one - p_three
      top: max(p_one, p_two)
      backed: if(n_one > n_two, p_one, p_two)
    require: ["min(p_one, p_two) > p_three", p_one != p_two, abs(p_one - n_one / 10) <= 0.25]
    given: A model sees 10 {{ things }} with input x₀, and from then on predicts their commonest class. It never sees the true chances.
    table:
      - [class, seen, true chance]
      - ["{{ one }}", "{{ n_one }}", "{{ p_one }}"]
      - ["{{ two }}", "{{ n_two }}", "{{ p_two }}"]
      - ["{{ three }}", "{{ n_three }}", "{{ p_three }}"]
    ask: What is the chance that it is wrong about a new case at x₀?
    hint: The sample decides what it predicts. The true chances decide how often that is wrong.
    steps:
      - ask: Which class does the model predict?
        name: predicted
        options: {"{{ one }}": n_one, "{{ two }}": n_two}
        show: "{{ predicted | capital }} is the commonest in the sample, so the model predicts {{ predicted }}."
        why: The sample's shares are its estimates of the chances, and it takes their argmax.
        mistakes:
          assumes-it-is-bayes:
            picks: {"{{ one }}": n_two, "{{ two }}": n_one}
            say: The model has only the "seen" column to go on. Which class is commonest there?
      - ask: What is the true chance that a new case is in some other class?
        name: error
        value: 1 - backed
        show: Its true chance is {{ backed }}, so the error is 1 − {{ backed }} = {{ error }}.
      - show: "{% if backed == top %}That is the floor: rough estimates still led to the best guess.{% else %}The sample misled it. The Bayes classifier's error here is only {{ 1 - top }}.{% endif %}"
    mistakes:
      scores-with-estimates:
        gives: 1 - max(n_one, n_two) / 10
        say: "{{ mistaken }} is its error on the 10 it has seen. New cases follow the true chances."
      assumes-it-is-bayes:
        gives: 1 - top
        when: backed != top
        say: "{{ mistaken }} is the Bayes classifier's error. The model cannot see the true chances, so it follows the sample."
      right-for-wrong:
        gives: backed
        say: "{{ mistaken }} is the chance that its prediction is right. It is wrong the rest of the time."
