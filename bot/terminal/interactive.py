"""The chat as a person sees it in a terminal."""

from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from string import ascii_lowercase

from rich import box
from rich.console import Console, RenderableType
from rich.padding import Padding
from rich.table import Table as Grid
from rich.text import Text

from bot.terminal.session import Session
from engine.dialogue.events import Typed
from engine.dialogue.replies import Block, Message, Paragraph, Sample, Steps, Table
from engine.dialogue.turn import Turn
from engine.figures.descriptions import Skills

_WIDTH = 88
_LONGEST_TO_TYPE = 17
_LEAD_STYLES = {"✓": "bold green", "✗": "bold red"}


def run_interactive(session: Session, *, show_answers: bool) -> None:
    with suppress(ImportError):
        import readline  # noqa: F401 - gives input() line editing and history

    console = Console(highlight=False, markup=False, emoji=False)
    console.width = min(console.width, _WIDTH)
    console.print(
        "Type an answer, or any [button]. /help lists the rest; Ctrl-D leaves.", style="dim"
    )
    text = "/start"
    while True:
        now = datetime.now(UTC)
        turn = session.send(Typed(text), now)
        is_leaving = turn.intent == "stop" or turn.request == "forget"
        for message in turn.messages:
            _show(console, session, replace(message, buttons=()) if is_leaving else message)
        if show_answers and turn.state:
            _show_answers(console, session, turn, now)
        if is_leaving:
            return
        try:
            while not (text := input("\n> ").strip()):
                pass
        except (EOFError, KeyboardInterrupt):
            console.print("\nSaved.", style="dim")
            return


def _show(console: Console, session: Session, message: Message) -> None:
    for block in message.blocks:
        if not isinstance(block, Steps):
            console.print()
        console.print(_renderable(block))
    if isinstance(message.figure, Skills):
        console.print(_skill_table(message.figure))
    elif message.figure:
        console.print(
            f"Picture: {session.save_figure(message.figure)}", style="dim", soft_wrap=True
        )
    if message.document:
        console.print(f"Saved as {session.save_document(message.document)}", soft_wrap=True)
    _show_buttons(console, message)


def _show_buttons(console: Console, message: Message) -> None:
    buttons = [button for row in message.buttons for button in row]
    options = [button for button in buttons if ":pick " in button.data]
    if any(len(option.label) > _LONGEST_TO_TYPE for option in options):
        # The marker takes a letter for the option in that place.
        for letter, option in zip(ascii_lowercase, options, strict=False):
            console.print(f"  {letter}) {option.label}", style="cyan")
        buttons = buttons[len(options) :]
    line = ""
    for label in (f"[{button.label}] " for button in buttons):
        if len(line + label) > console.width:
            console.print(line.rstrip(), style="cyan")
            line = ""
        line += label
    if line:
        console.print(line.rstrip(), style="cyan")


def _renderable(block: Block) -> RenderableType:
    match block:
        case Paragraph(lead=lead):
            return Text.assemble((lead, _LEAD_STYLES.get(lead[:1], "bold")), block.after_lead)
        case Steps(lines):
            steps = Grid.grid(padding=(0, 1))
            for number, line in enumerate(lines, 1):
                steps.add_row(Text(f"  {number}.", "dim"), Text(line))
            return steps
        case Table(rows):
            return _table(rows[0], rows[1:])
        case Sample(text):
            return Padding(Text(text), (0, 2), expand=False)


def _skill_table(skills: Skills) -> Grid:
    rows = [
        ("" if index else track.name, skill.name, skill.status, skill.note)
        for track in skills.tracks
        for index, skill in enumerate(track.skills)
    ]
    return _table(("Track", "Skill", "Status", "Right"), tuple(rows))


def _table(header: tuple[str, ...], rows: tuple[tuple[str, ...], ...]) -> Grid:
    table = Grid(*header, box=box.SIMPLE_HEAD, show_edge=False)
    for row in rows:
        table.add_row(*map(Text, row))
    return table


def _show_answers(console: Console, session: Session, turn: Turn, now: datetime) -> None:
    if question := session.tutor.open_question(turn.state, now, show_answers=True):
        mistakes = "".join(f"\n  {name}: {text}" for name, text in question["mistakes"].items())
        console.print(f"{question['template']} answer: {question['answer']}{mistakes}", style="dim")
