# Model-written and model-labelled.
correct:
  - the disease is rare
  - there are way more healthy people than ill ones
  - low base rate
  - 5% of a huge healthy group is more than 95% of a tiny sick group
  - When prevalence is low, false positives from the healthy majority outnumber the true positives.
  - cos hardly anyone has it
  - Because very few person have the illness, the prior is small.
  - if only 1 in 1000 is ill you get 1 real positive and 50 false alarms
  - almost everyone tested is healthy so their false alarms swamp the real cases
  - 'needle in a haystack: the condition is so uncommon that most alarms are false'
  - the prior probabilty of being ill is tiny
  - the test is fine, it's just that most people don't have the disease
  - only a small fraction of the population is sick
  - healthy people vastly outnumber the sick
misconceptions:
  reversed:
    - a positive means 95% chance you're ill
    - it can't be, 95% of positives are ill
    - if you test positive you almost certainly have it
    - that's impossible with a 95% test
  bad-test:
    - the test is broken
    - the test isn't really 95% accurate
    - the lab made mistakes
    - it's a bad test
    - the test is worse on healthy people
wrong:
  - rare base rate prior false positives
  - the disease is very common
  - the disease isn't rare
  - most people who test positive are healthy
  - because of false positives
  - the test is wrong 5% of the time
  - there are more ill people than healthy
  - the sample is too small
  - they got better
  - false negatives
  - healthy people are rare
  - Bayes
  - chips
