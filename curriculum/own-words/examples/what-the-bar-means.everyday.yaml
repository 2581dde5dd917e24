# Model-written and model-labelled.
correct:
  - The chance an email is spam given that it contains the words x0.
  - If you know the words are x₀, how likely it is to be spam.
  - Out of all emails with exactly those words, the fraction that are spam.
  - probability of spam once you've seen the text
  - Having read these words, the odds this message is junk.
  - How often emails worded like x0 turn out to be spam.
  - The probabilty the label is spam, conditional on the words being x0.
  - For an email that says "win cash now", it's the chance that it's spam.
  - We already know the wording and are asking how probable spam is.
  - It's the spam risk for a message with this particular content.
  - Look only at emails whose words are x₀ and see what share is spam.
  - The likelihood of it being spam when its words are x0.
  - How sure we can be that it's spam based on the words in it.
  - Supposing X is x0, the chance that Y is spam.
  - The updated chance of spam after taking the words into account.
  - chance its spam, knowing what it says
  - Among messages with that text, the percentage labelled spam.
  - Given these words, how likely is spam?
ideas:
  chance-of-class:
    - The chance the email is spam.
    - how likely it is to be junk
  given-the-input:
    - The bar means we already know the words are x0.
    - It's conditional on the email's words.
misconceptions:
  reversed:
    - The chance of seeing those words given it's spam.
    - Out of spam emails, how many have the words x0.
  joint:
    - The probability it's spam and has the words x0.
    - How likely both happen together, spam plus that wording.
  division:
    - The chance of spam divided by the words.
    - You divide Y = spam by X = x0.
wrong:
  - It means the email is definitely spam.
  - The number of spam words in the email.
