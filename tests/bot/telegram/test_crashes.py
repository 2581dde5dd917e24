from tests.bot.telegram.crashes import run_with_kills


def test_kills_under_load_lose_nothing_and_mark_nothing_twice(tmp_path, database_url):
    replicas = 2 if database_url.startswith("postgresql") else 0
    audit = run_with_kills(tmp_path, database_url, updates=600, kills=5, replicas=replicas)
    assert (audit.wrongly_marked, audit.wrongly_answered) == (0, 0)
    assert audit.kills_with_work_outstanding > 0
