# Model-written and model-labelled.
correct:
  - It shifts towards B's mean, because the larger prior raises A's posterior at every x.
  - π_A f_A(x) is scaled up, so it crosses π_B f_B(x) closer to μ_B.
  - the log prior term boosts A's score, so the cutoff slides toward B
  - 'Common things are common: you need stronger evidence to diagnose the rare B, so the threshold moves towards B.'
  - A gains territory from B, since its higher base rate makes it the better bet in ambiguous cases.
  - It go to the side of B, because now A is more probable a priori.
  - Towards B, obviously. A's prior is bigger so it wins more often.
  - One might expect it to move to A, but it moves away from A, as A's greater prior makes A likelier everywhere.
  - At the old midpoint the two curves are equally high, but there are now far more As than Bs, so a case there is probably an A, and the boundary has to retreat into B's side.
  - B's region shrinks because a larger likelihood ratio is needed to overcome the prior odds for A.
  - Towards the rarer class, as the weighted curve of the common one is now taller.
  - The A region expands; with more As about, borderline points are more likely to be A.
  - Away from A's centre. The prior multiplies A's density and lifts it above B's over a wider range.
  - It is displaced in direction of B since it needs more proof for to say B.
  - Nearer to B, because P(A) has gone up and so P(A|x) goes up too.
  - 'It doesn''t stay put: the prior favours A, pushing the line into B''s territory.'
  - If A is on the left it moves right, because A's increased prevalence makes it more probable at each point.
  - more of the axis gets labelled A, since A's prior weight outweighs B in the overlap
  - The burden of proof for B rises with A's prior, so the cut-off heads towards B's peak.
  - Closer to the minority class. The majority class gets the benefit of the doubt thanks to its prior.
  - A's posterior increases throughout, and hence the tie point is found further towards B.
  - Into B's half, as even fairly B-like values now come mostly from A.
  - Since B is now unlikely to begin with, only extreme values justify it, and the boundary moves B-wards.
  - To B. Higher prior for A means A is the more probable class in more places.
  - It encroaches on B, since A now starts with a head start from its prior.
  - ln(π_A/π_B) becomes positive, favouring A and shifting the threshold towards μ_B.
  - We call fewer cases B, because a doubtful case is now more probably from the plentiful A.
  - Boundary is pushed to centre of B, as the big prior of A increase its probability in all points.
  - 'A''s side widens: its curve, scaled by the prior, stays on top for longer.'
ideas:
  towards-the-rare:
    - It shifts in the direction of μ_B.
    - A's decision region gets larger.
    - the cutoff slides toward B, not sure why
    - It go far from A, near to the rare class.
    - It ends up nearer the less common class.
  prior-lifts-a:
    - The larger prior raises A's posterior everywhere.
    - Stronger evidence is now needed to diagnose B.
    - A's density gets multiplied by a bigger weight
    - A becomes more probable at each x, though I can't tell the direction.
    - The higher base rate makes A more plausible for any given value.
misconceptions:
  towards-the-common:
    - It shifts towards A's mean because A has the larger prior.
    - A has more mass and pulls the boundary to itself.
    - toward the majority class, so B's region grows
    - It go near to A since A is more frequent.
    - It drifts into A's side, following the bulk of the data.
  stays-put:
    - It remains at the midpoint as the variances are equal.
    - Prevalence has no effect on the boundary.
    - no change, it only depends on the means
    - Equal widths keep it exactly halfway, however common A is.
wrong:
  - prior boundary shift posterior A B region
  - The boundary moves when A becomes more common than B.
  - It becomes curved.
  - It moves to the left.
  - Towards B, because B is now more likely.
  - It moves to B because A's curve becomes wider.
  - Priors play an important part in shaping the decision.
  - It moves towards B as A's prior is higher, and then no errors are made.
  - The boundary gets thicker.
  - The two means move closer together.
  - A's prior makes A less probable everywhere.
  - It disappears because the curves no longer cross.
  - It moves towards B as B's prior has risen.
  - It adjusts to reflect the new circumstances.
