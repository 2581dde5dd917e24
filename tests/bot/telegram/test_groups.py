"""Groups through the real `serve`. The tests share one bot, and each has chats of its own."""

import csv
import io
import itertools
import json
from datetime import UTC, datetime

import pytest

from bot.store.rooms import RoomChange, save_room
from tests.bot.store.contents import connected, rows, tables_holding
from tests.bot.telegram.study_group import (
    ADMIN,
    STARTER,
    Ballot,
    acknowledged,
    answer_to,
    members,
    posted,
    quiz,
    room_of,
)
from tests.fake_telegram.bot_process import BotProcess
from tests.fake_telegram.chats import BOT, person
from tests.fake_telegram.refusal import RefusalError, bad_request
from tests.fake_telegram.server import FakeTelegram
from tests.room import Room

RATE = "bayes-error-rate"
_ids = itertools.count(1_001_000_000_000)


@pytest.fixture(scope="module")
def telegram():
    with FakeTelegram() as server:
        yield server


@pytest.fixture(scope="module")
def bot(telegram, tmp_path_factory):
    with BotProcess(telegram, tmp_path_factory.mktemp("groups")) as running:
        yield running.wait_until_serving()
        assert "ERROR" not in running.log
        assert telegram.floods == 0


@pytest.fixture
def group(bot, telegram):
    return telegram.group(-next(_ids), admins=[ADMIN])


@pytest.fixture
def learner(telegram):
    return telegram.private_chat(next(_ids))


def exported(chat):
    return json.loads(answer_to(chat, "/export", "everything I have stored").document[1])


def follow(chat, button, words):
    return answer_to(chat, "/start " + button["url"].partition("?start=")[2], words)


def report_on(group, words="Class report"):
    link = answer_to(group, "/report", "privately", user=STARTER).buttons["Open the report"]
    return follow(group.telegram.private_chat(ADMIN), link, words)


def test_a_whole_round_in_privacy_mode(bot, group):
    first = quiz(bot, group).vote(2, 2)
    acknowledged(group, *(group.tap("Reveal", on=first.message, user=STARTER) for _ in range(2)))
    split = posted(group, "A split")
    group.say("I averaged them", user=STARTER + 2, reply_to=split)
    Ballot(bot, group, split).vote(4)
    reveal = first.reveal("All 4 now have it")
    why = acknowledged(group, group.tap("Why was I wrong?", user=STARTER + 3))
    assert why.alert
    assert first.wrong.why_not in why.notice
    acknowledged(group, *(group.tap("Next round", on=reveal, user=user) for user in members(3)))
    posted(group, "Round 2, a similar one")
    answer_to(group, "/stop", "Stopped", user=ADMIN)
    assert len(group.messages) == 5
    assert not any("Ada" in text for text in group.texts)


def test_silence_on_chatter_edits_and_other_bots_commands(bot, telegram, group, monkeypatch):
    monkeypatch.setattr(telegram, "privacy_mode", False)
    ballot = quiz(bot, group)
    for text in (ballot.right.label, "lab after?", "/reveal@other_bot", "/ban", "a /reveal"):
        group.edit(group.say(text, user=STARTER), "/reveal")
    group.send(sticker={}, user=STARTER)
    group.send(text="/reveal", user=STARTER, is_automatic_forward=True)
    another_bots = {"message_id": 1, "from": {"id": 5, "is_bot": True, "username": "other_bot"}}
    group.send(text="0.3", user=STARTER, reply_to_message=another_bots)
    answer_to(group, "/help@bayes_test_bot", "/leaderboard", user=STARTER)
    assert len(group.messages) == 2
    assert not any(room_of(bot, group).open_rounds()[0].counts[0])


