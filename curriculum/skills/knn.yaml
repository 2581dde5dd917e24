id: knn
name: nearest neighbours (KNN)
needs: [argmax, gold-standard]
aliases: [k nearest neighbours, nearest neighbours, nearest neighbors, neighbours, k-nn]
lesson: |
  In KNN, each class's share of the votes is an estimate of its chance.
  Then it does what the Bayes classifier does: it picks the biggest.
read_more: ISLP 2.2.3, under K-Nearest Neighbors
formulas:
  - KNN estimate of P(Y = k | x₀) = (neighbours in class k) / K
  - Squared distance = (gap in x₁)² + (gap in x₂)²
  - Small K gives a flexible, wiggly boundary; large K gives a smooth one
mistakes:
  count-for-share: giving a count where a chance is wanted
  odds-for-share: dividing by the other votes, not by K
  other-class: working with the wrong class
  nearest-only: letting the nearest point decide alone
  all-points-vote: letting points outside the K nearest vote
  false-tie: calling a tie when the votes differ
  table-order: taking the first rows, not the nearest points
  estimate-for-truth: treating the vote shares as the true chances
  knn-is-bayes: assuming that KNN picks what the Bayes classifier picks
  right-for-wrong: giving the chance of being right
  flexibility-reversed: thinking that a big K is more flexible
  best-for-extreme: mixing up how flexible a model is with how good it is
  one-input-only: measuring distance along one input only
  distance-not-squared: leaving out the squares in a distance
  first-dissent: expecting one neighbour to overturn the vote
  tie-for-win: counting a tie as a win
stories:
  kinds:
    - {thing: fruit, things: fruits, one: apple, zero: pear, x_is: width}
    - {thing: pet, things: pets, one: cat, zero: dog, x_is: weight}
    - {thing: tree, things: trees, one: oak, zero: elm, x_is: height}
    - {thing: fish, things: fish, one: cod, zero: hake, x_is: length}
    - {thing: bird, things: birds, one: robin, zero: finch, x_is: wingspan}
