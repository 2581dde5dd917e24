# Model-written and model-labelled.
correct:
  - One is out of all students and the other is out of all defaulters.
  - They have different denominators.
  - The first looks at students and asks who defaults, the second looks at defaulters and asks who's a student.
  - You're taking a share of a different group each time.
  - 10 student defaulters could be 10 of 1000 students but 10 of 20 defaulters.
  - Same overlap, divided by different totals.
  - the group after the bar is the one you count within, and those groups aren't the same
  - The number of students needn't equal the number of people who default, and those are the two bases.
  - Each narrows down to a diffrent set of people.
  - Few students might default even though most defaulters are students, since the pools differ.
  - One divides by P(student), the other by P(default).
  - Swapping them changes the population you're measuring in.
  - The fraction of students who default isn't the fraction of defaulters who study.
  - In a table one is a row percentage and the other is a column percentage.
  - They start from different crowds, students in one and defaulters in the other.
  - What you condition on sets the reference group, and that changes.
  - It's among students versus among people who defaulted.
  - Like most dogs have four legs but few four-legged animals are dogs, you're picking from different groups.
misconceptions:
  same-thing:
    - They can't differ, it's the same people.
    - The order round the bar doesn't matter.
    - both just mean student and default
  complements:
    - They're opposites so they add up to 1.
    - If one is 30% the other has to be 70%.
  reversed:
    - The first is the share of defaulters who are students, the second is the share of students who default.
    - P(default | student) is the chance of being a student given you defaulted.
wrong:
  - Students have less money.
  - They're written in a different order.
  - One is a probability and the other is a percentage.
  - Because they're independent.
  - Rounding errors.
