"""How a question and its working are laid out, wherever they are shown."""

from engine.course.phrases import Phrases
from engine.course.question import Question
from engine.dialogue.replies import Block, Paragraph, Steps, Table


def question_blocks(question: Question, say: Phrases, lead: str = "") -> list[Block]:
    alt = say("figure-alt", alt=question.figure.alt) if question.figure else ""
    if not question.table:
        return [Paragraph("\n".join(filter(None, (question.given, alt, question.ask))), lead)]
    opening = [Paragraph(question.given, lead)] if question.given or lead else []
    closing = Paragraph("\n".join(filter(None, (alt, question.ask))))
    return [*opening, Table(question.table), closing]


def working_blocks(question: Question, say: Phrases) -> list[Block]:
    blocks: list[Block] = [Steps(question.working)]
    if question.working_figure:
        blocks.append(Paragraph(say("working-figure-alt", alt=question.working_figure.alt)))
    return blocks
