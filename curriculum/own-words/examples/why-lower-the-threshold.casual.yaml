# Model-written and model-labelled.
correct:
  - missing it is way worse than a false alarm
  - better safe than sorry, untreated illness does more harm than spare pills
  - false negs cost more than false pos
  - dying > side effects in terms of badness
  - id rather treat a few healthy ppl than let a sick one go
  - like taking a brolly at 20% rain, getting soaked is worse than carrying it ☔
  - a miss is about 4x as costly
  - treatment is cheap n harmless but the disease could kill u
  - um because not catching it has bigger consequences than over treating?
  - sending an ill person home is much more dangerous than giving medicine to someone who is fine
  - FN worse than FP
  - costs arent equal, missed case hurts more
  - worth extra false alarms to catch more real cases
  - if its cancer u really dont wanna miss it, an unneeded checkup is nbd
  - smoke alarm logic, annoying beep beats house burning down
  - mising the desease is the pricier mistake
  - more errors overall but fewer of the deadly kind
  - overtreating is the lesser evil
  - under treating patience is riskier than over treating them
  - hmm 20% is low but if ur wrong they could die, wrong the other way they just waste some tablets
  - way more to lose by doing nothing than by treating for no reason
  - unneeded antibiotics meh, untreated sepsis 💀
  - the loss from skipping a real case outweighs the loss from a wrong treatment
  - u accept treating some well ppl cos failing a sick one is so bad
  - stakes r higher if u ignore it than if u overreact
  - letting a disease slide is a much bigger deal than a pointless prescription
  - u'd evacuate for a 20% chance of a bomb, ignoring a real one is far worse than a wasted hour
  - cost of a miss >> cost of false alarm
  - a needless jab hurts less than dying of the thing
  - happy to overtreat some if it means fewer ill ppl get missed
  - wrongly saying ur fine does the most damage
misconceptions:
  fewer-errors:
    - fewer mistakes overall
    - 0.2 is more accurate
    - lowers the error rate
    - u get more diagnoses right in total that way
    - cuts both false pos and false neg
    - the doc ends up wrong less often
  swapped-costs:
    - false alarms r worse than misses
    - treating a healthy person costs more
    - cos the treatment is really dangerous
    - false positives are the expensive one
    - missing it is no big deal compared to side effects
    - giving drugs to a well person is the worst outcome
  rare-disease:
    - cos the disease is rare
    - not many have it so u lower the bar
    - low prior so low threshold
    - only 20% of ppl get it
    - its so uncommon the prob would never reach .5
    - bc hardly any patients have it
wrong:
  - doctors know best
  - 0.2 is less than 0.5
  - both mistakes cost the same
  - cost threshold miss alarm risk
  - bc its the sensible rule
  - so fewer ppl get treated
  - 0.2 means they probably have it
  - 💰💰
  - missing it isnt worse
  - its a significance level
  - nhs guidelines
  - 20% is more likely than not
  - saves on medicine by treating less
