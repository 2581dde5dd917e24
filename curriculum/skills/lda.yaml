id: lda
name: LDA
needs: [gold-standard, bell-curve-boundary]
aliases: [linear discriminant analysis, discriminant analysis, discriminant]
lesson: |
  In LDA each class has its own mean, but all share one spread.
  Bayes' theorem turns those curves and the priors into estimated chances. Then, like the Bayes classifier, it picks the biggest.
read_more: ISLP 4.4.1 for one input, and 4.4.2 for several
formulas:
  - Estimated prior = cases in the class / all cases
  - Shared variance = (sum of squared gaps from each class's own mean) / (cases − classes)
  - Score δ(x) = xμ/σ² − μ²/(2σ²) + ln(prior); the biggest wins
  - Boundary = (μ₁ + μ₂)/2 + σ² × ln(prior₁/prior₂) / (μ₂ − μ₁)
mistakes:
  priors-assumed-equal: treating the classes as equally common
  odds-for-share: dividing by the other classes, not by everyone
  other-classes: giving the share of the other classes
  own-spread: giving each class its own spread
  lda-is-bayes: taking LDA for the Bayes classifier
  bayes-always-curved: expecting every Bayes boundary to be curved
  nearest-points: using the closest points in place of the means
  half-the-gap: giving half the gap, not the midpoint
  half-forgotten: forgetting to halve
  wrong-divisor: dividing by the wrong count
  not-divided: stopping at the sum of squares
  sd-for-variance: mixing up the standard deviation and the variance
  prior-not-logged: adding the prior without its log
  towards-common-class: moving the boundary towards the commoner class
  wrong-side: choosing the wrong side of the boundary
  line-through-means: drawing the boundary through the means
  constant-dropped: leaving out the constant
stories:
  species:
    - {things: fish, first: perch, second: trout, third: carp, x_is: length}
    - {things: trees, first: birch, second: oak, third: pine, x_is: height}
    - {things: birds, first: robin, second: thrush, third: finch, x_is: wingspan}
    - {things: fruits, first: lime, second: lemon, third: orange, x_is: width}
    - {things: dogs, first: terrier, second: collie, third: poodle, x_is: weight}
templates:
  - id: lda-estimate-prior
    level: 1
    stories: species
    draw:
      total: [40, 50, 200]
      share1: [0.1, 0.2, 0.3, 0.4, 0.6]
      share2: [0.1, 0.2, 0.3, 0.5]
    let:
      n1: total * share1
      n2: total * share2
      n3: total - n1 - n2
    require: [n3 > 0]
    given: You fit LDA to this random sample of {{ things }}.
    table:
      - [Class, Count]
      - ["{{ first }}", "{{ n1 }}"]
      - ["{{ second }}", "{{ n2 }}"]
      - ["{{ third }}", "{{ n3 }}"]
    ask: What is its estimate of the prior, P({{ first }})?
    hint: A prior is how common a class is before you measure anything.
    steps:
      - ask: How many {{ things }} are in the sample?
        kind: number
        value: total
        show: "In all: {{ n1 }} + {{ n2 }} + {{ n3 }} = {{ total }}."
      - ask: What share of them are labelled {{ first }}?
        name: prior
        value: n1 / total
        show: "Estimated prior: {{ n1 }}/{{ total }} = {{ prior }}."
        why: The Bayes classifier would use the true prior. LDA does not know it, so it uses the sample's share.
    mistakes:
      priors-assumed-equal:
        gives: 1 / 3
        say: That treats the three classes as equally common. LDA reads the priors from the counts.
      odds-for-share:
        gives: n1 / (n2 + n3)
        say: You may have divided by the other two classes. The total includes {{ first }} too.
      other-classes:
        gives: 1 - prior
        say: "{{ mistaken }} is the share of the other two classes together."

  - id: lda-boundary-shape
    level: 1
    stories: species
    draw:
      sd1, sd2: [[1, 1], [2, 2], [3, 3], [1, 2], [1, 3], [2, 3], [2, 1]]
      gap: [4, 5, 6]
    let:
      same: sd1 == sd2
    given: |
      Two equally common classes form round, bell-shaped clouds on a chart, with centres {{ gap }} apart.
      The standard deviation is {{ sd1 }} for {{ first }} and {{ sd2 }} for {{ second }}. You fit LDA to a huge sample.
    ask: What shapes are LDA's boundary and the Bayes boundary?
    hint: Compare what LDA assumes about the spreads with the truth.
    steps:
      - ask: Does LDA fit one spread for both classes, or one for each?
        options: {one for both: 1, one for each: 0}
        shuffle: true
        show: LDA fits one shared spread, which always makes its boundary straight.
        why: The L stands for linear. A boundary is straight only when the squared terms of the two bell curves cancel.
        mistakes:
          own-spread:
            picks: one for each
            say: That is QDA, the quadratic version. LDA lets only the means and priors differ.
      - options: {Both are straight: same, "LDA straight, Bayes curved": not same, Both are curved: 0}
        show: "{% if same %}The true spreads are equal too, so both are straight, and LDA comes very close to Bayes.{% else %}The true spreads differ, so the Bayes boundary is curved while LDA's stays straight.{% endif %}"
        why: The Bayes classifier uses the true bell curves. LDA can match it only if its assumptions fit.
    mistakes:
      own-spread:
        picks: Both are curved
        say: LDA would need a separate spread for each class to bend its boundary. The L stands for linear.
      lda-is-bayes:
        when: not same
        picks: Both are straight
        say: LDA is only an estimate of the Bayes classifier. Here its assumption of equal spreads is false.
      bayes-always-curved:
        when: same
        picks: LDA straight, Bayes curved
        say: Between two bell-shaped clouds, the Bayes boundary bends only when their spreads differ.
    working_figure:
      kind: regions
      alt: "{% if same %}The two boundaries lie on the same straight line.{% else %}The Bayes boundary curves round the tighter class, while LDA's is straight.{% endif %}"
      x1_range: [-4, =gap + 4]
      x2_range: [-6, 6]
      classes:
        - {name: "{{ first }}", prior: 0.5, normal2d: {mean: [0, 0], cov: [[=sd1^2, 0], [0, =sd1^2]]}}
        - {name: "{{ second }}", prior: 0.5, normal2d: {mean: [=gap, 0], cov: [[=sd2^2, 0], [0, =sd2^2]]}}
      estimate: x1 - {{ gap / 2 }}
      estimate_label: LDA boundary
      name_regions: true

  - id: lda-boundary-from-data
    level: 2
    stories: species
    draw:
      m1: 5 to 10 step 1
      gap: [6, 7, 8, 10]
      a1, a2, a3: [[-1, 0, 1], [-2, 0, 2], [-3, 1, 2], [-2, -1, 3], [-2, 1, 1], [-1, -1, 2], [-3, 0, 3]]
      b1, b2, b3: [[-1, 0, 1], [-2, 0, 2], [-3, 1, 2], [-2, -1, 3], [-2, 1, 1], [-1, -1, 2], [-3, 0, 3]]
    let:
      m2: m1 + gap
    require: [a1^2 + a2^2 + a3^2 != b1^2 + b2^2 + b3^2]
    given: &samples |
      You fit LDA to the {{ x_is }}, x, of six {{ things }}.
      {{ first | capital }}: {{ m1 + a1 }}, {{ m1 + a2 }}, {{ m1 + a3 }}
      {{ second | capital }}: {{ m2 + b1 }}, {{ m2 + b2 }}, {{ m2 + b3 }}
    ask: At what x is its decision boundary?
    hint: The classes are equally common, and LDA gives them the same spread.
    steps:
      - ask: What is the mean for {{ first }}?
        kind: number
        value: m1
        show: "Mean for {{ first }}: {{ 3 * m1 }}/3 = {{ m1 }}."
      - ask: And the mean for {{ second }}?
        kind: number
        value: m2
        show: "Mean for {{ second }}: {{ 3 * m2 }}/3 = {{ m2 }}."
      - ask: The two fitted bell curves have the same spread and prior. At what x do they cross?
        name: cut
        kind: number
        value: (m1 + m2) / 2
        show: "With equal priors and a shared spread, the boundary is halfway: ({{ m1 }} + {{ m2 }})/2 = {{ cut }}."
        why: This is the Bayes rule for two bell curves, with estimated means in place of the true ones.
    mistakes:
      nearest-points:
        when: a3 + b1 != 0
        gives: (m1 + a3 + m2 + b1) / 2
        say: That is halfway between the two closest points. LDA works from the class means.
      half-the-gap:
        gives: gap / 2
        say: "{{ mistaken }} is half the gap between the means. It still has to be added to the lower mean."
      half-forgotten:
        gives: m1 + m2
        say: That is the sum of the two means. The boundary lies between them.

  - id: lda-shared-variance
    level: 2
    continues: lda-boundary-from-data
    given: *samples
    ask: What is its estimate of the shared variance? Divide by (cases − classes).
    hint: Measure each value from the mean of its own class.
    steps:
      - ask: For {{ first }}, square each value's gap from the class mean. What do the squares add up to?
        name: squares1
        kind: number
        value: a1^2 + a2^2 + a3^2
        show: "{{ first | capital }}, squared gaps from {{ m1 }}: {{ a1 ** 2 }} + {{ a2 ** 2 }} + {{ a3 ** 2 }} = {{ squares1 }}."
      - ask: And for {{ second }}?
        name: squares2
        kind: number
        value: b1^2 + b2^2 + b3^2
        show: "{{ second | capital }}, squared gaps from {{ m2 }}: {{ b1 ** 2 }} + {{ b2 ** 2 }} + {{ b3 ** 2 }} = {{ squares2 }}."
      - ask: Pool the two sums and divide. What is the shared variance?
        name: variance
        kind: number
        value: (squares1 + squares2) / 4
        show: "Shared variance: ({{ squares1 }} + {{ squares2 }})/(6 − 2) = {{ variance }}."
        why: The values sit closer to their own fitted means than to the true ones. Taking off one for each mean corrects for that.
    mistakes:
      wrong-divisor:
        gives: (squares1 + squares2) / 6
        say: You may have divided by all 6 cases. Take off one for each class mean that was estimated.
      own-spread:
        gives: squares1 / 2
        say: "{{ mistaken }} is the variance of {{ first }} alone. LDA pools both classes into one."
      not-divided:
        gives: squares1 + squares2
        say: That is the total of the squared gaps. It still needs dividing.
      sd-for-variance:
        gives: sqrt(variance)
        say: That is the standard deviation. The variance is its square.

  - id: lda-discriminant-score
    level: 2
    stories: species
    draw:
      sd, mean: [[2, 4], [2, 6], [2, 8], [2, 10], [3, 6], [3, 9], [3, 12], [4, 8], [4, 12]]
      offset: [-2, -1, 1, 2, 3]
      prior, log_prior: [[0.2, -1.6], [0.3, -1.2], [0.5, -0.7], [0.6, -0.5]]
    let:
      x: mean + offset
      variance: sd^2
    require: [2 * pull == floor(2 * pull)]
    given: |
      LDA picks the class with the biggest score, xμ/σ² − μ²/(2σ²) + ln(prior).
      For {{ first }}, it estimates mean μ = {{ mean }} and prior {{ prior }}. The shared standard deviation is σ = {{ sd }}. Use ln {{ prior }} ≈ {{ log_prior }}.
    ask: What is the score for {{ first }} at x = {{ x }}?
    hint: Work out the three terms one at a time.
    steps:
      - ask: What is the first term, xμ/σ²?
        name: pull
        kind: number
        value: x * mean / variance
        show: xμ/σ² = {{ x }} × {{ mean }}/{{ variance }} = {{ pull }}.
        mistakes:
          sd-for-variance:
            gives: x * mean / sd
            say: You may have divided by σ. Square it first.
      - ask: What is μ²/(2σ²)?
        name: penalty
        kind: number
        value: mean^2 / (2 * variance)
        show: μ²/(2σ²) = {{ mean ** 2 }}/{{ 2 * variance }} = {{ penalty }}.
        mistakes:
          half-forgotten:
            gives: 2 * penalty
            say: You may have missed the 2 on the bottom.
      - ask: Now put all three terms together. What is the score?
        name: score
        kind: number
        value: pull - penalty + log_prior
        also: [pull - penalty + ln(prior)]
        show: "Score: {{ pull }} − {{ penalty }} {{ log_prior | signed }} = {{ score }}."
        why: The score is ln(prior × density), less the parts all classes share. So the biggest score goes with the biggest estimated chance.
    mistakes:
      priors-assumed-equal:
        gives: pull - penalty
        say: That leaves out ln(prior), which lets a commoner class win more often.
      sd-for-variance:
        gives: (pull - penalty) * sd + log_prior
        say: You may have divided by σ = {{ sd }}. The formula needs its square.
      half-forgotten:
        gives: pull - 2 * penalty + log_prior
        say: You may have missed the 2 under μ².
      prior-not-logged:
        gives: pull - penalty + prior
        say: You may have added the prior itself. The score uses its log, which is negative.

  - id: lda-region-with-priors
    level: 3
    stories: species
    draw:
      sd, gap: [[2, 2], [2, 4], [2, 8], [3, 6], [3, 9], [4, 8]]
      m1: [10, 12, 15, 20]
      ratio, log_ratio: [[2, 0.7], [3, 1.1], [4, 1.4]]
      rare: [10, 20, 25]
      lean: [-1, 1]
    let:
      m2: m1 + gap
      variance: sd^2
      n1: if(lean > 0, ratio * rare, rare)
      n2: if(lean > 0, rare, ratio * rare)
    given: |
      LDA is fitted to the {{ x_is }}, x, of some {{ things }}. The shared variance is {{ variance }}.
      Use ln 2 ≈ 0.7, ln 3 ≈ 1.1 and ln 4 ≈ 1.4.
    table:
      - [Class, Count, Mean]
      - ["{{ first }}", "{{ n1 }}", "{{ m1 }}"]
      - ["{{ second }}", "{{ n2 }}", "{{ m2 }}"]
    ask: For which x does it predict {{ second }}? Give an inequality in x.
    hint: Start at the midpoint, then let the priors shift the boundary.
    steps:
      - ask: Where would the boundary be if the counts were equal?
        name: middle
        kind: number
        value: (m1 + m2) / 2
        show: "Midpoint: ({{ m1 }} + {{ m2 }})/2 = {{ middle }}."
      - ask: The priors move it by variance × ln(bigger count / smaller count) / gap between the means. How far is that?
        name: shift
        kind: number
        value: variance * log_ratio / gap
        also: [variance * ln(ratio) / gap]
        show: "Shift: variance × ln {{ ratio }} / gap between means ≈ {{ variance }} × {{ log_ratio }}/{{ gap }} = {{ shift }}."
        why: The boundary is where prior × density ties. Taking logs of both sides gives the midpoint plus this shift.
        mistakes:
          sd-for-variance:
            gives: sd * log_ratio / gap
            say: You may have used the standard deviation, {{ sd }}. The shift uses the variance.
      - ask: Decide which way it moves. For which x does LDA predict {{ second }}?
        kind: region
        variables: [x]
        value: x > {{ middle + lean * shift }}
        also: ["x > {{ middle }} + ({{ lean * variance }}) * ln({{ ratio }}) / {{ gap }}"]
        show: "{{ (first if lean > 0 else second) | capital }} is commoner, so it gains ground. Predict {{ second }} for x > {{ middle }} {{ (lean * shift) | signed }} = {{ middle + lean * shift }}."
        why: Near the midpoint, x says little either way, so the commoner class is the better guess.
    mistakes:
      priors-assumed-equal:
        gives: x > {{ middle }}
        say: The midpoint is the boundary only for equal priors. LDA estimates them from the counts, which differ.
      towards-common-class:
        gives: x > {{ middle - lean * shift }}
        say: That shrinks the commoner class's region. The boundary should move away from its mean.
      sd-for-variance:
        gives: x > {{ middle + lean * shift / sd }}
        say: You may have used the standard deviation, {{ sd }}. The shift uses the variance.
      wrong-side:
        gives: x < {{ middle + lean * shift }}
        say: That is the region for {{ first }}, which has the smaller mean.

  - id: lda-boundary-in-the-plane
    level: 3
    stories: species
    draw:
      a1: 1 to 4 step 1
      a2: 3 to 6 step 1
      w1, w2: [[2, 2], [2, 4], [4, 2], [2, -2], [4, -2], [6, 2]]
    let:
      b1: a1 + w1
      b2: a2 + w2
      mid1: a1 + w1 / 2
      mid2: a2 + w2 / 2
    given: |
      LDA estimates the mean of (x₁, x₂) as ({{ a1 }}, {{ a2 }}) for {{ first }} and ({{ b1 }}, {{ b2 }}) for {{ second }}.
      The priors are equal. The shared spread is round: both inputs have variance 1 and are uncorrelated.
    ask: What is its decision boundary? Give an equation in x₁ and x₂.
    hint: Here the nearer mean wins, so look for the points equally far from both.
    steps:
      - ask: The boundary is at a right angle to the step from one mean to the other. Written as “… = c”, which left-hand side fits?
        options: {"{{ terms(w1, 'x₁', w2, 'x₂') }}": 1, "{{ terms(w2, 'x₁', -w1, 'x₂') }}": 0}
        shuffle: true
        show: The step between the means is ({{ w1 }}, {{ w2 }}), so the boundary is {{ terms(w1, "x₁", w2, "x₂") }} = c.
        why: Set the squared distances to the two means equal. The x₁² and x₂² terms cancel, and the step gives what is left.
        mistakes:
          line-through-means:
            picks: "{{ terms(w2, 'x₁', -w1, 'x₂') }}"
            say: That line runs along the step. For one that crosses it, multiply each input by the step in that input.
      - ask: The boundary passes through the midpoint of the means. What value does the left-hand side take there?
        name: level
        kind: number
        value: w1 * mid1 + w2 * mid2
        show: It passes through the midpoint ({{ mid1 }}, {{ mid2 }}), so c = {{ w1 * mid1 }} {{ (w2 * mid2) | signed }} = {{ level }}.
        why: With equal priors and a shared spread, the estimated chances tie halfway between the means.
      - ask: So what is the equation of the boundary?
        kind: equation
        variables: [x1, x2]
        value: "{{ terms(w1, 'x1', w2, 'x2') }} = {{ level }}"
        show: "Boundary: {{ terms(w1, 'x₁', w2, 'x₂') }} = {{ level }}, or {{ terms(w1 / 2, 'x₁', w2 / 2, 'x₂') }} = {{ level / 2 }}."
    mistakes:
      line-through-means:
        gives: "{{ terms(w2, 'x1', -w1, 'x2') }} = {{ w2 * a1 - w1 * a2 }}"
        say: That line joins the two means. The boundary crosses it at a right angle.
      constant-dropped:
        gives: "{{ terms(w1, 'x1', w2, 'x2') }} = 0"
        say: That line has the right direction, but it goes through (0, 0). It should pass halfway between the means.
      half-forgotten:
        gives: "{{ terms(w1, 'x1', w2, 'x2') }} = {{ 2 * level }}"
        say: The direction is right, but you may have used the sum of the means. The midpoint is half of that.
