# The solver's words. Numbers arrive as text. A `result` brings its own sign: "= 0.18", "≈ 0.1587".

# How to type a problem
solve-sample: |
  A: prior 0.8, normal mean 10 sd 6
  B: prior 0.2, uniform 0 to 20
  at x = 3
solve-sample-likelihoods: |
  ill: prior 0.1, positive 0.9, negative 0.1
  well: prior 0.9, positive 0.2, negative 0.8
  missing ill costs 5
  at positive
solve-sample-table: |
  x      P(x)  P(Y=1|x)
  short  0.6   0.9
  long   0.4   0.3

# Trouble with a typed problem
solve-too-long: That is too long for me. Keep a problem under {{ most }} characters.
solve-too-many: I can take up to {{ classes }} classes and {{ outcomes }} values of x in a chat.
solve-nothing: I couldn't find a problem there. Give each class a line with its prior and its density.
solve-unplaced: I couldn't tell what “{{ text }}” means there, so I haven't guessed.
solve-left-out: I left out “{{ text }}”.
solve-twice: >-
  {{ name or "One class" }} has two values for “{{ what }}”. Start each class on a new line, with its name and a
  colon.
solve-no-value: “{{ what }}” needs a number after it.
solve-two-points: I can classify one x at a time.
solve-own-rule: I find the best boundary myself, and can't score one that you give. Leave it out.
solve-two-costs: Give the costs once, either as a grid or in words.
solve-two-priors: Give the priors once, either beside each class or all together.
solve-no-density: >-
  {{ name }} needs a density, such as “normal mean 10 sd 6” or “uniform 0 to 2”, or likelihoods,
  such as “positive 0.9, negative 0.1”.
solve-no-spread: >-
  {{ name }} has a mean but no sd or variance. If the classes share one, write it like “both have sd 2”.
solve-no-covariance: "{{ name }} has a mean in 2-D, so it needs a covariance, such as “cov [[2, 0], [0, 2]]”."
solve-no-prior: I need a prior for {{ names | listed }}.
solve-prior-count: There are {{ classes }} classes, but the list of priors has {{ priors }}.
solve-unknown-class: “{{ name }}” isn't one of the classes, which are {{ names | listed }}.
solve-which-positive: >-
  I can't tell which class the alarm is for. Write it like “missing {{ name }} costs 4”.
solve-ragged: The table doesn't line up. Each x needs one P(x) and its chance of each class.
solve-same-x: The table gives {{ x }} twice.
solve-invalid: "{% if name %}For {{ name }}, {{ cause }}{% else %}{{ cause | capital }}{% endif %}."
solve-ask-spread: >-
  In {{ written }}, is {{ value }} the variance or the standard deviation? Books differ.

# What was filled in
solve-assumed-equal: No priors were given, so I took them as equal.
solve-assumed-rest: "{{ name }} has no prior, so I gave it the rest."
solve-assumed-outcome: I gave the rest of each class's chance to “{{ x }}”.
solve-assumed-costs: I took any other mistake to cost 1.
solve-assumed-shares: No P(x) was given, so I took every x as equally common.
solve-other-outcome: anything else

# The problem, said back
solve-given-class: "{{ name }}: prior {{ prior }}, {{ density }}."
solve-given-normal: normal with mean {{ mean }} and sd {{ sd }} (variance {{ variance }})
solve-given-uniform: uniform from {{ low }} to {{ high }}
solve-given-triangular: triangular from {{ low }} to {{ high }}, with its peak at {{ mode }}
solve-given-exponential: exponential with rate {{ rate }}
solve-given-laplace: Laplace with mean {{ mean }} and scale {{ scale }}
solve-given-cauchy: Cauchy with centre {{ location }} and scale {{ scale }}
solve-given-normal2d: normal with mean {{ mean }} and covariance rows {{ rows | listed }}
solve-given-table: >-
  with likelihoods
  {% for x, chance in chances.items() %}{{ chance }} for {{ x }}{{ ", " if not loop.last else "" }}{% endfor %}
solve-given-group: >-
  {{ x }}: P(x) = {{ share }}{% for name, chance in chances.items() %},
  P(Y = {{ name }} | x) = {{ chance }}{% endfor %}.
solve-given-costs: >-
  Picking {{ name }} costs
  {% for true_class, cost in bills.items() %}{{ cost }} if it is really {{ true_class }}{{ ", " if not loop.last else "" }}{% else %}nothing{% endfor %}.
