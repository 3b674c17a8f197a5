"""A child's own pig: its looks, what it remembers between games, and its village."""
