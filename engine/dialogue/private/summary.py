"""The pause after every fifth question."""

from engine.dialogue.private.exchange import Exchange
from engine.dialogue.replies import Paragraph
from engine.dialogue.standing import graded, standing_lines
from engine.learner import route

# After this many questions, a skill that was asked for by name and still needs work gets a rest.
_LONGEST_STRUGGLE = 15


def summarise(chat: Exchange) -> None:
    course, learner, progress = chat.course, chat.learner, chat.progress
    chat.summary = grades = graded(course, progress, chat.seconds)
    lines = standing_lines(course, progress, grades, learner.block)
    learner.block = []
    heading = chat.say("lead-summary", closed=progress.closed)
    chat.add(Paragraph("\n".join(["", *lines]), heading))
    if countdown := exam_countdown(chat):
        chat.add(Paragraph(countdown))
    chat.offer(("button-keep-going", "go"), ("button-stop", "stop"))

    if focus := progress.focus:
        is_stuck = focus in grades["needs_work"] and progress.stint >= _LONGEST_STRUGGLE
        if progress.is_solid(focus) or is_stuck:
            progress.focus = None
            upcoming = route.next_skill(course, progress)
            if focus in course.skills and upcoming != focus:
                chat.tell(
                    "focus-rested" if is_stuck else "focus-done",
                    skill=course.skills[focus].name,
                    next=course.skills[upcoming].name,
                    owed=progress.owed is not None,
                )
        chat.offer(("button-topics", "/topics"))
    track = route.current_track(course, progress)
    if set(grades["solid"]).issuperset(track.skills):
        others = [t for t in course.tracks.values() if not route.is_finished(t, progress)]
        chat.tell("track-solid" if others else "course-solid", track=track.name)
        chat.offer_labels((other.name, f"/practice {other.id}") for other in others)


def exam_countdown(chat: Exchange) -> str:
    exam, today = chat.progress.exam, chat.learner.today(chat.now)
    if exam is None:
        return ""
    return chat.say(
        "exam-countdown",
        days=(exam.day - today).days,
        done=chat.learner.closed_on(today),
        daily=exam.daily,
    )
