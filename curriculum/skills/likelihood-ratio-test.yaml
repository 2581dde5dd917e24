id: likelihood-ratio-test
name: likelihood-ratio test
needs: [two-class-rule, bayes-theorem]
aliases: [lrt, likelihood ratio, likelihood ratio test, ratio test]
lesson: |
  Work out the likelihood ratio Λ = p(x | ω₁) ÷ p(x | ω₂), and pick ω₁ when it is above a threshold.
  With true densities and the threshold P(ω₂) ÷ P(ω₁), this is the Bayes classifier, so no rule has a lower error.
read_more: Duda, Hart and Stork, Pattern Classification, chapter 2
formulas:
  - "Λ(x) = p(x | ω₁) ÷ p(x | ω₂)"
  - "For the lowest error, pick ω₁ when Λ(x) > P(ω₂) ÷ P(ω₁)"
  - "P(ω₁ | x) ÷ P(ω₂ | x) = Λ(x) × P(ω₁) ÷ P(ω₂)"
mistakes:
  ratio-upside-down: turning the likelihood ratio upside down
  threshold-upside-down: turning the threshold upside down
  subtracted: subtracting densities instead of dividing
  share-not-ratio: dividing by the total when a ratio is wanted
  priors-ignored: leaving the priors out
  reading-ignored: going by the priors alone
  borrowed-half: comparing a ratio with 0.5
  bare-prior: using one prior as the threshold
  wrong-side: choosing the wrong side of the threshold
  stopped-at-threshold: giving the threshold when there is a step still to go
  other-class: answering for the other class
  odds-as-chance: giving odds where a chance is wanted
stories:
  sensors:
    - {sensor: scanner, first: apples, second: pears, one_first: an apple, things: fruit}
    - {sensor: road sensor, first: cars, second: vans, one_first: a car, things: vehicles}
    - {sensor: microphone, first: bees, second: wasps, one_first: a bee, things: insects}
    - {sensor: camera, first: trout, second: salmon, one_first: a trout, things: fish}
    - {sensor: radar, first: birds, second: drones, one_first: a bird, things: targets}
