# Model-written and model-labelled.
correct:
  - Max gives you the highest probability, while argmax gives you the class that has that highest probability.
  - max is the actual highest value and argmax is the class label that produces it
  - 'Max: what''s the biggest chance? Argmax: which class has it?'
  - Argmax returns the class, max returns the probability of that class.
  - The max is a number between 0 and 1; the argmax is a category.
  - max tells me how probable the best class is, argmax tells me what the best class is
  - argmax is the k where the probability peaks and max is the probability at that k
  - For (0.2, 0.5, 0.3), max = 0.5 and argmax = class 2.
  - Max is the best score, argmax is who scored it.
  - The maximum is the largest posterior, whereas the arg max identifies the class attaining it.
  - max → value, argmax → index
  - argmax points to the winner, max says by how much probability it won with
  - max returns 0.7, argmax returns 'dog'
  - Argmax is the answer you predict, max is the chance that it's right.
  - They both look for the biggest, but max reports the value and argmax reports the class.
  - max is the highest probability. argmax is not a probability, it's the class that has it.
  - Max finds the biggest probability. Argmax finds which class gives the biggest probability.
  - the value of the highest chance is max, the class with the highest chance is argmax
  - max is the number you get, argmax is the class you get it from
  - Argmax gives the location of the maximum and max gives the maximum itself.
  - While max yields the greatest probability, argmax yields the corresponding class.
  - max = the biggest chance, argmax = the thing with the biggest chance
  - argmax tells you which class is most likely, max tells you its probability
  - Max is about the value, argmax is about the label.
  - with max you get how likely, with argmax you get which one
ideas:
  max-is-value:
    - Max is the largest probability among the classes.
    - max is the highest probability and argmax is something else
  argmax-is-class:
    - Argmax gives the class with the maximum probability.
    - argmax is the class that has the max value
    - argmax returns the label whose max probability is highest
misconceptions:
  swapped:
    - Max gives you the class with the highest probability, while argmax gives you that highest probability.
    - Argmax returns the probability of the best class, max returns the class.
    - 'Max: which class? Argmax: how big?'
    - For (0.2, 0.5, 0.3), argmax = 0.5 and max = class 2.
    - max → index, argmax → value
    - the value of the highest chance is argmax, the class with the highest chance is max
    - argmax tells you how likely the best class is, max tells you which class it is
    - Max is who won and argmax is their score.
    - The argmax is a number between 0 and 1; the max is a category.
    - max is the most likely class and argmax is its probability
    - max is the class label, argmax is the class probability
  same-thing:
    - Max and argmax both give you the biggest value.
    - max is the highest probability and argmax is the highest probability too
wrong:
  - max gives the value and argmax doesn't give the class
  - max is the biggest number and argmax is the class with the smallest chance
  - max is the highest value, argmax is the number of classes with it
  - max is the value, argmax is a random class
  - Max is the value and argmax is any class above 0.5.
  - max is the biggest x value and argmax is the biggest class
  - max value argmax index label probability which
