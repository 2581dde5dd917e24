id: why-not-mix-guesses
skill: two-class-rule
level: 3
ask: It rains on 70% of days and you have no other clue. Why is it better to say "rain" every day than on a random 70% of days?
hint: Look at one single day at a time, and at each thing you might say on it.
model_answer: Each time you say "dry" you are right with chance only 0.3 instead of 0.7, so every such guess adds mistakes. Always saying rain is right on 70% of days, and mixing on only 58%.
ideas:
  - id: dry-guesses-cost
    credit: "Yes: each guess of the less likely outcome costs you."
    ask: Take one day on which you say "dry". How good is that bet?
    choice:
      ask: On a random day you say "dry". How likely are you to be right?
      right: 30%
      wrong:
        70%: That is the chance of rain, and you said dry.
        50%: There are two outcomes, but they are not equally likely.
        100%: You cannot tell which days will be the dry ones.
    patterns:
      - 58|0.58|42|0.42
      - $pick|time|day .. $dry ... 0.3|worse|lose|$error|probably|less_likely|bad|cost|waste|throw|lower|reduce|hurt
      - $dry + $pick|day|prediction .. 0.3|worse|lose|$error|bad|cost
      - not:$align|know .. any:day|$dry|weather|rain|1
      - not:$align
      - each|every|any|always .. day ... rain .. more_likely|$likeliest|better|0.7_chance
      - rain .. more_likely|$likeliest|better_bet .. each|every|any|always
      - rain + is + always .. more_likely|$likeliest|better
      - $pick .. less_likely|underdog|unlikely
      - $dry .. wrong|lose|miss .. more|0.7|most
      - $dry ... drag|drop|lower|reduce|worse_odds|only_pays
      - $dry .. only .. 0.3|3
      - $pick .. worse + option|bet|choice
      - 0.49 ... 0.09
      - waste ... 0.3
      - $dry .. land|fall .. wet|rainy
    denials:
      - dry + is + more_likely
      - always .. 58|0.58 unless $mix .. 58|0.58
      - $mix .. get|give|is + 0.7|70 + $pause|$conjunction
misconceptions:
  - id: matching-works
    name: guessing in proportion to the chances
    say: Your dry guesses will not line up with the dry days. Mixing is right 0.7 × 0.7 + 0.3 × 0.3 = 58% of the time, against 70% for always saying rain.
    patterns:
      - both|either|mix|random .. get|give|is|score + 0.7|the_same|equally_good unless 58|0.58|only|less
      - come_out_the_same|no_difference|just_as_good|is_not_better|equally_good
      - $mix + is + better
      - should .. dry
  - id: never-wrong
    name: treating likely as certain
    say: Always saying rain is still wrong on the 30% of days that are dry. It just makes fewer mistakes than any other plan.
    patterns:
      - $certain|right_every_day|right_every_time|right_all_the_time
doubts:
  - $mix .. 0.5|49|0.49 unless 58|0.58|0.09|9
  - cost .. nothing
  - $dry + is + right + 0.7
  - you + gain .. $dry|underdog
words:
  dry: >-
    dry, no rain, not rain, sun, sunny, less likely, unlikely, minority, underdog, other, non rain,
    tails, worse option, rarer
  mix: mix, random, randomly, randomise, randomize, matching, switch, vary, second
  align: >-
    line up, match, coincide, align, land, hit, sync, correlate, correspond, which days, which day,
    right days, when it, fall on, same days
  sweeping: guarantee, perfect, perfectly, certain, definitely, no error, no mistake, never wrong
