import csv
import io

from engine.dialogue.groups.report import MistakeTotal, SkillTotal, class_report
from tests.chat import packaged_tutor
from tests.room import text_of

RATE = "bayes-error-rate"


def report(skills, mistakes=(), title="Stats"):
    return class_report(packaged_tutor().course, title, skills, mistakes)


def table_of(messages):
    return list(csv.DictReader(io.StringIO(messages[-1].document.content.lstrip("\ufeff"))))


def test_four_people_get_no_figure_however_much_they_answer():
    (message,) = report([SkillTotal(RATE, 4, 400, 100)], [MistakeTotal(RATE, "plain-average", 4)])
    assert "nothing to show yet" in text_of(message)
    assert (message.figure, message.document) == (None, None)


def test_what_is_left_out_makes_no_difference_to_what_is_shown():
    """So no arithmetic on a report can recover it."""
    shown = SkillTotal(RATE, 12, 12, 3)
    one = report([shown], [MistakeTotal(RATE, "plain-average", 9)])
    other = report(
        [shown, SkillTotal("argmax", 4, 9, 2)],
        [MistakeTotal(RATE, "plain-average", 6), MistakeTotal(RATE, "accuracy", 3)],
    )
    assert one == other
    assert [(row["people"], row["percent_right"]) for row in table_of(one)] == [
        ("12", "25"),
        ("5 or more", ""),
    ]
    (track,) = one[0].figure.tracks
    assert [(row.bar, row.status) for row in track.skills] == [(0.25, "needs work")]


def test_text_stays_text_in_the_spreadsheet():
    for title in ("=1+1", "+1", "-1", "@SUM(A1)", "\t=1", '\r\n=HYPERLINK("a","b")'):
        (row,) = table_of(report([SkillTotal(RATE, 5, 5, 5)], title=title))
        assert row["chat"] == "'" + title.strip()
