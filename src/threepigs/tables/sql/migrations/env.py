"""Alembic runs this file, on the connection and in the transaction that `database` hands it."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], transactional_ddl=True)
context.run_migrations()
