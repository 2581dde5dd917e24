id: why-not-in-practice
skill: gold-standard
level: 1
ask: Why can't we use the Bayes classifier directly on a real problem?
hint: Think about what these practice questions hand you at the start.
model_answer: It needs the true chance of each class given the inputs, and we do not know those chances. We can only estimate them from data.
ideas:
  - id: chances-unknown
    credit: "Yes: we do not know the true chances."
    ask: What does it need that a real bank or hospital would not have?
    choice:
      ask: What stops us using the Bayes classifier on real data?
      right: The true chances are unknown
      wrong:
        It takes too long to compute: Picking the biggest of a few chances is quick, once you have them.
        It assumes independent inputs: That is naive Bayes. The Bayes classifier assumes nothing like it.
        It only handles two classes: It works for any number of classes.
    patterns:
      - not:$have .. any:$truth
      - $truth .. not:$have
      - $unknown .. $truth
      - $truth .. $unknown
      - $need|know ... $truth ... $unknown
      - $need|know .. $truth & not:$have + any:them|those|these|that|it|this|$pause
      - $need|oracle .. $true|knowledge .. $truth
      - $need .. know .. $truth
      - only|have_to|must|need_to|just .. $estimate .. $truth
      - $truth .. only|have_to|must|need_to .. $estimate
      - not:$have .. any:$true + any:1|ones & $truth
      - $truth ... not:$have + any:them|those|these|that|it|this|$pause|in_practice|in_reality
      - $truth ... is + not:$have|something
      - $truth ... is + $unknown
      - not:$have ... any:$true .. any:$truth
      - have|get|see .. sample|data|example|outcome|label|observation ... not:$truth
      - $estimate .. $truth ... $true
      - $truth ... only|just|have_to|must|need_to|best .. $estimate
      - who_know|only_god|be_god|oracle|omniscient|crystal_ball & any:$truth
      - only_work|only_possible|only_usable .. simulation|simulated|toy & $truth
      - not:$need|use|pick|apply ... without .. any:$truth
      - $unknown & $true + $truth
      - only .. simulation|simulated|textbook|exercise|toy ... know|have .. $truth
      - no|never .. any:$true + any:$truth
      - $need|know ... $truth ... not:$have
      - $need|know .. $truth & do_not|never|can_not|is_not|never_is|nobody_do|no_1_do + $pause
      - $truth + is + not:something
      - only|all_we_have|just .. sample|data|$estimate|example ... not:$true .. any:$truth|1
      - $truth ... they + is_not|never_is + $pause
      - $truth ... never + any:$have|happen
      - any:$truth + we|you + not:$have
      - $truth + is_not + any:something
      - know .. $truth ... never_is|it_never|impossible
      - not:assume .. we + any:have|know
      - $truth .. luxury|fiction|fantasy|only_exist|only_known|only_available
      - have_to_know|must_know|need_to_know .. $truth
      - all_we_can_do|best_we_can_do .. $estimate .. $truth
      - $truth ... have_to|must|need_to|trying_to + learn|find_out|$estimate
      - $estimate + $truth ... not:$true
      - $truth ... they|it|those|these + is + $unknown
      - give|show|tell .. label|outcome|sample|example .. not:$true .. any:$truth
      - observe|see|get|have .. sample|draws|data .. rather_than|instead_of .. any:$truth
    denials:
      - we|you|they + know|have + the + $true + $truth unless if|unless|assume|need|only|not|never|would|pretend|require
      - $truth + is + always|already|usually|easy + know|available|to_find
      - not:$need .. any:$truth
      - $truth .. not:unknown
      - not:$truth .. not:unknown
      - we|you + do + know|have + them|it|those
      - we|you + have|know + them|those|these + $pause|$conjunction|already unless if|unless|assume|need_to|pretend
      - $pause + we|you + know|have + the + $true + $truth unless if|in_exercises|textbook|simulation|here
