# Model-written and model-labelled.
correct:
  - lowest possible error
  - nothing beats it on average
  - its the best u can possibly do w those inputs
  - min error rate of any classifier
  - like the world record that cant be broken, no method gets fewer wrong long run
  - its optimal, every other model has at least as much test error
  - still makes mistakes but fewer than or same as anything else
  - um cos no other rule can be more accurate i think
  - its the floor for error so everyone compares to it
  - you cant get a smaller expected error no matter what method you use
  - unbeatable accuracy 🥇
  - lowset misclassification rate there is
  - the GOAT, no classifier can outperform it
  - if bayes gets 10% wrong nobody is getting 9 on average
  - its the ceiling on accuracy
  - always picks the likeliest class so mistakes r as few as they can be
  - theoretical best
  - others can tie it at most, never do better
  - minimises chance of being wrong
  - only the irreducible error is left, cant go lower
  - least wrong possible
  - knn trees nets whatever, none get under its error rate
  - bays has the smallest test error achievable
  - gets the most right that anyone could in the long run
  - as good as classification gets, cant be improved on
  - u literally cannot make fewer errors on average
  - every other classifier is equal or worse
  - sets the minimum error, the rest just try to get near it
  - highest accuracy thats possible from those features
  - its the speed of light of classifiers, nothing does better
  - no ones topping its expected hit rate
misconceptions:
  never-errs:
    - its never wrong
    - 100% accuracy
    - zero error 💯
    - perfect predictions every time
    - best possible cos it makes no mistakes
    - flawless, gets all of them
  most-used:
    - everyone uses it
    - industry standard
    - most popular one irl
    - its what all the companies run
    - the go to method in practice
    - most data scientists use it day to day
  the-theorem:
    - its the formula for flipping conditional probs
    - cos P(A|B)=P(B|A)P(A)/P(B)
    - bayes theorem is famous
    - its the theorem that updates ur beliefs
    - its the equation linking prior n posterior
    - its the famous rule for reversing a probability
wrong:
  - highest error rate
  - its fast
  - its good
  - lots of models beat it
  - gold error optimal classifier standard
  - bc its the gold standard
  - oldest one
  - its expensive ✨
  - doesnt have the lowest error
  - easy to understand
  - won a medal
  - simple n quick to train
  - its error is bigger than the others
