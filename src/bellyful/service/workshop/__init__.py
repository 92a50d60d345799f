"""The page's editor of packs. A draft lives in the browser, so the service keeps nothing of it."""
