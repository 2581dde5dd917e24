glossary:
  - term: argmax
    aliases: [arg max]
    means: The argmax is which class has the biggest chance, not the chance itself.
    spot: [argmax]
confusions:
  - id: same-as-naive-bayes
    asks: [is this the same as naive bayes]
    say: No. The Bayes classifier knows the true chances. Naive Bayes estimates them from data.
