"""What can go wrong on a cluster."""


class ClusterError(Exception):
    """The cluster cannot go on. The message is a sentence that names the cause."""


class Dropped(Exception):
    """A request was lost on the way or with its workers, and may be sent again."""
