"""What the tutor says. Every text is plain: a front end escapes it and adds its own markup."""

from dataclasses import dataclass

from engine.figures.descriptions import Figure


@dataclass(frozen=True, slots=True)
class Paragraph:
    """`lead` is set in bold before the text, as in "Q3." or "✓ Right."."""

    text: str
    lead: str = ""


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


def table_lines(table: Table) -> list[str]:
    """The rows with their columns lined up, for a fixed-width font."""
    widths = [max(map(len, column)) for column in zip(*table.rows, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in table.rows]


def plain_text(blocks: tuple[Block, ...]) -> str:
    parts = []
    for block in blocks:
        match block:
            case Paragraph(text, lead):
                parts += ["\n\n", f"{lead} {text}".strip()]
            case Steps(lines):
                parts += ["\n", "\n".join(f"{n}. {line}" for n, line in enumerate(lines, 1))]
            case Table():
                parts += ["\n\n", "\n".join(table_lines(block))]
            case Sample(text):
                parts += ["\n\n", text]
    return "".join(parts[1:])
