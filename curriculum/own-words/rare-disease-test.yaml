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
    patterns:
      - $rare unless $healthy + people|is + is|$rare + $rare
      - $prior .. $few
      - $few .. $prior
      - base_rate|prevalence
      - $few .. people|population|fraction|number|group|proportion|percentage|1000|100 .. $ill
      - $few .. any:have|ill|sick|got
      - $many .. without:positive $healthy unless $many .. $ill .. than .. $healthy
      - $healthy .. outnumber|majority|huge|bigger|larger|swamp
      - $ill .. not:common
      - $few .. any:$ill|real_cases
      - p + $pause + $ill + $pause .. $few
      - 1000|10000|100 ... 10|1 .. $ill
      - $healthy .. enormous|vast|massive
      - pre_test .. $few
      - not:neglect|ignore|forget .. any:$prior
    denials:
      - $ill + is + very|really|so|quite common
      - disease|illness + is + common
      - $ill .. not:rare
      - more + ill|sick .. than .. healthy
misconceptions:
  - id: reversed
    name: reading a conditional chance backwards
    say: 95% is the chance of a positive given illness. The chance of illness given a positive also depends on how rare the disease is.
    patterns:
      - impossible|it_can_not_be|contradiction|can_not_happen
      - positive .. mean .. 95|almost_certainly
      - 95 .. of .. positive .. is + ill|sick
  - id: bad-test
    name: blaming the test and ignoring the base rate
    say: The test works just as stated. If 10 in 1,000 are ill, it flags about 10 of them, and also about 50 of the 990 healthy people.
    patterns:
      - test + is .. broken|bad|faulty|rubbish|unreliable|inaccurate|flawed|useless|worse|biased
      - bad|faulty|broken|poor + test
      - lab|contaminated|lying
      - test .. not:really|actually|accurate
doubts:
  - healthy .. is + $rare
  - $prior .. $irrelevant
words:
  ill: ill, sick, disease, illness, condition, infected, diseased, have it, cases, it
  healthy: >-
    healthy, well people, do not have, without the disease, not ill, not sick, disease free,
    negative, fine, well, uninfected, disease free
  few: >-
    few, tiny, small, hardly anyone, barely anyone, almost nobody, almost no 1, handful, 1 in, 1 %,
    low, minority, not many, hardly any, barely any, almost no, very little, super small, so few,
    scarce, fewer than, minute, barely exists, minuscule
  many: >-
    more, most, majority, huge, many, outnumber, almost everyone, nearly everyone, large, massive,
    lots, loads, vast, bigger, larger, almost all, nearly all, big, enormous, vastly, massively, 99,
    99 %, plenty, almost everybody, nearly everybody
