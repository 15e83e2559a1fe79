"""Benchmarks. They print their tables and write them into the docs."""
