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
    patterns:
      - $towards + $b
      - $towards + the .. $b
      - away_from|further_from|farther_from + $a
      - away_from + the + $a|mean|centre
      - a + $ground .. $grow
      - a .. $grow + $ground
      - $grow + $ground .. for|to + a
      - b + $ground .. $shrink
      - $shrink + b + $ground
      - b + lose + $ground
      - fewer .. b
    replies:
      - $pause + b + $pause
      - $a $grow unless b $grow
      - b $shrink unless $a $shrink
    denials:
      - not:$towards + any:b
  - id: prior-lifts-a
    credit: "Yes: the higher prior makes A the better bet in more places."
    ask: Why does it move that way?
    choice:
      ask: After the change, which class is more likely at the old boundary?
      right: A
      wrong:
        B: The curves are equally high there, and A now has the bigger prior.
        They still tie: The curves still tie there, but each is multiplied by its prior.
    patterns:
      - prior
      - a .. more_likely|more_common|more_frequent|more_often|win|safer|better_bet|probably|most_likely|favoured
      - $more|stronger .. evidence|convincing|proof|sure
      - a .. curve|density|bell .. taller|higher|scale|lift|multiply|bigger
      - more .. point|cases .. a
      - b .. is + rare|rarer|less_likely|less_common
      - a + $chance .. up|rise|increase|higher
misconceptions:
  - id: towards-the-common
    name: moving the boundary towards the common class
    say: It goes the other way. A wins more of the doubtful cases, so its region grows and the boundary is pushed towards B.
    patterns:
      - move|shift|go|goes|pull|slide|$pause|push|drift + towards|toward|closer_to|nearer_to + a|the_common|the_more_common|class_a
      - away_from + b|class_b
      - a + $ground + $shrink|get_smaller
      - b + $ground + grow|expand|get_bigger
  - id: stays-put
    name: ignoring the priors
    say: The midpoint is right only for equal priors. Each curve is multiplied by its prior, so the crossing point moves.
    patterns:
      - do_not_move|will_not_move|do_not_change|do_not_shift|stay_put|stay_in|stay_at|stay_where|stay_the_same|stay_midway|remain_in|remain_at|remain_the_same|unchanged unless $towards + b
      - prior .. not:affect|matter
doubts:
  - b + is + more_likely|more_common
  - a|curve + get|is|become + wider
  - b + prior .. rise|risen|higher|up|increase|bigger
  - more_likely + to_be + b
  - more + cases .. predicted|classified .. b + $pause
words:
  b: b, rare, rarer, less common, minority, less frequent, smaller class, less likely
  a: a, common class, more common class, majority, bigger class, more frequent class
  towards: towards, toward, to, closer to, nearer, nearer to, into, direction of, side of, near
  ground: region, area, territory, side, space, zone, ground, range, room, share
  grow: grow, bigger, larger, expand, widen, wider, more, increase, extend, gain
  shrink: shrink, smaller, narrower, less, lose, decrease, reduce
