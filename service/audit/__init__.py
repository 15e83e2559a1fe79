"""`divemaster audit`: checking a published log against the hashes that its host gave out before play."""
