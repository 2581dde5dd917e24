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
    patterns:
      - $share .. without:$words $spam
      - $share ... is|being|as + $spam unless $share .. without:$spam $words ... given|if|when + it|y|that|the ... $spam
      - $spam + $share
      - $share ... turn_out|end_up + $spam
    replies:
      - $share unless $share .. without:$spam $words
  - id: given-the-input
    credit: "Yes: the words are already known."
    ask: What does the right half, "| X = x₀", add?
    choice:
      ask: How do you read the bar in P(Y = spam | X = x₀)?
      right: Given that
      wrong:
        Divided by: The bar is not a fraction line. It comes before what you already know.
        And at the same time: That is a joint chance, which is written with a comma.
    patterns:
      - $given .. without:$spam $words
      - $given .. email ... $share
      - bar|line .. given
      - $words + already|is + know|given|seen
    replies:
      - $given
      - $words .. know|saw|seen|observed
misconceptions:
  - id: reversed
    name: reading a conditional chance backwards
    say: That reads it backwards. What is known stands right of the bar, and here that is the words. The chance is about the left side, the label.
    patterns:
      - $share .. without:$spam $words ... given|if|when|knowing|among .. without:$words $spam
      - if|given|of_all|among|out_of|know .. without:$words $spam ... $share .. without:$spam $words unless given|if|know .. without:$spam $words
      - likely + a + spam .. contain|have|use
      - $share + $spam|a_spam|a_spam_email .. contain|have|use|include
  - id: joint
    name: reading the bar as "and"
    say: That is the chance of both at once, among all emails. The bar means "given", so we look only at emails with those words.
    patterns:
      - joint|both|together|at_the_same_time unless given
      - $share .. $spam + and .. $words unless given|if|when|know
  - id: division
    name: reading the bar as "divided by"
    say: The bar is not a fraction line. It means "given", and what follows it is what you already know.
    patterns:
      - divide|over|ratio + by|p|the|x|of unless given
doubts:
  - $share .. not:spam
  - whatever|regardless|definitely|or_have|number_of
  - before|without .. any:look|see|read|know
words:
  spam: spam, junk, y, label
  words: word, x, x 0, content, text, feature, input, wording, evidence, what it says, contain
  given: >-
    given, if, when, once, knowing, know, after, assuming, conditional on, conditioned on, based on,
    provided, supposing, among, of all, out of, for an email, for this, for a, with, containing,
    seeing, seen, read, observe, looking, condition, holding, fixed, suppose, filter, in light of,
    using, for the
  share: $chance, share, fraction, likely, sure, percent, how often, belief, how probable
