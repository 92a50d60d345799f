"""The stores of the service: an SQLite file and what keeps it sound, or with `postgres` a shared database."""
