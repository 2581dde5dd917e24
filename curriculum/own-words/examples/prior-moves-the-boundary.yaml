# Model-written and model-labelled.
correct:
  - towards B, because A has a higher prior
  - it shifts toward B since A is now more likely, so you need more evidence to say B
  - A's region gets bigger because A is more common
  - The boundary moves towards the mean of the rarer class, as A's density is scaled up by its larger prior.
  - away from A cos A is the safer bet now
  - It go to the side of B, because prior of A is more big.
  - 'closer to B: at the old midpoint A now wins'
  - B's region shrinks as you should guess A more often when it's more frequent
  - into B's territory, because A's weighted curve is taller
  - towards the rare class, you need stronger evidence to predict it
  - A takes over more ground since borderline cases are more probably A
  - it moves towrds B so that more points are called A, which cuts the errors
ideas:
  towards-the-rare:
    - towards B
    - it moves away from A
    - A's region grows
    - closer to the rarer class
  prior-lifts-a:
    - A has a higher prior now
    - you need more evidence to predict B
    - A is the better bet in doubtful cases
    - A's curve gets scaled up
misconceptions:
  towards-the-common:
    - towards A
    - it moves toward A because A is more common
    - closer to the common class since it pulls harder
    - away from B, as A has the higher prior
    - A's region shrinks
  stays-put:
    - it doesn't move
    - it stays in the middle
    - same width so it stays at the midpoint
    - priors don't affect the boundary
wrong:
  - towards B prior region common shift
  - it moves
  - to the left
  - to the right because of the prior
  - it becomes curved
  - it does not move towards B
  - towards B because B is more likely
  - towards B because A gets wider
  - which way does the boundary move
  - bells
