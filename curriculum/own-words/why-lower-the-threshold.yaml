id: why-lower-the-threshold
skill: costs-and-thresholds
level: 2
ask: A doctor treats a patient when the chance of a disease is above 0.2, not 0.5. Why can that be the sensible rule?
hint: List the ways in which the doctor's decision can turn out badly.
model_answer: Missing the disease costs much more than treating a healthy person. It is worth having more false alarms to miss fewer real cases.
ideas:
  - id: misses-cost-more
    credit: "Yes: a miss is worse than a false alarm."
    ask: There are two ways to be wrong here. How do they compare?
    choice:
      ask: When does a threshold below 0.5 make sense?
      right: When a miss costs more
      wrong:
        When a false alarm costs more: Then you would raise the threshold and treat fewer people.
        When you want the fewest errors: The fewest errors come at 0.5.
misconceptions:
  - id: fewer-errors
    name: thinking a moved threshold lowers the error rate
    say: The fewest errors come at 0.5. At 0.2 the doctor makes more mistakes in all, but fewer of the costly kind.
  - id: swapped-costs
    name: swapping the two costs
    say: A lower threshold means more false alarms, not fewer. It pays when a miss is the costlier mistake.
  - id: rare-disease
    name: moving the threshold because a class is rare
    say: The patient's chance already allows for how rare the disease is. The reason to move the threshold is that one mistake costs more.
