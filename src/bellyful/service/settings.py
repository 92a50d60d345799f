"""What a service and its host are set to, and the limits that docs/hosting.md states."""

from dataclasses import dataclass

from bellyful.packs.limits import ALL_PICTURES_BYTES, MEGABYTE


@dataclass(frozen=True)
class Limits:
    message_bytes: int = 16 * 1024
    pack_bytes: int = 1024 * 1024
    record_bytes: int = 32 * 1024 * 1024
    uploading_bytes: int = 128 * 1024 * 1024  # of all the pictures and compressed records on their way in
    # For new tables and classes only.
    pack_cards: int = 1_000
    pack_effects: int = 1_000
    cell_effects: int = 10
    longest_action: int = 500  # events from the start of an action to the next question
    longest_game: int = 100_000  # a size: events, and the cards that they moved or showed
    live_size: int = 4_000_000  # of all the tables in memory
    framed_cards: int = 500_000  # in all the frames that those tables keep
    roomy_tables: int = 100  # with more in memory, one that is over leaves soon after its last viewer
    stored_tables: int = 20_000
    keep_days: int = 30  # a full store forgets the tables that have stood untouched for longer
    stored_classes: int = 2_000
    # In place of those two, in a store that several services can share.
    shared_tables: int = 2_000_000
    shared_classes: int = 200_000
    pupils: int = 120  # in a class
    class_games: int = 200
    live_tables: int = 1_500
    sockets: int = 6_000
    sockets_per_table: int = 100
    # Rates are per address, and a whole school may share one: 1,000 pupils who all poll must fit.
    requests_per_second: float = 1_500
    request_burst: int = 15_000
    tables_per_second: float = 5
    table_burst: int = 1_500
    errands_per_second: float = 500  # a table looked up is 1; other errands count by their work
    errand_burst: int = 20_000
    hints_per_second: float = 0.5  # for each seat
    hint_burst: int = 5
    coaching_per_second: float = 20  # a review takes from five requests to fifty
    coaching_burst: int = 1_000
    reactions_per_second: float = 0.2  # for each seat
    reaction_burst: int = 3
    waiting_hints: int = 360  # for each worker
    hint_seconds: float = 5  # from asking to the answer: the hints that are waiting share this time
    waiting_jobs: int = 50
    job_seconds: float = 30
    replay_seconds: float = 100  # for a job that plays a whole record, which may be of the greatest size
    simulations: int = 20_000
    pictures_bytes: int = ALL_PICTURES_BYTES * 4 // 3 + 128 * 1024  # of a pack's, in base64, with their names
    stored_pictures_bytes: int = 4 * 1024 * MEGABYTE
    shared_pictures_bytes: int = 100 * 1024 * MEGABYTE  # in place of that, as for tables
    # A long job measures or prints a draft. Only a server has them.
    long_jobs: int = 2  # running at once; 0 turns them off
    waiting_long_jobs: int = 60
    waiting_long_job_bytes: int = 64 * MEGABYTE  # of all their packs
    party_long_jobs: int = 30  # running or waiting, from one address
    long_job_games: int = 250_000  # with each pack
    long_job_seconds: float = 300  # measuring then stops, and reports what it has
    long_job_closing_seconds: float = 60  # this much later, any job is ended
    long_job_alone_seconds: float = 15  # for which one outlives its page
    long_job_memory: int = 1536 * MEGABYTE
    long_job_file_bytes: int = 100 * MEGABYTE
    result_seconds: float = 600  # for fetching a job's file
    result_bytes: int = 400 * MEGABYTE  # of all those files

    @property
    def pictured_bytes(self) -> int:
        """Of a message or a zip that holds a pack with its pictures."""
        return self.pack_bytes + self.pictures_bytes


@dataclass(frozen=True)
class Settings:
    limits: Limits = Limits()
    idle_seconds: float = 600
    paced: bool = True  # whether bots and turn timers leave time to watch what has happened
    seed: int | None = None  # one deal for every table, for tests; no request can set it
    public_url: str | None = None
    room_address: str | None = None  # this machine, as other devices know it, if they can reach the server
    jobs_give_way: bool = True  # long jobs have the lowest priority, at which a busy test run starves them
