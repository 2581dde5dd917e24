# The words on a worksheet and a revision sheet.

page-worksheet: "Worksheet: {{ subject }}"
page-question: "{{ skill | capital }}, level {{ level }}"
page-answers: Answers
page-slip: "If you got {{ value }}: {{ diagnosis }}"
page-revision: "Your revision sheet: {{ title }}"
page-your-mistakes: Mistakes to watch for
page-mistake: "{{ mistake | capital }} ({{ times | times }})"
page-your-skills: Skills so far
page-grade: "{{ grade | replace('_', ' ') }}"
page-your-words: Words you have met
