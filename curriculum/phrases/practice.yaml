# What the tutor says around a question. A list holds variants, which are used in turn.

welcome: >-
  Hello! Let's practise {{ title }}, one question at a time. Type answers any way you like
  (0.3, 30% or 3/10), and ask what a word means at any point.
welcome-back: >-
  Welcome back. You were on {{ skill }}, with {{ closed | plural("question") }} done.
  {%- if due %} {{ due | plural("skill is", "skills are") }} due for review.{% endif %}
  {{ countdown }}
gloss: "💡 {{ meaning }}"
lead-lesson: "New skill: {{ skill }}"
figure-alt: "Figure: {{ alt }}"
working-figure-alt: "In the picture: {{ alt }}"
own-words: "In your own words: {{ ask }}"

lead-new: Q{{ number }}.
lead-similar: Q{{ number }}, a similar one.
lead-walk: Q{{ number }}.
lead-alone: Q{{ number }}, one to try alone.
lead-next-part: Q{{ number }}, the next part.
lead-review: Q{{ number }}, a review.
lead-recheck: Q{{ number }}, a review.
lead-easier: Q{{ number }}.
lead-prerequisite: Q{{ number }}.
lead-again: Back to Q{{ number }}.
lead-parked: Q{{ number }}, the one you had open.
lead-homework: Your problem.

before-walk: Let's do a similar one together, a step at a time.
before-easier: That kind is tricky, so let's step down a level and build back up.
before-prerequisite: >-
  This builds on {{ skill }}, so let's {% if is_new %}cover that first{% else %}take a quick look
  back at that{% endif %}.
before-recheck: This kind has caught you out before, so here is a fresh try.
walk-offered: If it would help, I can walk you through the next one.
walk-declined: All right, over to you.
suggestion-declined: All right. Send the chance you mean, between 0 and 1.
now-solid: ★ {{ skill | capital }} is now solid.

