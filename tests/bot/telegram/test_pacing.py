import asyncio

from bot.telegram.pacing import ChatPace, Gate


def send_times(pace, count, **kind):
    times = [0.0]
    for _ in range(count):
        times.append(max(times[-1], pace.free_at(**kind)))
        pace.spend(times[-1])
    return times[1:]


def test_a_private_chat_gets_a_short_burst_and_then_one_a_second():
    assert send_times(ChatPace(1), 6) == [0, 0, 0, 1, 2, 3]


def test_a_group_never_gets_more_than_twenty_in_a_minute():
    times = send_times(ChatPace(-1), 100)
    assert all(60 < later - earlier < 63 for earlier, later in zip(times, times[20:], strict=False))


def test_a_running_count_leaves_room_for_a_groups_messages():
    pace = ChatPace(-1)
    last = send_times(pace, 40, only_an_edit=True)[-1]
    assert pace.free_at() <= last


def test_edits_wait_while_a_groups_allowance_is_low():
    pace = ChatPace(-1)
    last = send_times(pace, 14)[-1]
    assert pace.free_at() <= last + 1
    assert pace.free_at(only_an_edit=True) > 60


def test_a_pace_is_dropped_only_when_it_has_no_effect():
    private, group = ChatPace(1), ChatPace(-1)
    for pace in (private, group):
        send_times(pace, 3)
    assert [private.is_rested(now) for now in (2, 3)] == [False, True]
    assert [group.is_rested(now) for now in (59, 62)] == [False, True]


def test_live_and_promoted_tickets_pass_first():
    async def order_of_passing():
        gate, passed = Gate(30), []
        for _ in range(15):
            gate.enter(live=False)
        tickets = {name: gate.enter(live=name == "live") for name in ("last", "promoted", "live")}
        gate.promote(tickets["promoted"])
        for name, ticket in tickets.items():
            ticket.add_done_callback(lambda _, name=name: passed.append(name))
        await asyncio.gather(*tickets.values())
        return passed

    assert asyncio.run(order_of_passing()) == ["live", "promoted", "last"]
