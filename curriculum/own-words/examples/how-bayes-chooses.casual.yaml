# Model-written and model-labelled.
correct:
  - biggest prob wins
  - goes w the most likely one
  - argmax
  - whichevers highest
  - if its cat .5 dog .3 fish .2 it says cat
  - backs the favourite like at the races 🐎
  - top posterior
  - picks the likliest class for that x
  - um compares them all and takes the largest i think
  - it looks at the chances for that case and whatever one comes out on top thats the answer
  - highest % gets it even if its under 50
  - first past the post basically, class with most probability
  - most probable glass
  - sort by prob, take the top one
  - just bet on whats got the best odds of being true
  - the j where P(Y=j|x) is largest
  - 40/35/25 -> go with the 40
  - no dice rolling, always the class w greatest chance
  - picks whichever is least likely to be wrong
  - higest probabilty
  - tallest bar on the probability chart 📊
  - the one thats more likely than any of the others
  - says the label its most confident in
  - winner takes all, max chance class
  - chooses wot is most probs true given the inputs
  - whoever has the fattest probability gets picked
  - flu 45 cold 35 covid 20, its saying flu
  - takes the front runner for that case
  - ranks em n outputs no.1 by chance
  - it just goes for the class it thinks is likeliest nothing fancy
  - maximises the conditional prob over classes
misconceptions:
  needs-half:
    - whichever is over 50%
    - needs a class above 0.5 or it cant pick
    - the one w more than half the probability, has to be a majority
    - gotta pass .5 to win
    - only predicts if smth clears fifty percent
    - waits for one to be more than 50 percent otherwise no answer
  at-random:
    - rolls a weighted dice
    - 70% A means it says A 70% of the time
    - samples one using the probs
    - spins a wheel where bigger chance = bigger slice
    - randomly but in proportion
    - like a raffle, more chance more tickets, draws one
  commonest-overall:
    - whatever class is most common in the whole dataset
    - biggest prior, doesnt look at x
    - always says the majority class no matter the case
    - the label that had most rows in training
    - goes with the overall most popular one for everybody
    - same answer for every case, the biggest class in the population
wrong:
  - lowest prob
  - it averages them
  - uses probability
  - not the most likely one
  - class chance predict highest lowest
  - it decides what to predict
  - nearest neighbour
  - maths 🤷
  - picks the one with the biggest error
  - multiplies all the chances together
  - first one alphabetically lol
  - goes for the middle probability
  - by deciding
  - most unlikely one wins
