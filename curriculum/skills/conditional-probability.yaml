id: conditional-probability
name: reading conditional chances
needs: []
aliases: [conditional probability, conditional probabilities, conditional, given, posterior, posterior probability]
lesson: |
  P(rain | cloudy) = 0.7 says: look only at cloudy days, and 70% of those have rain.
  In P(Y = k | X = x₀), Y is the class you want to predict, and X is the input: what you can see.
read_more: ISLP 2.2.3
formulas:
  - "P(Y = k | X = x₀): the chance of class k, given the input x₀"
  - "P(A | B) = P(A and B) ÷ P(B), which is not P(B | A)"
  - "At one x₀, the chances of all the classes add up to 1"
mistakes:
  reversed: reading P(A | B) as P(B | A)
  joint: dividing by everyone in place of the given group
  ignores-the-given: ignoring what is given
  share-of-the-group: giving the size of the given group
  odds: dividing by the others in place of the whole group
  other-class: giving the chance of the other classes
  leaves-out-a-class: leaving out one of the classes
  leaves-out-the-first: leaving out the first class
  wrong-group: working within the wrong group
  plain-average: averaging the groups as if they were the same size
  plain-sum: adding chances that belong to different groups

stories:
  clue-and-label:
    - {things: emails, clue: long, other: short, label: spam}
    - {things: parcels, clue: heavy, other: light, label: late}
    - {things: phones, clue: old, other: new, label: faulty}
    - {things: plums, clue: dark, other: pale, label: ripe}
    - {things: flights, clue: cheap, other: pricey, label: full}

