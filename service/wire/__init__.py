"""What both games use on the wire: request schemas, operations, wording and the encoder. No Flask."""
