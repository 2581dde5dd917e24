title: the Bayes classifier
tracks:
  - id: core
    name: The core
    skills:
      - conditional-probability
      - argmax
      - two-class-rule
      - decision-boundary
      - error-at-a-point
      - bayes-error-rate
      - gold-standard
  - id: area
    name: Error as an area
    skills:
      - bayes-theorem
      - class-wise-error
      - likelihood-ratio-test
      - bell-curve-boundary
      - error-as-area
  - id: neighbours
    name: Estimating the chances
    skills:
      - costs-and-thresholds
      - training-and-test-error
      - confusion-matrix
      - knn
      - logistic-regression
      - lda
      - naive-bayes
