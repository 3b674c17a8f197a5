"""A table as a value: its seats, its log, and what it looks like as data."""
