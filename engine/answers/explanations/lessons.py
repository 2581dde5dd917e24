"""What the classifier is taught from each example answer."""

from engine.answers.explanations.classifier import Lesson
from engine.answers.explanations.form import Form
from engine.answers.explanations.patterns import Searchable
from engine.answers.explanations.reading import Reader, Reading
from engine.answers.explanations.rules import Rules


class Lessons:
    def __init__(self, rules: Rules, reader: Reader, form: Form) -> None:
        self._rules, self._reader, self._form = rules, reader, form
        self._ideas = rules.ideas.keys()

    def drawn_from(self, reading: Reading, labels: set[str]) -> list[Lesson]:
        if labels.isdisjoint(self._ideas):
            return self._faults(reading, labels)
        lessons = [(reading, labels)]
        if len(labels) > 1:
            lessons += self._separate_ideas(reading)
        if labels.issuperset(self._ideas):
            lessons += self._asides(reading)
        return lessons

    def _faults(self, reading: Reading, labels: set[str]) -> list[Lesson]:
        """A wrong example, arranged so that what is true in it does not take the blame."""
        if not labels and self._is_refused_anyway(reading):
            return []
        stated = self._stated(reading)
        if len(stated) < len(self._ideas):
            return [(reading, labels | stated)]
        parts = self._reader.statements(reading)
        false = [part for part in parts if not self._stated(part)]
        return [(false[0] if labels and len(false) == 1 else reading, labels)]

    def _asides(self, reading: Reading) -> list[Lesson]:
        """The statements that a right example could do without, which must raise no alarm."""
        parts = [(each, self._stated(each)) for each in self._reader.statements(reading)]
        if not any(stated.issuperset(self._ideas) for _, stated in parts):
            return []
        return [(part, stated) for part, stated in parts if not stated]

    def _separate_ideas(self, reading: Reading) -> list[Lesson]:
        """A right example cut between its ideas, so the classifier learns to tell them apart."""
        for halves in self._reader.halves(reading):
            first, second = (self._stated(half) for half in halves)
            if first and second and first.isdisjoint(second):
                return [(halves[0], first), (halves[1], second)]
        return []

    def _is_refused_anyway(self, reading: Reading) -> bool:
        return self._form.is_empty(reading) or self._rules.doubts.match(Searchable(reading))

    def _stated(self, reading: Reading) -> set[str]:
        return self._rules.stated(Searchable(reading))
