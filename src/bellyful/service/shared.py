"""What all tables and classes share."""

from bellyful.language.messages import tr
from bellyful.service.allowance import Allowance
from bellyful.service.errors import TooFast
from bellyful.service.hosting import Clock, Peers, Store, Thinker
from bellyful.service.packs import Packs
from bellyful.service.pictures import Pictures
from bellyful.service.reels import Shelf
from bellyful.service.settings import Settings
from bellyful.service.thinking import SlowBots
from bellyful.service.work import Jobs, Pacer

TABLE_BYTES = 20 * 1024  # a large pack or record counts as one more new table for each of these
_PICTURES_A_TABLE = 200 * 1024  # likewise for a pack's pictures, which are less work to read
_PICTURES_AN_ERRAND = 50 * 1024  # as they are given out


class Shared:
    def __init__(
        self, store: Store, clock: Clock, thinker: Thinker, settings: Settings, peers: Peers | None = None
    ) -> None:
        self.store = store
        self.peers = peers
        self.clock = clock
        self.settings = settings
        self.limits = limits = settings.limits
        self.pacer = Pacer(clock.steady)
        self.jobs = Jobs(thinker)
        self.packs = Packs(store, self.jobs, limits)
        self.pictures = Pictures(store)
        self.frames = Shelf(limits.framed_cards)
        self.slow_bots = SlowBots(self.jobs, clock)
        self.hints = Allowance(limits.hints_per_second, limits.hint_burst, clock.steady)
        self.coaching = Allowance(limits.coaching_per_second, limits.coaching_burst, clock.steady)
        self.reactions = Allowance(limits.reactions_per_second, limits.reaction_burst, clock.steady)
        self._new_tables = Allowance(limits.tables_per_second, limits.table_burst, clock.steady)
        self._errands = Allowance(limits.errands_per_second, limits.errand_burst, clock.steady)

    def allow_errands(self, party: str, count: int) -> None:
        """For work that costs the loop more than a request does, and that no game waits for."""
        if not self._errands.spend(party, count):
            raise TooFast(tr("Too many requests are coming from your network. Try again in a moment."))

    def allow_new_tables(self, party: str, tables: int = 1, size: int = 0) -> None:
        if not self._new_tables.spend(party, tables + size // TABLE_BYTES):
            raise TooFast(tr("Too many new tables are coming from your network. Try again in a moment."))

    def allow_pack(self, party: str, size: int) -> None:
        """A message or a file of this size. Whatever is over the limit of a pack's sheets can only be pictures."""
        sheets = min(size, self.limits.pack_bytes)
        self.allow_new_tables(party, 1 + (size - sheets) // _PICTURES_A_TABLE, sheets)

    def allow_pictures_in(self, party: str, size: int) -> None:
        """One that is uploaded, or those of a table that is made again."""
        self.allow_new_tables(party, 1 + size // _PICTURES_A_TABLE)

    def allow_pictures_out(self, party: str, size: int) -> None:
        self.allow_errands(party, 1 + size // _PICTURES_AN_ERRAND)

    def long_ago(self) -> float:
        """A full store may forget what has stood untouched since this time of day."""
        return self.clock.time_of_day() - self.limits.keep_days * 24 * 3600
