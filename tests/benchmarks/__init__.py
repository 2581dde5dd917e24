"""What `make bench` measures. The serving benchmarks read /proc, so they need Linux."""
