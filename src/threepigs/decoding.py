"""A file's bytes as text, however an editor or a mail program saved it."""

# After any byte-order mark, the first that fits. Latin-1 takes any bytes, so a comment in any code
# page is harmless. Libraries that judge a reading as prose can take our UTF-8 for something else.
_ENCODINGS = ["utf-8", "windows-1252", "latin-1"]


def text_of(data: bytes) -> str:
    # Importing this would slow every start.
    from bs4 import UnicodeDammit

    return UnicodeDammit(data, user_encodings=_ENCODINGS).unicode_markup or ""
