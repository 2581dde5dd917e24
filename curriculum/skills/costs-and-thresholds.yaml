id: costs-and-thresholds
name: costs and thresholds
needs: [two-class-rule, error-at-a-point]
aliases: [costs, thresholds, threshold, expected cost, risk, loss]
lesson: |
  The Bayes classifier cuts at 0.5, which gives the fewest mistakes.
  When one mistake costs more than the other, keep the same chances but pick the action with the lower expected cost: the chance of its mistake × what that mistake costs.
read_more: ISLP 4.4.2, where the threshold is moved away from 0.5
formulas:
  - Expected cost of an action = chance it is wrong × cost of that mistake
  - Threshold = false-alarm cost / (false-alarm cost + miss cost)
  - Act when p(x | bad) / p(x | good) > P(good) × false-alarm cost / (P(bad) × miss cost)
mistakes:
  costs-swapped: swapping the two costs
  stays-at-half: keeping the threshold at 0.5 when the costs differ
  cost-ratio: using the ratio of the costs as a chance
  wrong-chance: charging a cost when the decision is right
  other-action: pricing the other action
  cost-without-chance: treating a possible cost as certain
  chance-without-cost: giving a chance where a cost is wanted
  both-actions-added: adding the costs of both actions
  wrong-side: acting on the wrong side of the threshold
  intercept-dropped: dropping the starting chance
  priors-ignored: leaving out the priors
  costs-ignored: leaving out the costs
  ratio-upside-down: turning the ratio upside down
  cost-for-error: giving the expected cost where the error rate is wanted
  plain-average: averaging groups without their sizes
stories:
  decisions:
    - {item: payment, items: payments, bad: fraudulent, good: genuine, act: block, acting: blocking, leave: allow, leaving: allowing}
    - {item: part, items: parts, bad: faulty, good: sound, act: scrap, acting: scrapping, leave: ship, leaving: shipping}
    - {item: cheese, items: cheeses, bad: spoilt, good: fresh, act: bin, acting: binning, leave: sell, leaving: selling}
    - {item: claim, items: claims, bad: "false", good: valid, act: refuse, acting: refusing, leave: approve, leaving: approving}
    - {item: review, items: reviews, bad: fake, good: real, act: remove, acting: removing, leave: publish, leaving: publishing}
