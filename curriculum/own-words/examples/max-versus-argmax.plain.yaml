# Model-written and model-labelled.
correct:
  - The max says how high the top chance is. The argmax says whose chance that is.
  - Ask max and you get 0.7. Ask argmax and you get dog.
  - Max states the winner's probability and argmax names the winner.
  - The biggest probability is called the max, and the class behind it is called the argmax.
  - max would be something like 0.65, argmax would be something like spam
  - Argmax hands you a class name. Max hands you a figure.
  - One is the top probability, that's max. The other is the class on top, that's argmax.
  - If the chances are 0.1, 0.6 and 0.3, max is 0.6 and argmax is the second class.
  - argmax is the class we predict, max is the probability we give it
  - 'Max measures, argmax identifies: the size of the best chance against the class that has it.'
  - The class with the top chance is the argmax and that top chance is the max.
  - max is how much the winner got and argmax is who the winner is
  - Max is the greatest of the probabilities. Argmax is the class to which it belongs.
  - argmax says it's a cat, max says I'm 80% sure
  - Max is the highest point on the y axis and argmax is the x where it happens.
  - max keeps the number and drops the class, argmax keeps the class and drops the number
  - The result of max is a probability, the result of argmax is a class.
  - Take the max for the value, take the argmax for the class.
  - max is the largest one of the probabilities, argmax is the class it came from
  - argmax answers which class, max answers with what probability
ideas:
  max-is-value:
    - Max is the top probability. I forget what argmax does.
    - The max is the biggest of the numbers.
  argmax-is-class:
    - Argmax picks out the class whose probability is the maximum.
    - The argmax is whichever class reaches the max.
misconceptions:
  swapped:
    - The max says whose chance is top. The argmax says how high it is.
    - Ask argmax and you get 0.7. Ask max and you get dog.
    - The biggest probability is called the argmax, and the class behind it is called the max.
    - Max hands you a class name. Argmax hands you a figure.
    - max is the class we predict, argmax is the probability we give it
    - The class with the top chance is the max and that top chance is the argmax.
    - The result of argmax is a probability, the result of max is a class.
    - Take the argmax for the value, take the max for the class.
  same-thing:
    - Argmax is the formal way to write max.
    - Each of them returns the top probability.
wrong:
  - Max is the biggest value and argmax is the biggest argument.
  - max is the value and argmax is the formula for finding it
  - Max is the top probability and argmax is how many classes there are.
  - Max is the value; argmax is the gap to the next class.