def test_a_reply_to_a_prompt_is_known_by_the_messages_id_alone(bot, telegram, group):
    def reply(text, to):
        telegram.wait_until(lambda: to.id in noted())
        group.send(text=text, user=STARTER, reply_to_message={"message_id": to.id, "date": 0})

    def noted():
        tagged = rows(bot.database_url, "tagged_messages")
        return [row.message_id for row in tagged if row.chat_id == group.id]

    def what_comes_next():
        preview = Room(now=room.now)
        preview.saved = room.saved
        return preview.say("/quiz").said

    room = Room(now=datetime.now(UTC)).say("/quiz bayes-error-rate").vote(3).tap("Reveal")
    while "Reply to this" not in what_comes_next():
        room.tap("Next round").vote(3).tap("Reveal")
    with connected(bot.database_url) as connection:
        save_room(connection, RoomChange(group.id, room.saved, room.now))
    prompt = answer_to(group, "/quiz", "Reply to this", user=STARTER)
    model_answer = room.tutor.course.prompts[room.tap("Next round").asked.prompt].model_answer
    group.send(text=model_answer, user=STARTER, reply_to_message={"message_id": 1, "date": 0})
    reply("bananas", prompt)
    reply(model_answer, posted(group, "Anyone can reply"))
    posted(group, "That covers it")
    assert len(group.messages) == 3


def test_it_says_hello_when_it_is_added_and_not_when_others_are(bot, group):
    group.send(user=ADMIN, new_chat_members=[person(STARTER)])
    group.send(user=ADMIN, new_chat_members=[person(STARTER), BOT])
    answer_to(group, "/reveal", "No round is open", user=STARTER)
    assert len(group.messages) == 2
    assert "Send /quiz" in group.texts[0]


def test_each_topic_has_its_own_round(bot, telegram):
    forum = telegram.group(-next(_ids), topics=[7, 8])
    seven, eight = (quiz(bot, forum, topic=topic) for topic in (7, 8))
    seven.vote(2)
    eight.vote(0, 3)
    assert seven.reveal("Both have it").topic == 7
    assert eight.reveal(f"{eight.wrong.label} – 3 votes").topic == 8


def test_a_post_for_a_deleted_topic_goes_to_general(bot, telegram):
    forum = telegram.group(-next(_ids), topics=[7])
    ballot = quiz(bot, forum, topic=7).vote(2)
    forum.topics.discard(7)
    assert ballot.reveal("Both have it").topic is None


def bare_tap(telegram, data, user, **left):
    tap = telegram.new_tap()
    telegram.push(callback_query={"id": tap.id, "from": person(user), "data": data, **left})
    telegram.wait_until(lambda: tap.acknowledged_at)
    return tap


@pytest.mark.parametrize("inaccessible", [False, True])
def test_a_tap_needs_no_message_to_find_its_chat_and_topic(bot, telegram, inaccessible):
    def tap(message, label, user):
        return bare_tap(telegram, message.buttons[label]["callback_data"], user, **left).notice

    # The longest ids that Telegram gives, which must still fit in a button.
    topic = 2**31 - 1
    forum = telegram.group(-(2**52) + next(_ids), topics=[topic])
    left = {"message": {"chat": forum.json(), "message_id": 1, "date": 0}} if inaccessible else {}
    ballot = quiz(bot, forum, topic=topic)
    assert all("Your vote" in tap(ballot.message, ballot.right.label, user) for user in members(2))
    tap(ballot.message, "Reveal", STARTER)
    reveal = posted(forum, "Both have it")
    tap(reveal, "Next round", STARTER)
    assert "already begun" in tap(reveal, "Next round", STARTER)


def test_a_tap_with_no_message_cannot_name_another_chat(bot, telegram, group):
    own = telegram.group(-next(_ids))
    board = answer_to(own, "/leaderboard", "nobody has joined", user=STARTER)
    data = board.buttons["Join the leaderboard"]["callback_data"]
    tap = bare_tap(telegram, data.replace(str(own.id), str(group.id)), STARTER)
    assert "nothing has changed" in tap.notice
    answer_to(group, "/leaderboard", "nobody has joined", user=ADMIN)


