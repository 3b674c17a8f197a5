"""What `simulate` and `compare` share: their flags, progress and output."""
