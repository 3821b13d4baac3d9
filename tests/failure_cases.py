"""The failure cases in a database, as they were filed."""

from sqlalchemy import select

from buckstop.store.runs import FailureCase
from buckstop.store.tables import failure_cases


def saved_failures(database):
    query = select(*(failure_cases.c[name] for name in FailureCase.__slots__)).order_by(failure_cases.c.number)
    with database.reading() as connection:
        return [FailureCase(*row) for row in connection.execute(query)]
