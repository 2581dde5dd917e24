id: logistic-regression
name: logistic regression
needs: [decision-boundary, gold-standard]
aliases: [logistic, logit, log odds, sigmoid, s-curve]
lesson: |
  In logistic regression the score is the log-odds, so odds = e^score and chance = odds/(1 + odds).
  Like the Bayes classifier, it then picks the likelier class. A score of 0 means a chance of 0.5.
read_more: ISLP 4.3
formulas:
  - Score (log-odds) = β₀ + β₁x; odds = e^score
  - Estimated chance = odds / (1 + odds)
  - The boundary is where the score is 0; for a threshold t, where it is ln(t / (1 − t))
mistakes:
  score-as-chance: treating the score as a chance
  sign-flipped: losing a minus sign
  intercept-dropped: leaving out the constant in the score
  odds-as-chance: treating odds as a chance
  one-over-odds: taking 1/odds as the chance
  other-class: giving the other class's chance
  chance-for-place: giving the chance at the boundary, not its place
  divided-upside-down: dividing the wrong way round
  score-at-one: setting the score to 1, not the odds
  wrong-side: choosing the wrong side of the boundary
  threshold-not-moved: cutting at 0.5 when another threshold is set
  log-forgotten: setting the score to the odds without taking the log
  one-rule-only: giving one rule's region, not where two rules differ
stories:
  rising:
    - {x_is: hours of revision, one: pass, zero: fail, event: passing a test, who: student}
    - {x_is: weeks of training, one: finish, zero: drop out, event: finishing a race, who: runner}
    - {x_is: years in use, one: break down, zero: keep working, event: breaking down, who: boiler}
    - {x_is: visits this month, one: buy, zero: leave, event: buying something, who: shopper}
    - {x_is: hours of soaking, one: sprout, zero: fail, event: sprouting, who: seed}
