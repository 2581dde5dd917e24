import re
from random import Random

import pytest

from engine.answers.marking import mark
from engine.course.load import load_course
from engine.dialogue.events import Blocked
from engine.dialogue.groups.events import Moved, Reply, Tap, Vote
from engine.dialogue.groups.options import options_of
from engine.dialogue.groups.showing import for_tapping
from engine.dialogue.groups.state import Explaining, Round
from engine.learner.progress import Result
from tests.chat import packaged_tutor
from tests.room import ADMIN, Room, buttons_of, text_of


@pytest.fixture
def room():
    return Room().say("/quiz bayes-error-rate")


def play(room, right, wrong):
    if isinstance(room.asked, Round):
        return room.vote(right, wrong).tap("Reveal", ADMIN)
    return room.reply(room.tutor.course.prompts[room.asked.prompt].model_answer)


def until_a_prompt(room):
    while not isinstance(room.asked, Explaining):
        play(room, 3, 0).tap("Next round")
    return room.tutor.course.prompts[room.asked.prompt]


def test_every_templates_options_agree_with_the_marker():
    course = packaged_tutor().course
    for template in course.templates:
        question = course.generator(template).draw(Random(7))
        for option in options_of(question):
            marking = mark(question.key, option.label)
            assert (marking.verdict == "correct") == option.right, (template, option)
            assert option.right or option.why_not


def test_options_come_first_and_their_data_gives_nothing_away(room):
    (message,) = room.messages
    labels = [option.label for option in room.asked.options]
    assert list(buttons_of(message)) == [*labels, "Reveal"]
    data = [buttons_of(message)[label].data for label in labels]
    assert data == [f"vote:{room.asked.number}:1:{index}" for index in range(len(labels))]
    assert "New skill" in text_of(message)
    assert "💡" in text_of(message)


def test_a_lessons_terms_are_explained_before_it(room):
    lesson = room.tutor.course.skills["bayes-error-rate"].lesson
    assert room.said.index("New skill") < room.said.index("💡") < room.said.index(lesson)


def test_a_vote_is_hidden_can_be_changed_and_counts_once(room):
    right, wrong = room.right.label, room.wrong.label
    room.tap(wrong, 5)
    assert (room.turn.notice, room.turn.verdicts) == (
        f"Your vote: {wrong}. You can change it until the reveal.",
        [],
    )
    assert "1 voted" in text_of(room.turn.posts[0].message)
    assert not room.tap(wrong, 5).turn.posts
    assert room.tap(right, 5).turn.notice == f"Changed to {right}."
    assert f"✓ {right} – 1 vote" in room.say("/reveal").said
    assert f"• {wrong} – 0 votes" in room.said


def test_a_split_room_talks_and_votes_again(room):
    asked, wrong = room.asked, room.wrong
    first = room.messages[-1]
    room.vote(2, 2).tap("Reveal")
    assert "A split" in room.said
    assert "✓" not in room.said
    assert not any(line in room.said for line in asked.question.working)
    assert not room.turn.verdicts
    assert room.tap("Reveal", on=first).turn.notice == "That vote is closed."
    assert "first vote is over" in room.tap(wrong.label, 9, on=first).turn.notice
    assert "after the reveal" in room.happen(Tap(f"why:{asked.number}"), 3).turn.notice

    room.vote(4).tap("Reveal")
    assert "All 4 now have it" in room.said
    assert all(line in room.said for line in (*asked.question.working, wrong.why_not))
    index = asked.options.index(wrong)
    assert room.votes[3][asked.number].first == index
    evidence = room.turn.verdicts[index].evidence
    assert (evidence.result, evidence.mistake, evidence.luck) == (
        Result.MISSED,
        wrong.mistake,
        0.25,
    )
    assert wrong.why_not in room.tap("Why was I wrong?", 3).turn.notice


def test_a_split_repeats_the_question_and_asks_everyone_to_vote_again(room):
    question = room.asked.question
    said = room.vote(2, 2).wait().said
    assert all(words in said for words in (question.given, question.ask, "even if you keep"))
    assert "Of the 2 who voted again, 2 have it" in room.vote(2).wait().said
    assert "0 at first, then 0" not in room.said


