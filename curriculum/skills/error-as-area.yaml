id: error-as-area
name: error as an area
needs: [class-wise-error, bell-curve-boundary]
aliases: [error as area, error area, error integral, integrals, overlap, areas]
lesson: |
  The class error ε₁ is an integral: the area under ω₁'s curve inside R₂, where the rule says ω₂. ε₂ is the reverse.
  Weight each by its prior and add. The Bayes boundary makes that total smallest.
read_more: Duda, Hart and Stork, Pattern Classification, chapter 2; ISLP 4.4.1 and Figure 4.4
formulas:
  - "ε₁ = ∫ p(x | ω₁) dx over R₂, and ε₂ = ∫ p(x | ω₂) dx over R₁"
  - "P(error) = P(ω₁) × ε₁ + P(ω₂) × ε₂"
  - "Bayes error = the area under the lower of the two prior × density curves"
  - "Two bell curves, same σ, equal priors: Bayes error = 1 − Φ(gap between the means ÷ 2σ)"
mistakes:
  wrong-class: using the other class's curve
  own-region: taking a class's area inside its own region
  other-class-correct: taking the area where the other class is labelled correctly
  height-not-area: giving a curve's height in place of an area
  width-not-area: giving a width in place of an area
  no-priors: adding areas without their priors
  taller-curve: counting the winning class's area as error
  both-curves: counting both curves in the overlap as error
  share-of-range: measuring the overlap along the axis
  whole-gap: measuring z to the other mean, not to the boundary
  variance-as-sd: dividing by the variance in place of σ
  not-standardised: looking up a distance without dividing by σ
  one-tail: counting only one class's error
  always-halves: averaging class errors when the priors differ
  priors-crossed: pairing an error with the other class's prior
  rectangle: forgetting the half in a triangle's area
  error-missed: counting a tail in the other region as correct
  prior-too-soon: putting a prior into a class error
  peak-height: using the peak as the height of the tail
stories:
  sensors:
    - {sensor: scanner, first: apples, second: pears}
    - {sensor: road sensor, first: cars, second: vans}
    - {sensor: microphone, first: bees, second: wasps}
    - {sensor: camera, first: trout, second: salmon}
    - {sensor: radar, first: birds, second: drones}
