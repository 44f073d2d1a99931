"""Benchmarks, measurements and generated parts of the manual."""
