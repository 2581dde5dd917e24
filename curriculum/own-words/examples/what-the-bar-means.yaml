# Model-written and model-labelled.
correct:
  - the chance it's spam given the words are x0
  - probability of spam given x0
  - how likely the email is to be spam if it has those words
  - Of all emails with these words, the share that are spam.
  - prob its spam once u know what words r in it
  - The conditional probability that the label is spam, conditional on the features taking the value x0.
  - after seeing the words, how probable is spam
  - Is the probability of the mail be spam when we know the words.
  - odds of an email being junk based on its content
  - the posterior probability of spam for an email containing the words x0
  - you've read the email, now what's the chance that it is spam
  - the likelihood that Y is spam knowing that X equals x0
  - given these words, the probabilty the email is spam
  - chance of spam for this particular set of words
ideas:
  chance-of-class:
    - the chance the email is spam
    - probability of spam
    - how likely it is to be spam
    - the probability that Y is spam
  given-the-input:
    - given that the words are x0
    - we already know the words
    - the bar means given
    - assuming X is x0
misconceptions:
  reversed:
    - the chance of those words given it's spam
    - probability that X is x0 given Y is spam
    - how likely a spam email is to contain these words
    - if it's spam, the chance of seeing x0
    - of all spam emails, the share with those words
  joint:
    - the chance it's spam and has the words x0
    - probability of both spam and x0 happening together
    - the joint probability of spam and the words
  division:
    - probability of spam divided by x0
    - P of spam over P of X
wrong:
  - probability spam given words conditional
  - the chance it is not spam given the words
  - the email is spam because of the words
  - the number of spam emails with those words
  - the chance of spam whatever the words are
  - the chance it's spam or has the words
  - P(Y = spam | X = x0)
  - Y is the label and X is the words
  - if it has those words it's definitely spam
  - spam spam spam
