"""What the tutor says. Every text is plain: a front end escapes it and adds its own markup."""

from collections.abc import Iterable
from dataclasses import dataclass

from engine.figures.descriptions import Figure


@dataclass(frozen=True, slots=True)
class Paragraph:
    """`lead` is set in bold before the text, as in "Q3." or "✓ Right."."""

    text: str
    lead: str = ""

    @property
    def after_lead(self) -> str:
        """Text that starts with a line break makes the lead a heading."""
        spaced = self.lead and self.text and not self.text.startswith("\n")
        return f" {self.text}" if spaced else self.text


@dataclass(frozen=True, slots=True)
class Steps:
    """Numbered lines, set directly under the block before them."""

    lines: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Table:
    """The first row is the header."""

    rows: tuple[tuple[str, ...], ...]


@dataclass(frozen=True, slots=True)
class Sample:
    """Text to copy, in a fixed-width font."""

    text: str


Block = Paragraph | Steps | Table | Sample


@dataclass(frozen=True, slots=True)
class Button:
    """A tap sends `data` back or, if `private`, opens the private chat with `/start <data>`."""

    label: str
    data: str
    private: bool = False


@dataclass(frozen=True, slots=True)
class Document:
    filename: str
    content: str


@dataclass(frozen=True, slots=True)
class Message:
    blocks: tuple[Block, ...]
    buttons: tuple[tuple[Button, ...], ...] = ()
    figure: Figure | None = None
    document: Document | None = None
    # A later message with the same tag and `edit` set replaces this one in place.
    tag: str | None = None
    edit: bool = False


def button_rows(buttons: Iterable[Button]) -> list[tuple[Button, ...]]:
    """As many to a row as a phone can show without cutting a label short."""
    every = tuple(buttons)
    longest = max((len(button.label) for button in every), default=0)
    across = 4 if longest <= 6 else 3 if longest <= 10 else 2 if longest <= 17 else 1
    if len(every) == 4 and across == 3:
        across = 2
    return [every[start : start + across] for start in range(0, len(every), across)]


def table_lines(table: Table) -> list[str]:
    """The rows with their columns lined up, for a fixed-width font."""
    widths = [max(map(len, column)) for column in zip(*table.rows, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in table.rows]


def plain_text(blocks: tuple[Block, ...]) -> str:
    parts = []
    for block in blocks:
        match block:
            case Paragraph(lead=lead):
                parts += ["\n\n", lead + block.after_lead]
            case Steps(lines):
                parts += ["\n", "\n".join(f"{n}. {line}" for n, line in enumerate(lines, 1))]
            case Table():
                parts += ["\n\n", "\n".join(table_lines(block))]
            case Sample(text):
                parts += ["\n\n", text]
    return "".join(parts[1:])
