"""What runs in the process that draws figures. It imports nothing that it can do without."""

import multiprocessing
import os
import signal
import threading

from pydantic import TypeAdapter

from engine.figures.descriptions import Figure

FIGURES: TypeAdapter[Figure] = TypeAdapter(Figure)


def start() -> None:
    # Ctrl-C reaches the whole process group, and the bot may still have figures to send.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def load_libraries() -> None:
    import engine.figures.draw  # noqa: F401


def draw(figure: str) -> bytes:
    from engine.figures.draw import draw_png

    return draw_png(FIGURES.validate_json(figure))
