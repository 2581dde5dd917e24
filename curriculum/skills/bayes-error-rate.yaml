id: bayes-error-rate
name: overall error rate
needs: [two-class-rule, error-at-a-point]
aliases: [bayes error rate, bayes error, bayes rate, overall error, error rate, weighted average]
lesson: |
  To get the Bayes error rate, find how often the best guess is wrong in each group.
  Multiply each by its group's share of all cases, and add up.
read_more: ISLP 2.2.3; Figure 2.13
formulas:
  - "Bayes error rate = sum over x of P(x) × (1 − maxₖ P(Y = k | x))"
  - "The same, written as an average: 1 − E[maxₖ P(Y = k | X)]"
mistakes:
  plain-average: averaging the groups as if they were the same size
  plain-sum: adding the groups' errors without their shares
  accuracy: giving how often it is right in place of wrong
  predicts-one-everywhere: making the same guess in every group
  chance-of-class-one: giving a class's overall chance in place of the error
  weights-swapped: pairing an error with the other group's share
  first-group-only: stopping after the first group
  last-group-only: counting only the last group
  halves-again: dividing again after weighting
  guesses-in-proportion: mixing guesses in place of backing the favourite
  right-for-wrong: using a group's chance of being right as its error
  thinks-it-is-perfect: expecting the best guess never to be wrong
  runner-up-only: counting only the second likeliest class as a miss
  smallest-only: counting only the least likely class as a miss
  weights-twice: weighting shares that are already weighted
  total-for-gap: giving one error rate in place of the gap between two
  forgets-the-share: leaving out a group's share

stories:
  two-groups:
    - {things: emails, first: short, second: long, label: spam}
    - {things: parcels, first: heavy, second: light, label: late}
    - {things: loans, first: large, second: small, label: repaid}
    - {things: plums, first: dark, second: pale, label: ripe}
    - {things: flights, first: long, second: short, label: full}
  three-groups:
    - {things: emails, first: short, second: medium, third: long, label: spam}
    - {things: parcels, first: light, second: medium, third: heavy, label: late}
    - {things: plums, first: green, second: red, third: purple, label: ripe}
    - {things: phones, first: new, second: used, third: old, label: faulty}

