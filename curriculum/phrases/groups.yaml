# What the tutor says in groups and channels, and to their admins. A tap's reply holds 200 characters.

group-help: |
  I ask a question, and you vote in secret. If the room is split, you talk it over and vote again. Then I show the working. Nobody is named for a miss.

  /quiz – start a round, or name a skill: /quiz argmax
  /quiz 3m – allow 3 minutes a vote, not {{ seconds }} seconds
  /reveal – close the vote early
  /stop – end the session
  /leaderboard – top scores, for those who opt in
  /schedule 18:00 Europe/London – a question a day (admins)
  /report – how the class is doing (admins)
group-welcome: Hello! I run short quizzes that you vote on in secret, then I show the working. Send /quiz to start, or /help to see what else I do.
group-private-command: That isn't one of my group commands; /help lists those. For your own practice and data, talk to me privately.

group-lead-round: >-
  Round {{ number }}{{ {"similar": ", a similar one", "alone": ", a similar one", "walk": ", a similar one",
  "next-part": ", the next part", "review": ", a review"}.get(reason, "") }}.
group-with-hint: "This kind is proving tricky, so here is a hint first. {{ hint }}"
group-duration: >-
  {% if seconds % 60 %}{{ seconds }} seconds{% elif seconds % 3600 %}{{ (seconds // 60) |
  plural("minute") }}{% else %}{{ (seconds // 3600) | plural("hour") }}{% endif %}
group-open: >-
  {% if again %}Talk it over, then vote again, even if you keep your answer.{% else %}Votes stay
  hidden until the reveal, and you can change yours.{% endif %} You have {{ time }}.{% if votes %}{{ "\n" }}🗳 {{ votes }} voted{% endif %}
group-closed: 🗳 {{ votes }} voted. This vote is closed.
group-voted: "Your vote: {{ label }}. You can change it until the reveal."
group-vote-changed: Changed to {{ label }}.
group-typed-vote: I don't count typed answers here. Tap a button under the question, so your vote stays secret.
group-vote-over: That vote is closed.
group-second-vote-open: The first vote is over. Vote again on the newer message.
group-moved-on: "{% if running %}The next round has already begun.{% else %}That session is over. /quiz starts a new one.{% endif %}"

group-lead-split: A split, so no answer yet.
group-side: "• {{ label }} – {{ votes | plural('vote') }}"
group-discuss: >-
  Someone from each side: how did you get yours?{% if ask %}{{ "\n" }}A place to start: {{ ask
  }}{% endif %}
group-just-split: The room was split, so a second vote has just opened. To skip it, tap its Reveal button.

group-answer-is: >-
  {% if answers | length > 1 %}It's a tie: {{ answers | listed }} are equally right.{% else %}The
  answer is {{ answers[0] }}.{% endif %}
group-outcome: >-
  {% if not votes %}Nobody voted.{% elif votes == 1 %}{% elif not right %}That was a tricky one.{% elif right == votes %}{{ "Both" if votes == 2 else
  "All " ~ votes }} {{ "now " if again }}have it.{% else %}{{ right }} of {{ votes }} {{ "now " if again
  }}{{ "has" if right == 1 else "have" }} it.{% endif %}
group-outcome-of-some: >-
  {% if votes == 1 %}Only one person voted again.{% else %}Of the {{ votes }} who voted again, {{ right
  or "none" }} {{ "has" if right == 1 else "have" }} it.{% endif %}
group-tally: >-
  {{ "✓" if right else "•" }} {{ label }} – {% if votes | length > 1 and votes != [0, 0] %}{{ votes[0] }} at first, then
  {{ votes[1] }}{% else %}{{ votes[0] | plural("vote") }}{% endif %}
group-working: "The working:"
group-slip: "Why not {{ label }}? {{ why_not }}"

group-own-choice: "{% if right %}✓ You chose {{ label }}, which is right.{% else %}✗ You chose {{ label }}.{% endif %}"
group-own-first-choice: ✓ Right the second time. At first you chose {{ label }}.
group-why-no-vote: You didn't vote in that round. The answer was {{ answers | listed("or") }}.
group-why-too-soon: I'll explain after the reveal.
group-why-too-old: That round is too far back. Its working is still in the chat.

group-how-to-reply: Reply to this message with a sentence or two. You can build on each other's replies. You have {{ time }}.
group-nudge: |
  {{ credit or "Thanks. Let's build on that." }} {{ nudge }}

  Anyone can reply to this. The question: {{ ask }}
group-lead-explained: ✓ That covers it.
group-mix-up: "A common mix-up is {{ name }}. {{ why_not }}"

group-lead-summary: The group after {{ rounds | plural("round") }}
group-stopped: Stopped. /quiz picks up from here.
group-idle: It has gone quiet, so I've stopped. /quiz picks up from here.

group-already-open: A round is already open. Vote on it above; /reveal closes it.
group-nothing-open: >-
  No round is open. /quiz starts one.{% if daily_open %} To reveal the daily question early, /stop
  this session first.{% endif %}
group-nothing-to-stop: No session is running.{% if scheduled %} /schedule off stops the daily question.{% endif %}
group-no-question: I have no question on that with options to vote on. Try another skill, or practise it with me privately.
group-bad-duration: A round can last from {{ shortest }} seconds to an hour, as in /quiz 45s or /quiz 3m.
group-which-skill: >-
  {% if found %}Which one do you mean?{% else %}I don't have a skill by that name. Tap one below{% if
  tracks | length > 1 %}, or send /quiz with a track: {{ tracks | listed("or") }}{% endif %}.{% endif %}
group-starter-only: Only an admin or whoever started the round can do that. A vote also closes by itself.
group-admins-only: Only an admin can do that.
group-rights-unknown: I couldn't check with Telegram who is an admin just now. Please try again.
group-apology: Sorry, something went wrong on my side. Please try again.

group-lead-board: Leaderboard
group-board-empty: "– nobody has joined yet."
group-board-place: "#"
group-board-points: Points
group-board-name: Name
group-board-nameless: (no name)
group-board-how: A point for each right first vote in this group. You are named only if you join.
group-board-anonymous: I can't tell who you are when you post anonymously. Send /leaderboard and tap a button there instead.
group-board-joined: You're on the leaderboard as {{ name }}, with {{ points | plural("point") }}.
group-board-left: You're not on the leaderboard. You have {{ points | plural("point") }}, which only you can see.

group-lead-daily: Today's question.
group-daily-open: >-
  You get one try, and only you see how you did. The working follows {{ time }} after this
  post.{% if votes %}{{ "\n" }}🗳 {{ votes }} voted{% endif %}
group-answered-already: "You've already answered: {{ label }} {{ '✓' if right else '✗' }}."
group-lead-daily-answer: The daily question, worked through.
group-schedule-set: >-
  Done: a question {% if title %}in {{ title }} {% endif %}every day at {{ time }}, {{ place }} time,
  starting {{ "today" if today else "tomorrow" }} (it is {{ now }} there now). The working follows
  {{ hours }} hours later. To stop it, send /schedule {% if title %}with the chat's name and
  "off"{% else %}off{% endif %}.
group-schedule-you-cannot-post: Only an admin who can post there can change its daily question.
group-schedule-i-cannot-post: I'm not allowed to post there, so nothing has changed. Make me an admin who can post messages, then send that again.
group-schedule-status: The daily question {% if title %}in {{ title }} {% endif %}is set for {{ time }}, {{ place }} time.
group-schedule-none: >-
  There is no daily question{% if title %} in {{ title }}{% endif %}. An admin can set one by adding a
  time and a place to the command, like 18:00 Europe/London.
group-schedule-off: The daily question {% if title %}in {{ title }} {% endif %}is off.
group-schedule-unread: I couldn't read a time in that, so nothing has changed. Give a time and a place, like 18:00 Europe/London.
group-schedule-which: Do you mean {{ times | listed("or") }}? Send the command again with one of those.
group-schedule-where: Which time zone? Send the command again with a place after the time, like {{ time }} Europe/London.
group-schedule-usage: |
  For a daily question in a channel that you run, make me an admin there, then send:
  /schedule @yourchannel 18:00 Europe/London
  If the channel is private, paste a link to one of its posts in place of the name.

  In a group, send /schedule there. For a daily question of your own, use /remind.

group-report-link: Admins can open the class report privately. It holds totals from this chat only, with no names.
group-report-usage: Send /report in your group, and I'll post a link for its admins. For a channel that you run, send /report @yourchannel here, or /report and a link to one of its posts. /progress shows your own work.
# One reply for both, so that it shows nothing about a chat to someone outside it.
group-not-yours: That is only for the admins of a group or channel that I'm in. Check the name, that you are an admin there, and that I've been added.
group-lead-report: "Class report: {{ title }}"
group-report-empty: There is nothing to show yet. A skill appears once five or more people have answered on it in that chat.
group-report-skill: "• {{ skill | capital }}: {{ total.percent }}% right ({{ total.answers | plural('answer') }} from {{ total.people | thousands }} people)."
group-report-share: "{{ total.percent }}% right"
group-report-picture: The class, by skill
group-lead-report-mistakes: Commonest misunderstandings
group-report-mistake: "{{ mistake | capital }}, in {{ skill }}: {{ people | thousands }} or more people."
group-report-no-mistakes: No misunderstanding is shared by five or more people.
group-report-note: The same figures, for a spreadsheet. They count first votes in that chat only, and leave out anything drawn from fewer than five people.

group-button-reveal: Reveal
group-button-skill: "{{ skill | capital }}"
group-button-next: Next round
group-button-why: Why was I wrong?
group-button-practise: Practise this privately
group-button-private: Open a private chat
group-button-report: Open the report
group-button-join: Join the leaderboard
group-button-leave: Leave the leaderboard