templates:
  - id: lrt-form-the-ratio
    level: 1
    stories: sensors
    draw:
      like1, like2: [[0.6, 0.2], [0.8, 0.2], [0.3, 0.1], [0.5, 0.1], [1.2, 0.4], [1.5, 0.3], [0.4, 0.1], [0.6, 0.3],
                     [0.1, 0.4], [0.2, 0.8], [0.2, 0.5], [0.3, 1.2], [0.3, 0.5], [0.6, 0.4], [1.4, 0.7], [0.1, 0.5]]
      reading: 2 to 6 step 1
    let:
      max_like: max(like1, like2)
    given: |
      {{ sensor | a | capital }} tells {{ first }} (ω₁) from {{ second }} (ω₂) by a reading x. At x = {{ reading }} the densities are:
      p(x | ω₂) = {{ like2 }}
      p(x | ω₁) = {{ like1 }}
    ask: What is the likelihood ratio Λ of ω₁ to ω₂ there?
    hint: How many times as big as the density for ω₂ is the density for ω₁?
    steps:
      - ask: Which class fits this reading better?
        name: better
        options: {"{{ first }}": like1, "{{ second }}": like2}
        show: The density is higher for {{ better }}, so Λ will be {{ "above" if like1 > like2 else "below" }} 1.
        why: A density is the height of a class's curve. The higher it is, the more often that class gives readings near x.
        mistakes:
          ratio-upside-down:
            picks: {"{{ first }}": like2, "{{ second }}": like1}
            say: That class has the lower density here, so it gives this reading less often.
      - ask: Now compare the two densities by dividing. What is Λ?
        name: ratio
        kind: number
        value: like1 / like2
        show: >-
          ω₁ goes on top: Λ = {{ like1 }} ÷ {{ like2 }} = {{ ratio }}.
          {%- if max_like > 1 %} A density is a height, not a chance, so {{ max_like }} is allowed.{% endif %}
        why: Only the ratio matters to the decision. Doubling both densities would change nothing.
    mistakes:
      ratio-upside-down:
        gives: like2 / like1
        say: "{{ mistaken }} is the ratio of ω₂ to ω₁. The class named first goes on top."
      subtracted:
        gives: abs(like1 - like2)
        say: "{{ mistaken }} is the gap between the densities. A ratio says how many times as big one is."
      share-not-ratio:
        gives: like1 / (like1 + like2)
        say: That divides by both densities together. The ratio sets one against the other, and can be above 1.

  - id: lrt-read-the-curves
    level: 1
    stories: sensors
    draw:
      mean1: 2 to 5 step 1
      sd1, sd2, gap, offset: [[1, 1, 3, 1], [1, 1, 3, 2], [2, 2, 5, 1], [2, 2, 5, 4], [1, 2, 4, 1], [1, 2, 4, 2],
                              [2, 1, 4, 2], [2, 1, 4, 3], [1, 3, 5, 2], [3, 1, 5, 3], [3, 1, 4, 3], [1, 3, 4, 1]]
    let:
      mean2: mean1 + gap
      reading: mean1 + offset
      like1: round(normal_pdf(reading, mean1, sd1), 2)
      like2: round(normal_pdf(reading, mean2, sd2), 2)
    given: "{{ first | capital }} (ω₁) and {{ second }} (ω₂) are equally common. {{ sensor | a | capital }} gives the reading x = {{ reading }}."
    figure:
      kind: densities
      alt: "two bell curves. At x = {{ reading }} their heights are about {{ like1 }} for {{ first }} and {{ like2 }} for {{ second }}."
      weighted: false
      at: =reading
      classes:
        - {name: "{{ first }}", prior: 0.5, density: {normal: {mean: =mean1, sd: =sd1}}}
        - {name: "{{ second }}", prior: 0.5, density: {normal: {mean: =mean2, sd: =sd2}}}
    ask: Which class does the likelihood-ratio test pick, for the lowest error?
    hint: Neither class has a head start, so only the heights at that reading matter.
    steps:
      - ask: The classes are equally common. What is the threshold P(ω₂) ÷ P(ω₁)?
        name: threshold
        kind: number
        value: "1"
        show: Equal priors make the threshold 0.5 ÷ 0.5 = 1, so the taller curve wins.
        why: Λ is above 1 exactly where the curve for ω₁ is the taller one.
        mistakes:
          borrowed-half:
            gives: "0.5"
            say: 0.5 is each prior, and the tie point for a chance. Here you divide one prior by the other.
      - ask: Compare Λ with that threshold. Which class is picked?
        name: winner
        options: {"{{ first }}": like1, "{{ second }}": like2}
        show: Λ ≈ {{ like1 }} ÷ {{ like2 }}, which is {{ "above" if like1 > like2 else "below" }} 1. Pick {{ winner }}.
    mistakes:
      wrong-side:
        picks: {"{{ first }}": like2, "{{ second }}": like1}
        say: That class's curve is the lower one at x = {{ reading }}. What counts is the height right there, not the peak or the width.

  - id: lrt-find-the-threshold
    level: 2
    stories: sensors
    draw:
      prior1: [0.1, 0.2, 0.25, 0.4, 0.6, 0.75, 0.8]
      stated: [1, 2]
    let:
      prior2: 1 - prior1
    given: >-
      {{ sensor | a | capital }} tells {{ first }} (ω₁) from {{ second }} (ω₂).
      It picks ω₁ when the likelihood ratio p(x | ω₁) ÷ p(x | ω₂) is above a threshold.
      {{ (prior1 if stated == 1 else prior2) | percent }} of the {{ things }} are {{ first if stated == 1 else second }}.
    ask: Which threshold gives the lowest possible error? A fraction is fine.
    hint: Start from the Bayes classifier, which compares prior × density for the two classes.
    steps:
      - ask: What is the prior for {{ second if stated == 1 else first }}?
        name: unstated
        value: if(stated == 1, prior2, prior1)
        show: "The priors add to 1: P(ω₁) = {{ prior1 }} and P(ω₂) = {{ prior2 }}."
      - ask: ω₁ should win when {{ prior1 }} × p(x | ω₁) > {{ prior2 }} × p(x | ω₂). What must the ratio of the densities be above?
        name: threshold
        kind: number
        value: prior2 / prior1
        show: ω₁ wins when {{ prior1 }} × p(x | ω₁) > {{ prior2 }} × p(x | ω₂), so the threshold is {{ prior2 }} ÷ {{ prior1 }} {{ threshold | equals }}.
        why: Divide both sides by p(x | ω₂) and by {{ prior1 }}. This is the Bayes classifier rearranged, so its error is the Bayes error rate.
      - show: "{{ first | capital }} are the {{ 'more common class, so they need less' if prior1 > prior2 else 'rarer class, so they need more' }} evidence."
    mistakes:
      threshold-upside-down:
        gives: prior1 / prior2
        say: "{{ mistaken }} is P(ω₁) ÷ P(ω₂). That would make the more common class harder to pick, when it should be easier."
      priors-ignored:
        gives: "1"
        say: 1 is the threshold for equal priors. Here one class is more common, so it gets a head start.
      borrowed-half:
        gives: "0.5"
        say: 0.5 is the tie point for a posterior chance. A likelihood ratio is not a chance, and its threshold comes from the priors.
      bare-prior:
        gives: prior2
        say: "{{ mistaken }} is one prior alone. The threshold sets one prior against the other."

  - id: lrt-decide
    level: 2
    continues: lrt-find-the-threshold
    draw:
      ratio: [0.1, 0.2, 0.5, 0.8, 1.2, 2, 2.5, 5, 6, 10]
      like2: [0.1, 0.2]
    let:
      like1: ratio * like2
    require:
      # The reading and the priors pull opposite ways, so both have to be used.
      - (ratio - 1) * (threshold - 1) > 0
      - ratio != threshold
    given: >-
      {{ prior1 | percent }} of the {{ things }} are {{ first }} (ω₁) and the rest are {{ second }} (ω₂).
      At one reading, p(x | ω₁) = {{ like1 }} and p(x | ω₂) = {{ like2 }}.
    ask: Which class does the likelihood-ratio test pick, for the lowest error?
    hint: You need two ratios, one from the densities and one from the priors.
    steps:
      - ask: What is the likelihood ratio Λ of ω₁ to ω₂?
        kind: number
        value: ratio
        show: Λ = {{ like1 }} ÷ {{ like2 }} = {{ ratio }}.
        mistakes:
          ratio-upside-down:
            gives: 1 / ratio
            say: That is ω₂ over ω₁. The density for ω₁ goes on top.
      - ask: What threshold must it beat?
        kind: number
        value: threshold
        show: The threshold is P(ω₂) ÷ P(ω₁) = {{ prior2 }} ÷ {{ prior1 }} {{ threshold | equals }}.
        why: The rarer ω₁ is, the stronger the evidence it needs.
        mistakes:
          threshold-upside-down:
            gives: 1 / threshold
            say: That is P(ω₁) ÷ P(ω₂). In the threshold the prior for ω₂ goes on top.
          priors-ignored:
            gives: "1"
            say: 1 is the threshold for equal priors, and these are not equal.
      - ask: So which class is picked?
        name: winner
        options: {"{{ first }}": ratio, "{{ second }}": threshold}
        show: Λ is {{ "above" if ratio > threshold else "below" }} the threshold, so pick {{ winner }}.
    mistakes:
      priors-ignored:
        picks: {"{{ first }}": like1, "{{ second }}": like2}
        when: (ratio - threshold) * (threshold - 1) < 0
        say: That class fits the reading better, but it is also the rarer one. The fit is not good enough to make up for that.
      reading-ignored:
        picks: {"{{ first }}": prior1, "{{ second }}": prior2}
        when: (ratio - threshold) * (threshold - 1) > 0
        say: That class is more common, but the other fits this reading better. A good enough fit outweighs the priors.

  - id: lrt-ratio-to-region
    level: 2
    stories: sensors
    draw:
      prior1: [0.1, 0.2, 0.25, 0.4, 0.8]
      scale: [2, 4, 6, 8, 10]
    let:
      prior2: 1 - prior1
      cut: scale * prior2 / prior1
    given: >-
      {{ sensor | a | capital }} gives a positive reading x. The likelihood ratio of {{ first }} (ω₁) to {{ second }} (ω₂) is Λ(x) = x ÷ {{ scale }}.
      The priors are P(ω₁) = {{ prior1 }} and P(ω₂) = {{ prior2 }}.
    ask: For which readings does the lowest-error test pick {{ first }}? Give an inequality in x.
    hint: Find what Λ has to beat. Then turn that into a condition on x.
    steps:
      - ask: For the lowest error, what threshold must Λ beat?
        name: threshold
        kind: number
        value: prior2 / prior1
        show: The threshold is P(ω₂) ÷ P(ω₁) = {{ prior2 }} ÷ {{ prior1 }} = {{ threshold }}.
        why: The rarer ω₁ is, the stronger the evidence it needs.
        mistakes:
          threshold-upside-down:
            gives: prior1 / prior2
            say: That is P(ω₁) ÷ P(ω₂). In the threshold the prior for ω₂ goes on top.
          priors-ignored:
            gives: "1"
            say: 1 is the threshold for equal priors, and these are not equal.
      - ask: For which x is Λ(x) above that? Give an inequality in x.
        kind: region
        variables: [x]
        value: x > {{ cut }}
        show: Pick {{ first }} when x ÷ {{ scale }} > {{ threshold }}, so R₁ is x > {{ cut }}.
        why: Multiplying both sides by a positive number keeps the inequality the same way round.
    mistakes:
      priors-ignored:
        gives: x > {{ scale }}
        say: That is where Λ is above 1, which is the test for equal priors. These priors are not equal.
      threshold-upside-down:
        gives: x > {{ (scale / threshold) | fraction }}
        say: That uses P(ω₁) ÷ P(ω₂) as the threshold, which makes the more common class harder to pick.
      wrong-side:
        gives: x < {{ cut }}
        say: The boundary is right, but that side belongs to {{ second }}. A big Λ favours ω₁.
      stopped-at-threshold:
        gives: x > {{ threshold }}
        say: "{{ threshold }} is the threshold for Λ, not for x. Put Λ = x ÷ {{ scale }} into the test and solve."

  - id: lrt-prior-that-flips
    level: 3
    stories: sensors
    draw:
      like1, like2: [[0.3, 0.1], [0.6, 0.2], [0.8, 0.2], [0.4, 0.1], [0.9, 0.1], [0.3, 0.2], [0.6, 0.4], [1.2, 0.3],
                     [0.1, 0.4], [0.2, 0.8], [0.2, 0.3], [0.4, 0.6], [0.2, 0.6], [0.5, 1.5], [0.1, 0.3], [1.8, 0.2]]
    given: >-
      {{ sensor | a | capital }} tells {{ first }} (ω₁) from {{ second }} (ω₂).
      At one reading, p(x | ω₁) = {{ like1 }} and p(x | ω₂) = {{ like2 }}. The best choice there depends on how common {{ first }} are.
    ask: At what prior P(ω₁) does the choice flip?
    hint: The choice flips where the likelihood ratio exactly equals the threshold.
    steps:
      - ask: What is the likelihood ratio Λ of ω₁ to ω₂?
        name: ratio
        kind: number
        value: like1 / like2
        show: Λ = {{ like1 }} ÷ {{ like2 }} = {{ ratio | fraction }}.
        mistakes:
          ratio-upside-down:
            gives: like2 / like1
            say: That is ω₂ over ω₁. The density for ω₁ goes on top.
      - ask: Call the prior p. The choice flips when the threshold (1 − p) ÷ p equals {{ ratio | fraction }}. What is p?
        name: flip
        value: 1 / (1 + ratio)
        show: Call the prior p. At the flip the threshold (1 − p) ÷ p equals Λ, so p = 1 ÷ (1 + {{ ratio | fraction }}) = {{ flip }}.
        why: "Check that the classes tie: {{ flip }} × {{ like1 }} and {{ 1 - flip }} × {{ like2 }} are both {{ flip * like1 }}."
      - show: With a prior above {{ flip }}, pick {{ first }}. Below it, pick {{ second }}.
    mistakes:
      other-class:
        gives: 1 - flip
        say: "{{ mistaken }} is P(ω₂) at the flip. The class that fits the reading better needs the smaller prior to tie."
      borrowed-half:
        gives: "0.5"
        say: At equal priors the better fit simply wins. For a tie, the priors must lean the other way.
      odds-as-chance:
        gives: 1 / ratio
        when: ratio > 1
        say: "{{ mistaken }} is P(ω₁) ÷ P(ω₂) at the flip. Turn that into a chance, so that the two priors add to 1."
      stopped-at-threshold:
        gives: ratio
        when: ratio < 1
        say: "{{ mistaken }} is what the threshold must equal. Now find the prior that makes it so."

  - id: lrt-ratio-to-posterior
    level: 3
    stories: sensors
    draw:
      prior1, ratio: [[0.2, 6], [0.2, 12], [0.2, 16], [0.25, 2], [0.25, 9], [0.25, 12], [0.1, 3], [0.1, 6],
                      [0.4, 6], [0.6, 2], [0.6, 6], [0.75, 3], [0.75, 0.5], [0.8, 0.75], [0.8, 6], [0.4, 0.5]]
    let:
      prior2: 1 - prior1
    given: >-
      {{ prior1 | percent }} of the {{ things }} are {{ first }} (ω₁) and the rest are {{ second }} (ω₂).
      {{ sensor | a | capital }} gives a reading whose likelihood ratio is p(x | ω₁) ÷ p(x | ω₂) = {{ ratio }}.
    ask: What is the chance that it came from {{ one_first }}?
    hint: You do not need the densities themselves. Take them to be {{ ratio }} and 1, and use Bayes' theorem.
    steps:
      - ask: Only the ratio matters, so take the densities as {{ ratio }} and 1. What is prior × density for {{ first }}?
        name: score
        kind: number
        value: prior1 * ratio
        show: "Take the densities as {{ ratio }} and 1. {{ first | capital }} score {{ prior1 }} × {{ ratio }} = {{ score }}."
        why: Any two densities in that ratio give the same answer, because their common factor cancels.
      - ask: And what is prior × density for {{ second }}?
        kind: number
        value: prior2
        show: "{{ second | capital }} score {{ prior2 }} × 1 = {{ prior2 }}."
        mistakes:
          priors-ignored:
            gives: "1"
            say: That is the density alone. Multiply it by the share of {{ second }}.
      - ask: What share of the total score belongs to {{ first }}?
        name: posterior
        value: score / (score + prior2)
        show: P(ω₁ | x) = {{ score }} ÷ ({{ score }} + {{ prior2 }}) {{ posterior | equals }}.
        why: The two posteriors must add to 1, so each score is divided by the total.
    mistakes:
      priors-ignored:
        gives: ratio / (1 + ratio)
        say: "{{ mistaken }} would be right for equal priors, but {{ prior1 | percent }} of the {{ things }} are {{ first }}."
      odds-as-chance:
        gives: score / prior2
        say: "{{ mistaken }} is the odds, one class's score over the other's. A chance is its share of both together."
      other-class:
        gives: 1 - posterior
        say: "{{ mistaken }} is the chance for {{ second }}. A bigger ratio should raise the chance for {{ first }}."
      reading-ignored:
        gives: prior1
        when: prior1 != 1 - posterior
        say: "{{ mistaken }} is the chance before the reading. The likelihood ratio changes it."

  - id: lrt-sloping-densities
    level: 3
    stories: sensors
    draw:
      top: [2, 5, 10, 20]
      prior1: [0.2, 0.3, 0.4, 0.6, 0.7, 0.8]
    let:
      prior2: 1 - prior1
      slope: 2 / top^2
    given: |
      {{ sensor | a | capital }} gives a reading x from 0 to {{ top }}.
      {{ first | capital }}: prior {{ prior1 }}, density {{ slope }}({{ top }} − x).
      {{ second | capital }}: prior {{ prior2 }}, density {{ slope }}x.
    figure:
      kind: densities
      alt: "the density for {{ first }} falls to 0 at x = {{ top }}, while the one for {{ second }} rises."
      weighted: false
      classes: &slopes
        - {name: "{{ first }}", prior: =prior1, density: {triangular: {low: 0, mode: 0, high: =top}}}
        - {name: "{{ second }}", prior: =prior2, density: {triangular: {low: 0, mode: =top, high: =top}}}
    ask: Where does the lowest-error test pick {{ first }}? Give an inequality in x.
    hint: The picture leaves out the priors. Find where the likelihood ratio equals the threshold.
    steps:
      - ask: What threshold must the ratio of {{ first }} to {{ second }} beat? A fraction is fine.
        name: threshold
        kind: number
        value: prior2 / prior1
        show: The {{ slope }} cancels, so Λ = ({{ top }} − x) ÷ x. It must beat {{ prior2 }} ÷ {{ prior1 }}.
        mistakes:
          threshold-upside-down:
            gives: prior1 / prior2
            say: That is upside down. In the threshold, the prior for {{ second }} goes on top.
          priors-ignored:
            gives: "1"
            say: 1 is the threshold for equal priors, and these are not equal.
      - ask: At what x does ({{ top }} − x) ÷ x equal {{ prior2 }} ÷ {{ prior1 }}?
        name: cut
        kind: number
        value: top * prior1
        show: They tie when {{ prior1 }}({{ top }} − x) = {{ prior2 }}x, at x = {{ cut }}.
        why: Multiply out and collect the x terms. {{ prior1 }}x + {{ prior2 }}x is just x.
        mistakes:
          threshold-upside-down:
            gives: top * prior2
            say: The priors have changed places. Cross-multiplying gives {{ prior1 }}({{ top }} − x) = {{ prior2 }}x.
      - ask: Which side of that belongs to {{ first }}? Give an inequality in x.
        kind: region
        variables: [x]
        value: x < {{ cut }}
        also: ["0 < x < {{ cut }}"]
        show: Λ falls as x grows, so pick {{ first }} when x < {{ cut }}.
    mistakes:
      priors-ignored:
        gives: x < {{ top / 2 }}
        say: "{{ top / 2 }} is where the bare densities cross. Unequal priors move the boundary away from there."
      threshold-upside-down:
        gives: x < {{ top * prior2 }}
        say: That gives the more common class the smaller region, so the threshold may be upside down.
      wrong-side:
        gives: x > {{ cut }}
        say: The boundary is right, but that side belongs to {{ second }}. The density for {{ first }} is high at small x.
    working_figure:
      kind: densities
      alt: "with each line scaled by its prior, they cross at x = {{ cut }}."
      classes: *slopes
      show_boundaries: true
