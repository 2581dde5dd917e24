id: argmax
name: argmax and max
needs: [conditional-probability]
aliases: [max, arg max, max and argmax, likeliest class, most likely class, ties]
lesson: |
  The Bayes classifier answers with the argmax. The max is a number: how big that winning chance is.
  A class can win with less than 0.5. If two tie for the top, either is a best guess.
read_more: ISLP 2.2.3
formulas:
  - "Bayes classifier: predict argmaxₖ P(Y = k | X = x₀)"
  - "argmax = which class wins; max = its chance"
  - "The winner may be under 0.5. In a tie, any top class will do"
mistakes:
  max-for-argmax: giving the biggest chance when asked which class
  argmax-for-max: naming the class when asked for its chance
  class-for-max: naming the class when asked for its chance
  picks-the-smallest: taking the smallest chance
  picks-the-runner-up: stopping at the second biggest chance
  counts-from-zero: numbering the classes from 0
  needs-a-half: thinking the winner must pass 0.5
  ignores-the-unlisted: overlooking the class whose chance is not listed
  error-for-max: giving the chance of being wrong in place of the max
  wrong-row: reading another row of the table
  tie-blocks-the-choice: thinking a tie leaves no best guess
  counts-other-rows: counting the rows where another class wins
  adds-the-chances: adding a class's chances in place of finding where it wins
  rows-count-equally: treating groups of different sizes alike
  beats-the-wrong-rival: comparing with only one of the rivals
  stops-at-the-rest: stopping at the chance left to share

stories:
  three-labels:
    - {item: email, one: work, two: spam, three: personal}
    - {item: photo, one: cat, two: dog, three: fox}
    - {item: song, one: rock, two: jazz, three: folk}
    - {item: commuter, one: bus, two: train, three: bike}
    - {item: café order, one: tea, two: coffee, three: juice}
    - {item: winter day, one: sun, two: rain, three: snow}
  three-by-three:
    - {items: emails, low: short, mid: medium, high: long, one: work, two: spam, three: social}
    - {items: trips, low: short, mid: medium, high: long, one: bike, two: bus, three: train}
    - {items: café orders, low: small, mid: medium, high: large, one: tea, two: coffee, three: juice}
    - {items: songs, low: slow, mid: steady, high: fast, one: folk, two: jazz, three: rock}

