"""`bellyful tune`: a search for the smallest edit to a pack that meets a designer's aims."""
