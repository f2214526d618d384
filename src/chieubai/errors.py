"""The errors that the rules library raises."""


class NotationError(ValueError):
    """Text that is not a card or a move."""


class SetupError(ValueError):
    """Hands, stacks, a stake or house rules that no game can start with."""


class IllegalMoveError(ValueError):
    """A move that the rules forbid. The game is unchanged.

    `code` names the rule for programs; the message explains it to people.
    """

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message


def quote(value: object, limit: int = 40) -> str:
    """Quote somebody's input in a message: escaped, and cut if it is long."""
    text = repr(value)
    return text if len(text) <= limit else f"{text[:limit]}…"
