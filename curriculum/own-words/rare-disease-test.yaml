id: rare-disease-test
skill: bayes-theorem
level: 2
ask: A screening test is right 95% of the time, for ill and healthy people alike. Yet most people who test positive are healthy. How can that be?
hint: Picture 1,000 people being screened, and think about who they are.
model_answer: The disease is rare. There are so many more healthy people that their false alarms outnumber the true cases.
ideas:
  - id: low-base-rate
    credit: "Yes: the disease is rare, so most people tested are healthy."
    ask: What would you need to know about the people tested, before seeing any result?
    choice:
      ask: When do false alarms outnumber the true cases?
      right: When the disease is rare
      wrong:
        When the disease is very common: Then most positives come from people who really are ill.
        Never, with a 95% test: 5% of a very large group can exceed 95% of a tiny one.
misconceptions:
  - id: reversed
    name: reading a conditional chance backwards
    say: 95% is the chance of a positive given illness. The chance of illness given a positive also depends on how rare the disease is.
  - id: bad-test
    name: blaming the test and ignoring the base rate
    say: The test works just as stated. If 10 in 1,000 are ill, it flags about 10 of them, and also about 50 of the 990 healthy people.
