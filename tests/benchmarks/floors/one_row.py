"""The least that a program takes to store one row through SQLModel."""

import gc
import os

gc.disable()

import sqlmodel  # noqa: E402


class Row(sqlmodel.SQLModel, table=True):
    id: int = sqlmodel.Field(primary_key=True)


engine = sqlmodel.create_engine("sqlite://")
sqlmodel.SQLModel.metadata.create_all(engine)
with sqlmodel.Session(engine) as session:
    session.add(Row(id=1))
    session.commit()
os._exit(0)