solve-given-at: Classify {{ x }}.

# The rule
solve-rule-curves: At each x, the Bayes classifier picks the class with the largest prior × density.
solve-rule-tables: At each x, the Bayes classifier picks the class with the largest prior × likelihood.
solve-rule-posteriors: >-
  At each x, the Bayes classifier picks the likeliest class. It is wrong the rest of the time.
solve-rule-costs: >-
  At each x, pick the class with the lowest expected cost. That is each possible cost times its
  chance, added up.
solve-rule-stakes: >-
  With costs, pick the class with the largest weight × density. A class's weight is the extra cost of
  missing it × its prior{% for name, sum in weights.items() %}. {{ name }}: {{ sum }}{% endfor %}.
solve-always: Always pick {{ name }}.
solve-ask-always: Which class is picked everywhere?
solve-regions: >-
  {% for name, where in places.items() %}Pick {{ name }} for {{ where | listed("or") }}. {% endfor %}

# On a line
solve-curve-normal: >-
  The curve for {{ name }} is {{ weight }} × exp(−{{ base }}² / {{ twice_variance }}) /
  √({{ twice_variance }}π).
solve-curve-uniform: >-
  The curve for {{ name }} is flat from {{ low }} to {{ high }}, at height
  {{ weight }} × 1/{{ width }} {{ peak }}.
solve-curve-triangular: >-
  The curve for {{ name }} is a triangle from {{ low }} to {{ high }}. At {{ mode }} it peaks at
  {{ weight }} × 2/{{ width }} {{ peak }}.
solve-curve-exponential: >-
  The curve for {{ name }} is {{ weight }} × {{ spread }} × exp(−{{ spread if spread != "1" else "" }}x), for x ≥ 0.
solve-curve-laplace: >-
  The curve for {{ name }} is {{ weight }} × exp(−|{{ offset }}| / {{ spread }}) / {{ twice }}.
solve-curve-cauchy: >-
  The curve for {{ name }} is {{ weight }} × {{ spread }} / (π({{ base }}² + {{ square }})).
solve-ask-peak: Multiply the density of {{ name }} by {{ weight }}. How high is that curve at its highest?
solve-equation: >-
  Set the curves for {{ left }} and {{ right }} equal{{ ", take logs" if logs else "" }} and tidy up:
  {{ sum }} = 0.
solve-switch-root: So the pick switches from {{ left }} to {{ right }} at x {{ result }}.
solve-switch-numeric: >-
  The pick switches from {{ left }} to {{ right }} at x {{ result }}, found by a numerical search.
solve-switch-jump: >-
  At x {{ result }} a curve starts, stops or bends, and the pick switches from {{ left }} to {{ right }}.
solve-ask-switch: >-
  Going from left to right, at what x does the pick switch from {{ left }} to
  {{ right }}{% if which %} (switch number {{ which }}){% endif %}?
solve-no-boundary: One class is the best pick wherever x can fall, so there is no boundary.
solve-apart: The pick changes only across a gap where x never falls, so no one point is the boundary.
solve-tie: >-
  {{ names | listed }} tie {% if where %}for {{ where }}{% else %}everywhere{% endif %}. Any of them
  does as well there, and I took {{ names[0] }}.
solve-gaps: No class can occur for {{ gaps | listed("or") }}, so the pick there doesn't matter.
solve-class-area: >-
  {{ name }} is missed when {{ where | listed("or") }}. The area under its own density there is
  {{ working }} {{ result }}.{% if left_area %} Here F is the area to the left of x: {{ left_area }}.{% endif %}
solve-left-triangular: >-
  {% if mode != low %}F(x) = {{ from_low }}² / {{ rising }} up to the peak{% endif %}
  {%- if low != mode and mode != high %}, and {% endif %}
  {%- if mode != high %}F(x) = 1 − {{ from_high }}² / {{ falling }} after the peak{% endif %}
solve-left-exponential: F(x) = 1 − exp(−{{ spread if spread != "1" else "" }}x)
solve-left-laplace: >-
  F(x) = ½ exp(−|{{ offset }}| / {{ spread }}) below {{ mean }}, and 1 minus that above it