templates:
  - id: two-groups
    level: 1
    stories: two-groups
    draw:
      share: [0.2, 0.3, 0.4, 0.6, 0.7, 0.8]
      p_first: 0.6 to 0.9 step 0.1
      p_second: 0.1 to 0.4 step 0.1
    let:
      rest: 1 - share
    given: |
      {{ first | capital }} {{ things }}: {{ share | percent }} of all {{ things }}, {{ label }} with chance {{ p_first }}.
      {{ second | capital }} {{ things }}: the other {{ rest | percent }}, {{ label }} with chance {{ p_second }}.
    ask: What is the Bayes error rate?
    hint: Take one group at a time. What is the best guess there, and how often is it wrong?
    steps:
      - ask: You make the best guess for {{ first }} {{ things }}. What is the chance it is wrong?
        name: wrong_first
        value: min(p_first, 1 - p_first)
        show: "{{ first | capital }}: guess {{ label }}, wrong with chance {{ wrong_first }}."
        why: "{{ label | capital }} is likelier than not here, so it is the best guess. It fails the rest of the time: 1 − {{ p_first }}."
        mistakes:
          right-for-wrong:
            gives: p_first
            say: "{{ mistaken }} is how often they are {{ label }}. Which guess would you make for them, and when does it fail?"
      - ask: Now make the best guess for {{ second }} {{ things }}. What is the chance it is wrong?
        name: wrong_second
        value: min(p_second, 1 - p_second)
        show: "{{ second | capital }}: guess not {{ label }}, wrong with chance {{ wrong_second }}."
        why: "{{ p_second }} is under 0.5, so the best guess is \"not {{ label }}\". It fails whenever one is {{ label }} after all."
        mistakes:
          right-for-wrong:
            gives: 1 - p_second
            say: "{{ mistaken }} is how often they are not {{ label }}. Which guess would you make for them, and when does it fail?"
      - ask: Weight each of those errors by its group's share, and add. What do you get?
        name: error
        value: share * wrong_first + rest * wrong_second
        show: "Weight by share: {{ share }} × {{ wrong_first }} + {{ rest }} × {{ wrong_second }} = {{ error }}."
        why: Picture 100 {{ things }}. You miss {{ 100 * share * wrong_first }} of the {{ 100 * share }} {{ first }} ones and {{ 100 * rest * wrong_second }} of the {{ 100 * rest }} {{ second }} ones, on average.
    mistakes:
      plain-average:
        gives: (wrong_first + wrong_second) / 2
        say: "{{ mistaken }} is the plain average of the two errors. That treats the groups as the same size, but {{ share | percent }} of {{ things }} are {{ first }}."
      accuracy:
        gives: 1 - error
        say: "{{ mistaken }} is the accuracy: how often the best guess is right. The error rate is how often it is wrong."
      predicts-one-everywhere:
        gives: share * (1 - p_first) + rest * (1 - p_second)
        say: "{{ mistaken }} is the error if you predict {{ label }} everywhere. For {{ second }} {{ things }}, the other guess is better."
      chance-of-class-one:
        gives: share * p_first + rest * p_second
        say: "{{ mistaken }} is the overall chance of being {{ label }}. Weight each group's chance of a wrong guess instead."
      plain-sum:
        gives: wrong_first + wrong_second
        say: "{{ mistaken }} adds the two errors as they stand. Each applies only to its own group, so multiply it by that group's share first."
      weights-swapped:
        gives: rest * wrong_first + share * wrong_second
        say: "{{ mistaken }} comes from swapping the shares. The {{ share | percent }} goes with the {{ first }} {{ things }}."
      first-group-only:
        gives: share * wrong_first
        say: "{{ mistaken }} counts the misses on {{ first }} {{ things }} only. The {{ second }} ones add some too."
      last-group-only:
        gives: rest * wrong_second
        say: "{{ mistaken }} counts the misses on {{ second }} {{ things }} only. The {{ first }} ones add some too."
      halves-again:
        gives: error / 2
        say: It looks as if you weighted and then halved. The shares add up to 1, so the weighted sum is already the average.
      guesses-in-proportion:
        gives: 2 * share * p_first * (1 - p_first) + 2 * rest * p_second * (1 - p_second)
        say: "{{ mistaken }} is the error if you mix your guesses to match the chances. The Bayes classifier backs the favourite every time."
      thinks-it-is-perfect:
        gives: 0
        say: Best does not mean perfect. Each group holds both outcomes, so even the best guess is sometimes wrong.

  - id: misses-in-two-groups
    level: 1
    stories:
      - {things: emails, first: long, second: short, label: spam}
      - {things: parcels, first: light, second: heavy, label: late}
      - {things: loans, first: large, second: small, label: repaid}
      - {things: plums, first: pale, second: dark, label: ripe}
      - {things: flights, first: short, second: long, label: full}
    draw:
      n_first: 20 to 80 step 10
      p_first: 0.1 to 0.4 step 0.1
      p_second: 0.6 to 0.9 step 0.1
    let:
      n_second: 100 - n_first
    given: |
      Of 100 {{ things }}, {{ n_first }} are {{ first }}, and each of those is {{ label }} with chance {{ p_first }}.
      The other {{ n_second }} are {{ second }}, and each is {{ label }} with chance {{ p_second }}.
    ask: You make the best guess for each. How many of the 100 do you expect to get wrong?
    hint: Choose the best guess for one group and count its misses. Then do the other group.
    steps:
      - ask: You make the best guess for the {{ n_first }} {{ first }} {{ things }}. How many do you expect to get wrong?
        name: missed_first
        kind: number
        value: n_first * p_first
        show: "{{ first | capital }}: guess not {{ label }}, and miss {{ n_first }} × {{ p_first }} = {{ missed_first }}."
        why: Most of them are not {{ label }}, so that is the best guess. It misses the ones that are.
        mistakes:
          right-for-wrong:
            gives: n_first * (1 - p_first)
            say: "{{ mistaken }} is how many are not {{ label }}. Which guess would you make, and which ones does it miss?"
      - ask: And how many of the {{ n_second }} {{ second }} {{ things }}?
        name: missed_second
        kind: number
        value: n_second * (1 - p_second)
        show: "{{ second | capital }}: guess {{ label }}, and miss {{ n_second }} × {{ 1 - p_second }} = {{ missed_second }}."
        why: Most of them are {{ label }}, so the best guess changes. It now misses the ones that are not.
        mistakes:
          right-for-wrong:
            gives: n_second * p_second
            say: "{{ mistaken }} is how many are {{ label }}. Which guess would you make, and which ones does it miss?"
      - ask: How many misses is that in all?
        name: missed
        kind: number
        value: missed_first + missed_second
        also: [missed / 100]
        show: "{{ missed_first }} + {{ missed_second }} = {{ missed }} misses in 100, so the Bayes error rate is {{ missed / 100 }}."
    mistakes:
      accuracy:
        gives: 100 - missed
        say: "{{ mistaken }} is how many you get right. The question asks for the misses."
      chance-of-class-one:
        gives: n_first * p_first + n_second * p_second
        say: "{{ mistaken }} is how many are {{ label }}. But you would guess {{ label }} for the {{ second }} ones, so those are not misses."
      predicts-one-everywhere:
        gives: n_first * (1 - p_first) + missed_second
        say: "{{ mistaken }} is the misses if you guess {{ label }} everywhere. For {{ first }} {{ things }}, the other guess is better."
      plain-average:
        gives: 50 * (p_first + 1 - p_second)
        say: "{{ mistaken }} would be right for two groups of 50, but these are {{ n_first }} and {{ n_second }}."
      first-group-only:
        gives: missed_first
        say: "{{ mistaken }} counts the {{ first }} {{ things }} only. The {{ second }} ones add some misses too."
      last-group-only:
        gives: missed_second
        say: "{{ mistaken }} counts the {{ second }} {{ things }} only. The {{ first }} ones add some misses too."

  - id: one-group-is-certain
    level: 1
    stories: two-groups
    draw:
      share: [0.2, 0.3, 0.4, 0.6, 0.7, 0.8]
      p_second: [0.1, 0.2, 0.3, 0.4, 0.6, 0.7, 0.8, 0.9]
    let:
      rest: 1 - share
    given: |
      {{ first | capital }} {{ things }}: {{ share | percent }} of all {{ things }}, and always {{ label }}.
      {{ second | capital }} {{ things }}: the other {{ rest | percent }}, {{ label }} with chance {{ p_second }}.
    ask: What is the Bayes error rate?
    hint: In which group can the best guess go wrong?
    steps:
      - ask: You make the best guess for {{ first }} {{ things }}. What is the chance it is wrong?
        value: 0
        show: "{{ first | capital }}: guess {{ label }}, never wrong."
        why: Errors arise only where cases that look alike have different outcomes.
      - ask: Now make the best guess for {{ second }} {{ things }}. What is the chance it is wrong?
        name: wrong_second
        value: min(p_second, 1 - p_second)
        show: "{{ second | capital }}: guess {{ '' if 2 * p_second > 1 else 'not ' }}{{ label }}, wrong with chance {{ wrong_second }}."
        why: The best guess is the likelier outcome, so it fails with the smaller of the two chances.
        mistakes:
          right-for-wrong:
            gives: 1 - wrong_second
            say: "{{ mistaken }} is how often the best guess is right for them. How often does it fail?"
      - ask: Weight each of those errors by its group's share, and add. What do you get?
        name: error
        value: rest * wrong_second
        show: "Weight by share: {{ share }} × 0 + {{ rest }} × {{ wrong_second }} = {{ error }}."
        why: Only the {{ second }} {{ things }} run any risk of a wrong guess, so only their share counts.
    mistakes:
      forgets-the-share:
        gives: wrong_second
        say: "{{ mistaken }} is the error among {{ second }} {{ things }} alone. They make up {{ rest | percent }} of all {{ things }}, so weight it by that share."
      plain-average:
        gives: wrong_second / 2
        say: "{{ mistaken }} is the plain average of the two errors. That treats the groups as the same size, but {{ share | percent }} of {{ things }} are {{ first }}."
      accuracy:
        gives: 1 - error
        say: "{{ mistaken }} is the accuracy: how often the best guess is right. The error rate is how often it is wrong."
      right-for-wrong:
        gives: rest * (1 - wrong_second)
        say: "{{ mistaken }} uses {{ 1 - wrong_second }} for {{ second }} {{ things }}, but that is how often the best guess is right for them."
      weights-swapped:
        gives: share * wrong_second
        say: "{{ mistaken }} comes from swapping the shares. The {{ share | percent }} goes with the {{ first }} {{ things }}."
      thinks-it-is-perfect:
        gives: 0
        say: The {{ first }} {{ things }} cause no errors, but the {{ second }} ones can go either way.

  - id: three-groups
    level: 2
    stories: three-groups
    draw:
      w_first: 0.1 to 0.6 step 0.1
      w_second: 0.1 to 0.5 step 0.1
      p_first: [0.1, 0.2, 0.3]
      p_second: [0.3, 0.4, 0.5, 0.6]
      p_third: [0.7, 0.8, 0.9]
    let:
      w_third: 1 - w_first - w_second
      wrong_third: 1 - p_third
    require: [w_third > 0]
    given: P(x) is each group's share of all {{ things }}. Y = 1 means {{ label }}, and Y = 0 means not.
    table:
      - [x, P(x), "P(Y=1|x)"]
      - ["{{ first }}", "{{ w_first }}", "{{ p_first }}"]
      - ["{{ second }}", "{{ w_second }}", "{{ p_second }}"]
      - ["{{ third }}", "{{ w_third }}", "{{ p_third }}"]
    ask: What is the Bayes error rate?
    hint: In each row the best guess is wrong with the smaller of the two classes' chances.
    steps:
      - ask: Start with {{ first }} {{ things }}. What is the chance that the best guess is wrong?
        name: wrong_first
        value: min(p_first, 1 - p_first)
        show: "{{ first | capital }}: predict 0, wrong with chance {{ wrong_first }}."
        why: Class 1 is under 0.5 here, so you predict 0 and miss whenever Y = 1.
        mistakes:
          right-for-wrong:
            gives: 1 - p_first
            say: "{{ mistaken }} is the chance of class 0, which is the class you would predict. When does that guess fail?"
      - ask: And for {{ second }} {{ things }}?
        name: wrong_second
        value: min(p_second, 1 - p_second)
        show: "{{ second | capital }}: predict {{ 1 if 2 * p_second > 1 else 0 if 2 * p_second < 1 else 'either' }}, wrong with chance {{ wrong_second }}."
        mistakes:
          right-for-wrong:
            gives: 1 - wrong_second
            say: "{{ mistaken }} is how often the best guess is right for them. How often does it fail?"
      - ask: And for {{ third }} {{ things }}?
        value: wrong_third
        show: "{{ third | capital }}: predict 1, wrong with chance {{ wrong_third }}."
        why: Class 1 is above 0.5 here, so you predict 1 and miss whenever Y = 0.
        mistakes:
          right-for-wrong:
            gives: p_third
            say: "{{ mistaken }} is the chance of class 1, which is the class you would predict. When does that guess fail?"
      - ask: Weight each of those errors by its P(x), and add. What do you get?
        name: error
        value: w_first * wrong_first + w_second * wrong_second + w_third * wrong_third
        show: "{{ w_first }} × {{ wrong_first }} + {{ w_second }} × {{ wrong_second }} + {{ w_third }} × {{ wrong_third }} = {{ error }}."
        why: A common group meets its error more often, so it counts for more.
    mistakes:
      plain-average:
        gives: (wrong_first + wrong_second + wrong_third) / 3
        say: That is the plain average of the three errors. The groups differ in size, so weight each by its P(x).
      accuracy:
        gives: 1 - error
        say: "{{ mistaken }} is the accuracy: how often the best guess is right. The error rate is how often it is wrong."
      chance-of-class-one:
        gives: w_first * p_first + w_second * p_second + w_third * p_third
        say: "{{ mistaken }} multiplies the columns as they stand, which gives the overall P(Y = 1). First turn each row into a chance of being wrong."
      predicts-one-everywhere:
        gives: 1 - w_first * p_first - w_second * p_second - w_third * p_third
        say: "{{ mistaken }} is the error if you predict 1 everywhere. Where P(Y = 1 | x) is under 0.5, predicting 0 is better."
      plain-sum:
        gives: wrong_first + wrong_second + wrong_third
        say: "{{ mistaken }} adds the three errors as they stand. Multiply each by its P(x) first."
      halves-again:
        gives: error / 3
        say: It looks as if you weighted and then divided by 3. The shares add up to 1, so the weighted sum is already the average.

  - id: error-from-counts
    level: 2
    stories: two-groups
    draw:
      total: [50, 100, 200]
      yes_first: [0.3, 0.36, 0.4, 0.5]
      no_first: [0.04, 0.06, 0.1, 0.12]
      yes_second: [0.02, 0.06, 0.08, 0.1, 0.14]
    let:
      first_yes: total * yes_first
      first_no: total * no_first
      second_yes: total * yes_second
      second_no: total - first_yes - first_no - second_yes
    require: [second_no > second_yes]
    given: This table counts a whole population of {{ total }} {{ things }}. You see only whether each is {{ first }} or {{ second }}.
    table:
      - ["", "{{ label }}", "not {{ label }}"]
      - ["{{ first }}", "{{ first_yes }}", "{{ first_no }}"]
      - ["{{ second }}", "{{ second_yes }}", "{{ second_no }}"]
    ask: What is the Bayes error rate?
    hint: In each row you back the bigger count. Which {{ things }} does that leave wrong?
    steps:
      - ask: You make the best guess for the {{ first }} {{ things }}. How many of them do you get wrong?
        kind: number
        value: min(first_yes, first_no)
        show: "{{ first | capital }}: guess {{ label }}, and miss {{ first_no }}."
        why: Everything in a row gets the same guess, so the smaller count is missed.
        mistakes:
          right-for-wrong:
            gives: first_yes
            say: "{{ mistaken }} is how many of them you get right. Which ones does the guess miss?"
      - ask: And how many of the {{ second }} {{ things }}?
        kind: number
        value: min(second_yes, second_no)
        show: "{{ second | capital }}: guess not {{ label }}, and miss {{ second_yes }}."
        mistakes:
          right-for-wrong:
            gives: second_no
            say: "{{ mistaken }} is the bigger count in this row, so the best guess gets those right."
      - ask: What share of all {{ total }} {{ things }} do you get wrong?
        name: error
        value: (first_no + second_yes) / total
        show: "Misses over all {{ things }}: ({{ first_no }} + {{ second_yes }}) ÷ {{ total }} = {{ error }}."
        why: Counts already reflect each group's size, so no more weighting is needed.
    mistakes:
      accuracy:
        gives: 1 - error
        say: "{{ mistaken }} is the accuracy: how often the best guess is right. The error rate is how often it is wrong."
      predicts-one-everywhere:
        gives: (first_no + second_no) / total
        say: "{{ mistaken }} is the error if you predict {{ label }} everywhere. For {{ second }} {{ things }}, the other guess is better."
      chance-of-class-one:
        gives: (first_yes + second_yes) / total
        say: "{{ mistaken }} is the share that are {{ label }}. The misses are the smaller count in each row."
      plain-average:
        gives: (first_no / (first_yes + first_no) + second_yes / (second_yes + second_no)) / 2
        say: That is the plain average of the two rows' error rates, but the rows are not the same size.
      first-group-only:
        gives: first_no / total
        say: "{{ mistaken }} counts the misses on {{ first }} {{ things }} only. The {{ second }} ones add some too."
      last-group-only:
        gives: second_yes / total
        say: "{{ mistaken }} counts the misses on {{ second }} {{ things }} only. The {{ first }} ones add some too."

  - id: two-groups-three-classes
    level: 2
    stories:
      - {things: emails, first: short, second: long, one: work, two: spam, three: social}
      - {things: trips, first: short, second: long, one: bike, two: bus, three: train}
      - {things: songs, first: slow, second: fast, one: folk, two: jazz, three: rock}
      - {things: winter days, first: bright, second: grey, one: sun, two: rain, three: snow}
    draw:
      share: [0.2, 0.3, 0.4, 0.6, 0.7, 0.8]
      first_one, first_two: [[0.7, 0.2], [0.6, 0.3], [0.6, 0.1], [0.8, 0.1], [0.5, 0.3]]
      second_one, second_two: [[0.1, 0.7], [0.3, 0.4], [0.2, 0.5], [0.1, 0.3], [0.1, 0.1], [0.3, 0.3]]
    let:
      rest: 1 - share
      first_three: 1 - first_one - first_two
      second_three: 1 - second_one - second_two
      top_second: max(second_two, second_three)
      least_first: min(first_two, first_three)
      least_second: min(second_one, second_two, second_three)
    given: "{{ share | percent }} of {{ things }} are {{ first }} and {{ rest | percent }} are {{ second }}. Each row gives the chances of the three classes."
    table:
      - ["", "{{ one }}", "{{ two }}", "{{ three }}"]
      - ["{{ first }}", "{{ first_one }}", "{{ first_two }}", "{{ first_three }}"]
      - ["{{ second }}", "{{ second_one }}", "{{ second_two }}", "{{ second_three }}"]
    ask: What is the Bayes error rate?
    hint: In each row, the best guess is wrong whenever either of the other classes turns up.
    steps:
      - ask: You make the best guess for {{ first }} {{ things }}. What is the chance it is wrong?
        name: wrong_first
        value: 1 - max(first_one, first_two, first_three)
        show: "{{ first | capital }}: guess {{ one }}, wrong with chance 1 − {{ first_one }} = {{ wrong_first }}."
        why: Both of the other classes make the guess wrong, and together they have 1 minus the max.
        mistakes:
          right-for-wrong:
            gives: first_one
            say: "{{ mistaken }} is how often the best guess is right. How often does it fail?"
          runner-up-only:
            gives: max(first_two, first_three)
            say: "{{ mistaken }} is just one of the other classes. Both of them make the guess wrong."
      - ask: And for {{ second }} {{ things }}?
        name: wrong_second
        value: 1 - top_second
        show: "{{ second | capital }}: guess {{ two if second_two > second_three else three }}, wrong with chance 1 − {{ top_second }} = {{ wrong_second }}."
        mistakes:
          right-for-wrong:
            gives: top_second
            say: "{{ mistaken }} is how often the best guess is right. How often does it fail?"
          runner-up-only:
            gives: wrong_second - least_second
            say: "{{ mistaken }} is just one of the other classes. Both of them make the guess wrong."
      - ask: Weight each of those errors by its group's share, and add. What do you get?
        name: error
        value: share * wrong_first + rest * wrong_second
        show: "Weight by share: {{ share }} × {{ wrong_first }} + {{ rest }} × {{ wrong_second }} = {{ error }}."
        why: A bigger group meets its error more often, so it counts for more.
    mistakes:
      accuracy:
        gives: 1 - error
        say: "{{ mistaken }} is the weighted average of the maxes: how often the best guess is right. The error rate is what is left."
      plain-average:
        gives: (wrong_first + wrong_second) / 2
        say: "{{ mistaken }} is the plain average of the two errors. That treats the groups as the same size, but {{ share | percent }} of {{ things }} are {{ first }}."
      smallest-only:
        gives: share * least_first + rest * least_second
        say: "{{ mistaken }} uses the smallest chance in each row. That works for two classes, but with three, both losers make you wrong."
      runner-up-only:
        gives: error - share * least_first - rest * least_second
        say: "{{ mistaken }} counts only the runner-up in each row. The third class makes you wrong too."
      weights-swapped:
        gives: rest * wrong_first + share * wrong_second
        say: "{{ mistaken }} comes from swapping the shares. The {{ share | percent }} goes with the {{ first }} {{ things }}."
      plain-sum:
        gives: wrong_first + wrong_second
        say: "{{ mistaken }} adds the two errors as they stand. Multiply each by its group's share first."

  - id: error-from-joint-table
    level: 3
    stories: three-groups
    draw:
      first_yes: [0.02, 0.04, 0.05]
      first_no: [0.2, 0.25, 0.3, 0.35]
      second_yes: [0.08, 0.1, 0.15, 0.2]
      second_no: [0.1, 0.12, 0.15, 0.18]
      third_no: [0.03, 0.05, 0.06]
    let:
      third_yes: 1 - first_yes - first_no - second_yes - second_no - third_no
      all_yes: first_yes + second_yes + third_yes
    require: [third_yes > 2 * third_no, second_yes != second_no]
    given: Each cell is a share of all {{ things }}, so the six add up to 1. You see only which row a case is in.
    table:
      - ["", "{{ label }}", "not {{ label }}"]
      - ["{{ first }}", "{{ first_yes }}", "{{ first_no }}"]
      - ["{{ second }}", "{{ second_yes }}", "{{ second_no }}"]
      - ["{{ third }}", "{{ third_yes }}", "{{ third_no }}"]
    ask: What is the Bayes error rate?
    hint: In each row the best guess backs the bigger cell. What happens to the other cell?
    steps:
      - ask: You make the best guess for {{ first }} {{ things }}. Which cell in that row do you get wrong? Give its value.
        value: min(first_yes, first_no)
        show: "In each row, back the bigger cell and miss the smaller. {{ first | capital }}: {{ first_yes }}."
        why: Dividing a row by its total gives P(Y | x), and does not change which cell is bigger.
        mistakes:
          right-for-wrong:
            gives: first_no
            say: "{{ mistaken }} is the bigger cell, so the best guess gets those right."
      - ask: And which cell in the {{ second }} row?
        name: missed_second
        value: min(second_yes, second_no)
        show: "{{ second | capital }}: {{ missed_second }}. {{ third | capital }}: {{ third_no }}."
        mistakes:
          right-for-wrong:
            gives: max(second_yes, second_no)
            say: "{{ mistaken }} is the bigger cell, so the best guess gets those right."
      - ask: Put the missed cells of all three rows together. What share of all {{ things }} is that?
        name: error
        value: first_yes + missed_second + third_no
        show: "The cells are already weighted, so add: {{ first_yes }} + {{ missed_second }} + {{ third_no }} = {{ error }}."
        why: Each cell is P(x) × P(Y | x), so the group's share is built in.
    mistakes:
      accuracy:
        gives: 1 - error
        say: "{{ mistaken }} adds the bigger cell of each row, and those are the cases the best guess gets right."
      chance-of-class-one:
        gives: all_yes
        say: "{{ mistaken }} is the share that are {{ label }}. The best guess changes from row to row, so the misses are not all in one column."
      predicts-one-everywhere:
        gives: 1 - all_yes
        say: "{{ mistaken }} is the error if you predict {{ label }} everywhere. The best guess changes from row to row."
      weights-twice:
        gives: (first_yes + first_no) * first_yes + (second_yes + second_no) * missed_second + (third_yes + third_no) * third_no
        say: It looks as if you multiplied each missed cell by its row's share. The cells are shares of all {{ things }}, so they are weighted already.
      halves-again:
        gives: error / 3
        say: It looks as if you averaged the three missed cells. Each is a separate share of all {{ things }}, so they add.

  - id: excess-of-another-rule
    level: 3
    continues: error-from-joint-table
    given: Each cell is a share of all {{ things }}. The Bayes error rate is {{ error }}. A simpler rule always predicts {{ label }}.
    table:
      - ["", "{{ label }}", "not {{ label }}"]
      - ["{{ first }}", "{{ first_yes }}", "{{ first_no }}"]
      - ["{{ second }}", "{{ second_yes }}", "{{ second_no }}"]
      - ["{{ third }}", "{{ third_yes }}", "{{ third_no }}"]
    ask: How much higher is its error rate? Give the difference.
    hint: Which cells does the simpler rule get wrong?
    steps:
      - ask: What share of all {{ things }} does the simpler rule get wrong?
        name: rule_error
        value: first_no + second_no + third_no
        show: "It misses all that are not {{ label }}: {{ first_no }} + {{ second_no }} + {{ third_no }} = {{ rule_error }}."
        mistakes:
          right-for-wrong:
            gives: all_yes
            say: "{{ mistaken }} is the share that are {{ label }}, and this rule gets those right."
      - ask: How far is that above the Bayes error rate?
        name: excess
        value: rule_error - error
        show: "The difference is {{ rule_error }} − {{ error }} = {{ excess }}."
        why: The extra errors all come from rows where the rule backs the smaller cell.
    mistakes:
      total-for-gap:
        gives: rule_error
        say: "{{ mistaken }} is the simpler rule's whole error rate. The Bayes classifier has errors too, so take those off."
      right-for-wrong:
        gives: all_yes - error
        say: You may have added the {{ label }} column, but the rule gets those right. It misses the other column.

  - id: gain-from-an-input
    level: 3
    stories: two-groups
    draw:
      share: [0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8]
      p_first: 0.6 to 0.9 step 0.1
      p_second: 0.1 to 0.4 step 0.1
    let:
      rest: 1 - share
      overall: share * p_first + rest * p_second
    require: [overall != 0.5]
    given: |
      Overall, {{ things }} are {{ label }} with chance {{ overall }}. At first you know nothing else.
      A new input splits them into {{ first }} ({{ share | percent }}, {{ label }} with chance {{ p_first }}) and {{ second }} ({{ rest | percent }}, chance {{ p_second }}).
    ask: By how much does the Bayes error rate fall? Give the difference.
    hint: Find the Bayes error rate twice, once without the input and once with it.
    steps:
      - ask: Without the input, you make one guess for all {{ things }}. What is the chance the best guess is wrong?
        name: before
        value: min(overall, 1 - overall)
        show: "Without it: always guess {{ '' if 2 * overall > 1 else 'not ' }}{{ label }}, wrong with chance {{ before }}."
        why: With nothing to tell cases apart, the best you can do is back the commoner class.
        mistakes:
          right-for-wrong:
            gives: 1 - before
            say: "{{ mistaken }} is how often that guess is right. How often does it fail?"
      - ask: With the input, each group gets its own best guess. What is the Bayes error rate now?
        name: after
        value: share * (1 - p_first) + rest * p_second
        show: "With it: {{ share }} × {{ 1 - p_first }} + {{ rest }} × {{ p_second }} = {{ after }}."
        why: The best guess is wrong with chance {{ 1 - p_first }} for {{ first }} {{ things }} and {{ p_second }} for {{ second }} ones. Each is weighted by its share.
        mistakes:
          plain-average:
            gives: (1 - p_first + p_second) / 2
            say: "{{ mistaken }} is the plain average of the two errors. Weight each by its group's share."
      - ask: How far has it fallen?
        name: gain
        value: before - after
        show: It falls by {{ before }} − {{ after }} = {{ gain }}.
        why: An extra input can lower the Bayes error rate and can never raise it, since you are free to ignore it.
    mistakes:
      total-for-gap:
        gives: after
        say: "{{ mistaken }} is the new Bayes error rate. The question asks how far it has fallen from the old one."
      right-for-wrong:
        gives: 1 - before - after
        say: You may have started from {{ 1 - before }}. Without the input, that is how often the best guess is right.
      plain-average:
        gives: before - (1 - p_first + p_second) / 2
        when: share != 0.5 and before > (1 - p_first + p_second) / 2
        say: You may have taken the plain average of the two groups' errors. Weight each by its share.
