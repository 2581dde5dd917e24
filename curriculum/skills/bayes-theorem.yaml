id: bayes-theorem
name: Bayes' theorem
needs: [conditional-probability]
aliases: [bayes theorem, bayes rule, bayes formula, base rates, priors and posteriors]
lesson: |
  You know how often spam is flagged. Bayes' theorem tells you how often a flagged email is spam.
  Picture a crowd. Keep only the cases that show your clue, whatever their class. Then ask what share of those are in the class you care about.
read_more: ISLP 4.4; Duda, Hart and Stork, Pattern Classification, chapter 2
formulas:
  - "P(class | x) = P(class) × P(x | class) ÷ P(x)"
  - "P(x) = P(class) × P(x | class), added over all the classes"
  - "The likeliest class has the biggest prior × likelihood"
mistakes:
  reversed: swapping P(class | clue) with P(clue | class)
  base-rate-ignored: forgetting how common each class is
  not-divided: stopping before dividing by the chance of the clue
  clue-ignored: using the prior as if there were no clue
  evidence-only: giving the chance of the clue itself
  odds: dividing by the other class, not by the total
  other-class: answering for the other class
  rates-subtracted: subtracting one likelihood from the other
  class-left-out: leaving a class out of the total
  rate-of-everyone: applying one class's rate to everyone
  terms-mixed: calling any chance a likelihood
  clue-not-flipped: using the chance of a clue that was absent
  evidence-assumed: calling a chance a posterior before any clue is seen
stories:
  clues:
    - {thing: email, things: emails, label: spam, other: genuine, clue: flagged}
    - {thing: motor, things: motors, label: faulty, other: sound, clue: noisy}
    - {thing: parcel, things: parcels, label: fragile, other: sturdy, clue: insured}
    - {thing: avocado, things: avocados, label: ripe, other: unripe, clue: dark}
    - {thing: plant, things: plants, label: diseased, other: healthy, clue: spotted}
    - {thing: review, things: reviews, label: fake, other: real, clue: anonymous}
