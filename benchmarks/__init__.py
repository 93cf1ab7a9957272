"""Speed beside the peers (`python -m benchmarks`), and checks that take too long for a test."""
