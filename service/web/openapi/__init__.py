"""The OpenAPI document, generated from the request schemas and from the type hints of the replies."""
