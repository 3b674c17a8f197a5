"""What to say when an adapter's library is not installed."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Wraps the imports that an extra provides."""
    try:
        yield
    except ModuleNotFoundError as error:
        # The project is not on PyPI, where its bare name could be anyone's.
        raise ModuleNotFoundError(
            f"threepigs.adapters.{extra} needs {error.name}, which comes with an extra: run "
            f'pip install ".[{extra}]" in a clone of threepigs, or '
            f'pip install "threepigs[{extra}] @ URL" with the URL of its wheel or git repository.',
            name=error.name,
        ) from None
