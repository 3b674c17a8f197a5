from threepigs.bots.dice import ENGINE

# Importing the kernel's modules would compile it in every process at once. This takes turns.
ENGINE.load()
