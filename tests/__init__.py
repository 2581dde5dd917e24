"""Tests, their fakes and the benchmarks."""
