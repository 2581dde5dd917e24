id: class-wise-error
name: error class by class
needs: [bayes-error-rate]
aliases: [class-wise error, classwise error, class error, class errors, total error, epsilon]
lesson: |
  A rule says ω₁ in the region R₁ and ω₂ in R₂, so there are two ways to be wrong: ε₁ and ε₂.
  For the total error, multiply each by its class's prior, and add.
read_more: Duda, Hart and Stork, Pattern Classification, chapter 2
formulas:
  - "ε₁ = P(x in R₂ | ω₁) and ε₂ = P(x in R₁ | ω₂)"
  - "P(error) = P(ω₁) × ε₁ + P(ω₂) × ε₂, with one term for each class"
  - "With two equal priors only: P(error) = (ε₁ + ε₂) ÷ 2"
mistakes:
  wrong-class: filing an error under the class that was chosen, not the true one
  region-misread: mixing up the two regions
  error-missed: missing that a case lies in the other class's region
  out-of-everyone: dividing one class's errors by all the cases
  out-of-chosen: dividing by the cases given that label
  accuracy: giving the chance of being right
  no-priors: adding class errors without their priors
  always-halves: averaging class errors when the priors differ
  priors-crossed: pairing an error with the other class's prior
  multiplied: multiplying errors that should be added
  first-term-only: counting only the first class's errors
  second-term-only: counting only the second class's errors
  part-of-the-error: counting only some of the ways a class can be missed
  not-divided: stopping before dividing by the prior
stories:
  sorters:
    - {thing: email, things: emails, first: genuine, second: spam, sorter: filter}
    - {thing: motor, things: motors, first: sound, second: faulty, sorter: scanner}
    - {thing: melon, things: melons, first: ripe, second: unripe, sorter: sorter}
    - {thing: plant, things: plants, first: healthy, second: diseased, sorter: camera}
    - {thing: review, things: reviews, first: real, second: fake, sorter: checker}
