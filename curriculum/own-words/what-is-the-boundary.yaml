id: what-is-the-boundary
skill: decision-boundary
level: 1
ask: What is the decision boundary, and where is it with two classes?
hint: Imagine colouring each point of a chart by the class predicted there. What would you see?
model_answer: It is where the prediction switches from one class to the other. With two classes, that is where the chances tie at 0.5 each.
ideas:
  - id: prediction-switches
    credit: "Yes: the prediction switches there."
    ask: What happens as you step across the boundary?
    choice:
      ask: What happens as you cross the decision boundary?
      right: The predicted class changes
      wrong:
        The classifier stops making errors: It can be wrong on both sides, and most often near the boundary.
        The data runs out: There can be cases on both sides of it.
    patterns:
      - $decision .. $switch
      - $switch .. $decision|from|over
      - $switch + $pause|there|$conjunction
      - it|you + $switch
      - separate|divide|split|partition|demarcate|delimit|mark_off|mark_out .. $region|where
      - $divide .. without:$even between .. $region|where
      - dividing_line|tipping_point|switching_point|cutoff|cut_off|crossover
      - side ... $decision|$pick ... other|another|opposite
      - either|each|opposite|different + side & $different .. $decision
      - above|over|left ... $pick|$decision ... below|under|right|otherwise
      - below|under ... $pick|$decision ... above|over|otherwise
      - $pick .. above ... below
      - cross ... $different .. $decision
      - 1_side ... other_side|the_other
      - $decision|$pick .. go|goes .. =|to .. $class|blue|orange
      - switchover|changeover|switch_point|flip_point|turning_point
      - $region .. end|stop ... begin|start
      - $region .. meet
      - either_way|across|cross|step ... $different .. $decision
      - $divide .. $region|predict .. from .. $region|predict|another|other
      - opposite|different + side ... opposite|different
      - go_from|goes_from|swing_from .. to
      - $different .. either_side|each_side|both_sides
      - is + the + boundary .. between .. $region
      - begin|start .. $pick .. other
      - interface|border|frontier|edge .. of .. $region
      - $pick .. $different .. side
      - divide|separate .. input|point|case .. we + $pick
      - between .. prediction|decision + $region
      - stop .. $pick ... start|begin
      - $pick + $different & side
      - line|border|boundary|cutoff|threshold + between ... approve|accept|yes|spam|positive|predict
      - either|each + side ... $pick + $different
    replies:
      - $different .. $decision
      - other .. win|more_likely|$likeliest
      - $pick .. other
      - $switch unless data|input|x|error|nothing
    denials:
      - $decision .. not:change|switch|flip unless $switch
      - $decision .. stay|remain .. same
  - id: chances-tie
    credit: "Yes: the two chances tie there, at 0.5 each."
    ask: What can you say about the two classes' chances right on the boundary?
    choice:
      ask: With two classes, what is P(Y = 1 | x) on the boundary?
      right: "0.5"
      wrong:
        "0": Then class 0 would be certain, which is deep inside its region.
        "1": Then class 1 would be certain, which is deep inside its region.
    patterns:
      - $even
      - $level .. $chance|likely|plausible
      - $chance .. $level unless prior
      - neither .. any:likely|ahead|win|favoured|favourite|better|dominate
      - p ... y|1 ... = + p
      - $chance + cross|intersect|meet
      - p ... = + p
      - not:prefer|favour|favor|decide|choose|tell .. any:either|between|which
      - $chance .. cross|intersect
      - p ... -|minus + p ... = + 0
      - $chance + = .. $chance
      - have + any:the_same|equal + any:$chance
      - $chance .. coincide
      - 2|they|both + is + level|even|equal|tied
      - no + any:preference
    replies:
      - $level
      - neither
    denials:
      - $chance .. not:equal|tie|0.5|same
      - not:$chance .. not:0.5
