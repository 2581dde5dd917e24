id: decision-boundary
name: decision boundaries
needs: [two-class-rule]
aliases: [decision boundary, boundary, boundaries, bayes decision boundary, decision regions, regions]
lesson: |
  To find the decision boundary between two classes, look for where the chances tie: P(Y = 1 | x) = 0.5.
  It can be a point, a straight line or a curve.
read_more: ISLP 2.2.3; Figure 2.13
formulas:
  - "Two classes: the boundary is where P(Y = 1 | x) crosses 0.5"
  - "More classes: it is where the top two tie, which may be below 0.5"
mistakes:
  chance-for-input: giving the chance 0.5 in place of the input where it happens
  middle-of-the-range: assuming that the boundary is in the middle
  first-clear-win: going past the tie to the first clear win
  one-step-short: stopping short of the tie
  drops-the-constant: leaving the constant out of the equation
  solves-for-zero: solving for a chance of 0
  solves-for-one: solving for a chance of 1
  sign-slip: moving a term across without changing its sign
  wrong-side: putting a class on the wrong side of the boundary
  boundary-for-region: giving the boundary in place of one side of it
  no-errors-either-side: thinking no mistakes happen away from the boundary
  right-for-wrong: mixing up right and wrong predictions
  coin-toss: using 0.5 away from the boundary
  near-is-on: calling a point a tie when it is not
  swaps-the-inputs: swapping the two inputs
  needs-a-half: solving for 0.5 when there are three classes
  drops-below-a-half: thinking a class loses as soon as it is under 0.5
  one-side-moves: forgetting that both chances move
  always-straight: thinking a boundary must be straight
  sees-a-curve: expecting a curve from a straight equation
  always-a-boundary: thinking there must be a boundary
  misses-the-boundary: missing that the chance crosses 0.5

stories:
  rising:
    - {label: a pass, input: hours of revision, axis: Hours of revision, cases: students}
    - {label: a late parcel, input: weight in kilos, axis: Weight in kilos, cases: parcels}
    - {label: a faulty boiler, input: age in years, axis: Age in years, cases: boilers}
    - {label: a ripe plum, input: days since picking, axis: Days since picking, cases: plums}
  two-classes:
    - {one: oak, two: birch}
    - {one: salmon, two: trout}
    - {one: ripe, two: unripe}
    - {one: pass, two: fail}

