id: naive-bayes
name: naive Bayes
needs: [gold-standard, bayes-theorem]
aliases: [naive, naïve bayes, naive bayes classifier, laplace smoothing]
lesson: |
  Naive Bayes gives each class a score: its prior × the chance of each clue in that class, as if the clues were independent.
  Each score's share of the total is an estimated chance. Like the Bayes classifier, it picks the biggest.
read_more: ISLP 4.4.4
formulas:
  - Score of class k = P(k) × P(x₁ | k) × P(x₂ | k) × …
  - Estimated P(k | x) = score of k / sum of all the scores
  - Add-one smoothing for a yes-or-no clue = (count + 1) / (class size + 2)
mistakes:
  clues-added: adding chances that should be multiplied
  clues-averaged: averaging chances that should be multiplied
  clue-left-out: leaving a clue out
  prior-left-out: leaving out the prior
  prior-only: going by the prior alone
  prior-per-clue: using the prior once for every clue
  absence-misread: using a clue's chance when the clue is absent
  over-everyone: dividing by everyone, not by the class
  not-normalised: treating a score as a chance
  other-class: giving the other class's chance
  zero-kept: letting a zero count wipe out a class
  total-not-smoothed: smoothing the counts but not their total
  only-zero-smoothed: smoothing only the count that is zero
  naive-is-bayes: taking naive Bayes for the Bayes classifier
  estimate-for-truth: treating an estimated chance as the true one
stories:
  clues:
    - {thing: email, things: emails, one: spam, zero: safe, first: short, second: urgent}
    - {thing: mushroom, things: mushrooms, one: toxic, zero: edible, first: tall, second: spotted}
    - {thing: review, things: reviews, one: fake, zero: real, first: short, second: glowing}
    - {thing: melon, things: melons, one: ripe, zero: unripe, first: heavy, second: yellow}
    - {thing: parcel, things: parcels, one: late, zero: prompt, first: heavy, second: fragile}
