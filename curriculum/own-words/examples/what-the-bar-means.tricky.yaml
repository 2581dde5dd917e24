# Model-written and model-labelled.
correct:
  - chance of spam given those words
  - How likely the email is to be spam once you know its words are x0.
  - Out of all emails with exactly that wording, the fraction that are spam.
  - The conditional probability that the label is spam, given that the predictor X takes the value x₀.
  - If the text is 'win cash now', it's the probability that an email saying that is spam.
  - Is the probability the mail be spam when we know already the words are x0.
  - probabilty its spam givn the words r x0
  - so you've read the email and seen what it says and now it's how likely is it that it's junk
  - the posterior probability of spam after observing the words x0
  - It's not the chance of the words. It's the chance of spam, with the words already known.
  - I think its the probability of being spam if the email contains x0?
  - Put every email whose words are x0 in a pile and pull one out. It's the chance that one is spam.
  - prob of spam conditional on X being x0
  - Say 200 emails have those words and 150 are spam, then it's 0.75, the share of them that's spam.
  - Knowing what's written in it, how probable is spam
  - 'The bar means given, so: probability the email''s spam given its content is x0.'
  - for an email with these particular words, the chance it's spam
  - Assuming the words are x nought what's the probability that the message is spam
  - the spam rate among messages worded x0
  - Like chance of rain given clouds, but here it's chance of spam given the words you see.
  - P that its junk mail, based on the words it has
  - How sure we should be that it's spam, in light of the fact that the words are x₀.
  - We fix the words to x0 and ask which probability has the label to be spam.
  - What percent of the time an email turns out to be spam when it has that text.
  - Not spam AND x0, but the probability of spam supposing x0 is what the email says.
  - the chance this email is spam now that we've seen the words in it
  - Probability of the spam label, restricted to emails where X = x0.
  - given x0 as the words, chance of spam
  - It is the updated probability of spam, taking into account that the email's wording was observed to be x0.
  - u know the words, u dont know the label, and this is how likely the label is spam
  - Roughly the risk of a message being spam provided its words match x0.
  - This denotes the proportion of spam within the subpopulation of emails whose word content equals x₀.
ideas:
  chance-of-class:
    - It's a probability that the email is spam.
    - how likely it is to be junk
    - something about the chance of the label being spam
  given-the-input:
    - The bar means we already know the words are x0.
    - given that the words are x₀
    - we only look at emails with that wording
misconceptions:
  reversed:
    - The chance the words are x0 given that the email is spam.
    - out of all spam emails, how many have these words
  joint:
    - The probability that an email is spam and has the words x0.
    - share of all emails that are both spam and worded x0
  division:
    - The chance of spam divided by the chance of the words.
    - its Y = spam over X = x0, the line is a divide sign
wrong:
  - The chance the email is not spam given its words are x0.
  - The chance it's spam given who sent it.
  - It is not the probability of spam given the words.
  - probability given spam words conditional label bar
  - It means P of Y equals spam bar X equals x0.
  - The chance of spam given the words, which is always the same as the chance of the words given spam.
  - A spam filter moves unwanted email to a separate folder.
  - It is a fundamental expression capturing the relationship between the variables.
  - Given the chance I'd order spam at the bar.
  - The number of words in a spam email.
  - The chance of spam regardless of what the words are.
  - The probability that it's spam or the words are x0.
  - It says that an email with words x0 is definitely spam.
  - The cost of spam given that the words are x0.
  - probability of spam given that the words are anything other than x0
  - The chance that the filter makes a mistake on words x0.
  - The prior probability of spam before reading any words.
  - Knowing it's spam, how probable that wording is.
  - the percent of the words in the email that are spammy
  - How likely the words x0 are to show up in any email.
  - It's the chance of spam given x0 and it can be any number from -1 to 1.
  - The correlation between spam and the words.
  - Y is the label and X is the words
  - The chance the email is spam when it has zero words.
  - The chance an email gets opened given its words.
  - the p value for testing whether x0 is spam
  - Probability it's spam, given that we know the label.
  - The absolute value of spam at x0.
