"""The one exception for mistakes that a user can mend."""


class InputError(ValueError):
    """A user's mistake. The message names the file, the place and the remedy."""
