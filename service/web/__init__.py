"""All of Flask: routes, bodies, errors, the spec, metrics and the pages."""
