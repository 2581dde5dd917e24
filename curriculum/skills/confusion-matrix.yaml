id: confusion-matrix
name: confusion matrix
needs: [class-wise-error, training-and-test-error]
aliases: [confusion, sensitivity, specificity, precision, recall, false positives]
lesson: |
  One error rate hides which mistakes a classifier makes. A confusion matrix shows both kinds.
  For sensitivity or specificity, divide by the cases that are truly in that class.
read_more: ISLP 4.4.2, on the confusion matrix, sensitivity and specificity
formulas:
  - Error rate = (false positives + false negatives) / all cases
  - Sensitivity = true positives / real positives
  - Specificity = true negatives / real negatives
  - Precision = true positives / flagged cases
mistakes:
  accuracy-for-error: mixing up the overall accuracy with another rate
  one-kind-of-mistake: counting only one kind of mistake
  condition-reversed: dividing by the predicted group in place of the true one, or the reverse
  other-share: giving the share that is left over
  over-everyone: dividing by everyone
  other-class: working with the wrong class
  model-for-baseline: scoring the model in place of the simple rule
  threshold-not-moved: using the old threshold
  one-band-only: counting only the cases that changed sides
  base-rate-ignored: ignoring how rare the positives are
  odds-for-share: dividing one count by the other, not by their total
stories:
  screens:
    - {model: spam filter, things: emails, bad: spam, good: safe}
    - {model: screening test, things: patients, bad: ill, good: healthy}
    - {model: factory camera, things: parts, bad: faulty, good: sound}
    - {model: banknote scanner, things: notes, bad: fake, good: real}
    - {model: fruit sorter, things: apples, bad: bruised, good: fine}
