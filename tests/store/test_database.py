from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from postgres_server import PASSWORD
from sqlalchemy import text

from buckstop.errors import BuckstopError
from buckstop.store.database import SCHEMA, Database
from buckstop.store.tables import metadata


@pytest.mark.filterwarnings("ignore:Did not recognize type 'vector'")
def test_the_migrations_build_the_tables_that_the_code_uses(new_database):
    def is_declared(name, kind, _):
        return kind != "table" or name in metadata.tables

    with closing(new_database()) as database, database.reading() as connection:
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


def test_a_newer_postgresql_database_is_refused_untouched(cli, postgres, on_postgres):
    name = on_postgres.rpartition("/")[2]
    postgres.run("UPDATE alembic_version SET version_num = '9999'", name)
    outcome = cli("design", "5 V to 3.3 V at 100 mA")
    assert (outcome.code, "newer" in outcome.err, PASSWORD in outcome.err) == (2, True, False)
    assert postgres.run("SELECT version_num, (SELECT count(*) FROM runs) FROM alembic_version", name) == [("9999", 0)]


def test_a_claim_is_held_by_one_at_a_time(new_database):
    with closing(new_database()) as database:
        with database.claim("one") as first, database.claim("one") as second, database.claim("two") as other:
            assert (first, second, other) == (True, False, True)
        with database.claim("one") as again:
            assert again


def test_a_damaged_database_is_named_and_kept(tmp_path):
    path = tmp_path / "buckstop.sqlite3"
    path.write_bytes(b"not a database" * 100)
    with pytest.raises(BuckstopError, match=path.name):
        Database(tmp_path)
    assert path.read_bytes() == b"not a database" * 100