@pytest.mark.parametrize("closer", ["timer", "command"])
def test_a_reveal_that_crosses_with_a_split_leaves_the_second_vote_open(room, closer):
    room.vote(2, 2)
    room.wait() if closer == "timer" else room.say("/reveal")
    assert "has just opened" in room.say("/reveal", ADMIN).said
    assert "The answer is" in room.wait(seconds=20).say("/reveal").said


def test_a_typed_answer_is_pointed_to_the_buttons_and_talk_is_left_alone(room):
    def reply(text):
        return room.happen(Reply(text, "", tag=room.asked.tag), 2)

    assert reply(room.right.label).said == reply("12 %?").said
    assert "Tap a button" in room.said
    assert not room.turn.votes
    assert not reply("is this 2.2.3 in the book").said
    room.vote(2, 2).wait()
    assert not reply(room.right.label).said


def test_no_vote_says_how_to_type_an_answer():
    course = packaged_tutor().course
    for template in course.templates:
        question = course.generator(template).draw(Random(7))
        ask = for_tapping(question).ask
        assert not re.search(r"fraction is|Give a fraction|decimal places|type x|Give an", ask)
        assert ask.count("?") == question.ask.count("?")


def test_an_unknown_skill_brings_buttons_that_start_a_round_with_the_time_asked_for():
    room = Room().say("/quiz zebra 3m")
    offer = room.messages[-1]
    room.tap("Argmax and max", 5)
    assert room.asked.question.skill == "argmax"
    assert "You have 3 minutes." in room.said
    assert "already open" in room.tap("Argmax and max", 6, on=offer).turn.notice
    assert "The answer is" in room.vote(1).tap("Reveal", 5).said


def test_an_open_prompt_is_posted_again_after_a_move(room):
    prompt = until_a_prompt(room)
    (post,) = Room(seed=2).happen(Moved(room.saved)).turn.posts
    assert prompt.ask in text_of(post.message)
    assert post.message.tag == room.asked.tag


def test_a_second_split_is_revealed_and_a_silent_second_vote_keeps_the_first(room):
    assert "2 of 4 now have it" in room.vote(2, 2).wait().vote(2, 2).wait().said
    assert "2 of 4 have it" in room.tap("Next round").vote(2, 2).wait().wait().said


def test_every_tied_option_is_right_and_they_are_one_side():
    room = Room().say("/quiz argmax")
    while sum(option.right for option in getattr(room.asked, "options", ())) < 2:
        play(room, 3, 0).say("/quiz argmax")
    for user, option in enumerate((o for o in room.asked.options if o.right), 1):
        room.tap(option.label, user)
    assert "It's a tie" in room.tap("Reveal").said
    assert "Both have it" in room.said
    assert {verdict.evidence.luck for verdict in room.turn.verdicts} == {0.5}


def test_why_works_for_the_last_few_rounds_and_is_private(room):
    wrong = room.wrong
    reveal = room.vote(0, 3).tap("Reveal").messages[-1]
    play(room.tap("Next round"), 3, 0).tap("Next round")
    room.tap("Why was I wrong?", 2, on=reveal)
    assert (room.turn.alert, room.turn.posts) == (True, [])
    assert wrong.why_not in room.turn.notice
    assert "didn't vote" in room.tap("Why was I wrong?", 8, on=reveal).turn.notice
    for _ in range(20):
        play(room, 3, 0).tap("Next round")
    assert "too far back" in room.tap("Why was I wrong?", 2, on=reveal).turn.notice


@pytest.mark.parametrize("skill", packaged_tutor().course.skills)
def test_every_skill_can_be_played_within_telegrams_limits(skill):
    room = Room()
    for _ in range(6):
        room.say(f"/quiz {skill}")
        assert room.asked.question.skill == skill
        options = room.asked.options
        room.vote(20)
        for user, option in enumerate(options, 30):
            room.tap(option.label, user)
        room.tap("Reveal")
        for user, option in enumerate(options, 30):
            alert = room.tap("Why was I wrong?", user).turn.notice
            assert len(alert.encode("utf-16-le")) <= 400
            assert option.why_not in alert or len(option.why_not) > 200
    assert max(len(b.data.encode()) for m in room.messages for b in buttons_of(m).values()) <= 64


