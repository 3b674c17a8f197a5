"""What can go wrong with a run, beside its bots and its options."""


class RunFailed(RuntimeError):
    """Its processes or its cluster cannot go on. The message is a sentence that names the cause."""