templates:
  - id: likeliest-label
    level: 1
    stories: three-labels
    draw:
      p_one: 0.05 to 0.8 step 0.05
      p_two: 0.05 to 0.8 step 0.05
    let:
      p_three: 1 - p_one - p_two
      least: min(p_one, p_two, p_three)
      middle: 1 - least - max(p_one, p_two, p_three)
    require: [least > 0, middle > least, top > middle, top > 0.5]
    given: "For one {{ item }}, the chances are: {{ one }} {{ p_one }}, {{ two }} {{ p_two }}, {{ three }} {{ p_three }}."
    ask: What is the argmax?
    hint: Argmax asks which one wins, so the answer is a name.
    steps:
      - ask: Which of the three chances is the biggest? Give the number.
        name: top
        value: max(p_one, p_two, p_three)
        show: The biggest chance, the max, is {{ top }}.
        why: The likeliest class is the guess that comes true most often.
        mistakes:
          picks-the-smallest:
            gives: least
            say: "{{ mistaken }} is the smallest of the three. Look for the biggest."
      - ask: Which class does that chance belong to?
        name: winner
        options: {"{{ one }}": p_one, "{{ two }}": p_two, "{{ three }}": p_three}
        show: The class that has it, the argmax, is {{ winner }}.
        why: A prediction has to be a class, so argmax gives the winner's name and not its chance.
    mistakes:
      max-for-argmax:
        gives: top
        say: "{{ mistaken }} is the max: how big the top chance is. The argmax is which class has it."
      picks-the-runner-up:
        picks: {"{{ one }}": p_one == middle, "{{ two }}": p_two == middle, "{{ three }}": p_three == middle}
        say: "{{ mistaken | capital }} comes second, at {{ middle }}. Another class has a bigger chance."
      picks-the-smallest:
        picks: {"{{ one }}": -p_one, "{{ two }}": -p_two, "{{ three }}": -p_three}
        say: "{{ mistaken | capital }} has the smallest chance, {{ least }}. The argmax is the class with the biggest."

  - id: max-of-three
    level: 1
    stories: three-labels
    draw:
      p_one: 0.05 to 0.8 step 0.05
      p_two: 0.05 to 0.8 step 0.05
    let:
      p_three: 1 - p_one - p_two
      least: min(p_one, p_two, p_three)
      middle: 1 - least - max(p_one, p_two, p_three)
    require: [least > 0, middle > least, top > middle]
    given: "For one {{ item }}, the chances are: {{ one }} {{ p_one }}, {{ two }} {{ p_two }}, {{ three }} {{ p_three }}."
    ask: What is the max?
    hint: One of max and argmax asks "which one?" and the other asks "how big?".
    steps:
      - ask: Which class is the likeliest?
        name: winner
        options: {"{{ one }}": p_one, "{{ two }}": p_two, "{{ three }}": p_three}
        show: The likeliest class, the argmax, is {{ winner }}.
        mistakes:
          picks-the-runner-up:
            picks: {"{{ one }}": p_one == middle, "{{ two }}": p_two == middle, "{{ three }}": p_three == middle}
            say: "{{ mistaken | capital }} comes second. Another class has a bigger chance."
          picks-the-smallest:
            picks: {"{{ one }}": -p_one, "{{ two }}": -p_two, "{{ three }}": -p_three}
            say: "{{ mistaken | capital }} has the smallest chance. Look for the biggest."
      - ask: How big is that class's chance?
        name: top
        value: max(p_one, p_two, p_three)
        show: Its chance, the max, is {{ top }}.
        why: The max is always a number. It says how often the best guess is right.
    mistakes:
      argmax-for-max:
        picks: {"{{ one }}": p_one, "{{ two }}": p_two, "{{ three }}": p_three}
        say: "{{ mistaken | capital }} is the argmax: which class wins. The max is a number: how big its chance is."
      picks-the-runner-up:
        gives: middle
        say: "{{ mistaken }} is the second biggest chance. The max is the biggest of all."
      picks-the-smallest:
        gives: least
        say: "{{ mistaken }} is the smallest chance. The max is the biggest."
      error-for-max:
        gives: 1 - top
        say: "{{ mistaken }} is the chance that the best guess is wrong. The max is the chance that it is right."

  - id: winner-below-half
    level: 1
    stories: three-labels
    draw:
      p_one: 0.1 to 0.48 step 0.02
      p_two: 0.1 to 0.48 step 0.02
    let:
      p_three: 1 - p_one - p_two
      least: min(p_one, p_two, p_three)
      middle: 1 - least - max(p_one, p_two, p_three)
    require: [middle > least, top > middle, top < 0.5]
    given: "For one {{ item }}, the chances are: {{ one }} {{ p_one }}, {{ two }} {{ p_two }}, {{ three }} {{ p_three }}."
    ask: Which class, if any, does the Bayes classifier predict?
    hint: Compare the three chances with each other.
    steps:
      - ask: What is the biggest of the three chances?
        name: top
        value: max(p_one, p_two, p_three)
        show: The biggest chance is {{ top }}.
      - ask: Which guess would come true most often?
        name: winner
        options: {"{{ one }}": p_one, "{{ two }}": p_two, "{{ three }}": p_three, none: 0}
        show: So predict {{ winner }}. It is under 0.5, but it only has to beat each rival.
        why: The 0.5 cut-off is a shortcut for two classes. With three, all of them can be under 0.5.
    mistakes:
      needs-a-half:
        picks: none
        say: No class reaches 0.5, but none has to. The Bayes classifier always predicts, and backs the likeliest.
      max-for-argmax:
        gives: top
        say: "{{ mistaken }} is the max, the top chance. A prediction is the class that has it."
      picks-the-runner-up:
        picks: {"{{ one }}": p_one == middle, "{{ two }}": p_two == middle, "{{ three }}": p_three == middle}
        say: "{{ mistaken | capital }} comes second, at {{ middle }}. Even a small lead decides it."
      picks-the-smallest:
        picks: {"{{ one }}": -p_one, "{{ two }}": -p_two, "{{ three }}": -p_three}
        say: "{{ mistaken | capital }} has the smallest chance, {{ least }}, so that guess would fail most often."

  - id: max-with-a-gap
    level: 2
    stories: three-labels
    draw:
      p_one: 0.05 to 0.7 step 0.05
      p_two: 0.05 to 0.7 step 0.05
    let:
      left: 1 - p_one - p_two
      least: min(p_one, p_two, left)
      middle: 1 - least - max(p_one, p_two, left)
      best: if(p_one > max(p_two, left), 1, if(p_two > left, 2, 3))
    require: [least > 0, middle > least, top > middle]
    given: |
      {{ item | a | capital }} with input x₀ is in class 1, 2 or 3.
      P(Y = 1 | x₀) = {{ p_one }} and P(Y = 2 | x₀) = {{ p_two }}.
    ask: What is maxₖ P(Y = k | x₀)?
    hint: There are three classes. Find the missing chance before you compare.
    steps:
      - ask: The three chances add up to 1. What is the chance of class 3?
        name: p_three
        value: 1 - p_one - p_two
        show: "Class 3 has the rest: 1 − {{ p_one }} − {{ p_two }} = {{ p_three }}."
        why: Exactly one class is the true one, so the chances add up to 1.
      - ask: Now compare all three. What is the biggest chance?
        name: top
        value: max(p_one, p_two, p_three)
        show: The max of {{ [p_one, p_two, p_three] | listed }} is {{ top }}.
        why: The small k under max means "try every class k and keep the biggest value".
    mistakes:
      argmax-for-max:
        gives: best
        say: "Class {{ mistaken }} is the argmax: which class wins. The max is how big its chance is."
      class-for-max:
        picks: class {{ best }}
        say: "{{ mistaken | capital }} is the argmax: which class wins. The max is how big its chance is."
      ignores-the-unlisted:
        gives: max(p_one, p_two)
        when: best == 3
        say: "{{ mistaken }} is the bigger of the two chances shown, but class 3 has a chance too."
      picks-the-runner-up:
        gives: middle
        when: best != 3
        say: "{{ mistaken }} is the second biggest of the three chances. The max is the biggest of all."
      picks-the-smallest:
        gives: least
        say: "{{ mistaken }} is the smallest of the three chances. The max is the biggest."
      error-for-max:
        gives: 1 - top
        say: "{{ mistaken }} is the chance that the best guess is wrong. The max is the chance that it is right."

  - id: numbered-argmax
    level: 2
    continues: max-with-a-gap
    let:
      runner_up: if(p_one == middle, 1, if(p_two == middle, 2, 3))
    given: For {{ item | a }} with input x₀, classes 1, 2 and 3 have chances ({{ p_one }}, {{ p_two }}, {{ p_three }}).
    ask: What is argmaxₖ P(Y = k | x₀)?
    hint: The answer is a value of k, and k numbers the classes.
    steps:
      - ask: What is the biggest chance in the list?
        value: top
        show: The biggest chance, the max, is {{ top }}.
      - ask: The list starts at class 1. Which class has that chance?
        options: {class 1: p_one, class 2: p_two, class 3: p_three}
        show: It is {{ "first" if best == 1 else "second" if best == 2 else "third" }} in the list, so the argmax is class {{ best }}.
        why: Argmax means "the k that gives the biggest value", and not the value itself.
    mistakes:
      max-for-argmax:
        gives: top
        say: "{{ mistaken }} is the max: how big the top chance is. The argmax is the class k that has it."
      counts-from-zero:
        picks: {class 1: best == 2, class 2: best == 3}
        when: runner_up == best - 1
        say: "{{ mistaken | capital }} has chance {{ middle }}, which is not the biggest. You may have counted from 0, but this list starts at class 1."
      picks-the-runner-up:
        picks: {class 1: p_one == middle, class 2: p_two == middle, class 3: p_three == middle}
        when: runner_up != best - 1
        say: "{{ mistaken | capital }} has only the second biggest chance, {{ middle }}."
      picks-the-smallest:
        picks: {class 1: -p_one, class 2: -p_two, class 3: -p_three}
        say: "{{ mistaken | capital }} has the smallest chance, {{ least }}. The argmax is the class with the biggest."

  - id: max-in-a-row
    level: 2
    stories: three-by-three
    draw:
      low_one: 0.4 to 0.8 step 0.05
      low_two: 0.1 to 0.3 step 0.05
      high_one: 0.05 to 0.3 step 0.05
      high_two: 0.1 to 0.7 step 0.05
      asks_high: [0, 1]
    let:
      low_three: 1 - low_one - low_two
      high_three: 1 - high_one - high_two
      p_one: if(asks_high, high_one, low_one)
      p_two: if(asks_high, high_two, low_two)
      p_three: 1 - p_one - p_two
      least: min(p_one, p_two, p_three)
      middle: 1 - least - max(p_one, p_two, p_three)
    require: [low_three > 0, high_three > 0, top > middle, middle > least]
    given: The table gives P(Y = k | X) for {{ items }}, one row for each value of X.
    table:
      - [X, "{{ one }}", "{{ two }}", "{{ three }}"]
      - ["{{ low }}", "{{ low_one }}", "{{ low_two }}", "{{ low_three }}"]
      - ["{{ high }}", "{{ high_one }}", "{{ high_two }}", "{{ high_three }}"]
    ask: What is maxₖ P(Y = k | X = {{ high if asks_high else low }})?
    hint: The part after the bar tells you which row to stay in.
    steps:
      - ask: Look only at the {{ high if asks_high else low }} row. Which class is the likeliest there?
        name: winner
        options: {"{{ one }}": p_one, "{{ two }}": p_two, "{{ three }}": p_three}
        show: In the {{ high if asks_high else low }} row, the argmax is {{ winner }}.
        why: X is given, so it stays fixed. Only the class k changes as you look for the biggest.
        mistakes:
          picks-the-runner-up:
            picks: {"{{ one }}": p_one == middle, "{{ two }}": p_two == middle, "{{ three }}": p_three == middle}
            say: "{{ mistaken | capital }} comes second in that row. Another class has a bigger chance."
          picks-the-smallest:
            picks: {"{{ one }}": -p_one, "{{ two }}": -p_two, "{{ three }}": -p_three}
            say: "{{ mistaken | capital }} has the smallest chance in that row. Look for the biggest."
      - ask: How big is its chance in that row?
        name: top
        value: max(p_one, p_two, p_three)
        show: Its chance, the max, is {{ top }}.
    mistakes:
      argmax-for-max:
        picks: {"{{ one }}": p_one, "{{ two }}": p_two, "{{ three }}": p_three}
        say: "{{ mistaken | capital }} is the argmax: which class wins. The max is a number: how big its chance is."
      wrong-row:
        gives: if(asks_high, max(low_one, low_two, low_three), max(high_one, high_two, high_three))
        say: "{{ mistaken }} is the max of the {{ low if asks_high else high }} row. The part after the bar says which row to use."
      picks-the-runner-up:
        gives: middle
        say: "{{ mistaken }} is the second biggest chance in that row. The max is the biggest."
      picks-the-smallest:
        gives: least
        say: "{{ mistaken }} is the smallest chance in that row. The max is the biggest."

  - id: tie-for-the-top
    level: 3
    stories: three-labels
    draw:
      tied: 0.34 to 0.49 step 0.01
      loser: [1, 2, 3]
    let:
      least: 1 - 2 * tied
      p_one: if(loser == 1, least, tied)
      p_two: if(loser == 2, least, tied)
    given: For one {{ item }}, {{ one }} has chance {{ p_one }} and {{ two }} has chance {{ p_two }}. The only other class is {{ three }}.
    ask: Which class, if any, should the Bayes classifier predict?
    hint: Find the third chance, then ask how often each guess would be right.
    steps:
      - ask: What is the chance of {{ three }}?
        name: p_three
        value: 1 - p_one - p_two
        show: "{{ three | capital }} has the rest: 1 − {{ p_one }} − {{ p_two }} = {{ p_three }}."
        why: Exactly one class is the true one, so the chances add up to 1.
      - ask: Which guess is right at least as often as any other?
        options: {"{{ one }}": p_one, "{{ two }}": p_two, "{{ three }}": p_three, none: 0}
        show: "{{ (two if loser == 1 else one) | capital }} and {{ two if loser == 3 else three }} tie at {{ tied }}, so either is a best prediction."
        why: Tied classes come true equally often, so the error is the same whichever you pick.
    mistakes:
      tie-blocks-the-choice:
        picks: none
        say: Neither a tie nor a top chance under 0.5 stops the Bayes classifier. It can pick any class that shares the top chance.
      max-for-argmax:
        gives: tied
        say: "{{ mistaken }} is the max, the top chance. A prediction is a class that has it."
      picks-the-smallest:
        picks: {"{{ one }}": -p_one, "{{ two }}": -p_two, "{{ three }}": -p_three}
        say: "{{ mistaken | capital }} has the smallest chance, {{ least }}, so that guess would fail most often."
    working_figure:
      kind: bars
      alt: Two bars tie for tallest, at {{ tied }}. The third is {{ least }}.
      bars:
        - {label: "{{ one }}", value: =p_one}
        - {label: "{{ two }}", value: =p_two}
        - {label: "{{ three }}", value: =p_three}
      show_values: true

  - id: cases-given-a-label
    level: 3
    stories: three-by-three
    draw:
      n_low: 10 to 40 step 5
      n_mid: [20, 30, 40, 50]
      low_one, low_two: [[0.7, 0.2], [0.6, 0.3], [0.5, 0.4], [0.8, 0.1]]
      mid_one, mid_two: [[0.3, 0.4], [0.35, 0.45], [0.25, 0.4], [0.2, 0.45]]
      high_one, high_two: [[0.1, 0.6], [0.1, 0.7], [0.1, 0.55], [0.2, 0.6]]
    let:
      n_high: 100 - n_low - n_mid
    given: Here are 100 {{ items }}. Each row gives how many there are (n), and the chance of each class.
    table:
      - [X, n, "{{ one }}", "{{ two }}", "{{ three }}"]
      - ["{{ low }}", "{{ n_low }}", "{{ low_one }}", "{{ low_two }}", "{{ 1 - low_one - low_two }}"]
      - ["{{ mid }}", "{{ n_mid }}", "{{ mid_one }}", "{{ mid_two }}", "{{ 1 - mid_one - mid_two }}"]
      - ["{{ high }}", "{{ n_high }}", "{{ high_one }}", "{{ high_two }}", "{{ 1 - high_one - high_two }}"]
    ask: For how many of them does the Bayes classifier predict {{ two }}?
    hint: Find the argmax of each row. Every case in a row gets that same prediction.
    steps:
      - ask: In how many of the three rows is {{ two }} the likeliest class?
        kind: number
        value: (low_two > low_one) + (mid_two > max(mid_one, 1 - mid_one - mid_two)) + (high_two > max(high_one, 1 - high_one - high_two))
        also: [2 / 3]
        show: "{{ two | capital }} wins the {{ mid }} row ({{ mid_two }} beats both rivals) and the {{ high }} row ({{ high_two }})."
        why: The winner of a row only has to beat the other classes in that row.
        mistakes:
          needs-a-half:
            gives: 1
            say: You may have left out a row where it is under 0.5. It only has to beat the other classes in its row.
      - ask: Every case in those rows gets that prediction. How many cases is that?
        name: labelled
        kind: number
        value: n_mid + n_high
        also: [labelled / 100]
        show: "Every case in those rows gets {{ two }}: {{ n_mid }} + {{ n_high }} = {{ labelled }}."
        why: Cases in one row look the same to the classifier, so they all get the same prediction.
    mistakes:
      needs-a-half:
        gives: n_high
        say: "{{ mistaken }} counts only the row where {{ two }} passes 0.5. A class can win a row with less than that."
      adds-the-chances:
        gives: n_low * low_two + n_mid * mid_two + n_high * high_two
        say: "{{ mistaken }} is how many you expect to really be {{ two }}. The classifier gives every case in a row the same prediction."
      counts-other-rows:
        gives: n_low
        say: "{{ mistaken }} is the size of the {{ low }} row, where {{ one }} wins."
      rows-count-equally:
        gives: 200 / 3
        say: That takes each row as a third of the cases. The n column gives their real sizes.

  - id: chance-needed-to-win
    level: 3
    stories: three-labels
    draw:
      p_one: 0.04 to 0.3 step 0.02
    given: For one {{ item }}, {{ one }} has chance {{ p_one }}. The rest of the chance is split between {{ two }} and {{ three }}.
    ask: What chance must {{ two }} pass to become the argmax?
    hint: It has to beat both rivals. What happens to one rival's chance as its own grows?
    steps:
      - ask: How much chance do {{ two }} and {{ three }} share between them?
        name: shared
        value: 1 - p_one
        show: "{{ two | capital }} and {{ three }} share 1 − {{ p_one }} = {{ shared }}."
      - ask: At what chance are those two level with each other?
        name: needed
        value: shared / 2
        show: They tie at {{ shared }} ÷ 2 = {{ needed }}, which also beats {{ one }}. So {{ two }} wins above {{ needed }}.
        why: Whatever one of the pair gains, the other loses. The lead changes hands at an even split.
    mistakes:
      needs-a-half:
        gives: 0.5
        say: 0.5 is the cut-off for two classes. Here {{ one }} takes some of the chance, so the winner needs less.
      beats-the-wrong-rival:
        gives: p_one
        say: Passing {{ mistaken }} only beats {{ one }}. It has to beat {{ three }} as well.
      stops-at-the-rest:
        gives: shared
        say: "{{ mistaken }} is what {{ two }} and {{ three }} share. It does not need all of that to come out ahead."
