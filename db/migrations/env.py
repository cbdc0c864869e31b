"""Alembic runs this with the connection that `db.upgrade` hands it."""

from alembic import context

from db.models import Card

context.configure(
    connection=context.config.attributes["connection"],
    target_metadata=Card.metadata,
    render_as_batch=True,
)
context.run_migrations()