templates:
  - id: area-name-the-shading
    level: 1
    stories: sensors
    draw:
      cut: 5 to 9 step 1
      curve, side: [[1, 2], [2, 1], [1, 2], [2, 1], [1, 1], [2, 2]]
    given: A rule says {{ first }} (ω₁) in R₁, left of x = {{ cut }}. It says {{ second }} (ω₂) in R₂, to the right.
    figure:
      kind: densities
      alt: "area A lies under the density for {{ first if curve == 1 else second }}, to the {{ 'left' if side == 1 else 'right' }} of {{ cut }}."
      weighted: false
      cut: =cut
      x_range: [=cut - 8, =cut + 8]
      classes:
        - {name: "{{ first }}", prior: 0.5, density: {normal: {mean: =cut - 2, sd: 2}}}
        - {name: "{{ second }}", prior: 0.5, density: {normal: {mean: =cut + 2, sd: 2}}}
      areas:
        - letter: A
          under: "{{ first if curve == 1 else second }}"
          low: =if(side == 1, cut - 8, cut)
          high: =if(side == 1, cut, cut + 8)
    ask: What does area A measure?
    hint: The curve tells you the true class. The side of the line tells you what the rule says.
    steps:
      - ask: Look at the side of the line that A is on. What does the rule say there?
        name: said
        options: {"{{ first }}": side == 1, "{{ second }}": side == 2}
        show: A lies in {{ "R₁" if side == 1 else "R₂" }}, where the rule says {{ said }}.
        mistakes:
          own-region:
            picks: {"{{ first }}": side == 2, "{{ second }}": side == 1}
            say: That is what it says on the other side of {{ cut }}.
      - ask: The curve over A gives the true class. So what does A measure?
        name: meaning
        options:
          ε₁: curve == 1 and side == 2
          ε₂: curve == 2 and side == 1
          correct labels: curve == side
        show: >-
          It is under the curve for {{ first if curve == 1 else second }}, so
          {% if curve == side %}the rule is right about these cases. A measures correct labels.
          {%- else %}these are true {{ "ω₁" if curve == 1 else "ω₂" }} cases with the wrong label. A is {{ meaning }}.{% endif %}
        why: The area under a density over a stretch of x is the share of that class that lands there.
    mistakes:
      wrong-class:
        picks: {ε₁: curve == 2, ε₂: curve == 1}
        say: A class error lies under that class's own curve. A is under the curve for {{ first if curve == 1 else second }}.
      own-region:
        picks: {ε₁: curve == 1, ε₂: curve == 2}
        when: curve == side
        say: On that side the rule says {{ said }}, which is what these cases are. An error needs the other region.
      error-missed:
        picks: correct labels
        when: curve != side
        say: These cases are really {{ first if curve == 1 else second }}, but on that side the rule says {{ said }}.

  - id: area-pick-the-integral
    level: 1
    stories: sensors
    draw:
      cut: 3 to 9 step 1
      asked: [1, 2]
      low_class: [1, 2]
    let:
      wrong_below: asked != low_class
    given: >-
      {{ sensor | a | capital }} tells {{ first }} (ω₁) from {{ second }} (ω₂).
      It says {{ first if low_class == 1 else second }} when x < {{ cut }}, and {{ second if low_class == 1 else first }} otherwise.
    ask: Which integral is {{ "ε₁ = P(error | ω₁)" if asked == 1 else "ε₂ = P(error | ω₂)" }}?
    hint: An integral is an area. Decide whose curve it is under, and over which readings.
    steps:
      - ask: Think only of true {{ first if asked == 1 else second }}. Which readings get them the wrong label?
        name: stretch
        options: {"below {{ cut }}": wrong_below, "above {{ cut }}": not wrong_below}
        show: "{{ (first if asked == 1 else second) | capital }} get the wrong label {{ stretch }}, in {{ 'R₂' if asked == 1 else 'R₁' }}."
        why: A class's error always lies in the other class's region.
        mistakes:
          own-region:
            picks: {"below {{ cut }}": not wrong_below, "above {{ cut }}": wrong_below}
            say: There the {{ sensor }} says {{ first if asked == 1 else second }}, which is right for them.
      - ask: Which integral gives the share of them that land there?
        name: integral
        options:
          "A: ∫ p(x|ω₁) dx below {{ cut }}": asked == 1 and wrong_below
          "B: ∫ p(x|ω₁) dx above {{ cut }}": asked == 1 and not wrong_below
          "C: ∫ p(x|ω₂) dx below {{ cut }}": asked == 2 and wrong_below
          "D: ∫ p(x|ω₂) dx above {{ cut }}": asked == 2 and not wrong_below
        show: Take the area under their own curve there, which is {{ integral }}.
        why: The class after the bar picks the curve. The other class's region picks the limits.
    mistakes:
      own-region:
        picks:
          "A: ∫ p(x|ω₁) dx below {{ cut }}": asked == 1 and not wrong_below
          "B: ∫ p(x|ω₁) dx above {{ cut }}": asked == 1 and wrong_below
          "C: ∫ p(x|ω₂) dx below {{ cut }}": asked == 2 and not wrong_below
          "D: ∫ p(x|ω₂) dx above {{ cut }}": asked == 2 and wrong_below
        say: That is the right curve, but over its own region, where the label is correct.
      wrong-class:
        picks:
          "A: ∫ p(x|ω₁) dx below {{ cut }}": asked == 2 and not wrong_below
          "B: ∫ p(x|ω₁) dx above {{ cut }}": asked == 2 and wrong_below
          "C: ∫ p(x|ω₂) dx below {{ cut }}": asked == 1 and not wrong_below
          "D: ∫ p(x|ω₂) dx above {{ cut }}": asked == 1 and wrong_below
        say: That is the other class's error. The class after the bar is the true class, so use its curve.
      other-class-correct:
        picks:
          "A: ∫ p(x|ω₁) dx below {{ cut }}": asked == 2 and wrong_below
          "B: ∫ p(x|ω₁) dx above {{ cut }}": asked == 2 and not wrong_below
          "C: ∫ p(x|ω₂) dx below {{ cut }}": asked == 1 and wrong_below
          "D: ∫ p(x|ω₂) dx above {{ cut }}": asked == 1 and not wrong_below
        say: Those are the right readings, but that curve counts the {{ second if asked == 1 else first }} there, which are labelled correctly.

  - id: area-flat-class-error
    level: 1
    stories: sensors
    draw:
      low: 0 to 4 step 1
      width, tail: [[5, 2], [10, 2], [10, 3], [10, 4], [8, 2], [8, 3], [20, 3], [20, 4], [20, 6]]
    let:
      high: low + width
      cut: high - tail
    given: >-
      Readings for {{ first }} (ω₁) are spread evenly from {{ low }} to {{ high }}, so their density is flat.
      A rule says {{ first }} below {{ cut }} and {{ second }} (ω₂) above it.
    ask: What is ε₁, the chance of a wrong label for {{ first }}?
    hint: The whole area under a density is 1. How much of it lies past {{ cut }}?
    steps:
      - ask: The density is a rectangle whose whole area is 1. How high is it?
        name: height
        kind: number
        value: 1 / width
        show: The density is {{ width }} wide with area 1, so its height is 1 ÷ {{ width }} = {{ height }}.
        why: Every reading lands somewhere, so the chances, and the area, must total 1.
        mistakes:
          width-not-area:
            gives: width
            say: That is its width. Which height makes width × height equal 1?
      - ask: How wide is the part that gets the wrong label?
        kind: number
        value: tail
        show: The wrong label is given from {{ cut }} to {{ high }}, a width of {{ tail }}.
        mistakes:
          own-region:
            gives: width - tail
            say: That is the part below {{ cut }}, where the label is right.
      - ask: What is the area of that part?
        name: error
        value: tail * height
        show: ε₁ = {{ tail }} × {{ height }} = {{ error }}.
        why: This is the integral of p(x | ω₁) over R₂. For a flat density it is just width × height.
    mistakes:
      own-region:
        gives: 1 - error
        say: "{{ mistaken }} is the area below {{ cut }}, where {{ first }} get the right label."
      height-not-area:
        gives: height
        say: "{{ mistaken }} is the height of the density. A chance is an area, so it needs a width too."
      width-not-area:
        gives: tail
        say: "{{ mistaken }} is the width of that part. Multiply by the height to get its area."
      prior-too-soon:
        gives: error / 2
        when: tail != 2
        say: That halves the area, as a prior would. ε₁ is about {{ first }} alone, so no prior comes in.

  - id: area-flat-overlap
    level: 2
    stories: sensors
    draw:
      low1: 0 to 3 step 1
      narrow, wide, overlap: [[2, 5, 1], [4, 5, 1], [4, 5, 2], [4, 10, 1], [4, 10, 2], [4, 10, 3], [5, 10, 2],
                              [5, 10, 3], [5, 8, 2], [5, 8, 4], [2, 10, 1], [4, 5, 3]]
      narrow_class: [1, 2]
    let:
      high1: low1 + if(narrow_class == 1, narrow, wide)
      low2: high1 - overlap
      high2: low1 + narrow + wide - overlap
    given: "{{ first | capital }} and {{ second }} are equally common. {{ sensor | a | capital }}'s readings are spread evenly: from {{ low1 }} to {{ high1 }} for {{ first }}, and from {{ low2 }} to {{ high2 }} for {{ second }}."
    figure:
      kind: densities
      alt: "flat densities, from {{ low1 }} to {{ high1 }} for {{ first }} and from {{ low2 }} to {{ high2 }} for {{ second }}."
      weighted: false
      classes:
        - {name: "{{ first }}", prior: 0.5, density: {uniform: {low: =low1, high: =high1}}}
        - {name: "{{ second }}", prior: 0.5, density: {uniform: {low: =low2, high: =high2}}}
    ask: What is the Bayes error rate?
    hint: Errors happen only where both classes can occur. Which class loses there?
    steps:
      - ask: Both classes can occur from {{ low2 }} to {{ high1 }}. Which does the Bayes classifier pick there?
        name: winner
        options: {"{{ first }}": narrow_class == 1, "{{ second }}": narrow_class == 2}
        show: From {{ low2 }} to {{ high1 }}, {{ winner }} win, with height {{ 1 / narrow }} against {{ 1 / wide }}.
        why: Each rectangle has area 1, so the narrower one is taller. With equal priors, the taller one wins.
        mistakes:
          taller-curve:
            picks: {"{{ first }}": narrow_class == 2, "{{ second }}": narrow_class == 1}
            say: That class is spread more thinly, so its density is the lower one.
      - ask: So only {{ second if narrow_class == 1 else first }} are ever mislabelled. What share of them fall in the overlap?
        name: class_error
        value: overlap / wide
        show: "The class error for {{ second if narrow_class == 1 else first }} is their area there: {{ overlap }} × {{ 1 / wide }} = {{ class_error }}. For {{ winner }} it is 0."
        mistakes:
          taller-curve:
            gives: overlap / narrow
            say: That is the share of the {{ winner }}, which are labelled correctly there.
      - ask: Now bring in the priors. What is the total error?
        name: error
        value: class_error / 2
        show: "Each prior is ½: ({{ class_error }} + 0) ÷ 2 = {{ error }}."
        why: The class that loses makes up only half of all cases.
    mistakes:
      no-priors:
        gives: class_error
        say: "{{ mistaken }} is the error for one class. That class makes up only half of all cases."
      taller-curve:
        gives: overlap / narrow / 2
        when: wide != 2 * narrow
        say: That uses the taller density, but that class wins the overlap. The errors come from the class that loses.
      both-curves:
        gives: (overlap / narrow + class_error) / 2
        say: "{{ mistaken }} is the chance of landing in the overlap. The class that wins there is still labelled correctly."
      share-of-range:
        gives: overlap / (high2 - low1)
        say: That is the overlap's share of the axis. Readings are not spread evenly over it all, so use areas.

  - id: area-bell-bayes-error
    level: 2
    stories: sensors
    draw:
      mean1: 1 to 6 step 1
      sd, gap: [[2, 1], [2, 2], [2, 3], [2, 4], [2, 5], [2, 6], [2, 8], [3, 3], [3, 6], [4, 2], [4, 6], [4, 8],
        [4, 10], [1, 3], [1, 4]]
    let:
      mean2: mean1 + gap
    given: >-
      {{ first | capital }} and {{ second }} are equally common. Their readings follow bell curves with means {{ mean1 }} and {{ mean2 }}, both with σ = {{ sd }}.
      Φ(z) is the area left of z under the standard bell curve.
    table: &normal_table
      - [z, Φ(z)]
      - ["0.25", "0.599"]
      - ["0.5", "0.691"]
      - ["0.75", "0.773"]
      - ["1", "0.841"]
      - ["1.25", "0.894"]
      - ["1.5", "0.933"]
      - ["2", "0.977"]
    ask: What is the Bayes error rate?
    hint: Find the boundary first. Then find how much of each curve spills over it.
    steps:
      - ask: At what reading is the Bayes boundary?
        name: cut
        kind: number
        value: (mean1 + mean2) / 2
        show: The boundary is midway between the means, at {{ cut }}.
        why: The priors and spreads are equal, so the curves cross at the midpoint.
      - ask: How many standard deviations is that from either mean?
        name: z_score
        kind: number
        value: gap / 2 / sd
        show: That is z = ({{ cut }} − {{ mean1 }}) ÷ {{ sd }} = {{ z_score }} from each mean.
        why: Counting in standard deviations turns any bell curve into the standard one, so one table serves for all.
        mistakes:
          whole-gap:
            gives: gap / sd
            say: That is the distance from one mean to the other. Measure only as far as the boundary.
          variance-as-sd:
            gives: gap / 2 / sd^2
            say: That divides by σ². Divide by σ itself.
      - ask: What share of the {{ first }} fall on the wrong side of the boundary?
        name: tail
        value: 1 - round(Phi(z_score), 3)
        also: [1 - Phi(z_score)]
        show: "Each class error is the tail beyond it: 1 − Φ({{ z_score }}) ≈ 1 − {{ 1 - tail }} = {{ tail }}."
        mistakes:
          own-region:
            gives: 1 - tail
            say: That is the area up to the boundary, where the label is right. You need the tail beyond it.
      - ask: The other class's tail is its mirror image. What is the total error?
        name: error
        value: (tail + tail) / 2
        also: [1 - Phi(z_score)]
        show: "Each prior is ½: ({{ tail }} + {{ tail }}) ÷ 2 = {{ error }}."
        why: Each tail is a share of only half the cases. That is why the sum is halved when the priors are equal.
    mistakes:
      no-priors:
        gives: 2 * tail
        say: That adds the two tails as they stand. Each is a share of only half of the cases.
      own-region:
        gives: 1 - tail
        say: "{{ mistaken }} is the area on the correct side of the boundary. The error is the tail beyond it."
      whole-gap:
        gives: 1 - round(Phi(2 * z_score), 3)
        when: z_score <= 1
        say: That measures z from one mean to the other. Errors start at the boundary, which is only half as far.
      one-tail:
        gives: tail / 2
        say: That is one tail times its prior. The other class spills over the boundary too.
      variance-as-sd:
        gives: 1 - round(Phi(z_score / sd), 3)
        when: sd == 2 and (z_score == 1 or z_score == 2)
        say: That divides the distance by σ². z is the distance divided by σ.
      height-not-area:
        gives: normal_pdf(cut, mean1, sd)
        when: z_score <= 1 and sd > 1
        say: That is the height of the curves at the boundary. A chance is an area, so use Φ.
    working_figure:
      kind: densities
      alt: "the two matching tails that cross the boundary at {{ cut }} are shaded."
      classes:
        - {name: "{{ first }}", prior: 0.5, density: {normal: {mean: =mean1, sd: =sd}}}
        - {name: "{{ second }}", prior: 0.5, density: {normal: {mean: =mean2, sd: =sd}}}
      show_boundaries: true
      shade: all

  - id: area-bell-tail
    level: 2
    stories: sensors
    draw:
      mean1: 1 to 6 step 1
      sd: [2, 4]
      z_first: [0.25, 0.5, 0.75, 1, 1.25, 1.5, 2]
      z_second: [0.25, 0.5, 0.75, 1, 1.25, 1.5, 2]
      asked: [1, 2]
    let:
      cut: mean1 + z_first * sd
      mean2: cut + z_second * sd
      tail1: 1 - round(Phi(z_first), 3)
      tail2: 1 - round(Phi(z_second), 3)
    require:
      - z_first != z_second
    given: >-
      Readings follow bell curves with σ = {{ sd }}: mean {{ mean1 }} for {{ first }} (ω₁) and {{ mean2 }} for {{ second }} (ω₂).
      A rule says ω₁ below {{ cut }} and ω₂ above it. Φ(z) is the area left of z under the standard bell curve.
    table: *normal_table
    ask: What is {{ "ε₁" if asked == 1 else "ε₂" }}, the chance of a wrong label for {{ first if asked == 1 else second }}?
    hint: Sketch that class's curve alone, and shade the part on the wrong side of {{ cut }}.
    steps:
      - ask: How many standard deviations is {{ cut }} from the mean for {{ first if asked == 1 else second }}? Give it without a sign.
        name: z_score
        kind: number
        value: if(asked == 1, z_first, z_second)
        show: >-
          {{ (first if asked == 1 else second) | capital }} are mislabelled {{ "above" if asked == 1 else "below" }} {{ cut }}.
          From their mean, that is z = {{ z_score * sd }} ÷ {{ sd }} = {{ z_score }}.
        why: Counting in standard deviations turns any bell curve into the standard one, so one table serves for all.
        mistakes:
          not-standardised:
            gives: z_score * sd
            say: That is the distance in readings. Divide it by σ.
          wrong-class:
            gives: z_first + z_second - z_score
            say: That is measured from the other class's mean.
      - ask: What share of a bell curve lies further out than that, on one side?
        name: error
        value: if(asked == 1, tail1, tail2)
        also: [1 - Phi(z_score)]
        show: The tail beyond it is {{ "ε₁" if asked == 1 else "ε₂" }} = 1 − Φ({{ z_score }}) ≈ 1 − {{ 1 - error }} = {{ error }}.
        why: Φ gives everything up to z, so the tail is the rest. A bell curve is symmetric, so a left tail is the same size as a right one.
    mistakes:
      own-region:
        gives: 1 - error
        say: "{{ mistaken }} is the area on the correct side of {{ cut }}. The error is the tail beyond it."
      wrong-class:
        gives: tail1 + tail2 - error
        say: "{{ mistaken }} is the other class's error. Measure from the mean for {{ first if asked == 1 else second }}."
      prior-too-soon:
        gives: error / 2
        say: That halves the tail, as a prior would. A class error is about that class alone, so no prior comes in.
      not-standardised:
        gives: 1 - round(Phi(z_score * sd), 3)
        when: z_score * sd <= 2 and z_score * sd != z_first + z_second - z_score
        say: That looks up the raw distance, {{ z_score * sd }}. Divide it by σ first.
      variance-as-sd:
        gives: 1 - round(Phi(z_score / sd), 3)
        when: (z_score == sd / 2 or z_score == sd) and z_score / sd != z_first + z_second - z_score
        say: That divides the distance by σ². z is the distance divided by σ.

  - id: area-total-for-a-cut
    level: 3
    continues: area-bell-tail
    draw:
      prior1: [0.2, 0.3, 0.7, 0.8]
    let:
      prior2: 1 - prior1
      exact: prior1 * (1 - Phi(z_first)) + prior2 * (1 - Phi(z_second))
      best: normal_error(prior1, mean1, sd, prior2, mean2, sd)
    require:
      - exact - best > 0.01
    given: |
      Readings follow bell curves with σ = {{ sd }}.
      {{ first | capital }} (ω₁): mean {{ mean1 }}, prior {{ prior1 }}.
      {{ second | capital }} (ω₂): mean {{ mean2 }}, prior {{ prior2 }}.
      A rule says ω₁ below {{ cut }} and ω₂ above it. Φ(z) is the area left of z under the standard bell curve.
    table: *normal_table
    ask: What is this rule's total chance of error? Give 3 decimal places.
    hint: There are two tails, one for each class. They differ in size, and so do their priors.
    steps:
      - ask: What is ε₁, the share of {{ first }} above {{ cut }}?
        value: tail1
        also: [1 - Phi(z_first)]
        show: For ω₁, z = ({{ cut }} − {{ mean1 }}) ÷ {{ sd }} = {{ z_first }}, so ε₁ ≈ 1 − {{ 1 - tail1 }} = {{ tail1 }}.
        mistakes:
          own-region:
            gives: 1 - tail1
            say: That is the share below {{ cut }}, where they get the right label.
      - ask: And ε₂, the share of {{ second }} below {{ cut }}?
        value: tail2
        also: [1 - Phi(z_second)]
        show: For ω₂, z = ({{ mean2 }} − {{ cut }}) ÷ {{ sd }} = {{ z_second }}, so ε₂ ≈ 1 − {{ 1 - tail2 }} = {{ tail2 }}.
        why: A bell curve is symmetric, so a left tail is the same size as a right one.
        mistakes:
          own-region:
            gives: 1 - tail2
            say: That is the share above {{ cut }}, where they get the right label.
      - ask: Now bring in the priors. What is the total error?
        name: total
        value: prior1 * tail1 + prior2 * tail2
        also: [exact, "round(prior1 * tail1, 3) + round(prior2 * tail2, 3)"]
        show: "Total: {{ prior1 }} × {{ tail1 }} + {{ prior2 }} × {{ tail2 }} ≈ {{ total | places(3) }}."
        why: This is P(ω₁) × ∫ p(x | ω₁) dx over R₂, plus P(ω₂) × ∫ p(x | ω₂) dx over R₁.
      - show: This is not the best cut. Cutting where the scaled curves cross gives the Bayes error rate, about {{ best | places(3) }}.
    mistakes:
      always-halves:
        gives: (tail1 + tail2) / 2
        say: That is the plain average of the tails. Halving works only for equal priors, and here they are {{ prior1 }} and {{ prior2 }}.
      no-priors:
        gives: tail1 + tail2
        say: That adds the two tails as they stand. Weight each by its class's prior.
      priors-crossed:
        gives: prior2 * tail1 + prior1 * tail2
        say: The priors seem to be swapped. Each tail goes with the prior of the curve it lies under.
      own-region:
        gives: 1 - total
        say: That is the chance of being right. Φ gives the correct side, so each tail is 1 − Φ.
    working_figure:
      kind: densities
      alt: "both error areas are shaded. The cut at {{ cut }} misses the point where the curves cross."
      classes:
        - {name: "{{ first }}", prior: =prior1, density: {normal: {mean: =mean1, sd: =sd}}}
        - {name: "{{ second }}", prior: =prior2, density: {normal: {mean: =mean2, sd: =sd}}}
      cut: =cut
      shade: all

  - id: area-triangles
    level: 3
    stories: sensors
    draw:
      low1: 0 to 4 step 1
      half, base: [[2, 1], [4, 2], [5, 1], [5, 2], [5, 3], [5, 4], [10, 3], [10, 4], [10, 6]]
    let:
      mode1: low1 + half
      high1: mode1 + half
      low2: high1 - 2 * base
      mode2: low2 + half
      high2: mode2 + half
      peak: 1 / half
    given: "{{ first | capital }} and {{ second }} are equally common. Each density is a symmetric triangle of height {{ peak }}: from {{ low1 }} to {{ high1 }} for {{ first }}, and from {{ low2 }} to {{ high2 }} for {{ second }}."
    figure:
      kind: densities
      alt: "the triangle for {{ first }} runs from {{ low1 }} to {{ high1 }}, and the one for {{ second }} from {{ low2 }} to {{ high2 }}."
      weighted: false
      classes:
        - {name: "{{ first }}", prior: 0.5, density: {triangular: {low: =low1, mode: =mode1, high: =high1}}}
        - {name: "{{ second }}", prior: 0.5, density: {triangular: {low: =low2, mode: =mode2, high: =high2}}}
    ask: What is the Bayes error rate?
    hint: Find where the sides cross. The part of each class beyond that point is a small triangle.
    steps:
      - ask: At what reading do the two densities cross?
        name: cut
        kind: number
        value: (low2 + high1) / 2
        show: The sides cross in the middle of the overlap, at ({{ low2 }} + {{ high1 }}) ÷ 2 = {{ cut }}.
        why: One side falls exactly as fast as the other rises, so they meet halfway.
      - ask: The density for {{ first }} falls from {{ peak }} at x = {{ mode1 }} to 0 at x = {{ high1 }}. How high is it at the crossing?
        name: height
        kind: number
        value: peak * base / half
        show: The height there is {{ peak }} × {{ base }} ÷ {{ half }} = {{ height }}.
        why: The side is straight and {{ half }} wide. At {{ base }} from its foot, it has {{ (base / half) | fraction }} of its full height.
        mistakes:
          peak-height:
            gives: peak
            say: That is the height at the top. It has fallen by the time it reaches {{ cut }}.
      - ask: What is the area under the density for {{ first }} beyond the crossing?
        name: tail
        value: base * height / 2
        show: "Each class error is a small triangle: ½ × {{ base }} × {{ height }} = {{ tail }}."
        mistakes:
          rectangle:
            gives: base * height
            say: That is base × height. The shape is a triangle, which is half of that.
      - ask: The other class's error is its mirror image. What is the total error?
        name: error
        value: (tail + tail) / 2
        show: "Each prior is ½: ({{ tail }} + {{ tail }}) ÷ 2 = {{ error }}."
        why: Each small triangle is a share of only half the cases.
    mistakes:
      no-priors:
        gives: 2 * tail
        say: "{{ mistaken }} is both small triangles together. Each counts for only half, because each prior is ½."
      one-tail:
        gives: tail / 2
        say: That is one small triangle times its prior. The other class spills over the boundary too.
      height-not-area:
        gives: height
        when: base > 2 and base != 4
        say: "{{ mistaken }} is the height where the sides cross. A chance is an area, so it needs the base too."
      peak-height:
        gives: base * peak / 2
        when: half != 2 * base
        say: That gives the small triangle the full height, {{ peak }}. The density is lower at the crossing.
      share-of-range:
        gives: 2 * base / (high2 - low1)
        say: That is the overlap's share of the axis. Readings are not spread evenly, so use areas.
