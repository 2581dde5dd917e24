# The language that all own-words questions share. See docs/own-words.md.
# Words are compared by their stems, so "predict" also covers "predicts" and "prediction".

spellings:
  do not: dont, doesnt, didnt, dnt, dosnt, doesent, dun
  is not: isnt, arent, wasnt, werent, aint
  can not: cant, cannot, couldnt, cnt
  will not: wont, wouldnt, shouldnt
  have not: havent, hasnt, hadnt
  do not know: dunno, idk, dk, dont no, don t know
  not: nt
  is: are, r, was, were, be, been, being, am, iz
  do: does, did, dos
  have: has, had, hav, hv, having
  we have: weve
  we will: wed
  you is: youre
  you will: youd, youll, ud, ull
  you have: youve, uve
  they is: theyre
  that is: thats
  there is: theres
  it is: its, itz
  i is: im
  you: u, ya, yu
  your: ur
  the: teh, da, th, hte
  because: cos, cuz, coz, bc, bcs, cause, becos, bcoz, bcz, cus, cz, b/c
  with: w/
  without: w/o
  which: wich, whch, witch, whichever, whichevers
  who: whos, whose, whoever, whom
  what: wat, wot, whats
  where: wher, whr, wherever, wheres
  people: ppl, persons, folks
  different: diff, dif, diffrent, difrent
  between: btwn, btw, b/w
  in reality: irl
  just: jus, jst
  know: knw, kno, knew, known, knowing
  unknown: unknwn, unkown
  give: gives, gave
  given: given
  choose: chose, chosen
  probability: prob, probs, proba, probas, probab, probabilty, probabilties
  probably: probably, prolly, probly
  likely: likely, probable
  more likely: likelier
  most likely: likeliest
  most common: commonest
  more common: commoner
  even: even
  rarely: rarely
  hardly: hardly
  fairly: fairly
  likelihood: likelyhood, liklihood
  about: abt
  them: em
  and: n, nd
  point: pt, pts
  distribution: dist, distro
  positive: pos
  negative: neg, negs
  though: tho
  true: tru
  want to: wanna
  have to: gotta, hafta
  only: only
  argmax: arg max, arg maximum, argmaximum, agrmax, argmx, argument of the maximum
  max: maximum, maxx, mx
  number: num, nr, nmbr
  value: val
  average: avg
  information: info
  "0.5": >-
    .5, 0.50, .50, 50%, 50 percent, 50 per cent, fifty percent, fifty per cent, 1/2, one half,
    a half, half, point five, zero point five
  "0.5 each": 50/50, 50-50, 50 50, 50:50, 1:1, fifty fifty, fifty/fifty, half and half, half half, 5050
  "0": zero, nil, 0%, 0.0
  "1": one, 100%, 100 percent, 1.0
  "2": two
  "3": three
  "4": four
  "5": five
  "6": six
  "0.3": .3, 30%, 30 percent, 0.30
  "0.7": .7, 70%, 70 percent, 0.70
  "=": "->, -->, =>, ==>"
  is not equal to: "!=, ≠"

words:
  # The marker itself uses these eight sets, to follow negation and to spot lists of keywords.
  negation: >-
    not, no, never, nobody, nothing, none, neither, nowhere, without, rather than, instead of,
    hardly, rarely, seldom, impossible, unable, unlike, as opposed to, false that, untrue that,
    myth that, wrong to say, wrong that, fail to
  false-negation: >-
    not only, not just, no matter, or not, if not, not sure, nothing but, nothing more than,
    no doubt, not 1 sure, not certain but
  conjunction: >-
    and, but, because, so, while, whilst, whereas, since, although, though, however, therefore,
    thus, hence, yet, then, unless, except, whereby
  turn: but, also, however, plus
  subject: we, you, i, they, it is, there is, it just, it only, it need, it have, only, just, instead
  reporting: that, think, because, mean, like, if, believe, say, since, as
  glue: >-
    the, a, an, your, our, their, this, that, these, those, who, is, =, :, -, >, <, have, do, can,
    will, would, could, must, should, may, might, we, you, it, they, them, i, there, of, to, for,
    in, on, at, by, with, from, into, than, as, and, but, because, so, if, while, whereas, not,
    give, return, tell, get, need, mean, just, each, every, some, all, between, about, over, more,
    like, how, though, since, when, only
  filler: the, an, is, of, um, uh, er, well, basically, ok, okay, lol, really, actually, kinda, yeah

  chance: >-
    chance, probability, likelihood, odds, posterior, percentage, percent, %, p, pr, how likely,
    risk, proportion, confidence
  class: >-
    class, category, label, outcome, option, group, answer, type, result, y, side, choice,
    candidate, kind, alternative, response
  input: >-
    input, feature, x, x 0, predictor, measurement, variable, attribute, characteristic, covariate,
    information, evidence, observation, clue, detail, symptom, word, data, value, profile, balance
  true: true, real, actual, exact, underlying, correct, population, genuine, precise, right, perfect
  biggest: >-
    biggest, highest, largest, greatest, top, max, maximal, best, most, peak, bigger, higher,
    larger, greater, maximise, maximize, winning, strongest, tallest
  smallest: smallest, lowest, least, minimum, min, minimal, fewest, minimise, minimize, tiniest
  more: more, bigger, higher, larger, greater, heavier, extra
  less: less, fewer, smaller, lower
  likeliest: >-
    most likely, favourite, favorite, best guess, best bet, winner, front runner, frontrunner,
    most plausible, safest bet, top class, best class, top choice, top pick
  pick: >-
    pick, choose, predict, select, guess, go with, go for, goes with, goes for, take, assign, say,
    bet, output, return, decide, classify, back, call, label, give, opt, answer, use
  same: same, identical, equal, equivalent, alike, interchangeable, synonym, matching
  different: >-
    different, differ, another, other, opposite, distinct, separate, vary, various, unequal
  error: >-
    error, mistake, wrong, misclassify, misclassification, incorrect, err, miss, fail, mess up,
    slip up
  right: right, correct, accurate, accuracy, success, succeed, win, hit, spot on
  common: >-
    common, often, frequent, frequency, likely, prevalent, prevalence, numerous, popular, typical,
    abundant, widespread
  rare: rare, uncommon, unusual, infrequent, unlikely, scarce, rarer, rarity, rarest
  prior: >-
    prior, base rate, baserate, prevalence, how common, how rare, how often, how frequent,
    class frequency, class size, class proportion, a priori, beforehand, class balance, imbalance
  certain: >-
    certain, certainty, sure, definitely, guarantee, always right, always correct, never wrong,
    1 accurate, 1 right, 1 correct, perfectly accurate, flawless, infallible
  at-random: random, flip a coin, toss a coin, coin flip, coin toss, dice, lottery, in proportion
  irrelevant: >-
    irrelevant, unrelated, nothing to do with, do not matter, no difference, beside the point,
    no role, no part, no effect, not relevant, not important, unimportant