templates:
  - id: switch-in-a-table
    level: 1
    stories: rising
    draw:
      first: [1, 2, 3, 4]
      gap: [1, 2]
      place, p_a, p_b, p_c, p_d, p_e:
        - [1, 0.3, 0.5, 0.65, 0.8, 0.9]
        - [1, 0.4, 0.5, 0.6, 0.75, 0.85]
        - [1, 0.2, 0.5, 0.7, 0.8, 0.95]
        - [3, 0.1, 0.2, 0.35, 0.5, 0.7]
        - [3, 0.05, 0.15, 0.3, 0.5, 0.8]
        - [3, 0.2, 0.3, 0.4, 0.5, 0.6]
    given: Y = 1 means {{ label }}, and x is {{ input }}. The chance rises smoothly with x.
    table:
      - [x, "P(Y=1|x)"]
      - ["{{ first }}", "{{ p_a }}"]
      - ["{{ first + gap }}", "{{ p_b }}"]
      - ["{{ first + 2 * gap }}", "{{ p_c }}"]
      - ["{{ first + 3 * gap }}", "{{ p_d }}"]
      - ["{{ first + 4 * gap }}", "{{ p_e }}"]
    ask: At what x is the decision boundary?
    hint: Look for the row where neither class is the better guess.
    steps:
      - ask: On the boundary the two classes tie. What is P(Y = 1 | x) there?
        value: 0.5
        show: The prediction switches where the two classes tie, at chance 0.5.
        why: The two chances add up to 1, so they are equal only when each is a half.
      - ask: Which x has that chance?
        name: cut
        kind: number
        value: first + place * gap
        show: That is at x = {{ cut }}. Predict 0 below it and 1 above it.
    mistakes:
      chance-for-input:
        gives: 0.5
        say: 0.5 is the chance on the boundary. The boundary itself is the x where that happens.
      first-clear-win:
        gives: cut + gap
        say: At x = {{ mistaken }}, class 1 is already ahead. The switch comes earlier, where the classes tie.
      one-step-short:
        gives: cut - gap
        say: At x = {{ mistaken }}, class 0 is still ahead. The switch comes later, where the classes tie.

  - id: read-the-crossing
    level: 1
    stories: rising
    draw:
      cut: [2, 3, 4, 6, 7, 8]
      start: [0.05, 0.1, 0.2]
      finish: [0.8, 0.9, 0.95]
    let:
      early: cut - 1
      late: cut + 1
    given: The graph shows P(Y = 1 | x), where Y = 1 means {{ label }} and x is {{ input }}.
    figure:
      kind: curve
      alt: The chance rises from {{ start }} at x = 0. It runs straight from 0.35 at x = {{ early }} to 0.65 at x = {{ late }}, and ends at {{ finish }}.
      x_range: [0, 10]
      x_step: 1
      x_label: "{{ axis }}, x"
      curves:
        - label: P(Y = 1 | x)
          points: [[0, =start], [=early, 0.35], [=late, 0.65], [10, =finish]]
    ask: At what x is the decision boundary?
    hint: At what height on the graph are the two classes equally likely?
    steps:
      - ask: How high is the line where the two classes tie?
        value: 0.5
        show: The two classes tie where the chance is 0.5.
        why: The two chances add up to 1, so they are equal only when each is a half.
      - ask: At what x does the line reach that height?
        kind: number
        value: cut
        show: The line reaches 0.5 at x = {{ cut }}, halfway from {{ early }} to {{ late }}.
    mistakes:
      chance-for-input:
        gives: 0.5
        say: 0.5 is the height of the line at the boundary. The boundary itself is the x where that happens.
      first-clear-win:
        gives: late
        say: At x = {{ mistaken }} the chance is already 0.65, so the prediction has switched before that.
      one-step-short:
        gives: early
        say: At x = {{ mistaken }} the chance is only 0.35, so the prediction has not switched yet.
      middle-of-the-range:
        gives: 5
        when: abs(cut - 5) > 1
        say: 5 is the middle of the x axis. The boundary depends on the chances, and need not be in the middle.

  - id: misses-past-the-boundary
    level: 1
    stories: rising
    draw:
      cut: [3, 4, 5]
      offset, p: [[1, 0.6], [2, 0.7], [3, 0.8], [4, 0.9], [-1, 0.4], [-1, 0.3], [-2, 0.2], [-2, 0.1]]
      total: [20, 50, 100]
    let:
      at: cut + offset
    given: |
      Y = 1 means {{ label }}, and x is {{ input }}. The Bayes classifier predicts 1 above the boundary x = {{ cut }}, and 0 below it.
      At x = {{ at }}, P(Y = 1 | x) = {{ p }}.
    ask: Of {{ total }} {{ cases }} with x = {{ at }}, how many do you expect it to get wrong?
    hint: They all get the same prediction. Are they all in the same class?
    steps:
      - ask: Which class does it predict at x = {{ at }}?
        name: winner
        options: {class 0: offset < 0, class 1: offset > 0}
        show: "{{ at }} is {{ 'above' if offset > 0 else 'below' }} the boundary, so all {{ total }} are put in {{ winner }}."
        mistakes:
          wrong-side:
            picks: {class 0: offset > 0, class 1: offset < 0}
            say: That is the prediction on the other side. Is {{ at }} above or below {{ cut }}?
      - ask: How many of the {{ total }} do you expect to be in the other class?
        name: missed
        kind: number
        value: total * min(p, 1 - p)
        show: Yet {{ total }} × {{ missed / total }} = {{ missed }} belong to the other class. Mistakes happen on both sides of a boundary.
        why: The boundary splits the predictions. The true classes overlap, and spill across it.
    mistakes:
      no-errors-either-side:
        gives: 0
        say: The boundary splits the predictions, not the true classes. Both classes still turn up at x = {{ at }}.
      right-for-wrong:
        gives: total - missed
        say: "{{ mistaken }} is how many it gets right. The misses are the ones in the less likely class."
      coin-toss:
        gives: total / 2
        say: Half are wrong only on the boundary itself. At x = {{ at }}, one class is clearly likelier.

  - id: solve-for-the-boundary
    level: 2
    stories:
      - {rises: a pass, falls: a fail, input: hours of revision}
      - {rises: a late parcel, falls: a parcel on time, input: weight in kilos}
      - {rises: a faulty laptop, falls: a working laptop, input: age in years}
      - {rises: a ripe plum, falls: an unripe plum, input: days since picking}
    draw:
      low: [0.1, 0.15, 0.2, 0.3, 0.35, 0.4]
      size: [0.02, 0.05, 0.1]
      direction: [1, -1]
    let:
      start: if(direction > 0, low, 1 - low)
      slope: direction * size
      end: min(floor((1 - low) / size), 12)
    require: [cut == floor(cut), cut > 1, cut <= 10]
    given: Y = 1 means {{ rises if direction > 0 else falls }}, and x is {{ input }}. For x from 0 to {{ end }}, P(Y = 1 | x) = {{ start }} {{ slope | signed }}x.
    ask: At what x is the decision boundary?
    hint: Set the formula equal to the chance at which two classes tie.
    steps:
      - ask: What must P(Y = 1 | x) equal on the boundary?
        value: 0.5
        show: "The classes tie where {{ start }} {{ slope | signed }}x = 0.5."
        why: The two chances add up to 1, so they are equal only when each is a half.
      - ask: The chance starts at {{ start }}. How far must it {{ 'rise' if direction > 0 else 'fall' }} to get there?
        name: change
        value: abs(0.5 - start)
        show: The chance must {{ 'rise' if direction > 0 else 'fall' }} by {{ change }}, so {{ size }}x = {{ change }}.
      - ask: It moves by {{ size }} for each 1 added to x. What x does that take?
        name: cut
        kind: number
        value: change / size
        show: x = {{ change }} ÷ {{ size }} = {{ cut }}.
    mistakes:
      chance-for-input:
        gives: 0.5
        say: 0.5 is the chance on the boundary. The boundary itself is the x where that happens.
      drops-the-constant:
        gives: 0.5 / size
        say: "{{ mistaken }} solves {{ size }}x = 0.5, which leaves out the {{ start }} that the chance starts from."
      solves-for-zero:
        gives: -start / slope
        say: x = {{ mistaken }} is where the formula gives 0. The prediction switches where the two classes tie.
      solves-for-one:
        gives: (1 - start) / slope
        say: x = {{ mistaken }} is where the formula gives 1. Class 1 does not have to be certain, only likelier than class 0.
      sign-slip:
        gives: if(direction > 0, (0.5 + start) / slope, -cut)
        say: A sign may have slipped as you rearranged. Put x = {{ mistaken }} back in, and the formula does not give 0.5.
    working_figure:
      kind: curve
      alt: The line starts at {{ start }} and crosses 0.5 at x = {{ cut }}.
      x_range: [0, =end]
      curves:
        - {label: P(Y = 1 | x), formula: "{{ start }} + ({{ slope }}) * x"}
      boundaries: [=cut]

  - id: region-for-a-class
    level: 2
    continues: solve-for-the-boundary
    draw:
      wanted: [0, 1]
    let:
      is_above: (direction > 0) == (wanted == 1)
    given: For x from 0 to {{ end }}, P(Y = 1 | x) = {{ start }} {{ slope | signed }}x. The only other class is 0.
    ask: Where does the Bayes classifier predict {{ wanted }}? Give one inequality in x.
    hint: Find the boundary, then try an easy x on one side of it.
    steps:
      - ask: At what x do the two classes tie?
        kind: number
        value: cut
        show: "{{ start }} {{ slope | signed }}x = 0.5 at x = {{ cut }}."
        mistakes:
          chance-for-input:
            gives: 0.5
            say: 0.5 is the chance at the tie. Which x gives that chance?
      - ask: Try x = 0. Which class is likelier there?
        name: at_zero
        options: {class 0: 1 - start, class 1: start}
        show: At x = 0, P(Y = 1 | x) is {{ start }}, so {{ at_zero }} wins below the boundary.
        why: The prediction changes only at the boundary, so one test point settles a whole side.
        mistakes:
          wrong-side:
            picks: {class 0: start, class 1: 1 - start}
            say: At x = 0 the formula gives {{ start }}, and that is the chance of class 1. Is it above 0.5?
      - ask: So where is class {{ wanted }} predicted? Give one inequality in x.
        kind: region
        variables: [x]
        value: x {{ '>' if is_above else '<' }} {{ cut }}
        also: ["{{ cut if is_above else 0 }} < x < {{ end if is_above else cut }}"]
        show: So predict {{ wanted }} where x {{ '>' if is_above else '<' }} {{ cut }}.
    mistakes:
      wrong-side:
        gives: x {{ '<' if is_above else '>' }} {{ cut }}
        say: That is the side where class {{ 1 - wanted }} wins. The chance of class 1 {{ 'rises' if direction > 0 else 'falls' }} as x grows.
      chance-for-input:
        gives: x {{ '>' if is_above else '<' }} 0.5
        say: It is the chance that gets compared with 0.5, not x. Find the x where the chance is 0.5.
      boundary-for-region:
        gives: "{{ cut }}"
        say: "{{ mistaken }} is the boundary. Class {{ wanted }} is predicted on one whole side of it."

  - id: side-of-the-boundary
    level: 2
    stories: two-classes
    draw:
      weight: [1, 2]
      level: [5, 6, 7, 8]
      at_one: 1 to 5 step 1
      # A point on the line cannot be answered wrongly, so it is rare.
      off: [-3, -2, -2, -1, -1, 0, 1, 1, 2, 2, 3]
    let:
      at_two: level + off - weight * at_one
    require: [at_two >= 1, at_two <= 6]
    given: With two inputs, the Bayes decision boundary is the line {{ terms(weight, "x₁", 1, "x₂") }} = {{ level }}. At (0, 0), the prediction is {{ two }}. The other class is {{ one }}.
    ask: Which class is best to predict at x₁ = {{ at_one }}, x₂ = {{ at_two }}?
    hint: Put both points into the left side of the equation. Do they fall on the same side of {{ level }}?
    steps:
      - ask: What is {{ terms(weight, "x₁", 1, "x₂") }} at the new point?
        name: total
        kind: number
        value: weight * at_one + at_two
        show: At the new point, {{ '2 × ' if weight == 2 else '' }}{{ at_one }} + {{ at_two }} = {{ total }}. At (0, 0) it is 0, below {{ level }}.
        why: The line splits the plane into points where this sum is below {{ level }} and points where it is above.
        mistakes:
          swaps-the-inputs:
            gives: weight * at_two + at_one
            say: The 2 multiplies x₁, which is {{ at_one }} here.
      - ask: Compare that with {{ level }}. Which class is best to predict at the new point?
        options: {they are equally good: off == 0, "{{ one }}": off >= 0, "{{ two }}": off <= 0}
        show: "{% if off == 0 %}The point is on the boundary, so they are equally good. Either will do.{% elif off > 0 %}{{ total }} is above {{ level }}, across the line from (0, 0), so predict {{ one }}.{% else %}{{ total }} is below {{ level }} too, on the same side as (0, 0), so predict {{ two }}.{% endif %}"
    mistakes:
      wrong-side:
        picks: {"{{ one }}": off < 0, "{{ two }}": off > 0}
        when: off != 0
        say: "{{ mistaken | capital }} wins on the other side of the line. The {{ two }} side is the one that holds (0, 0)."
      near-is-on:
        picks: they are equally good
        when: off != 0
        say: The classes tie only on the line itself, where {{ terms(weight, "x₁", 1, "x₂") }} is exactly {{ level }}.
    working_figure:
      kind: regions
      alt: The dashed line has {{ two }} below it and {{ one }} above. A marks ({{ at_one }}, {{ at_two }}).
      x1_range: [0, 7]
      x2_range: [0, 7]
      classes:
        - {name: "{{ one }}", score: "{{ weight }} * x1 + x2"}
        - {name: "{{ two }}", score: "{{ level }}"}
      queries: [{label: A, x1: =at_one, x2: =at_two}]
      name_regions: true

  - id: boundary-in-two-inputs
    level: 3
    stories: two-classes
    draw:
      unit: [0.02, 0.05]
      first, second: [[1, 2], [2, 1], [1, 3], [3, 1], [1, 1], [2, 3], [3, 2], [2, -1], [-1, 2], [1, -2]]
      level: [2, 3, 4, 5, 6, 8]
    let:
      start: 0.5 - unit * level
      end: if(unit == 0.02, 5, 3)
      highest: start + unit * end * (max(first, 0) + max(second, 0))
      lowest: start + unit * end * (min(first, 0) + min(second, 0))
    require: [lowest >= 0, highest <= 1, highest > 0.55]
    given: |
      The classes are {{ one }} and {{ two }}. For inputs from 0 to {{ end }},
      P({{ one }} | x₁, x₂) = {{ start }} {{ (unit * first) | signed }}x₁ {{ (unit * second) | signed }}x₂.
    ask: What is the decision boundary? Give an equation in x₁ and x₂ (type x1 and x2).
    hint: Set the formula equal to the chance at which two classes tie.
    steps:
      - ask: What must the chance of {{ one }} equal on the boundary?
        value: 0.5
        show: The classes tie where the formula equals 0.5.
        why: The two chances add up to 1, so they are equal only when each is a half.
      - ask: What must {{ terms(unit * first, "x₁", unit * second, "x₂") }} come to, for that to happen?
        name: change
        kind: number
        value: 0.5 - start
        show: So {{ terms(unit * first, "x₁", unit * second, "x₂") }} = 0.5 − {{ start }} = {{ change }}.
        mistakes:
          drops-the-constant:
            gives: 0.5
            say: The whole formula must come to 0.5, and the {{ start }} supplies part of that.
      - ask: Write that as an equation in x1 and x2.
        kind: equation
        variables: [x1, x2]
        value: '{{ terms(first, "x1", second, "x2") }} = {{ level }}'
        show: Divide by {{ unit }} to tidy it, and the boundary is the line {{ terms(first, "x₁", second, "x₂") }} = {{ level }}.
        why: Dividing both sides by the same number leaves the line where it is.
    mistakes:
      drops-the-constant:
        gives: '{{ terms(first, "x1", second, "x2") }} = {{ 1 / (2 * unit) }}'
        say: That sets the x terms alone to 0.5, and leaves out the {{ start }} that the chance starts from.
      solves-for-zero:
        gives: '{{ terms(first, "x1", second, "x2") }} = {{ -start / unit }}'
        say: That is where the formula gives 0. The prediction switches where the two classes tie.
      solves-for-one:
        gives: '{{ terms(first, "x1", second, "x2") }} = {{ (1 - start) / unit }}'
        say: That is where the formula gives 1. A class does not have to be certain to win, only likelier than the other.
      swaps-the-inputs:
        gives: '{{ terms(second, "x1", first, "x2") }} = {{ level }}'
        when: first != second
        say: The numbers in front of x₁ and x₂ have changed places.
      chance-for-input:
        gives: "0.5"
        say: 0.5 is the chance on the boundary. The boundary itself is the line of inputs where that happens.

  - id: boundary-among-three
    level: 3
    stories:
      - {input: a trip's length in miles, one: bike, two: train, three: bus}
      - {input: the hours since a café opened, one: coffee, two: tea, three: juice}
      - {input: an email's number of links, one: work, two: spam, three: social}
      - {input: a song's length in minutes, one: pop, two: jazz, three: folk}
    draw:
      steady: [0.1, 0.2, 0.3]
      low: [0.05, 0.1, 0.15, 0.2]
      slope: [0.02, 0.05, 0.1]
    let:
      high: 1 - steady - low
      end: min(floor(high / slope), 12)
    require: [cut == floor(cut), cut > 1, cut <= 10]
    given: |
      x is {{ input }}, from 0 to {{ end }}.
      P({{ one }} | x) = {{ high }} − {{ slope }}x
      P({{ two }} | x) = {{ low }} + {{ slope }}x
      P({{ three }} | x) = {{ steady }}
    ask: At what x does the prediction switch from {{ one }} to {{ two }}?
    hint: With three classes, the switch comes where the top two are equal.
    steps:
      - ask: At x = 0, how far is the chance of {{ one }} ahead of the chance of {{ two }}?
        name: lead
        value: high - low
        show: At x = 0, {{ one }} leads {{ two }} by {{ high }} − {{ low }} = {{ lead }}.
      - ask: How much does that lead shrink each time x goes up by 1?
        name: closing
        value: 2 * slope
        show: One falls by {{ slope }} as the other rises by {{ slope }}, so the lead shrinks by {{ closing }} a step.
        mistakes:
          one-side-moves:
            gives: slope
            say: "{{ mistaken }} is how much one of them moves. The other is moving towards it too."
      - ask: At what x is the lead gone?
        name: cut
        kind: number
        value: lead / closing
        show: They tie at x = {{ lead }} ÷ {{ closing }} = {{ cut }}. Both are {{ low + slope * cut }} there, under 0.5 but ahead of {{ three }}.
        why: A tie is a boundary only if no other class is higher there.
    mistakes:
      needs-a-half:
        gives: (0.5 - low) / slope
        say: x = {{ mistaken }} is where {{ two }} reaches 0.5. With three classes, it takes the lead before that.
      drops-below-a-half:
        gives: (high - 0.5) / slope
        when: high >= 0.5
        say: x = {{ mistaken }} is where {{ one }} is 0.5. With three classes, it can stay in the lead below that.
      one-side-moves:
        gives: lead / slope
        say: "{{ mistaken }} lets only one of the two chances move. One falls as the other rises, so they meet sooner."
      chance-for-input:
        gives: low + slope * cut
        say: "{{ mistaken }} is the chance at which they tie. The boundary is the x where that happens."
    working_figure:
      kind: curve
      alt: The lines for {{ one }} and {{ two }} cross at x = {{ cut }}, below 0.5 and above the line for {{ three }}.
      x_range: [0, =end]
      curves:
        - {label: "{{ one }}", formula: "{{ high }} - {{ slope }} * x"}
        - {label: "{{ two }}", formula: "{{ low }} + {{ slope }} * x"}
        - {label: "{{ three }}", formula: "{{ steady }}"}
      boundaries: [=cut]

  - id: shape-of-the-boundary
    level: 3
    stories: two-classes
    draw:
      squared, slope, end:
        - [1, 0.01, 5]
        - [1, 0.02, 4]
        - [1, 0.01, 3]
        - [1, 0.02, 2]
        - [0, 0.05, 5]
        - [0, 0.1, 3]
        - [0, 0.02, 5]
        - [0, 0.05, 2]
      start: [0.1, 0.15, 0.2, 0.25, 0.3]
    let:
      reach: 2 * if(squared, end^2, end)
    require: [highest <= 1, highest != 0.5, highest > 0.5 or start >= 0.2]
    given: |
      The classes are {{ one }} and {{ two }}. For inputs from 0 to {{ end }},
      P({{ one }} | x₁, x₂) = {{ start }} + {{ slope }}({{ 'x₁² + x₂²' if squared else 'x₁ + x₂' }}).
    ask: What does the decision boundary look like in that range?
    hint: Check first whether the chance ever gets to a tie. If so, write the equation of the tie.
    steps:
      - ask: The chance of {{ one }} is highest when both inputs are {{ end }}. What is it there?
        name: highest
        value: start + slope * reach
        show: The chance of {{ one }} runs from {{ start }} up to {{ start }} + {{ slope }} × {{ reach }} = {{ highest }}.
        why: There is a boundary only if each class wins somewhere.
      - ask: Think about where the chance equals 0.5. What does that set of points look like?
        options:
          a straight line: highest > 0.5 and not squared
          a curve: highest > 0.5 and squared
          there is no boundary: highest < 0.5
        show: "{% if 2 * highest < 1 %}It never reaches 0.5, so {{ two }} always wins and there is no boundary.{% elif squared %}It is 0.5 where x₁² + x₂² = {{ (1 - 2 * start) / (2 * slope) }}. That is part of a circle, so a curve.{% else %}It is 0.5 where x₁ + x₂ = {{ (1 - 2 * start) / (2 * slope) }}, which is a straight line.{% endif %}"
        why: The true chances alone set the shape of the Bayes decision boundary, so it can be any shape.
    mistakes:
      always-straight:
        picks: a straight line
        when: squared or highest < 0.5
        say: "{% if 2 * highest < 1 %}A line would need the chance to reach 0.5 somewhere. Try the biggest inputs.{% else %}A boundary need not be straight. Set the chance to 0.5, and look at what the squares do.{% endif %}"
      sees-a-curve:
        picks: a curve
        when: highest > 0.5 and not squared
        say: Boundaries can bend, but this formula has no squares or products to bend it.
      always-a-boundary:
        picks: a curve
        when: highest < 0.5
        say: A curve would need the chance to reach 0.5 somewhere. Try the biggest inputs.
      misses-the-boundary:
        picks: there is no boundary
        when: highest > 0.5
        say: "{{ two | capital }} wins at (0, 0), but try the biggest inputs. If the winner changes, there is a boundary in between."
