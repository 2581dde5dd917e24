# Model-written and model-labelled.
correct:
  - Towards B, because A's prior is bigger.
  - it shifts toward B since A is now more likely to begin with, so you need more evidence to say B
  - A's curve gets scaled up by its larger prior, so the crossing point slides over to B's side.
  - A takes over more of the axis because borderline cases are now more probably A.
  - The boundary is displaced towards the mean of B, as the increased prior raises the posterior probability of A at every x.
  - It go near to class B, because A have more prior probability so A win in more places.
  - twoards B. theres way more As so a point in the middle is probly an A
  - so it moves away from A's centre because with so many more A's around A is the safer guess for the in between ones
  - With A at 0 and B at 2 the cut starts at 1. Make A 90% and it goes right, to about 2.1, as A's density is now multiplied by 0.9 and B's by just 0.1.
  - Hoofbeats mean horses not zebras. A is the horse, so it gets the benefit of the doubt and the line is pushed towards B.
  - B's region shrinks. Its prior is lower so the data has to look really B-like before B wins.
  - Not towards A, towards B. The higher prior makes A the better bet in more places.
  - pi_A f_A(x) goes up relative to pi_B f_B(x), so they're equal further over toward mu_B
  - I think toward the rarer class? because the common one now wins the close calls
  - Into B's territory, since at the old boundary A is now the more probable class.
  - A gets a head start from its prior so its region expands
  - The line heads for B's peak. Being common boosts A's chance everywhere.
  - moves to b side bc a has more weight now and outweighs b where they used to tie
  - Because B is now rare, it takes stronger evidence to predict it, so the cutoff moves in B's direction.
  - It doesn't stay in the middle. It goes towards B as the prior odds now favour A.
  - A's hill gets taller once you weight by how common it is, so the two hills meet further along towards B
  - The frontier is displacing to B, since a priori is more probable that a case is A.
  - it moves towards bee because the prior for A is higher so more points get called A
  - More of the line is labelled A, because prior times likelihood is now larger for A over a wider range.
  - If A is on the left it moves right. The overlap is mostly As now, so guessing A there makes fewer mistakes.
  - away from the common class, its bigger prior pushes the boundary off
  - Toward B. An ambiguous reading used to be 50/50 and now it's far more likely to have come from A.
  - A's zone widens and B's narrows, since you expect A before you even see x.
  - The log prior ratio term now favours A, which shifts the threshold from the midpoint in the direction of B's mean.
  - B loses ground because there are so few Bs that even fairly B looking points are usually A
  - Probably towards B's centre, the base rate tips things in A's favour.
  - The likelihoods haven't changed but A's posterior has risen everywhere thanks to the prior, so the tie happens further to B's side.
ideas:
  towards-the-rare:
    - It moves towards B.
    - A's region gets bigger and B's gets smaller
    - away from the centre of A, not sure why
  prior-lifts-a:
    - The higher prior makes A more probable at every x.
    - you need stronger evidence before you'd believe it's B
    - A's curve is multiplied by a larger prior now.
misconceptions:
  towards-the-common:
    - It moves towards A because A is more common.
    - the bigger class pulls the line to its own centre like gravity
    - Closer to A's mean, as A has the higher prior.
  stays-put:
    - It doesn't move, the curves have the same width.
    - stays halfway between the two means whatever the class sizes are
    - Nowhere. Only the likelihoods set the boundary and priors play no part.
wrong:
  - Towards B, because B now has the higher prior.
  - It moves towards B because A's variance has increased.
  - It does not move towards B, and A's prior doesn't make A any likelier.
  - prior boundary region centre shift evidence A B
  - The boundary moves because class A becomes much more common than class B.
  - It goes towards B as A's prior is higher, and after that the classifier makes no errors.
  - With equal priors the boundary is at the midpoint of the two means.
  - The boundary adapts dynamically to reflect the new balance of the distribution.
  - The neighbours moved the boundary fence towards the common prior to selling.
  - B's region grows since A is more likely everywhere.
  - It moves towards B so A's region shrinks.
  - The boundary moving towards B is what makes A more common.
  - Toward B, because it now takes stronger evidence to predict A.
  - it turns into a curve
  - It moves straight up because A's bell is taller.
  - Away from B, since a high prior makes A the better bet.
  - Towards B because A's mean slides over that way.
  - A's higher prior makes A less likely, so the line goes to B.
  - it splits into two boundaries, one either side of A
  - Towards B, because mistakes on B cost more.
  - It moves either left or right depending on luck.
  - The rare class gets given more room to keep things fair.
  - A's region grows because the prior is ignored.
  - The boundary vanishes, because B becomes impossible.
  - Moves toward B so that more cases are predicted as B.
  - Neither region grows, although A has a higher prior.
  - I got a B in that class because the teacher marks on a bell curve.
  - towards B since B's curve gets narrower
