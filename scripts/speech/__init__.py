"""Recording the storyteller."""
