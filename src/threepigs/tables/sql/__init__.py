"""Tables kept in SQLite or PostgreSQL, through SQLAlchemy."""