templates:
  - id: classwise-name-the-mistake
    level: 1
    stories: sorters
    draw:
      cut: 4 to 8 step 1
      distance: [1, 2, 3]
      truth, region: [[1, 2], [2, 1], [1, 2], [2, 1], [1, 1], [2, 2]]
    let:
      score: if(region == 1, cut - distance, cut + distance)
    given: |
      {{ sorter | a | capital }} gives each {{ thing }} a score x.
      R₁ is x < {{ cut }}, where it says {{ first }} (ω₁).
      R₂ is x ≥ {{ cut }}, where it says {{ second }} (ω₂).
    ask: One {{ thing }} scores {{ score }} and is really {{ first if truth == 1 else second }}. Which class error, if any, does it count towards?
    hint: Find what the {{ sorter }} says first. Then compare that with the truth.
    steps:
      - ask: What does the {{ sorter }} say for a score of {{ score }}?
        name: said
        options: {"{{ first }}": region == 1, "{{ second }}": region == 2}
        show: "{{ score }} lies in {{ 'R₁' if region == 1 else 'R₂' }}, so the {{ sorter }} says {{ said }}."
        why: The rule sees only the score. It never sees the true class.
        mistakes:
          region-misread:
            picks: {"{{ first }}": region == 2, "{{ second }}": region == 1}
            say: Check which side of {{ cut }} the score is on.
      - ask: Compare that with the true class. Which class error, if any, is it?
        options:
          ε₁: truth == 1 and region == 2
          ε₂: truth == 2 and region == 1
          neither: truth == region
        show: >-
          {% if truth == region %}That is its true class, so it counts towards neither.
          {%- else %}It is really {{ 'ω₁' if truth == 1 else 'ω₂' }}, so this error counts towards {{ 'ε₁' if truth == 1 else 'ε₂' }}.{% endif %}
        why: A class error is named after the true class. A case has only one true class, so it can never count towards both.
    mistakes:
      wrong-class:
        picks: {ε₁: truth == 2, ε₂: truth == 1}
        say: A class error counts only the cases that truly belong to that class. This {{ thing }} is really {{ first if truth == 1 else second }}.
      error-missed:
        picks: neither
        when: truth != region
        say: A score of {{ score }} makes the {{ sorter }} say {{ said }}, but the {{ thing }} is really {{ first if truth == 1 else second }}.
      region-misread:
        picks: {ε₁: truth == 1, ε₂: truth == 2}
        when: truth == region
        say: That would need the score to lie in the other class's region. Check which side of {{ cut }} it is on.

  - id: classwise-from-counts
    level: 1
    stories: sorters
    draw:
      size1, size2: [[80, 20], [60, 40], [140, 60], [160, 40], [40, 60], [80, 120]]
      rate1: 0.05 to 0.45 step 0.05
      rate2: 0.05 to 0.45 step 0.05
      asked: [1, 2]
    let:
      wrong1: size1 * rate1
      wrong2: size2 * rate2
      wrong: if(asked == 1, wrong1, wrong2)
      other_wrong: wrong1 + wrong2 - wrong
    require: [wrong > 1]
    given: |
      {{ sorter | a | capital }} labels {{ size1 + size2 }} {{ things }}.
      Of the {{ size1 }} {{ first }} ones (ω₁), it calls {{ wrong1 }} {{ second }}.
      Of the {{ size2 }} {{ second }} ones (ω₂), it calls {{ wrong2 }} {{ first }}.
    ask: From these counts, what is {{ 'ε₁ = P(error | ω₁)' if asked == 1 else 'ε₂ = P(error | ω₂)' }}?
    hint: The class after the bar is the true class. Look only at those {{ things }}.
    steps:
      - ask: How many {{ things }} truly belong to the class after the bar?
        name: size
        kind: number
        value: if(asked == 1, size1, size2)
        show: Look only at the {{ size }} {{ things }} that are really {{ first if asked == 1 else second }}.
        why: The bar means "given", so the other class plays no part.
        mistakes:
          out-of-everyone:
            gives: size1 + size2
            say: That is every {{ thing }}. The bar narrows it to one true class.
      - ask: What share of those get the wrong label?
        name: error
        value: wrong / size
        show: "{{ wrong }} of them get the wrong label: {{ wrong }} ÷ {{ size }} = {{ error }}."
    mistakes:
      out-of-everyone:
        gives: wrong / (size1 + size2)
        say: "{{ mistaken }} is out of all {{ size1 + size2 }} {{ things }}. A class error is out of that class alone."
      wrong-class:
        gives: if(asked == 1, rate2, rate1)
        say: "{{ mistaken }} is the other class's error. Start from the {{ things }} that are really {{ first if asked == 1 else second }}."
      accuracy:
        gives: 1 - error
        say: "{{ mistaken }} is the share of that class labelled correctly. The error is the rest."
      out-of-chosen:
        gives: other_wrong / (size - wrong + other_wrong)
        when: wrong != other_wrong
        say: That looks at the {{ things }} labelled {{ first if asked == 1 else second }}. Look at the ones that really are.

  - id: classwise-equal-priors
    level: 1
    stories: sorters
    draw:
      error1: [0.04, 0.06, 0.1, 0.12, 0.2, 0.3]
      error2: [0.02, 0.08, 0.1, 0.16, 0.2, 0.4]
    require:
      - error1 != error2
    given: >-
      {{ first | capital }} and {{ second }} {{ things }} are equally common.
      {{ sorter | a | capital }} gets {{ error1 | percent }} of the {{ first }} ones wrong (ε₁), and {{ error2 | percent }} of the {{ second }} ones (ε₂).
    ask: What is its total chance of error?
    hint: Picture 200 {{ things }}. How many are in each class, and how many of those go wrong?
    steps:
      - ask: Picture 200 {{ things }}, 100 of each class. How many get the wrong label in all?
        name: wrong
        kind: number
        value: 100 * (error1 + error2)
        also: [wrong / 200]
        show: "With 100 of each class, {{ 100 * error1 }} + {{ 100 * error2 }} = {{ wrong }} go wrong out of 200."
        why: One {{ thing }} cannot be both kinds of error, so the two counts simply add.
        mistakes:
          no-priors:
            gives: 200 * (error1 + error2)
            say: That uses each rate on all 200. Each applies only to its own 100.
      - ask: What share of all the {{ things }} is that?
        name: error
        value: wrong / 200
        show: "Each prior is ½, so the sum is halved: ({{ error1 }} + {{ error2 }}) ÷ 2 = {{ error }}."
        why: The total is P(ω₁) × ε₁ + P(ω₂) × ε₂. Halving is just what that does when both priors are ½.
    mistakes:
      no-priors:
        gives: error1 + error2
        say: "{{ mistaken }} adds the two as they stand, but each rate applies to only half of the {{ things }}."
      multiplied:
        gives: error1 * error2
        say: Multiplying is for two things that both happen. One {{ thing }} can only be one kind of error.
      accuracy:
        gives: 1 - error
        say: "{{ mistaken }} is the chance of being right. The error is the rest."
      first-term-only:
        gives: error1 / 2
        say: "{{ mistaken }} counts only the errors on {{ first }} {{ things }}. The {{ second }} ones add some too."
      second-term-only:
        gives: error2 / 2
        say: "{{ mistaken }} counts only the errors on {{ second }} {{ things }}. The {{ first }} ones add some too."

  - id: classwise-unequal-priors
    level: 2
    stories: sorters
    draw:
      prior1: [0.3, 0.4, 0.6, 0.7, 0.8, 0.9]
      error1: [0.05, 0.1, 0.2, 0.3]
      error2: [0.1, 0.2, 0.3, 0.4]
    let:
      prior2: 1 - prior1
    require:
      - error1 != error2
    given: >-
      {{ prior1 | percent }} of {{ things }} are {{ first }} (ω₁) and the rest are {{ second }} (ω₂).
      {{ sorter | a | capital }} has class errors ε₁ = {{ error1 }} and ε₂ = {{ error2 }}.
    ask: What is its total chance of error?
    hint: The more common class meets its error more often.
    steps:
      - ask: What is the chance that {{ thing | a }} is {{ first }} and also gets the wrong label?
        name: part1
        value: prior1 * error1
        show: "{{ first | capital }} and mislabelled: {{ prior1 }} × {{ error1 }} = {{ part1 }}."
        why: ε₁ is a share of the {{ first }} {{ things }} only. The prior turns it into a share of all of them.
        mistakes:
          no-priors:
            gives: error1
            say: "{{ mistaken }} is for {{ things }} known to be {{ first }}. How common are those?"
      - ask: And the chance that it is {{ second }} and gets the wrong label?
        name: part2
        value: prior2 * error2
        show: "{{ second | capital }} and mislabelled: {{ prior2 }} × {{ error2 }} = {{ part2 }}."
        mistakes:
          priors-crossed:
            gives: prior1 * error2
            say: "{{ prior1 }} is the share of {{ first }} {{ things }}. What share are {{ second }}?"
      - ask: So what is the chance of an error of either kind?
        name: error
        value: part1 + part2
        show: "The two cannot happen together, so add: {{ part1 }} + {{ part2 }} = {{ error }}."
        why: Each {{ thing }} has one true class, so no error is counted twice.
    mistakes:
      always-halves:
        gives: (error1 + error2) / 2
        say: "{{ mistaken }} is the plain average. Halving works only for equal priors, and here they are {{ prior1 }} and {{ prior2 }}."
      no-priors:
        gives: error1 + error2
        say: "{{ mistaken }} adds the class errors as they stand. Weight each by how common its class is."
      priors-crossed:
        gives: prior2 * error1 + prior1 * error2
        say: The priors seem to be swapped. ε₁ is about {{ things }} that are really {{ first }}, so it goes with their share.
      first-term-only:
        gives: part1
        say: "{{ mistaken }} counts only the errors on {{ first }} {{ things }}. The {{ second }} ones add some too."
      second-term-only:
        gives: part2
        when: part1 != part2
        say: "{{ mistaken }} counts only the errors on {{ second }} {{ things }}. The {{ first }} ones add some too."
      multiplied:
        gives: error1 * error2
        when: error1 != prior2 and error2 != prior1
        say: Multiplying is for two things that both happen. One {{ thing }} can only be one kind of error.
      accuracy:
        gives: 1 - error
        say: "{{ mistaken }} is the chance of being right. The error is the rest."

  - id: classwise-from-likelihoods
    level: 2
    stories:
      - {thing: email, things: emails, first: genuine, second: spam, counted: links}
      - {thing: tile, things: tiles, first: sound, second: faulty, counted: marks}
      - {thing: leaf, things: leaves, first: healthy, second: diseased, counted: spots}
      - {thing: payment, things: payments, first: honest, second: fraudulent, counted: warnings}
    draw:
      first0, first1, first2, first3: [[0.5, 0.3, 0.15, 0.05], [0.4, 0.35, 0.15, 0.1], [0.45, 0.4, 0.1, 0.05],
                                       [0.3, 0.45, 0.2, 0.05], [0.35, 0.5, 0.1, 0.05], [0.4, 0.3, 0.2, 0.1]]
      second0, second1, second2, second3: [[0.1, 0.2, 0.3, 0.4], [0.05, 0.2, 0.35, 0.4], [0.1, 0.25, 0.4, 0.25],
                                           [0.05, 0.1, 0.35, 0.5], [0.15, 0.2, 0.35, 0.3], [0.05, 0.15, 0.5, 0.3]]
      asked: [1, 2]
    let:
      error1: first2 + first3
      error2: second0 + second1
    given: >-
      x counts the {{ counted }} on {{ thing | a }}.
      A rule says {{ first }} (ω₁) when x is 0 or 1, and {{ second }} (ω₂) when x is 2 or 3.
    table: &likelihoods
      - [x, "P(x | ω₁)", "P(x | ω₂)"]
      - ["0", "{{ first0 }}", "{{ second0 }}"]
      - ["1", "{{ first1 }}", "{{ second1 }}"]
      - ["2", "{{ first2 }}", "{{ second2 }}"]
      - ["3", "{{ first3 }}", "{{ second3 }}"]
    ask: What is the class error {{ 'ε₁ = P(error | ω₁)' if asked == 1 else 'ε₂ = P(error | ω₂)' }}?
    hint: Stay in the true class's column. In which rows does the rule say the other class?
    steps:
      - ask: "{{ thing | a | capital }} is really {{ first if asked == 1 else second }}. When does the rule get it wrong?"
        name: rows
        options: {x is low (0 or 1): asked == 2, x is high (2 or 3): asked == 1}
        show: "{{ (first if asked == 1 else second) | capital }} {{ things }} are mislabelled when {{ rows }}."
        why: An error happens when a case lands in the other class's region.
        mistakes:
          region-misread:
            picks: {x is low (0 or 1): asked == 1, x is high (2 or 3): asked == 2}
            say: There the rule says {{ first if asked == 1 else second }}, which is right for this {{ thing }}.
      - ask: What is the chance of those values for that class?
        name: error
        value: if(asked == 1, error1, error2)
        show: "Add those rows of its own column: {{ first2 if asked == 1 else second0 }} + {{ first3 if asked == 1 else second1 }} = {{ error }}."
        why: The true class decides how x behaves, so its column is the one to use.
    mistakes:
      accuracy:
        gives: 1 - error
        say: "{{ mistaken }} is how often that class lands in its own region, where the rule is right."
      wrong-class:
        gives: error1 + error2 - error
        say: "{{ mistaken }} is the other class's error. Start from the {{ things }} that are really {{ first if asked == 1 else second }}."
      region-misread:
        gives: 1 - (error1 + error2 - error)
        say: Those are the right rows, but from the other class's column. Use the column of the true class.
      part-of-the-error:
        gives: if(asked == 1, first2, second1)
        say: "{{ mistaken }} is one row only. The rule is wrong over the whole of the other region."

  - id: classwise-total-from-likelihoods
    level: 3
    continues: classwise-from-likelihoods
    draw:
      prior1: [0.4, 0.6]
    let:
      prior2: 1 - prior1
    require:
      # The stated rule must be the Bayes classifier for these priors.
      - prior1 * first1 > prior2 * second1 and prior1 * first2 < prior2 * second2
    given: >-
      {{ prior1 | percent }} of {{ things }} are {{ first }} (ω₁) and the rest are {{ second }} (ω₂).
      The Bayes classifier says ω₁ when x is 0 or 1, and ω₂ when x is 2 or 3.
    table: *likelihoods
    ask: What is the Bayes error rate?
    hint: Find each class's error from its own column. Then bring in the priors.
    steps:
      - ask: What is ε₁, the chance that a true ω₁ case is labelled ω₂?
        value: error1
        show: "ε₁ = {{ first2 }} + {{ first3 }} = {{ error1 }}."
        mistakes:
          accuracy:
            gives: 1 - error1
            say: Those are the rows where the rule says ω₁, so it is right there.
      - ask: And ε₂, the chance that a true ω₂ case is labelled ω₁?
        value: error2
        show: "ε₂ = {{ second0 }} + {{ second1 }} = {{ error2 }}."
        mistakes:
          accuracy:
            gives: 1 - error2
            say: Those are the rows where the rule says ω₂, so it is right there.
      - ask: Now bring in the priors. What is the total error?
        name: total
        value: prior1 * error1 + prior2 * error2
        show: "Total: {{ prior1 }} × {{ error1 }} + {{ prior2 }} × {{ error2 }} = {{ total }}."
        why: Going class by class or one x at a time counts the same errors, in a different order.
      - show: "One x at a time gives the same: {{ prior2 * second0 }} + {{ prior2 * second1 }} + {{ prior1 * first2 }} + {{ prior1 * first3 }}, the losing class's prior × likelihood in each row."
    mistakes:
      always-halves:
        gives: (error1 + error2) / 2
        say: "{{ mistaken }} is the plain average of the class errors. Halving works only for equal priors."
      no-priors:
        gives: error1 + error2
        say: "{{ mistaken }} adds the class errors as they stand. Weight each by how common its class is."
      priors-crossed:
        gives: prior2 * error1 + prior1 * error2
        say: The priors seem to be swapped. Each class error goes with the prior of its own true class.
      accuracy:
        gives: 1 - total
        say: "{{ mistaken }} is the chance of being right. Use the rows where each class gets the other label."

  - id: classwise-three-classes
    level: 3
    stories:
      - {things: photos, first: cat, second: dog, third: fox}
      - {things: songs, first: pop, second: rock, third: jazz}
      - {things: trees, first: oak, second: ash, third: elm}
      - {things: vehicles, first: car, second: van, third: bus}
    draw:
      prior1, prior2, prior3: [[0.5, 0.3, 0.2], [0.6, 0.3, 0.1], [0.2, 0.5, 0.3], [0.4, 0.4, 0.2], [0.7, 0.2, 0.1]]
      one_as_two, one_as_three: [[0.1, 0.1], [0.05, 0.05], [0.2, 0.1], [0.15, 0.05]]
      two_as_one, two_as_three: [[0.1, 0.1], [0.2, 0.1], [0.1, 0.3], [0.05, 0.05]]
      three_as_one, three_as_two: [[0.1, 0.2], [0.2, 0.2], [0.3, 0.1], [0.05, 0.15]]
    given: >-
      A classifier labels {{ things }}. The priors are {{ first }} {{ prior1 }}, {{ second }} {{ prior2 }} and {{ third }} {{ prior3 }}.
      Each row is a true class, and shows the chance of each label it may get.
    table:
      - [Truth, "{{ first }}", "{{ second }}", "{{ third }}"]
      - ["{{ first }}", "{{ 1 - error1 }}", "{{ one_as_two }}", "{{ one_as_three }}"]
      - ["{{ second }}", "{{ two_as_one }}", "{{ 1 - error2 }}", "{{ two_as_three }}"]
      - ["{{ third }}", "{{ three_as_one }}", "{{ three_as_two }}", "{{ 1 - error3 }}"]
    ask: What is the total chance of error?
    hint: With three classes, each one can be mislabelled in two ways.
    steps:
      - ask: The true class is {{ first }}. What is the chance of a wrong label?
        name: error1
        value: one_as_two + one_as_three
        show: "Error for {{ first }}: {{ one_as_two }} + {{ one_as_three }} = {{ error1 }}."
        why: Either of the other two labels is wrong, so both count.
        mistakes:
          part-of-the-error:
            gives: one_as_two
            say: That is one wrong label. The other wrong label counts too.
          wrong-class:
            gives: two_as_one + three_as_one
            say: That reads down the column. A true class is a row.
      - ask: And when the true class is {{ second }}?
        name: error2
        value: two_as_one + two_as_three
        show: "For {{ second }}: {{ two_as_one }} + {{ two_as_three }} = {{ error2 }}."
        mistakes:
          accuracy:
            gives: 1 - error2
            say: That is the chance of the right label. The error is the rest of the row.
      - ask: And when it is {{ third }}?
        name: error3
        value: three_as_one + three_as_two
        show: "For {{ third }}: {{ three_as_one }} + {{ three_as_two }} = {{ error3 }}."
        mistakes:
          accuracy:
            gives: 1 - error3
            say: That is the chance of the right label. The error is the rest of the row.
      - ask: Now bring in the priors. What is the total error?
        name: error
        value: prior1 * error1 + prior2 * error2 + prior3 * error3
        show: "{{ prior1 }} × {{ error1 }} + {{ prior2 }} × {{ error2 }} + {{ prior3 }} × {{ error3 }} = {{ error }}."
        why: There is one term for each class, its prior times its error.
    mistakes:
      always-halves:
        gives: (error1 + error2 + error3) / 3
        say: "{{ mistaken }} is the plain average of the three class errors, but the classes are not equally common."
      no-priors:
        gives: error1 + error2 + error3
        say: That adds the class errors as they stand. Weight each by its prior.
      accuracy:
        gives: 1 - error
        say: "{{ mistaken }} is the chance of being right. The error is the rest."
      part-of-the-error:
        gives: prior1 * max(one_as_two, one_as_three) + prior2 * max(two_as_one, two_as_three) + prior3 * max(three_as_one, three_as_two)
        say: That counts one wrong label in each row. With three classes there are two.

  - id: classwise-work-backwards
    level: 3
    stories: sorters
    draw:
      prior1: [0.6, 0.7, 0.8, 0.9]
      error1: [0.05, 0.1, 0.2]
      hidden: [0.2, 0.3, 0.4, 0.5, 0.6]
    let:
      prior2: 1 - prior1
      total: prior1 * error1 + prior2 * hidden
    given: >-
      {{ prior1 | percent }} of {{ things }} are {{ first }} (ω₁) and the rest are {{ second }} (ω₂).
      {{ sorter | a | capital }} has a total error of {{ total }}. On {{ first }} {{ things }} its error is ε₁ = {{ error1 }}.
    ask: What is ε₂, its error on {{ second }} {{ things }}?
    hint: Write the total as two parts, one for each class. Only one number in it is unknown.
    steps:
      - ask: How much of the total error comes from {{ first }} {{ things }}?
        name: part1
        value: prior1 * error1
        show: "From {{ first }} {{ things }}: {{ prior1 }} × {{ error1 }} = {{ part1 }}."
        mistakes:
          no-priors:
            gives: error1
            say: "{{ mistaken }} is a share of the {{ first }} ones only. Weight it by their prior."
      - ask: So how much comes from the {{ second }} ones?
        name: part2
        value: total - part1
        show: "The rest is from {{ second }} ones: {{ total }} − {{ part1 }} = {{ part2 }}."
        why: Every error belongs to exactly one true class, so the two parts make up the total.
      - ask: That part is P(ω₂) × ε₂. What is ε₂?
        name: error2
        value: part2 / prior2
        show: "Divide by their prior: ε₂ = {{ part2 }} ÷ {{ prior2 }} = {{ error2 }}."
        why: A low total can hide a high error on the rarer class, since that class counts for little.
    mistakes:
      not-divided:
        gives: part2
        say: "{{ mistaken }} is a share of all {{ things }}. ε₂ is a share of the {{ second }} ones alone."
      always-halves:
        gives: 2 * total - error1
        say: That takes the total to be the plain average of ε₁ and ε₂, which needs equal priors.
      no-priors:
        gives: total - error1
        say: That takes the total to be ε₁ + ε₂. Each is weighted by its prior first.
      priors-crossed:
        gives: part2 / prior1
        say: That divides by the share of {{ first }} {{ things }}. ε₂ goes with the share of {{ second }} ones.