def test_joining_redraws_the_leaderboard_in_its_own_topic(bot, telegram, learner):
    forum = telegram.group(-next(_ids), topics=[7, 8])
    seven, eight = (answer_to(forum, "/leaderboard", "nobody", user=ADMIN, topic=n) for n in (7, 8))
    forum.tap("Join the leaderboard", on=seven, user=person(learner.id, "Emmy"))
    telegram.wait_until(lambda: "Emmy" in seven.text)
    assert not eight.edits
    held_up = telegram.inject("sendMessage", chat=forum, times=999, drop="before")
    forum.say("/leaderboard", user=ADMIN, topic=8)
    telegram.wait_until(lambda: held_up.times < 999)
    answer_to(learner, "/forget", "can't be undone")
    learner.tap("Delete everything")
    telegram.wait_until(lambda: not tables_holding(bot.database_url, "Emmy"))
    held_up.times = 0


def test_an_anonymous_admin_is_an_admin_but_no_learner(bot, group):
    quiz(bot, group, anonymous=True).vote(1)
    as_a_channel = {"from": person(136817688), "sender_chat": {"id": -5, "type": "channel"}}
    group.send(text="/reveal", **as_a_channel)
    posted(group, "Only an admin")
    answer_to(group, "/reveal", "The answer is", anonymous=True)
    for shared in (1087968824, 136817688):
        group.telegram.wait_until(lambda id_=shared: not tables_holding(bot.database_url, id_))


def test_rights_are_checked_when_they_are_used(bot, telegram, group):
    ballot = quiz(bot, group).vote(1)

    def tap_reveal():
        return acknowledged(group, group.tap("Reveal", on=ballot.message, user=ADMIN)).notice

    group.admins.clear()
    assert "Only an admin" in tap_reveal()
    group.admins.add(ADMIN)
    telegram.inject("getChatMember", chat=group, times=2, refusal=RefusalError(502, "Bad Gateway"))
    assert "couldn't check" in tap_reveal()
    assert tap_reveal() is None
    posted(group, "The answer is")


@pytest.mark.parametrize("refusal", [bad_request("CHAT_ADMIN_REQUIRED"), RefusalError(404, "None")])
def test_the_list_of_admins_is_used_when_one_member_cannot_be_looked_up(
    bot, telegram, group, refusal
):
    ballot = quiz(bot, group).vote(1)
    for method in ("getChatMember", "getChat"):
        telegram.inject(method, chat=group, times=99, refusal=refusal)
    ballot.reveal("Only an admin", user=STARTER + 1)
    ballot.reveal(user=ADMIN)
    answer_to(telegram.private_chat(ADMIN), f"/report {group.id}", "nothing to show yet")


@pytest.mark.parametrize(
    "link", ["https://t.me/c/{id}/57", "t.me/{name}/57?single", "https://t.me/s/{name}"]
)
def test_a_channel_can_be_named_by_a_link_to_a_post(bot, telegram, learner, link):
    id_ = next(_ids)
    telegram.channel(-id_, f"@stats{id_}", admins=[learner.id])
    link = link.format(id=id_ - 10**12, name=f"stats{id_}")
    answer_to(learner, f"/schedule {link} 18:00 London", "Done")
    answer_to(learner, f"/report {link}", "Class report")


def test_a_schedule_needs_both_the_admin_and_the_bot_to_be_able_to_post(
    bot, telegram, learner, monkeypatch
):
    def member(parameters):
        allowed = int(parameters["user_id"]) in posters
        return {"status": "administrator", "can_post_messages": allowed}

    channel, posters = telegram.channel(-next(_ids), "@rights"), {BOT["id"]}
    monkeypatch.setitem(telegram._methods.by_name, "getChatMember", member)
    answer_to(learner, "/schedule @rights 18:00 London", "Only an admin who can post")
    answer_to(learner, "/schedule @rights", "no daily question")
    posters = {learner.id}
    answer_to(learner, "/schedule @rights 18:00 London", "I'm not allowed to post")
    answer_to(learner, "/schedule @rights off", "is off")
    assert room_of(bot, channel).schedule is None