templates:
  - id: read-the-bar
    level: 1
    stories: clue-and-label
    draw:
      p: [0.1, 0.2, 0.3, 0.4, 0.6, 0.7, 0.8, 0.9]
    given: For {{ things }}, P({{ label }} | {{ clue }}) = {{ p }}.
    ask: What does that say?
    hint: The word after the bar names the group you are looking at.
    steps:
      - ask: The bar means "given". So which {{ things }} are we looking at?
        options: {"the {{ clue }} ones": 1, "the {{ label }} ones": 0, all of them: 0}
        shuffle: true
        show: '"{{ clue | capital }}" comes after the bar, so look only at {{ clue }} {{ things }}.'
        why: What follows the bar is already known, so every other case is set aside.
        mistakes:
          reversed:
            picks: the {{ label }} ones
            say: '"{{ label | capital }}" comes before the bar, so it is what we are unsure of. The known part comes after.'
          ignores-the-given:
            picks: all of them
            say: That would be P({{ label }}), with no bar. The bar narrows things down to one group.
      - ask: So which sentence matches P({{ label }} | {{ clue }}) = {{ p }}?
        options:
          "{{ p | percent }} of {{ clue }} {{ things }} are {{ label }}": 1
          "{{ p | percent }} of {{ label }} {{ things }} are {{ clue }}": 0
          "{{ p | percent }} are both {{ clue }} and {{ label }}": 0
          "{{ p | percent }} of all {{ things }} are {{ label }}": 0
        shuffle: true
        show: Of those {{ clue }} {{ things }}, {{ p | percent }} are {{ label }}.
        why: The part before the bar is what you count within that group.
    mistakes:
      reversed:
        picks: "{{ p | percent }} of {{ label }} {{ things }} are {{ clue }}"
        say: That is P({{ clue }} | {{ label }}), the other way round. The group you look at comes after the bar.
      joint:
        picks: "{{ p | percent }} are both {{ clue }} and {{ label }}"
        say: That is a share of all {{ things }}. The bar does not mean "and". It narrows things down to one group.
      ignores-the-given:
        picks: "{{ p | percent }} of all {{ things }} are {{ label }}"
        say: That is P({{ label }}), with no bar. The bar narrows things down to one group.

  - id: share-within-a-group
    level: 1
    stories: clue-and-label
    draw:
      total: [100, 200]
      group: [10, 20, 40, 50]
      p: [0.1, 0.2, 0.25, 0.3, 0.4, 0.6, 0.7, 0.75, 0.8, 0.9]
    let:
      both: group * p
    require: [both == floor(both), both > 1, group - both > 1]
    given: Of {{ total }} {{ things }}, {{ group }} are {{ clue }}. Of the {{ clue }} ones, {{ both }} are {{ label }}.
    ask: What is P({{ label }} | {{ clue }})?
    hint: Set aside all the {{ things }} that are not {{ clue }}.
    steps:
      - ask: The bar tells you which {{ things }} to look at. How many are in that group?
        kind: number
        value: group
        show: Given {{ clue }}, look only at the {{ group }} {{ clue }} {{ things }}.
        why: What follows the bar is already known, so every other case is set aside.
        mistakes:
          joint:
            gives: total
            say: "{{ mistaken }} is all the {{ things }}. Which of them does the word after the bar keep?"
      - ask: What share of that group are {{ label }}?
        name: chance
        value: both / group
        show: "{{ both }} of them are {{ label }}: {{ both }} ÷ {{ group }} = {{ chance }}."
    mistakes:
      joint:
        gives: both / total
        say: "{{ mistaken }} divides by all {{ total }} {{ things }}. Given {{ clue }}, only the {{ clue }} ones count."
      share-of-the-group:
        gives: group / total
        say: "{{ mistaken }} is the chance of being {{ clue }}. We know that already, and want the share of those that are {{ label }}."
      other-class:
        gives: 1 - p
        say: "{{ mistaken }} is the share of {{ clue }} {{ things }} that are not {{ label }}."
      odds:
        gives: both / (group - both)
        when: p < 0.5
        say: That compares the {{ both }} with the other {{ group - both }}. A chance divides by the whole group.

  - id: missing-chance
    level: 1
    stories:
      - {item: email, clue: long, one: work, two: spam, three: personal}
      - {item: trip, clue: short, one: bus, two: train, three: bike}
      - {item: song, clue: slow, one: rock, two: jazz, three: folk}
      - {item: winter day, clue: cloudy, one: dry, two: rainy, three: snowy}
      - {item: pet, clue: small, one: cat, two: dog, three: rabbit}
    draw:
      p_one: 0.1 to 0.6 step 0.1
      p_two: 0.1 to 0.6 step 0.05
    require: [p_one + p_two < 1]
    given: |
      Each {{ item }} gets one of three labels: {{ one }}, {{ two }} or {{ three }}.
      P({{ one }} | {{ clue }}) = {{ p_one }} and P({{ two }} | {{ clue }}) = {{ p_two }}.
    ask: What is P({{ three }} | {{ clue }})?
    hint: Every {{ clue }} {{ item }} gets exactly one label. What must the three chances add up to?
    steps:
      - ask: What is the chance that {{ clue | a }} {{ item }} gets one of the first two labels?
        name: known
        value: p_one + p_two
        show: "{{ one | capital }} or {{ two }}: {{ p_one }} + {{ p_two }} = {{ known }}."
        why: No {{ item }} gets two labels, so their chances add.
      - ask: How much chance is left for {{ three }}?
        name: left
        value: 1 - known
        show: The three add up to 1, so {{ three }} has 1 − {{ known }} = {{ left }}.
        why: All three chances are about the same group, and between them they cover all of it.
    mistakes:
      other-class:
        gives: known
        say: "{{ mistaken }} is the chance of {{ one }} or {{ two }}. {{ three | capital }} gets what is left over."
      leaves-out-a-class:
        gives: 1 - p_one
        say: "{{ mistaken }} takes away {{ one }} only. {{ two | capital }} uses up some of the chance too."
      leaves-out-the-first:
        gives: 1 - p_two
        say: "{{ mistaken }} takes away {{ two }} only. {{ one | capital }} uses up some of the chance too."

  - id: chance-from-counts
    level: 2
    stories: clue-and-label
    draw:
      total: [200, 250]
      group: [20, 40, 50, 80, 100]
      labelled: [20, 25, 40, 50, 80]
      both: [4, 6, 8, 10, 12, 14, 15, 16, 18, 24, 30]
    let:
      neither: total - group - labelled + both
    require:
      - both < min(group, labelled)
      - 100 * both / group == floor(100 * both / group)
      - 100 * both / labelled == floor(100 * both / labelled)
    given: The table counts {{ total }} {{ things }}. X is the row and Y is the column.
    table:
      - ["", "{{ label }}", "not {{ label }}"]
      - ["{{ clue }}", "{{ both }}", "{{ group - both }}"]
      - ["{{ other }}", "{{ labelled - both }}", "{{ neither }}"]
    ask: What is P(Y = {{ label }} | X = {{ clue }})?
    hint: The part after the bar picks one row. Ignore the rest of the table.
    steps:
      - ask: How many {{ things }} are in the group named after the bar?
        kind: number
        value: group
        show: "Given {{ clue }}, keep that row: {{ both }} + {{ group - both }} = {{ group }} {{ things }}."
        why: What follows the bar is already known, so every other case is set aside.
        mistakes:
          reversed:
            gives: labelled
            say: "{{ mistaken }} is how many are {{ label }}, and that comes before the bar."
          joint:
            gives: total
            say: "{{ mistaken }} is all the {{ things }}. Which of them does the part after the bar keep?"
      - ask: What share of that group are {{ label }}?
        name: chance
        value: both / group
        show: "{{ both }} of them are {{ label }}: {{ both }} ÷ {{ group }} = {{ chance }}."
    mistakes:
      reversed:
        gives: both / labelled
        say: "{{ mistaken }} is P({{ clue }} | {{ label }}), the other way round. Divide by the group that comes after the bar."
      joint:
        gives: both / total
        say: "{{ mistaken }} divides by all {{ total }} {{ things }}. Given {{ clue }}, only that row counts."
      ignores-the-given:
        gives: labelled / total
        say: "{{ mistaken }} is the share of all {{ things }} that are {{ label }}. It does not use the fact that this one is {{ clue }}."
      share-of-the-group:
        gives: group / total
        say: "{{ mistaken }} is the chance of being {{ clue }}. We know that already, and want the share of those that are {{ label }}."
      odds:
        gives: both / (group - both)
        when: 2 * both < group
        say: That divides one cell by the other. A chance divides by the whole row.
      other-class:
        gives: 1 - chance
        say: "{{ mistaken }} is the share of {{ clue }} {{ things }} that are not {{ label }}."

  - id: chance-the-other-way
    level: 2
    continues: chance-from-counts
    given: The table counts {{ total }} {{ things }}. P({{ label }} | {{ clue }}) is {{ chance }}.
    table:
      - ["", "{{ label }}", "not {{ label }}"]
      - ["{{ clue }}", "{{ both }}", "{{ group - both }}"]
      - ["{{ other }}", "{{ labelled - both }}", "{{ neither }}"]
    ask: Now turn it round. What is P({{ clue }} | {{ label }})?
    hint: This time the part after the bar picks a column.
    steps:
      - ask: How many {{ things }} are in the group named after the bar this time?
        kind: number
        value: labelled
        show: "Given {{ label }}, keep that column: {{ both }} + {{ labelled - both }} = {{ labelled }} {{ things }}."
        mistakes:
          reversed:
            gives: group
            say: "{{ mistaken }} is how many are {{ clue }}, and that now comes before the bar."
      - ask: What share of that group are {{ clue }}?
        name: turned
        value: both / labelled
        show: "{{ both }} of them are {{ clue }}: {{ both }} ÷ {{ labelled }} = {{ turned }}, not {{ chance }}. The order matters."
        why: Both chances count the same {{ both }} {{ things }}, but out of different groups.
    mistakes:
      reversed:
        gives: chance
        say: "{{ mistaken }} is P({{ label }} | {{ clue }}). Swapping the two sides changes the group you divide by."
      other-class:
        gives: 1 - chance
        say: "{{ mistaken }} is P(not {{ label }} | {{ clue }}). Taking a chance from 1 does not turn it round."
      joint:
        gives: both / total
        say: "{{ mistaken }} divides by all {{ total }} {{ things }}. Given {{ label }}, only that column counts."
      ignores-the-given:
        gives: group / total
        say: "{{ mistaken }} is the share of all {{ things }} that are {{ clue }}. It does not use the fact that this one is {{ label }}."

  - id: pick-the-posterior
    level: 2
    stories:
      - {things: emails, item: email, clue: long, label: spam}
      - {things: parcels, item: parcel, clue: heavy, label: late}
      - {things: phones, item: phone, clue: old, label: faulty}
      - {things: plums, item: plum, clue: dark, label: ripe}
    draw:
      prior: [0.1, 0.2, 0.25, 0.3, 0.4]
      forward: [0.2, 0.25, 0.3, 0.4, 0.6, 0.75, 0.8]
      backward: [0.3, 0.4, 0.5, 0.6, 0.8, 0.9]
      order: [0, 1]
    require:
      - prior * backward / forward + prior * (1 - backward) < 0.9
    given: |
      {{ prior | percent }} of all {{ things }} are {{ label }}.
      {% if order %}{{ forward | percent }} of {{ clue }} {{ things }} are {{ label }}.
      {{ backward | percent }} of {{ label }} {{ things }} are {{ clue }}.{% else %}{{ backward | percent }} of {{ label }} {{ things }} are {{ clue }}.
      {{ forward | percent }} of {{ clue }} {{ things }} are {{ label }}.{% endif %}
    ask: You see that one {{ item }} is {{ clue }}. What is the posterior probability that it is {{ label }}?
    hint: Posterior means "after seeing the input". Which sentence is about the group this {{ item }} is known to be in?
    steps:
      - ask: What you have seen goes after the bar. Which chance do you need?
        options: {"{{ label }} given {{ clue }}": 1, "{{ clue }} given {{ label }}": 0}
        shuffle: true
        show: You know it is {{ clue }}, so the posterior is P({{ label }} | {{ clue }}).
        why: A posterior is the chance of a class after seeing the input, so the input is the given part.
        mistakes:
          reversed:
            picks: "{{ clue }} given {{ label }}"
            say: That treats "{{ label }}" as known, but it is what you are unsure of. What did you see?
      - ask: Which of the three numbers is that?
        value: forward
        show: That is the share of {{ clue }} {{ things }} that are {{ label }}, {{ forward }}.
    mistakes:
      reversed:
        gives: backward
        say: "{{ mistaken }} is P({{ clue }} | {{ label }}), the other way round. What you have seen goes after the bar."
      ignores-the-given:
        gives: prior
        say: "{{ mistaken }} is the chance before you look. The posterior uses the fact that this {{ item }} is {{ clue }}."
      joint:
        gives: prior * backward
        say: "{{ mistaken }} is the share of all {{ things }} that are both {{ clue }} and {{ label }}. You already know that this one is {{ clue }}."

  - id: chance-from-joint-shares
    level: 3
    stories:
      - {things: emails, first: short, second: long, one: work, two: spam, three: social}
      - {things: trips, first: short, second: long, one: bike, two: bus, three: train}
      - {things: songs, first: slow, second: fast, one: folk, two: jazz, three: rock}
      - {things: pets, first: young, second: old, one: cat, two: dog, three: rabbit}
    draw:
      share: [0.2, 0.4, 0.6, 0.8]
      p_two: [0.15, 0.2, 0.25, 0.3, 0.4, 0.45, 0.6]
      p_three: [0.1, 0.2, 0.25]
      first_two: [0.02, 0.04, 0.05, 0.1]
      first_three: [0.01, 0.02]
    let:
      second_two: share * p_two
      second_three: share * p_three
      second_one: share - second_two - second_three
      first_one: 1 - share - first_two - first_three
    given: Each cell is a share of all {{ things }}, so the six add up to 1. X is the row and Y is the column.
    table:
      - ["", "{{ one }}", "{{ two }}", "{{ three }}"]
      - ["{{ first }}", "{{ first_one }}", "{{ first_two }}", "{{ first_three }}"]
      - ["{{ second }}", "{{ second_one }}", "{{ second_two }}", "{{ second_three }}"]
    ask: What is P(Y = {{ two }} | X = {{ second }})?
    hint: Picture 100 {{ things }}, so that each cell becomes a count.
    steps:
      - ask: What share of all {{ things }} are {{ second }}?
        name: row
        value: second_one + second_two + second_three
        show: "Add the {{ second }} row: {{ second_one }} + {{ second_two }} + {{ second_three }} = {{ row }}."
        why: The row is the given group, so its total is what you divide by.
        mistakes:
          reversed:
            gives: first_two + second_two
            say: "{{ mistaken }} is the total of the {{ two }} column. The given group is a row."
      - ask: What share of that row is in the {{ two }} column?
        name: chance
        value: second_two / row
        show: "Divide the {{ two }} cell by that total: {{ second_two }} ÷ {{ row }} = {{ chance }}."
        why: Dividing by the row's total makes the row add up to 1, as the chances within a group must.
    mistakes:
      joint:
        gives: second_two
        say: "{{ mistaken }} is the cell itself, a share of all {{ things }}. Given {{ second }}, you want its share of that row."
      reversed:
        gives: second_two / (first_two + second_two)
        say: That is P({{ second }} | {{ two }}), the other way round. Divide by the row's total, not the column's.
      ignores-the-given:
        gives: first_two + second_two
        say: "{{ mistaken }} is the overall chance of {{ two }}. It does not use the fact that X is {{ second }}."
      share-of-the-group:
        gives: row
        say: "{{ mistaken }} is the chance of {{ second }}. That is the number to divide by."
      odds:
        gives: second_two / (row - second_two)
        when: p_two < 0.5
        say: That divides the cell by the other two in its row. A chance divides by the whole row.

  - id: counts-from-a-story
    level: 3
    stories: clue-and-label
    draw:
      total: [100, 200]
      group: [20, 25, 40, 50]
      both: [4, 6, 8, 12, 14, 15, 16, 18]
      elsewhere: [3, 5, 6, 9, 10, 12]
    let:
      labelled: both + elsewhere
    require: [100 * both / group == floor(100 * both / group)]
    given: Of {{ total }} {{ things }}, {{ total - group }} are {{ other }} and the rest are {{ clue }}. In all, {{ labelled }} are {{ label }}, and {{ elsewhere }} of those are {{ other }}.
    ask: What is P({{ label }} | {{ clue }})?
    hint: You need two counts that the story does not state. Both are about {{ clue }} {{ things }}.
    steps:
      - ask: How many {{ things }} are {{ clue }}?
        kind: number
        value: group
        show: "{{ clue | capital }} {{ things }}: {{ total }} − {{ total - group }} = {{ group }}."
        why: The group after the bar is the one you divide by.
      - ask: How many are both {{ clue }} and {{ label }}?
        kind: number
        value: both
        show: "Both {{ clue }} and {{ label }}: {{ labelled }} − {{ elsewhere }} = {{ both }}."
        mistakes:
          ignores-the-given:
            gives: labelled
            say: "{{ mistaken }} is all the {{ label }} {{ things }}, and some of those are {{ other }}."
          wrong-group:
            gives: elsewhere
            say: "{{ mistaken }} is how many are {{ other }} and {{ label }}. You want the rest of the {{ label }} ones."
      - ask: So what share of the {{ clue }} {{ things }} are {{ label }}?
        name: chance
        value: both / group
        show: P({{ label }} | {{ clue }}) = {{ both }} ÷ {{ group }} = {{ chance }}.
    mistakes:
      reversed:
        gives: both / labelled
        say: That is P({{ clue }} | {{ label }}), the other way round. Divide by the group that comes after the bar.
      joint:
        gives: both / total
        say: "{{ mistaken }} divides by all {{ total }} {{ things }}. Given {{ clue }}, only the {{ clue }} ones count."
      ignores-the-given:
        gives: labelled / total
        say: "{{ mistaken }} is the share of all {{ things }} that are {{ label }}. It does not use the fact that this one is {{ clue }}."
      wrong-group:
        gives: elsewhere / (total - group)
        say: That is P({{ label }} | {{ other }}). The story gives the {{ other }} counts, so work out the {{ clue }} ones first.

  - id: overall-from-groups
    level: 3
    stories: clue-and-label
    draw:
      share: [0.1, 0.2, 0.3, 0.4]
      p_clue: 0.5 to 0.9 step 0.1
      p_other: 0.1 to 0.4 step 0.1
    let:
      rest: 1 - share
    given: |
      {{ share | percent }} of {{ things }} are {{ clue }} and the rest are {{ other }}.
      P({{ label }} | {{ clue }}) = {{ p_clue }} and P({{ label }} | {{ other }}) = {{ p_other }}.
    ask: What share of all {{ things }} are {{ label }}?
    hint: Picture 100 {{ things }}, and count the {{ label }} ones in each group.
    steps:
      - ask: Picture 100 {{ things }}. How many are both {{ clue }} and {{ label }}?
        name: from_clue
        kind: number
        value: 100 * share * p_clue
        also: [from_clue / 100]
        show: Of 100 {{ things }}, {{ 100 * share }} are {{ clue }}, and {{ 100 * share }} × {{ p_clue }} = {{ from_clue }} of those are {{ label }}.
        why: A conditional chance is a share of its own group, so multiply it by that group's size.
        mistakes:
          joint:
            gives: 100 * p_clue
            say: "{{ p_clue }} is a share of the {{ clue }} {{ things }} only, not of all 100."
      - ask: And how many are both {{ other }} and {{ label }}?
        name: from_other
        kind: number
        value: 100 * rest * p_other
        also: [from_other / 100]
        show: The other {{ 100 * rest }} are {{ other }}, and {{ 100 * rest }} × {{ p_other }} = {{ from_other }} of those are {{ label }}.
        mistakes:
          joint:
            gives: 100 * p_other
            say: "{{ p_other }} is a share of the {{ other }} {{ things }} only, not of all 100."
      - ask: So what share of all {{ things }} are {{ label }}?
        name: overall
        value: (from_clue + from_other) / 100
        show: That is {{ from_clue }} + {{ from_other }} in 100, or {{ overall }}.
    mistakes:
      plain-average:
        gives: (p_clue + p_other) / 2
        say: "{{ mistaken }} is the plain average of the two chances. That treats the groups as the same size, but only {{ share | percent }} are {{ clue }}."
      plain-sum:
        gives: p_clue + p_other
        say: The two chances are shares of different groups, so they cannot be added as they stand. Weight each by its group's size.
      joint:
        gives: share * p_clue
        say: "{{ mistaken }} counts those that are both {{ clue }} and {{ label }}. Some {{ other }} {{ things }} are {{ label }} too."
      wrong-group:
        gives: rest * p_clue + share * p_other
        say: "{{ mistaken }} comes from swapping the shares. The {{ share | percent }} goes with the {{ clue }} {{ things }}."
