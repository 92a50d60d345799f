"""How large a pack's file may be. Each limit is far above any real pack."""

from bellyful.engine.errors import PackError

MEGABYTE = 1024 * 1024
FILE_BYTES = 1 * MEGABYTE
UNZIPPED_BYTES = 8 * MEGABYTE
WORKBOOK_PARTS = 200
ROWS = 5000
COLUMNS = 200
LANGUAGES = 50
PRINT_ONLY_CARDS = 500  # counting every copy
TRANSLATED_LETTERS = 1_000_000  # in one language, counting a text each time that it stands


def too_large(what: str, limit: str) -> PackError:
    return PackError(f"{what} is too large for a pack: the limit is {limit}.")
