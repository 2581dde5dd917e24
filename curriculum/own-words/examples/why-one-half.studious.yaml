# Model-written and model-labelled.
correct:
  - The two posteriors sum to one, so exceeding 0.5 is equivalent to exceeding the other class.
  - p > 1 − p if and only if p > 1/2.
  - with two classes p > 0.5 is the same as argmax([1-p, p]) == 1
  - If the disease is more than 50% likely, it is more likely present than absent.
  - 'It is the break-even point: beyond it, class 1 is the better bet.'
  - Because if one have more than half, the other have obligatory less.
  - Above a half, class 1 is the likelier one. Done.
  - It's no mere convention; 0.5 is where class 1 overtakes class 0.
  - There are only two possibilities and between them they share all of the probability, so as soon as one holds more than half, what remains for its rival must be the smaller part.
  - At 0.5 the classes tie, and above it Y = 1 is more probable.
  - The posterior odds pass 1 at exactly that value.
  - P(Y=0|x) = 1 − P(Y=1|x), which falls below 0.5 just when the other rises above.
  - Predicting 1 is wrong with chance 1 − p and predicting 0 with chance p, and the first is smaller past 0.5.
  - Like a two-party election, over half the vote means you beat the opponent.
  - if p1 is 0.51 then p0 is 0.49, so 1 wins
  - It doesn't make class 1 certain, only more probable than class 0.
  - After 0.5 the class 1 become the most probable of two.
  - Any other cut-off would sometimes make us choose the less likely class.
  - That threshold always selects the class with the larger posterior.
  - More likely than not is exactly what above 50% means.
  - The complement is then under a half, so it loses.
  - Whatever the class sizes, a posterior over 0.5 beats the remaining one.
  - It is the crossing point of p and 1 − p, where the favourite changes.
  - Class 1 then holds the majority of the probability, leaving less for class 0.
  - Below it 0 is likelier and above it 1 is likelier.
  - Once class 1 has over half of the total, class 0 can't match it.
  - Comparing p with 1 − p is the same as comparing p with 0.5.
  - above that, 1 is more probable than 0 so it's the argmax
  - The sum of two is 100%, so who pass 50% is the bigger.
  - 'No one chose it arbitrarily: it''s where the two outcomes swap places as the likelier.'
  - Over 0.5 the odds favour class 1 over the alternative.
misconceptions:
  convention:
    - It is an arbitrary but customary choice.
    - it's just the sklearn default
    - Statisticians agreed on it, like 0.05 for p-values.
    - Is only a tradition, any number is equally good.
    - It's the standard that textbooks happen to use.
  certain:
    - Above 0.5 the case is guaranteed to be class 1.
    - Past a half we can't be wrong.
    - p > 0.5 means y is definitely 1
    - Over 50% the patient surely has the disease.
    - Beyond that level class 0 is impossible.
  equal-sizes:
    - Because both classes have the same number of observations.
    - The priors are each one half.
    - works only as the dataset is balanced
    - Half of the population is class 1 and half is class 0.
    - It reflects the fact that the two groups are equally large.
wrong:
  - threshold posterior half sum one likely
  - 0.5 is the right cut-off because we predict 1 above 0.5.
  - Above 0.5 class 0 is more probable.
  - Passing 0.5 does not make class 1 likelier than the other.
  - It is a nice round number.
  - It strikes a principled balance between competing considerations.
  - Class 1 is likelier above 0.5, and the same cut-off is needed with ten classes.
  - The error rate is always 0.5.
  - The two chances add up to 0.5.
  - It is the mean of x.
  - Because it is statistically significant.
  - Probabilities can't go above 0.5.
  - It makes the boundary straight.
  - Half of our predictions will then be correct.
  - It feels like a natural choice.
  - Above 0.5 both classes are more likely.
