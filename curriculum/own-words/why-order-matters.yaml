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
misconceptions:
  - id: same-thing
    name: thinking the order round the bar does not matter
    say: The order matters. If 10 of 40 students default and 20 people default in all, one chance is 10/40 and the other is 10/20.
  - id: complements
    name: thinking the two directions add to 1
    say: They need not add to 1. The partner of P(default | student) is P(no default | student), which looks at the same group.
  - id: reversed
    name: reading a conditional chance backwards
    say: That has them the wrong way round. The group stands right of the bar, so P(default | student) is out of all students.
