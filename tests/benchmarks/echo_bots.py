"""The peers, as each library's own example writes them: `echo_bots aiogram`, or `echo_bots N`
for python-telegram-bot with N updates at a time, where 0 leaves its defaults alone.
"""

import asyncio
import os
import sys


def python_telegram_bot(url, token, at_a_time):
    from telegram.ext import Application, MessageHandler, filters

    async def echo(update, _):
        await update.message.reply_text(update.message.text)

    builder = Application.builder().token(token).base_url(f"{url}/bot")
    if at_a_time:
        builder.concurrent_updates(at_a_time).connection_pool_size(at_a_time).pool_timeout(30)
    application = builder.build()
    application.add_handler(MessageHandler(filters.TEXT, echo))
    application.run_polling()


def aiogram(url, token):
    from aiogram import Bot, Dispatcher
    from aiogram.client.session.aiohttp import AiohttpSession
    from aiogram.client.telegram import TelegramAPIServer

    dispatcher = Dispatcher()

    @dispatcher.message()
    async def echo(message):
        await message.answer(message.text)

    bot = Bot(token, AiohttpSession(api=TelegramAPIServer.from_base(url)))
    asyncio.run(dispatcher.start_polling(bot))


if __name__ == "__main__":
    address = os.environ["TUTOR_API_URL"], os.environ["TELEGRAM_BOT_TOKEN"]
    if sys.argv[1] == "aiogram":
        aiogram(*address)
    else:
        python_telegram_bot(*address, int(sys.argv[1]))
