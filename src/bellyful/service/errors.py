"""The ways in which the service says no. Every message is fit to show to a player."""

from bellyful import BellyfulError
from bellyful.language.messages import tr
from bellyful.service.shapes import RefusalKind, Refused


class Refusal(BellyfulError):
    """A request that was turned down and changed nothing."""

    kind: RefusalKind = "invalid"


class UnknownToken(Refusal):
    kind = "unknown_token"


class NotAllowed(Refusal):
    kind = "not_allowed"


class NotFound(Refusal):
    kind = "not_found"


class NotNow(Refusal):
    kind = "not_now"


class Moved(Refusal):
    kind = "moved"


class TooBig(Refusal):
    kind = "too_big"


class TooFast(Refusal):
    kind = "too_fast"


class Broken(Refusal):
    kind = "broken"


class Unavailable(Refusal):
    kind = "unavailable"


class Stale(Unavailable):
    """A write that was based on a version which the store no longer has."""

    def __init__(self) -> None:
        super().__init__(tr("The table is being set up again. Try again in a moment."))


class Unsure(Stale):
    """A write that may have been stored, or may yet be. It must not be repeated."""

    def __init__(self) -> None:
        Unavailable.__init__(
            self,
            tr("The server lost touch with its database. Check whether that went through, then try again."),
        )


def damaged_class(code: str) -> Broken:
    return Broken(tr("Class {code} is damaged in the server's database and cannot be opened.", code=code))


def refused(error: BellyfulError) -> Refused:
    # A message may quote text that came as JSON, which allows half of a surrogate pair.
    words = str(error).encode(errors="backslashreplace").decode()
    return {"error": words, "kind": error.kind if isinstance(error, Refusal) else Refusal.kind}


def too_big(most: int) -> TooBig:
    return TooBig(tr("That is too big: this request can have at most {most} KB.", most=f"{most // 1024:,}"))