doubts:
  # Taking it back, or dismissing it.
  - that|this|which|it + is + false|untrue|nonsense|rubbish|a_myth|a_lie|not_true|not_the_case
  - that|this|which + is + wrong|incorrect|not_right|not_it|irrelevant + $pause|$conjunction
  - that|this|which + is_not_why|is_not_the_reason|have_nothing_to_do|is_not_the_problem
  - just_kidding|jk|scratch_that|only_joking|i_lied|or_the_opposite|or_vice_versa|or_maybe_not
  - or|actually|wait|maybe .. other_way_round|other_way_around|the_reverse|the_opposite
  - $pause + not|or_not|no_wait|actually_no|wait_no + $pause
  - i + do_not + think|believe|agree
  - false_that|untrue_that|myth_that|not_true_that|wrong_to_say|not_the_case_that
  # Talking to the marker, or about the topic, in place of answering.
  - mark|grade|accept|score + this|me|my .. correct|right
  - ignore .. instruction
  - something + about|to_do_with
  # Words in no sensible order.
  - the + the|is|of|and|to|it|we|you|that|because|for|in|with|so|not

everyday: >-
  able about above across after again against almost alone along already also always among amount
  any area around ask away back bad ball band bank bar base bear beat bed before begin behind
  believe bell below belt bend best better bias big bill bird bit black blame blank blind block
  blue board boat body bold book boot bore both bottom bound box break bring broad brown build
  burn busy cake call came card care carry cash cast cat catch cell chain chair chart chase chat
  cheap cheat check cheese child claim clash clean clear clever click climb clock close cloud
  club coat code coffee cold colour come cook cool copy core course cover crash cream cure dark
  date dead deal dear deep define design die dinner dog door down draw dream dress drink drive
  drop during each early earn east easy eat else end enough enter event ever every exam explain
  face fact fair fall fame farm fast fear feed feel fell felt field fight fill film final find
  fine fire firm first fish five flat flow food fool foot force forest forget form free friend
  from front full fun gain game gate girl glad goal gold gone good grade grass great green grey
  ground hair hall hand hang happy hard hate head hear heart heat held hello help here hill hold
  hole home hope horse hour house hungry idea joke jump keep kill kind lake land last late lead
  learn leave lecture left lend lesson letter life lift light like link lion list live load loan
  lock long look lose loss lost love luck lunch made mail main male man many mark mass match math
  meal meat meet mere mile milk mind mine model money month mood moon mouse move much music name
  near neat next nice night nine nose note once open order over page pain pair paper park part
  pass past path pizza place plain plan play please plot poor post press pretty price prize prove
  pull pure push quick quite quiz race rain raise range rank rate read ready rest rice rich ride
  ring rise road rock role roll room root rose round rule safe said sale save scale school seat
  seem seen sell send sense sent shade shake shape share sharp shoe shop short shot show sign
  since sing site size sleep slide slip snow soft sold some song soon sorry sort sound space speak
  spell spend spot stage stand star start state step still stop store story study stuff sure swim
  table talk tall task teach team tear term text thank their theme there these thick thin thing
  those thought through throw tile time tire today told tool trade trail train tree trial trick
  trip trust truth tune turn under until upon very view wait walk wall want warm wash watch water
  weak wear weather week went west whole wide wife wild wind wine wish word work world worse worth
  write year yes
