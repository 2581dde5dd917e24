"""The class report: totals of what was answered in one chat, with nobody to be picked out.

A skill or a misunderstanding is shown only if enough people are behind it. There is no grand total,
and a misunderstanding's count is rounded down, so what is left out cannot be had by subtraction.
"""

import csv
import io
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from engine.course.course import Course
from engine.dialogue.replies import Block, Document, Message, Paragraph, Steps
from engine.figures.descriptions import SkillRow, Skills, SkillStatus, SkillTrack

FEWEST_PEOPLE = 5
_MOST_MISTAKES_TOLD = 5
_MOST_SKILLS_DRAWN = 40
_SOLID, _LEARNING = 0.8, 0.5
_COLUMNS = ("kind", "skill", "misunderstanding", "people", "answers", "right", "percent_right")


class SkillTotal(NamedTuple):
    skill: str
    people: int
    answers: int
    right: int

    @property
    def percent(self) -> int:
        return round(100 * self.right / self.answers)


class MistakeTotal(NamedTuple):
    skill: str
    mistake: str
    people: int

    @property
    def at_least(self) -> int:
        return self.people - self.people % FEWEST_PEOPLE


def class_report(
    course: Course, title: str, totals: Iterable[SkillTotal], slips: Iterable[MistakeTotal]
) -> tuple[Message, ...]:
    say = course.say
    enough = {total.skill: total for total in totals if total.people >= FEWEST_PEOPLE}
    skills = [enough[skill] for skill in course.skills if skill in enough]
    heading = say("group-lead-report", title=title)
    if not skills:
        return (Message((Paragraph("\n" + say("group-report-empty"), heading),)),)
    mistakes = sorted(
        (slip for slip in slips if slip.people >= FEWEST_PEOPLE and slip.skill in course.skills),
        key=lambda slip: (-slip.people, slip),
    )
    lines = [
        say("group-report-skill", skill=course.skills[total.skill].name, total=total)
        for total in sorted(skills, key=lambda total: total.percent)
    ]
    told = tuple(
        say(
            "group-report-mistake",
            mistake=course.mistake_name(slip.skill, slip.mistake),
            skill=course.skills[slip.skill].name,
            people=slip.at_least,
        )
        for slip in mistakes[:_MOST_MISTAKES_TOLD]
    )
    blocks: list[Block] = [Paragraph("\n".join(["", *lines]), heading)]
    if told:
        blocks += [Paragraph("", say("group-lead-report-mistakes")), Steps(told)]
    else:
        blocks.append(Paragraph(say("group-report-no-mistakes")))
    file = Document("class-report.csv", _csv(course, title, skills, mistakes))
    return (
        Message(tuple(blocks), figure=_picture(course, skills, " ".join(lines))),
        Message((Paragraph(say("group-report-note")),), document=file),
    )


def _picture(course: Course, skills: Sequence[SkillTotal], alt: str) -> Skills:
    rows: dict[str, list[SkillRow]] = {}
    for total in skills[:_MOST_SKILLS_DRAWN]:
        share = total.right / total.answers
        status: SkillStatus = (
            "solid" if share >= _SOLID else "learning" if share >= _LEARNING else "needs work"
        )
        note = course.say("group-report-share", total=total)
        row = SkillRow(name=course.skills[total.skill].name, status=status, bar=share, note=note)
        rows.setdefault(course.track_of[total.skill].name, []).append(row)
    tracks = tuple(SkillTrack(name=name, skills=tuple(each)) for name, each in rows.items())
    return Skills(title=course.say("group-report-picture"), alt=alt, tracks=tracks)


def _csv(
    course: Course, title: str, skills: Sequence[SkillTotal], mistakes: Sequence[MistakeTotal]
) -> str:
    rows: list[tuple[str | int, ...]] = [
        ("skill", course.skills[t.skill].name, "", t.people, t.answers, t.right, t.percent)
        for t in skills
    ]
    for slip in mistakes:
        names = course.skills[slip.skill].name, course.mistake_name(slip.skill, slip.mistake)
        rows.append(("misunderstanding", *names, f"{slip.at_least} or more", "", "", ""))
    file = io.StringIO()
    writer = csv.writer(file)
    writer.writerow((*_COLUMNS, "chat"))
    writer.writerows(map(_as_text, (*row, title)) for row in rows)
    # The mark tells a spreadsheet that the file is UTF-8.
    return "\ufeff" + file.getvalue()


def _as_text(cell: str | int) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    text = " ".join(str(cell).split())
    return f"'{text}" if text.startswith(("=", "+", "-", "@", "＝", "＋", "－", "＠")) else text