misconceptions:
  - id: always-straight
    name: thinking the boundary must be straight
    say: The boundary can be any shape, straight or curved. It follows the points where the two chances tie.
    patterns:
      - always|must|have_to|only|necessarily .. straight|linear unless or|curve|any_shape
      - not:curve|bend unless any_shape|straight_or
      - is + a + straight_line unless or|curve|any_shape|if
      - always|must|have_to|necessarily .. hyperplane|flat unless or|curve|any_shape
      - $pause + a|the + straight_line unless or|curve|any_shape|if
  - id: perfect-split
    name: thinking the boundary splits the classes perfectly
    say: It splits the predictions, not the true classes. Where classes overlap, some cases land on the wrong side.
    patterns:
      - perfectly|cleanly|completely .. separate|split|divide|classify
      - separate|split|divide|classify .. perfectly|cleanly|correctly|completely
      - no|0|without|never + any:mistake|error|misclassification|wrong
      - never .. any:mistake|error|wrong
      - all|every .. $class|point .. side ... all|every
      - no + any:observation|point|case|data .. any:wrong_side
      - without + any:any + any:error|mistake
      - no .. any:misclassified
      - 1_accuracy|perfect_accuracy
      - every|all .. correct_side|right_side
  - id: wrong-chance
    name: putting the boundary at a chance other than 0.5
    say: With two classes the boundary is where neither is ahead. The chances add to 1, so each is 0.5 there.
    patterns:
      - $chance .. is|=|reach|hit|at|equal + 0|1|0.75|0.7|0.8|0.9|90|75|80|60|highest|max + $pause|%|$conjunction|there|for unless $even|$level|difference
      - at + $chance + 0|1|0.75|0.7|0.8|0.9 unless $even|$level
      - 1|completely|totally|most + sure|certain|confident
      - p + $pause + y ... x + $pause + = + 0|1 + $pause unless $even|$level|-
      - $chance + of|is|=|reach|hit|above|over + 0.25|0.2|0.3|0.4|0.6|0.1|25|40|0.75|0.9|0.8 unless $even|$level
      - at|is|= + 0.95|95|0.99|99 unless $even|$level
  - id: middle-of-the-data
    name: putting the boundary in the middle of the data
    say: It is the chance that is 0.5, not the input or the share of the data. The boundary can be far from the middle of the chart.
    patterns:
      - middle|centre|center|midpoint .. of .. graph|chart|data|plot|axis|range|points
      - at|where|is + x + =|is|equal + 0.5 unless tie|equally_likely
      - halfway|midway|midpoint|middle .. mean|average|centre|center
      - 0.5 + of|the .. data|points|cases|observations unless $chance|likely
      - at|where|when + x + equal_to|is_equal_to|reach|of + 0.5
      - halfway|midway .. axis|graph|chart|plot|range
      - split|divide|cut .. data|points .. 0.5|equal_halves|evenly|equally unless $chance|likely
      - same_number|equal_number .. data|points unless $chance|likely
      - at|through|is + the + median|mean|average|centre|center|middle + of .. data|dataset|x|observation|sample|dots|points
doubts:
  - training .. test
  - prior .. equal|same unless density|likelihood
  - error .. 0|0.0|lowest
  - $chance + $switch unless $decision + $switch
  - accuracy .. 0.5
  - 0.5 + accuracy|of_the_time
  - prior|error .. 0.5 unless density|likelihood
  - input|feature|variance|count + is + equal|the_same
  - my_answer
  - difference|gap .. is|of|= + 0.5
  - data|input|error + $switch
  - input + from .. output
words:
  switch: >-
    switch, change, flip, swap, shift, transition, tip, turn, overtake, crossover, cross over, go
    from, goes from, jump, stop predicting, start predicting, become, takes over, give way, toggle,
    switchover, changeover, other way, stop being, start being, moves from, go over, alter, reverse,
    cross from, hand over, shift from, swing, turn over, changes hands, changes sides, switch sides, flip over, abandon, give up
  divide: >-
    separate, divide, split, border, frontier, partition, fence, demarcate, cutoff, cut off, edge,
    line, curve, surface, threshold, tipping point, wall, limit, watershed, interface, demarcation,
    delimit, mark off, bound, mark out, seam, outline, contour
  decision: >-
    prediction, decision, class, label, guess, answer, mind, colour, color, category, output,
    classifier, model, choice, pick, classification, winner, favourite, bet, verdict, call, forecast
  region: >-
    region, zone, area, territory, side, space, class, category, prediction, group, decision, label
  even: >-
    0.5, tie, tied, toss up, tossup, coin flip, coin toss, flip a coin, toss a coin, equiprobable,
    indifferent, dead heat, evens, torn, draw, neck and neck, tossup, undecided, dead even, break
    even, even odds, even chance, 50, on the fence, level pegging, odds is 1, log odds is 0, log
    odds of 0, odds of 1, as likely as not, split evenly, as not, no favourite, equal shot
  level: $same, even, balanced, level, as likely, just as, match
