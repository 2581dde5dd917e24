id: what-the-bar-means
skill: conditional-probability
level: 1
ask: Y is an email's label and X is the words in it. What does P(Y = spam | X = x₀) mean?
hint: Take it in two halves. Read what stands left of the bar, then think about what the bar adds.
model_answer: It is the chance that an email is spam, given that its words are x₀.
ideas:
  - id: chance-of-class
    credit: "Yes: it is the chance that the email is spam."
    ask: Look at the left half, P(Y = spam). What does that number measure?
    choice:
      ask: What does P(Y = spam | X = x₀) measure?
      right: The chance the email is spam
      wrong:
        The chance of seeing those words: The words are right of the bar, so they are already known.
        The number of spam emails: P gives a chance between 0 and 1, not a count.
  - id: given-the-input
    credit: "Yes: the words are already known."
    ask: What does the right half, "| X = x₀", add?
    choice:
      ask: How do you read the bar in P(Y = spam | X = x₀)?
      right: Given that
      wrong:
        Divided by: The bar is not a fraction line. It comes before what you already know.
        And at the same time: That is a joint chance, which is written with a comma.
misconceptions:
  - id: reversed
    name: reading a conditional chance backwards
    say: That reads it backwards. What is known stands right of the bar, and here that is the words. The chance is about the left side, the label.
  - id: joint
    name: reading the bar as "and"
    say: That is the chance of both at once, among all emails. The bar means "given", so we look only at emails with those words.
  - id: division
    name: reading the bar as "divided by"
    say: The bar is not a fraction line. It means "given", and what follows it is what you already know.
