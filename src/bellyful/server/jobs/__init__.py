"""Long jobs, which measure or print a draft: their `commands`, their `queue`, and the `process` of each."""
