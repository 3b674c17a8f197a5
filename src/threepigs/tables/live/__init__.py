"""Who is listening to a table just now, in this process and in others."""
