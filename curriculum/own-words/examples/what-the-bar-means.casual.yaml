# Model-written and model-labelled.
correct:
  - prob its spam given the words
  - chance of spam if the email says x0
  - u've read the words, now how likely is it junk
  - out of all emails w those exact words, the fraction that r spam
  - how likely spam knowing X is x₀
  - say it says "win cash now", its the chance that one is spam
  - spam probability conditional on the text
  - um the likelihood of it being spam once we know whats written in it?
  - probability that why is spam given that ex is ex nought
  - given these words whats the chance its spam
  - probabilty of spam givin words x0
  - '% of emails worded like this that turn out spam'
  - posterior for spam after seeing the content
  - chance its a spam 📧 when the words r x0
  - assuming the wording is x0, how probable is the spam label
  - filter down to emails with x0 then see what share is spam
  - how sure u are its spam based on the words u saw
  - P of spam, words already known
  - for an email containing x0, chance it belongs in the junk folder
  - bar means given so spam chance given those words
  - chance of span given the words in it
  - we know the text. we dont know the label. its the prob the label is spam
  - provided it reads x0, risk that its spam
  - if i get 100 mails all saying x0 what percent r spam
  - seeing that the words r x0, how likely is it we got spam
  - among mails with this wording the spam rate
  - chance the label = spam when we already know its contents
  - prob of junk mail, given what it says
  - someone shows u the text x0, its ur probability that its spam
ideas:
  chance-of-class:
    - chance its spam
    - prob the email is junk
    - how likely the label is spam
    - spam probability 📧
    - its the probability of being spam
  given-the-input:
    - given the words
    - the bar means we already know X is x0
    - smth conditional on the text
    - ur told what the email says
    - knowing the words r x0
misconceptions:
  reversed:
    - chance of those words given its spam
    - how likely spam is to contain x0
    - if its spam, prob it says that
    - share of spam emails that have these words
    - take a spam email, how likely r these words
  joint:
    - prob its spam and has those words
    - chance both happen together
    - spam AND x0
    - fraction of all emails that r both spam n worded x0
    - chance of spam plus the words being x0 at the same time
  division:
    - spam divided by words
    - P(spam) over x0
    - Y ÷ X
    - the line means divide so spam prob divided by the word count
    - its a fraction, spam on top words underneath
wrong:
  - the email is spam
  - chance its not spam
  - P Y spam X x0
  - spam or words
  - number of spam words
  - tinned meat
  - its a formula
  - how accurate the filter is
  - Y equals spam and thats that
  - absolute value of x
