id: bell-curve-boundary
name: boundary between bell curves
needs: [decision-boundary, likelihood-ratio-test]
aliases: [bell curves, bell curve boundary, gaussian boundary, normal boundary, gaussians, two gaussians]
lesson: |
  Scale each class's bell curve by its prior. A boundary is where they cross: midway between the means, if priors and spreads (σ) match.
  Unequal priors move it towards the rarer class, by σ² × ln(prior ratio) ÷ the gap between the means.
  Unequal spreads can give two boundaries.
read_more: ISLP 4.4.1 and Figure 4.4; Duda, Hart and Stork, Pattern Classification, chapter 2
formulas:
  - "At a boundary, P(ω₁) × p(x | ω₁) = P(ω₂) × p(x | ω₂)"
  - "Same σ and equal priors: x = (μ₁ + μ₂) ÷ 2"
  - "Same σ: x = (μ₁ + μ₂) ÷ 2 + σ² × ln(P(ω₁) ÷ P(ω₂)) ÷ (μ₂ − μ₁)"
  - "Different σ: a quadratic in x, with up to two boundaries"
mistakes:
  half-gap: giving half the gap without adding it to a mean
  whole-gap: giving the distance between the means
  not-halved: adding the means without halving
  borrowed-half: giving the chance 0.5 as the boundary
  one-sd-out: putting the boundary one standard deviation from a mean
  midpoint: using the midpoint when priors or spreads differ
  wrong-way: moving the boundary towards the more common class
  sd-for-variance: mixing up the standard deviation and the variance
  log-base-ten: using log base 10 in place of ln
  log-left-out: using the ratio of the priors without its log
  weighted-mean: averaging the means by their priors
  shift-only: giving the shift without the midpoint
  upper-boundary-missed: missing the upper of two boundaries
  means-as-edges: using the means as the edges of a region
  other-region: giving the other class's region
  other-boundary: giving the other of the two boundaries
  spreads-swapped: pairing a mean with the other class's spread
  height-factor-dropped: forgetting that a wider curve is lower
  priors-ignored: comparing the curves without their priors
  lower-boundary-missed: missing the lower of two boundaries
  mirrored: mirroring one boundary to get the other
  through-the-means: drawing the line through the means, not between them
  through-the-origin: leaving the constant out of the line
stories:
  sensors:
    - {sensor: scanner, first: apples, second: pears, third: plums, things: fruit}
    - {sensor: road sensor, first: cars, second: vans, third: lorries, things: vehicles}
    - {sensor: microphone, first: bees, second: wasps, third: flies, things: insects}
    - {sensor: camera, first: trout, second: salmon, third: pike, things: fish}
    - {sensor: radar, first: birds, second: drones, third: kites, things: targets}
