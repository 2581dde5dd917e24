id: why-one-half
skill: two-class-rule
level: 2
ask: With two classes, we predict 1 when P(Y = 1 | x) is above 0.5. Why is 0.5 the right cut-off?
hint: Say P(Y = 1 | x) is 0.6. What else can you work out from that?
model_answer: The two chances add up to 1, so a class above 0.5 must be more likely than the other one.
ideas:
  - id: beats-the-other
    credit: "Yes: past 0.5, class 1 is the more likely of the two."
    ask: When P(Y = 1 | x) is above 0.5, what can you say about class 0?
    choice:
      ask: P(Y = 1 | x) is above 0.5. What follows?
      right: Class 0 is less likely than class 1
      wrong:
        Class 1 is certain to be the true one: At 0.6, class 0 still turns up 4 times in 10.
        Class 0 could be above 0.5 too: The two chances add to 1, so only one can pass 0.5.
    patterns:
      - $above .. 0.5|it|that ... $ahead
      - $ahead .. $above .. 0.5
      - $ahead .. than .. $rival|not
      - $rival ... $below
      - beat|overtake|outweigh .. $rival
      - add|sum|total .. 1
      - equally_likely|tie|break_even|tipping_point|equal_chance|equal_probability|same_chance|same_probability
      - $chance .. equal|same
      - right .. more .. than .. wrong
      - 0.6 ... 0.4
      - 0.7 ... 0.3
      - 1_-_p|1_minus|complement|argmax
      - $likeliest|better_bet|more_likely_class|bigger_probability|larger_probability
      - right + more_often
      - 0.5 .. level|even|tie|equal
      - $rival .. not:match|beat|catch|higher|bigger
      - $pick .. larger|bigger|higher + $chance
      - 0.51|51 ... 0.49|49
      - leave|remain .. less|smaller
      - leave + only|just
    denials:
      - not:add|sum .. any:1
      - $above + 0.5 ... class_0 + is + more_likely
      - $above + 0.5 ... class_1 + is + less_likely
misconceptions:
  - id: convention
    name: thinking 0.5 is just a convention
    say: It is no mere habit. The two chances add to 1, so 0.5 is exactly where one class overtakes the other.
    patterns:
      - convention|arbitrary|tradition|standard|round_number|default|habit|rule_of_thumb|everyone_use
  - id: certain
    name: treating likely as certain
    say: Above 0.5 does not mean certain. At 0.6 the guess is still wrong 4 times in 10. It is just the better bet.
    patterns:
      - $certain
  - id: equal-sizes
    name: thinking 0.5 needs classes of equal size
    say: The classes need not be equally common. P(Y = 1 | x) already allows for that, so 0.5 works for rare classes too.
    patterns:
      - equally_common|same_number|same_size|equal_size|balanced|0.5_the_data|0.5_of_the_data|equal_number
      - prior .. equal|same
      - equal|same + prior
doubts:
  - 3|ten|many|more + classes unless not|only|unlike
  - both .. is + more_likely
words:
  above: >-
    above, over, more than, exceed, >, past, pass, beyond, greater than, higher than, bigger than,
    cross
  below: below, under, less than, <, smaller, lower, less likely, less
  rival: other, class 0, p y = 0, 0, alternative, rest, opposite
  ahead: >-
    more likely, most likely, $likeliest, larger, bigger, greater, higher, beat, overtake, win,
    outweigh, better bet, majority, argmax, ahead, dominate, biggest, highest, largest, more
    probability, more chance, favour, favor, more often, more probable
