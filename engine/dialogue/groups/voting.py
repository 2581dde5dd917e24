"""A member's taps on a round: their vote, and afterwards why it was wrong."""

import re
from dataclasses import replace

from engine.dialogue.groups.events import Reply, Vote
from engine.dialogue.groups.meeting import Meeting
from engine.dialogue.groups.options import evidence_of, right_labels
from engine.dialogue.groups.showing import ballot
from engine.dialogue.groups.state import Option, Round, Session
from engine.dialogue.groups.turn import Verdict

_LONGEST_ALERT = 200
_NUMBER = re.compile(r"[-−]?[0-9]*[.,/]?[0-9]+ ?%?")


def take_vote(meeting: Meeting, session: Session, asked: Round, choice: int) -> None:
    vote = meeting.member.votes.get(asked.number, Vote())
    counts, is_first = asked.counts[-1], len(asked.counts) == 1
    before, option = vote.first if is_first else vote.second, asked.options[choice]
    if session.daily and before is not None:
        _explain(meeting, asked.options, asked.options[before], "group-answered-already")
        return
    if session.daily:
        _explain(meeting, asked.options, option, "group-own-choice")
        meeting.turn.verdicts.append(
            Verdict(asked.number, choice, evidence_of(asked, option), for_everyone=False)
        )
    else:
        changed = before not in (None, choice)
        meeting.notify("group-vote-changed" if changed else "group-voted", label=option.label)
    counts[choice] += 1
    if before is None:
        meeting.post(ballot(meeting, session, asked, edit=True), session.topic)
    else:
        counts[before] -= 1
    cast = replace(vote, first=choice) if is_first else replace(vote, second=choice)
    meeting.turn.votes[asked.number] = cast


def point_to_buttons(meeting: Meeting, reply: Reply) -> None:
    """Someone who types an answer would think that they had voted. After a split it is talk."""
    text = reply.text.casefold().strip(" ?!").removesuffix(".")
    for asked in meeting.room.open_rounds():
        if reply.tag == asked.tag and len(asked.counts) == 1:
            labels = (option.label.casefold() for option in asked.options)
            if text in labels or _NUMBER.fullmatch(text):
                meeting.tell(reply.topic, "group-typed-vote")


def explain_vote(meeting: Meeting, number: int) -> None:
    options = meeting.room.revealed.get(number)
    if options is None:
        is_open = any(asked.number == number for asked in meeting.room.open_rounds())
        meeting.notify("group-why-too-soon" if is_open else "group-why-too-old", alert=True)
        return
    vote = meeting.member.votes.get(number, Vote())
    chosen = [options[index] for index in (vote.first, vote.second) if index is not None]
    if not chosen:
        meeting.notify("group-why-no-vote", alert=True, answers=right_labels(options))
    elif chosen[-1].right and not chosen[0].right:
        _explain(meeting, options, chosen[0], "group-own-first-choice")
    else:
        _explain(meeting, options, chosen[-1], "group-own-choice")


def _explain(meeting: Meeting, options: tuple[Option, ...], chosen: Option, phrase: str) -> None:
    """An alert is short, so the reason has the first claim on it."""
    say = meeting.say
    opening = say(phrase, label=chosen.in_a_sentence, right=chosen.right)
    answer = "" if chosen.right else say("group-answer-is", answers=right_labels(options))
    forms = ((opening, chosen.why_not, answer), (opening, chosen.why_not), (chosen.why_not,))
    texts = (" ".join(filter(None, form)) for form in forms)
    fitting = (text for text in texts if 0 < len(text.encode("utf-16-le")) <= 2 * _LONGEST_ALERT)
    meeting.turn.notice, meeting.turn.alert = next(fitting, f"{opening} {answer}"), True
