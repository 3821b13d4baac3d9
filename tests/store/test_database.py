from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text

from buckstop.errors import BuckstopError
from buckstop.store.database import SCHEMA, Database
from buckstop.store.tables import metadata


def test_the_migrations_build_the_tables_that_the_code_uses(tmp_path):
    def is_declared(name, kind, _):
        return kind != "table" or name in metadata.tables

    with closing(Database(tmp_path)) as database, database.reading() as connection:
        context = MigrationContext.configure(connection, opts={"include_name": is_declared})
        assert context.get_current_revision() == SCHEMA
        assert compare_metadata(context, metadata) == []


def test_a_newer_database_is_refused_untouched(tmp_path):
    with closing(Database(tmp_path)) as database, database.writing() as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    before = database.path.read_bytes()
    with pytest.raises(BuckstopError, match="newer"):
        Database(tmp_path)
    assert database.path.read_bytes() == before


def test_a_damaged_database_is_named_and_kept(tmp_path):
    path = tmp_path / "buckstop.sqlite3"
    path.write_bytes(b"not a database" * 100)
    with pytest.raises(BuckstopError, match=path.name):
        Database(tmp_path)
    assert path.read_bytes() == b"not a database" * 100
