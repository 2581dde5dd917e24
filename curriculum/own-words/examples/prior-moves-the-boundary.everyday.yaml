# Model-written and model-labelled.
correct:
  - Towards B, because A's bigger prior makes it the better guess in more places.
  - It shifts into B's side since A is now more likely to begin with.
  - A's region expands, as you need stronger evidence before saying the rare class.
  - Away from A. Its curve gets scaled up by the prior so the crossing is nearer B.
  - closer to B's mean, cos borderline cases are now more probably A
  - With so many more As around, a point in the middle is likely an A, so the line slides toward B.
  - B's territory shrinks because A's higher prior lifts its chance at every x.
  - It gets pushed at B, since A starts with a head start from being common.
  - A takes over some of B's area, as the prior tips the close calls its way.
  - If A is on the left it moves right, because A's larger prior outweighs B in the old tie zone.
  - Toward the rarer class. It takes a more B-like value to overcome A's prior.
  - The weighted curve for A is taller now, so they intersect further over towards B.
  - It moves towords B as A has become more probable everywhere.
  - We predict A over a wider range, because A's base rate boosts its posterior.
  - Nearer to B's peak, since at the old boundary As now outnumber Bs.
  - A gets the benefit of the doubt for being common, so the cutoff creeps toward B.
  - The prior favours A, which drives the boundary in B's direction.
  - B loses ground, because its smaller prior makes it less likely at each point.
ideas:
  towards-the-rare:
    - It moves towards B.
    - A's region gets bigger.
  prior-lifts-a:
    - A's higher prior makes it more likely everywhere.
    - You now need stronger evidence to believe it's B.
misconceptions:
  towards-the-common:
    - Towards A, because there are more of them.
    - The bigger class pulls the line closer to its own centre.
    - It shifts to A's side so B gets more room.
  stays-put:
    - It doesn't move since the curves are the same width.
    - still halfway between the means, priors don't affect it
wrong:
  - It becomes curved.
  - It moves because the probabilities change.
  - The boundary gets wider.
