# Model-written and model-labelled.
correct:
  - Hardly anyone has the disease, so the false positives swamp the real ones.
  - 5% of a huge healthy group is more than 95% of a tiny ill group.
  - The base rate is very low.
  - In 1000 people with 10 ill, you get about 50 false alarms and only 9 or 10 true ones.
  - Nearly everybody tested is healthy, so their occasional errors add up to most positives.
  - its a rare desease
  - Healthy people massively outnumber sick people.
  - The prior chance of being ill is so small that one positive doesn't overcome it.
  - There are very few real cases to find and loads of well people to wrongly flag.
  - Low prevalence means most alarms are false.
  - If only one in a thousand is sick, the mistakes on the other 999 dominate.
  - The illness is uncommon, so even a small error rate produces more wrong positives than right ones.
  - The test is fine, there's just far more healthy people taking it.
  - Because so few are ill in the first place.
  - A small slice of the healthy crowd is still bigger than all the patients put together.
  - The condition affects a tiny fraction of the population.
  - True positives are scarce since the disease is scarce, while false ones come from everybody else.
  - You're screening mostly well people, and 1 in 20 of them trips the test.
misconceptions:
  reversed:
    - It can't be, a positive means a 95% chance you're ill.
    - 95% of the positives are sick, so only 5% are healthy.
    - The chance of ill given positive equals the chance of positive given ill.
  bad-test:
    - The test is just badly made.
    - The lab must be mixing up samples.
    - It isn't really 95% accurate.
    - the test is much worse on healthy people
wrong:
  - The disease is very common.
  - Because false positives exist.
  - They recovered after the test.
  - Most people tested are ill.
  - It's conditional probability.
