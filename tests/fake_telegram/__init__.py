"""A strict stand-in for Telegram's Bot API on loopback, and the bot as a process to run against it.

with FakeTelegram() as telegram, BotProcess(telegram, folder):
    ada = telegram.private_chat(1)
    question = ada.ask("/start")
    ada.tap("Hint")
"""
