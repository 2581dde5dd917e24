bars:
  kind: bars
  bars: [{label: cat, value: 0.2}, {label: golden retriever, value: 0.35}, {label: fox, value: 0.45}]
bars-worked:
  kind: bars
  title: Costs in $ and $\frac{1}{
  bars: [{label: $x^$, value: 0.02}, {label: 猫, value: 0.98}]
  show_values: true
  highlight: [猫]
many-bars:
  kind: bars
  show_values: true
  bars: [{label: a, value: 0.1}, {label: b, value: 0.1}, {label: c, value: 0.05}, {label: d, value: 0.25},
    {label: a very long class name, value: 0.125}, {label: f, value: 0.125}, {label: g, value: 0.15}, {label: h, value: 0.1}]
curve:
  kind: curve
  x_range: [0, 8]
  x_label: Hours of study
  boundaries: [3]
  curves:
    - {label: P(pass | x), formula: 0.2 + 0.1 * x}
    - {label: Estimate, formula: logistic(x - 3.5), dashed: true}
bells:
  kind: densities
  show_boundaries: true
  shade: all
  at: 6
  classes:
    - {name: ω₁, prior: 0.7, density: {normal: {mean: 4, sd: 2}}}
    - {name: ω₂, prior: 0.3, density: {normal: {mean: 8, sd: 1}}}
lettered:
  kind: densities
  cut: 2.5
  classes:
    - {name: healthy, prior: 0.5, density: {normal: {mean: 0, sd: 2}}}
    - {name: ill, prior: 0.5, density: {normal: {mean: 4, sd: 2}}}
  areas:
    - {letter: A, under: healthy, high: 2.5}
    - {letter: B, under: ill, high: 2.5}
    - {letter: C, under: healthy, low: 2.5}
    - {letter: D, under: ill, low: 2.5}
mixed:
  kind: densities
  show_boundaries: true
  shade: all
  classes:
    - {name: flat, prior: 0.3, density: {uniform: {low: 0, high: 4}}}
    - {name: peak, prior: 0.4, density: {triangular: {low: 2, mode: 5, high: 6}}}
    - {name: decay, prior: 0.3, density: {exponential: {rate: 1}}}
regions:
  kind: regions
  x1_range: [0, 6]
  x2_range: [0, 6]
  classes: [{name: orange, score: x2}, {name: blue, score: 1 + (x1 - 3)^2 / 2}]
  queries: [{label: A, x1: 3, x2: 2}, {label: B, x1: 3.2, x2: 2}, {label: C, x1: 6, x2: 6}]
  samples: [{label: orange, x1: 2, x2: 4}, {label: blue, x1: 1, x2: 1}]
  estimate: x2 - 2.5
  name_regions: true
  show_decisions: true
three-bells:
  kind: regions
  x1_range: [-4, 6]
  x2_range: [-3, 6]
  name_regions: true
  classes:
    - {name: setosa, prior: 0.3, normal2d: {mean: [0, 0]}}
    - {name: versicolor, prior: 0.3, normal2d: {mean: [3, 1], cov: [[2, 1], [1, 2]]}}
    - {name: virginica, prior: 0.4, normal2d: {mean: [0, 3]}}
neighbours:
  kind: neighbours
  ring: 3
  query: {label: new point, x1: 2, x2: 2}
  points: [{label: red, x1: 1, x2: 2}, {label: red, x1: 4, x2: 4}, {label: green, x1: 3, x2: 1},
    {label: green, x1: 2, x2: 4}, {label: red, x1: 5, x2: 1}]
skills:
  kind: skills
  title: Your progress
  tracks:
    - name: Core
      skills:
        - {name: Reading a conditional probability, status: solid, bar: 0.9, note: 9 of 10}
        - {name: Argmax and max, status: due, bar: 0.8, note: 4 of 5}
        - {name: The two-class rule, status: learning, bar: 0.5, note: 1 of 2}
        - {name: Decision boundary, status: needs work, bar: 0.2, note: 1 of 5}
    - name: Error as an area
      skills:
        - {name: The boundary between two bell curves, status: not started}