def test_votes_are_taken_while_an_admin_check_is_slow(bot, telegram, group):
    ballot = quiz(bot, group)
    slow = telegram.inject("getChatMember", chat=group, times=99, hold=True)
    reveal = group.tap("Reveal", on=ballot.message, user=ADMIN)
    group.say("/quiz argmax", user=ADMIN)
    ballot.vote(3)
    assert (reveal.acknowledged_at, len(group.messages)) == (None, 1)
    telegram.wait_until(lambda: slow.times == 98)
    slow.times = 0
    posted(group, "Round 2")
    assert "All 3 have it" in group.texts[1]


@pytest.mark.parametrize("told", [True, False])
def test_a_supergroup_keeps_the_round_schedule_leaderboard_and_report(bot, telegram, told):
    old = telegram.group(-next(_ids), admins=[ADMIN], kind="group")
    quiz(bot, old).vote(5).reveal()
    acknowledged(old, old.tap(data="board:join", user=person(STARTER, "Grace")))
    answer_to(old, "/schedule 18:00 London", "Done", user=ADMIN)
    before = quiz(bot, old).vote(2)
    new = old.migrate(-next(_ids), tell_the_bot=told)
    late = before.tap(before.right, STARTER + 2)
    if not told:
        old.say("/help", user=STARTER)
    after = Ballot(bot, new, posted(new, before.round.question.ask))
    acknowledged(new, late, after.tap(after.right, STARTER), after.tap(after.right, STARTER + 3))
    after.reveal("All 4 have it")
    answer_to(new, "/leaderboard", "2       Grace", user=STARTER)
    assert room_of(bot, new).schedule.zone == "Europe/London"
    answer_to(telegram.private_chat(ADMIN), f"/start r_{old.id}", "9 answers from 5 people")


@pytest.mark.parametrize("told", [True, False])
def test_removing_the_bot_stops_its_timers(bot, telegram, group, told):
    answer_to(group, "/schedule 18:00 London", "Done", user=ADMIN)
    quiz(bot, group)
    group.block(user=ADMIN, tell_the_bot=told)
    if not told:
        group.say("/help", user=ADMIN)
    telegram.wait_until(lambda: room_of(bot, group).next_deadline() is None)


def test_the_leaderboard_names_only_those_who_join_and_their_markup_stays_text(bot, group):
    quiz(bot, group).vote(3, 1).reveal()
    name = "<b>x_0 & *</i>\u202e\n@all"
    acknowledged(group, group.tap(data="board:join", user=person(STARTER, name)))
    board = answer_to(group, "/leaderboard join", "Zoë", user=person(STARTER + 3, "Zoë"))
    assert "1  1       <b>x_0 & *</i>@all\n2  0       Zoë\n" in board.text
    assert "Ada" not in board.text
    acknowledged(group, group.tap("Leave the leaderboard", user=STARTER))
    assert "x_0" not in answer_to(group, "/leaderboard", "Zoë", user=STARTER).text
    elsewhere = group.telegram.group(-next(_ids))
    answer_to(elsewhere, "/leaderboard", "nobody has joined", user=STARTER + 3)


def test_one_learner_in_three_groups_and_a_private_chat(bot, telegram, learner):
    question = answer_to(learner, "/practice argmax", "Q1")
    groups = [telegram.group(-next(_ids)) for _ in range(3)]
    ballots = [quiz(bot, group) for group in groups]
    taps = [ballot.tap(ballot.wrong, learner.id) for ballot in ballots]
    learner.say("/hint")
    taps += [ballot.tap(ballot.right, learner.id) for ballot in ballots[:2]]
    acknowledged(learner, *taps)
    before = exported(learner)
    assert RATE not in before["state"]["progress"]["skills"]
    assert [vote["evidence"] for vote in before["groups"]["votes"]] == [None] * 3

    reveals = [ballot.reveal() for ballot in ballots]
    for _ in range(2):
        state = exported(learner)["state"]
        record = state["progress"]["skills"][RATE]
        assert (record["answered"], record["right"], record["proved"]) == (3, 2, False)
        assert (state["open"], state["progress"]["closed"]) == (before["state"]["open"], 0)
    follow(learner, reveals[0].buttons["Practise this privately"], "Your open question is saved")
    state = exported(learner)["state"]
    assert state["open"]["question"]["skill"] == RATE
    assert state["parked"]["question"]["ask"] in question.text


