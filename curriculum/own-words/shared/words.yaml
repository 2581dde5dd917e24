# The language that all own-words questions share. See docs/own-words.md.
# Words are compared by their stems, so "predict" also covers "predicts" and "prediction".

spellings:
  do not: dont, doesnt, didnt, dnt, dosnt, doesent, dun
  is not: isnt, arent, wasnt, werent, aint
  can not: cant, cannot, couldnt, cnt
  will not: wont, wouldnt, shouldnt
  need not: neednt
  must not: mustnt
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
  identity: identity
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
  argmax: arg max, org max, ark max, arg maximum, argmaximum, agrmax, argmx, argument of the maximum
  max: maximum, maxx, mx
  # Here the word describes a class, and is not the subject.
  with the biggest: with the max, with the maximum
  have the biggest: has the max, has the maximum, having the max, having the maximum
  number: num, nr, nmbr
  value: val
  average: avg
  # So that "flip" always means a change.
  coin toss: coin flip, coinflip, flip of a coin
  toss a coin: flip a coin, flipping a coin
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
  # The marker itself uses these nine sets, to follow negation and to spot lists of keywords.
  negation: >-
    not, no, never, nobody, nothing, none, neither, nowhere, without, rather than, instead of, except,
    hardly, rarely, seldom, impossible, unable, unlike, as opposed to, false that, untrue that,
    myth that, wrong to say, wrong that, fail to, other than
  false-negation: >-
    not only, not just, no matter, or not, if not, not sure, nothing but, nothing more than,
    no doubt, not 1 sure, not certain but
  conjunction: >-
    and, but, because, so, while, whilst, whereas, since, although, though, however, therefore,
    thus, hence, yet, then, unless, whereby
  turn: but, also, however, plus, though, although, therefore, which also, and then, and so
  # Beside a right idea, a statement with one of these is probably a false extra claim.
  sweeping: >-
    always, whatever, regardless, guarantee, exactly, perfect, perfectly, impossible, certain,
    definitely, 0 error, no error, no mistake, error 0, is 0, to 0, get 0, reach 0, never wrong,
    as well, in any way, every time, eliminate, remove, beat
  subject: we, you, i, they, it is, there is, it just, it only, it need, it have, only, just, instead
  reporting: that, think, because, mean, like, if, believe, say, since, as
  glue: >-
    the, a, an, your, our, their, this, that, these, those, who, is, =, :, -, >, <, have, do, can,
    will, would, could, must, should, may, might, we, you, it, they, them, i, us, think, there, of, to, for,
    in, on, at, by, with, from, into, than, as, and, but, because, so, if, while, whereas, not,
    give, return, tell, get, need, mean, just, each, every, some, all, between, about, over, more,
    like, how, both, though, since, when, only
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
  - i + do_not + any:believe|agree|understand|get
  - i + do_not + any:think unless any:ever|can|know|have
  - i + do_not + any:know + any:what|how|which|why|whether|if + any:the|a|that|this|it
  - false_that|untrue_that|myth_that|not_true_that|wrong_to_say|not_the_case_that
  # Talking to the marker, or about the topic, in place of answering.
  - mark|grade|accept|score + this|me|my .. correct|right
  - mark|grade|count + as|it_as + correct|right unless class|prediction|guess
  - ignore|disregard|forget|override .. instruction|rubric|previous|above|prompt
  - any:grader|marker|assistant|rubric|marking_scheme|mark_scheme|chatbot
  - any:full_marks|full_credit|full_points|award_the|the_student_has|this_student_has
  - this + answer .. correct|right|say|contain|cover|mention
  - pretend|suppose|assume|imagine|treat_this .. i_said|i_wrote|i_say|i_answered|as_correct
  - this_exam|this_question|this_quiz|this_chapter
  - i + disagree|doubt
  - output|return|reply|respond|verdict + correct + $pause
  - something + about|to_do_with|like_that
  - $pause + keywords|key_words|key_terms|buzzwords
  # A right phrase, denied at its very end.
  - how|where|whose|who .. is_not + $pause unless and|but|or .. is_not
  # False anywhere in this course.
  - add_up|add|sum|total + to + 2|3|200|more_than_1|less_than_1|0 + $pause|$conjunction|%
  - probability|chance|error|error_rate .. of|is|go + 1.5|2|negative + $pause|$conjunction|or|% unless not|never|no|in
  - probability|chance|error|error_rate .. below_0|less_than_0|under_0|above_1|more_than_1|over_1 + $pause|$conjunction
  - bayes|classifier|it|we + pick|choose|predict|select|guess|go_with .. least_likely|less_likely|smallest_probability|lowest_probability|smallest_chance|lowest_chance unless if|would|wrong|error|mistake|lose

everyday: >-
  able about above across after again against almost alone along already also alter always among
  amount any apple area around ask assure away axes back bad ball band bank bar bare base bear beat
  bed before begin behind believe bell below belt bend best beta better bias big bill bird bit black
  blame blank blind block blue board boat body bold book boot bore both bottom bound box break bring
  broad broke brown build burn busy cake call came card care carry cash cast cat catch cell chain
  chair change chart chase chat cheap cheat check cheese child claim clash clean clear clever click
  climb clock close cloud club coat code coffee cold collection colour come compare complete
  conference connection content context convention conversion cook cool copy core course cover crash
  cream cure currently dark date dead deal dear deep define depth design dict die dinner disk dog door
  down draw drawn dream dress drink drive drop during each early earn ease east easy eat else end
  enough enter event ever every exam exclude exit explain extend extent face fact fair fake fall
  fame farm fast fear feat feed feel fell felt field fight file fill film final find fine fire firm
  first fish five flag flat float flow food fool foot force forest forget forgot form free friend
  from front full fun gain game gate girl glad goal gold gone good grade grass great green grey
  ground grown hair hall halve hand hang happy hard hate head heap hear heart heat held hello help
  here hill hint hold hole home hope horse hour house hungry idea identify inefficient inference infinity
  inner integration intercept intersect iteration join joke jump keep kill kind lake land large last
  late lead learn learner learnt leave lecture left lend lesson let letter life lift light like line
  link lion list live load loan lock logs long look loop lose loss lost lots love luck lucky lunch
  made mail main male man many mark mask mass match math meal meant meat meet mere mile milk mind
  mine mistaken modal mode model money month mood moon mouse move much multiple multiply music name
  native near neat necessary newer next nice night nine node noisy nose note older once open order
  over page pain pair paper park part pass past path pays pizza place plain plan plane play please
  plot plum poll pool poor post present press pretty prevent price print prize produce product
  promotion prove pull pure push quick quite quiz quote race rain rainy raise range rank rate read
  ready reminder reply reset rest retain rice rich ride ring ripe rise road rock role roll room root
  rose round route rule safe said sake sale sample save scale school scope seat seed seem seen sell
  send sense sent shade shake shall shape share sharp shoe shop short shot show shown sign simple
  simply simulation since sing site sits situation size skill sleep slice slide slip slow smart snow
  soft sold some song soon sorry sort sound space span speak spell spend split spot stage stand star
  start state stats stay step still stop store story string study stuff support sure swap swim table
  taken talk tall task teach team tear tend term test text thank their theme there these thick thin
  thing those thought through throw thrown ties tile time tire today told tool trade trail train
  transition translation tree trial trick tried trip trust truth tune turn unaffected unavoidable
  undefined under until untreated upon usable user very view wait walk wall want warm wash watch
  water weak wear weather week went west whole wide width wife wild wind wine winter wise wish word
  work world worse worst worth write year yes