templates:
  - id: logistic-predict-from-score
    level: 1
    stories: rising
    draw:
      b0: [-1, -2, -3]
      b1: [0.2, 0.3, 0.4, 0.6]
      x: 2 to 10 step 1
    require: [score != 0, score != 0.5, abs(score) < 2]
    given: |
      A logistic model for {{ who | a }} {{ event }} has score (log-odds) {{ b0 }} + {{ b1 }}x, where x is {{ x_is }}.
    ask: What does it predict at x = {{ x }}?
    hint: You need only the sign of the score.
    steps:
      - ask: What is the score at x = {{ x }}?
        name: score
        kind: number
        value: b0 + b1 * x
        show: "Score: {{ b0 }} + {{ b1 }} × {{ x }} = {{ score }}."
        mistakes:
          intercept-dropped:
            gives: b1 * x
            say: That is {{ b1 }} × {{ x }} alone. The {{ b0 }} is part of the score too.
      - ask: A score of 0 means a chance of 0.5. So which outcome does the model think is likelier?
        name: guess
        options: {"{{ one }}": score > 0, "{{ zero }}": score < 0}
        show: "{{ score }} is {{ 'above' if score > 0 else 'below' }} 0, so the chance of {{ event }} is {{ 'above' if score > 0 else 'below' }} 0.5. Predict “{{ guess }}”."
        why: The odds are e^score. A positive score makes them more than 1, and a negative score less than 1.
    mistakes:
      score-as-chance:
        when: score > 0 and score < 0.5
        picks: "{{ zero }}"
        say: You may have compared the score with 0.5. It is the chance that is cut at 0.5, and the score at 0.
      sign-flipped:
        when: score > 0.5
        picks: "{{ zero }}"
        say: That needs a negative score. The higher the score, the higher the chance of {{ event }}.
      intercept-dropped:
        when: score < 0
        picks: "{{ one }}"
        say: That needs a positive score. {{ b1 }} × {{ x }} is positive, but the {{ b0 }} counts too.

  - id: logistic-odds-to-chance
    level: 1
    stories: rising
    draw:
      ratio: [0.25, 0.6, 1.5, 3, 4, 7, 9, 19, 24]
      x: 2 to 9 step 1
    given: |
      A logistic model uses x, {{ x_is }}. For {{ who | a }} with x = {{ x }}, it puts the odds in favour of {{ event }} at {{ ratio }} to 1.
    ask: What is its estimate of the chance of {{ event }}?
    hint: Odds compare for with against. A chance compares for with the total.
    steps:
      - ask: The odds are {{ ratio }} for, to 1 against. What do the two sides add up to?
        name: parts
        kind: number
        value: ratio + 1
        show: "{{ ratio }} for and 1 against make {{ parts }} in all."
      - ask: What share of that total is for?
        name: chance
        value: from_odds(ratio)
        show: "Chance: {{ ratio }}/{{ parts }} = {{ chance }}."
      - show: Like the Bayes classifier, it picks the likelier outcome, “{{ one if ratio > 1 else zero }}”.
    mistakes:
      odds-as-chance:
        gives: ratio
        say: "{{ mistaken }} is the odds, for divided by against. A chance divides by the total."
      other-class:
        gives: 1 / parts
        say: "{{ mistaken }} is the share against, so it is the chance of the other outcome."
      one-over-odds:
        when: ratio > 1
        gives: 1 / ratio
        say: That is 1/{{ ratio }}, the odds against. A chance divides by the total of both sides.

  - id: logistic-chance-at-x
    level: 2
    stories: rising
    draw:
      size, grown: [[0.4, 1.5], [1.1, 3], [1.4, 4], [2.2, 9]]
      sign: [-1, 1]
      b1: [0.2, 0.4]
      x: 2 to 14 step 1
    let:
      b0: sign * size - b1 * x
    require: [b0 < 0, b0 / b1 < -1, b0 / b1 > -20, 2 * b0 / b1 == floor(2 * b0 / b1)]
    given: |
      A logistic model for {{ who | a }} {{ event }} has score (log-odds) {{ b0 }} + {{ b1 }}x, where x is {{ x_is }}.
      Use e^0.4 ≈ 1.5, e^1.1 ≈ 3, e^1.4 ≈ 4 and e^2.2 ≈ 9. A minus sign in the power means “1 over”.
    ask: What chance of {{ event }} does it estimate at x = {{ x }}?
    hint: Go from the score to the odds, then from the odds to the chance.
    steps:
      - ask: What is the score at x = {{ x }}?
        name: score
        kind: number
        value: b0 + b1 * x
        show: "Score: {{ b0 }} + {{ b1 }} × {{ x }} = {{ score }}."
        mistakes:
          intercept-dropped:
            gives: b1 * x
            say: That is {{ b1 }} × {{ x }} alone. The {{ b0 }} is part of the score too.
      - ask: What odds does that score give?
        name: ratio
        kind: number
        value: grown ^ sign
        also: [exp(score)]
        show: "Odds: e^{{ score | bracket }} ≈ {{ '1/' if sign < 0 else '' }}{{ grown }}. That is {{ grown if sign > 0 else 1 }} yes for every {{ 1 if sign > 0 else grown }} no."
        why: The score is the log of the odds, and raising e to it undoes the log.
        mistakes:
          sign-flipped:
            gives: 1 / ratio
            say: Check the sign. A positive score gives odds above 1, and a negative score odds below 1.
      - ask: Now turn the odds into a chance. What is it?
        name: chance
        value: from_odds(ratio)
        also: [logistic(score)]
        show: "Chance: {{ grown if sign > 0 else 1 }}/{{ grown + 1 }} = {{ chance }}."
        why: A chance is the part that is for, divided by for and against together.
    mistakes:
      sign-flipped:
        gives: 1 - chance
        say: "{{ mistaken }} is the chance of the other outcome. A {{ 'positive' if sign > 0 else 'negative' }} score means a chance {{ 'above' if sign > 0 else 'below' }} 0.5."
      odds-as-chance:
        gives: ratio
        say: That is the odds, e^score. Divide by 1 + odds to get a chance.
      score-as-chance:
        when: score != 1 - chance
        gives: score
        say: "{{ mistaken }} is the score, which can be any number. It still has to become odds, and then a chance."

  - id: logistic-boundary-on-a-line
    level: 2
    continues: logistic-chance-at-x
    given: |
      A logistic model for {{ who | a }} {{ event }} has score (log-odds) {{ b0 }} + {{ b1 }}x, where x is {{ x_is }}. It predicts the likelier outcome.
    ask: At what x is its decision boundary?
    hint: At the boundary, both outcomes have the same estimated chance.
    steps:
      - &even_score
        ask: What score makes the two outcomes equally likely?
        kind: number
        value: 0
        show: A chance of 0.5 means odds of 1, and so a score of ln 1 = 0.
        why: The odds are e^score, and e^0 = 1. That is one yes for every no.
        mistakes:
          score-as-chance:
            gives: 0.5
            say: 0.5 is the chance there. The score is the log of the odds.
          score-at-one:
            gives: 1
            say: 1 is the odds there. The score is the log of the odds.
      - ask: What x gives that score?
        name: cut
        kind: number
        value: -b0 / b1
        show: "{{ b0 }} + {{ b1 }}x = 0 gives x = {{ -b0 }}/{{ b1 }} = {{ cut }}."
      - show: This is the model's estimate of the Bayes boundary.
    mistakes:
      score-as-chance:
        gives: (0.5 - b0) / b1
        say: You may have set the score to 0.5. It is the chance that is 0.5 at the boundary.
      sign-flipped:
        gives: b0 / b1
        say: The sign has slipped. The {{ b0 }} turns positive when it moves to the other side.
      chance-for-place:
        gives: 0.5
        say: 0.5 is the chance at the boundary. The question asks for the x where that happens.
      divided-upside-down:
        gives: -b1 / b0
        say: You may have divided the wrong way round. Divide by the number that multiplies x.
    working_figure:
      kind: curve
      alt: An S-shaped curve rises through 0.5 at x = {{ cut }}.
      x_range: [0, =ceil(cut + 3 / b1)]
      x_label: "{{ x_is | capital }}"
      curves:
        - {label: Estimated chance, formula: "1 / (1 + exp({{ -b0 }} - {{ b1 }} * x))"}
      boundaries: [=cut]

  - id: logistic-boundary-in-the-plane
    level: 2
    stories:
      - {event: passing a test, first: hours of revision, second: classes attended}
      - {event: a flight being late, first: the wind level, second: the traffic level}
      - {event: a plant flowering, first: hours of sun, second: feeds a month}
      - {event: a shopper buying, first: visits, second: items saved}
    draw:
      b0: [-4, -5, -6, -8, -9, -12]
      b1: [1, 2, 3]
      b2: [1, 2, 3, 4]
    given: |
      A logistic model estimates the chance of {{ event }} as e^s/(1 + e^s), where s = {{ b0 }} + {{ terms(b1, "x₁", b2, "x₂") }}.
      Here x₁ is {{ first }} and x₂ is {{ second }}. It predicts the likelier outcome.
    ask: What is its decision boundary? Give an equation in x₁ and x₂.
    hint: At the boundary, both outcomes have the same estimated chance.
    steps:
      - *even_score
      - ask: Set the score to that value. What equation in x₁ and x₂ do you get?
        kind: equation
        variables: [x1, x2]
        value: "{{ terms(b1, 'x1', b2, 'x2') }} = {{ -b0 }}"
        show: So the boundary is {{ terms(b1, "x₁", b2, "x₂") }} = {{ -b0 }}.
      - show: With this kind of score it is always a straight line, even if the Bayes boundary is curved.
    mistakes:
      score-as-chance:
        gives: "{{ terms(b1, 'x1', b2, 'x2') }} = {{ 0.5 - b0 }}"
        say: You may have set the score to 0.5. It is the chance that is 0.5 at the boundary.
      sign-flipped:
        gives: "{{ terms(b1, 'x1', b2, 'x2') }} = {{ b0 }}"
        say: The sign has slipped. The {{ b0 }} turns positive when it moves to the other side.
      intercept-dropped:
        gives: "{{ terms(b1, 'x1', b2, 'x2') }} = 0"
        say: You may have left out the {{ b0 }}, which is part of the score.
      score-at-one:
        gives: "{{ terms(b1, 'x1', b2, 'x2') }} = {{ 1 - b0 }}"
        say: You may have set the score to 1. It is e^s, the odds, that is 1 at the boundary.

  - id: logistic-region-at-threshold
    level: 3
    stories:
      - {event: a shopper buying, x_is: the price in pounds}
      - {event: a wireless link working, x_is: the distance in metres}
      - {event: a phone still being on, x_is: the hours since charging}
      - {event: a parcel being on time, x_is: the distance in miles}
    draw:
      threshold, ratio, log_odds: [[0.75, 3, 1.1], [0.8, 4, 1.4], [0.9, 9, 2.2]]
      b0: [3, 4, 5, 6]
      drop: [0.1, 0.2, 0.5]
    let:
      cut: (b0 - log_odds) / drop
    given: |
      A logistic model for {{ event }} has score (log-odds) {{ b0 }} − {{ drop }}x, where x is {{ x_is }}.
      Use ln 3 ≈ 1.1, ln 4 ≈ 1.4 and ln 9 ≈ 2.2.
    ask: For which x is the estimated chance above {{ threshold }}? Give an inequality in x.
    hint: Turn the chance into odds, then into a score.
    steps:
      - ask: What odds go with a chance of {{ threshold }}?
        kind: number
        value: ratio
        show: "Odds: {{ threshold }}/{{ 1 - threshold }} = {{ ratio }}."
        mistakes:
          divided-upside-down:
            gives: 1 / ratio
            say: Those are the odds against. Put the chance that it happens on top.
      - ask: What score gives those odds?
        kind: number
        value: log_odds
        also: [ln(ratio)]
        show: The score must be above ln {{ ratio }} ≈ {{ log_odds }}.
        why: The score is the log of the odds, and a higher score always means a higher chance.
      - ask: For which x is the score above that? Give an inequality in x.
        kind: region
        variables: [x]
        value: x < {{ cut }}
        also:
          - x < ({{ b0 }} - ln({{ ratio }})) / {{ drop }}
          - 0 <= x < {{ cut }}
          - 0 <= x < ({{ b0 }} - ln({{ ratio }})) / {{ drop }}
        show: "{{ b0 }} − {{ drop }}x > {{ log_odds }} gives {{ drop }}x < {{ b0 - log_odds }}, so x < {{ cut }}."
        why: The score falls as x grows, so the high chances are at small x.
    mistakes:
      wrong-side:
        gives: x > {{ cut }}
        say: The score falls as x grows. Dividing by a negative number turns an inequality round.
      threshold-not-moved:
        gives: x < {{ b0 / drop }}
        say: That is where the score is above 0, so the chance is above 0.5. Here it must pass {{ threshold }}.
      score-as-chance:
        gives: x < {{ (b0 - threshold) / drop }}
        say: You may have compared the score itself with {{ threshold }}. Turn that chance into log-odds first.
      log-forgotten:
        gives: x < {{ (b0 - ratio) / drop }}
        say: You may have compared the score with the odds, {{ ratio }}. The score is their log.
      sign-flipped:
        gives: x < {{ (b0 + log_odds) / drop }}
        say: You may have added {{ log_odds }} where it should be taken away.

  - id: logistic-against-bayes
    level: 3
    stories: rising
    draw:
      true_cut: 3 to 7 step 1
      shift: [-2, -1, 1, 2]
      b1: [0.4, 0.5, 2]
    let:
      cut: true_cut + shift
      b0: -b1 * cut
      low: min(cut, true_cut)
      high: max(cut, true_cut)
      slipped: cut + 0.5 / b1
    require: [slipped != true_cut]
    given: |
      The figure shows the true chance of {{ who | a }} {{ event }}, where x is {{ x_is }}.
      A logistic model fitted to a small sample has score (log-odds) {{ b0 }} + {{ b1 }}x.
    figure:
      kind: curve
      alt: The true chance rises all the way, passing 0.5 at x = {{ true_cut }}.
      x_range: [0, 10]
      x_step: 1
      x_label: "{{ x_is | capital }}"
      curves:
        - {label: True chance, points: [[0, 0.05], [=true_cut - 1, 0.25], [=true_cut + 1, 0.75], [10, 0.9]]}
    ask: For which x does the model disagree with the Bayes classifier? Give a range, like a < x < b.
    hint: Find where each of the two rules switches.
    steps:
      - ask: At what x does the Bayes classifier switch?
        kind: number
        value: true_cut
        show: Bayes predicts “{{ one }}” for x > {{ true_cut }}, where the true chance is above 0.5.
      - ask: At what x does the model switch?
        kind: number
        value: cut
        show: The model predicts “{{ one }}” when its score is above 0, so for x > {{ -b0 }}/{{ b1 }} = {{ cut }}.
        why: A score of 0 is an estimated chance of 0.5.
        mistakes:
          score-as-chance:
            gives: slipped
            say: You may have set the score to 0.5. It is the chance that is 0.5 at the boundary.
      - ask: For which x has one rule switched but not the other?
        kind: region
        variables: [x]
        value: "{{ low }} < x < {{ high }}"
        show: They disagree for {{ low }} < x < {{ high }}. All the model's extra error comes from there.
        why: Wherever it makes the same guess as the Bayes classifier, it has the same error, however poor its estimate is.
    mistakes:
      score-as-chance:
        gives: "{{ slipped if slipped < true_cut else true_cut }} < x < {{ slipped if slipped > true_cut else true_cut }}"
        say: You may have set the model's score to 0.5. It switches where the score is 0.
      one-rule-only:
        gives: x > {{ cut }}
        say: That is where the model predicts “{{ one }}”. For large x the Bayes classifier says the same.
      wrong-side:
        gives: x < {{ low }} or x > {{ high }}
        say: That is where the two rules agree.
