correct:
  - The max is the largest posterior probability, whereas the argmax is the label at which it is attained.
  - max_k P(Y=k|X) is a probability; argmax_k P(Y=k|X) is the k that achieves it.
  - np.max(p) returns the top value, np.argmax(p) returns its index
  - For p = [0.2, 0.7, 0.1], max gives 0.7 and argmax gives the second class.
  - Argmax is the leading diagnosis and max is how probable that diagnosis is.
  - 'Think of utility: max is the highest level reached, argmax is the choice that reaches it. Here the choice is a class.'
  - Max give the most big probability, argmax give the class who has it.
  - 'Simple: max says how much, argmax says which one.'
  - They are not the same thing. Max yields the greatest chance while argmax names the class it belongs to.
  - When we scan the list of probabilities for the greatest, we may report either that number, which is the max, or the category it was attached to, which is the argmax.
  - The maximum is the value of the function at its peak; the argmax is the maximiser, i.e. the class.
  - argmax -> predicted label, max -> that label's probability
  - In a dict of class to prob, max is the biggest value and argmax is its key.
  - Max is the height of the tallest bar, argmax is the name written under it.
  - The winning class is the argmax, and its posterior is the max.
  - One returns the highest probability (max) and the other the class having it (argmax).
  - ŷ = argmax is the most probable category, and max = P(Y=ŷ|x).
  - If flu is 60% and cold is 40%, the max is 60% and the argmax is flu.
  - Argmax is not a probability but the class that comes top; the top probability itself is the max.
  - With argmax we obtain the class more probable, with max we obtain the value of his probability.
  - Max lives in [0,1], being the largest chance. Argmax lives in the set of labels, being the owner of that chance.
  - 'It''s the winning bid versus the winning bidder: max is the top chance, argmax the class.'
  - max is what the biggest entry is, argmax is where it sits in the array
  - The former is the greatest of the probabilities, the latter the class to which it corresponds.
  - Use argmax to find out which class to predict and max to find out how likely that prediction is.
  - Max outputs the peak probability. Argmax outputs the argument, here the class, producing that peak.
  - i = argmax(p) is the class index, and p[i] is the max
  - Maximum means highest number among the chances, but argument of maximum means which class is having this number.
  - Anyone knows that argmax identifies the favourite class while max quotes its probability.
  - The modal class is given by argmax; the probability mass on it is given by max.
  - Argmax discards the number and keeps the best label. Max discards the label and keeps the best number.
  - Like an election, where max is the winner's vote share and argmax is the winner.
  - Both look for the largest chance, but max hands back the chance and argmax hands back the class.
  - Taking max leaves you with the top score, such as 0.85; taking argmax leaves you with its label, such as spam.
  - in pandas terms max is the largest prob and argmax is idxmax, the label of that row
  - It's tempting to say argmax is the largest value, but that is max. Argmax is the class where it occurs.
  - Max answers "how high is the best probability?" and argmax answers "whose is it?"
  - The likeliest outcome is what argmax reports, with max reporting the size of its chance.
  - Max = largest P(k|x). Argmax = corresponding k.
  - The value of the highest posterior is called max, and the position of it is called argmax.
ideas:
  max-is-value:
    - The max is the largest of the posterior probabilities.
    - np.max gives the top number in the array, can't recall the other one
    - Max is the most high chance, for example 0.7.
    - max_k P(Y=k|x) is a number, namely the greatest probability.
    - Max reports how probable the leading diagnosis is.
  argmax-is-class:
    - The argmax is the label whose posterior is greatest.
    - argmax returns the index of the top entry
    - Argmax tell us which class is winner.
    - Argmax names the most likely diagnosis. I am unsure about max.
    - The maximising k is what argmax outputs.
misconceptions:
  swapped:
    - The max is the most probable label, whereas the argmax is its probability.
    - np.argmax returns the top value and np.max returns its index
    - With flu at 60%, max is flu and argmax is 60%.
    - Argmax says how much, max says which one.
    - The former is the winning class, the latter its chance.
    - Max give the class, argmax give the number of probability.
  same-thing:
    - They are two notations for a single operation.
    - argmax is just an alias for max
    - Both return the largest posterior, so there is no real distinction.
    - Is equal, only the name changes.
  other-statistic:
    - Max is the top probability and argmax is the mean of the probabilities.
    - Argmax is the second largest value.
    - argmax sums the array while max takes the biggest entry
    - Argmax is the gap between the highest and lowest chances.
wrong:
  - max, argmax, index, probability, label, largest
  - Max and argmax differ when you have the chance of each class.
  - Both are important operators in optimisation and each has its own role.
  - Max is not the largest probability and argmax is not the class.
  - Max is for continuous data and argmax is for discrete data.
  - Argmax runs faster on big arrays.
  - Max is the smallest chance and argmax is the least likely class.
  - One of them has arg in front.
  - Max is the prior and argmax is the posterior.
  - Max is the top chance and argmax is its class, and the max is always equal to 1.
  - Max is used in training and argmax in testing.
  - Max is the number of classes and argmax is the number of features.
  - Argmax is a more accurate version.
  - Argmax picks a class at random.
  - Max gives the error rate while argmax gives the threshold.
  - Argmax takes arguments and max doesn't.
