"""The store on PostgreSQL, which any number of servers can share. It needs the `postgres` extra."""
