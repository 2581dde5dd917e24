from tests.bot.store.postgres import database_url, postgres  # noqa: F401
