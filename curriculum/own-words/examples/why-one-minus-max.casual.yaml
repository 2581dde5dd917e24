# Model-written and model-labelled.
correct:
  - max is the chance its right, the rest is wrong
  - right w prob max so wrong w 1-max
  - picks the top class, if thats .7 its right 70% and the other 30% is misses
  - P(correct)=max, error is the complement
  - it bets on the favourite which wins max of the time, any other horse winning = loss
  - probs add to 1, max is the bit u get right, leftover is error
  - um it guesses the biggest one so thats its success rate and everything else is a mistake?
  - it goes with the likeliest class and is correct that often so all the other classes put together are when its wrong
  - .5 .3 .2 → right .5, wrong .3+.2
  - whole pie is 1, ur slice max is being right, remaining pie is being wrong 🥧
  - accuracy there is max and error = 1 - accuracy
  - either right or wrong, right is max, so wrong is whats left
  - hit rate is max, miss rate is the remainder
  - max = chance the guess is corect, all other outcomes r errors
  - u only score when the top class shows up (prob max), otherwise u lose
  - its right max of the time n wrong the rest
  - hmm it says the max class, thats true with chance max, so not-that is 1 minus
  - take away the chance of nailing it (max) from 100% n u get the chance of messing up
  - 80% sure of its pick means right 80 wrong 20
  - wrong whenever its any class but the chosen one, and the chosen one has prob max, total 1
  - Max is how often it's write, everything left over is a fail
  - ✅ = max so ❌ = 1 − max
  - its guess comes true with prob max, and all thats left of the 1 is it being wrong
  - top class .6 so 60% correct, remaining 40% incorrect
  - success chance is max, failure is the opposite of success so 1 minus
  - u win w chance max n lose on every other class
  - max covers the times its right, subtract from the total for the times it isnt
ideas:
  max-is-right:
    - max is the chance its right
    - it picks the top class so its correct max of the time
    - max = accuracy at that point
    - biggest prob is how often the guess comes true
    - its hit rate is max
    - max is how likely its pick is correct
  rest-is-wrong:
    - the rest is all mistakes
    - any other class turning up means its wrong
    - leftover probability = error
    - all the other classes added up r the misses
    - whatever remains out of 1 counts as wrong
    - everything thats left over is it getting it wrong
misconceptions:
  runner-up-only:
    - 1-max is the second best class's chance
    - its wrong only when the runner up happens
    - error is the next biggest prob
    - just the 2nd place one counts as a mistake
    - cos the error is just the chance of the second likeliest
  max-is-error:
    - max is the chance its wrong
    - 1-max is how often its right
    - max is the biggest error so u subtract it
    - the top prob is the miss rate
    - max is how often it fails
wrong:
  - thats the formula
  - one minus max right wrong
  - bc its wrong w chance 1-max
  - it picks the smallest class
  - max is always 1
  - to make it positive
  - who is max
  - probs dont add to 1
  - cos of overfitting
  - u always minus from 1 in probability
  - to normalise it
  - bc max is bigger than 1
