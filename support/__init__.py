"""What tests, benchmarks and scripts share. It imports none of them."""