solve-left-cauchy: F(x) = ½ + arctan({{ base }} / {{ spread }}) / π
solve-ask-class-area: >-
  {{ name }} is missed when {{ where | listed("or") }}. Given that the class is {{ name }}, what is the
  chance of that?{% for z, area in table.items() %} Φ({{ z }}) ≈ {{ area }}.{% endfor %}
solve-never-missed: "{{ name }} is picked wherever it can occur, so its error is 0."
solve-always-missed: "{{ name }} is never picked, so it is always missed: its error is 1."

# Tables
solve-outcome: >-
  At {{ x }}, prior × likelihood is
  {% for name, sum in scores.items() %}{{ sum }} for {{ name }}{{ ", and " if loop.revindex == 2 else ". " if loop.last else ", " }}{% endfor %}
  {%- for name, sum in bills.items() %}Picking {{ name }} adds {{ sum }} to the expected cost. {% endfor %}
  {%- if picks[1:] %}That is a tie between {{ picks | listed }}, so I took{% else %}So pick{% endif %}
  {{ picks[0] }}.
solve-ask-pick: Which class is the {{ "cheapest" if costs else "best" }} pick at {{ x }}?
solve-class-outcomes: >-
  {{ name }} is missed at {{ lost | listed }}, so its error is
  {% if lost | length > 1 %}{{ lost.values() | join(" + ") }} {{ result }}{% else %}{{ lost.values() | first }}{% endif %}.
solve-ask-class-error: Given that the class is {{ name }}, what is the chance that this rule misses it?
solve-group: >-
  At {{ x }}, pick {{ picks | listed("or") }}{{ " (a tie)" if picks[1:] else "" }}. That is wrong with
  chance 1 − {{ right }} {{ result }}.
solve-ask-group: You make the best pick at {{ x }}. What is the chance that it is wrong?
solve-group-costs: >-
  At {{ x }}, the expected cost is
  {% for name, sum in bills.items() %}{{ sum }} for picking {{ name }}{{ ", and " if loop.revindex == 2 else "" if loop.last else ", " }}{% endfor %}.
  So pick {{ picks | listed("or") }}, which is wrong with chance 1 − {{ right }} {{ result }}.
solve-group-total: "Weight each error by how common its x is: {{ sum }} {{ result }}."
solve-group-risk: "Weight each expected cost by how common its x is: {{ sum }} {{ result }}."

# In the plane
solve-scores: >-
  Logs keep the order, so score each class by ln(weight) − ½ ln|Σ| − ½(x − μ)ᵀΣ⁻¹(x − μ). Without
  costs, the weight is the prior.
solve-score: "{{ name }} scores {{ sum }}."
solve-discriminant: The score of {{ names[0] }} minus that of {{ names[1] }} is {{ sum }}.
solve-plane-boundary: >-
  The boundary is the {{ {"line": "straight line", "lines": "pair of lines"}.get(shape, shape) }}
  {{ sum }} = 0. Pick {{ names[0] }} where the left side is above 0, and {{ names[1] }} where it is below.
solve-plane-highest: Pick the class with the highest score. The boundaries are where the top two tie.
solve-plane-cheapest: Pick the class with the lowest expected cost. These boundaries have no simple equation.
solve-separation: >-
  The classes share a covariance, so the errors follow from the distance between their means. In standard
  deviations it is d = √((μ₁ − μ₂)ᵀΣ⁻¹(μ₁ − μ₂)) {{ result }}. Each error is
  {% if even %}Φ(−d/2){% else %}Φ(−d/2 − ln(own weight / other weight) / d){% endif %}.
solve-ask-separation: How far apart are the means, measured as d = √((μ₁ − μ₂)ᵀΣ⁻¹(μ₁ − μ₂))?
solve-class-volume: >-
  {{ name }} falls outside its own region with chance
  {% if working %}{{ working }} {{ result }}{% else %}{{ result }}, by numerical integration{% endif %}.

# Totals
solve-total: "Weight each class's error by its prior: {{ sum }} {{ result }}."
solve-ask-total: Now combine the errors. What is {{ "this rule's overall" if costs else "the Bayes" }} error rate?
solve-risk: >-
  For the risk, add cost × prior × chance over every way a pick can turn
  out{% if sum %}: {{ sum }}{% else %}. The total{% endif %} {{ result }}.
solve-ask-risk: What is the risk, which is this rule's average cost?
solve-without-costs: >-
  The Bayes error rate ignores the costs, and always backs the likeliest class.
  {% if rule %}{{ rule }} {% endif %}That rule's error is {{ sum }} {{ result }}.

