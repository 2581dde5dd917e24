id: why-order-matters
skill: conditional-probability
level: 2
ask: Why can P(default | student) be different from P(student | default)?
hint: Imagine working out each one by counting a bank's customers. What would you count?
model_answer: They are shares of different groups. The first is out of all students, and the second is out of all the people who default.
ideas:
  - id: different-groups
    credit: "Yes: each one is a share of a different group."
    ask: Write each one as a fraction of customers. What do you notice?
    choice:
      ask: Both count the students who default. What makes them differ?
      right: The group you divide by
      wrong:
        One is 1 minus the other: They need not add to 1. Both could be small, or both large.
        Only rounding, as they are equal: They are equal only when the two groups are the same size.
    patterns:
      - $different|change|swap|switch .. $base
      - $base .. $different|change|swap|not_the_same|not_equal
      - not:same .. any:$base|size|number
      - $among .. $student ... $among .. $default
      - $among .. $default ... $among .. $student
      - $among .. $student & $among .. $default
      - $more|$less .. $student|$default .. than
      - $student .. $default ... not:equal|same
      - chance + a + $student ... chance + a + $default
      - lots|loads|many .. $student|$default ... few
    denials:
      - $base + is + the + same
      - not:different .. any:$base
misconceptions:
  - id: same-thing
    name: thinking the order round the bar does not matter
    say: The order matters. If 10 of 40 students default and 20 people default in all, one chance is 10/40 and the other is 10/20.
    patterns:
      - they|both|it + is + the|just|always|exactly|actually same|equal unless $different|but|only|if|unless
      - they + is + same|equal unless $different|but|only|if|unless
      - order .. $irrelevant
  - id: complements
    name: thinking the two directions add to 1
    say: They need not add to 1. The partner of P(default | student) is P(no default | student), which looks at the same group.
    patterns:
      - 1_minus|1_-|complement|reciprocal|add_up_to_1|add_to_1|sum_to_1
  - id: reversed
    name: reading a conditional chance backwards
    say: That has them the wrong way round. The group stands right of the bar, so P(default | student) is out of all students.
    patterns:
      - first .. $among + the|all|people|those without:$student $default
      - first .. $among + $default
      - p + $pause + default + any:$bar + student + $pause .. $among without:$student $default
      - p + $pause + student + any:$bar + default + $pause .. $among + $student
      - 1|first|1_st .. share|fraction|proportion|% + of + $default unless second .. of + $default
doubts:
  - $same + thing
  - both .. whole|same .. population|group|total
  - default + given + student + $pause + look|count .. at|only .. who_defaulted|defaulters
words:
  base: >-
    denominator, group, population, base, total, pool, set, subset, condition, reference, sample
    space, base rate, prior, bottom, crowd, given, starting point, universe, people, thing, whole,
    reference class, list, circle, out of, lot, dominator, cohort, subgroup, rows, underneath
  among: >-
    out of, among, of all, share of, fraction of, proportion of, percentage of, only at, look at,
    start with, start from, divide by, know, given, restrict, within, over, how many, of the, % of,
    filter, zoom in, focus, consider, restricted to, limited to, condition on, conditioned on,
    looking at, ask about
  student: student
  default: default, defaulter
  bar: "|"
