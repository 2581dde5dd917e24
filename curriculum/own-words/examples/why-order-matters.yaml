# Model-written and model-labelled.
correct:
  - they have different denominators
  - one is out of students and the other is out of defaulters
  - you condition on different groups
  - The first looks only at students and asks who defaults; the second looks only at defaulters and asks who is a student.
  - same top of the fraction but u divide by a diff total
  - there might be many more students than people who default
  - the base rates of student and default differ
  - Because the given part is different, so the population we look is not same.
  - most dogs have four legs but most four-legged things aren't dogs, the reference group changes
  - first is the share of students who default, second is the share of defaulters who are students
  - P(student) and P(default) aren't equal, and you divide by them
  - the groups are different sizes
  - in one you know they're a student, in the other you know they defaulted
  - one is the chance a student defaults, the other is the chance a defaulter is a student
  - the bar changes which set of people you're counting among
misconceptions:
  same-thing:
    - they are the same
    - they can't be different, order doesn't matter
    - both are just the students who default so they're equal
    - its the same thing written backwards
  complements:
    - one is 1 minus the other
    - they add up to 1
    - they are complements of each other
    - one is the reciprocal of the other
  reversed:
    - P(default | student) is out of all the defaulters
    - the first is the share of defaulters who are students, the second the share of students who default
    - the first one is the chance of being a student given default
wrong:
  - different groups denominator condition given
  - they are different
  - because the order is different
  - the denominators are the same
  - they have different numerators
  - students are poor
  - being a student causes default
  - because they are independent
  - rounding
  - one is a probability and one is a percentage
  - they don't look at different groups
  - it's Bayes
  - no clue mate