templates:
  - id: knn-vote-share
    level: 1
    stories: kinds
    draw:
      k: [3, 4, 5, 6]
      c1: [0, 1]
      c2: [0, 1]
      c3: [0, 1]
      c4: [0, 1]
      c5: [0, 1]
      c6: [0, 1]
      c7: [0, 1]
      across: [-1, 1]
      up: [-1, 1]
    require: [votes > 0, votes < k, 2 * votes != k]
    given: KNN with K = {{ k }} is classifying a new {{ thing }}.
    figure:
      kind: neighbours
      alt: "From nearest to furthest, the points are {% for c in [c1, c2, c3, c4, c5, c6, c7] %}{{ one if c else zero }}{{ '.' if loop.last else ', ' }}{% endfor %}"
      points:
        - {label: "{{ one if c1 else zero }}", x1: =5 + 0.8 * across, x2: =5 + 0.3 * up}
        - {label: "{{ one if c2 else zero }}", x1: =5 - 0.9 * across, x2: =5 - 0.9 * up}
        - {label: "{{ one if c3 else zero }}", x1: =5 - 1.1 * across, x2: =5 + 1.1 * up}
        - {label: "{{ one if c4 else zero }}", x1: =5 + 1.3 * across, x2: =5 - 1.9 * up}
        - {label: "{{ one if c5 else zero }}", x1: =5 + 1.8 * across, x2: =5 + 2.6 * up}
        - {label: "{{ one if c6 else zero }}", x1: =5 - 3.6 * across, x2: =5 - 2.3 * up}
        - {label: "{{ one if c7 else zero }}", x1: =5 + 4.3 * across, x2: =5 - 3.7 * up}
      query: {label: "new {{ thing }}", x1: 5, x2: 5}
    ask: What is KNN's estimate of the chance that it is {{ one | a }}? A fraction is fine.
    hint: Only the {{ k }} nearest points get a vote.
    steps:
      - ask: How many of the {{ k }} nearest points are labelled {{ one }}?
        name: votes
        kind: number
        value: c1 + c2 + c3 + (k > 3) * c4 + (k > 4) * c5 + (k > 5) * c6
        also: [votes / k]
        show: Among the {{ k }} nearest, {{ one }} gets {{ votes | plural("vote") }}.
        mistakes:
          all-points-vote:
            gives: c1 + c2 + c3 + c4 + c5 + c6 + c7
            say: That counts all seven points. Stop after the {{ k }} nearest.
      - ask: What share of the votes is that?
        name: share
        value: votes / k
        show: "Estimated chance of {{ one }}: {{ votes }}/{{ k }} {{ share | equals }}."
        why: Nearby points should have similar true chances, so their mix stands in for the chances here.
      - show: Like the Bayes classifier, KNN then picks the likelier class, {{ one if 2 * votes > k else zero }}.
    mistakes:
      other-class:
        gives: 1 - share
        say: "{{ mistaken }} is the share of the votes for {{ zero }}."
      all-points-vote:
        gives: (c1 + c2 + c3 + c4 + c5 + c6 + c7) / 7
        say: That uses all seven points. Only the {{ k }} nearest get a vote.
      count-for-share:
        when: votes > 1
        gives: votes
        say: That is the number of votes. Divide by K to turn it into a chance.
      odds-for-share:
        when: k - votes > 1
        gives: votes / (k - votes)
        say: You may have divided by the votes for {{ zero }}. A chance divides by all {{ k }} votes.
      nearest-only:
        gives: c1
        say: That is what the single nearest point says. All {{ k }} neighbours count equally.

  - id: knn-vote-winner
    level: 1
    stories: kinds
    draw:
      k: [3, 4, 5]
      c1: [0, 1]
      c2: [0, 1]
      c3: [0, 1]
      c4: [0, 1]
      c5: [0, 1]
      c6: [0, 1]
      c7: [0, 1]
    let:
      votes: c1 + c2 + c3 + (k > 3) * c4 + (k > 4) * c5
      tied: 2 * votes == k
      winner: 2 * votes > k
      overall: c1 + c2 + c3 + c4 + c5 + c6 + c7 > 3
    require: ["c1 != overall or (not tied and c1 != winner)"]
    given: |
      The training points around a new {{ thing }}, nearest first, are:
      {% for c in [c1, c2, c3, c4, c5, c6, c7] %}{{ one if c else zero }}{{ '.' if loop.last else ', ' }}{% endfor %}
    ask: With K = {{ k }}, how does the vote come out?
    hint: Cut the list off after K points.
    steps:
      - ask: How many of the {{ k }} nearest points are labelled {{ one }}?
        kind: number
        value: votes
        # "2 out of 3" is right, but a clean sweep must not let 1 through.
        also: ["if(votes < k, votes / k, votes)"]
        show: "Votes among the {{ k }} nearest: {{ one }} {{ votes }}, {{ zero }} {{ k - votes }}."
        mistakes:
          all-points-vote:
            gives: c1 + c2 + c3 + c4 + c5 + c6 + c7
            say: That counts all seven points. Stop after the {{ k }} nearest.
      - options: {"{{ one }}": 2 * votes > k, "{{ zero }}": 2 * votes < k, a tie: tied}
        show: "{% if tied %}It is a tie, with both chances estimated at 0.5. With two classes, an odd K avoids this.{% else %}{{ (one if winner else zero) | capital }} has the bigger estimated chance, so it wins.{% endif %}"
        why: The vote shares stand in for the true chances, and KNN takes their argmax.
    mistakes:
      nearest-only:
        when: tied or c1 != winner
        picks: "{{ one if c1 else zero }}"
        say: The nearest point is {{ (one if c1 else zero) | a }}, but each of the {{ k }} neighbours has an equal vote.
      all-points-vote:
        when: c1 != overall and (tied or overall != winner)
        picks: "{{ one if overall else zero }}"
        say: That class leads over all seven points, but only the {{ k }} nearest get a vote.
      false-tie:
        when: not tied
        picks: a tie
        say: A tie needs equal votes for both classes among the {{ k }} nearest. Count them again.

  - id: knn-on-a-line
    level: 2
    stories: kinds
    draw:
      k: [3, 5]
      centre: [15, 20, 25, 30]
      o1, o2, o3, o4, o5, o6, o7: [[-9, -7, -4, -1, 2, 3, 6], [-10, -8, -5, -2, 1, 3, 4], [-9, -6, -3, 1, 2, 5, 8], [-11, -8, -6, -4, -1, 2, 5], [-8, -5, -2, 1, 4, 6, 9]]
      c1: [0, 1]
      c2: [0, 1]
      c3: [0, 1]
      c4: [0, 1]
      c5: [0, 1]
      c6: [0, 1]
      c7: [0, 1]
    let:
      share: knn_share(k, abs(o1), c1, abs(o2), c2, abs(o3), c3, abs(o4), c4, abs(o5), c5, abs(o6), c6, abs(o7), c7)
      nearest: knn_share(1, abs(o1), c1, abs(o2), c2, abs(o3), c3, abs(o4), c4, abs(o5), c5, abs(o6), c6, abs(o7), c7)
      first_rows: (c1 + c2 + c3 + (k == 5) * (c4 + c5)) / k
    require: [share > 0, share < 1]
    given: KNN sorts {{ things }} by {{ x_is }}, x. Here is its training set.
    table:
      - [x, Class]
      - ["{{ centre + o1 }}", "{{ one if c1 else zero }}"]
      - ["{{ centre + o2 }}", "{{ one if c2 else zero }}"]
      - ["{{ centre + o3 }}", "{{ one if c3 else zero }}"]
      - ["{{ centre + o4 }}", "{{ one if c4 else zero }}"]
      - ["{{ centre + o5 }}", "{{ one if c5 else zero }}"]
      - ["{{ centre + o6 }}", "{{ one if c6 else zero }}"]
      - ["{{ centre + o7 }}", "{{ one if c7 else zero }}"]
    ask: With K = {{ k }}, what is its estimate of P({{ one }} | x = {{ centre }})? A fraction is fine.
    hint: Work out how far each x is from {{ centre }}, on either side.
    steps:
      - ask: Find the {{ k }} points nearest to {{ centre }}. How far away is the furthest of them?
        name: reach
        kind: number
        value: kth_smallest(k, abs(o1), abs(o2), abs(o3), abs(o4), abs(o5), abs(o6), abs(o7))
        show: "The {{ k }} nearest are within {{ reach }} of {{ centre }}: x = {% for o in [o1, o2, o3, o4, o5, o6, o7] if -reach <= o <= reach %}{{ centre + o }}{{ '.' if loop.last else ', ' }}{% endfor %}"
        why: Distance ignores direction, so neighbours can lie on either side.
      - ask: How many of those are labelled {{ one }}?
        name: votes
        kind: number
        value: share * k
        also: [share]
        show: Among them, {{ one }} gets {{ votes | plural("vote") }}.
      - ask: So what is the estimated chance of {{ one }}?
        value: share
        show: "Estimated chance: {{ votes }}/{{ k }} {{ share | equals }}."
    mistakes:
      other-class:
        gives: 1 - share
        say: That is the share of the votes for {{ zero }}.
      nearest-only:
        gives: nearest
        say: That is what the single nearest point says. All {{ k }} neighbours count equally.
      all-points-vote:
        gives: (c1 + c2 + c3 + c4 + c5 + c6 + c7) / 7
        say: That uses all seven points. Only the {{ k }} nearest get a vote.
      table-order:
        when: first_rows != share and first_rows != 1 - share and first_rows != nearest
        gives: first_rows
        say: You may have used the first {{ k }} rows. Choose the points by their distance from {{ centre }}.
      count-for-share:
        when: votes > 1
        gives: votes
        say: That is the number of votes. Divide by K to turn it into a chance.

  - id: knn-true-error
    level: 2
    continues: knn-on-a-line
    draw:
      p: [0.1, 0.15, 0.25, 0.3, 0.45, 0.55, 0.7, 0.75, 0.85, 0.9]
    let:
      says_one: share > 0.5
      agrees: says_one == (p > 0.5)
    given: |
      At x = {{ centre }}, the votes of the {{ k }} nearest neighbours are {{ one }} {{ votes }}, {{ zero }} {{ k - votes }}.
      Unknown to KNN, the true chance of {{ one }} there is {{ p }}.
    ask: What is the chance that KNN is wrong about a new {{ thing }} at x = {{ centre }}?
    hint: The votes decide the prediction. The true chances decide how often it fails.
    steps:
      - ask: Which class does KNN predict?
        name: guess
        options: {"{{ one }}": says_one, "{{ zero }}": not says_one}
        show: KNN follows the votes and predicts {{ guess }}.
        mistakes:
          knn-is-bayes:
            when: not agrees
            picks: "{{ zero if says_one else one }}"
            say: The Bayes classifier would say that, but KNN sees only the votes.
          other-class:
            when: agrees
            picks: "{{ zero if says_one else one }}"
            say: That class has fewer votes. KNN picks the one with more.
      - ask: What is the true chance that the {{ thing }} is not {{ guess | a }}?
        name: error
        value: if(says_one, 1 - p, p)
        show: "It is wrong whenever the {{ thing }} is {{ (zero if says_one else one) | a }}: true chance {{ error }}."
      - show: "{% if agrees %}The Bayes classifier makes the same guess, so KNN loses nothing here.{% else %}The Bayes classifier guesses the other way, and is wrong with chance only {{ 1 - error }}.{% endif %}"
    mistakes:
      estimate-for-truth:
        gives: point_error(share)
        say: That is the losing share of the votes, which is only an estimate. How often it is wrong depends on the true chances.
      knn-is-bayes:
        when: not agrees
        gives: 1 - error
        say: "{{ mistaken }} is the Bayes classifier's error here. KNN follows its votes, which point the other way."
      right-for-wrong:
        when: agrees
        gives: 1 - error
        say: "{{ mistaken }} is the chance that KNN's guess is right."

  - id: knn-flexibility
    level: 2
    stories: kinds
    draw:
      small: [1, 3]
      middle: [9, 11, 15]
      large: [75, 99, 151]
      size: [200, 300, 500]
      wiggly: [0, 1]
    given: You fit KNN to {{ size }} {{ things }} from two overlapping classes, trying K = {{ small }}, {{ middle }} and {{ large }}.
    ask: Which K should give the {{ 'most wiggly' if wiggly else 'smoothest' }} decision boundary?
    hint: Think about how much one odd point can sway each vote.
    steps:
      - ask: One stray {{ one }} sits among points labelled {{ zero }}. When does it sway the nearby votes more?
        options: {with a small K: 1, with a large K: 0}
        shuffle: true
        show: With a small K, a stray point can swing the vote and bend the boundary. A large K outvotes it.
        why: Each neighbour holds 1/K of the vote.
        mistakes:
          flexibility-reversed:
            picks: with a large K
            say: With K = {{ large }}, it is just one vote in {{ large }}.
      - name: chosen
        options: {"K = {{ small }}": wiggly, "K = {{ middle }}": 0, "K = {{ large }}": not wiggly}
        show: So {{ chosen }} is the {{ 'most wiggly' if wiggly else 'smoothest' }}. A K in between usually gets closest to the Bayes boundary.
    mistakes:
      flexibility-reversed:
        picks: "K = {{ large if wiggly else small }}"
        say: A bigger K may sound more flexible, but it averages over more points, which irons out the detail.
      best-for-extreme:
        picks: "K = {{ middle }}"
        say: A middle K often predicts best, but its boundary is neither the most wiggly nor the smoothest.
    working_figure:
      kind: regions
      alt: In a small example, the K = 1 boundary bends round single points while the Bayes boundary is straight.
      x1_range: [0, 8]
      x2_range: [0, 8]
      classes:
        - {name: "{{ one }}", score: x2}
        - {name: "{{ zero }}", score: x1}
      samples:
        - {label: "{{ one }}", x1: 1, x2: 3}
        - {label: "{{ one }}", x1: 2, x2: 6.5}
        - {label: "{{ one }}", x1: 4, x2: 2.5}
        - {label: "{{ one }}", x1: 5.5, x2: 7}
        - {label: "{{ zero }}", x1: 2.5, x2: 0.8}
        - {label: "{{ zero }}", x1: 4.5, x2: 5.3}
        - {label: "{{ zero }}", x1: 6, x2: 1.5}
        - {label: "{{ zero }}", x1: 7, x2: 4.5}
      estimate: >-
        min((x1 - 1)^2 + (x2 - 3)^2, (x1 - 2)^2 + (x2 - 6.5)^2, (x1 - 4)^2 + (x2 - 2.5)^2, (x1 - 5.5)^2 + (x2 - 7)^2)
        - min((x1 - 2.5)^2 + (x2 - 0.8)^2, (x1 - 4.5)^2 + (x2 - 5.3)^2, (x1 - 6)^2 + (x2 - 1.5)^2, (x1 - 7)^2 + (x2 - 4.5)^2)
      estimate_label: KNN with K = 1

  - id: knn-in-the-plane
    level: 3
    stories: kinds
    draw:
      k: [3, 4, 5]
      q1: [4, 5]
      q2: [4, 5]
      a1, a2, b1, b2, c1, c2: [[2, 2, 0, 4, -1, 0], [-2, 1, 3, 3, 0, -2], [3, -1, 1, 1, 0, 4], [-2, -2, 4, 1, 1, 0]]
      d1, d2, e1, e2, f1, f2: [[3, 0, -1, -2, -3, 2], [-3, 2, 0, -3, 2, 0], [1, -3, -3, -3, -1, 1], [0, 3, 2, -3, -1, 2]]
      is_a: [0, 1]
      is_b: [0, 1]
      is_c: [0, 1]
      is_d: [0, 1]
      is_e: [0, 1]
      is_f: [0, 1]
    let:
      sa: a1^2 + a2^2
      sb: b1^2 + b2^2
      sc: c1^2 + c2^2
      sd: d1^2 + d2^2
      se: e1^2 + e2^2
      sf: f1^2 + f2^2
      reach: kth_smallest(k, sa, sb, sc, sd, se, sf)
      votes: (sa <= reach) * is_a + (sb <= reach) * is_b + (sc <= reach) * is_c + (sd <= reach) * is_d + (se <= reach) * is_e + (sf <= reach) * is_f
      share: votes / k
      nearest: knn_share(1, sa, is_a, sb, is_b, sc, is_c, sd, is_d, se, is_e, sf, is_f)
      along: knn_share(k, abs(a1), is_a, abs(b1), is_b, abs(c1), is_c, abs(d1), is_d, abs(e1), is_e, abs(f1), is_f)
      along_is_clear: kth_smallest(k, abs(a1), abs(b1), abs(c1), abs(d1), abs(e1), abs(f1)) < kth_smallest(k + 1, abs(a1), abs(b1), abs(c1), abs(d1), abs(e1), abs(f1))
      everyone: (is_a + is_b + is_c + is_d + is_e + is_f) / 6
    require:
      - reach < kth_smallest(k + 1, sa, sb, sc, sd, se, sf)
      - kth_smallest(1, sa, sb, sc, sd, se, sf) < kth_smallest(2, sa, sb, sc, sd, se, sf)
      - votes > 0 and votes < k and 2 * votes != k
    given: A new {{ thing }} is at ({{ q1 }}, {{ q2 }}). KNN uses straight-line distance and these training points.
    table:
      - [Point, "(x₁, x₂)", Class]
      - [A, "({{ q1 + a1 }}, {{ q2 + a2 }})", "{{ one if is_a else zero }}"]
      - [B, "({{ q1 + b1 }}, {{ q2 + b2 }})", "{{ one if is_b else zero }}"]
      - [C, "({{ q1 + c1 }}, {{ q2 + c2 }})", "{{ one if is_c else zero }}"]
      - [D, "({{ q1 + d1 }}, {{ q2 + d2 }})", "{{ one if is_d else zero }}"]
      - [E, "({{ q1 + e1 }}, {{ q2 + e2 }})", "{{ one if is_e else zero }}"]
      - [F, "({{ q1 + f1 }}, {{ q2 + f2 }})", "{{ one if is_f else zero }}"]
    ask: With K = {{ k }}, what is its estimate of the chance of {{ one }}? A fraction is fine.
    hint: Squared distances give the same order as distances, so you need no square roots.
    steps:
      - ask: Square the gap in each input and add. What is the squared distance from A to the new {{ thing }}?
        kind: number
        value: sa
        show: "Squared distances: A {{ a1 ** 2 }} + {{ a2 ** 2 }} = {{ sa }}, B {{ sb }}, C {{ sc }}, D {{ sd }}, E {{ se }}, F {{ sf }}."
        why: This is Pythagoras. Taking square roots would not change the order.
        mistakes:
          distance-not-squared:
            gives: abs(a1) + abs(a2)
            say: That adds the two gaps. Square each one first.
      - ask: Take the {{ k }} points with the smallest squared distances. How many are labelled {{ one }}?
        kind: number
        value: votes
        also: [share]
        show: "The {{ k }} nearest are {% for letter, s in [('A', sa), ('B', sb), ('C', sc), ('D', sd), ('E', se), ('F', sf)] if s <= reach %}{{ letter }}, {% endfor %}with {{ votes | plural('vote') }} for {{ one }}."
      - ask: So what is the estimated chance of {{ one }}?
        value: share
        show: "Estimated chance: {{ votes }}/{{ k }} {{ share | equals }}."
    mistakes:
      other-class:
        gives: 1 - share
        say: That is the share of the votes for {{ zero }}. Check which points are nearest, and which class is asked for.
      nearest-only:
        gives: nearest
        say: That is what the single nearest point says. All {{ k }} neighbours count equally.
      all-points-vote:
        when: everyone != 1 - share
        gives: everyone
        say: You may have used all six points. Only the {{ k }} nearest get a vote.
      one-input-only:
        when: along_is_clear and along != share and along != 1 - share and along != nearest and along != everyone
        gives: along
        say: You may have measured along x₁ alone. The gap in x₂ counts too.
      count-for-share:
        when: votes > 1
        gives: votes
        say: That is the number of votes. Divide by K to turn it into a chance.
    working_figure:
      kind: neighbours
      alt: A ring round the new {{ thing }} holds its {{ k }} nearest points.
      points:
        - {label: "{{ one if is_a else zero }}", x1: =q1 + a1, x2: =q2 + a2}
        - {label: "{{ one if is_b else zero }}", x1: =q1 + b1, x2: =q2 + b2}
        - {label: "{{ one if is_c else zero }}", x1: =q1 + c1, x2: =q2 + c2}
        - {label: "{{ one if is_d else zero }}", x1: =q1 + d1, x2: =q2 + d2}
        - {label: "{{ one if is_e else zero }}", x1: =q1 + e1, x2: =q2 + e2}
        - {label: "{{ one if is_f else zero }}", x1: =q1 + f1, x2: =q2 + f2}
      query: {label: "new {{ thing }}", x1: =q1, x2: =q2}
      ring: =k

  - id: knn-k-that-flips
    level: 3
    stories: kinds
    draw:
      c1: [0, 1]
      # 1 marks a neighbour, in order of distance, whose class differs from the nearest one's.
      u2, u3, u4, u5, u6, u7, u8, u9:
        - [1, 1, 0, 0, 1, 0, 0, 0]
        - [1, 1, 0, 1, 0, 0, 1, 0]
        - [1, 1, 1, 0, 0, 1, 0, 0]
        - [0, 1, 1, 1, 0, 0, 1, 0]
        - [1, 0, 1, 1, 0, 1, 0, 0]
        - [0, 1, 1, 1, 0, 1, 0, 1]
        - [0, 1, 0, 1, 1, 1, 0, 1]
        - [1, 0, 0, 1, 1, 1, 1, 0]
        - [0, 1, 1, 0, 1, 1, 0, 0]
        - [0, 1, 0, 1, 0, 1, 1, 1]
        - [1, 0, 0, 1, 0, 1, 1, 1]
        - [0, 0, 1, 1, 0, 1, 1, 1]
      start: [0.2, 0.5, 0.8]
      gap: [0.3, 0.4, 0.7]
    let:
      flip: if(u2 + u3 > 1, 3, if(u2 + u3 + u4 + u5 > 2, 5, if(u2 + u3 + u4 + u5 + u6 + u7 > 3, 7, 9)))
      dissent: if(u2, 2, if(u3, 3, 4))
    given: Here are the training points around a new {{ thing }}.
    table:
      - [Distance, Class]
      - ["{{ (start + 3 * gap) | places(1) }}", "{{ one if c1 != u4 else zero }}"]
      - ["{{ (start + 8 * gap) | places(1) }}", "{{ one if c1 != u9 else zero }}"]
      - ["{{ (start + gap) | places(1) }}", "{{ one if c1 != u2 else zero }}"]
      - ["{{ (start + 6 * gap) | places(1) }}", "{{ one if c1 != u7 else zero }}"]
      - ["{{ start | places(1) }}", "{{ one if c1 else zero }}"]
      - ["{{ (start + 4 * gap) | places(1) }}", "{{ one if c1 != u5 else zero }}"]
      - ["{{ (start + 7 * gap) | places(1) }}", "{{ one if c1 != u8 else zero }}"]
      - ["{{ (start + 2 * gap) | places(1) }}", "{{ one if c1 != u3 else zero }}"]
      - ["{{ (start + 5 * gap) | places(1) }}", "{{ one if c1 != u6 else zero }}"]
    ask: What is the smallest K at which the class that K = 1 predicts is outvoted? A tie is not enough.
    hint: Sort the points by distance, then keep a running count.
    steps:
      - ask: Which class does K = 1 predict?
        name: first
        options: {"{{ one }}": c1, "{{ zero }}": not c1}
        show: "Nearest first: {{ first }}{% for u in [u2, u3, u4, u5, u6, u7, u8, u9] %}, {{ one if c1 != u else zero }}{% endfor %}. So K = 1 says {{ first }}."
        mistakes:
          table-order:
            picks: "{{ zero if c1 else one }}"
            say: The table is not in order. Look for the smallest distance.
      - ask: Add the neighbours one at a time. At what K does {{ zero if c1 else one }} first have more votes?
        kind: number
        value: flip
        show: At K = {{ flip }}, {{ zero if c1 else one }} leads for the first time, by {{ (flip + 1) / 2 }} votes to {{ (flip - 1) / 2 }}.
        why: Each K gives its own estimate of the chances, so the argmax can change with K.
    mistakes:
      tie-for-win:
        gives: flip - 1
        say: At K = {{ mistaken }} the votes are level, so {{ first }} is not yet outvoted.
      first-dissent:
        when: flip > 3
        gives: dissent
        say: That is where the first {{ zero if c1 else one }} joins the vote, but one vote is not a majority.
      all-points-vote:
        when: flip < 9
        gives: 9
        say: That uses every point. The vote turns sooner than that.
