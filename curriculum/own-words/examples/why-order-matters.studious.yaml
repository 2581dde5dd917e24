# Model-written and model-labelled.
correct:
  - 'They condition on different events: one is a proportion of students, the other a proportion of defaulters.'
  - Both have numerator P(default and student), but one is divided by P(student) and the other by P(default).
  - df[df.student].default.mean() and df[df.default].student.mean() filter to different rows
  - Like sensitivity and PPV, they have different denominators.
  - The reference populations are different.
  - The first look among the students, the second look among the persons who default.
  - Different denominators, obviously.
  - 'They look alike but are not: the group you take the share of changes.'
  - In the first we gather all the students and ask how many of them default, while in the second we gather all who default and ask how many of them study, and those two crowds may be of very different sizes.
  - If 10 of 1000 students default and there are 20 defaulters altogether, one is 10/1000 and the other 10/20.
  - The sample space is restricted to students in one case and to defaulters in the other.
  - By Bayes' theorem they differ by the factor P(default)/P(student), as the two groups need not be the same size.
  - The same overlap is measured against two different totals.
  - one normalises by the row total and the other by the column total
  - The default rate among students is not the student share among defaulters.
  - Because the base of the percentage is not same group.
  - What comes after the bar sets the population, and swapping changes that population.
  - Few students may default, yet most defaulters may be students, as the fractions are out of different sets.
  - They needn't add to 1 or match, since each is computed within its own subgroup.
  - The number of students is not the number of defaulters, and those are what we divide by.
  - One is out of everyone studying and the other out of everyone who failed to pay.
  - The conditioning set changes from students to defaulters.
  - Student defaulters can be a small slice of the student body but a big slice of the defaulters.
  - Each asks about a different pool of borrowers.
  - We count the same people on top but a different cohort underneath.
  - One fraction has all students beneath the line, the other all defaulters.
  - You are zooming in on a different subpopulation each time.
  - same intersection count, but len(students) vs len(defaulters) as the divisor
  - Most measles patients have a rash but few with a rash have measles; the group you start from differs.
  - We calculate the percent from different totals of people.
  - They aren't symmetric, because the given event defines whom we are counting among.
misconceptions:
  same-thing:
    - They cannot differ, as conditional probability is symmetric.
    - Both count students who default, so they are equal.
    - a|b == b|a, order is irrelevant
    - Is the same thing written in other order.
    - Swapping the two sides of the bar changes nothing.
  complements:
    - They are complements and sum to 1.
    - One is one minus the other.
    - If first is 30%, the second must be 70%.
    - They are opposites, so together they make 100%.
  reversed:
    - The first is the share of defaulters who are students and the second the share of students who default.
    - P(default | student) is out of all defaulters, while P(student | default) is out of all students.
    - The first one is the chance of being a student given that you defaulted.
    - In the first we already know that the person default.
    - The first tells you what fraction of defaulters are students.
wrong:
  - conditional denominator group Bayes order given
  - P(default | student) can be different from P(student | default).
  - Students have less money.
  - They have the same denominator but different numerators.
  - They are out of the same group.
  - Because order matters.
  - They use different groups, so the first is always the larger.
  - Conditional probability is a subtle topic that often confuses people.
  - Rounding error in the data.
  - One is a probability and the other is a percentage.
  - Default and student are independent.
  - The groups make no difference.
  - Being a student causes default.
  - They come from different years.
  - Banks treat students differently.
  - Both are shares of the whole population.
  - The notation is written in another way.
