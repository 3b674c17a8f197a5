"""Programs for those who work on threepigs."""
