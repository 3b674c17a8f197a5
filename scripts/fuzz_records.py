"""Fuzzes the readers of records and rules files: `python -m scripts.fuzz_records [FLAGS]`.

It needs atheris, which is not in the lock file, and takes libFuzzer's flags. A file may be refused,
with one printable line. Any other error is a fault, as is a record that does not read back.
"""

import sys
from contextlib import suppress
from pathlib import Path
from shutil import copy
from tempfile import TemporaryDirectory

import atheris

with atheris.instrument_imports(include=["threepigs"]):
    from threepigs import BadOption, records
    from threepigs.decoding import text_of
    from threepigs.games import GAMES

ROOT = Path(__file__).parents[1]


def _check_wording(refusal: Exception) -> None:
    assert str(refusal).isprintable(), ascii(str(refusal))


def check(data: bytes) -> None:
    text = text_of(data)
    try:
        record = records.read(text)
    except records.BadRecord as error:
        _check_wording(error)
    else:
        assert records.read(records.write(record)) == record
    for rules in GAMES.values():
        try:
            options = records.read_rules(text, rules)
        except BadOption as error:
            _check_wording(error)
        else:
            with suppress(BadOption):
                rules(options).start()


def main() -> None:
    samples = [*ROOT.glob("tests/**/fixtures/*"), *ROOT.glob("examples/rules/*")]
    with TemporaryDirectory() as corpus:
        for number, sample in enumerate(samples):
            copy(sample, Path(corpus, str(number)))
        atheris.Setup([sys.argv[0], "-max_len=1500", "-timeout=10", *sys.argv[1:], corpus], check)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
