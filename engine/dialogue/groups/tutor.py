"""The engine's front door for groups and channels."""

from collections.abc import Iterable, Mapping
from datetime import UTC, datetime

from engine.course.course import Course
from engine.dialogue.groups.dispatch import handle
from engine.dialogue.groups.events import Member, RoomEvent, Vote
from engine.dialogue.groups.meeting import Meeting
from engine.dialogue.groups.report import MistakeTotal, SkillTotal, class_report
from engine.dialogue.groups.state import load_room, new_room, save_room
from engine.dialogue.groups.turn import RoomTurn
from engine.dialogue.private.state import load_learner, save_learner
from engine.dialogue.replies import Message, Paragraph
from engine.learner.mastery import note_evidence
from engine.learner.progress import Evidence


class GroupTutor:
    def __init__(self, course: Course) -> None:
        self.course = course

    def respond(
        self,
        saved: str | None,
        event: RoomEvent,
        member: Member,
        now: datetime,
        *,
        seed: int,
        address: str,
    ) -> RoomTurn:
        """`seed` is used only for a new room. `address` names the chat in a private link."""
        room = load_room(saved) if saved else new_room(seed, int(now.timestamp()))
        meeting = Meeting(self.course, room, member, now)
        handle(meeting, event, address)
        turn = meeting.turn
        if saved or turn.posts or room.sessions or room.schedule or room.daily:
            turn.state = save_room(room)
        if deadline := room.next_deadline():
            turn.wake_at = datetime.fromtimestamp(deadline, UTC)
        return turn

    def rounds_in_play(self, saved: str) -> tuple[set[int], set[int]]:
        """The rounds for which a member's records may be wanted, and those now being voted on."""
        if not saved:
            return set(), set()
        room = load_room(saved)
        begun = (n for s in room.every_session() for n in (s.opened_with, s.latest) if n)
        return {*room.revealed, *begun}, {asked.number for asked in room.open_rounds()}

    def recount(self, saved: str, held: Mapping[tuple[int, Vote], int]) -> str:
        """Replaces the running counts, which still include anyone who has since been forgotten."""
        room = load_room(saved)
        for asked in room.open_rounds():
            asked.counts = [[0] * len(asked.options) for _ in asked.counts]
            for (number, vote), times in held.items():
                for counts, choice in zip(asked.counts, (vote.first, vote.second), strict=False):
                    if number == asked.number and choice is not None:
                        counts[choice] += times
        return save_room(room)

    def open_tags(self, saved: str) -> set[str]:
        """Of the messages that wait for votes or replies."""
        return {session.open.tag for session in load_room(saved).every_session() if session.open}

    def time_from_delivery(self, saved: str, delivered: Mapping[str, float]) -> str:
        """Gives each open question its full time from when its message, named by tag, was seen."""
        room = load_room(saved)
        for session in room.every_session():
            if session.open and session.deadline and (at := delivered.get(session.open.tag)):
                session.deadline = max(session.deadline, int(at) + session.seconds_to_answer)
        return save_room(room)

    def credit(
        self, saved: str | None, votes: Iterable[tuple[Evidence, int]], now: datetime, *, seed: int
    ) -> str:
        """A learner's own state, with their votes and the times of them added to their mastery."""
        learner = load_learner(saved, now, seed)
        for evidence, at in votes:
            memory = learner.progress.record(evidence.skill).memory
            note_evidence(learner.progress, evidence, max(at, memory.reviewed if memory else 0))
        return save_learner(learner)

    def report(
        self, title: str, skills: Iterable[SkillTotal], mistakes: Iterable[MistakeTotal]
    ) -> tuple[Message, ...]:
        return class_report(self.course, title, skills, mistakes)

    def note(self, phrase: str) -> Message:
        return Message((Paragraph(self.course.say(phrase)),))