misconceptions:
  - id: too-slow
    name: thinking the Bayes classifier is too slow to compute
    say: Speed is not the trouble, as picking the biggest chance is quick. The trouble is that nobody knows the true chances.
    patterns:
      - $slow unless not:problem|issue|reason|because|about
      - processing + power unless not:power
  - id: naive-bayes
    name: mixing it up with naive Bayes
    say: That is naive Bayes, a different method. The Bayes classifier assumes nothing about the inputs, but it needs the true chances.
    patterns:
      - independent|independence|naive|correlated|gaussian|normally_distributed|normal_distribution
      - assume .. not:affect|depend|interact
      - not:independent|gaussian
      - input|feature|predictor + is + unrelated|uncorrelated
  - id: not-accurate
    name: thinking the Bayes classifier predicts badly
    say: No rule has a lower error on average, so we would use it if we could. We cannot, because we do not know the true chances.
    patterns:
      - overfit|inaccurate|too_simple|too_many_mistakes|too_many_errors|bad_predictions|unreliable unless $estimate
      - not:accurate unless $estimate|$truth
      - too_many .. wrong
      - method|model|network .. beat|outperform|better
      - error .. too_high|too_big|too_large
      - prediction|performance|accuracy + is + poor|bad|low|terrible
      - it + is + beaten|outperformed
  - id: two-classes-only
    name: thinking it only handles two classes
    say: It works for any number of classes. What stops us is that we do not know their true chances.
    patterns:
      - only|just|limited .. 2_classes|2_categories|binary
      - more_than_2 + $class
      - binary_only|solely_for_binary|only_for_yes|just_for_yes
      - not:handle|manage|cope|do|work .. any:multiclass|multi_class|many_classes|3_or_more|several_classes|multiple_classes
doubts:
  - we|you + can + use + it|the_bayes unless if|only|unless|when
  - $truth .. $irrelevant
  - $truth .. change|drift|vary
  - $truth .. not:add|sum|exist
  - impossible|not_possible|can_not .. any:estimate unless exactly|perfectly
  - can + get|find|know|recover|calculate|compute .. exactly unless not|never|no
  - it + do_not|can_not + any:give|tell|use|output|provide|produce|return
  - $truth ... easy|easily|simple|trivial + to_get|to_find|to_obtain|available|found|to_know|to_calculate
  - not:have_to|need_to .. any:$estimate
  - can .. get|find|know|recover|calculate|compute + them|it|those + exactly|perfectly
  - $pause + it + estimate
  - i + do_not|never|have_no + any:know|understand|idea|clue
  - any:is + any:no + any:obstacle|problem|trouble|barrier
  - only + need .. $estimate
  - not:know|have .. any:threshold|label|formula|input|feature|loss unless any:$truth
  - label|formula + is + $unknown unless $truth
  - no + any:classifier|model|method .. any:use|work
  - $truth ... is + exactly + what_we_are_given|what_were_given|what_we_have|what_we_know
  - $truth + is + $unknown ... it + is_not + $pause
  - $pause + it + need + the + $true + $truth + $pause unless not|no|never|nobody|only|but|which|and|$unknown|$estimate
words:
  truth: >-
    $chance, distribution, density, prior, p y, population, process, true model, true function,
    ground truth, mechanism, conditional, what generated, how the data, how likely, how probable,
    true numbers, the loading, law, true risk, how the world, regression function
  have: >-
    know, have, get, access, see, observe, tell, give, given, hand, measure, find, obtain, possess,
    available, come with, provide, supply, knowledge, idea, clue, sure, compute, calculate, work
    out, determine, specify, reveal, learn, attach, accessible, observable, knowable, obtainable,
    told, got, come w, come labelled, wish, certain, aware, see, read off, look up, know for sure,
    derive, recover, pin down, lay hands, ship with, at our disposal, at hand, written, include,
    contain
  unknown: >-
    unknown, unknowable, unavailable, hidden, mystery, missing, lack, inaccessible, unobservable,
    unobserved, unattainable, secret, unobtainable, out of reach, ignorance, ignorant, unrealistic,
    black box, latent, beyond us, in the dark, invisible, out of our reach
  estimate: estimate, approximate, guess, infer
  need: >-
    need, require, assume, presume, expect, presuppose, rely, depend, have to know, only work, demand, must know,
    want, must have, built on, based on, call for, input
  slow: >-
    slow, too long, forever, expensive, computationally expensive, computationally hard,
    computationally heavy, computationally infeasible, computationally intensive, computationally
    demanding, computing power, memory, intractable, too complex, too complicated, too heavy,
    costly, ages, too much time, too much computation, too many calculations, computer time,
    supercomputer, infeasible to compute, run time, runtime, too much computing, too demanding,
    resource, too much work, time consuming, does not scale, do not scale, computationally
    prohibitive, take years, never finish, too much processing
  sweeping: guarantee, 0 error, no error, no mistake, never wrong, beat, easy to get, easily
