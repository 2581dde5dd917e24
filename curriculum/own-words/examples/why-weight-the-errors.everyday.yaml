# Model-written and model-labelled.
correct:
  - Some x values come up more often, so their errors matter more.
  - An error at a rare value hardly affects anyone.
  - If 90% of cases have x = 1, the error there should make up 90% of the total.
  - A plain average would treat rare and common values as equally important.
  - common values affect more cases
  - You want the error for a random case, and it's likelier to land on some values than others.
  - Each x should count in proportion to how many people have it.
  - The values of X aren't equally likely.
  - Mistakes where most of the data sits add up to more mistakes overall.
  - It's like averaging class marks, the bigger class has to count for more.
  - so the frequant inputs get more say
  - Otherwise an x that almost never happens would have as much influence as an everyday one.
  - The overall rate depends on how often you actually meet each situation.
  - Being bad on one case in a million shouldn't count the same as being bad on half of them.
  - More cases fall at some values, so those contribute more.
  - The weights reflect how much of the population each error applies to.
  - You run into popular values again and again, so their error gets repeated more.
  - Unusual inputs deserve less weight as they seldom occur.
misconceptions:
  no-difference:
    - It makes no difference, you get the same answer.
    - A plain average is fine really.
    - just add the errors and divide by how many values there are
  weight-by-error:
    - Some mistakes are more serious than others.
    - The weights show how costly each error is.
    - Bigger errors should get bigger weights.
  lowers-the-error:
    - Weighting makes the error smaller.
    - It's done to improve the classifier's accuracy.
wrong:
  - Because that's the formula.
  - Larger values of X matter more.
  - Rare values should count the most.
  - All the values are equally likely.