# At one point
solve-heights: >-
  At {{ x }}, prior × density is
  {% for name, sum in scores.items() %}{{ sum }} for {{ name }}{{ ", and " if loop.revindex == 2 else "" if loop.last else ", " }}{% endfor %}.
solve-posterior: >-
  For the posteriors at {{ x }}, divide each class's share by the total, {{ parts | join(" + ") }}. That gives
  {% for name, chance in chances.items() %}P({{ name }} | {{ x }}) {{ chance }}{{ " and " if loop.revindex == 2 else "" if loop.last else ", " }}{% endfor %}.
solve-ask-posterior: Use Bayes' theorem. What is P({{ name }} | {{ x }})?
solve-decision: >-
  {% for name, sum in bills.items() %}Picking {{ name }} has expected cost {{ sum }}. {% endfor %}So at
  {{ x }}, pick {{ picks | listed("or") }}{{ ": they tie" if picks[1:] else "" }}.

# Answers
solve-answer-boundaries: >-
  {% if places %}{{ "Boundaries" if places[1:] else "Boundary" }}: {{ places | listed }}.
  {% else %}There is no boundary.{% endif %}
solve-answer-error: Bayes error rate{{ ", ignoring costs" if costs else "" }} {{ result }}.
solve-answer-risk: Risk (average cost) {{ result }}.
solve-answer-at: >-
  At {{ x }}, pick {{ picks | listed("or") }}. Posteriors:
  {% for name, chance in chances.items() %}P({{ name }} | x) {{ chance }}{{ ", " if not loop.last else "" }}{% endfor %}.

# Figures
solve-alt-densities: Prior × density for {{ names | listed }}, with the areas of error shaded. {{ rule }}
solve-alt-regions: The regions of {{ names | listed }}, with a dashed boundary. {{ rule }}
solve-alt-bars: >-
  {{ title }}, as bars:
  {% for name, value in values.items() %}{{ name }} {{ value }}{{ ", " if not loop.last else "" }}{% endfor %}.
solve-title-posterior: Posteriors at {{ x }}
solve-title-costs: The regions allow for the costs
solve-title-errors: What each x adds to the error rate
solve-title-votes: Share of the votes
solve-title-chances: The chances
solve-title-rates: The rates
solve-title-test-errors: Test error

# The estimators
solve-knn-distance: "{{ point }}, of class {{ name }}, is at distance √{{ square }} {{ result }}."
solve-knn-votes: >-
  With K = {{ k }}, the vote goes to {{ near | listed }}{{ ", counting all that tie for last place" if near | length > k else "" }}:
  {% for name, count in votes.items() %}{{ count }} for {{ name }}{{ ", " if not loop.last else "" }}{% endfor %}.
  So pick {{ picks | listed("or") }}.
solve-logistic-score: The score is {{ start }} + {{ sum }} {{ result }}.
solve-logistic-chance: The chance of class 1 is 1 / (1 + exp({{ power }})) {{ result }}.
solve-logistic-half: >-
  The chance is 0.5 where the score is 0. With any other inputs held still, that is at x₁ {{ result }}.
solve-from-odds: Odds of {{ odds }} mean a chance of {{ odds }} / (1 + {{ odds }}) {{ result }}.
solve-to-odds: A chance of {{ p }} means odds of {{ p }} / (1 − {{ p }}) {{ result }}.
solve-naive-score: >-
  For {{ name }}, multiply the prior by every likelihood: {{ parts | join(" × ") }} {{ result }}.
solve-rate: >-
  {{ {"error": "The error rate is (FN + FP) / all", "accuracy": "Accuracy is (TN + TP) / all",
  "sensitivity": "Sensitivity is TP / (TP + FN)", "specificity": "Specificity is TN / (TN + FP)",
  "precision": "Precision is TP / (TP + FP)",
  "always_no_error": "Always saying no has error (TP + FN) / all"}[rate] }}
  = {{ count }} / {{ total }} {{ result }}.
solve-one-nn: >-
  With K = 1 each training point is its own neighbour, so the training error is 0. The test error is
  then 2 × {{ mean }} {{ result }}.
solve-lower-test-error: >-
  Logistic regression's test error is {{ other }}. The lower test error wins, so choose
  {{ picks | listed("or") }}.
