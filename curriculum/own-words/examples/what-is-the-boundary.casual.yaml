correct:
  - where the prediction flips, at 50/50
  - line where u swap from guessing A to B, both probs 0.5 there
  - border between the two predicted regions, its where theyre equally likely
  - tipping point where the answer changes. p = .5
  - like a country border, one side u say red other side blue, and on it its a coin toss
  - where it changes its mind, ie the chances tie
  - P(A|x)=P(B|x), cross it and the predicted label switches
  - um the place the classifier goes from one class to the other, i think at 50%?
  - its the dividing line between predict yes and predict no and it sits where both are fifty fifty
  - cutoff where spam turns into not spam in the prediction, half n half chance
  - boundry = where guess swaps over, probs equal
  - edge of each class's prediction zone. dead heat there
  - the fence 🚧 diff guess on each side, even odds on top
  - call flips there cos neither class is more likely than the other
  - 49% u say no 51% u say yes so its the switch at exactly 50
  - separates where we predict 1 from where we predict 0, posterior is 1/2 on it
  - where the posteriors cross so the winner changes
  - set of x where its a draw between the classes, step either way and u get a different prediction
  - output changes class there, happens when each has prob a half
  - hmm so its where the decision goes the other way.. with two thats when theyre neck and neck
  - switchover pt for the guess, 0.5 each
  - the decision foundry is where the predicted class changes, chances are level there
  - 50-50 line, model picks A one side B the other
  - can be curvy, its just wherever the prediction swaps, which is where both r equally probable
  - splits the space into say-cat and say-dog, located at P(cat)=0.5
  - seesaw is balanced, both chances same, go past and the prediction tips to the other class
  - where one label stops being ur pick and the other starts. toss up point
  - odds 1:1, the classification changes over there
  - if pass chance hits 50% at 4 hrs revision then 4 hrs is the boundary, below predict fail above predict pass
  - frontier between decision regions, equal posteriors
  - prediction goes orange→blue there, both at 50 percent
  - its where the lead changes hands so u guess differently, two classes tied at .5
  - point where u'd change ur bet, when its evens
  - a threshold in x where the verdict switches and for two classes its at point five probability
  - on it the model is torn 50 50, off it u get class 1 on one side n class 2 on the other
  - predicton chnages there, probs r the same for both
  - marks off which inputs get which label, lies where the 2 chances match
  - where argmax jumps to the other class, p=0.5
  - guess A here, guess B there, boundary is the bit between where theyre just as likely
  - flip line for predictions 🔄 half chance each
ideas:
  prediction-switches:
    - where the prediction flips
    - line between guessing A and guessing B
    - the point it changes its mind
    - border of the predicted regions, not sure where tho
    - one side u say spam other side u say ham
    - cross it n u get a different label
    - where the classifier swaps answer 🔄
  chances-tie:
    - at 0.5
    - where its 50/50
    - both classes equally likely
    - the probs tie
    - P(A|x) = P(B|x)
    - coin toss territory 🪙
    - where the posteriors are level
misconceptions:
  always-straight:
    - its always a straight line
    - a straight line, has to be linear w 2 classes
    - where the prediction flips, and it can never curve
    - ruler line thru the plot, always dead straight
    - two classes means its gotta be a flat line
  perfect-split:
    - line with all the reds on one side and all the blues on the other
    - splits the classes perfectly
    - where no points get misclassified
    - wall that no point is ever on the wrong side of
    - separates them w zero mistakes
  wrong-chance:
    - where the prob is 0
    - when chance hits 100%
    - guess flips at 0.95
    - at p=0.75 i think
    - where both chances are 1
  middle-of-the-data:
    - middle of the graph
    - at the mean of all the data
    - always halfway between the two centres
    - the median so half the points r each side
    - smack in the centre of the dots
wrong:
  - a line
  - the boundary of the decision
  - edge of the dataset
  - boundary class 0.5 line tie switch
  - where the prediction never changes
  - where the chances are most different
  - between
  - 4 runs in cricket 🏏
  - its the error rate
  - where the model is most sure
  - the chances arent equal there