templates:
  - id: theorem-from-counts
    level: 1
    stories: clues
    draw:
      total: [100, 200]
      members: [20, 30, 40]
      hits, alarms: [[12, 8], [15, 5], [18, 12], [16, 4], [18, 6], [14, 6], [15, 10], [12, 18],
                     [16, 24], [15, 35], [18, 2], [18, 32], [14, 11], [16, 9], [24, 16], [27, 23]]
    require:
      - hits < members
      - hits / members > alarms / (total - members)
    given: >-
      Out of {{ total }} {{ things }}, {{ members }} are {{ label }} and the rest are {{ other }}.
      {{ hits }} of the {{ label }} ones are {{ clue }}, and so are {{ alarms }} of the {{ other }} ones.
    ask: You pick one of the {{ clue }} {{ things }} at random. What is the chance it is {{ label }}?
    hint: Set aside every {{ thing }} that is not {{ clue }}. Which are left?
    steps:
      - ask: How many {{ things }} are {{ clue }} in all?
        name: with_clue
        kind: number
        value: hits + alarms
        show: "{{ clue | capital }} in all: {{ hits }} + {{ alarms }} = {{ with_clue }}."
        why: You know that yours is {{ clue }}, so these are the only ones it can be.
        mistakes:
          class-left-out:
            gives: hits
            say: That counts only the {{ label }} ones. Some {{ other }} ones are {{ clue }} too.
      - ask: What share of those {{ with_clue }} are {{ label }}?
        name: posterior
        value: hits / with_clue
        show: "{{ hits }} of them are {{ label }}: {{ hits }} ÷ {{ with_clue }} {{ posterior | equals }}."
        why: Each of them is as likely to be yours as any other, so the share is the chance.
    mistakes:
      reversed:
        gives: hits / members
        say: "{{ mistaken }} is the share of {{ label }} {{ things }} that are {{ clue }}. You need it the other way round: start from the {{ clue }} ones."
      not-divided:
        gives: hits / total
        say: "{{ mistaken }} is out of all {{ total }} {{ things }}. You picked from the {{ clue }} ones only."
      clue-ignored:
        gives: members / total
        say: "{{ mistaken }} is the chance before you know anything. Being {{ clue }} changes it."
      other-class:
        gives: alarms / with_clue
        say: "{{ mistaken }} is the chance that it is {{ other }}. Count the {{ label }} ones."
      odds:
        gives: hits / alarms
        when: hits < alarms
        say: That divides by the {{ other }} ones alone. Divide by all that are {{ clue }}.

  - id: theorem-count-the-clue
    level: 1
    stories: clues
    draw:
      total: [100, 200, 1000]
      prior: [0.1, 0.2, 0.3, 0.4]
      hit: [0.6, 0.7, 0.8, 0.9]
      alarm: [0.1, 0.2, 0.3]
    let:
      members: total * prior
      others: total - members
    require:
      - with_clue != members
    given: >-
      Picture {{ total | thousands }} {{ things }}: {{ members }} are {{ label }} and {{ others }} are {{ other }}.
      {{ hit | percent }} of the {{ label }} ones are {{ clue }}, and so are {{ alarm | percent }} of the {{ other }} ones.
    ask: How many {{ things }} are {{ clue }} in all?
    hint: Count the {{ clue }} ones in each class separately.
    steps:
      - ask: How many of the {{ label }} {{ things }} are {{ clue }}?
        name: hits
        kind: number
        value: members * hit
        show: "{{ label | capital }} and {{ clue }}: {{ hit | percent }} of {{ members }} = {{ hits }}."
        mistakes:
          rate-of-everyone:
            gives: total * hit
            say: That is {{ hit | percent }} of all the {{ things }}. The rate is for the {{ label }} ones only.
      - ask: And how many of the {{ other }} ones are {{ clue }}?
        name: alarms
        kind: number
        value: others * alarm
        show: "{{ other | capital }} and {{ clue }}: {{ alarm | percent }} of {{ others }} = {{ alarms }}."
        why: A small share of a big class can still be a lot of {{ things }}.
        mistakes:
          rate-of-everyone:
            gives: total * alarm
            say: That is {{ alarm | percent }} of all the {{ things }}. The rate is for the {{ other }} ones only.
      - ask: So how many are {{ clue }} altogether?
        name: with_clue
        kind: number
        value: hits + alarms
        also: [with_clue / total]
        show: "In all: {{ hits }} + {{ alarms }} = {{ with_clue }}."
        why: Each {{ thing }} is in just one class, so none is counted twice.
    mistakes:
      class-left-out:
        gives: hits
        say: "{{ mistaken }} counts only the {{ label }} ones. Some {{ other }} {{ things }} are {{ clue }} too."
      rate-of-everyone:
        gives: hits + total * alarm
        say: You may have taken {{ alarm | percent }} of all {{ total | thousands }}. That rate is for the {{ others }} {{ other }} ones only.
      base-rate-ignored:
        gives: total * (hit + alarm) / 2
        say: That averages the two rates, as if the classes were the same size. Use each rate on its own class.

  - id: theorem-name-the-part
    level: 1
    stories: clues
    draw:
      prior: [0.1, 0.2, 0.3, 0.4]
      hit: [0.6, 0.7, 0.8, 0.9]
      alarm: [0.1, 0.2, 0.3]
      part: [1, 2, 3]
    let:
      updated: round(prior * hit / (prior * hit + (1 - prior) * alarm), 2)
      stated: if(part == 1, prior, if(part == 2, hit, updated))
    given: >-
      You want to tell whether {{ thing | a }} is {{ label }}. Your clue is that it is {{ clue }}.
      You read: "{% if part == 1 %}{{ stated | percent }} of all {{ things }} are {{ label }}{% elif part == 2 %}{{ stated | percent }}
      of {{ label }} {{ things }} are {{ clue }}{% else %}{{ stated | percent }} of {{ clue }} {{ things }} are {{ label }}{% endif %}."
    ask: Which part of Bayes' theorem is that {{ stated | percent }}?
    hint: Look at the group that comes straight after "of". That is what is taken as known.
    steps:
      - ask: The {{ stated | percent }} is a share of which group?
        name: group
        options:
          "all {{ things }}": part == 1
          "{{ label }} {{ things }}": part == 2
          "{{ clue }} {{ things }}": part == 3
        show: >-
          It is a share of {{ group }}, so it is
          {% if part == 1 %}P({{ label }}){% elif part == 2 %}P({{ clue }} | {{ label }}){% else %}P({{ label }} | {{ clue }}){% endif %}.
        why: The group you take a share of is what you already know. It goes after the bar.
      - ask: So it is the chance of {% if part == 1 %}the class before any clue{% elif part == 2 %}the clue, given the class{% else %}the class after seeing the clue{% endif %}. What is that called?
        name: term
        options: {prior: part == 1, likelihood: part == 2, posterior: part == 3}
        show: The chance of {% if part == 1 %}the class before any clue{% elif part == 2 %}the clue, given the class,{% else %}the class after seeing the clue{% endif %} is the {{ term }}.
        why: Prior means before the clue and posterior means after it. The likelihood is the link between them.
    mistakes:
      reversed:
        picks: {posterior: part == 2, likelihood: part == 3}
        when: part != 1
        say: "{% if part == 2 %}A posterior starts from the clue and asks about the class.{% else %}A likelihood starts from the class and asks about the clue.{% endif %} This number goes the other way."
      clue-ignored:
        picks: prior
        when: part != 1
        say: A prior is a share of all {{ things }} and makes no use of the clue. This number involves being {{ clue }}.
      terms-mixed:
        picks: likelihood
        when: part == 1
        say: In everyday speech any chance is a likelihood. Here it means the chance of the clue, given the class.
      evidence-assumed:
        picks: posterior
        when: part == 1
        say: A posterior takes the clue into account. This number says nothing about being {{ clue }}.

  - id: theorem-counts-to-posterior
    level: 2
    continues: theorem-count-the-clue
    given: >-
      Of {{ total | thousands }} {{ things }}, {{ members }} are {{ label }}, and {{ hit | percent }} of those are {{ clue }}.
      Counting the {{ other }} ones too, {{ with_clue }} {{ things }} are {{ clue }}.
    ask: What is P({{ label }} | {{ clue }})? Give a fraction, or 2 decimal places.
    hint: The word after the bar tells you which group to look inside.
    steps:
      - ask: How many {{ things }} are both {{ label }} and {{ clue }}?
        name: both
        kind: number
        value: members * hit
        show: "{{ label | capital }} and {{ clue }}: {{ hit | percent }} of {{ members }} = {{ both }}."
        mistakes:
          reversed:
            gives: with_clue * hit
            say: The {{ hit | percent }} is a share of the {{ label }} {{ things }}, not of the {{ clue }} ones.
      - ask: What share of all the {{ clue }} {{ things }} is that?
        name: posterior
        value: both / with_clue
        show: "Out of all the {{ clue }} ones: {{ both }} ÷ {{ with_clue }} {{ posterior | equals }}."
        why: This is Bayes' theorem in counts. The cases with the class and the clue go over all the cases with the clue.
    mistakes:
      reversed:
        gives: hit
        say: "{{ mistaken }} is P({{ clue }} | {{ label }}). The question turns it round, so look inside the {{ clue }} group."
      not-divided:
        gives: both / total
        say: "{{ mistaken }} is out of all {{ total | thousands }} {{ things }}. Only the {{ clue }} ones count here."
      clue-ignored:
        gives: prior
        say: "{{ mistaken }} is the share of all {{ things }} that are {{ label }}. Being {{ clue }} changes it."
      other-class:
        gives: 1 - posterior
        when: posterior != 0.5
        say: "{{ mistaken }} is the share of {{ clue }} {{ things }} that are {{ other }}."

  - id: theorem-from-chances
    level: 2
    stories: clues
    draw:
      prior: [0.1, 0.2, 0.25, 0.3, 0.4]
      hit: [0.5, 0.6, 0.7, 0.8, 0.9]
      alarm: [0.1, 0.2, 0.3, 0.4]
    let:
      rest: 1 - prior
    require:
      - hit + alarm != 1
      - prior != 0.25 or alarm == 0.2 or alarm == 0.4
    given: |
      {{ thing | a | capital }} is either {{ label }} or {{ other }}.
      P({{ label }}) = {{ prior }}
      P({{ clue }} | {{ label }}) = {{ hit }}
      P({{ clue }} | {{ other }}) = {{ alarm }}
    ask: What is P({{ label }} | {{ clue }})? Give a fraction, or 2 decimal places.
    hint: There are two ways to be {{ clue }}, one for each class. Find the chance of each.
    steps:
      - ask: What is the chance that {{ thing | a }} is both {{ label }} and {{ clue }}?
        name: both
        value: prior * hit
        show: "{{ label | capital }} and {{ clue }}: {{ prior }} × {{ hit }} = {{ both }}."
        why: Out of 1,000 {{ things }}, {{ 1000 * prior }} are {{ label }}, and {{ 1000 * both }} of those are {{ clue }}.
        mistakes:
          base-rate-ignored:
            gives: hit
            say: "{{ mistaken }} is for {{ things }} known to be {{ label }}. How common are those?"
      - ask: Now add in the {{ other }} ones that are {{ clue }}. What is P({{ clue }})?
        name: evidence
        value: both + rest * alarm
        show: "{{ clue | capital }} in all: {{ both }} + {{ rest }} × {{ alarm }} = {{ evidence }}."
        why: Both classes can show the clue, and each counts by how common it is.
        mistakes:
          rate-of-everyone:
            gives: both + alarm
            say: The {{ alarm }} applies only to the {{ other }} {{ things }}. Multiply it by their share first.
          class-left-out:
            gives: rest * alarm
            say: That is the {{ other }} part alone. Add the {{ label }} part to it.
      - ask: What share of that total comes from the {{ label }} ones?
        name: posterior
        value: both / evidence
        show: "P({{ label }} | {{ clue }}) = {{ both }} ÷ {{ evidence }} {{ posterior | equals }}."
        why: Dividing narrows the crowd to the {{ things }} that are {{ clue }}.
    mistakes:
      reversed:
        gives: hit
        say: "{{ mistaken }} is P({{ clue }} | {{ label }}). Swapping the two sides of the bar gives a different chance."
      base-rate-ignored:
        gives: hit / (hit + alarm)
        say: "{{ mistaken }} treats the classes as equally common, but only {{ prior | percent }} of {{ things }} are {{ label }}."
      not-divided:
        gives: both
        say: "{{ mistaken }} is the chance of {{ label }} and {{ clue }} together. It still needs dividing by P({{ clue }})."
      clue-ignored:
        gives: prior
        say: "{{ mistaken }} is the prior, the chance before the clue. Being {{ clue }} changes it."
      evidence-only:
        gives: evidence
        say: "{{ mistaken }} is P({{ clue }}), the bottom of the fraction. The {{ label }} part of it goes on top."
      rates-subtracted:
        gives: hit - alarm
        when: hit - alarm != prior and hit - alarm != posterior
        say: That is {{ hit }} − {{ alarm }}. They are shares of different groups, so weight each by its prior and compare.
      odds:
        gives: both / (rest * alarm)
        when: posterior != 0.5
        say: "{{ mistaken }} divides by the {{ other }} part alone, which gives odds. Divide by both parts together."
      other-class:
        gives: 1 - posterior
        when: posterior != 0.5
        say: "{{ mistaken }} is P({{ other }} | {{ clue }}). Put the {{ label }} part on top."

  - id: theorem-decide-without-dividing
    level: 2
    stories: clues
    draw:
      prior: [0.05, 0.1, 0.2, 0.3, 0.4]
      hit: [0.6, 0.7, 0.8, 0.9]
      alarm: [0.1, 0.2, 0.3]
    let:
      rest: 1 - prior
    require:
      - label_score != other_score
    given: >-
      {{ prior | percent }} of {{ things }} are {{ label }} and the rest are {{ other }}.
      {{ hit | percent }} of the {{ label }} ones are {{ clue }}, against {{ alarm | percent }} of the {{ other }} ones.
    ask: This {{ thing }} is {{ clue }}. Which class does the Bayes classifier pick?
    hint: Give each class a score, its prior times its likelihood. There is no need to divide.
    steps:
      - ask: What is the chance that {{ thing | a }} is both {{ label }} and {{ clue }}?
        name: label_score
        value: prior * hit
        show: "{{ label | capital }} and {{ clue }}: {{ prior }} × {{ hit }} = {{ label_score }}."
        mistakes:
          base-rate-ignored:
            gives: hit
            say: "{{ mistaken }} is for {{ things }} known to be {{ label }}. How common are those?"
      - ask: And the chance that it is both {{ other }} and {{ clue }}?
        name: other_score
        value: rest * alarm
        show: "{{ other | capital }} and {{ clue }}: {{ rest }} × {{ alarm }} = {{ other_score }}."
        mistakes:
          base-rate-ignored:
            gives: alarm
            say: "{{ mistaken }} is for {{ things }} known to be {{ other }}. How common are those?"
      - ask: So which class is likelier for this {{ thing }}?
        name: winner
        options: {"{{ label }}": label_score, "{{ other }}": other_score}
        show: Both would be divided by the same P({{ clue }}), so the bigger one wins. Pick {{ winner }}.
        why: Dividing two numbers by the same positive amount never changes which is bigger.
    mistakes:
      base-rate-ignored:
        picks: "{{ label }}"
        when: other_score > label_score
        say: The clue does point that way, but only {{ prior | percent }} of {{ things }} are {{ label }}. Weigh the clue by how common each class is.
      clue-ignored:
        picks: "{{ other }}"
        when: label_score > other_score
        say: Most {{ things }} are {{ other }}, but few of those are {{ clue }}. A strong clue can outweigh the prior.

  - id: theorem-three-sources
    level: 3
    stories:
      - {thing: bolt, things: bolts, source: machine, clue: bent}
      - {thing: parcel, things: parcels, source: depot, clue: late}
      - {thing: apple, things: apples, source: farm, clue: bruised}
      - {thing: phone, things: phones, source: factory, clue: scratched}
    draw:
      share_a, share_b, share_c: [[0.5, 0.3, 0.2], [0.2, 0.5, 0.3], [0.3, 0.2, 0.5], [0.6, 0.3, 0.1],
                                  [0.1, 0.6, 0.3], [0.3, 0.1, 0.6], [0.4, 0.4, 0.2], [0.2, 0.4, 0.4]]
      rate_a: [0.1, 0.2, 0.3, 0.4]
      rate_b: [0.1, 0.2, 0.3, 0.4]
      rate_c: [0.1, 0.2, 0.3, 0.4]
      asked: [1, 2, 3]
    let:
      share: if(asked == 1, share_a, if(asked == 2, share_b, share_c))
      rate: if(asked == 1, rate_a, if(asked == 2, rate_b, rate_c))
    require:
      - posterior >= 0.1
    given: The table shows each {{ source }}'s share of all {{ things }}, and the chance that {{ thing | a }} from there is {{ clue }}.
    table:
      - ["{{ source | capital }}", Share, "{{ clue | capital }}"]
      - [A, "{{ share_a }}", "{{ rate_a }}"]
      - [B, "{{ share_b }}", "{{ rate_b }}"]
      - [C, "{{ share_c }}", "{{ rate_c }}"]
    ask: >-
      One {{ thing }} is {{ clue }}. What is the chance it came from {{ source }} {{ "A" if asked == 1 else "B" if asked == 2 else "C" }}?
      Give a fraction, or 2 decimal places.
    hint: Picture 100 {{ things }}. How many {{ clue }} ones does each {{ source }} send?
    steps:
      - ask: What is the chance that {{ thing | a }} is from that {{ source }} and also {{ clue }}?
        name: both
        value: share * rate
        show: "From that {{ source }} and {{ clue }}: {{ share }} × {{ rate }} = {{ both }}."
        mistakes:
          base-rate-ignored:
            gives: rate
            say: "{{ mistaken }} is for {{ things }} known to come from there. What share of {{ things }} do?"
      - ask: Do the same for the other two. What is the total chance of being {{ clue }}?
        name: evidence
        value: share_a * rate_a + share_b * rate_b + share_c * rate_c
        show: "{{ clue | capital }}, from A, B or C: {{ share_a * rate_a }} + {{ share_b * rate_b }} + {{ share_c * rate_c }} = {{ evidence }}."
        why: Every {{ clue }} {{ thing }} came from exactly one of the three, so the chances add.
        mistakes:
          base-rate-ignored:
            gives: rate_a + rate_b + rate_c
            say: That adds the last column as it stands. Multiply each entry by its share first.
          class-left-out:
            gives: evidence - both
            say: That is the other two alone. The total includes the {{ source }} you started with.
      - ask: What share of that total comes from the {{ source }} in the question?
        name: posterior
        value: both / evidence
        show: "Its share of the total: {{ both }} ÷ {{ evidence }} {{ posterior | equals }}."
    mistakes:
      reversed:
        gives: rate
        say: "{{ mistaken }} is the chance of being {{ clue }}, given the {{ source }}. You need it the other way round."
      base-rate-ignored:
        gives: rate / (rate_a + rate_b + rate_c)
        say: "{{ mistaken }} uses the last column alone, as if all three sent the same number of {{ things }}."
      not-divided:
        gives: both
        say: "{{ mistaken }} is out of all {{ things }}. Divide by the total chance of being {{ clue }}."
      clue-ignored:
        gives: share
        say: "{{ mistaken }} is its share of all {{ things }}. Its share of the {{ clue }} ones is different."
      odds:
        gives: both / (evidence - both)
        say: That divides by the other two only. The total must include this {{ source }} as well.

  - id: theorem-clue-absent
    level: 3
    stories: clues
    draw:
      prior: [0.3, 0.4, 0.6, 0.7]
      hit: [0.6, 0.7, 0.8]
      alarm: [0.1, 0.2, 0.3, 0.4]
    let:
      rest: 1 - prior
    require:
      - posterior >= 0.1
    given: >-
      In one batch, {{ prior | percent }} of the {{ things }} are {{ label }} and the rest are {{ other }}.
      {{ hit | percent }} of the {{ label }} ones are {{ clue }}, and so are {{ alarm | percent }} of the {{ other }} ones.
    ask: This {{ thing }} is not {{ clue }}. What is the chance it is {{ label }} all the same? Give a fraction, or 2 decimal places.
    hint: A missing clue is a clue too. How often does each class lack it?
    steps:
      - ask: What is the chance that {{ thing | a }} is {{ label }} but not {{ clue }}?
        name: missed
        value: prior * (1 - hit)
        show: "{{ label | capital }}, not {{ clue }}: {{ prior }} × (1 − {{ hit }}) = {{ missed }}."
        why: If {{ hit | percent }} of them are {{ clue }}, the other {{ (1 - hit) | percent }} are not.
        mistakes:
          clue-not-flipped:
            gives: prior * hit
            say: Those are the {{ label }} ones that are {{ clue }}. You need the ones that are not.
          base-rate-ignored:
            gives: 1 - hit
            say: "{{ mistaken }} is for {{ things }} known to be {{ label }}. How common are those?"
      - ask: And the chance that it is {{ other }} and not {{ clue }}?
        name: cleared
        value: rest * (1 - alarm)
        show: "{{ other | capital }}, not {{ clue }}: {{ rest }} × (1 − {{ alarm }}) = {{ cleared }}."
        mistakes:
          clue-not-flipped:
            gives: rest * alarm
            say: Those are the {{ other }} ones that are {{ clue }}. You need the ones that are not.
      - ask: Of all the {{ things }} that are not {{ clue }}, what share are {{ label }}?
        name: posterior
        value: missed / (missed + cleared)
        show: "The {{ label }} share: {{ missed }} ÷ ({{ missed }} + {{ cleared }}) {{ posterior | equals }}."
    mistakes:
      reversed:
        gives: 1 - hit
        say: "{{ mistaken }} is the chance of not being {{ clue }}, given {{ label }}. You need it the other way round."
      clue-not-flipped:
        gives: prior * hit / (prior * hit + rest * alarm)
        say: "{{ mistaken }} is the chance for {{ thing | a }} that is {{ clue }}. This one is not."
      not-divided:
        gives: missed
        say: "{{ mistaken }} is out of the whole batch. Divide by the chance of not being {{ clue }}."
      base-rate-ignored:
        gives: (1 - hit) / (2 - hit - alarm)
        when: hit + alarm != 1
        say: "{{ mistaken }} treats the classes as equally common, but {{ prior | percent }} of the batch is {{ label }}."
      other-class:
        gives: 1 - posterior
        say: "{{ mistaken }} is the chance that it is {{ other }}. Put the {{ label }} part on top."