templates:
  - id: threshold-direction
    level: 1
    stories: decisions
    draw:
      miss: [2, 5, 10, 20, 50]
      alarm: [2, 5, 10, 20, 50]
    require: [miss != alarm]
    given: |
      {{ leaving | capital }} {{ bad | a }} {{ item }} costs £{{ miss | money }}. {{ acting | capital }} {{ good | a }} one costs £{{ alarm | money }}.
      You {{ act }} {{ item | a }} when its chance of being {{ bad }} is above a threshold.
    ask: Where should the threshold be, to keep the cost lowest?
    hint: Think about which mistake you most want to avoid.
    steps:
      - ask: To avoid the dearer mistake, should you {{ act }} more {{ items }} or fewer than when the costs are equal?
        options: {more: miss > alarm, fewer: miss < alarm}
        name: how_many
        show: "{% if miss > alarm %}{{ leaving | capital }} {{ bad | a }}{% else %}{{ acting | capital }} {{ good | a }}{% endif %} {{ item }} is the dearer mistake, so {{ act }} {{ how_many }}."
        why: It pays to accept a few more cheap mistakes in return for fewer dear ones.
        mistakes:
          costs-swapped:
            picks: {more: miss < alarm, fewer: miss > alarm}
            say: That would give you more of the £{{ (miss if miss > alarm else alarm) | money }} mistakes.
      - ask: With equal costs the threshold is 0.5. Where must it go so that {{ how_many }} {{ items }} are above it?
        options: {below 0.5: miss > alarm, at 0.5: 0, above 0.5: miss < alarm}
        name: place
        show: "{{ how_many | capital }} {{ items }} clear a {{ 'lower' if miss > alarm else 'higher' }} threshold, so set it {{ place }}."
        why: The chances stay the same. The threshold only says how sure you must be before you act.
    mistakes:
      costs-swapped:
        picks: {below 0.5: miss < alarm, above 0.5: miss > alarm}
        say: That makes you {{ 'slower' if miss > alarm else 'quicker' }} to {{ act }}, so the dearer mistake would happen more often.
      stays-at-half:
        picks: at 0.5
        say: 0.5 gives the fewest mistakes, but it treats both kinds as equally costly.

  - id: expected-cost-of-acting
    level: 1
    stories: decisions
    draw:
      p: [0.1, 0.2, 0.3, 0.4, 0.6, 0.7, 0.8]
      miss: [40, 50, 60, 80, 100]
      alarm: [5, 10, 20, 30]
    given: |
      {{ item | a | capital }} is {{ bad }} with chance {{ p }}.
      {{ leaving | capital }} {{ bad | a }} one costs £{{ miss | money }}. {{ acting | capital }} {{ good | a }} one costs £{{ alarm | money }}. A right decision costs nothing.
    ask: What is the expected (average) cost of {{ acting }} it, in pounds?
    hint: You only pay when {{ acting }} it turns out to be a mistake.
    steps:
      - ask: What is the chance that {{ acting }} it is a mistake?
        name: wrong
        value: 1 - p
        show: "{{ acting | capital }} is wrong if it is {{ good }}: 1 − {{ p }} = {{ wrong }}."
        mistakes:
          wrong-chance:
            gives: p
            say: "{{ mistaken }} is the chance it is {{ bad }}, and then {{ acting }} it is the right call."
      - ask: Now bring in the cost of that mistake. How many pounds do you lose on average?
        name: cost
        kind: number
        value: wrong * alarm
        show: "Expected cost: {{ wrong }} × £{{ alarm | money }} = £{{ cost | money }}."
        why: Over many {{ items }} like this one, you pay £{{ alarm | money }} on {{ wrong | percent }} of them and nothing on the rest.
    mistakes:
      wrong-chance:
        gives: p * alarm
        say: You may have used {{ p }}, the chance it is {{ bad }}. {{ acting | capital }} {{ bad | a }} {{ item }} costs nothing.
      other-action:
        gives: p * miss
        say: £{{ mistaken | money }} is the expected cost of {{ leaving }} it, which is the other action.
      cost-without-chance:
        gives: alarm
        say: You pay £{{ alarm | money }} only if the {{ item }} is {{ good }}, and that is not certain.
      costs-swapped:
        gives: wrong * miss
        say: You may have used £{{ miss | money }}, but that is paid only for {{ leaving }} {{ bad | a }} {{ item }}.
      both-actions-added:
        gives: p * miss + wrong * alarm
        say: That adds the costs of both actions, but you take only one of them.

  - id: cost-of-cheaper-action
    level: 2
    stories: decisions
    draw:
      p: [0.1, 0.2, 0.3, 0.4]
      miss: [20, 30, 40, 50, 60, 80, 100]
      alarm: [10, 20, 30]
    require: [miss > alarm, cost_leave != cost_act]
    given: |
      {{ item | a | capital }} is {{ bad }} with chance {{ p }}.
      {{ leaving | capital }} {{ bad | a }} one costs £{{ miss | money }}. {{ acting | capital }} {{ good | a }} one costs £{{ alarm | money }}. A right decision costs nothing.
    ask: You take the action that is cheaper on average. What is its expected cost, in pounds?
    hint: Price each action separately, then compare.
    steps:
      - ask: What is the expected cost of {{ leaving }} it, in pounds?
        name: cost_leave
        kind: number
        value: p * miss
        show: "{{ leave | capital }}: {{ p }} × £{{ miss | money }} = £{{ cost_leave | money }}."
        why: "{{ leaving | capital }} it costs money only when it is {{ bad }}."
        mistakes:
          wrong-chance:
            gives: (1 - p) * miss
            say: You may have used the chance it is {{ good }}, but then {{ leaving }} it is free.
      - ask: And the expected cost of {{ acting }} it?
        name: cost_act
        kind: number
        value: (1 - p) * alarm
        show: "{{ act | capital }}: {{ 1 - p }} × £{{ alarm | money }} = £{{ cost_act | money }}."
        why: "{{ acting | capital }} it costs money only when it is {{ good }}, which has chance 1 − {{ p }}."
        mistakes:
          wrong-chance:
            gives: p * alarm
            say: You may have used the chance it is {{ bad }}, but then {{ acting }} it is free.
      - ask: You take the cheaper action. What do you expect to pay?
        name: cost
        kind: number
        value: min(cost_leave, cost_act)
        show: "So {{ act if cost_act < cost_leave else leave }} it, at £{{ cost | money }}{{ ', even though it is probably ' ~ good if cost_act < cost_leave else '' }}."
    mistakes:
      stays-at-half:
        when: cost_act < cost_leave
        gives: cost_leave
        say: £{{ mistaken | money }} is the cost of backing the likelier class. With unequal costs, that need not be cheapest.
      other-action:
        when: cost_leave < cost_act
        gives: cost_act
        say: £{{ mistaken | money }} is the cost of {{ acting }} it. Avoiding the dearer mistake does not pay when that mistake is rare enough.
      wrong-chance:
        gives: p * alarm
        say: You may have paired {{ p }} with £{{ alarm | money }}. That cost is paid when the {{ item }} is {{ good }}.
      both-actions-added:
        gives: cost_leave + cost_act
        say: That adds the costs of both actions, but you take only one of them.
      chance-without-cost:
        gives: p
        say: "{{ mistaken }} is a chance. An expected cost also needs the price of the mistake."

  - id: threshold-from-costs
    level: 2
    stories: decisions
    draw:
      alarm_parts, miss_parts: [[1, 4], [1, 9], [1, 3], [2, 3], [3, 7], [3, 2], [7, 3], [3, 17], [7, 13], [3, 1]]
      unit: [1, 2, 5, 10]
    let:
      alarm: alarm_parts * unit
      miss: miss_parts * unit
    given: |
      {{ leaving | capital }} {{ bad | a }} {{ item }} costs £{{ miss | money }}. {{ acting | capital }} {{ good | a }} one costs £{{ alarm | money }}. A right decision costs nothing.
      Let p be the chance that {{ item | a }} is {{ bad }}.
    ask: What value must p pass for {{ acting }} it to be cheaper, on average?
    hint: At the threshold, both actions have the same expected cost.
    steps:
      - ask: "{{ leaving | capital }} it has expected cost {{ miss }} × p. What is the expected cost of {{ acting }} it?"
        options: {"{{ alarm }} × (1 − p)": 1, "{{ alarm }} × p": 0, "{{ miss }} × (1 − p)": 0}
        shuffle: true
        show: "Expected costs: {{ leave }} {{ miss }} × p, {{ act }} {{ alarm }} × (1 − p)."
        why: Each is the chance that the action is wrong, times the cost of that mistake.
        mistakes:
          wrong-chance:
            picks: "{{ alarm }} × p"
            say: p is the chance it is {{ bad }}, and then {{ acting }} it is free.
          costs-swapped:
            picks: "{{ miss }} × (1 − p)"
            say: £{{ miss | money }} is paid only for {{ leaving }} {{ bad | a }} {{ item }}.
      - show: "They tie when {{ terms(miss, 'p') }} = {{ terms(alarm, '', -alarm, 'p') }}, so {{ alarm + miss }}p = {{ alarm }}."
      - ask: Set the two expected costs equal and solve. What is p?
        name: threshold
        value: cost_threshold(alarm, miss)
        show: "Threshold: {{ alarm }}/{{ alarm + miss }} = {{ threshold }}."
        why: Above the tie, {{ leaving }} it gets dearer and {{ acting }} it gets cheaper. Equal costs would give the usual 0.5.
    mistakes:
      costs-swapped:
        gives: miss / (alarm + miss)
        say: You may have put £{{ miss | money }} on top. The more a missed {{ bad }} {{ item }} costs, the lower the threshold should be.
      cost-ratio:
        gives: min(alarm, miss) / max(alarm, miss)
        say: That is one cost divided by the other, which gives odds. A chance needs both costs on the bottom.
      stays-at-half:
        gives: 0.5
        say: 0.5 gives the fewest mistakes, but it is cheapest only when both cost the same.

  - id: threshold-to-region
    level: 3
    continues: threshold-from-costs
    draw:
      start: [0.05, 0.1]
      slope, top: [[0.05, 15], [0.1, 9]]
    let:
      cut: (threshold - start) / slope
      half_cut: (0.5 - start) / slope
    require: [cut > 0, cut == floor(cut)]
    given: |
      {{ leaving | capital }} {{ bad | a }} {{ item }} costs £{{ miss | money }}. {{ acting | capital }} {{ good | a }} one costs £{{ alarm | money }}. A right decision costs nothing.
      {{ item | a | capital }} with risk score x is {{ bad }} with chance {{ start }} + {{ slope }}x, for any x from 0 to {{ top }}.
    ask: For which scores is it cheaper, on average, to {{ act }} it? Give an inequality in x.
    hint: Find the threshold on the chance first, then the score that reaches it.
    steps:
      - ask: What must the chance of being {{ bad }} pass for {{ acting }} it to be cheaper?
        value: threshold
        show: "Threshold: {{ alarm }}/({{ alarm }} + {{ miss }}) = {{ threshold }}."
        why: At this chance the two actions have the same expected cost.
        mistakes:
          costs-swapped:
            gives: 1 - threshold
            say: You may have put £{{ miss | money }} on top. The cost of acting by mistake goes there.
          stays-at-half:
            gives: 0.5
            say: 0.5 is the threshold only when both mistakes cost the same.
      - ask: At what score x does the chance reach that threshold?
        kind: number
        value: cut
        show: "{{ start }} + {{ slope }}x = {{ threshold }} gives x = {{ threshold - start }}/{{ slope }} = {{ cut }}."
        mistakes:
          intercept-dropped:
            gives: threshold / slope
            say: The chance starts at {{ start }}. Take that off before you divide.
      - ask: So for which scores do you {{ act }} it? Give an inequality in x.
        kind: region
        variables: [x]
        value: x > {{ cut }}
        also: ["{{ cut }} < x <= {{ top }}"]
        show: The chance rises with x, so {{ act }} when x > {{ cut }}.
    mistakes:
      stays-at-half:
        gives: x > {{ half_cut }}
        say: That is where the chance passes 0.5, which ignores the unequal costs.
      costs-swapped:
        gives: x > {{ (1 - threshold - start) / slope }}
        say: That comes from a threshold of {{ 1 - threshold }}, so the two costs may have changed places.
      intercept-dropped:
        gives: x > {{ threshold / slope }}
        say: You may have left out the {{ start }} that the chance starts from.
      wrong-side:
        gives: x < {{ cut }}
        say: Low scores are the least likely to be {{ bad }}. Check which side you want to {{ act }}.
    working_figure:
      kind: curve
      alt: The chance rises in a straight line and crosses {{ threshold }} at x = {{ cut }}.
      x_range: [0, =top]
      x_label: Risk score x
      threshold: =threshold
      curves:
        - {label: "P({{ bad }} | x)", formula: "{{ start }} + {{ slope }} * x"}
      boundaries: [=cut]

  - id: error-rate-of-cheapest-rule
    level: 3
    stories: decisions
    draw:
      share: [0.6, 0.7, 0.8, 0.9]
      p_low: [0.05, 0.1]
      p_high: [0.3, 0.4]
      alarm, miss: [[1, 4], [1, 3], [5, 20], [5, 15], [10, 40], [10, 30]]
    let:
      rest: 1 - share
      bayes_error: overall_error(share, p_low, rest, p_high)
    given: |
      {{ share | percent }} of {{ items }} are graded low-risk, and the rest high-risk. The chance of being {{ bad }} is {{ p_low }} for low-risk and {{ p_high }} for high-risk.
      {{ leaving | capital }} {{ bad | a }} one costs £{{ miss | money }}. {{ acting | capital }} {{ good | a }} one costs £{{ alarm | money }}. A right decision costs nothing.
    ask: You use the rule with the lowest expected cost. What share of its decisions are wrong?
    hint: Use the costs to choose each group's action. After that, only count mistakes.
    steps:
      - ask: What must the chance of being {{ bad }} pass for {{ acting }} to be cheaper?
        name: threshold
        value: cost_threshold(alarm, miss)
        show: "Threshold {{ alarm }}/{{ alarm + miss }} = {{ threshold }}: {{ leave }} low-risk, {{ act }} high-risk."
        mistakes:
          costs-swapped:
            gives: 1 - threshold
            say: You may have put £{{ miss | money }} on top. The cost of acting by mistake goes there.
          cost-ratio:
            gives: alarm / miss
            say: That is one cost divided by the other. A chance needs both costs on the bottom.
      - ask: In the high-risk group, how often is your action wrong?
        name: wrong_high
        value: 1 - p_high
        show: These actions are wrong with chances {{ p_low }} and {{ wrong_high }}.
        why: You {{ act }} the riskier group, which is wrong for every {{ good }} {{ item }} in it.
        mistakes:
          stays-at-half:
            gives: p_high
            say: That is the error if you {{ leave }} them, but their chance is above your threshold.
      - ask: Weight each group's error by its share. What is the total?
        name: error
        value: share * p_low + rest * wrong_high
        show: "{{ share }} × {{ p_low }} + {{ rest }} × {{ wrong_high }} = {{ error }}."
      - show: "The Bayes error is only {{ bayes_error }}: the cheapest rule makes more mistakes, but cheaper ones."
    mistakes:
      stays-at-half:
        gives: bayes_error
        say: "{{ mistaken }} is the error with a threshold of 0.5. The costs change the action for one group."
      cost-for-error:
        gives: share * p_low * miss + rest * wrong_high * alarm
        say: That is the expected cost in pounds. The error rate counts each mistake once, whatever it costs.
      plain-average:
        gives: (p_low + wrong_high) / 2
        say: "{{ mistaken }} is the plain average of the two errors, but the groups are not the same size."

  - id: likelihood-ratio-with-costs
    level: 3
    stories: decisions
    draw:
      prior: [0.02, 0.04, 0.05, 0.1, 0.2, 0.25]
      alarm, miss: [[1, 2], [1, 4], [1, 5], [1, 10], [2, 10], [5, 10], [5, 20], [10, 50], [10, 20], [2, 20]]
    let:
      other: 1 - prior
    given: |
      {{ prior | percent }} of {{ items }} are {{ bad }}. {{ leaving | capital }} {{ bad | a }} one costs £{{ miss | money }}. {{ acting | capital }} {{ good | a }} one costs £{{ alarm | money }}. A right decision costs nothing.
      You take a reading x and work out the ratio p(x | {{ bad }}) / p(x | {{ good }}).
    ask: What value must this ratio pass for {{ acting }} the {{ item }} to be cheaper, on average?
    hint: Start with the threshold that the priors alone would give.
    steps:
      - ask: If both mistakes cost the same, what value would the ratio have to beat?
        name: plain
        kind: number
        value: other / prior
        show: "Priors alone: {{ other }}/{{ prior }} = {{ plain }}."
        why: "{{ good | capital }} {{ items }} are {{ plain }} times as common, so the reading must favour {{ bad }} by more than that."
        mistakes:
          ratio-upside-down:
            gives: prior / other
            say: That is upside down. A rare class needs strong evidence before you choose it.
      - ask: By what number do the costs multiply that threshold?
        name: factor
        kind: number
        value: alarm / miss
        show: "Missing {{ bad | a }} one is dearer, so scale by {{ alarm }}/{{ miss }} = {{ factor }}."
        why: You act when {{ miss }} × {{ prior }} × p(x | {{ bad }}) beats {{ alarm }} × {{ other }} × p(x | {{ good }}). Divide through to get the ratio alone.
        mistakes:
          costs-swapped:
            gives: miss / alarm
            say: That would make you slower to {{ act }}, though missing {{ bad | a }} one is the dearer mistake.
      - ask: Put the two together. What must the ratio beat?
        name: bar
        kind: number
        value: lrt_threshold(prior, other, alarm, miss)
        show: "{{ act | capital }} when the ratio is above {{ plain }} × {{ factor }} = {{ bar }}."
    mistakes:
      costs-ignored:
        gives: plain
        say: "{{ mistaken }} uses the priors alone. The unequal costs move the threshold too."
      priors-ignored:
        gives: factor
        say: "{{ mistaken }} uses the costs alone. It also matters that only {{ prior | percent }} of {{ items }} are {{ bad }}."
      costs-swapped:
        gives: plain / factor
        say: The costs may have changed places. A dear miss should lower the threshold, so that you {{ act }} more often.
      ratio-upside-down:
        gives: 1 / bar
        say: That is the threshold for the ratio the other way up, with {{ good }} on top.
