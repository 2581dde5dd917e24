# What the tutor says in reply to a command in a private chat.

help: |
  Answer any way you like, or just say "hint", "I don't know", "why?", "easier", "harder" or "what does … mean?"

  /practice – carry on, or name a skill
  /topics – pick a skill or a track
  /hint, /skip – for the open question
  /define – what a word means
  /solve – bring your own problem
  /progress – how you are doing
  /sheet – your revision sheet
  /exam 14 May – plan up to a date
  /remind 18:00 – a question a day
  /stop – finish for now
  /privacy, /export, /forget – your data
unknown-command: I don't know that command.{% if close %} Did you mean /{{ close[0] }}?{% endif %} /help lists them all.
group-command: That one works in a study group. Add me to one and send it there.

topic: "{{ {'solid': '✓', 'due': '↻', 'learning': '↗', 'needs work': '✎'}.get(status, '○') }} {{ skill | capital }}: {{ status }}"
topics-how: Tap a skill to practise it{% if others %}, or look at another track{% endif %}.
unknown-skill: I don't have a skill by that name.
which-skill: Which one do you mean?

lead-progress: Your progress
progress-solid: "✓ Solid: {{ skills | join('; ') }}."
progress-due: "↻ Due for review: {{ skills | join('; ') }}."
progress-learning: "↗ Learning: {{ skills | join('; ') }}."
progress-needs-work: "✎ Needs work: {{ skills | join('; ') }}."
progress-not-started: "{% if count %}○ Not started: {{ count | plural('skill') }}.{% endif %}"
progress-totals: >-
  {% if answered %}{{ right }} of {{ answered }} right with no help.{% endif %}
  {%- if streak %} Streak: {{ streak | plural("day") }}.{% endif %}
progress-mistake: "Commonest mistake: {{ mistake }} ({{ times | times }})."
progress-note: "{{ right }} of {{ answered }}"

ask-time: What time suits you for one question a day? Tap one, or type any time.
time-unread: I couldn't read that as a time. 18:00 or 6pm would do.
morning-or-evening: In the morning or the evening?
ask-zone: Which city or country are you in? I need it once, to get your time zone right.
zone-unread: I don't know that place. Try a big city that shares your time zone, or an offset like UTC+2.
reminder-set: >-
  Done: one question a day at {{ time }}, {{ place }} time (it is {{ now }} there now), and none on a
  day when you've already practised. /remind off stops it.
reminder-status: Your reminder is set for {{ time }}, {{ place }} time.
reminder-off: Reminders are off.
reminder-in-terminal: Reminders are sent on Telegram only. This terminal can't send them.
reminder:
  - ⏰ One quick question{% if streak > 1 %}, to keep your {{ streak }}-day streak{% endif %}.
  - ⏰ Got a minute?{% if streak > 1 %} You're on a {{ streak }}-day streak.{% endif %}
reminder-last: ⏰ These don't seem to be helping, so this is the last. /remind turns them on again.

ask-date: When is your exam? Type a date, such as 14 May.
date-unread: I couldn't read that as a date. Try something like 14 May.
which-date: Do you mean {{ dates | listed("or") }}?
date-past: "{{ date }} has already passed. When is your exam?"
date-too-far: "{{ date }} is more than two years away. When is your exam?"
exam-off: I've cleared your exam date.
exam-plan: |
  Exam on {{ date }}: {% if days %}{{ days | plural("day") }} to go{% else %}that's today{% endif %}.
  Aim for {{ daily }} questions a day. {% if count > 1 %}All {{ count }} of your skills will come up, weakest first, starting with {{ first }}.{% endif %}
  {%- if not_started %}
  Not covered yet: {{ not_started | join("; ") }}.{% endif %}
  {%- if out_of_reach %}
  Time is short, so these may not be solid by then: {{ out_of_reach | join("; ") }}.{% endif %}
  {%- if left_out %}
  Left out of the plan: {{ left_out | join("; ") }}.{% endif %}
exam-countdown: >-
  Exam {% if days > 1 %}in {{ days }} days{% elif days %}tomorrow{% else %}today{% endif %}:
  {% if done < daily %}{{ done }} of today's {{ daily }} done.{% else %}today's {{ daily }} are done.{% endif %}

sheet: "Here is your revision sheet: the formulas so far, and your own mistakes with worked examples. It opens offline."
sheet-empty: Your sheet fills up as you meet each skill. Try a question first.
exported: Here is everything I have stored about you.
privacy: |
  I keep your Telegram id, your answers and progress, and any time zone, reminder or exam date you give me. They stay until you send /forget.
  What you do here is never shown to a group or a lecturer. A group's report holds only totals of what was answered in that group, and its leaderboard names you only if you opt in.
  /export sends you a copy of it all.
forget-confirm: This deletes all your progress, answers, reminders and group records. It can't be undone.
forget-not-yet: Nothing is deleted yet. To be sure, tap the button or type "Delete everything".
forget-cancelled: Nothing has been deleted.
forgotten: Everything is deleted. Send /start if you ever want to begin again.

button-topics: Topics
button-progress: My progress
button-sheet: Revision sheet
button-remind: Daily reminder
button-exam: Plan for my exam
button-reminder-off: Stop reminders
button-skill: "{{ skill | capital }}"
button-track: "{{ track }} ▸"
button-whole-track: Start this track
button-add-track: "Add: {{ track }}"
button-review: "Review: {{ skill }}"
button-next: "Next: {{ skill }}"
button-forget: Delete everything
button-keep: Keep my data

menu-private-practice: Carry on, or name a skill
menu-private-hint: A nudge on this question
menu-private-skip: Another question, with no mark
menu-private-topics: Pick a skill or a track
menu-private-progress: How you are doing
menu-private-define: What a word means
menu-private-solve: Bring your own problem
menu-private-sheet: Your revision sheet
menu-private-remind: One question a day
menu-private-exam: Plan up to your exam date
menu-private-stop: Finish for now
menu-private-help: What I can do
menu-private-export: A copy of your data
menu-private-forget: Delete your data
menu-group-quiz: Start a round, on any skill
menu-group-reveal: Close the vote
menu-group-stop: End the session
menu-group-leaderboard: This group's top scores
menu-group-schedule: Set a daily question (admins)
menu-group-report: How the class is doing (admins)
menu-group-help: How rounds work

solve-sample-intro: "Send me your problem in one message. Copy whichever of these fits, and change it. For curves:"
solve-sample-likelihoods-intro: "For a test or a clue:"
solve-sample-table-intro: "For a table of chances:"
solve-try-again: "{{ cause }} Send it again when you're ready, or /solve for examples."
problem-unread: I couldn't find a problem there. /solve shows some to copy.
spread-unread: Please say "variance" or "standard deviation".
solve-hint: Use the line just above this step. It is all about each class's prior × how well it fits x.
command-dropped: All right, let's leave that for now.
lead-problem: I read it as
solve-which-way: If that's wrong, send /solve again. Otherwise, shall we work through it together?
lead-solution: Solution
lead-solution-answers: So
button-solve-walk: Walk me through it
button-solve-show: Show the solution
button-variance: Variance
button-sd: Standard deviation
