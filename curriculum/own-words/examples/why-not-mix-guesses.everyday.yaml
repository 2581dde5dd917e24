# Model-written and model-labelled.
correct:
  - Always saying rain gets 70% right but mixing only gets 58%.
  - Every time you say dry you swap a 70% shot for a 30% one.
  - Rain is the better bet on each single day, so any dry guess loses you accuracy.
  - Your random dry calls are wrong 70% of the time.
  - You can't tell which days will be dry, so guessing dry just adds mistakes.
  - 0.7×0.7 + 0.3×0.3 = 0.58, which is less than 0.7
  - The dry guesses mostly land on rainy days.
  - Switching to the less likely outcome lowers your chance of being right that day.
  - saying dry only works 3 times in 10, rain works 7
  - You lose more rainy days than you gain dry ones by sometimes saying dry.
  - Mixing means sometimes backing the worse option, and each of those costs you.
  - Error is 30% if you stick with rain and 42% if you randomise.
  - On any day dry is more likely wrong than right, so never say it.
  - Your random picks won't line up with the weather, so the dry ones usualy miss.
  - Each day is the same 70/30 gamble and taking the 30 side only drags your score down.
  - Over 100 days, the 30 dry guesses get about 9 right where rain would have got 21.
  - The more often you guess dry the more errors you pile up, as it's the unlikelier result.
  - A dry forecast has worse odds than a rain forecast whichever day you make it.
misconceptions:
  matching-works:
    - It isn't better, you should say rain 70% of the time to match.
    - Both ways get 70% right.
    - Mixing is better since you catch the dry days too.
    - matching your guesses to the chances gives the fewest errors
  never-wrong:
    - If you always say rain you can't be wrong.
    - 70% means it's definitely going to rain.
    - Rain is most likely so you'll be right every day.
wrong:
  - It's easier to remember.
  - People will bring umbrellas.
  - Random is bad.
  - Dry days are more likely.
  - Because it rained yesterday.
