import io
import json

import pytest

from bot.cli.json_lines import MAX_LINE, answer_each
from bot.engine import RecordError


class Trickle(io.BytesIO):
    def read1(self, size=-1):
        return self.read(1)


@pytest.fixture
def answers(capsys):
    def run(stream, answer=json.dumps):
        status = answer_each(stream, answer)
        return status, [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return run


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("bom", ["", "\ufeff"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_lines_read_the_same_however_they_were_saved_and_however_they_arrive(answers, encoding, bom, ending):
    data = (bom + ending.join(['["9♦"]', "", " \t", bom + '"a\u2028b"'])).encode(encoding)
    assert answers(io.BytesIO(data)) == answers(Trickle(data)) == (0, [["9♦"], "a\u2028b"])


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b"{", "not JSON"),
        (b"\xff\x80", "not JSON"),
        (b"[" * 400_000, "nested too deeply"),
        (b"1" * 5000, "too many digits"),
        (b"x" * 3 * MAX_LINE, "longer than 1 MB"),
        ("♦".encode() * (MAX_LINE // 2), "longer than 1 MB"),
    ],
    ids=["cut short", "not text", "deep", "huge number", "long", "long in bytes"],
)
def test_a_bad_line_is_named_and_the_rest_are_still_read(answers, line, cause):
    status, (first, refusal, last) = answers(io.BytesIO(b"1\r\n\r\n" + line + b"\r\n2"))
    assert (status, first, last) == (1, 1, 2)
    assert refusal["error"].startswith("line 3: ")
    assert cause in refusal["error"]


def test_a_line_of_exactly_one_megabyte_is_read(answers):
    assert answers(io.BytesIO(b"7".ljust(MAX_LINE) + b"\n")) == (0, [7])


def test_a_refused_record_is_an_error_on_its_line(answers):
    def refuse(data):
        raise RecordError("no such game")

    assert answers(io.BytesIO(b"{}"), refuse) == (1, [{"error": "line 1: no such game"}])


RECORDS = [{"deck": ["9♦", '"]}'], "players": [{"seat": 0}, {"seat": 1}]}, {"deck": []}]


class Pipe(io.BytesIO):
    def seekable(self):
        return False


@pytest.mark.parametrize("source", [io.BytesIO, Pipe])
@pytest.mark.parametrize("indent", [None, 0, 2, "\t"])
def test_an_array_and_pretty_printed_records_are_read(answers, source, indent):
    for text in (json.dumps(RECORDS, indent=indent), "\n".join(json.dumps(each, indent=indent) for each in RECORDS)):
        assert answers(source(text.encode())) == (0, RECORDS)


@pytest.mark.parametrize("text", ['[{"a": 1},\n{"a": 1}]', '{"a":\n\n  1}\n{"a": 1\n}'])
def test_a_file_that_was_wrapped_by_hand_is_read(answers, text):
    assert answers(io.BytesIO(text.encode())) == (0, [{"a": 1}] * 2)


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ('{\n  "a": 1\n  "b": 2\n}', "on line 3"),
        ('{\n  "a": [\n    1', "on line 3"),
        ('{"deck": ["9c",', "at column 16"),
        ("[\n" + f"  {'1,' * 400_000}\n" * 26 + "]", "longer than 20 MB"),
    ],
    ids=["no comma", "cut short", "line cut short", "long"],
)
def test_a_bad_record_is_refused_once_and_the_next_is_read(answers, bad, cause):
    status, (refusal, last) = answers(io.BytesIO(f"{bad}\n{{}}".encode()))
    assert (status, last) == (1, {})
    assert cause in refusal["error"]


def test_a_refused_record_in_an_array_is_named_by_its_place(answers):
    def refuse_the_empty(data):
        if not data:
            raise RecordError("no deck")
        return "1"

    assert answers(io.BytesIO(b'[{}, {"a": 1}]'), refuse_the_empty) == (1, [{"error": "line 1, record 1: no deck"}, 1])


@pytest.mark.parametrize("sent", [b"1\n", b'{"deck": ["9c",\n', b'{\n  "a": 1\n}\n'])
def test_a_pipe_is_answered_before_more_is_read(capsys, sent):
    class Waiting(Pipe):
        def read1(self, size=-1):
            chunk = super().read1(size)
            printed.append(capsys.readouterr().out.count("\n"))
            return chunk

    printed = []
    answer_each(Waiting(sent), json.dumps)
    assert printed[-1] == 1
