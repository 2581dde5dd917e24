id: prior-moves-the-boundary
skill: bell-curve-boundary
level: 3
ask: Two classes have bell curves of the same width. Class A becomes much more common than class B. Which way does the boundary move, and why?
hint: Stand at the old boundary after the change, and decide what to predict there.
model_answer: It moves towards B's centre, so A's region grows. A's higher prior makes A more likely everywhere, so it takes stronger evidence to predict B.
ideas:
  - id: towards-the-rare
    credit: "Yes: it moves towards B, so A's region grows."
    ask: What happens to the two regions?
    choice:
      ask: A becomes more common. Which way does the boundary move?
      right: Towards B
      wrong:
        Towards A: That would shrink A's region, just when A has become the better bet.
        It stays midway: The midpoint is right only for equal priors.
  - id: prior-lifts-a
    credit: "Yes: the higher prior makes A the better bet in more places."
    ask: Why does it move that way?
    choice:
      ask: After the change, which class is more likely at the old boundary?
      right: A
      wrong:
        B: The curves are equally high there, and A now has the bigger prior.
        They still tie: The curves still tie there, but each is multiplied by its prior.
misconceptions:
  - id: towards-the-common
    name: moving the boundary towards the common class
    say: It goes the other way. A wins more of the doubtful cases, so its region grows and the boundary is pushed towards B.
  - id: stays-put
    name: ignoring the priors
    say: The midpoint is right only for equal priors. Each curve is multiplied by its prior, so the crossing point moves.
