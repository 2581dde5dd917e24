# Model-written and model-labelled.
correct:
  - over half means its more likely than the other one
  - they add to 1 so above .5 beats the other class
  - if 1 is 0.6 then 0 is 0.4 so 1 wins
  - thats where class 1 overtakes class 0
  - 2 horse race, more than 50% and ur the favourite
  - p > 1-p exactly when p > .5
  - past that its more likely than not
  - um cos the other class has to be under 0.5 then?
  - there are only two options so whichever has more than half is automatically the bigger one
  - like a 2 party election, over half the vote means u beat the other guy
  - 0.5 is the tie, above it 1 is the likelier
  - same as picking the most probable class when theres just two
  - 51 v 49, go w the 51
  - more then half a pizza means the other person got less 🍕
  - its the point where the bigger prob switches from 0 to 1
  - anything higher n class 0 cant match it
  - above it guessing 1 is right more often than guessing 0
  - probs sum to one so >half = the max
  - class 1 becomes the better bet there
  - with a cutoff of .7 u'd say 0 at .6 even tho 1 is more probable
  - at point five theyre level, any more and one is ahead
  - whats left for the other class is smaller
  - liklier than the alternative once its past a half
  - hmm 1 minus anything over .5 is less than .5 so class 1 is on top
  - odds tip in favour of 1 after that
  - once 1 has over half, 0 is stuck with under half
  - its the break even, beyond it class 1 is the more probable
  - .55 leaves only .45 for the other so u go with 1
  - only 100% to share between two so 50+ is the winner
  - cos then yes is likelier than no
  - thats exactly when it outweighs the other class
misconceptions:
  convention:
    - just the standard
    - its a nice round number
    - arbitrary tbh, could be anything
    - thats what everyone uses
    - default in sklearn
    - tradition, someone just picked it
  certain:
    - above .5 its definitely class 1
    - over half means ur sure
    - then u cant be wrong
    - guaranteed to be 1 past that ✅
    - class 0 is impossible after 0.5
    - after .5 theres no doubt its a 1
  equal-sizes:
    - cos the classes r the same size
    - half the data is class 1
    - only works if the dataset is balanced
    - priors are 50 50
    - equal numbers in each group
    - we have as many 1s as 0s in the data
wrong:
  - its half
  - above .5 class 0 is more likely
  - 0.5 cutoff class probability two
  - bc 0.5 is the right cut off
  - p value significance
  - the chances add up to 0.5
  - gives 50% error
  - idk man
  - it isnt more likely than the other
  - the average of x is 0.5
  - cos 1 divided by 2
  - class 1 is the less likely one above it
  - makes error zero
