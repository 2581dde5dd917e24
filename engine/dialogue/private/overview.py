"""Where the learner stands and what they can do: /progress, /topics, /help and /stop."""

from engine.dialogue.private.exchange import Exchange
from engine.dialogue.private.showing import offer_practice, open_skill
from engine.dialogue.private.summary import exam_countdown
from engine.dialogue.replies import Paragraph
from engine.dialogue.standing import commonest_mistake, graded
from engine.figures.descriptions import SkillRow, Skills, SkillStatus, SkillTrack
from engine.learner import route
from engine.learner.mastery import Grade, grade
from engine.learner.review import due_skills

_STATUS: dict[Grade, SkillStatus] = {
    "solid": "solid",
    "due": "due",
    "improving": "learning",
    "learning": "learning",
    "needs_work": "needs work",
    "not_started": "not started",
}
# A picture or a keyboard with more skills than this no longer fits a phone.
_MOST_LISTED = 24


def show_progress(chat: Exchange) -> None:
    course, learner, progress = chat.course, chat.learner, chat.progress
    chat.intent = "progress"
    grades = graded(course, progress, chat.seconds)
    grades["learning"] += grades.pop("improving")
    lines = [
        chat.say(f"progress-{name.replace('_', '-')}", skills=[course.skills[s].name for s in ids])
        for name, ids in grades.items()
        if ids
    ]
    untouched = sum(not progress.is_started(skill) for skill in course.skills)
    lines.append(chat.say("progress-not-started", count=untouched))
    lines.append(
        chat.say(
            "progress-totals",
            answered=sum(record.answered for record in progress.skills.values()),
            right=sum(record.right for record in progress.skills.values()),
            streak=learner.streak_on(learner.today(chat.now)),
        )
    )
    if habit := commonest_mistake(course, progress, least=1):
        lines.append(chat.say("progress-mistake", **habit))
    lines.append(exam_countdown(chat))
    chat.make_room_for(_skill_map(chat, " ".join(filter(None, lines))))
    chat.add(Paragraph("\n".join(["", *filter(None, lines)]), chat.say("lead-progress")))
    chat.offer_labels([(_best_next_step(chat), "go")])


def show_topics(chat: Exchange, track_id: str = "") -> None:
    course = chat.course
    track = course.tracks.get(track_id) or route.current_track(course, chat.progress)
    lines = [
        chat.say("topic", skill=course.skills[skill].name, status=_status(chat, skill))
        for skill in track.skills
    ]
    chat.add(Paragraph("\n".join(["", *lines]), track.name))
    others = [other for other in course.tracks.values() if other is not track][:_MOST_LISTED]
    chat.tell("topics-how", others=[other.name for other in others])
    chat.offer_labels(
        (chat.say("button-skill", skill=course.skills[skill].name), f"/practice {skill}")
        for skill in track.skills[:_MOST_LISTED]
    )
    if track is not route.current_track(course, chat.progress):
        chat.offer(("button-whole-track", f"/practice {track.id}"))
    chat.offer_labels(
        (chat.say("button-track", track=other.name), f"/topics {other.id}") for other in others
    )


def show_help(chat: Exchange) -> None:
    chat.tell("help")
    offer_practice(chat)
    chat.offer(
        ("button-topics", "/topics"),
        ("button-progress", "/progress"),
        ("button-sheet", "/sheet"),
        ("button-remind", "/remind"),
    )


def stop(chat: Exchange) -> None:
    """The open question stays open, so that a late answer is still marked."""
    chat.intent, chat.learner.sign_off = "stop", "goodbye"
    progress = chat.progress
    skill = open_skill(chat) or (progress.last_skill if progress.owed else None)
    if skill not in chat.course.skills:
        skill = route.next_skill(chat.course, progress)
    chat.tell("stopped", skill=chat.course.skills[skill].name)
    chat.offer(("button-carry-on", "go" if progress.drawn else "/start"))
    if progress.closed:
        chat.offer(("button-progress", "/progress"), ("button-sheet", "/sheet"))


def _status(chat: Exchange, skill: str) -> SkillStatus:
    return _STATUS[grade(chat.progress.skills.get(skill), chat.seconds)]


def _skill_map(chat: Exchange, alt: str) -> Skills:
    course = chat.course

    def row(skill: str) -> SkillRow:
        record = chat.progress.skills.get(skill)
        name, status = course.skills[skill].name, _status(chat, skill)
        if not (record and record.answered):
            return SkillRow(name=name, status=status)
        note = chat.say("progress-note", right=record.right, answered=record.answered)
        return SkillRow(name=name, status=status, bar=round(record.known, 1), note=note)

    shown = list(course.skills)
    if len(shown) > _MOST_LISTED:
        current = route.current_track(course, chat.progress).skills
        shown.sort(key=lambda skill: (not chat.progress.is_started(skill), skill not in current))
    listed = set(shown[:_MOST_LISTED])
    tracks = (
        SkillTrack(name=track.name, skills=tuple(row(s) for s in track.skills if s in listed))
        for track in course.tracks.values()
        if listed.intersection(track.skills)
    )
    return Skills(alt=alt, tracks=tuple(tracks))


def _best_next_step(chat: Exchange) -> str:
    asked, course = chat.learner.open, chat.course
    due = [skill for skill in due_skills(chat.progress, chat.seconds) if skill in course.skills]
    if asked and not (asked.stale and due):
        return chat.say("button-back")
    if due and not chat.progress.focus:
        return chat.say("button-review", skill=course.skills[due[0]].name)
    owed_on = chat.progress.last_skill if chat.progress.owed else None
    skill = owed_on if owed_on in course.skills else route.next_skill(course, chat.progress)
    return chat.say("button-next", skill=course.skills[skill].name)
