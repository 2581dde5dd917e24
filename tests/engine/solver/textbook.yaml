# Well-known exercises, each with its answers to seven places.
- about: The taxi witness (Tversky and Kahneman)
  problem: |
    classes:
      - {name: blue, prior: 15%, density: {table: {blue: 0.8, green: 0.2}}}
      - {name: green, prior: 85%, density: {table: {blue: 0.2, green: 0.8}}}
    at: blue
  answers: {posterior: [0.4137931, 0.5862069], decision: green, bayes_error: 0.15}
- about: A roll of 1 from one of three dice (Downey, Think Bayes)
  problem: |
    classes:
      - {name: six, prior: 1/3, density: {table: {1: 1/6, more: 5/6}}}
      - {name: eight, prior: 1/3, density: {table: {1: 1/8, more: 7/8}}}
      - {name: twelve, prior: 1/3, density: {table: {1: 1/12, more: 11/12}}}
    at: 1
  answers: {posterior: [0.4444444, 0.3333333, 0.2222222], decision: six, bayes_error: 0.6388889}
- about: Screening cells, where a miss costs six false alarms
  problem: |
    classes:
      - {name: sound, prior: 0.9, density: {table: {seen: 0.2, unseen: 0.8}}}
      - {name: diseased, prior: 0.1, density: {table: {seen: 0.4, unseen: 0.6}}}
    costs: [[0, 6], [1, 0]]
    at: seen
  answers: {conditional_risk: [1.0909091, 0.8181818], decision: diseased, risk: 0.54, bayes_error: 0.1}
- about: Bells at 4 and 10
  problem: |
    classes:
      - {name: a, prior: 0.5, density: {normal: {mean: 4, sd: 1}}}
      - {name: b, prior: 0.5, density: {normal: {mean: 10, sd: 1}}}
    at: 6
  answers: {boundaries: [7], regions: [a, b], decision: a, bayes_error: 0.0013499}
- about: The same bells, with one twice as common
  problem: |
    classes:
      - {name: a, prior: 2/3, density: {normal: {mean: 4, sd: 1}}}
      - {name: b, prior: 1/3, density: {normal: {mean: 10, sd: 1}}}
  answers: {boundaries: [7.1155245], bayes_error: 0.0012655}
  shows: x = 7 + ln(2)/6 ≈ 7.116
- about: The same bells, with one twice as wide
  problem: |
    classes:
      - {name: a, prior: 0.5, density: {normal: {mean: 4, variance: 4}}}
      - {name: b, prior: 0.5, density: {normal: {mean: 10, sd: 1}}}
  answers: {boundaries: [7.7752642, 16.2247358], regions: [a, b, a], bayes_error: 0.0212936}
  shows: 3x² − 72x + 384 − 8 ln(2) = 0
- about: Two overlapping triangles
  problem: |
    classes:
      - {name: a, prior: 0.5, density: {triangular: {low: 1, mode: 2, high: 3}}}
      - {name: b, prior: 0.5, density: {triangular: {low: 2, mode: 3, high: 4}}}
  answers: {boundaries: [2.5], bayes_error: 0.125}
- about: Two Laplace curves, with costs (Schaum's Outline of Probability, 8.11)
  problem: |
    classes:
      - {name: wide, prior: 2/3, density: {laplace: {mean: 0, scale: 1}}}
      - {name: narrow, prior: 1/3, density: {laplace: {mean: 0, scale: 1/2}}}
    costs: [[0, 2], [1, 0]]
  answers: {boundaries: [-0.6931472, 0.6931472], regions: [wide, narrow, wide], risk: 0.5, bayes_error: 0.3333333}
  shows: x = −ln(2)
- about: Two waiting times
  problem: |
    classes:
      - {name: slow, prior: 0.5, density: {exponential: {rate: 1}}}
      - {name: fast, prior: 0.5, density: {exponential: {rate: 2}}}
  answers: {boundaries: [0.6931472], regions: [fast, slow], bayes_error: 0.375}
  shows: "= 0.375"
- about: Two Cauchy curves (Duda, Hart and Stork, chapter 2)
  problem: |
    classes:
      - {name: a, prior: 0.5, density: {cauchy: {location: 3, scale: 1}}}
      - {name: b, prior: 0.5, density: {cauchy: {location: 5, scale: 1}}}
  answers: {boundaries: [4], bayes_error: 0.25}
- about: Round bells in the plane
  problem: |
    classes:
      - {name: a, prior: 0.5, density: {normal2d: {mean: [0, 0], cov: [[1, 0], [0, 1]]}}}
      - {name: b, prior: 0.5, density: {normal2d: {mean: [1, 1], cov: [[1, 0], [0, 1]]}}}
  answers:
    discriminant: {x1**2: 0, x1*x2: 0, x2**2: 0, x1: -1, x2: -1, "1": 1}
    bayes_error: 0.2397501
- about: A table of P(x) and P(Y = 1 | x)
  problem: |
    groups:
      - {x: short, share: 0.6, posterior: {1: 0.9}}
      - {x: long, share: 0.4, posterior: {1: 0.3}}
  answers: {bayes_error: 0.18, decisions: {short: "1", long: "0"}}
  shows: 0.6 × 0.1 + 0.4 × 0.3 = 0.18
- about: Three neighbours (An Introduction to Statistical Learning, exercise 2.7)
  problem: |
    points: [[0, 3, 0, red], [2, 0, 0, red], [0, 1, 3, red], [0, 1, 2, green], [-1, 0, 1, green], [1, 1, 1, red]]
    at: [0, 0, 0]
    k: 3
  answers: {decision: red, votes: {red: 2, green: 1}}
- about: Hours of study (the same book, 4.6)
  problem: "{intercept: -6, coefficients: [0.05, 1], at: [40, 3.5]}"
  answers: {probability: 0.3775407, x1_at_half: 50}
- about: One neighbour against logistic regression (4.8)
  problem: "{k: 1, mean_of_train_and_test_error: 18%, logistic_test_error: 30%}"
  answers: {test_error: 0.36, decision: logistic}
- about: Odds of a default (4.9)
  problem: "{odds: 0.37, probability: 0.16}"
  answers: {probability: 0.2700730, odds: 0.1904762}
- about: Card defaults (table 4.4)
  problem: "{tp: 81, fp: 23, fn: 252, tn: 9644}"
  answers: {error: 0.0275, sensitivity: 0.2432432, specificity: 0.9976208, precision: 0.7788462, always_no_error: 0.0333}
- about: Tennis weather (Mitchell, Machine Learning)
  problem: |
    naive_classes:
      - {name: yes, prior: 9/14, likelihoods: [2/9, 1/3, 1/3, 1/3]}
      - {name: no, prior: 5/14, likelihoods: [0.6, 0.2, 0.8, 0.6]}
  answers: {scores: [0.0052910, 0.0205714], posterior: [0.2045827, 0.7954173], decision: "no"}
