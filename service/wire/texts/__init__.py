"""The wording of errors, and the grammar that every text shares."""
