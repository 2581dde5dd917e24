id: max-versus-argmax
skill: argmax
level: 1
ask: You have the chance of each class. How do max and argmax differ?
hint: Try it on cat 0.2, dog 0.7, fox 0.1. What would each one hand back?
model_answer: Max is the biggest chance itself, and argmax is the class that has that chance.
ideas:
  - id: max-is-value
    credit: "Yes: max is the biggest value itself."
    ask: And what does max hand back?
    choice:
      ask: The chances are cat 0.2, dog 0.7, fox 0.1. What is the max?
      right: "0.7"
      wrong:
        dog: Dog is the class that has the biggest chance, so it is the argmax.
        "1": That is the total of the chances, not the biggest one.
  - id: argmax-is-class
    credit: "Yes: argmax says which class wins."
    ask: And what does argmax hand back?
    choice:
      ask: The chances are sun 0.3, rain 0.6, snow 0.1. What is the argmax?
      right: rain
      wrong:
        "0.6": That is the biggest chance itself, so it is the max.
        snow: Snow has the smallest chance. Argmax looks for the biggest.
misconceptions:
  - id: swapped
    name: mixing up max and argmax
    say: The two are mixed up there. Max says how big the biggest chance is. Argmax says which class has it.
  - id: same-thing
    name: thinking max and argmax are the same
    say: They look for the same winner but hand back different things. For cat 0.2 and dog 0.8, the max is 0.8 and the argmax is dog.
  - id: other-statistic
    name: taking argmax for an average or another number
    say: Argmax is not an average, a total or another chance from the list. It names the class with the biggest chance.
