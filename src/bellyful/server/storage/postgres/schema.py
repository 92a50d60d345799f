"""The tables, in a schema named `bellyful`. They mirror the SQLite file's."""

from asyncpg import Connection

from bellyful.server.errors import CannotServe
from bellyful.server.storage.database import APPLICATION_ID, refuse_newer
from bellyful.server.storage.location import Address

# The keys of advisory locks.
LOCKS = APPLICATION_ID
SCHEMA_LOCK = f"{LOCKS}, 0"
PACKS_LOCK = f"{LOCKS}, 1"  # shared to add a table, and held alone to delete the packs that none uses
SERVER_LOCKS, CLASS_LOCKS = LOCKS + 1, LOCKS + 2  # each with a second key, which says whose

# Script N takes a database from format N to format N + 1. A released script never changes.
# A move changes no indexed column, and its sheet is kept on its row's page, where there is room, so it writes to no
# index. Where PostgreSQL has lz4, that compresses a sheet with less CPU than its default.
MIGRATIONS = (
    """
    CREATE TABLE format (version integer NOT NULL);
    INSERT INTO format VALUES (0);
    CREATE TABLE packs (digest text PRIMARY KEY, pack bytea NOT NULL);
    CREATE TABLE groups (
        code text PRIMARY KEY,
        touched double precision NOT NULL,
        version bigint NOT NULL DEFAULT 0,
        new_teacher text,
        document bytea NOT NULL
    );
    CREATE TABLE tables (
        code text PRIMARY KEY,
        number bigint GENERATED ALWAYS AS IDENTITY,
        owner text REFERENCES groups ON DELETE CASCADE,
        pack text NOT NULL REFERENCES packs,
        touched double precision NOT NULL,
        version bigint NOT NULL DEFAULT 0,
        sheet bytea NOT NULL
    ) WITH (fillfactor = 40);
    ALTER TABLE tables ALTER sheet SET STORAGE MAIN;
    DO $$ BEGIN
        EXECUTE 'ALTER TABLE tables ALTER sheet SET COMPRESSION lz4';
    EXCEPTION WHEN feature_not_supported OR syntax_error THEN NULL;
    END $$;
    CREATE INDEX tables_by_owner ON tables (owner);
    CREATE INDEX tables_by_pack ON tables (pack);
    CREATE TABLE records (code text PRIMARY KEY REFERENCES tables ON DELETE CASCADE, record bytea NOT NULL);
    """,
    # So that adding a table never reads them all. `hour` finds the oldest, and unlike `touched` it seldom changes.
    # A count is the sum of several rows, or each commit that added a table would wait for the last.
    """
    ALTER TABLE tables ADD hour integer GENERATED ALWAYS AS (floor(touched / 3600)) STORED;
    CREATE INDEX tables_by_hour ON tables (hour);
    CREATE INDEX groups_by_touched ON groups (touched);
    CREATE TABLE counts (counted text, part integer, count bigint NOT NULL, PRIMARY KEY (counted, part));
    CREATE FUNCTION keep_count() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
        IF TG_OP = 'TRUNCATE' THEN
            DELETE FROM bellyful.counts WHERE counted = TG_TABLE_NAME;
        ELSE
            INSERT INTO bellyful.counts
            SELECT TG_TABLE_NAME, pg_backend_pid() % 16, CASE TG_OP WHEN 'INSERT' THEN count(*) ELSE -count(*) END
            FROM changed HAVING count(*) > 0
            ON CONFLICT (counted, part) DO UPDATE SET count = counts.count + excluded.count;
        END IF;
        RETURN NULL;
    END $$;
    CREATE TRIGGER added AFTER INSERT ON tables REFERENCING NEW TABLE AS changed EXECUTE FUNCTION keep_count();
    CREATE TRIGGER added AFTER INSERT ON groups REFERENCING NEW TABLE AS changed EXECUTE FUNCTION keep_count();
    CREATE TRIGGER deleted AFTER DELETE ON tables REFERENCING OLD TABLE AS changed EXECUTE FUNCTION keep_count();
    CREATE TRIGGER deleted AFTER DELETE ON groups REFERENCING OLD TABLE AS changed EXECUTE FUNCTION keep_count();
    CREATE TRIGGER emptied AFTER TRUNCATE ON tables EXECUTE FUNCTION keep_count();
    CREATE TRIGGER emptied AFTER TRUNCATE ON groups EXECUTE FUNCTION keep_count();
    INSERT INTO counts SELECT 'tables', 0, count(*) FROM tables UNION ALL SELECT 'groups', 0, count(*) FROM groups;
    """,
)
FORMAT = len(MIGRATIONS)

CLASS_USED = "greatest(groups.touched, (SELECT max(touched) FROM tables WHERE owner = groups.code))"
LEAVE_SLIP = "UPDATE groups SET new_teacher = $2 WHERE code = $1"


async def prepare(db: Connection, address: Address) -> None:
    """Bring it up to the current format. Of servers that start at once, one does, and the others wait."""
    async with db.transaction():
        await db.execute(f"SELECT pg_advisory_xact_lock({SCHEMA_LOCK})")
        version = await _format_of(db, address)
        # IF NOT EXISTS would need the right to make one, even where it has been made for us.
        if not await db.fetchval("SELECT count(*) FROM pg_namespace WHERE nspname = 'bellyful'"):
            await db.execute("CREATE SCHEMA bellyful")
        for number, script in enumerate(MIGRATIONS[version:], start=version + 1):
            await db.execute(f"{script}; UPDATE format SET version = {number}")


async def require(db: Connection, address: Address) -> None:
    """For a command that only visits."""
    if not await _format_of(db, address):
        raise CannotServe(
            f"{address} is not a Bellyful database. Give --db the address that its servers have."
        )


async def _format_of(db: Connection, address: Address) -> int:
    """0 if no server has used it."""
    query = "SELECT array_agg(tablename::text) FROM pg_tables WHERE schemaname = 'bellyful'"
    if not (tables := await db.fetchval(query)):
        return 0
    version: int | None = await db.fetchval("SELECT version FROM format") if "format" in tables else None
    if version is None:
        raise CannotServe(
            f"The schema `bellyful` in {address} is another program's. Choose another database."
        )
    refuse_newer(address, version, FORMAT)
    return version
