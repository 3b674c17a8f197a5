"""A file's bytes as text, however an editor or a mail program saved it."""

from charset_normalizer import from_bytes

# Latin-1 takes any bytes, so there is always a reading, and a comment in any code page is harmless.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "latin_1"]


def text_of(data: bytes) -> str:
    # The library would judge each reading as prose, and can then take UTF-8 for something else.
    # Our formats are nearly all ASCII, which is a surer sign.
    readings = from_bytes(
        data,
        cp_isolation=_ENCODINGS,
        preemptive_behaviour=False,
        threshold=100,
        language_threshold=1,
    )
    return max(map(str, readings), key=_share_of_ascii)


def _share_of_ascii(text: str) -> float:
    return (len(text.encode("ascii", "ignore")) - text.count("\0")) / (len(text) or 1)
