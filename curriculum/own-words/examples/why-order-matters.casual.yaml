# Model-written and model-labelled.
correct:
  - different denominators
  - ones out of students, others out of defaulters
  - ur looking at diff groups
  - most dogs have 4 legs but most 4 legged things arent dogs, different pool ur picking from
  - same overlap divided by different totals
  - 10 student defaulters, 1000 students, 20 defaulters. 1% vs 50%
  - first is what % of students default, second is what % of defaulters r students
  - the thing after the bar sets who ur counting among and thats not the same crowd
  - um cos the number of students isnt the same as the number of defaulters?
  - in the first you only look at students and in the second you only look at people who defaulted
  - u condition on a different population each time
  - one divides by P(student) the other by P(default)
  - diffrent base group
  - nearly all popes r catholic, hardly any catholics r pope 😂 depends which lot u start from
  - same middle of the venn but compared to a different circle
  - theres loads of students n few defaulters so the shared bit is a different share of each
  - the "out of" changes
  - zoom in on students vs zoom in on defaulters
  - bottom of the fraction isnt the same
  - different reference class innit
  - hmm one asks among students who defaults, other asks among defaulters whos a student
  - sample space shrinks to a different set of ppl
  - top is same but the dominators differ
  - filter by student first or filter by default first, u get 2 different lists to take a % of
  - fractions of two separate wholes
  - ur dividing by all students in one n all defaulters in the other
  - each is a % of a different bunch of ppl
  - most nba players r tall but few tall ppl r nba, the starting group changes
  - 5 out of 200 students vs the same 5 out of 10 defaulters
  - what ur given picks the pool and the pools arent the same size
  - same numerator diff denominator
misconceptions:
  same-thing:
    - they cant, same thing
    - order doesnt matter
    - both r just student and default so equal
    - its symmetric like 2x3 and 3x2
    - only a rounding diff, theyre identical
    - pretty sure u can flip it n get the same number
  complements:
    - they add up to 1
    - one is 1 minus the other
    - if ones 30% the others 70
    - theyre complements
    - together they make 100%
    - theyre opposites so they sum to one
  reversed:
    - first is out of defaulters second is out of students
    - P(default|student) is the chance a defaulter is a student
    - P(student|default) means how many students go on to default
    - left one assumes u know they defaulted
    - 1st = share of defaulters who study, 2nd = share of students who default
    - the first looks at defaulters n asks how many r students
wrong:
  - students r broke 💸
  - theyre different
  - cos the letters r swapped
  - given bar group default student
  - same denominator
  - bc theyre independent
  - one is a probability the other isnt
  - bayes
  - not bc of the groups
  - pass
  - student loans r different
  - bc order matters
  - one of them is negative
