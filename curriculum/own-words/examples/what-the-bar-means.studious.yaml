# Model-written and model-labelled.
correct:
  - The conditional probability that the email is spam, given that its word vector equals x₀.
  - It is the posterior probability of spam after observing the words x₀.
  - filter to rows where X == x0, then take the fraction labelled spam
  - 'Like the risk of disease given symptoms: the risk of spam given these words.'
  - Among all emails with exactly this wording, the proportion that are spam.
  - Is the probability of the mail be spam knowing that his words are x₀.
  - Chance of spam given the words. Trivial.
  - The bar is not division. It means how likely spam is once we know the words are x₀.
  - Suppose we have opened the message and found its contents to be x₀; the expression then tells us how probable it is, in the light of that, that the label is spam.
  - The probability of the spam label conditional on the features taking the value x₀.
  - If an email reads x₀, this is how likely it is to be junk.
  - Our degree of belief that it's spam, having seen its text.
  - How often messages containing those words turn out to be spam.
  - It's the chance of spam given the words, not the chance of the words given spam.
  - Holding X fixed at x₀, the probability that Y is spam.
  - the spam probability for the input x0
  - When the words are x₀, how much probable is that the email is spam.
  - The share of spam in the subpopulation of emails with X = x₀.
  - Probability that Y equals spam given X equals x₀.
  - Assuming the message has these particular words, the chance that it is spam.
  - With the content known to be x₀, it measures how probable spam is.
  - The probability of being spam for an email whose words are x₀.
  - Take the words as evidence; it is the updated probability of spam.
  - Provided that we observe x₀, the chance the true class is spam.
  - Out of the messages worded x₀, the fraction that are junk.
  - The probability of the class spam in the event that the observed text is x₀.
  - you've read the words x0, now how likely is it that it's spam
  - Possibility in percent that email is spam, if we know it contains the words x₀.
  - It is no joint probability; it's the chance of spam conditioned on those words.
ideas:
  chance-of-class:
    - The probability that the email is spam.
    - how likely the label is spam
    - It is the chance of the mail to be junk.
    - A number from 0 to 1 for the risk of spam.
    - It expresses how probable spam is.
  given-the-input:
    - The bar means that we condition on the words being x₀.
    - X is already known to be x0
    - We restrict attention to emails with those words.
    - The part after the bar says that the words have been observed.
misconceptions:
  reversed:
    - The probability of observing the words x₀ given that the email is spam.
    - Among spam emails, the fraction worded x₀.
    - If is spam, how probable are these words.
    - how often spam contains x0
    - How likely a spammer's email is to use the wording x₀.
  joint:
    - The probability that the email is spam and has the words x₀.
    - The joint probability of Y = spam and X = x₀.
    - fraction of all rows where both spam and x0 hold
    - The chance of both things at once, being spam and reading x₀.
  division:
    - The probability of spam divided by the probability of x₀.
    - Y over X, a ratio of label to words.
    - Spam divided by the words.
    - You divide Y = spam by X = x₀.
wrong:
  - probability spam given words conditional posterior
  - It means P(Y = spam | X = x₀).
  - The email is definitely spam.
  - The probability that it is not spam given the words.
  - Y is spam OR X is x0, like the pipe in C
  - The number of spam words in the email.
  - The accuracy of the spam filter.
  - It is the chance of spam given the words, and it always equals 0.5.
  - A standard piece of notation in probabilistic modelling.
  - The chance of spam before looking at any words.
  - The absolute value of X.
  - The words x₀ cause spam.
  - It is the overall spam rate in the inbox.