templates:
  - id: naive-multiply-clues
    level: 1
    stories: clues
    draw:
      a: [0.2, 0.3, 0.4, 0.5, 0.6]
      b: [0.1, 0.2, 0.3, 0.4, 0.7, 0.8]
    given: Among {{ one }} {{ things }}, {{ a | percent }} are {{ first }} and {{ b | percent }} are {{ second }}.
    ask: What is naive Bayes's estimate of the chance that {{ one | a }} {{ thing }} is both {{ first }} and {{ second }}?
    hint: Naive Bayes assumes that one clue tells you nothing about the other, within a class.
    steps:
      - ask: Picture 100 {{ one }} {{ things }}. How many are {{ first }}?
        name: count
        kind: number
        value: 100 * a
        also: [a]
        show: Of 100 {{ one }} {{ things }}, {{ count }} are {{ first }}.
      - ask: Naive Bayes assumes {{ b | percent }} of those are {{ second }} too. What share of the 100 is both?
        name: both
        value: a * b
        show: "It assumes {{ b | percent }} of those are {{ second }} too: {{ a }} × {{ b }} = {{ both }}."
        why: This is the naive part. The Bayes classifier would use the true chance of both, which may differ.
    mistakes:
      clues-added:
        gives: a + b
        say: You may have added. Being both is rarer than being either one, so the answer must be smaller.
      clues-averaged:
        gives: (a + b) / 2
        say: "{{ mistaken }} is the average, but being both cannot be commoner than the rarer clue."
      clue-left-out:
        gives: min(a, b)
        say: "{{ mistaken }} is the chance of one clue alone. The other has to be there as well."

  - id: naive-pick-the-class
    level: 1
    stories: clues
    draw:
      prior: [0.1, 0.2, 0.3, 0.4]
      a1: [0.4, 0.5, 0.6, 0.8]
      b1: [0.4, 0.5, 0.6]
      a0: [0.1, 0.2, 0.3]
      b0: [0.2, 0.4, 0.5]
    require: [score1 != score0, a1 * b1 > a0 * b0]
    given: The last two columns give each clue's chance within the class.
    table:
      - [Class, Prior, "{{ first | capital }}", "{{ second | capital }}"]
      - ["{{ one }}", "{{ prior }}", "{{ a1 }}", "{{ b1 }}"]
      - ["{{ zero }}", "{{ 1 - prior }}", "{{ a0 }}", "{{ b0 }}"]
    ask: What does naive Bayes predict for {{ thing | a }} that is {{ first }} and {{ second }}?
    hint: Give each class a score from its own row.
    steps:
      - ask: What is the score for {{ one }}, from its prior and both clues?
        name: score1
        kind: number
        value: naive_score(prior, a1, b1)
        show: "{{ one | capital }}: {{ prior }} × {{ a1 }} × {{ b1 }} = {{ score1 }}."
        mistakes:
          prior-left-out:
            gives: a1 * b1
            say: That is the two clues alone. Multiply by the prior too.
          clues-added:
            gives: prior * (a1 + b1)
            say: You may have added the clues. Both must hold, so multiply them.
      - ask: And the score for {{ zero }}?
        name: score0
        kind: number
        value: naive_score(1 - prior, a0, b0)
        show: "{{ zero | capital }}: {{ 1 - prior }} × {{ a0 }} × {{ b0 }} = {{ score0 }}."
        mistakes:
          prior-left-out:
            gives: a0 * b0
            say: That is the two clues alone. Multiply by the prior too.
      - ask: So which class does it predict?
        name: guess
        options: {"{{ one }}": score1, "{{ zero }}": score0}
        show: The bigger score wins, so predict {{ guess }}.
        why: Turning scores into chances divides both by the same total, so the argmax stays the same.
    mistakes:
      prior-left-out:
        when: score0 > score1
        picks: "{{ one }}"
        say: The clues do favour {{ one }}, but only {{ prior | percent }} of {{ things }} are {{ one }}. The prior counts too.
      prior-only:
        when: score1 > score0
        picks: "{{ zero }}"
        say: Most {{ things }} are {{ zero }}, but strong enough clues can outweigh the prior.

  - id: naive-score-from-counts
    level: 2
    stories: clues
    draw:
      n1, n0: [[20, 30], [10, 40], [30, 20], [20, 80], [40, 60], [60, 40]]
      a1: [0.5, 0.6, 0.8]
      b1: [0.2, 0.4, 0.6, 0.8]
      a0: [0.1, 0.2, 0.4]
      b0: [0.2, 0.5, 0.8]
    let:
      total: n1 + n0
    given: &counted Naive Bayes is fitted to these counts of {{ things }}. A new one is {{ first }} but not {{ second }}.
    table: &counts
      - [Class, Total, "{{ first | capital }}", "{{ second | capital }}"]
      - ["{{ one }}", "{{ n1 }}", "{{ n1 * a1 }}", "{{ n1 * b1 }}"]
      - ["{{ zero }}", "{{ n0 }}", "{{ n0 * a0 }}", "{{ n0 * b0 }}"]
    ask: What is its score for {{ one }}, the prior × the chance of each clue?
    hint: “Not {{ second }}” is a clue too, with its own chance.
    steps:
      - ask: What is the estimated prior for {{ one }}?
        name: prior
        value: n1 / total
        show: "Prior: {{ n1 }}/{{ total }} = {{ prior }}."
      - ask: What share of {{ one }} {{ things }} are not {{ second }}?
        name: absent
        value: 1 - b1
        show: "Within {{ one }}: {{ first }} {{ n1 * a1 }}/{{ n1 }} = {{ a1 }}, not {{ second }} {{ n1 * absent }}/{{ n1 }} = {{ absent }}."
        why: Each clue's chance is taken within the class, so divide by that class's total.
        mistakes:
          absence-misread:
            gives: b1
            say: "{{ mistaken }} is the share that are {{ second }}. This {{ thing }} is not."
          over-everyone:
            gives: absent * prior
            say: You may have divided by all {{ total }} {{ things }}. Use only the {{ one }} ones.
      - ask: Now combine the prior with both clues. What is the score?
        name: score1
        value: naive_score(prior, a1, absent)
        show: "Score: {{ prior }} × {{ a1 }} × {{ absent }} = {{ score1 }}."
    mistakes:
      absence-misread:
        gives: prior * a1 * b1
        say: You may have used the chance of being {{ second }}. This {{ thing }} is not {{ second }}.
      prior-left-out:
        gives: a1 * absent
        say: That is the two clues alone. The score includes the prior too.
      clue-left-out:
        gives: prior * a1
        say: You may have skipped “not {{ second }}”. That is evidence too, with its own chance.
      prior-per-clue:
        gives: prior * score1
        say: You may have divided each count by all {{ total }} {{ things }}, which uses the prior twice.
      clues-added:
        gives: prior * (a1 + absent)
        say: You may have added the clues. Both must hold, so multiply them.

  - id: naive-chance-from-counts
    level: 2
    continues: naive-score-from-counts
    given: *counted
    table: *counts
    ask: What is its estimate of the chance that the new {{ thing }} is {{ one }}? A fraction is fine.
    hint: Score both classes, then make the scores add up to 1.
    steps:
      - ask: What is the score for {{ one }}, the prior × the chance of each clue?
        value: score1
        show: "{{ one | capital }}: {{ prior }} × {{ a1 }} × {{ absent }} = {{ score1 }}."
        mistakes:
          absence-misread:
            gives: prior * a1 * b1
            say: You may have used the chance of being {{ second }}. This {{ thing }} is not {{ second }}.
      - ask: And the score for {{ zero }}?
        name: score0
        value: naive_score(1 - prior, a0, 1 - b0)
        show: "{{ zero | capital }}: {{ 1 - prior }} × {{ a0 }} × {{ 1 - b0 }} = {{ score0 }}."
        mistakes:
          absence-misread:
            gives: (1 - prior) * a0 * b0
            say: You may have used the chance of being {{ second }}. This {{ thing }} is not {{ second }}.
      - ask: What share of the two scores' total belongs to {{ one }}?
        name: chance
        value: score1 / (score1 + score0)
        show: "Estimated chance: {{ score1 }}/{{ score1 + score0 }} {{ chance | equals }}."
        why: This is Bayes' theorem. The {{ thing }} is in one of the two classes, so their chances must add up to 1.
    mistakes:
      not-normalised:
        gives: score1
        say: "{{ mistaken }} is the score. Divide by the total of both scores to make it a chance."
      prior-left-out:
        gives: posterior(0.5, a1 * absent, 0.5, a0 * (1 - b0))
        say: That treats the classes as equally common, but the totals are {{ n1 }} and {{ n0 }}.
      other-class:
        gives: 1 - chance
        say: That is the estimated chance of {{ zero }}.
      prior-per-clue:
        gives: posterior(prior, score1, 1 - prior, score0)
        say: You may have used each prior twice, once for each clue. It goes in only once.
      clues-added:
        gives: posterior(prior, a1 + absent, 1 - prior, a0 + 1 - b0)
        say: You may have added the clues. Both must hold, so multiply them.

  - id: naive-smooth-a-zero
    level: 3
    stories: clues
    draw:
      n, count: [[8, 2], [8, 3], [8, 5], [8, 6], [8, 7], [18, 3], [18, 7], [18, 11], [18, 15]]
      prior: [0.2, 0.25, 0.4, 0.5]
    given: |
      Of {{ n }} {{ one }} {{ things }} in training, none is {{ first }} and {{ count }} are {{ second }}. The prior for {{ one }} is {{ prior }}.
      Naive Bayes uses add-one smoothing: for each clue, it adds 1 to the “yes” count and 1 to the “no” count.
    ask: What is its score for {{ one }} (prior × each clue's chance) when {{ thing | a }} is {{ first }} and {{ second }}?
    hint: Adding to both counts changes their total too.
    steps:
      - ask: After smoothing, what is the estimate of P({{ first }} | {{ one }})?
        name: a
        value: 1 / (n + 2)
        show: "{{ first | capital }}: (0 + 1)/({{ n }} + 2) = {{ a }}."
        why: Without smoothing this would be 0, and one unseen clue would rule out {{ one }} whatever the others said.
        mistakes:
          total-not-smoothed:
            gives: 1 / n
            say: The total grows too, by one “yes” and one “no”.
          zero-kept:
            gives: 0
            say: That is the estimate before smoothing. Add 1 to the count first.
      - ask: And the estimate of P({{ second }} | {{ one }})?
        name: b
        value: (count + 1) / (n + 2)
        show: "{{ second | capital }}: ({{ count }} + 1)/({{ n }} + 2) = {{ b }}."
        mistakes:
          only-zero-smoothed:
            gives: count / n
            say: Smoothing applies to every clue, not only the one with a zero.
      - ask: Now combine them with the prior. What is the score?
        name: score
        value: naive_score(prior, a, b)
        show: "Score: {{ prior }} × {{ a }} × {{ b }} = {{ score }}. Without smoothing it would be 0."
    mistakes:
      zero-kept:
        gives: 0
        say: That is the score without smoothing, where one zero count wipes out everything else.
      total-not-smoothed:
        gives: prior * (count + 1) / n^2
        say: You may have kept {{ n }} on the bottom. The total grows too, by one “yes” and one “no”.
      only-zero-smoothed:
        gives: prior * a * count / n
        say: You may have smoothed only the zero. The count of {{ count }} is smoothed as well.
      prior-left-out:
        gives: a * b
        say: That is the two clues alone. The score includes the prior too.
      clue-left-out:
        gives: prior * b
        say: You may have dropped “{{ first }}”. Smoothing keeps that clue, with a small chance.

  - id: naive-clue-counted-twice
    level: 3
    stories: clues
    draw:
      prior: [0.1, 0.2, 0.25, 0.3, 0.4]
      hit, alarm: [[0.4, 0.2], [0.6, 0.3], [0.8, 0.4], [0.6, 0.2], [0.9, 0.3], [0.3, 0.1], [0.8, 0.2], [0.5, 0.1], [0.2, 0.1], [0.4, 0.1], [0.3, 0.2], [0.6, 0.4], [0.5, 0.2]]
    let:
      other: 1 - prior
      truth: posterior(prior, hit, other, alarm)
    require: [truth < 0.5, naive != 0.5]
    given: |
      {{ prior | percent }} of {{ things }} are {{ one }} and the rest {{ zero }}. P({{ first }} | {{ one }}) = {{ hit }} and P({{ first }} | {{ zero }}) = {{ alarm }}.
      By accident, the “{{ first }}” column is copied, so naive Bayes sees it as two clues. It has no others.
    ask: What chance of {{ one }} does it give for {{ first | a }} {{ thing }}? A fraction is fine.
    hint: Naive Bayes cannot tell that the two clues are the same.
    steps:
      - ask: What score does naive Bayes give {{ one }}?
        name: score1
        value: naive_score(prior, hit, hit)
        show: "{{ one | capital }}: {{ prior }} × {{ hit }} × {{ hit }} = {{ score1 }}."
        why: It assumes that all clues are independent, so it multiplies in the copy as fresh evidence.
        mistakes:
          naive-is-bayes:
            gives: prior * hit
            say: That counts the clue once. Naive Bayes multiplies in a chance for every column.
      - ask: And what score does it give {{ zero }}?
        name: score0
        value: naive_score(other, alarm, alarm)
        show: "{{ zero | capital }}: {{ other }} × {{ alarm }} × {{ alarm }} = {{ score0 }}."
      - ask: So what is its estimated chance of {{ one }}?
        name: naive
        value: score1 / (score1 + score0)
        show: "Estimate: {{ score1 }}/{{ score1 + score0 }} {{ naive | equals }}. That is too high, as the copy adds no real evidence."
    mistakes:
      naive-is-bayes:
        gives: truth
        say: That is the true chance, which the Bayes classifier would use. Naive Bayes counts the copy as new evidence.
      not-normalised:
        gives: score1
        say: "{{ mistaken }} is the score. Divide by the total of both scores to make it a chance."
      prior-left-out:
        gives: hit^2 / (hit^2 + alarm^2)
        say: That treats the classes as equally common, but only {{ prior | percent }} of {{ things }} are {{ one }}.
      prior-per-clue:
        gives: posterior(prior, score1, other, score0)
        say: You may have used each prior twice, once for each clue. It goes in only once.

  - id: naive-true-error
    level: 3
    continues: naive-clue-counted-twice
    let:
      says_one: naive > 0.5
    given: |
      {{ prior | percent }} of {{ things }} are {{ one }} and the rest {{ zero }}. P({{ first }} | {{ one }}) = {{ hit }} and P({{ first }} | {{ zero }}) = {{ alarm }}.
      Counting this clue twice, naive Bayes puts P({{ one }} | {{ first }}) at {{ naive | fraction }}. It predicts the likelier class.
    ask: On {{ first }} {{ things }}, how often is its prediction really wrong? A fraction is fine.
    hint: The estimate decides the prediction. The true chance decides how often it fails.
    steps:
      - ask: Which class does naive Bayes predict for {{ first | a }} {{ thing }}?
        name: guess
        options: {"{{ one }}": says_one, "{{ zero }}": not says_one}
        show: Its estimate is {{ 'above' if says_one else 'below' }} 0.5, so it predicts {{ guess }}.
        mistakes:
          other-class:
            picks: "{{ zero if says_one else one }}"
            say: It goes by its own estimate. Compare {{ naive | fraction }} with 0.5.
      - ask: Counting the clue once, what is the true P({{ one }} | {{ first }})?
        value: truth
        show: "True chance of {{ one }}: {{ prior * hit }}/({{ prior * hit }} + {{ other * alarm }}) {{ truth | equals }}."
        why: This is Bayes' theorem, with {{ prior }} × {{ hit }} for {{ one }} and {{ other }} × {{ alarm }} for {{ zero }}.
        mistakes:
          not-normalised:
            gives: prior * hit
            say: That is the score for {{ one }}. Divide by the total of both scores.
      - ask: So how often is the prediction “{{ guess }}” wrong?
        name: error
        value: if(says_one, 1 - truth, truth)
        show: "It is wrong with chance {{ error | fraction }} {{ error | equals }}. {% if says_one %}The Bayes classifier says {{ zero }} and does better.{% else %}Its estimate is off, but its guess still matches the Bayes classifier's.{% endif %}"
    mistakes:
      estimate-for-truth:
        gives: point_error(naive)
        say: That is how often naive Bayes expects to be wrong, but its estimate is off. Use the true chance.
      naive-is-bayes:
        when: says_one
        gives: truth
        say: That is the Bayes classifier's error. Naive Bayes follows its own estimate and guesses the other way.
      other-class:
        when: not says_one
        gives: 1 - truth
        say: That is how often its prediction is right.
