"""The line between bad input and our own bugs."""


class TutorError(Exception):
    """Bad input or set-up. Its message names the cause and is shown without a traceback."""
