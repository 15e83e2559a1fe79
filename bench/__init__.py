"""Benchmarks. They print their results and write them into the docs."""