def test_the_room_climbs_when_right_and_gets_a_similar_question_when_not(room):
    missed = room.asked.question
    similar = play(room, 1, 4).tap("Next round").asked.question
    assert "a similar one" in room.said
    assert similar.template == missed.template
    assert similar.numbers != missed.numbers
    strong, levels = Room().say("/quiz bayes-error-rate"), []
    for _ in range(3):
        levels.append(strong.asked.question.level)
        play(strong, 4, 0).tap("Next round")
    assert levels == [1, 2, 3]


def test_there_is_a_summary_every_five_and_an_own_words_prompt_now_and_then():
    room, summaries, prompts = Room().say("/quiz"), [], 0
    for number in range(1, 16):
        prompts += isinstance(room.asked, Explaining)
        if "The group after" in play(room, 4, 0).said:
            summaries.append(number)
        room.tap("Next round")
    assert (summaries, prompts) == ([5, 10, 15], 3)
    assert any(record.solid for record in room.state.sessions[0].progress.skills.values())


def test_a_prompt_takes_only_replies_to_itself_and_never_calls_one_wrong(room):
    prompt = until_a_prompt(room)
    asking = room.messages[-1]
    assert not room.reply(prompt.model_answer, to=room.messages[0]).said
    misses = [each.text for each in room.tutor.course.examples(prompt.id) if each.misconception]
    nudges = [room.reply(miss, user, to=asking).said for user, miss in enumerate(misses[:4], 2)]
    assert [nudge[:7] for nudge in nudges] == ["Thanks.", "Thanks.", "", ""]
    assert prompt.model_answer in room.reply(prompt.model_answer, 7).said
    assert "✓ That covers it." in room.said


def test_a_reply_to_an_earlier_asking_of_the_same_prompt_is_left_alone(room):
    prompt, number = until_a_prompt(room), room.asked.number
    late = Reply(prompt.model_answer, room.said, tag=f"prompt {number - 5}/1")
    assert not room.happen(late, 2).said


@pytest.mark.parametrize("way", ["timer", "button", "command"])
def test_a_prompt_never_stalls_the_room(room, way):
    prompt = until_a_prompt(room)
    if way == "timer":
        assert prompt.model_answer in room.wait().said
    room.say("/quiz", 42) if way == "command" else room.tap("Next round", 42)
    assert isinstance(room.asked, Round)
    assert any(prompt.model_answer in text_of(message) for message in room.messages[-2:])


def test_only_a_starter_or_an_admin_reveals_or_stops(room):
    room.vote(2)
    assert "Only an admin or" in room.tap("Reveal", 2).turn.notice
    assert "Only an admin or" in room.say("/stop", 2).said
    assert "couldn't check" in room.say("/reveal", 2, is_admin=None).said
    assert "The answer is" in room.say("/reveal", is_admin=None).said
    assert "The answer is" in room.tap("Next round", 2).vote(1).say("/reveal", 2).said
    room.tap("Next round", 3).vote(1, 1).say("/stop", None, is_admin=True)
    assert all(words in room.said for words in ("The answer is", "The group after 3", "Stopped"))
    assert room.turn.wake_at is None
    assert "session is over" in room.tap("Next round").turn.notice


def test_double_taps_and_a_second_quiz_change_nothing(room):
    asked = room.asked
    assert "already open" in room.say("/quiz argmax", 2).said
    assert room.asked == asked
    assert not room.vote(2).tap("Reveal").tap("Reveal").turn.posts
    assert not room.tap("Next round").tap("Next round", 2).turn.posts
    assert room.asked.number == asked.number + 1


def test_an_idle_room_stops_by_itself(room):
    assert (room.turn.wake_at - room.now).total_seconds() == 90
    assert "Nobody voted" in room.wait().said
    assert "gone quiet" in room.said
    assert (room.turn.wake_at, room.state.sessions[0].progress.closed) == (None, 0)
    assert "gone quiet" not in room.say("/quiz").vote(1).wait().said
    assert "gone quiet" in room.wait().said
    assert room.turn.wake_at is None


@pytest.mark.parametrize(
    ("argument", "seconds"),
    [("45s", 45), ("argmax 3m", 180), ("30", 30), ("2 min argmax", 120), ("1h", 3600)],
)
def test_the_timer_can_be_set(argument, seconds):
    room = Room().say(f"/quiz {argument}")
    assert (room.turn.wake_at - room.now).total_seconds() == seconds


