import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.telegram.render import notice_text, render
from engine.dialogue.replies import (
    Button,
    Document,
    Message,
    Paragraph,
    Sample,
    Steps,
    Table,
    plain_text,
)
from tests.bot.telegram.toy_tutor import FIGURE
from tests.fake_telegram.content import keyboard, utf16_length, visible_text
from tests.fake_telegram.refusal import ViolationError

BUTTONS = ((Button("Hint", "h"), Button("Practise", "argmax", private=True)),)

texts = st.builds(
    lambda pieces, times: "".join(pieces) * times,
    st.lists(st.sampled_from([*'<>&_*" \nx𝑥😀', "&amp;", "</b>"]), max_size=6),
    st.sampled_from([1, 1, 170, 512, 1024, 2047, 4096]),
)
blocks = st.one_of(
    st.builds(Paragraph, texts, texts),
    st.builds(Steps, st.tuples(texts, texts)),
    st.builds(Table, st.tuples(st.tuples(texts, texts))),
    st.builds(Sample, texts),
)


def payloads(message):
    return [part.payload for part in render(message, 1, "tutor_bot")]


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.lists(blocks, min_size=1, max_size=4), st.sampled_from([None, FIGURE]))
def test_any_text_is_accepted_by_telegram_and_arrives_whole(blocks, figure):
    shown = []
    for payload in payloads(Message(tuple(blocks), figure=figure)):
        shown.append(visible_text(payload["text"], "HTML", 1024 if "figure" in payload else 4096))
        assert shown[-1] or "figure" in payload
    assert "".join("".join(shown).split()) == "".join(plain_text(tuple(blocks)).split())


def test_blocks_are_laid_out_as_in_the_terminal():
    message = Message((Paragraph("x < 1", "Q3."), Steps(("a", "b")), Table((("p", "q"),))))
    html = "<b>Q3.</b> x &lt; 1\n1. a\n2. b\n\n<pre>p  q</pre>"
    assert payloads(message) == [{"text": html}]


@pytest.mark.parametrize(("length", "parts"), [(1024, 1), (1025, 2), (4096, 2), (4097, 3)])
def test_a_figure_shares_a_message_with_its_text_when_that_fits(length, parts):
    sent = payloads(Message((Paragraph("x" * length),), BUTTONS, FIGURE))
    assert ["figure" in payload for payload in sent] == [True] + [False] * (parts - 1)
    assert ["markup" in payload for payload in sent] == [False] * (parts - 1) + [True]


def test_a_figure_and_a_document_go_separately():
    photo, file = payloads(Message((Paragraph("x"),), figure=FIGURE, document=Document("a", "b")))
    assert (photo["text"], file["text"], file["document"]["content"]) == ("", "x", "b")


def test_a_private_button_is_a_deep_link():
    (payload,) = payloads(Message((Paragraph("x"),), BUTTONS))
    assert keyboard(payload["markup"]) == [
        [
            {"text": "Hint", "callback_data": "h"},
            {"text": "Practise", "url": "https://t.me/tutor_bot?start=argmax"},
        ]
    ]


def test_button_data_is_measured_in_bytes():
    with pytest.raises(ValueError, match="64 bytes"):
        payloads(Message((Paragraph("x"),), ((Button("x", "é" * 33),),)))


def test_a_long_notice_is_shortened():
    assert notice_text("x" * 200) == "x" * 200
    assert 190 < utf16_length(notice_text("😀" * 200)) <= 200


@pytest.mark.parametrize("html", ["a < b", "a & b", "<b>a", "a</b>", "<b><i>a</b></i>", "<p>a</p>"])
def test_the_fake_server_refuses_bad_markup(html):
    with pytest.raises(ViolationError, match="can't parse entities"):
        visible_text(html, "HTML", 4096)
