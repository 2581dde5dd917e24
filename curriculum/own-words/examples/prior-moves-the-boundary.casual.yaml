# Model-written and model-labelled.
correct:
  - towards B cos A has a bigger prior now
  - A gets more territory bc its more common so more likely
  - shifts to B's side, u need more evidence to say B now
  - away from A, A's curve gets scaled up so it wins in more places
  - into B land. way more As about so borderline cases r probs A
  - toward the rare one since the common one is the safer bet
  - A's hill gets taller so the crossing point slides over to B
  - um closer to b's mean i think because a is more likely to start with
  - if A is on the left it goes right, higher prior boosts A's posterior
  - B's region shrinks as A's base rate outweighs it in the middle
  - hear hooves think horses, A is more expected so the line gets pushed toward B 🐴
  - towrds B, prior favours A
  - it moves towards be because there are loads more a's so a point in between is more likely to be a
  - A zone expands, ur multiplying its likelihood by a bigger number
  - B-wards. A gets the benefit of the doubt being so frequent
  - old midpoint is now mostly As so the tie has to be nearer B
  - A eats into B's space cuz A is just more probable everywhere now
  - nearer B. has to look REALLY like a B before u believe it
  - → B, P(A) went up
  - line backs off towards B as B is rarer so harder to justify guessing it
  - more stuff gets called A, boundary heads for B, bc prior tips the close calls
  - to B's centre, A has a head start from its prior
  - gets shoved at B, since A's now the default assumption w its big prior
  - more room for A, because an unsure case is more likely an A when theres so many
  - further from A's peak. weighting by the prior lifts A's curve
  - over to b, being rare it needs way more convincing evidence
  - B loses ground cos A's chance goes up at every x
ideas:
  towards-the-rare:
    - towards B
    - A's region gets bigger
    - away from A, dunno why
    - to the rarer class 👉
    - B's patch shrinks
    - slides closer to b's mean
    - in B's direction
  prior-lifts-a:
    - A's prior is higher so A is more likely everywhere
    - u need stronger evidence to say B now
    - A's curve gets scaled up, not sure which way the line goes
    - A becomes the safer bet
    - bigger prior boosts A's posterior
    - A is now more probable at any x cos of the prior
misconceptions:
  towards-the-common:
    - towards A cos theres more of it
    - A pulls it closer like gravity
    - to the common class
    - moves to A's centre bc higher prior
    - away from B so B gets more room
    - closer to A as its the bigger class
  stays-put:
    - doesnt move
    - same width so still halfway
    - stays at the midpoint, only the means matter
    - nowhere, priors dont affect it
    - bells r in the same place so the line is too
wrong:
  - it moves
  - left
  - it goes curvy
  - prior boundary A B shift
  - which way does the boundary move
  - A's bell gets wider
  - up ⬆️
  - boundary disappears completely
  - depends on vibes
  - sideways probably
  - it splits in two
  - B gets narrower so it rotates