@pytest.mark.parametrize("own_words", [False, True])
def test_a_question_delivered_late_gets_its_full_time(room, own_words):
    if own_words:
        until_a_prompt(room)
    due, tag = room.turn.wake_at, room.messages[-1].tag
    assert room.tutor.open_tags(room.saved) == {tag}
    room.saved = room.tutor.time_from_delivery(room.saved, {tag: room.now.timestamp() + 50})
    assert not room.wait().said
    assert (room.turn.wake_at - due).total_seconds() == 50
    assert room.wait().said


@pytest.mark.parametrize("argument", ["1s", "999m", "zebra", "<b>" * 999])
def test_a_bad_argument_opens_nothing(argument):
    room = Room().say(f"/quiz {argument}")
    assert "/quiz" in room.said
    assert room.asked is None


def test_forged_data_changes_nothing(room):
    saved, n = room.saved, room.asked.number
    forged = ["", "vote", f"vote:{n}:1:4", f"vote:{n}:1:-1", f"vote:{n}:2:0", f"vote:{n - 1}:1:0"]
    forged += [f"vote:{n}:1", f"vote:{n}:1:٣", f"next:{n}", f"reveal:{n}:2", "/forget", "9" * 64]
    for data in forged:
        turn = room.happen(Tap(data), 2).turn
        assert (turn.state, turn.posts, turn.votes) == (saved, [], {}), data
        assert turn.notice
    assert Room().happen(Tap(f"vote:{n}:1:0"), 2).saved == ""


def test_a_crowd_of_commands_cannot_fill_the_chat(room):
    assert sum(bool(room.say("/help", user).said) for user in range(2, 50)) == 3
    assert room.wait(seconds=61).say("/help").said


def test_leaving_the_leaderboard_shows_even_when_replies_are_held_back(room):
    for _ in range(3):
        room.say("/leaderboard")
    (post,) = room.say("/leaderboard leave", listed_as="Ada").turn.posts
    assert post.message.edit
    assert "Ada" not in text_of(post.message)


def test_someone_anonymous_is_told_how_to_join_the_leaderboard(room):
    assert "tap a button" in room.say("/leaderboard join", None).said
    assert room.turn.listed_as is None


def test_the_state_holds_nobody_and_does_not_grow_with_the_room(room):
    size = len(room.saved)
    for user in range(7_000_000_000, 7_000_000_300):
        room.tap(room.right.label, user)
    assert len(room.saved) == size + 2


def test_a_recount_drops_a_vote_that_is_no_longer_held(room):
    index = room.asked.options.index(room.right)
    room.vote(3, 2)
    room.saved = room.tutor.recount(room.saved, {(room.asked.number, Vote(index)): 3})
    assert "All 3 have it" in room.say("/reveal").said


def test_removal_stops_every_timer_and_a_move_keeps_them(room):
    room.say("/schedule 18:00 London", ADMIN).vote(2)
    moved = Room(seed=2).happen(Moved(room.saved))
    assert (moved.asked, moved.state.schedule) == (room.asked, room.state.schedule)
    assert moved.turn.wake_at == room.turn.wake_at
    assert room.happen(Blocked()).turn.wake_at is None


def test_a_question_with_no_wrong_option_is_never_put_to_a_vote(tmp_path):
    plain = "{id: plain, level: 1, ask: 'What is {{ a }}?', draw: {a: [0.1, 0.2]}, steps: [%s]}"
    plain %= "{show: It is given., value: a}"
    choice = "{id: choice, level: 2, ask: Which one, steps: [%s]}"
    choice %= "{show: The bigger., options: {one: '1', two: '2'}}"
    for name, templates, expected in [
        ("a", plain, "no question"),
        ("b", f"{plain}, {choice}", "Which"),
    ]:
        file = tmp_path / f"{name}.yaml"
        file.write_text(f"{{id: small, name: small, lesson: Small., templates: [{templates}]}}")
        assert expected in Room(course=load_course(file)).say("/quiz").said


def test_the_same_events_give_the_same_bytes():
    first, second = (play(Room(seed=5).say("/quiz"), 1, 3).tap("Next round") for _ in range(2))
    assert (first.saved, first.messages) == (second.saved, second.messages)