verdict-right: [✓ Right., ✓ Yes., ✓ Correct., ✓ That's it.]
verdict-wrong: [✗ Not quite., ✗ Not this time.]
read-as: I read that as {{ value }}.
undiagnosed: "The answer is {{ answer }}. I can't tell where it went wrong, so compare your steps with these:"
old-answer: "That was the answer to Q{{ number }}. With these numbers it is {{ answer }}:"
given-up: "No problem. The answer is {{ answer }}. In full:"
right-with-help: ["You got there. In full:", "Here it is all together:"]
right-this-time: You fixed it this time.
right-alone: And with no help this time.

# Why an answer could not be marked, or was only just wrong.
remark-no-answer: I couldn't find an answer in that, so nothing is marked.
remark-several: I see more than one answer there. Which is your final one?
remark-bare-percent: A chance is between 0 and 1. Did you mean {{ value }}?
remark-incomplete: That looks unfinished, so nothing is marked.
remark-malformed: I couldn't make sense of the maths there, so nothing is marked.
remark-only-negated: That tells me what it isn't. What do you think it is?
remark-unknown-variable: That uses a letter that isn't in this question, so nothing is marked.
remark-division-by-zero: That divides by zero, so nothing is marked.
remark-too-long: That is too long for me to read. Send just your answer.
remark-too-complex: That is too big a calculation for me. Send the value it comes to.
remark-rounded-too-far: That is close, but rounded too far. Keep at least two significant figures.
remark-percent-slip: "The digits are right, but check the % sign: 1% is 0.01."
format-probability: Give one chance, as a decimal, a percentage or a fraction.
format-number: Give one number.
format-label: >-
  Tap an option, or type {% if options %}{{ options | listed("or") }}{% else %}its place, like
  "the first"{% endif %}.
format-equation: Give one equation in {{ variables | listed }}, with an = sign.
format-region: Give the range of {{ variables | listed }}, with < or > or in words.
way-out: Stuck? Tap Not sure and we'll do it together, or Skip.

lead-hint: "Hint {{ number }}:"
hint-general: Write down what you are given and what is asked for. Which rule joins them?
hint-last: "Only the last step is left. {{ ask }}"
hint-none-left: "Another hint would give it away. Have a go, or I can walk you through it.\n{{ ask }}"
hint-none-for-step: Another hint would give it away. Have a go, or tap Not sure and I'll show you.
walk-begins: [No problem. Let's build it together., Let's take it a step at a time.]
lead-step: "Step:"
lead-last-step: "Last step:"
lead-retry: "Try again:"
step-right: [✓ Yes., ✓ Good., ✓ Right.]
step-wrong: Not quite.
step-given: ["Here is that step.", "I'll do this one."]
step-done: That step is done, and steps never count against you.
lead-right-so-far: Right so far.
right-so-far: >-
  {{ line }}{{ "\n" }}{% if is_last %}One step is left. {{ left }}{% else %}There is more to do before
  the final answer. Carry on from there, or I can walk you through the rest.{% endif %}
still-partial: That is still only part of the way, so let's finish it together.

lead-follow-up: ""
model-answer: "One way to put it in an exam: {{ answer }}"
explanation-unsure: I'm not sure I've understood you, and I won't guess. Let me ask it another way.
explanation-not-there: I don't see the key idea in that yet. Let me ask it another way.
explanation-walk: No problem. Let's get there by a smaller question.
pick-an-option: I couldn't tell which option you mean. Please tap one.
dispute-open: Sorry if I misread you. This will settle it.
dispute-upheld: Sorry if I misread you. I've taken that miss back, and this will settle it.

lead-summary: "{{ closed }} done."
summary-solid: "✓ Solid: {{ items | join('; ') or 'nothing yet' }}."
summary-due: "↻ Due for review: {{ items | join('; ') }}."
summary-learning: "↗ Going well: {{ items | join('; ') }}."
summary-improving: "↗ Improving: {{ items | join('; ') }}."
summary-needs-work: "✎ Needs work: {{ items | join('; ') or 'nothing so far' }}."
summary-habit: Watch out for {{ mistake }} ({{ times | times }}).
summary-read: "Read more: {{ places | join('; ') }}."
evidence: >-
  {{ skill }} ({{ right }} of {{ answered }} right{% if helped %} alone, {{ helped }} with
  help{% endif %}{% if level > 1 %}, up to level {{ level }}{% endif %})
track-solid: ★ "{{ track }}" is all solid. Keep going to mix it up, or start a new track.
focus-done: >-
  {{ skill | capital }} is solid, so {% if owed %}after one more try{% else %}next{% endif %} comes
  {{ next }}, unless you pick another topic.
focus-rested: Let's give {{ skill }} a rest. Next comes {{ next }}, unless you pick another topic.
course-solid: ★ Every skill is solid. Keep going for a mix of them all.

skipped: [Skipped., "Skipped, with no mark against you."]
easier: Here is an easier one.
harder: Here is a harder one.
no-easier: That was the gentlest level, so here is another. Tap Not sure and we'll do it together.
no-harder: That was the top level for this skill, so here is another. /topics has harder skills.
practising: Now practising {{ skill }}.
track-picked: Now on the track "{{ track }}".
question-kept: Your open question is saved, and comes back after this.
question-withdrawn: The course has changed since I asked that, so I've withdrawn it with no mark.
stopped: "Saved. Next time: {{ skill }}."
goodbye: [See you next time., Bye for now.]
nothing-open: No question is open just now. Ready for one?
nothing-marked: Nothing has been marked yet, so just send the answer you mean.
old-button: That button is from earlier, so nothing has changed.
older-question: That replies to an earlier message, so I haven't marked it.
apology: Sorry, something went wrong on my side and I couldn't handle that. Nothing was marked. Try again, or /skip.

no-definition: Sorry, I don't have an explanation of that one.
no-explanation: Sorry, I don't have an answer to that. A hint may help, or ask what a word means.
would-give-it-away: "That is just what I'm asking you, so here is a nudge instead. {{ hint }}"
nudge: "Here is a way in. {{ hint }}"
define-usage: >-
  Put the word after the command{% if terms %}, like /define {{ terms[0] }}{% endif %}.
  Or just ask "what does … mean?"
explain-this-one: "{{ lesson }}{% if can_walk %}\nIf that isn't enough, I can walk you through it.{% endif %}"
why-last: "In Q{{ number }}:"
why-not: "In Q{{ number }}: {{ diagnosis }} The answer was {{ answer }}."
amend-right: >-
  Yes, {{ value }} is right for Q{{ number }}{% if was_right %}, and it was marked right.{% else %}.
  You've seen the working, so the mark stays, but one slip costs little.{% endif %}
amend-wrong: >-
  For Q{{ number }}, {{ value }} {% if was_right %}would not be right, so your first answer
  stands.{% else %}isn't it either.{% endif %} {% if diagnosis %}{{ diagnosis }} {% endif %}The answer
  was {{ answer }}.
amend-unread: >-
  {% if was_right %}Q{{ number }} was marked right, so there is nothing to change.
  {%- elif answer %}The mark for Q{{ number }} stays, but one slip costs little. The answer was
  "{{ answer }}", and here is why:
  {%- else %}The mark for Q{{ number }} stays, but one slip costs little.{% endif %}

chatter-thanks: [You're welcome., Any time.]
chatter-agreement: [Good., Great.]
chatter-refusal: All right. You can skip this one, ask for an easier one, or stop.
chatter-wait: Take your time. I'll be here.
chatter-identity: I'm a program, not a person or a language model. I work out every answer exactly.
chatter-worry: A few questions at a time really does add up. /exam with your date gives you a plan.
chatter-praise: [Glad it's helping., Good to hear.]
chatter-complaint: Sorry about that. You can ask for an easier one, skip, or pick a skill from /topics.
chatter-other: I can't help with that, I'm afraid. /help lists what I can do.

unreadable-edit: I don't mark edits, so nothing has changed. Send it as a new message.
unreadable-sticker: Nice sticker! I can only read text, though.
unreadable-photo: I can't read photos. Type your answer, or type a homework problem after /solve.
unreadable-voice: I can't listen to voice notes, but your keyboard's dictation works well.
unreadable-other: I can only read text, so nothing is marked.

button-hint: Hint
button-not-sure: Not sure
button-walk: Walk me through
button-skip: Skip
button-suggestion: Yes, {{ value }}
button-dispute: That's not what I meant
button-keep-going: Keep going
button-stop: Stop here
button-start: Start practising
button-carry-on: Carry on
button-back: Back to the question