templates:
  - id: matrix-error-rate
    level: 1
    stories: screens
    draw:
      total: [100, 200]
      tp: 10 to 30 step 5
      fn: 2 to 12 step 2
      fp: 4 to 16 step 2
    let:
      tn: total - tp - fn - fp
    given: "{{ model | a | capital }} checks {{ total }} {{ things }}. It flags those it thinks are {{ bad }}."
    table: &matrix
      - [Truth, Flagged, Cleared]
      - ["{{ bad | capital }}", "{{ tp }}", "{{ fn }}"]
      - ["{{ good | capital }}", "{{ fp }}", "{{ tn }}"]
    ask: What is its error rate?
    hint: Two of the four cells are mistakes.
    steps:
      - ask: How many {{ things }} does it get wrong in all?
        name: wrong
        kind: number
        value: fn + fp
        show: "{{ fn }} {{ bad }} but cleared + {{ fp }} {{ good }} but flagged = {{ wrong }} mistakes."
        why: A missed positive is a false negative, and a false alarm is a false positive. Both are mistakes.
        mistakes:
          one-kind-of-mistake:
            gives: fn
            say: Those are the misses. Flagging {{ good }} {{ things }} is a mistake too.
          accuracy-for-error:
            gives: tp + tn
            say: Those are the ones it gets right.
      - ask: What share of all the {{ things }} is that?
        name: error
        value: wrong / total
        show: "Error rate: {{ wrong }}/{{ total }} = {{ error }}."
        why: This is the rate that the Bayes classifier makes as low as possible on average.
    mistakes:
      accuracy-for-error:
        gives: 1 - error
        say: "{{ mistaken }} is the accuracy, the share it gets right."
      one-kind-of-mistake:
        gives: fn / total
        say: That counts only the {{ fn }} misses. Flagging {{ good }} {{ things }} is a mistake too.
      other-class:
        gives: fp / total
        say: That counts only the {{ fp }} false alarms. Clearing {{ bad }} {{ things }} is a mistake too.
      odds-for-share:
        gives: wrong / (tp + tn)
        say: You may have divided the wrong ones by the right ones. Divide by all the {{ things }}.

  - id: matrix-always-no-baseline
    level: 1
    stories: screens
    draw:
      total: [100, 200]
      positives: [6, 8, 10, 12, 14]
      fn: [2, 3, 4]
      fp: 3 to 9 step 1
    let:
      tp: positives - fn
      tn: total - positives - fp
    given: "{{ model | a | capital }} checks {{ total }} {{ things }}. It flags those it thinks are {{ bad }}."
    table: *matrix
    ask: A lazy rule calls all {{ total }} {{ good }} without looking. What is the lazy rule's error rate?
    hint: Which {{ things }} would the lazy rule get wrong?
    steps:
      - ask: How many of the {{ things }} would the lazy rule get wrong?
        kind: number
        value: positives
        show: "It is wrong on all the {{ bad }} {{ things }}: {{ tp }} + {{ fn }} = {{ positives }}."
        mistakes:
          one-kind-of-mistake:
            gives: fn
            say: Those are the ones the {{ model }} misses. The lazy rule also misses the ones that were caught.
      - ask: What share of all the {{ things }} is that?
        name: error
        value: positives / total
        show: "Error rate: {{ positives }}/{{ total }} = {{ error }}."
      - show: It catches nothing, yet its error looks low. With a rare class, check each class separately.
    mistakes:
      model-for-baseline:
        gives: (fn + fp) / total
        say: "{{ mistaken }} is the {{ model }}'s error rate. The lazy rule flags nothing, so its mistakes differ."
      one-kind-of-mistake:
        gives: fn / total
        say: That counts only the {{ fn }} that the {{ model }} missed. The lazy rule misses the other {{ tp }} too.
      accuracy-for-error:
        gives: 1 - error
        say: "{{ mistaken }} is the lazy rule's accuracy, the share it gets right."
      other-class:
        gives: 1
        say: It is wrong on all the {{ bad }} {{ things }}, but right on all the {{ good }} ones.

  - id: matrix-sensitivity
    level: 2
    stories: screens
    draw:
      positives, negatives: [[20, 80], [50, 200], [40, 160], [20, 100], [50, 100], [40, 200]]
      hit_rate: [0.3, 0.4, 0.6, 0.7, 0.8, 0.9]
      alarm_rate: 0.05 to 0.35 step 0.05
    let:
      tp: positives * hit_rate
      fn: positives - tp
      fp: negatives * alarm_rate
      tn: negatives - fp
      total: positives + negatives
    given: "{{ model | a | capital }} flags the {{ things }} it thinks are {{ bad }}, the positive class."
    table: *matrix
    ask: What is its sensitivity?
    hint: Sensitivity looks only at the {{ things }} that really are {{ bad }}.
    steps:
      - ask: How many {{ things }} really are {{ bad }}?
        kind: number
        value: positives
        show: "Really {{ bad }}: {{ tp }} + {{ fn }} = {{ positives }}."
        why: Sensitivity is P(flagged | {{ bad }}), so only that row counts.
        mistakes:
          condition-reversed:
            gives: tp + fp
            say: That is how many were flagged. Add along the row for the truth.
      - ask: What share of those does it flag?
        name: sensitivity
        value: tp / positives
        show: "Sensitivity is the share of them flagged: {{ tp }}/{{ positives }} = {{ sensitivity }}."
    mistakes:
      condition-reversed:
        gives: tp / (tp + fp)
        say: That is precision, the share of flagged {{ things }} that are {{ bad }}. Sensitivity starts from the truth.
      other-share:
        gives: fn / positives
        say: "{{ mistaken }} is the share of {{ bad }} {{ things }} it misses. Sensitivity counts the ones it catches."
      over-everyone:
        gives: tp / total
        say: You may have divided by all {{ total }} {{ things }}. Only the {{ bad }} ones count here.
      accuracy-for-error:
        gives: (tp + tn) / total
        say: That is the accuracy over both classes. Sensitivity looks at one class.
      other-class:
        gives: tn / negatives
        say: "{{ mistaken }} is the specificity, which is about the {{ good }} {{ things }}."

  - id: matrix-specificity
    level: 2
    continues: matrix-sensitivity
    given: "{{ model | a | capital }} flags the {{ things }} it thinks are {{ bad }}, the positive class."
    table: *matrix
    ask: What is its specificity?
    hint: Specificity looks only at the {{ things }} that really are {{ good }}.
    steps:
      - ask: How many {{ things }} really are {{ good }}?
        kind: number
        value: negatives
        show: "Really {{ good }}: {{ fp }} + {{ tn }} = {{ negatives }}."
        why: Specificity is P(cleared | {{ good }}), so only that row counts.
        mistakes:
          condition-reversed:
            gives: tn + fn
            say: That is how many were cleared. Add along the row for the truth.
      - ask: What share of those does it clear?
        name: specificity
        value: tn / negatives
        show: "Specificity is the share of them cleared: {{ tn }}/{{ negatives }} = {{ specificity }}."
    mistakes:
      other-share:
        gives: fp / negatives
        say: "{{ mistaken }} is the false alarm rate. Specificity counts the {{ good }} {{ things }} it gets right."
      condition-reversed:
        gives: tn / (tn + fn)
        say: You may have divided by the cleared {{ things }}. Specificity starts from the truth.
      over-everyone:
        gives: tn / total
        say: You may have divided by all {{ total }} {{ things }}. Only the {{ good }} ones count here.
      other-class:
        gives: sensitivity
        say: "{{ mistaken }} is the sensitivity, which is about the {{ bad }} {{ things }}."

  - id: sensitivity-after-moving-threshold
    level: 3
    stories: screens
    draw:
      low: [0.2, 0.25, 0.3]
      positives: [20, 40, 50]
      top_share, middle_share: [[0.2, 0.3], [0.2, 0.4], [0.4, 0.2], [0.3, 0.4], [0.6, 0.2], [0.5, 0.3], [0.6, 0.3]]
      good_top: [1, 3]
      middle_extra: [6, 8, 10]
      negatives: [100, 200]
    let:
      bad_top: positives * top_share
      bad_middle: positives * middle_share
      bad_bottom: positives - bad_top - bad_middle
      good_middle: bad_middle + middle_extra
      good_bottom: negatives - good_top - good_middle
      total: positives + negatives
    given: "{{ model | a | capital }} estimates the chance that each of {{ total }} {{ things }} is {{ bad }}. The columns show the truth."
    table: &bands
      - [Estimate, "{{ bad | capital }}", "{{ good | capital }}"]
      - [over 0.5, "{{ bad_top }}", "{{ good_top }}"]
      - ["{{ low }} to 0.5", "{{ bad_middle }}", "{{ good_middle }}"]
      - ["under {{ low }}", "{{ bad_bottom }}", "{{ good_bottom }}"]
    ask: You lower the threshold for flagging from 0.5 to {{ low }}. What is the sensitivity now?
    hint: Decide which rows are flagged at the new threshold.
    steps:
      - ask: How many {{ bad }} {{ things }} are flagged now?
        name: caught
        kind: number
        value: bad_top + bad_middle
        show: The top two rows are flagged, catching {{ bad_top }} + {{ bad_middle }} = {{ caught }}.
        why: Anything that was above 0.5 is also above {{ low }}, so it stays flagged.
        mistakes:
          one-band-only:
            gives: bad_middle
            say: Those are the newly flagged ones. The top row is still flagged too.
      - ask: How many {{ things }} really are {{ bad }}?
        kind: number
        value: positives
        show: "Really {{ bad }}: {{ caught }} + {{ bad_bottom }} = {{ positives }}."
      - ask: So what share of the {{ bad }} {{ things }} are caught?
        name: sensitivity
        value: caught / positives
        show: "Sensitivity: {{ caught }}/{{ positives }} = {{ sensitivity }}, up from {{ top_share }}."
    mistakes:
      threshold-not-moved:
        gives: top_share
        say: That is the sensitivity at the old threshold. The middle row is flagged now as well.
      one-band-only:
        gives: middle_share
        say: That counts only the middle row. The top row is still flagged too.
      condition-reversed:
        gives: caught / (caught + good_top + good_middle)
        say: That is precision, the share of flagged {{ things }} that are {{ bad }}. Sensitivity starts from the truth.
      over-everyone:
        gives: caught / total
        say: You may have divided by all {{ total }} {{ things }}. Only the {{ bad }} ones count here.

  - id: mistakes-after-moving-threshold
    level: 3
    continues: sensitivity-after-moving-threshold
    given: "{{ model | a | capital }} estimates the chance that each of {{ total }} {{ things }} is {{ bad }}. The columns show the truth."
    table: *bands
    ask: With the threshold for flagging lowered to {{ low }}, how many mistakes does it make in all?
    hint: Count the misses and the false alarms separately.
    steps:
      - ask: How many {{ good }} {{ things }} are flagged?
        name: alarms
        kind: number
        value: good_top + good_middle
        show: "False alarms: {{ good_top }} + {{ good_middle }} = {{ alarms }}."
        mistakes:
          one-band-only:
            gives: good_middle
            say: Those are the new false alarms. The top row is still flagged too.
      - ask: How many {{ bad }} {{ things }} are still missed?
        kind: number
        value: bad_bottom
        show: "Misses: {{ bad_bottom }}, in the bottom row."
        mistakes:
          threshold-not-moved:
            gives: bad_bottom + bad_middle
            say: That is the number missed at 0.5. The middle row is now caught.
      - ask: How many mistakes is that in all?
        name: wrong
        kind: number
        value: alarms + bad_bottom
        show: "{{ alarms }} + {{ bad_bottom }} = {{ wrong }}, up from {{ wrong - middle_extra }} at a threshold of 0.5."
        why: Most of the middle row is {{ good }}. Flagging it goes against the likelier class, so it adds more mistakes than it removes.
    mistakes:
      threshold-not-moved:
        gives: good_top + bad_middle + bad_bottom
        say: That is the count at 0.5. The middle row has changed sides.
      one-kind-of-mistake:
        gives: alarms
        say: Those are the false alarms alone. Some {{ bad }} {{ things }} are still missed.
      other-class:
        gives: bad_bottom
        say: Those are the misses alone. Flagging {{ good }} {{ things }} is a mistake too.
      one-band-only:
        gives: good_middle + bad_bottom
        say: You may have left out the top row, which has {{ good_top | plural("false alarm") }}.

  - id: precision-from-rates
    level: 3
    stories: screens
    draw:
      positives: [50, 100, 200]
      sensitivity: [0.6, 0.7, 0.75, 0.8, 0.9]
      specificity: [0.7, 0.8, 0.85, 0.9, 0.95]
      total: [500, 1000]
    let:
      negatives: total - positives
    require: [tp == floor(tp), fp == floor(fp), 4 * positives <= total]
    given: |
      Of {{ total | thousands }} {{ things }}, {{ positives }} are {{ bad }}.
      {{ model | a | capital }} flags {{ bad }} {{ things }} with sensitivity {{ sensitivity }} and specificity {{ specificity }}.
    ask: What is its precision, the share of flagged {{ things }} that really are {{ bad }}? A fraction is fine.
    hint: Fill in the flagged column of the confusion matrix.
    steps:
      - ask: How many {{ bad }} {{ things }} are flagged?
        name: tp
        kind: number
        value: positives * sensitivity
        show: "{{ bad | capital }} and flagged: {{ sensitivity }} × {{ positives }} = {{ tp }}."
      - ask: How many {{ good }} {{ things }} are flagged?
        name: fp
        kind: number
        value: negatives * (1 - specificity)
        show: "{{ good | capital }} but flagged: {{ 1 - specificity }} × {{ negatives }} = {{ fp }}."
        why: Specificity is the share of {{ good }} {{ things }} cleared, so the rest of them are flagged.
        mistakes:
          other-share:
            gives: negatives * specificity
            say: That is how many {{ good }} {{ things }} are cleared.
          over-everyone:
            gives: total * (1 - specificity)
            say: You may have used all {{ total | thousands }} {{ things }}. Only the {{ good }} ones can be false alarms.
      - ask: Of all the flagged {{ things }}, what share are {{ bad }}?
        name: precision
        value: tp / (tp + fp)
        show: "Precision: {{ tp }}/{{ tp + fp }} {{ precision | equals }}."
        why: This is Bayes' theorem in counts. Precision is the posterior P({{ bad }} | flagged).
    mistakes:
      condition-reversed:
        gives: sensitivity
        say: "{{ mistaken }} is P(flagged | {{ bad }}). Precision asks the reverse, starting from the flagged {{ things }}."
      base-rate-ignored:
        gives: sensitivity / (sensitivity + 1 - specificity)
        say: That treats the classes as equally common, but only {{ positives }} of the {{ total | thousands }} are {{ bad }}.
      over-everyone:
        gives: tp / total
        say: You may have divided by all {{ total | thousands }} {{ things }}. Only the flagged ones count here.
      other-share:
        gives: fp / (tp + fp)
        say: That is the share of flags that are false alarms.
