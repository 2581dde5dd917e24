# What the tutor says to "what does X mean?" and "why?". A skill file may add more in the same form.
#
# A term: `means` is one sentence that stands alone, `more` is added when the learner asks,
# `aliases` are other things a learner may call it, and `spot` lists the spellings that get it
# explained the first time the tutor uses one.
# A confusion: `asks` are ways of putting it, and `skills` are where it is most likely meant.
#
# Both are shown while a question is open, so keep worked numbers out of them.

glossary:
  - term: Bayes classifier
    aliases:
      - bayes rule classifier
      - bayes optimal classifier
      - optimal classifier
      - bayes decision rule
      - perfect classifier
      - bayes
    means: The Bayes classifier knows the true chances and always picks the likeliest class.
    more: No rule makes fewer mistakes on average. Real methods try to copy it.
    spot: [Bayes classifier]

  - term: classifier
    aliases: [classification, classify, decision rule, model]
    means: A classifier is a rule that looks at a case and guesses its class.
    more: >-
      A spam filter is one: it reads an email and says spam or not spam.

  - term: class
    aliases: [label, outcome, response]
    means: A class is one of the possible answers, such as spam or not spam.
    more: Class, category and label all mean the same here.

  - term: input
    aliases: [feature, predictor, X, x1, x2, variable]
    means: >-
      An input, also called a feature or predictor, is something you know about a case before you
      guess.
    more: Inputs are written X, or X₁ and X₂ when there are two.
    spot: [predictor, predictors]

  - term: Y
    aliases: [capital y, Y=k, Y=1, Y=0]
    means: Y stands for the true class of a case.
    more: So Y = k says "the class is k".

  - term: k
    aliases: [little k, small k, subscript k]
    means: A small k stands for any one of the classes.
    more: A capital K is how many classes there are or, in KNN, how many neighbours vote.

  - term: x0
    aliases: [x nought, x naught, x 0, x sub 0, xo, X=x0]
    means: x₀ is the input of the one case you are looking at.
    more: X = x₀ says "the input has this particular value". The small 0 is only a name tag.
    spot: [x0, x₀]

  - term: ŷ
    aliases: [y hat, yhat, hat, y with a hat, prediction]
    means: ŷ, said "y hat", is the class that you predict.
    more: A hat marks a guess or an estimate, as opposed to the truth.
    spot: [ŷ]

  - term: probability
    aliases: [P, Pr]
    means: A probability is a chance, from 0 for never to 1 for always.
    more: P(rain) is short for "the chance of rain".

  - term: conditional probability
    aliases:
      - "|"
      - bar
      - vertical bar
      - vertical line
      - straight line symbol
      - pipe
      - given
      - conditional
      - conditioning
      - P(Y=k|X=x0)
      - P(Y|X)
      - mid
    means: >-
      A conditional probability is a chance once you know something, and its bar | is read "given".
    more: P(rain | clouds) is the chance of rain, counting only cloudy days.
    spot: [conditional probability, conditional probabilities, "|"]

  - term: posterior probability
    aliases: [a posteriori, posterior chance]
    means: The posterior is the chance of a class after you have seen the input.
    more: >-
      It is written P(class | x). At any one x, the posteriors of all the classes add up to 1.
    spot: [posterior, posteriors, posterior probability, posterior probabilities]

  - term: prior
    aliases: [prior probability, a priori, π, pi, P(ω), P(ω1), P(ω2)]
    means: The prior is how common a class is before you look at the input.
    more: It is written P(ω₁), or π₁ in some books.
    spot: [prior, priors]

  - term: base rate
    aliases: [prevalence, base rate neglect, base rate fallacy]
    means: The base rate is how common something is in the whole population.
    more: It is another name for the prior.
    spot: [base rate, prevalence]

  - term: likelihood
    aliases:
      - class conditional
      - class conditional density
      - class conditional probability
      - p(x|ω)
      - p(x|ω1)
      - p(x|ω2)
      - P(x|class)
      - P(X|Y)
    means: A likelihood says how typical the input is of one class.
    more: It is written p(x | class). That is the other way round from the posterior.
    spot: [likelihood, likelihoods]

  - term: evidence
    aliases:
      - marginal
      - marginal probability
      - P(x)
      - denominator
      - normalising constant
      - total probability
    means: >-
      The evidence, or marginal P(x), is the chance of seeing this input, over all the classes
      together.
    more: It is the bottom line of Bayes' theorem.
    spot: [marginal]

  - term: joint probability
    aliases: [joint, joint table, joint distribution, ∩, intersection]
    means: A joint probability is the chance that two things are both true.
    more: It is counted out of everyone. The sign ∩ means "and".
    spot: [joint probability, joint probabilities, joint chance, joint table]

  - term: argmax
    aliases: [arg max, argmax k, argument of the maximum]
    means: The argmax is which class has the biggest chance, not the chance itself.
    more: In a race, the max is the top speed and the argmax is the runner who reached it.
    spot: [argmax, arg max]

  - term: max
    aliases: [max k]
    means: The max is the biggest value in a list.
    more: The max says how big. The argmax says which one.

  - term: min
    aliases: [minimum, argmin]
    means: The min is the smallest value in a list.
    more: The argmin is which item has that value.

  - term: tie
    aliases: [tied, draw]
    means: A tie is when two classes share the biggest chance.
    more: Any of the tied classes is then an equally good guess.

  - term: two-class rule
    aliases: [binary, binary classification, 0.5 rule]
    means: The two-class rule says to predict a class when its chance is above 0.5.
    more: With only two classes, that is the same as picking the likelier one.
    spot: [two-class rule]

  - term: decision boundary
    aliases:
      - boundary
      - boundaries
      - bayes boundary
      - bayes decision boundary
      - decision line
      - dashed line
      - purple line
    means: The decision boundary is where the prediction switches from one class to another.
    more: It can be a point, a straight line or a curve.
    spot: [decision boundary, decision boundaries]

  - term: decision region
    aliases: [region, decision area, R1, R2, Ri, Rj]
    means: A decision region is all the inputs that get the same prediction.
    more: R₁ is where you choose class 1, and R₂ is where you choose class 2.
    spot: [decision region, decision regions, R₁, R₂]

  - term: feature space
    aliases: [input space, feature vector]
    means: Feature space is all the values that the inputs could take.
    more: With two inputs it is a flat chart. Each case, or feature vector, is a point on it.
    spot: [feature space, feature vector]

  - term: error rate
    aliases:
      - error
      - misclassification
      - misclassification rate
      - misclassified
      - P(error)
      - probability of error
    means: The error rate is the share of cases that a rule gets wrong.

  - term: error at a point
    aliases: [pointwise error, point error, pointwise, local error]
    means: >-
      The error at a point, or pointwise error, is the chance that the best guess is wrong for one
      particular input.
    spot: [pointwise error, pointwise errors]

  - term: Bayes error rate
    aliases: [bayes error, bayes rate, overall error, overall bayes error, floor, error floor, ber]
    means: The Bayes error rate is how often even the best possible rule is wrong, over all cases.
    more: With the same inputs, no rule beats it on average on new cases.
    spot: [Bayes error rate, Bayes error]

  - term: excess error
    aliases: [excess, excess risk]
    means: Excess error is how much more often a rule is wrong than the best possible rule.
    spot: [excess error]

  - term: irreducible error
    aliases: [irreducible, noise, luck]
    means: >-
      Irreducible error is the part that no model can remove, because the inputs do not settle the
      answer.
    spot: [irreducible error, irreducible]

  - term: gold standard
    aliases: [benchmark, optimal]
    means: A gold standard is the ideal that other methods are measured against.
    spot: [gold standard]

  - term: overlap
    aliases: [overlapping, classes overlap]
    means: Classes overlap when the same input can come from more than one of them.

  - term: weighted average
    aliases: [weight, weighted sum, weighted mean]
    means: A weighted average counts each value according to how often it comes up.
    more: Multiply each value by its share, then add.
    spot: [weighted average]

  - term: expected value
    aliases: [expectation, expected, E, expected error, on average]
    means: An expected value, or expectation, is the long-run average over many cases.
    more: It is written E[…].
    spot: [expected value, expectation]

  - term: probability matching
    aliases: [guessing in proportion]
    means: Probability matching is guessing each class as often as it occurs.
    spot: [probability matching]

  - term: distribution
    aliases: [true distribution, true chances, population]
    means: A distribution says how likely each possible value is.
    more: The true one belongs to the whole population. A data set is only a sample from it.

  - term: estimate
    aliases: [estimation, estimator]
    means: An estimate is a best guess at a true value, worked out from data.

  - term: Bayes' theorem
    aliases: [bayes rule, bayes formula, bayes law]
    means: >-
      Bayes' theorem turns the chance of the input given a class into the chance of the class given
      the input.
    more: Posterior = prior × likelihood ÷ the overall chance of that input.
    spot: [Bayes' theorem, Bayes’ theorem]

  - term: normalise
    aliases: [unnormalised]
    means: To normalise scores, divide each by their total so that they add up to 1.
    spot: [normalise, normalised, normalising]

  - term: ω (omega)
    aliases: [omega, w, w1, w2, wi, wj, curly w, curly w thing, weird w, squiggly w, ω1, ω2, ωi, ωj]
    means: >-
      ω, the Greek letter omega, names a class: ω₁ is class 1 and ω₂ is class 2.
    more: So ω₁ and Y = 1 say the same thing.
    spot: [ω]

  - term: ε (epsilon)
    aliases: [epsilon, ε1, ε2, e1, e2, curly e, weird e, backwards 3, class error, class-wise error]
    means: >-
      ε₁, said "epsilon one", is the share of class 1 cases that get the wrong label, and ε₂ is the
      same for class 2.
    more: >-
      In regression, a plain ε means something else: random noise.
    spot: [ε]

  - term: mutually exclusive
    aliases: [exclusive, disjoint, empty set, ∅]
    means: >-
      Two things are mutually exclusive if they cannot both happen, so their chances can be added.
    more: What they have in common is the empty set, ∅.
    spot: [mutually exclusive]

  - term: ∑ (sum)
    aliases: [summation, capital sigma, big sigma, big e, ∑, sum sign]
    means: The sign ∑ means "add up all of these".
    spot: [∑]

  - term: integral
    aliases: [integrate, integration, long s, dx, area under the curve]
    means: An integral, written ∫, is the area under a curve.
    more: Under a density, that area is a chance.
    spot: [integral, ∫]

  - term: density
    aliases: [densities, pdf, probability density, density function, curve height]
    means: >-
      A density is a curve that is high where values are common, and areas under it are chances.
    more: The whole area is 1. The height is not a chance, and can be above 1.
    spot: [density, densities]

  - term: uniform density
    aliases: [uniform, flat density, flat, uniform distribution]
    means: >-
      A uniform density is flat: every value in its range is equally likely.
    spot: [uniform]

  - term: bell curve
    aliases: [normal, normal distribution, normal curve, gaussian distribution]
    means: >-
      A normal, or Gaussian, distribution is a bell curve: highest at its mean and falling away
      evenly on both sides.
    spot: [Gaussian, Gaussians, normal distribution, normally distributed]

  - term: mean
    aliases: [μ, mu, average, centre]
    means: The mean, written μ, is the average value.
    more: It is the centre of a bell curve.
    spot: [μ]

  - term: standard deviation
    aliases: [sigma, std, std dev, spread]
    means: >-
      The standard deviation, sd or σ for short, says how widely values spread around their mean.
    spot: [standard deviation, standard deviations, sd, σ]

  - term: variance
    aliases: [sigma squared, σ2, var]
    means: The variance is the standard deviation squared.
    spot: [variance, variances]

  - term: covariance
    aliases: [covariance matrix, correlation]
    means: Covariance says how two inputs rise and fall together.
    spot: [covariance]

  - term: midpoint
    aliases: [halfway, mid point]
    means: The midpoint is the value halfway between two others.

  - term: z-score
    aliases: [z, z value, standardise, standard score]
    means: A z-score is how many standard deviations a value lies from the mean.
    spot: [z-score, z-scores]

  - term: Φ (phi)
    aliases: [phi, cdf, normal cdf, z table, normal table, circle with a line, standard normal]
    means: Φ(z), said "phi of z", is the area under the standard bell curve to the left of z.
    more: The area to the right is 1 − Φ(z).
    spot: [Φ]

  - term: tail
    aliases: [tail area]
    means: A tail is the thin end of a curve, beyond some cut.

  - term: natural log
    aliases: [log, logarithm, natural logarithm]
    means: ln is the natural log, which undoes raising e to a power.
    more: On a calculator use the ln key, not log.
    spot: [ln]

  - term: exp
    aliases: [exponential, e to the power, eulers number]
    means: exp(z) means e to the power z, where e is a fixed number, about 2.718.
    spot: [exp]

  - term: likelihood ratio
    aliases: [LR, Λ, lambda, ratio]
    means: >-
      The likelihood ratio says how many times more typical the input is of one class than of the
      other.
    more: It is p(x | ω₁) ÷ p(x | ω₂).
    spot: [likelihood ratio, likelihood ratios]

  - term: likelihood ratio test
    aliases: [lrt decision rule, ratio test]
    means: >-
      The likelihood ratio test, or LRT, chooses a class by comparing the ratio of the two
      likelihoods with a threshold.
    more: >-
      It makes the fewest mistakes when the densities are the true ones and the threshold comes from
      the priors.
    spot: [likelihood ratio test, likelihood-ratio test, LRT]

  - term: maximum likelihood
    aliases: [maximum likelihood classifier, ml classifier, mle]
    means: >-
      The maximum likelihood rule picks the class that the input is most typical of, ignoring the
      priors.
    spot: [maximum likelihood, maximum-likelihood]

  - term: MAP rule
    aliases: [map, maximum a posteriori]
    means: >-
      The MAP rule, short for maximum a posteriori, picks the class with the biggest posterior.
    more: It is another name for the Bayes classifier.
    spot: [maximum a posteriori, MAP rule]

  - term: threshold
    aliases: [cut off, cutoff, cut]
    means: A threshold is the cut-off that a number must pass for you to change your decision.
    spot: [threshold, thresholds]

  - term: cost
    aliases: [loss, loss function, cost matrix, 0-1 loss]
    means: A cost says how bad one kind of mistake is.

  - term: expected cost
    aliases: [risk, bayes risk, expected loss]
    means: The expected cost of a choice is what it costs you on average.
    more: Multiply the cost of a mistake by the chance of making it.
    spot: [expected cost, expected costs]

  - term: false alarm
    aliases: [FP, false positive rate, false alarm rate, type 1 error, type i error]
    means: A false alarm, or false positive, is saying yes when the truth is no.
    spot: [false alarm, false alarms, false positive, false positives]

  - term: miss
    aliases: [misses, FN, miss rate, type 2 error, type ii error]
    means: A miss, or false negative, is saying no when the truth is yes.
    spot: [false negative, false negatives]

  - term: true positive
    aliases: [TP, hit]
    means: A true positive is saying yes when the truth is yes.
    spot: [true positive, true positives]

  - term: true negative
    aliases: [TN]
    means: A true negative is saying no when the truth is no.
    spot: [true negative, true negatives]

  - term: confusion matrix
    aliases: [confusion table]
    means: >-
      A confusion matrix is a table that counts cases by their true class and their predicted class.
    spot: [confusion matrix]

  - term: accuracy
    means: Accuracy is the share of cases that a rule gets right.

  - term: sensitivity
    aliases: [recall, hit rate, true positive rate, TPR]
    means: Sensitivity is the share of the real yes cases that get caught.
    more: It is also called recall or the hit rate.
    spot: [sensitivity]

  - term: specificity
    aliases: [true negative rate]
    means: Specificity is the share of the real no cases that are rightly called no.
    spot: [specificity]

  - term: precision
    aliases: [positive predictive value, PPV]
    means: Precision is the share of the yes predictions that turn out to be right.
    spot: [precision]

  - term: baseline
    aliases: [null classifier, majority class]
    means: >-
      A baseline is a very simple rule to compare against, such as always giving the same answer.
    spot: [baseline]

  - term: training error
    aliases: [training, training set, training data, training error rate]
    means: Training error is how often a model is wrong on the data it learnt from.
    spot: [training error]

  - term: test error
    aliases: [test set, test data, test error rate, generalisation error]
    means: Test error is how often a model is wrong on new cases that it has not seen.
    spot: [test error]

  - term: overfitting
    aliases: [overfit]
    means: >-
      Overfitting is learning the accidents of the training data, which do not carry over to new
      cases.
    spot: [overfitting, overfit, overfits]

  - term: flexibility
    aliases: [flexible]
    means: Flexibility is how closely a model can bend to follow its training data.
    spot: [flexibility]

  - term: KNN
    aliases: [k nn, k nearest neighbours, nearest neighbours, neighbour, 1-NN, 1nn]
    means: KNN, or K-nearest neighbours, lets the K closest training cases vote on the class.
    more: Each class's share of the vote is its estimated chance.
    spot: [KNN, K-nearest neighbours]

  - term: distance
    aliases: [euclidean, euclidean distance]
    means: Euclidean distance is the straight-line gap between two points.
    more: Square the gap in each input, add, then take the square root.
    spot: [Euclidean distance]

  - term: indicator
    aliases: [indicator function, indicator variable]
    means: An indicator, I(…), is 1 when the statement inside is true and 0 when it is not.
    more: Adding indicators simply counts.
    spot: [indicator]

  - term: logistic regression
    aliases: [logistic, sigmoid, s curve, s shaped curve, logistic function]
    means: >-
      Logistic regression estimates a chance by passing a straight-line score through an S-shaped
      curve.
    spot: [logistic regression]

  - term: odds
    means: The odds are the chance that something happens divided by the chance that it does not.
    spot: [odds]

  - term: log-odds
    aliases: [logit, score]
    means: The log-odds, or logit, is the natural log of the odds.
    more: In logistic regression it is the straight-line score.
    spot: [log-odds, log odds, logit]

  - term: coefficient
    aliases: [slope, intercept, β, beta, β0, β1]
    means: >-
      In a straight-line formula, a coefficient multiplies an input and the intercept is the number
      that stands alone.
    spot: [coefficient, coefficients, intercept]

  - term: LDA
    aliases: [linear discriminant]
    means: >-
      LDA, or linear discriminant analysis, estimates the chances by fitting a bell curve to each
      class.
    more: It gives all the classes one shared spread.
    spot: [LDA, linear discriminant analysis]

  - term: QDA
    means: >-
      QDA, or quadratic discriminant analysis, fits each class a bell curve with its own spread.
    spot: [QDA, quadratic discriminant analysis]

  - term: discriminant
    aliases: [discriminant function, δ, delta]
    means: >-
      A discriminant is a score for each class, built so that the likeliest class scores highest.
    spot: [discriminant]

  - term: naive Bayes
    aliases: [naive, naïve, NB]
    means: >-
      Naive Bayes estimates the chances from data by treating the inputs as independent within each
      class.
    more: It is a practical method, and not the same as the Bayes classifier.
    spot: [naive Bayes, naïve Bayes]

  - term: independent
    aliases: [independence, conditional independence, conditionally independent]
    means: Two things are independent if knowing one tells you nothing about the other.
    spot: [independent, independence]

  - term: smoothing
    aliases: [laplace smoothing, add one smoothing, pseudocount]
    means: >-
      Smoothing adds a little to every count, so that nothing unseen is treated as impossible.
    spot: [smoothing]

  - term: default
    aliases: [defaulting, defaulter]
    means: To default is to fail to pay back a loan.

  - term: ISLP
    aliases: [ISL, ISLR, textbook]
    means: ISLP is the textbook An Introduction to Statistical Learning, in its Python edition.

confusions:
  - id: reading-the-notation
    skills: [conditional-probability]
    asks: [how do I read P(Y=y|X=x), what does this notation mean, how do you say the formula aloud]
    say: >-
      Read the bar as "given". P(Y = spam | X = short) is "the chance that an email is spam, given
      that it is short".

  - id: order-round-the-bar
    skills: [conditional-probability, bayes-theorem]
    asks:
      - why does the order matter
      - is P(A|B) the same as P(B|A)
      - why can't I swap them round
      - which way round does the bar go
      - why is it not the other way round
      - difference between likelihood and posterior
    say: >-
      What comes after the bar is the group you look inside. Nearly all kittens are small, but few
      small things are kittens. Swap the two and you ask about a different group.

  - id: which-total
    skills: [conditional-probability, confusion-matrix]
    asks:
      - why not divide by everyone
      - why divide by the row total
      - which total goes on the bottom
      - why not out of the whole total
      - difference between joint and conditional
    say: >-
      "Given" shrinks the world to one group. Cases outside it no longer count, so you divide by the
      size of that group.

  - id: chances-add-to-one
    skills: [conditional-probability]
    asks:
      - why do the chances add up to 1
      - why must posteriors sum to 1
      - do the probabilities have to add to one
    say: >-
      Each case belongs to exactly one class. One of them must be the true one, so their chances add
      up to 1.

  - id: posterior-or-conditional
    skills: [conditional-probability]
    asks:
      - is posterior the same as conditional probability
      - difference between posterior and conditional
    say: >-
      A posterior is one kind of conditional probability: the class given the input. The input given
      the class is conditional too, but it is not a posterior.

  - id: prior-or-posterior
    skills: [conditional-probability, bayes-theorem]
    asks: [difference between prior and posterior, is the prior the same as the posterior]
    say: >-
      The prior is the chance of a class before you see the input. The posterior is its chance
      afterwards.

  - id: max-or-argmax
    skills: [argmax]
    asks:
      - difference between max and argmax
      - is argmax the same as max
      - why is the argmax not the chance
      - why a class and not a number
      - max or argmax
    say: The max is how big the biggest chance is. The argmax is which class has it.

  - id: why-the-likeliest
    skills: [argmax, gold-standard]
    asks:
      - why pick the biggest
      - why choose the most likely class
      - why use the argmax
      - why the highest probability
    say: >-
      You are right only when your guess is the true class. So the class with the biggest chance
      makes you right most often.

  - id: winner-below-half
    skills: [argmax]
    asks:
      - what if none is above 0.5
      - does the winner need to be over 0.5
      - why pick it when it is under 0.5
      - what if no class reaches half
      - why predict it if it is less than 0.5
    say: >-
      The winner only has to beat each of the others. With three or more classes it can do that
      without reaching 0.5.

  - id: ties
    skills: [argmax, two-class-rule]
    asks:
      - what if there is a tie
      - what happens at exactly 0.5
      - what if it is exactly 0.5
      - what if two classes are equal
      - what if both have the same chance
      - how do you break ties
    say: >-
      In a tie, each of the tied classes is wrong equally often, so any of them will do. Books just
      fix one by convention.

  - id: why-one-half
    skills: [two-class-rule, decision-boundary]
    asks:
      - why 0.5
      - why is the threshold 0.5
      - where does 0.5 come from
      - why compare with a half
      - why is the boundary at 0.5
      - why set it equal to 0.5
    say: >-
      Two chances that add up to 1 are level at 0.5. Above that, a class beats the only other one.
      This needs two classes and equally costly mistakes.

  - id: always-the-favourite
    skills: [two-class-rule]
    asks:
      - why not guess in proportion
      - why always pick the same class
      - why not mix the guesses
      - why not guess randomly
      - shouldn't I sometimes pick the other one
    say: >-
      You cannot tell which cases will be the surprises. Each time you back the less likely class,
      you lower your chance on that case.

  - id: boundary-shape
    skills: [decision-boundary]
    asks:
      - is the boundary always a straight line
      - can the boundary be curved
      - why is the boundary wiggly
      - what shape is the boundary
      - does it have to be linear
    say: >-
      The boundary follows the true chances, so it can take any shape. It can also come in several
      pieces.

  - id: boundary-with-three
    skills: [decision-boundary]
    asks:
      - where is the boundary with three classes
      - is the boundary always at 0.5
      - what if there are more than two classes
      - what happens with three classes
    say: >-
      With more classes you still pick the likeliest. The boundary is where the top two are level,
      which can be below 0.5.

  - id: no-boundary
    skills: [decision-boundary]
    asks: [is there always a boundary, can there be no boundary, what if the curves never cross]
    say: >-
      If one class is the likeliest for every input, the prediction never switches. Then there is no
      boundary.

  - id: errors-beside-the-boundary
    skills: [decision-boundary]
    asks:
      - why are there points on the wrong side
      - does the boundary separate the classes perfectly
      - are there mistakes on either side of the boundary
    say: >-
      The boundary splits the predictions, not the true classes. The less likely class still turns
      up on each side.

  - id: how-the-book-drew-it
    skills: [decision-boundary, gold-standard]
    asks:
      - how could the textbook draw the Bayes boundary
      - how does the book know the true boundary
      - how did they draw figure 2.13
      - how do they plot the purple dashed line
    say: >-
      The authors simulated those data. They chose the true chances themselves, so they could draw
      the true boundary.

  - id: one-minus-max
    skills: [error-at-a-point, bayes-error-rate]
    asks:
      - why 1 minus the max
      - why subtract from 1
      - why is the error 1 minus the biggest chance
      - why take it away from one
      - why isn't the error the max
    say: >-
      You pick the likeliest class, so the max is your chance of being right. Everything left over
      is your chance of being wrong.

  - id: not-just-the-runner-up
    skills: [error-at-a-point]
    asks:
      - why not the second biggest
      - why not just the smallest chance
      - why add the other classes
      - why not the runner up
    say: >-
      You are wrong whenever any other class turns up. So every class that you did not pick counts
      towards the error.

  - id: error-follows-the-guess
    skills: [error-at-a-point, bayes-error-rate]
    asks:
      - why not always 1 minus P(Y=1)
      - why subtract for one group but not the other
      - why use the smaller chance
      - why take the min
      - why flip only one
    say: >-
      The error depends on your guess, and the best guess can change from one input to the next.
      First choose the class. Then ask how often it is not that class.

  - id: worst-case
    skills: [error-at-a-point]
    asks:
      - can the error be more than 0.5
      - how big can the Bayes error be
      - what is the worst case error
    say: >-
      The error is largest when all the classes are equally likely, since the input is then no help.
      The more classes there are, the higher that can be.

  - id: why-weight
    skills: [bayes-error-rate, class-wise-error]
    asks:
      - why weight the errors
      - why not just average them
      - why multiply by the share of each group
      - why do we multiply
      - why not just add the errors
      - why a weighted average
      - why multiply by P(x)
      - why not a plain average
    say: >-
      A mistake in a big group happens more often than one in a small group. Multiplying by each
      group's share counts it as often as it really comes up.

  - id: why-add-the-parts
    skills: [bayes-error-rate, class-wise-error, error-as-area]
    asks:
      - why do we add them
      - why add the two parts together
      - why can the two kinds of mistake be added
    say: >-
      Each case falls in just one of the groups, so no mistake is counted twice. Adding the parts
      gives all the mistakes.

  - id: never-zero
    skills: [bayes-error-rate, gold-standard, error-at-a-point]
    asks:
      - why isn't the error 0
      - why is the perfect classifier ever wrong
      - why isn't the error zero if it's the perfect classifier
      - why is any error unavoidable
      - how can the best classifier make mistakes
      - why is the best classifier still wrong
      - if a function maps inputs to labels why is there error
    say: >-
      Two cases can have identical inputs and different classes. Any rule gives both the same guess,
      so it gets one wrong. Best possible does not mean always right.

  - id: when-zero
    skills: [bayes-error-rate]
    asks: [can the Bayes error ever be 0, when is the Bayes error zero]
    say: It is 0 only when the input settles the class completely, so the classes never overlap.

  - id: continuous-average
    skills: [bayes-error-rate, error-as-area]
    asks:
      - why is the total error an average when x is continuous
      - why an integral
      - why do we integrate
      - what if x is continuous
    say: >-
      It is the same weighted sum, with x cut into very thin slices. Adding up those slices is what
      an integral does.

  - id: one-per-population
    skills: [bayes-error-rate, training-and-test-error]
    asks:
      - do training and test data each have their own Bayes error
      - is the Bayes error different for the test set
      - does the Bayes error depend on the sample
    say: >-
      There is one Bayes error for a population and a set of inputs. Training and test data are both
      samples from that population.

  - id: not-a-constant
    skills: [bayes-error-rate]
    asks:
      - is the Bayes error the same for all data
      - is the Bayes error a constant
      - does the Bayes error change between problems
      - is the Bayes error always the same
    say: It changes with the problem. The more the classes overlap, the higher it is.

  - id: floor-in-real-life
    skills: [bayes-error-rate, gold-standard]
    asks:
      - how do you know the Bayes error for a real task
      - how do you find the floor in practice
      - what is the Bayes error in real life
      - can you estimate the Bayes error from real data
    say: >-
      Usually you cannot know it. A good model's test error suggests an upper limit, since the floor
      is no higher than that model's true error.

  - id: more-data
    skills: [gold-standard, bayes-error-rate]
    asks:
      - does more data lower the Bayes error
      - would more data help
      - can extra features reduce the error
      - how can you reduce the Bayes error
    say: >-
      More cases bring a model closer to the floor, but do not move the floor. Only new, useful
      inputs can lower it.

  - id: beating-the-floor
    skills: [gold-standard, training-and-test-error]
    asks:
      - can a model beat the Bayes classifier
      - can the test error be below the Bayes error
      - why can nothing do better
      - can a neural network beat it
      - why is it the best
      - why is it the gold standard
      - why is it optimal
    say: >-
      It makes the best guess at every input, so no rule with the same inputs does better on
      average. A model can look better on its training data, or on a lucky test set.

  - id: not-trained
    skills: [gold-standard]
    asks:
      - how do you train the Bayes classifier
      - how do I get the chances from a data set
      - where do the true chances come from
      - how do we know the true probabilities
      - is the Bayes classifier trained
    say: >-
      It is not trained. Its chances belong to the whole population, and data can only estimate
      them. In these questions they are simply handed to you.

  - id: not-in-practice
    skills: [gold-standard]
    asks:
      - why can't we use the Bayes classifier
      - why can't we use it in practice
      - why not use it in real life
      - is it too slow to compute
    say: >-
      It needs the true chance of each class at every input. In real life we only have a sample.

  - id: why-learn-it
    skills: [gold-standard]
    asks:
      - what is the point if we can't use it
      - what is the point of this
      - why learn this
      - why does this matter
      - why is it useful
    say: >-
      It tells you what "best" means. Real methods estimate the chances and then copy its last step,
      so it explains them all.

  - id: same-as-naive-bayes
    skills: [gold-standard, naive-bayes]
    asks:
      - is this the same as naive Bayes
      - difference between the Bayes classifier and naive Bayes
      - is the Bayes classifier naive Bayes
      - is this naive Bayes
    say: >-
      They are different. The Bayes classifier knows the true chances and picks the biggest. Naive
      Bayes estimates those chances from data first.

  - id: counts-are-estimates
    skills: [gold-standard, naive-bayes]
    asks: [why isn't counting the data the true distribution, why not just count the labelled data]
    say: >-
      Counts come from one sample, and another sample would give different ones. They estimate the
      true chances but are not the same thing.

  - id: same-as-the-theorem
    skills: [gold-standard, bayes-theorem]
    asks:
      - is this the same as Bayes' theorem
      - difference between the Bayes classifier and Bayes' theorem
      - why is it called Bayes
    say: >-
      They share a name but do different jobs. The theorem is a formula for turning a conditional
      chance round. The classifier is a rule: pick the likeliest class.

  - id: all-aim-at-bayes
    skills: [gold-standard, knn, logistic-regression, lda]
    asks:
      - "do KNN, logistic regression and LDA all aim at the Bayes boundary"
      - how does KNN relate to the Bayes classifier
      - do other models copy the Bayes classifier
      - is LDA the same as the Bayes classifier
      - is logistic regression the same as the Bayes classifier
    say: >-
      Each of those methods aims at the Bayes classifier without being it. They estimate the chances
      in their own ways, then pick the likeliest class.

  - id: prior-times-likelihood
    skills: [bayes-theorem, likelihood-ratio-test]
    asks:
      - why multiply the prior by the likelihood
      - why do we multiply
      - why multiply by the prior
      - where do I start with priors and a likelihood table
    say: >-
      Two things must both happen: the case is in that class, and it shows this input. Prior ×
      likelihood is the chance of both. Work it out for each class, then compare.

  - id: why-the-prior-matters
    skills: [bayes-theorem, likelihood-ratio-test]
    asks:
      - why does the prior matter
      - why is the posterior so low
      - why can't I ignore the base rate
      - why is it so small when the test is accurate
      - why do we need priors
    say: >-
      A small share of a big group can outnumber a big share of a small group. So how common each
      class is matters as well as the evidence.

  - id: above-one
    skills: [bayes-theorem]
    asks:
      - why is my probability bigger than 1
      - why do I get a probability above 1
      - do I add or multiply in the denominator
      - why add in the denominator
    say: >-
      A chance cannot be above 1, so check the bottom line. It adds one prior × likelihood term for
      each class. Multiplying those terms together makes it far too small.

  - id: dropping-the-denominator
    skills: [bayes-theorem, naive-bayes]
    asks:
      - why can we drop the denominator
      - why normalise
      - why divide by the total
      - why ignore P(x)
      - why divide by the evidence
      - why do we divide
    say: >-
      The bottom line is the same for every class, so it cannot change the winner. You need it only
      to turn the scores into chances that add up to 1.

  - id: why-halve
    skills: [class-wise-error, error-as-area]
    asks:
      - why divide by 2
      - why do we halve it
      - where does the half come from
      - when can I halve the errors
      - why multiply by 0.5
    say: >-
      Each class's error is weighted by its prior. With two equally common classes both priors are
      0.5, which is the same as halving the sum. With unequal priors, halving does not work.

  - id: two-kinds-of-mistake
    skills: [class-wise-error]
    asks:
      - why are there two kinds of error
      - difference between ε1 and ε2
      - difference between a false alarm and a miss
      - difference between false positive and false negative
    say: >-
      A case from the first class can be called the second, or the other way round. These happen to
      different groups, so each has its own rate.

  - id: ratio-test-or-bayes
    skills: [likelihood-ratio-test]
    asks:
      - is the likelihood ratio test the same as the Bayes classifier
      - difference between LRT and the Bayes classifier
      - why is the LRT optimal
    say: >-
      With two classes they make the same decisions, once the test's threshold comes from the
      priors. It is one comparison written two ways.

  - id: threshold-upside-down
    skills: [likelihood-ratio-test]
    asks:
      - why is the prior ratio upside down
      - why is the threshold flipped
      - why are the priors the other way round
      - why is ω2 on top
      - why isn't the threshold 1
    say: >-
      Start by comparing prior × likelihood for the two classes. Gather the likelihoods on one side,
      and the priors cross to the other. A commoner class then needs less evidence.

  - id: maximum-likelihood-or-bayes
    skills: [likelihood-ratio-test]
    asks:
      - difference between maximum likelihood and the Bayes classifier
      - is this the same as maximum likelihood
      - why not pick the biggest likelihood
    say: >-
      Maximum likelihood ignores how common each class is, while the Bayes classifier includes the
      priors. They agree when the priors are equal. Fitting parameters by maximum likelihood is a
      separate job.

  - id: density-above-one
    skills: [likelihood-ratio-test, error-as-area]
    asks:
      - how can a density be more than 1
      - is a density a probability
      - why is the likelihood bigger than 1
      - why area and not height
      - difference between likelihood and probability
    say: >-
      The height of a density is not a chance. Areas under it are. A narrow curve can be taller than
      1 and still have an area of 1.

  - id: why-the-midpoint
    skills: [bell-curve-boundary, lda]
    asks:
      - why the midpoint
      - why is the boundary halfway between the means
      - is it always in the middle
      - why where the curves cross
      - why divide by 2
    say: >-
      The boundary is where the curves, each scaled by its prior, are equally high. With equal
      priors and spreads they are mirror images, so they cross halfway. Otherwise the crossing
      moves.

  - id: prior-moves-the-boundary
    skills: [bell-curve-boundary, lda]
    asks:
      - why does the boundary move
      - why does it move towards the rare class
      - how does the prior shift the boundary
      - why away from the common class
    say: >-
      A bigger prior lifts that class's whole curve. It then wins over more inputs, so its region
      grows.

  - id: two-crossings
    skills: [bell-curve-boundary]
    asks:
      - why are there two boundaries
      - why two roots
      - why is it a quadratic
      - what if the spreads are different
    say: >-
      A narrow curve is tall near its own centre but dies away fast. A wider one overtakes it on
      both sides, so they can cross twice.

  - id: why-logs
    skills: [bell-curve-boundary, lda]
    asks: [why take logs, why ln, where does the log come from, which log base]
    say: >-
      A bell curve's formula is e to a power. The natural log brings that power down, and it never
      changes which side is bigger.

  - id: variance-or-sd
    skills: [bell-curve-boundary, error-as-area]
    asks:
      - why square the standard deviation
      - difference between variance and standard deviation
      - variance or sd
      - why divide by the sd
    say: >-
      The variance is the sd squared. A z-score counts distance in sds, while the bell curve's
      formula uses the variance.

  - id: error-of-two-bells
    skills: [error-as-area]
    asks:
      - how do you work out the error for two Gaussian classes
      - why is the error an area
      - which area is the error
      - why the tail
      - why the area under the lower curve
    say: >-
      A class is mislabelled when its input lands in the other class's region. That chance is the
      area of its curve on the wrong side. Multiply each such area by its prior, then add.

  - id: moving-the-cut
    skills: [error-as-area, costs-and-thresholds]
    asks:
      - why does moving the cut increase the error
      - does moving the threshold lower the error rate
      - what happens if I move the threshold
    say: >-
      Moving the cut trades one kind of mistake for the other. Away from the Bayes boundary you add
      more mistakes than you remove, though they may be cheaper ones.

  - id: threshold-not-half
    skills: [costs-and-thresholds, two-class-rule]
    asks:
      - why is the threshold not 0.5
      - why lower the threshold
      - why is the best threshold far from 0.5 in practice
      - why do costs change the threshold
      - is the threshold always 0.5
    say: >-
      0.5 is best only with true chances and equally costly mistakes. If one mistake costs more, it
      pays to risk more of the other.

  - id: training-error-flatters
    skills: [training-and-test-error]
    asks:
      - why not choose by training error
      - difference between training error and test error
      - why is the test error higher
      - why use test error
      - why is training error lower
    say: >-
      A model has already seen the answers to its training data, and can memorise them. Only new
      cases show how well it really predicts.

  - id: own-nearest-neighbour
    skills: [training-and-test-error, knn]
    asks: [why is the training error 0 for 1-NN, why does K=1 have no training error]
    say: >-
      Ask which training point lies closest to a training point. It is that point itself, with its
      own label.

  - id: accuracy-misleads
    skills: [confusion-matrix]
    asks: [why is accuracy misleading, why not just use accuracy, why is high accuracy not enough]
    say: >-
      When one class is rare, a rule can miss every case of it and still be right most of the time.
      Look at each class separately.

  - id: sensitivity-or-precision
    skills: [confusion-matrix]
    asks:
      - difference between sensitivity and precision
      - difference between sensitivity and specificity
      - is recall the same as precision
    say: >-
      They look inside different groups. Sensitivity starts from the real yes cases, and specificity
      from the real no cases. Precision starts from the cases predicted yes.

  - id: indicator-counts
    skills: [knn]
    asks:
      - is the I in the KNN formula an identity matrix
      - what is the I in the formula
      - why divide by K
    say: >-
      The I(…) in that formula is 1 when a neighbour is in the class and 0 when it is not. The sum
      just counts those neighbours, and dividing by K makes it a share.

  - id: size-of-k
    skills: [knn]
    asks:
      - why is small K more flexible
      - how do you choose K
      - what happens when K is bigger
      - why does K change the answer
      - why use an odd K
    say: >-
      With few voters, one odd point can swing the result. With many, local detail is averaged away.
      K is chosen by error on new cases, and an odd K avoids ties between two classes.

  - id: score-is-not-a-chance
    skills: [logistic-regression]
    asks:
      - why isn't the score the probability
      - why use the S curve
      - why not a straight line for the probability
      - difference between odds and probability
      - why the sigmoid
    say: >-
      A score can be any number, and odds any positive number, but a chance must lie between 0 and
      1. The S-shaped curve squeezes the score into that range.

  - id: score-at-the-boundary
    skills: [logistic-regression]
    asks:
      - why set the score to 0
      - why not set the score to 0.5
      - why does the sign of the score decide
    say: >-
      The boundary is where the chance is 0.5, and the score is not the chance. Even chances mean
      odds of 1, and the score is the log of the odds.

  - id: shared-spread
    skills: [lda]
    asks:
      - why is the LDA boundary straight
      - why is LDA linear
      - difference between LDA and QDA
      - why the same variance
    say: >-
      When the classes share one spread, the squared terms cancel as you compare them. Separate
      spreads leave those terms in, which bends the boundary.

  - id: why-naive
    skills: [naive-bayes]
    asks:
      - why is it called naive
      - why multiply the likelihoods
      - why do we multiply
      - why assume independence
      - why multiply and not add
    say: >-
      It assumes that, within a class, one input tells you nothing about another. Chances of
      independent things multiply. That is rarely quite true, hence "naive".

  - id: zero-count
    skills: [naive-bayes]
    asks:
      - what if a count is zero
      - why add 1 to the counts
      - why does a zero wipe everything out
      - why smoothing
    say: >-
      One zero in a product wipes out all the other evidence. Not seen in a sample does not mean
      impossible, so a little is often added to every count.