templates:
  - id: bell-midpoint
    level: 1
    stories: sensors
    draw:
      mean1: 1 to 6 step 1
      gap: [3, 4, 5, 6, 8]
      sd: [1, 2]
    let:
      mean2: mean1 + gap
    require:
      - gap <= 4 * sd
    given: >-
      {{ sensor | a | capital }}'s readings follow bell curves, with mean {{ mean1 }} for {{ first }} and {{ mean2 }} for {{ second }}.
      Both have standard deviation {{ sd }}, and the classes are equally common.
    ask: At what reading is the Bayes decision boundary?
    hint: The two curves are the same shape and size. Where must they cross?
    steps:
      - ask: The two curves match, so they cross equally far from both means. How far from each?
        name: half_gap
        kind: number
        value: gap / 2
        show: "The curves match, so they cross half the gap from each mean: ({{ mean2 }} − {{ mean1 }}) ÷ 2 = {{ half_gap }}."
        why: A bell curve's height depends only on the distance from its mean. Equal distances give equal heights.
        mistakes:
          whole-gap:
            gives: gap
            say: That is the whole way from one mean to the other. They cross part of the way along.
      - ask: So at what reading do they cross?
        name: cut
        kind: number
        value: mean1 + half_gap
        show: The boundary is at {{ mean1 }} + {{ half_gap }} = {{ cut }}.
        why: The shared spread changes how much the curves overlap, but not where they cross.
    mistakes:
      half-gap:
        gives: half_gap
        say: "{{ mistaken }} is how far the boundary is from each mean. Add it to the lower mean to get the reading."
      not-halved:
        gives: mean1 + mean2
        say: "{{ mistaken }} is the two means added, which lies beyond both. The curves cross between them."
      whole-gap:
        gives: gap
        say: "{{ mistaken }} is the distance between the means. The boundary is the reading where the curves cross."
      borrowed-half:
        gives: "0.5"
        say: 0.5 is the chance of each class at the boundary. The question asks for the reading where that happens.
      one-sd-out:
        gives: mean1 + sd
        when: sd != half_gap and mean1 + sd != half_gap and mean1 + sd != gap
        say: That is one standard deviation above the lower mean. A shared spread does not move the crossing.
    working_figure:
      kind: densities
      alt: "two matching bell curves, centred on {{ mean1 }} and {{ mean2 }}, cross at {{ cut }}."
      classes:
        - {name: "{{ first }}", prior: 0.5, density: {normal: {mean: =mean1, sd: =sd}}}
        - {name: "{{ second }}", prior: 0.5, density: {normal: {mean: =mean2, sd: =sd}}}
      show_boundaries: true

  - id: bell-which-way
    level: 1
    stories: sensors
    draw:
      middle: 5 to 9 step 1
      half_gap: [2, 3]
      prior1: [0.1, 0.2, 0.3, 0.7, 0.8, 0.9]
    let:
      mean1: middle - half_gap
      mean2: middle + half_gap
      prior2: 1 - prior1
    given: >-
      Readings follow bell curves of the same spread, with mean {{ mean1 }} for {{ first }} and {{ mean2 }} for {{ second }}.
      With equal priors the boundary is at {{ middle }}.
    ask: Now {{ prior1 | percent }} of the {{ things }} are {{ first }}. Where is the Bayes boundary?
    hint: Think about a reading of exactly {{ middle }}. Is it still a tie?
    steps:
      - ask: A reading of exactly {{ middle }} fits both classes equally well. Which is now the better guess there?
        name: common
        options: {"{{ first }}": prior1, "{{ second }}": prior2}
        show: At {{ middle }} the densities tie, so the more common class wins there, which is {{ common }}.
        why: Each class scores prior × density. With equal densities, the prior decides.
        mistakes:
          wrong-way:
            picks: {"{{ first }}": prior2, "{{ second }}": prior1}
            say: That is now the rarer class. With nothing else to go on, back the more common one.
      - ask: So {{ middle }} now lies inside the region for {{ common }}. Where has the boundary gone?
        name: place
        options:
          "below {{ middle }}": prior1 < prior2
          "still at {{ middle }}": prior1 == prior2
          "above {{ middle }}": prior1 > prior2
        show: Their region grows past {{ middle }}, so the boundary is now {{ place }}.
        why: The more common class takes ground from the rarer one.
    mistakes:
      wrong-way:
        picks: {"below {{ middle }}": prior1, "above {{ middle }}": prior2}
        say: That would shrink the region for {{ common }}. A class that becomes more common should be picked more often.
      midpoint:
        picks: still at {{ middle }}
        say: The means have not moved, but each curve is scaled by its prior. Making one taller moves the crossing.

  - id: bell-middle-region
    level: 2
    stories: sensors
    draw:
      mean1: 1 to 4 step 1
      gap1: [2, 4, 6]
      gap2: [2, 4, 6]
      sd: [1.5, 2]
    let:
      mean2: mean1 + gap1
      mean3: mean2 + gap2
    given: >-
      {{ first | capital }}, {{ second }} and {{ third }} are equally common.
      {{ sensor | a | capital }}'s readings x for them follow bell curves with means {{ [mean1, mean2, mean3] | listed }}, in that order. Each has σ = {{ sd }}.
    ask: Where does the Bayes classifier pick {{ second }}? Give a range, in the form a < x < b.
    hint: The middle class has a rival on each side. Take them one at a time.
    steps:
      - ask: At what reading do {{ first }} and {{ second }} tie?
        name: low
        kind: number
        value: (mean1 + mean2) / 2
        show: "{{ first | capital }} and {{ second }} tie at ({{ mean1 }} + {{ mean2 }}) ÷ 2 = {{ low }}."
        why: With equal priors and spreads, the nearest mean wins.
        mistakes:
          half-gap:
            gives: gap1 / 2
            say: That is how far the tie is from each mean. Which reading is that?
      - ask: And where do {{ second }} and {{ third }} tie?
        name: high
        kind: number
        value: (mean2 + mean3) / 2
        show: "{{ second | capital }} and {{ third }} tie at ({{ mean2 }} + {{ mean3 }}) ÷ 2 = {{ high }}."
        mistakes:
          half-gap:
            gives: gap2 / 2
            say: That is how far the tie is from each mean. Which reading is that?
      - ask: So for which x do {{ second }} beat both rivals?
        kind: region
        variables: [x]
        value: "{{ low }} < x < {{ high }}"
        show: "{{ second | capital }} beat both rivals when {{ low }} < x < {{ high }}."
    mistakes:
      means-as-edges:
        gives: "{{ mean1 }} < x < {{ mean3 }}"
        say: Those are the other classes' means, where they win easily. The region ends where the curves cross.
      upper-boundary-missed:
        gives: x > {{ low }}
        say: That is where {{ second }} beat {{ first }}. Further up, {{ third }} take over.
      other-region:
        gives: x < {{ low }} or x > {{ high }}
        say: Those are the readings where one of the other two classes wins.
    working_figure:
      kind: densities
      alt: "of three matching bell curves, the middle one is on top from {{ low }} to {{ high }}."
      classes:
        - {name: "{{ first }}", prior: =1/3, density: {normal: {mean: =mean1, sd: =sd}}}
        - {name: "{{ second }}", prior: =1/3, density: {normal: {mean: =mean2, sd: =sd}}}
        - {name: "{{ third }}", prior: =1/3, density: {normal: {mean: =mean3, sd: =sd}}}
      show_boundaries: true

  - id: bell-shifted-boundary
    level: 2
    stories: sensors
    draw:
      mean1: 1 to 4 step 1
      sd, gap: [[2, 4], [2, 8], [3, 9], [3, 6], [4, 8]]
      prior1: [0.1, 0.2, 0.25, 0.75, 0.8, 0.9]
    let:
      mean2: mean1 + gap
      prior2: 1 - prior1
      times: max(prior1, prior2) / min(prior1, prior2)
      direction: if(prior1 > prior2, 1, -1)
      log_ratio: round(ln(times), 2)
      reach: direction * sd^2 / gap
    require:
      # From 10 up, two significant figures could not tell the boundary from the midpoint.
      - cut > mean1 and cut < mean2 and cut < 10
    given: |
      Readings follow bell curves, both with standard deviation {{ sd }}.
      {{ first | capital }}: mean {{ mean1 }}, prior {{ prior1 }}.
      {{ second | capital }}: mean {{ mean2 }}, prior {{ prior2 }}.
      ln 3 ≈ 1.10, ln 4 ≈ 1.39, ln 9 ≈ 2.20.
    ask: At what reading is the Bayes boundary? Give 2 decimal places.
    hint: It moves off the midpoint by σ² × ln(bigger prior ÷ smaller prior) ÷ the gap between the means. Which way?
    steps:
      - ask: Where would the boundary be if the priors were equal?
        name: middle
        kind: number
        value: (mean1 + mean2) / 2
        show: "Midpoint: ({{ mean1 }} + {{ mean2 }}) ÷ 2 = {{ middle }}."
        mistakes:
          half-gap:
            gives: gap / 2
            say: That is how far the midpoint is from each mean. Which reading is that?
      - ask: The priors move it by σ² × ln(bigger prior ÷ smaller prior) ÷ the gap between the means. How far is that?
        name: shift
        kind: number
        value: sd^2 * log_ratio / gap
        also: [sd^2 * ln(times) / gap]
        show: "One prior is {{ times }} times the other. Shift: σ² × ln {{ times }} ÷ gap ≈ {{ sd * sd }} × {{ log_ratio | places(2) }} ÷ {{ gap }} = {{ shift }}."
        why: Set the two prior × density scores equal and take logs. The x² terms cancel, leaving the midpoint plus this shift.
        mistakes:
          sd-for-variance:
            gives: sd * log_ratio / gap
            say: That uses σ. The shift needs the variance, σ².
          log-left-out:
            gives: sd^2 * times / gap
            say: That uses the ratio of the priors itself. Take its ln first.
      - ask: The more common class gains that much ground. Where is the boundary now?
        name: cut
        kind: number
        value: middle + direction * shift
        also: [middle + reach * ln(times), "middle + direction * round(shift, 2)"]
        show: "{{ (first if prior1 > prior2 else second) | capital }} are more common, so they gain ground: {{ middle }} {{ (direction * shift) | signed }} = {{ cut }}."
        why: The boundary moves towards the rarer class, which now needs stronger evidence.
    mistakes:
      midpoint:
        gives: middle
        say: "{{ mistaken }} is the midpoint, which is right only for equal priors. These priors move it."
      wrong-way:
        gives: middle - direction * shift
        say: The size of the shift is right, but it goes the other way. The more common class should gain ground.
      sd-for-variance:
        gives: middle + direction * shift / sd
        say: That uses σ = {{ sd }} in the shift. It needs the variance, σ².
      log-base-ten:
        gives: middle + reach * log10(times)
        say: That comes from log base 10. A bell curve is built on e, so use ln.
      weighted-mean:
        gives: prior1 * mean1 + prior2 * mean2
        say: "{{ mistaken }} is the average reading over both classes. The boundary is where prior × density ties."
      shift-only:
        gives: shift
        say: "{{ mistaken }} is how far the boundary moves. Start from the midpoint and move it that far."
    working_figure:
      kind: densities
      alt: "scaled by their priors, the curves cross near {{ cut | places(1) }}, not at the midpoint {{ middle }}."
      classes:
        - {name: "{{ first }}", prior: =prior1, density: {normal: {mean: =mean1, sd: =sd}}}
        - {name: "{{ second }}", prior: =prior2, density: {normal: {mean: =mean2, sd: =sd}}}
      show_boundaries: true

  - id: bell-line-in-two-inputs
    level: 2
    stories: sensors
    draw:
      start1: 0 to 3 step 1
      start2: 0 to 3 step 1
      along1, along2: [[1, 1], [1, 2], [2, 1], [1, 3], [3, 1], [2, 2]]
    let:
      end1: start1 + 2 * along1
      end2: start2 + 2 * along2
      middle1: start1 + along1
      middle2: start2 + along2
      step1: along1 / min(along1, along2)
      step2: along2 / min(along1, along2)
    given: >-
      {{ sensor | a | capital }} gives two readings, (x₁, x₂). {{ first | capital }} are centred on ({{ start1 }}, {{ start2 }}) and {{ second }} on ({{ end1 }}, {{ end2 }}).
      They are equally common, and both form round bell shapes with the same spread.
    ask: What is the Bayes boundary? Give an equation in x₁ and x₂ (type x1 and x2).
    hint: The nearer centre wins. Which points are equally far from both?
    steps:
      - ask: The nearer centre wins, so the boundary passes through the point midway between them. What is x₁ there?
        kind: number
        value: middle1
        show: The nearer centre wins, so the boundary passes through the midpoint, ({{ middle1 }}, {{ middle2 }}).
        why: With equal priors and the same round spread, a class's score depends only on the distance to its centre.
        mistakes:
          not-halved:
            gives: start1 + end1
            say: That adds the two centres' x₁ values. The midpoint is their average.
      - ask: It is at right angles to the step between the centres, so {{ terms(step1, "x₁", step2, "x₂") }} is constant along it. What is that constant at the midpoint?
        name: constant
        kind: number
        value: step1 * middle1 + step2 * middle2
        show: It is at right angles to the direction ({{ step1 }}, {{ step2 }}) between the centres, so {{ terms(step1, "x₁", step2, "x₂") }} is constant. At the midpoint that is {{ constant }}.
        why: Set the two squared distances equal. The x₁² and x₂² terms cancel, which leaves a straight line.
        mistakes:
          not-halved:
            gives: 2 * constant
            say: That uses the two centres added together. Use the midpoint.
      - ask: So what is the equation of the boundary?
        kind: equation
        variables: [x1, x2]
        value: "{{ terms(step1, 'x1', step2, 'x2') }} = {{ constant }}"
        show: The boundary is {{ terms(step1, "x₁", step2, "x₂") }} = {{ constant }}.
    mistakes:
      through-the-means:
        gives: "{{ terms(step2, 'x1', -step1, 'x2') }} = {{ step2 * start1 - step1 * start2 }}"
        say: That line runs through both centres. The boundary runs between them, at right angles to it.
      through-the-origin:
        gives: "{{ terms(step1, 'x1', step2, 'x2') }} = 0"
        say: The direction is right, but that line goes through (0, 0). It must pass midway between the centres.
      not-halved:
        gives: "{{ terms(step1, 'x1', step2, 'x2') }} = {{ 2 * constant }}"
        say: The direction is right, but the line is too far out. You may have added the centres without halving.

  - id: bell-two-spreads-inner
    level: 3
    stories: sensors
    draw:
      wide_sd, narrow_sd, gap: [[2, 1, 3], [3, 1, 4], [3, 1, 8], [4, 2, 6], [6, 2, 8], [3, 2, 5]]
      narrow_mean: 2 to 9 step 1
      side: [1, -1]
    let:
      wide_mean: narrow_mean - side * gap
      # Priors in proportion to the spreads make the log term vanish, so the roots are whole.
      wide_prior: wide_sd / (wide_sd + narrow_sd)
      narrow_prior: 1 - wide_prior
      peak: wide_prior / wide_sd
    require:
      - wide_mean >= 0
    given: |
      Readings x follow bell curves.
      {{ first | capital }}: mean {{ wide_mean }}, σ = {{ wide_sd }}, prior {{ wide_prior | fraction }}.
      {{ second | capital }}: mean {{ narrow_mean }}, σ = {{ narrow_sd }}, prior {{ narrow_prior | fraction }}.
      A bell curve's height is a constant × exp(−z² ÷ 2) ÷ σ, where z = (distance from its mean) ÷ σ.
    ask: There are two Bayes boundaries. Where is the one between the means?
    hint: Work out prior ÷ σ for each class first. What is left to compare?
    steps:
      - ask: Each class scores prior ÷ σ, times exp(−z² ÷ 2). Is prior ÷ σ equal for the two, or bigger for one of them?
        options: {"{{ first }}": 0, "{{ second }}": 0, they are equal: 1}
        show: Prior ÷ σ is {{ peak | fraction }} for both, so the classes tie where they have the same z.
        why: A wider curve is lower, which is why each prior is divided by its σ. Any gap between the two results adds a log term.
        mistakes:
          height-factor-dropped:
            picks: "{{ first }}"
            say: They have the bigger prior, but a wider curve is also lower. Divide each prior by its σ.
          priors-ignored:
            picks: "{{ second }}"
            say: Their bare curve is taller, but their prior is smaller. Divide each prior by its σ.
      - ask: So the boundary is {{ terms(wide_sd, "z") }} from one mean and {{ terms(narrow_sd, "z") }} from the other. Together these fill the gap between the means. What is z?
        name: inner_z
        kind: number
        value: gap / (wide_sd + narrow_sd)
        show: "Between the means, the two distances fill the gap: {{ terms(wide_sd, 'z') }} + {{ terms(narrow_sd, 'z') }} = {{ gap }}, so z = {{ inner_z }}."
      - ask: Start at the mean for {{ first }} and go z times their σ towards the other mean. Where are you?
        name: inner
        kind: number
        value: wide_mean + side * wide_sd * inner_z
        show: The boundary is at {{ wide_mean }} {{ "+" if side == 1 else "−" }} {{ inner_z }} × {{ wide_sd }} = {{ inner }}.
    mistakes:
      midpoint:
        gives: (wide_mean + narrow_mean) / 2
        say: "{{ mistaken }} is the midpoint, but the narrow curve falls away faster. Measure each distance in that class's own σ."
      spreads-swapped:
        gives: wide_mean + side * narrow_sd * inner_z
        say: The spreads seem to be swapped. The wide class reaches further from its mean than the narrow one.
      sd-for-variance:
        gives: wide_mean + side * gap * wide_sd^2 / (wide_sd^2 + narrow_sd^2)
        say: That divides each distance by σ². z is the distance divided by σ.
      other-boundary:
        gives: narrow_mean + side * gap * narrow_sd / (wide_sd - narrow_sd)
        say: "{{ mistaken }} is a boundary, but it lies outside the means. This part asks for the one between them."

  - id: bell-two-spreads-outer
    level: 3
    continues: bell-two-spreads-inner
    given: |
      Readings x follow bell curves.
      {{ first | capital }}: mean {{ wide_mean }}, σ = {{ wide_sd }}, prior {{ wide_prior | fraction }}.
      {{ second | capital }}: mean {{ narrow_mean }}, σ = {{ narrow_sd }}, prior {{ narrow_prior | fraction }}.
      With these priors, they tie where z = (distance from the mean) ÷ σ is the same for both. One such boundary is at {{ inner }}.
    ask: Where is the other boundary?
    hint: A distance can be measured on either side of a mean. Look outside the two means.
    steps:
      - ask: The narrow curve dies away faster. Past whose mean does the wide curve catch up with it again?
        options: {"{{ first }}": 0, "{{ second }}": 1}
        show: The wide curve catches up on the far side of the narrow one, {{ "above" if side == 1 else "below" }} {{ narrow_mean }}.
        why: Far from both means, the class with the bigger spread always wins.
        mistakes:
          spreads-swapped:
            picks: "{{ first }}"
            say: On that side the wide curve is already ahead, and it stays ahead.
      - ask: Out there, x is {{ terms(wide_sd, "z") }} from one mean and {{ terms(narrow_sd, "z") }} from the other. These differ by the gap between the means. What is z?
        name: outer_z
        kind: number
        value: gap / (wide_sd - narrow_sd)
        show: "There the two distances differ by the gap: {{ terms(wide_sd, 'z') }} − {{ terms(narrow_sd, 'z') }} = {{ gap }}, so z = {{ outer_z }}."
        mistakes:
          other-boundary:
            gives: inner_z
            say: That adds the two distances, which works between the means. Outside them, subtract.
      - ask: Start at the mean for {{ second }} and go z times their σ away from the other mean. Where are you?
        name: outer
        kind: number
        value: narrow_mean + side * narrow_sd * outer_z
        show: The other boundary is at {{ narrow_mean }} {{ "+" if side == 1 else "−" }} {{ outer_z }} × {{ narrow_sd }} = {{ outer }}.
    mistakes:
      mirrored:
        gives: 2 * narrow_mean - inner
        say: That mirrors {{ inner }} in the narrow class's mean. The wide curve is lower on the far side, so the crossing is further out.
      other-boundary:
        gives: inner
        say: "{{ mistaken }} is the boundary you already have. The curves cross once more, outside the means."
      spreads-swapped:
        gives: wide_mean - side * narrow_sd * outer_z
        say: That is past the wide class's mean, where it never loses. Look on the far side of the narrow class.

  - id: bell-two-spreads-region
    level: 3
    continues: bell-two-spreads-outer
    draw:
      asked: [1, 2]
    let:
      low: min(inner, outer)
      high: max(inner, outer)
    given: >-
      Readings x follow bell curves: {{ first }} have σ = {{ wide_sd }}, and {{ second }} have σ = {{ narrow_sd }}.
      The Bayes boundaries are at {{ low }} and {{ high }}.
    ask: Where does the Bayes classifier pick {{ first if asked == 1 else second }}? Give the whole region, using inequalities in x.
    hint: Two boundaries make three stretches. Think about a reading far out on either side.
    steps:
      - ask: A reading is very far from both means. Which class is likelier to have given it?
        options: {"{{ first }}": wide_sd, "{{ second }}": narrow_sd}
        show: Far out on either side the wider curve is the taller one, so {{ first }} win both ends.
        why: A narrow curve dies away faster, so a wide one always overtakes it in the end, whatever the means and priors.
        mistakes:
          spreads-swapped:
            picks: "{{ second }}"
            say: Their readings stay close to their mean. Which class strays further?
      - ask: The winner changes at each boundary. So where are {{ first if asked == 1 else second }} picked?
        kind: region
        variables: [x]
        value: "{% if asked == 1 %}x < {{ low }} or x > {{ high }}{% else %}{{ low }} < x < {{ high }}{% endif %}"
        show: >-
          {% if asked == 1 %}{{ second | capital }} win only the middle, so pick {{ first }} when x < {{ low }} or x > {{ high }}.
          {%- else %}That leaves the middle, so pick {{ second }} when {{ low }} < x < {{ high }}.{% endif %}
        why: A decision region does not have to be one piece.
    mistakes:
      other-region:
        gives: "{% if asked == 2 %}x < {{ low }} or x > {{ high }}{% else %}{{ low }} < x < {{ high }}{% endif %}"
        say: That is the region for {{ second if asked == 1 else first }}. Extreme readings go to the class with the bigger spread.
      upper-boundary-missed:
        gives: x {{ '<' if asked == 1 else '>' }} {{ low }}
        say: That uses only the lower boundary. The winner changes again at {{ high }}.
      lower-boundary-missed:
        gives: x {{ '>' if asked == 1 else '<' }} {{ high }}
        say: That uses only the upper boundary. The winner also changes at {{ low }}.
    working_figure:
      kind: densities
      alt: "the narrow curve is on top from {{ low }} to {{ high }}, and the wide one everywhere else."
      classes:
        - {name: "{{ first }}", prior: =wide_prior, density: {normal: {mean: =wide_mean, sd: =wide_sd}}}
        - {name: "{{ second }}", prior: =narrow_prior, density: {normal: {mean: =narrow_mean, sd: =narrow_sd}}}
      show_boundaries: true
