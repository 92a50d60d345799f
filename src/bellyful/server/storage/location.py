"""What `--db` names: a file, or a PostgreSQL database, whose password is kept out of every message."""

import re
from dataclasses import dataclass, field
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import parse_qsl, unquote, urlencode

from bellyful import extras
from bellyful.server.errors import CannotServe

# Any other would go to the database, whose refusal would quote what may be the tail of a password.
OPTIONS = (
    "application_name dbname host passfile password port sslcert sslcrl sslkey sslmode sslpassword "
    "sslrootcert target_session_attrs user"
).split()
_SHOWN_OPTIONS = ("dbname", "host", "port")
_HOST = r"(?:\[[\w:.%]+\]|[\w.%-]*)(?::\d{1,5})?"
_ADDRESS = re.compile(
    r"(?P<scheme>(?i:postgres(?:ql)?))://"
    r"(?:(?P<user>[^:/?#@]*)(?::(?P<password>[^/?#@]*))?@)?"
    rf"(?P<place>{_HOST}(?:,{_HOST})*(?:/[^:/?#@&;=]*)?)"
    r"(?:\?(?P<options>[^?#@]*))?"
)
_MEANT_AS_ADDRESS = re.compile(r"(?i)://|^\W*postgres(ql)?(:|//)|^\W*[\w+]{2,}:/|:[^/\\]*@|password\s*=")


@dataclass(frozen=True)
class Address:
    shown: str
    dsn: str = field(repr=False)  # which lacks the password, so that the driver cannot quote it
    password: str | None = field(repr=False)

    def __str__(self) -> str:
        return self.shown


Location = Path | Address


def locate(db: Location | str) -> Location:
    if isinstance(db, Address):
        return db
    if not _is_address(str(db)):
        return Path(db)
    address = _parse(str(db).strip())
    if address is None:
        raise CannotServe(
            "That is not a database address that Bellyful can use. It is not shown, in case it holds a password. "
            "Write postgresql://USER@HOST:PORT/DATABASE, and percent-encode any of @ : / ? # & % in a name or "
            f"password. Its options, after a ?, are {', '.join(OPTIONS)}."
        )
    if find_spec("asyncpg") is None:
        raise CannotServe(
            f"PostgreSQL needs the postgres extra. Install it with: {extras.install_command('postgres')}"
        )
    return address


def _is_address(text: str) -> bool:
    """Even a mistyped one, which taken for a file would put its password in a file's name."""
    return _MEANT_AS_ADDRESS.search(text) is not None


def _parse(text: str) -> Address | None:
    if not (parts := _ADDRESS.fullmatch(text)):
        return None
    options = dict(parse_qsl((parts["options"] or "").replace("+", "%2B"), keep_blank_values=True))
    password = options.pop("password", unquote(parts["password"] or ""))
    user, place = parts["user"] or "", parts["place"]
    quotable = [unquote(user), unquote(place), *(options[key] for key in options if key != "sslpassword")]
    if (
        not set(options) <= set(OPTIONS)
        or ":" in unquote(user) + options.get("user", "")
        or "@" in unquote(place)
        or any("=" in each for each in quotable)
    ):
        return None
    start = f"{parts['scheme'].lower()}://{user}{'@' if user else ''}{place}"
    shown = urlencode({key: options[key] for key in options if key in _SHOWN_OPTIONS}, safe="/")
    return Address(f"{start}?{shown}" if shown else start, f"{start}?{urlencode(options)}", password or None)
