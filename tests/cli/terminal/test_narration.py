from threepigs.cli.terminal.narration import percent


def test_only_a_certainty_is_shown_as_one():
    chances = (0, 0.001, 0.5, 0.999, 1)
    assert list(map(percent, chances)) == ["0%", "<1%", "50%", ">99%", "100%"]
