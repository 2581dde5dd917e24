# Model-written and model-labelled.
correct:
  - always rain is right 70% but mixing only gets 58%
  - every time you say dry you're only 30% likely to be right
  - your dry guesses won't line up with the actual dry days
  - rain is the more likely outcome on every single day so it's always the best bet
  - 0.7*0.7+0.3*0.3 = 0.58 which is less than 0.7
  - saying dry is a worse bet each time u do it
  - Randomising sometimes selects the less probable class, which increases the expected error.
  - you don't know which days will be dry so guessing dry just loses
  - Because when I say no rain, I am wrong 70% of time.
  - mixing gives 42% error against 30%
  - each day is independent and rain is the favourite each day
  - on the days you say dry it'll probably rain anyway
  - like betting on the short side of a loaded coin, those guesses mostly lose
  - random guesses cant match the right days
misconceptions:
  matching-works:
    - it isn't better, both get 70%
    - mixing is better because it matches the real weather
    - you should say dry 30% of the time to catch the dry days
    - they come out the same in the long run
    - matching the proportions could get you 100%
  never-wrong:
    - then you're never wrong
    - because it will definitely rain
    - you'd be right every day
    - saying rain is always correct
wrong:
  - 70 58 random mix likely
  - it's better to say rain every day
  - because it's easier
  - so people bring an umbrella
  - random is bad
  - it's more consistent
  - dry is more likely than rain
  - saying dry is right 70% of the time
  - it rains on 70% of days
  - because it's England
  - mixing is right only 50% of the time
  - weather can't be predicted
  - nope
