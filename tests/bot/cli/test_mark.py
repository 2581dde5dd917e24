import json
import subprocess
import sys

from typer.testing import CliRunner

from bot.cli.app import app
from tests.engine.answers.corpus import CASES

GOOD = b'{"kind": "probability", "expected": "9/50", "text": "18 per cent", "note": 1}'


def run(lines):
    result = CliRunner().invoke(app, ["mark"], input=lines)
    return result.exit_code, [json.loads(line) for line in result.stdout.splitlines()]


def test_the_sample_is_marked_as_labelled():
    lines = (CASES / "typed-answers.jsonl").read_bytes()
    status, results = run(lines)
    assert status == 0
    assert [r["verdict"] for r in results] == [json.loads(x)["verdict"] for x in lines.splitlines()]


def test_a_file_from_another_system_is_read():
    numeric = b'{"kind": "label", "expected": 0, "options": [0, 1], "text": "zero"}'
    assert run(b"\xef\xbb\xbf" + GOOD + b"\r\n\r\n" + numeric) == (
        0,
        [{"verdict": "correct", "read_as": "18%"}, {"verdict": "correct", "read_as": "0"}],
    )


def test_a_side_message_is_unclear():
    line = b'{"kind": "number", "expected": 0.18, "text": "how did you get 0.18"}'
    assert run(line) == (0, [{"verdict": "unclear", "read_as": None}])


def test_each_bad_line_gets_an_error_and_the_rest_still_run():
    causes = {
        b"{oops": "not JSON",
        b"\xff\xfe": "UTF-8",
        b"[" * 100_000: "not JSON",
        b"[1]": "JSON object",
        b'{"kind": "number", "expected": "1", "text": 1}': "'text'",
        b'{"kind": "number", "text": "1"}': "'expected' is missing",
        b'{"kind": ["number"], "expected": "1", "text": "1"}': "'kind'",
        b'{"kind": "essay", "expected": "1", "text": "hint"}': "unknown kind",
        b'{"kind": "number", "expected": "7^7^7^7", "text": "1"}': "exponent",
        b'{"kind": "label", "expected": "a", "options": "ab", "text": "a"}': "must be a list",
    }
    status, results = run(b"\n".join([*causes, GOOD]))
    assert status == 1
    assert results.pop()["verdict"] == "correct"
    for result, cause in zip(results, causes.values(), strict=True):
        assert cause in result["error"]


def test_each_line_is_answered_before_the_next_arrives():
    command = [sys.executable, "-c", "from bot.cli.app import main; main()", "mark"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdin.write(GOOD + b"\n")
        process.stdin.flush()
        assert json.loads(process.stdout.readline())["verdict"] == "correct"
