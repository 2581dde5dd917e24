"""The terminal chat and the lecturers' commands, as real processes."""

import json
import os
import subprocess
import sys
from collections import Counter
from contextlib import contextmanager
from html.parser import HTMLParser
from pathlib import Path

import pytest

from tests.chat import packaged_tutor, wrong_answer
from tests.lecturer import write_example

COMMAND = str(Path(sys.executable).with_name("bayes-tutor"))


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in [name for name in os.environ if name.startswith(("TUTOR_", "TELEGRAM_"))]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))


def run(*arguments, given="", **settings):
    return subprocess.run(
        [COMMAND, *arguments],
        input=given,
        capture_output=True,
        encoding="utf-8",
        env=os.environ | settings,
        timeout=120,
        check=False,
    )


@contextmanager
def scripted(*arguments, **settings):
    with subprocess.Popen(
        [COMMAND, "chat", "--json", *arguments],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        encoding="utf-8",
        env=os.environ | settings,
    ) as process:

        def send(**line):
            print(json.dumps(line), file=process.stdin, flush=True)
            return json.loads(process.stdout.readline())

        yield send


def test_one_seed_gives_one_transcript_in_any_process(tmp_path):
    def transcript(hash_seed):
        with scripted("--seed", "7", "--show-answers", PYTHONHASHSEED=hash_seed) as send:
            replies = [send(text="/start")]
            for turn in range(45):
                question = replies[-1]["question"]
                if question is None:
                    replies.append(send(press="Keep going"))
                else:
                    right = question["answer"]
                    texts = [right, wrong_answer(question), "hint", right, "why?", right]
                    replies.append(send(text=texts[turn % len(texts)]))
        return replies

    first = transcript("1")
    assert first == transcript("2")
    assert sum(reply["summary"] is not None for reply in first) >= 3
    assert not (tmp_path / "data").exists()


def test_a_restart_resumes_mid_question_and_keeps_answers_secret():
    with scripted() as send:
        opened = send(text="/start")
    assert not {"answer", "mistakes"} & opened["question"].keys()
    with scripted() as send:
        marked = send(press=opened["question"]["options"][0])
    assert marked["marked"]["working"]
    assert marked["question"]["number"] == 2


def test_a_bad_line_gets_an_error_and_the_rest_still_run():
    lines = ["not json", "{}", '{"text": 3}', '{"text": "a", "at": "soon"}', '{"text": "/start"}']
    result = run("chat", "--json", "--seed", "1", given="\ufeff" + "\r\n".join(lines))
    replies = [json.loads(line) for line in result.stdout.splitlines()]
    assert ["error" in reply for reply in replies] == [True, True, True, True, False]
    assert (result.returncode, result.stderr) == (1, "")


def test_figures_and_files_arrive_as_paths_and_forgetting_starts_afresh():
    with scripted("--show-answers") as send:
        send(text=send(text="/start")["question"]["answer"])
        picture = send(text="/progress")["messages"][0]["figure"]
        assert Path(picture).read_bytes().startswith(b"\x89PNG")
        export = Path(send(text="/export")["messages"][0]["document"])
        assert len(json.loads(export.read_text("utf-8"))["attempts"]) == 1
        send(text="/forget")
        assert send(press="Delete everything")["question"] is None
        assert not export.exists()
        assert send(text="/start")["question"]["number"] == 1


def test_a_person_can_type_answers_and_buttons():
    result = run("chat", "--seed", "1", given="Hint\n/progress\n[bold]x\n/stop\nnever read\n")
    assert result.returncode == 0
    assert "Q1." in result.stdout
    assert "Hint 1:" in result.stdout
    assert "[Carry on]" not in result.stdout
    assert "not started" in result.stdout
    assert "Saved. Next time" in result.stdout


def test_the_lecturers_example_is_checked_and_taught(tmp_path):
    path = str(write_example(tmp_path))
    assert run("check", path).stdout.startswith("No faults")
    with scripted("--show-answers", TUTOR_CURRICULUM=path) as send:
        reply = send(text="/start")
        assert "average speed" in reply["messages"][0]["text"]
        assert "Bayes" not in reply["messages"][0]["text"]
        reply = send(text=reply["question"]["mistakes"]["multiplies"])
        assert reply["marked"]["mistake"] == "multiplies"
        for _ in range(4):
            reply = send(text=reply["question"]["answer"] + " km/h")
        assert reply["summary"]["solid"] == ["average-speed"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["check", "nowhere"], "no such file"),
        (["worksheet", "--skill", "juggling"], "not a skill"),
        (["worksheet", "--count", "0"], "--count"),
        (["worksheet", "--count", "50000"], "at most"),
    ],
)
def test_an_error_names_its_cause_without_a_traceback(arguments, cause):
    result = run(*arguments)
    assert (result.returncode > 0, result.stdout) == (True, "")
    assert cause in result.stderr
    assert "Traceback" not in result.stderr


def test_a_json_worksheet_cycles_through_every_template():
    course = packaged_tutor().course
    count = 2 * len(course.templates) + len(course.prompts)
    output = run("worksheet", "--format", "json", "--seed", "1", "--count", str(count))
    questions = [json.loads(line) for line in output.stdout.splitlines()]
    asked = Counter(question["template"] for question in questions)
    assert asked == Counter([*course.templates, *course.templates, *course.prompts])
    assert len({question["text"] for question in questions}) == len(questions)
    assert all(question["answer"] and question["working"] for question in questions)


class Tags(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.found = []
        self.feed(page)

    def handle_starttag(self, tag, attributes):
        self.found.append((tag, dict(attributes)))


def test_a_printed_worksheet_is_self_contained_with_its_answers_apart():
    page = run("worksheet", "--skill", "decision-boundary", "--seed", "1").stdout
    images = [attributes for tag, attributes in Tags(page).found if tag == "img"]
    assert images
    assert all(image["src"].startswith("data:image/png") and image["alt"] for image in images)
    questions, answers = page.split('<section class="answers">')
    assert questions.count("<article>") == answers.count("<article>")
    assert "<ol>" not in questions


def test_a_curriculums_text_stays_text_on_a_worksheet(tmp_path):
    path = write_example(tmp_path, "{vehicle: bus}", "{vehicle: <script>x</script>}")
    page = run("worksheet", "--count", "60", "--seed", "1", TUTOR_CURRICULUM=str(path)).stdout
    assert "&lt;script&gt;" in page
    assert "script" not in [tag for tag, _ in Tags(page).found]
