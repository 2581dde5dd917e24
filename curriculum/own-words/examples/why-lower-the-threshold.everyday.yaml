# Model-written and model-labelled.
correct:
  - Missing the disease is much worse than treating someone who's fine.
  - An unneeded pill does little harm but an untreated illness could kill.
  - False negatives cost more than false positives.
  - It's worth some extra false alarms to avoid the far more serious missed cases.
  - If a miss is four times as bad as overtreating, 0.2 is the break-even point.
  - The two mistakes aren't equal, sending a sick person home is the dangerous one.
  - not treating an ill patient is way more costly then treating a healthy one
  - A doctor would rather treat a few well people than let one ill person die.
  - The treatment is cheap and safe compared with the damage of leaving the disease.
  - Overlooking cancer has bigger consequences than a needless scare.
  - We want least harm rather than fewest errors, and misses do the most harm.
  - Even a 20% risk of something deadly outweighs mild side effects.
  - You lose more by failing to act than by acting unnecessarily.
  - The penalty for an undetected case is heavier than for a false alarm.
  - Wasting antibiotics is a small price next to someone getting sepsis.
  - Because undertreating hurts more than overtreating.
  - The stakes are lopsided, with a missed diagnosis being the bigger disaster.
  - Being wrong about a healthy person is a nuisance, being wrong about a sick one can be fatal.
misconceptions:
  fewer-errors:
    - It lowers the overall error rate.
    - The doctor makes fewer mistakes in total that way.
    - 0.2 is more acurate than 0.5
  swapped-costs:
    - Treating a healthy person is worse than missing the disease.
    - False alarms cost more than misses.
    - The drug is so dangerous that unnecessary treatment is the main worry.
  rare-disease:
    - The disease is rare so the threshold should be lower.
    - Only 20% of people have it, so you match the cutoff to that.
wrong:
  - At 0.2 the patient most likely has it.
  - Doctors know best.
  - It means fewer people get treated.
  - Both errors cost the same.