def test_forgetting_reaches_votes_tallies_names_and_queued_messages(bot, telegram, group, learner):
    first = quiz(bot, group, user=learner.id)
    acknowledged(group, first.tap(first.right, learner.id))
    first.reveal(user=learner.id)
    second = quiz(bot, group, user=learner.id).vote(2)
    acknowledged(group, second.tap(second.wrong, learner.id))
    held_up = telegram.inject("sendMessage", chat=group, times=999, drop="before")
    group.say("/leaderboard join", user=person(learner.id, "Hypatia"))
    telegram.wait_until(lambda: "outbox" in tables_holding(bot.database_url, "Hypatia"))
    held = exported(learner)["groups"]
    assert [len(held[kind]) for kind in ("votes", "tallies", "listed_members")] == [2, 1, 1]

    answer_to(learner, "/forget", "can't be undone")
    learner.tap("Delete everything")
    posted(learner, "Everything is deleted")
    telegram.wait_until(lambda: not tables_holding(bot.database_url, learner.id))
    assert not tables_holding(bot.database_url, "Hypatia")
    held_up.times = 0
    second.reveal("Both have it", user=ADMIN)
    assert not any("Hypatia" in text for text in group.texts)
    assert not tables_holding(bot.database_url, learner.id)


def test_the_report_is_for_admins_and_needs_five_people(bot, telegram, group, learner):
    quiz(bot, group, "argmax").vote(4).reveal()
    report_on(group, "nothing to show yet")
    ballot = quiz(bot, group).vote(1, 6)
    ballot.reveal()
    admin = telegram.private_chat(ADMIN)
    after = len(admin.messages)
    report = report_on(group)
    assert "Statistics <b>" in report.text
    assert "14% right (7 answers from 7 people)" in report.text
    assert "5 or more people" in report.text
    assert "argmax" not in report.text
    assert report.photo
    name, content = posted(admin, "spreadsheet", after=after).document
    table = list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))
    assert (name, [row["people"] for row in table]) == ("class-report.csv", ["7", "5 or more"])
    for asking in (f"/start r_{group.id}", "/report -1009", "/report @nowhere"):
        answer_to(learner, asking, "only for the admins")
    answer_to(learner, "/report", "Send /report in your group")
    assert not [row for row in rows(bot.database_url, "learners") if row.id == learner.id]


@pytest.mark.parametrize("allowed", [True, False])
def test_a_round_with_a_figure_is_counted_in_its_own_message(bot, telegram, group, allowed):
    if not allowed:
        refusal = bad_request("not enough rights to send photos to the chat")
        telegram.inject("sendPhoto", chat=group, times=99, refusal=refusal)
    ballot = quiz(bot, group, "error-as-area").vote(2)
    assert ballot.round.question.figure
    assert bool(ballot.message.photo) == allowed
    sent = len(group.messages)
    telegram.wait_until(lambda: "2 voted" in ballot.message.text)
    assert len(group.messages) == sent


def test_a_deleted_question_is_not_posted_again_just_to_close_it(bot, telegram, group):
    ballot = quiz(bot, group)
    group.messages.clear()
    ballot.reveal("Nobody voted")
    telegram.wait_until(
        lambda: all(row.chat_id != group.id for row in rows(bot.database_url, "outbox"))
    )
    assert len(group.messages) == 1
