# Model-written and model-labelled.
correct:
  - some x's happen more often
  - common values should count more
  - a big error on an x that hardly ever shows up barely matters
  - like module credits, the x that covers more cases counts more to the total
  - if 90% of ppl have x=1 then its error is most of what u see
  - not all x r equally likely
  - plain avg treats rare n frequent the same which is off
  - um bc more cases land on some values than others?
  - the values that come up all the time cause more of the actual mistakes so they need a bigger say
  - frequent x = more ppl affected
  - pothole on ur daily route matters more than one on a road u drive once a year 🚗
  - rare ones would get too much influence otherwise
  - wieght by how often u actually meet each x
  - 99 sunny days 1 snowy, u cant count the snow error as half
  - groups r different sizes
  - u want error for a random case and random cases hit the popular x's more
  - so each x counts in proportion to how much it occurs
  - you wait them because some inputs are way more common
  - X isnt uniform
  - bigger share of the data, bigger share of the error rate
  - hmm averaging only works if every x turns up equally, they dont
  - typical inputs matter more than freak ones
  - same reason u dont average a class of 5 n a class of 500 equally, more cases in one
  - errors at busy values happen more times
  - the likelier the x the more its error contributes
  - u run into certain x values loads and others almost never
  - an x that covers 80% of cases should be 80% of the answer
  - like a shop's avg price paid, bestsellers count more than stuff nobody buys
  - mistakes at a common x hit more cases
  - otherwise a one in a million value counts as much as an everyday one
  - the x's have diffrent frequencies
misconceptions:
  no-difference:
    - u dont need to, same answer
    - plain average works fine
    - just add em up n divide by how many
    - no diff really
    - every x should count equally anyway
    - comes out identical to the normal mean anyway
  weight-by-error:
    - bigger errors get more weight
    - some mistakes r more serious
    - weights show how bad each error is
    - to punish the costly ones
    - P(X=x) is how wrong u are there
    - the worse the mistake the heavier it should be
  lowers-the-error:
    - makes the error smaller
    - to get a better score
    - weighting reduces mistakes
    - so the model looks more accurate 😎
    - it minimises the error rate
    - brings the overall error down
wrong:
  - rare values should count more
  - thats the formula
  - more accurate
  - weight average error x probability
  - bc u weight them by P(X=x)
  - all x are equally common
  - bigger x values count more
  - gym 🏋️
  - to remove outliers
  - how often x comes up is irrelevant
  - so unusual x's dominate
  - lecturer said so
  - cos x is continuous
