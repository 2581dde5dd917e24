"""One learner's conversation, with each turn stored before it is shown."""

import secrets
from dataclasses import replace
from datetime import datetime
from functools import cached_property
from pathlib import Path

from bot.store.learners import LearnerRecord
from engine.dialogue.events import Event, Pressed
from engine.dialogue.replies import Document, Paragraph
from engine.dialogue.turn import Turn
from engine.dialogue.tutor import Tutor
from engine.figures.descriptions import Figure


class Session:
    def __init__(
        self, tutor: Tutor, record: LearnerRecord, seed: int | None, *, is_trial: bool
    ) -> None:
        self.tutor, self._record = tutor, record
        self._seed = secrets.randbits(32) if seed is None else seed
        self._is_trial = is_trial
        self._last: Turn | None = None

    def send(self, event: Event, now: datetime) -> Turn:
        # Read afresh each turn, since another terminal may share the record.
        turn = self.tutor.respond(self._record.load(), event, now, seed=self._seed)
        self._record.commit(turn, now)
        if turn.request == "forget":
            for saved_file in self._folder.iterdir():
                saved_file.unlink()
        *earlier, last = turn.messages or [None]
        if last and turn.request == "export":
            return replace(turn, messages=(*earlier, replace(last, document=self._record.export())))
        before, self._last = self._last, turn
        was_moved = turn.wake_at and (before is None or before.wake_at != turn.wake_at)
        if last and was_moved and turn.intent == "command":
            note = Paragraph(self.tutor.course.say("reminder-in-terminal"))
            return replace(turn, messages=(*earlier, replace(last, blocks=(*last.blocks, note))))
        return turn

    def button(self, label: str, now: datetime) -> Pressed:
        """A tap on the button with this label. One that no longer works gets the usual notice."""
        saved = self._record.load()
        return Pressed(self.tutor.working_buttons(saved, now).get(label, "") if saved else "")

    def save_figure(self, figure: Figure) -> Path:
        from hashlib import sha256

        from engine.figures.draw import draw_png

        name = sha256(figure.model_dump_json().encode()).hexdigest()[:16]
        path = self._folder / f"{name}.png"
        if not path.exists():
            path.write_bytes(draw_png(figure))
        return path

    def save_document(self, document: Document) -> Path:
        path = self._folder / document.filename
        path.write_text(document.content, "utf-8")
        return path

    @cached_property
    def _folder(self) -> Path:
        """Private to the user, and the same in every run so that transcripts are too."""
        from platformdirs import user_cache_path

        folder = user_cache_path("bayes-tutor-trial" if self._is_trial else "bayes-tutor")
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        return folder
