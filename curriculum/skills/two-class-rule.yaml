id: two-class-rule
name: the two-class rule
needs: [argmax]
aliases: [two class rule, two classes, binary rule, 0.5 rule, half rule, predict 1]
lesson: |
  With only two classes, 0 and 1, the chances add up to 1, so the likelier one is above 0.5.
  So predict 1 if P(Y = 1 | x₀) > 0.5, and 0 if it is below.
  At exactly 0.5 they tie, and either guess is as good.
read_more: ISLP 2.2.3; Figure 2.13
formulas:
  - "Two classes: predict 1 if P(Y = 1 | x₀) > 0.5, otherwise 0"
  - "P(Y = 1 | x₀) = 1 − P(Y = 0 | x₀). At exactly 0.5, either class will do"
mistakes:
  rule-backwards: applying the 0.5 rule the wrong way round
  tests-the-stated-number: testing P(Y = 0) as if it were P(Y = 1)
  chance-for-class: giving a chance when asked for a prediction
  close-is-a-tie: treating a near miss as a tie
  adds-the-chances: adding chances in place of counting predictions
  guesses-in-proportion: mixing guesses in place of backing the favourite
  right-for-wrong: mixing up right and wrong guesses
  thinks-it-is-perfect: expecting the best guess always to be right
  coin-toss: treating two classes as 50/50
  favourite-for-mixing: assuming that mixed guesses do as well as the best rule
  one-way-to-miss: counting only one of the two ways to be wrong
  total-for-gap: giving a total in place of a difference
  odds-as-a-chance: reading "3 times as likely" as 1 in 3
  stops-at-the-chance: stopping at P(Y = 1)
  whole-gap: forgetting that one chance falls as the other rises
  rate-for-count: mixing up a count and a rate

stories:
  one-case:
    - {item: email, items: emails, label: spam}
    - {item: parcel, items: parcels, label: late}
    - {item: loan, items: loans, label: repaid}
    - {item: plum, items: plums, label: ripe}
    - {item: phone, items: phones, label: faulty}

