# Model-written and model-labelled.
correct:
  - The loss from a false negative is greater than the loss from a false positive.
  - If a miss costs 4 times a false alarm, expected loss is minimised at 1/(1+4) = 0.2.
  - FNs are way more expensive than FPs so you trade precision for recall
  - An untreated patient could die, while an unnecessary course of tablets does little harm.
  - 'It is like insurance: a small cost of needless treatment avoids the large cost of a missed illness.'
  - Because not treat a sick person is more grave than treat a healthy person.
  - Missing it is worse than overtreating, obviously.
  - It doesn't reduce the number of errors, but it avoids the more harmful kind, the missed cases.
  - The 0.5 rule assumes both mistakes are equally bad, but sending an ill person home usually has far heavier consequences than treating a well one, so it pays to act on a smaller suspicion.
  - 'Asymmetric costs: overlooking disease carries the heavier penalty.'
  - We accept lower specificity for higher sensitivity since missed diagnoses are so dangerous.
  - A type II error matters more here than a type I error.
  - The benefit of treating the sick greatly exceeds the harm of treating the well.
  - C_FN > C_FP, so the optimal cut-off is below one half.
  - Better to treat a few healthy people than to let one sick person go untreated.
  - The medicine is cheap and safe but the illness is fatal if ignored.
  - A false alarm is only small trouble, but lose a real case is catastrophe.
  - Even at 20% the expected harm of doing nothing outweighs that of treating.
  - the loss function penalises missed positives more heavily
  - It is not about rarity. Failing to catch the disease does more damage than a false alarm.
  - Undertreatment is costlier than overtreatment.
  - The downside of waiting when they are ill dwarfs the downside of acting when they aren't.
  - Extra false positives are a price worth paying to miss fewer cancers.
  - A healthy person survives a needless treatment, but a sick one may not survive being missed.
  - The doctor fears a missed case more than a wasted prescription, and rightly.
  - Letting sepsis go unnoticed is far worse than giving antibiotics needlessly.
  - The two errors carry unequal losses, the miss being the larger.
  - recall matters more here, a missed case hurts more than a false flag
  - The price of ignore the illness is more high than the price of useless treatment.
  - Total errors may rise, but fewer of them are the deadly missed cases.
  - We'd rather overtreat than overlook someone who is really ill.
misconceptions:
  fewer-errors:
    - A lower threshold reduces the overall misclassification rate.
    - 0.2 gives better accuracy
    - The doctor will make less mistakes in total.
    - It cuts both false positives and false negatives.
    - That way more patients are classified correctly overall.
  swapped-costs:
    - False positives are more costly than false negatives.
    - Treating a healthy patient is worse than missing the disease.
    - The drug is so dangerous that we want to avoid needless treatment.
    - FP cost >> FN cost
    - A false alarm does more damage than a missed case.
  rare-disease:
    - The prevalence is low, so the threshold must be lowered to match.
    - class imbalance, there are few positives
    - Because the disease is rare and the probability seldom arrive to 0.5.
    - Only about a fifth of people have it, so the cut-off follows the prevalence.
wrong:
  - cost threshold false negative loss sensitivity
  - It is sensible to treat above 0.2 rather than 0.5.
  - Both mistakes cost the same.
  - Missing the disease is not worse than a false alarm.
  - At 0.2 the patient most likely has the disease.
  - Clinical judgement is complex and each patient is unique.
  - A miss costs more, and the lower threshold also gives fewer false alarms.
  - So that fewer patients are treated.
  - The guidelines say so.
  - Doctors earn more that way.
  - 0.2 is the significance level.
  - It prevents overfitting.
  - The test is only 20% accurate.
  - Because 0.2 is smaller than 0.5.
  - A lower threshold demands more certainty before treating.
  - Medicine is an art as well as a science.
  - Missed cases are harmless.