templates:
  - id: predict-from-class-one
    level: 1
    stories: one-case
    draw:
      p: [0.1, 0.2, 0.25, 0.3, 0.35, 0.4, 0.45, 0.55, 0.6, 0.65, 0.7, 0.75, 0.8, 0.9]
    given: Class 1 means {{ label }} and class 0 means not {{ label }}. For one {{ item }}, P(Y = 1 | x₀) = {{ p }}.
    ask: Which class do you predict, 0 or 1?
    hint: Compare the chance of class 1 with a half.
    steps:
      - ask: The two chances add up to 1. What is the chance of class 0?
        name: p_zero
        value: 1 - p
        show: Class 1 has chance {{ p }}, so class 0 has 1 − {{ p }} = {{ p_zero }}.
        why: One of the two classes must be the true one.
      - ask: Which class is likelier?
        name: winner
        options: {class 0: p_zero, class 1: p}
        show: "{{ p }} is {{ 'above' if 2 * p > 1 else 'below' }} 0.5, so predict {{ winner }}."
        why: Being above 0.5 is the same as beating the only other class.
    mistakes:
      rule-backwards:
        picks: {class 0: p, class 1: p_zero}
        say: "{{ mistaken | capital }} is the less likely class here. Predict 1 only when its chance is above 0.5."
      chance-for-class:
        gives: p
        say: "{{ mistaken }} is a chance. The rule turns that chance into a class."

  - id: predict-from-class-zero
    level: 1
    stories: one-case
    draw:
      p_zero: [0.1, 0.2, 0.25, 0.3, 0.35, 0.4, 0.45, 0.55, 0.6, 0.65, 0.7, 0.75, 0.8, 0.9]
    given: Class 1 means {{ label }} and class 0 means not {{ label }}. For one {{ item }}, P(Y = 0 | x₀) = {{ p_zero }}.
    ask: Which class do you predict, 0 or 1?
    hint: Look closely at which class that chance belongs to.
    steps:
      - ask: The rule tests the chance of class 1. What is that chance?
        name: p
        value: 1 - p_zero
        show: The rule needs P(Y = 1 | x₀) = 1 − {{ p_zero }} = {{ p }}.
        why: There are only two classes, so their chances add up to 1.
        mistakes:
          tests-the-stated-number:
            gives: p_zero
            say: "{{ mistaken }} is the chance of class 0. How much is left for class 1?"
      - ask: Compare that with 0.5. Which class do you predict?
        name: winner
        options: {class 0: p_zero, class 1: p}
        show: "{{ p }} is {{ 'above' if 2 * p > 1 else 'below' }} 0.5, so predict {{ winner }}."
    mistakes:
      tests-the-stated-number:
        picks: {class 0: p, class 1: p_zero}
        say: You may have tested {{ p_zero }} against 0.5. That is the chance of class 0, and the rule is written for class 1.
      chance-for-class:
        gives: p_zero
        say: "{{ mistaken }} is a chance. The rule turns that chance into a class."

  - id: count-predicted-ones
    level: 1
    stories: one-case
    draw:
      p_a: [0.2, 0.45, 0.55, 0.9]
      p_b: [0.1, 0.4, 0.6, 0.85]
      p_c: [0.3, 0.48, 0.7]
      p_d: [0.35, 0.52, 0.8]
      p_e: [0.05, 0.25, 0.65]
    require: [ones > 0, ones < 5]
    given: "Class 1 means {{ label }}. For five {{ items }}, P(Y = 1 | x) is {{ [p_a, p_b, p_c, p_d, p_e] | listed }}."
    ask: How many of the five does the rule put in class 1?
    hint: Test each {{ item }} on its own. Only the side of the cut-off matters.
    steps:
      - ask: What number must a chance be above for the rule to predict 1?
        value: 0.5
        show: Predict 1 when the chance is above 0.5, however narrowly.
        why: Above 0.5, class 1 is likelier than the only other class.
      - ask: How many of the five chances are above it?
        name: ones
        kind: number
        value: (p_a > 0.5) + (p_b > 0.5) + (p_c > 0.5) + (p_d > 0.5) + (p_e > 0.5)
        also: [ones / 5]
        show: "Above 0.5: {% for p in [p_a, p_b, p_c, p_d, p_e] if 2 * p > 1 %}{{ p }}{{ '.' if loop.last else ', ' }}{% endfor %} That is {{ ones | plural(item, items) }}."
    mistakes:
      rule-backwards:
        gives: 5 - ones
        say: "{{ mistaken }} is how many are below 0.5, and those go in class 0."
      adds-the-chances:
        gives: p_a + p_b + p_c + p_d + p_e
        say: "{{ mistaken }} is the sum of the chances. The rule gives each {{ item }} a whole prediction, 0 or 1."

  - id: best-plan-for-many
    level: 2
    stories: one-case
    draw:
      cases: [20, 50, 100, 200]
      p: [0.1, 0.2, 0.3, 0.4, 0.6, 0.7, 0.8, 0.9]
    let:
      top: max(p, 1 - p)
    given: You must guess whether each of {{ cases }} {{ items }} is {{ label }}. They look alike, and each is {{ label }} with chance {{ p }}.
    ask: With the best plan, how many do you expect to get right?
    hint: Decide on the best guess for just one {{ item }}. Is there any reason to guess differently for the next?
    steps:
      - ask: Take one {{ item }} and make the better guess. What is the chance you are right?
        value: top
        show: For one {{ item }}, the guess "{{ '' if 2 * p > 1 else 'not ' }}{{ label }}" is right with chance {{ top }}.
        mistakes:
          right-for-wrong:
            gives: 1 - top
            say: "{{ mistaken }} is the chance of the less likely outcome. Which guess would you make?"
      - ask: The same guess is best for every one. How many of the {{ cases }} do you expect to get right?
        name: hits
        kind: number
        value: cases * top
        show: "Make that guess every time: {{ cases }} × {{ top }} = {{ hits }} right."
        why: You cannot tell which ones are the exceptions. Each switch swaps a {{ top }} chance of being right for {{ 1 - top }}.
    mistakes:
      guesses-in-proportion:
        gives: cases * (p^2 + (1 - p)^2)
        say: "{{ mistaken }} is what you get by saying {{ label }} for a random {{ p | percent }} of them. Every guess for the less likely outcome costs you."
      right-for-wrong:
        gives: cases * (1 - top)
        say: "{{ mistaken }} is how many the best plan gets wrong. The question asks how many it gets right."
      thinks-it-is-perfect:
        gives: cases
        say: You know the chance, but not which {{ items }} are the {{ label }} ones. Even the best plan misses some.
      coin-toss:
        gives: cases / 2
        say: "{{ mistaken }} is what tossing a coin gets. One outcome is likelier, so you can do better."

  - id: on-the-fence
    level: 2
    stories: one-case
    draw:
      half: [20, 25, 30, 40, 50, 100]
      # A tie cannot be answered wrongly, so it is rare.
      side: [-3, -2, -1, -1, 0, 1, 1, 2, 3]
    let:
      cases: 2 * half
      ones: half + side
      zeros: cases - ones
    given: Class 1 means {{ label }} and class 0 means not {{ label }}. For {{ items }} with input x₀, the true chance of class 1 is exactly {{ ones }} in {{ cases }}.
    ask: Which class is best to predict?
    hint: Count how many of the {{ cases }} each prediction would get right.
    steps:
      - ask: Out of {{ cases }} such {{ items }}, how many do you expect in class 0?
        kind: number
        value: zeros
        also: [zeros / cases]
        show: Of {{ cases }}, predicting 1 gets {{ ones }} right and predicting 0 gets {{ zeros }} right.
      - ask: So which class is best to predict?
        options: {they are equally good: ones == zeros, class 0: zeros >= ones, class 1: ones >= zeros}
        show: "{% if side %}The lead is small, but class {{ 1 if side > 0 else 0 }} is right more often. Only exactly 0.5 is a tie.{% else %}That is a tie at 0.5, so they are equally good. Either will do: the usual rule says 0 just to settle it.{% endif %}"
        why: The rule only asks which class is likelier. The size of the lead makes no difference.
    mistakes:
      close-is-a-tie:
        picks: they are equally good
        when: side != 0
        say: It is close, but {{ ones }} in {{ cases }} is not exactly a half. Any lead at all decides it.
      rule-backwards:
        picks: {class 0: ones, class 1: zeros}
        when: side != 0
        say: "{{ mistaken | capital }} is slightly the less likely class. Half of {{ cases }} is {{ cases / 2 }}."

  - id: rise-needed-to-switch
    level: 2
    stories: one-case
    draw:
      p_zero: 0.54 to 0.96 step 0.02
    given: Class 1 means {{ label }} and class 0 means not {{ label }}. For one {{ item }}, P(Y = 0 | x₀) = {{ p_zero }}.
    ask: How much must be added to P(Y = 1 | x₀) to reach the point where the prediction switches?
    hint: Find the chance of class 1 first. Where does the rule switch?
    steps:
      - ask: What is the chance of class 1 now?
        name: p
        value: 1 - p_zero
        show: P(Y = 1 | x₀) = 1 − {{ p_zero }} = {{ p }}, so the rule predicts 0.
        mistakes:
          tests-the-stated-number:
            gives: p_zero
            say: "{{ mistaken }} is the chance of class 0. How much is left for class 1?"
      - ask: How far is that from the chance at which the two classes tie?
        name: rise
        value: 0.5 - p
        show: The switch comes at 0.5, so add 0.5 − {{ p }} = {{ rise }}.
        why: Whatever class 1 gains, class 0 loses, so they meet in the middle.
    mistakes:
      whole-gap:
        gives: p_zero - p
        say: "{{ mistaken }} is the whole gap between the two chances. As class 1 rises, class 0 falls, so they meet sooner."
      stops-at-the-chance:
        gives: p
        say: "{{ mistaken }} is the chance of class 1 now. The question asks how far that is from the switch."
      total-for-gap:
        gives: 0.5
        say: 0.5 is where the switch comes. The question asks how much must be added to get there.

  - id: error-of-mixed-guesses
    level: 3
    stories: one-case
    draw:
      p: [0.05, 0.1, 0.15, 0.2, 0.25, 0.3, 0.4, 0.6, 0.7, 0.75, 0.8, 0.85, 0.9, 0.95]
    let:
      q: 1 - p
    given: Each {{ item }} is {{ label }} with chance {{ p }}. To match that, an app says "{{ label }}" at random {{ p | percent }} of the time, and "not {{ label }}" otherwise.
    ask: What is the chance that the app is wrong about {{ item | a }}?
    hint: There are two ways to be wrong. The app's guess is independent of the truth, so chances multiply.
    steps:
      - ask: What is the chance that it says "{{ label }}" and the {{ item }} is not?
        name: false_alarm
        value: p * q
        show: "Says {{ label }}, but it is not: {{ p }} × {{ q }} = {{ false_alarm }}."
        why: The guess is random and has nothing to do with the truth, so the two chances multiply.
      - ask: What is the chance that it says "not {{ label }}" and the {{ item }} is {{ label }}?
        name: missed
        value: q * p
        show: "Says not {{ label }}, but it is: {{ q }} × {{ p }} = {{ missed }}."
      - ask: So what is the chance that it is wrong either way?
        name: mixed_error
        value: false_alarm + missed
        show: "Wrong either way: {{ false_alarm }} + {{ missed }} = {{ mixed_error }}."
        why: The two ways cannot both happen, so their chances add.
    mistakes:
      favourite-for-mixing:
        gives: min(p, q)
        say: "{{ mistaken }} is the error if you always back the favourite. This app sometimes backs the other side."
      one-way-to-miss:
        gives: p * q
        say: "{{ mistaken }} is one way to be wrong. The app can also be wrong the other way round."
      right-for-wrong:
        gives: 1 - mixed_error
        say: "{{ mistaken }} is the chance that the guess and the truth agree, so it is how often the app is right."
      thinks-it-is-perfect:
        gives: 0
        say: The app says "{{ label }}" the right number of times, but not about the right {{ items }}.
      coin-toss:
        gives: 0.5
        when: min(p, q) < 0.4
        say: 0.5 would be a fair coin. This app leans towards the likelier outcome.

  - id: cost-of-mixed-guesses
    level: 3
    continues: error-of-mixed-guesses
    draw:
      cases: [200, 1000]
    given: Each {{ item }} is {{ label }} with chance {{ p }}. An app that mixes its guesses to match is wrong with chance {{ mixed_error }}.
    ask: Over {{ cases | thousands }} {{ items }}, how many fewer mistakes do you expect from the two-class rule?
    hint: The two-class rule makes the same guess every time. How often does that fail?
    steps:
      - ask: What is the chance that the two-class rule is wrong about one {{ item }}?
        name: best_error
        value: min(p, q)
        show: The rule always says {{ '' if 2 * p > 1 else 'not ' }}{{ label }}, and is wrong with chance {{ best_error }}.
        mistakes:
          right-for-wrong:
            gives: max(p, q)
            say: "{{ mistaken }} is how often the rule is right. How often does it fail?"
      - ask: Compare the two errors over {{ cases | thousands }} {{ items }}. How many mistakes does the rule save?
        name: saved
        kind: number
        value: cases * (mixed_error - best_error)
        show: It saves {{ cases | thousands }} × ({{ mixed_error }} − {{ best_error }}) = {{ saved }} mistakes.
        why: Each guess for the less likely class lowers the chance of being right, so mixing can only cost you.
    mistakes:
      total-for-gap:
        gives: cases * best_error
        say: "{{ mistaken }} is how many mistakes the two-class rule makes. Take it from the app's count to get the saving."
      thinks-it-is-perfect:
        gives: cases * mixed_error
        say: "{{ mistaken }} is all of the app's mistakes. The two-class rule makes some too."
      favourite-for-mixing:
        gives: 0
        say: The two do not do equally well. Every guess for the less likely outcome costs the app something.
      rate-for-count:
        gives: mixed_error - best_error
        say: "{{ mistaken }} is the saving for each {{ item }}. The question asks about {{ cases | thousands }} of them."

  - id: rule-from-a-ratio
    level: 3
    stories: one-case
    draw:
      times: [1.5, 3, 4, 9, 19, 24]
      favourite: [0, 1]
    given: Class 1 means {{ label }} and class 0 means not {{ label }}. For one {{ item }}, class {{ favourite }} is {{ times }} times as likely as class {{ 1 - favourite }}.
    ask: What is P(Y = 1 | x₀), the chance that the two-class rule compares with 0.5?
    hint: Give the less likely class one part, and count the parts in all.
    steps:
      - ask: Give class {{ 1 - favourite }} one part of the chance. How many parts do the two classes have in all?
        name: parts
        kind: number
        value: times + 1
        show: Class {{ favourite }} has {{ times }} parts and class {{ 1 - favourite }} has 1, making {{ parts }}.
        mistakes:
          odds-as-a-chance:
            gives: times
            say: "{{ mistaken }} is class {{ favourite }}'s parts alone. The other class has one too."
      - ask: What share of those parts belongs to class 1?
        name: p
        value: if(favourite, times, 1) / parts
        show: P(Y = 1 | x₀) = {{ times if favourite else 1 }} ÷ {{ parts }} = {{ p }}, so the rule predicts {{ favourite }}.
        why: The two chances add up to 1, so each is its share of all the parts.
    mistakes:
      tests-the-stated-number:
        gives: 1 - p
        say: "{{ mistaken }} is the chance of class 0. The rule is written for the chance of class 1."
      odds-as-a-chance:
        gives: if(favourite, 1 - 1 / times, 1 / times)
        when: times < 19 or not favourite
        say: You may have split the chance into {{ times }} parts. Class {{ favourite }} has that many by itself, and the other class has one more.
