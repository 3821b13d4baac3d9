"""Backups, there and back between the two databases."""

import sqlite3
import struct
from contextlib import closing
from datetime import UTC, datetime
from zipfile import ZipFile

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import create_engine, insert, inspect, select

from buckstop.parts.library import Library
from buckstop.store import full_text
from buckstop.store.copying import all_tables, tables_in_use
from buckstop.store.database import FILE_NAME, Database
from buckstop.store.rule_changes import add_change
from buckstop.store.vector_column import VECTOR
from buckstop.store.workers import enlisted

GUIDE = "# Layout\n\n底层铺铜，并打过孔，以利散热。\n".encode()
SAMPLES = {
    str: "纹波 'µ' \\ %s\n",
    int: 7,
    bool: True,
    float: 1e-300,
    bytes: bytes(range(256)),
    datetime: datetime(2026, 1, 2, 23, 4, 5, 678, UTC),
}


def fill_the_empty_tables(database):
    """So that a table is covered from the day on which it is added."""

    def sample(column):
        if key := next(iter(column.foreign_keys), None):
            return connection.scalar(select(key.column))
        if column.type is VECTOR:
            return struct.pack("<3f", 0.1, -1e-20, 3)
        return {"a": [1.5, None, "中\0"]} if str(column.type) == "JSON" else SAMPLES[column.type.python_type]

    with database.writing() as connection:
        used = tables_in_use(connection)
        for table in all_tables():
            if table.name not in used and table.name != "workers":
                connection.execute(insert(table), {column.name: sample(column) for column in table.c})


def contents(folder, url=""):
    with closing(Database(folder, url)) as database, database.reading() as connection:
        queries = {table.name: select(table).order_by(*table.primary_key) for table in all_tables()}
        queries["index"] = select(full_text.INDEX).order_by("rowid")
        return {
            name: [
                [value.replace(tzinfo=None) if isinstance(value, datetime) else value for value in row]
                for row in connection.execute(query)
            ]
            for name, query in queries.items()
        }


def test_a_laptops_data_moves_whole_to_postgresql_and_back(cli, own_home, on_postgres, tmp_path, monkeypatch):
    monkeypatch.delenv("BUCKSTOP_DATABASE_URL")
    assert cli("audit", "--json", write(tmp_path / "text.md", "The TPS5430 takes up to 36 V.")).code == 0
    write(own_home / "skills/house/SKILL.md", "规则")
    write(own_home / "buckstop.toml", 'api_key = "secret"')
    with closing(Database(own_home)) as database:
        Library(database).add("layout.md", GUIDE)
        add_change(database, "禁用", {"name": "禁用", "reason": "Obsolete", "ban": "FAKE-1"}, None, "tester", "")
        fill_the_empty_tables(database)
    before, saved = contents(own_home), cli("backup", tmp_path / "backups", "--json").json
    assert [name for name, rows in saved["rows"].items() if not rows] == ["workers"]

    monkeypatch.setenv("BUCKSTOP_HOME", str(server := tmp_path / "server"))
    monkeypatch.setenv("BUCKSTOP_DATABASE_URL", on_postgres)
    assert cli("restore", saved["file"], "--json").json["rows"] == saved["rows"]
    assert contents(server, on_postgres) == before
    assert [path.name for path in server.rglob("*") if path.is_file()] == ["SKILL.md"]
    assert cli("datasheets", "search", "铺铜", "--json").json["hits"][0]["document"] == "layout.md"
    assert cli("backup", tmp_path / "again.zip").code == 0
    # New rows take numbers that are free.
    assert cli("audit", tmp_path / "text.md").code == 0
    with closing(Database(server)) as database:
        Library(database).add("more.md", GUIDE + b"More.")

    monkeypatch.delenv("BUCKSTOP_DATABASE_URL")
    assert cli("restore", tmp_path / "again.zip").code == 0
    assert contents(server) == before


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def test_no_table_is_left_out(on_postgres, own_home):
    with closing(Database(own_home)) as database, database.reading() as connection:
        present = set(inspect(connection).get_table_names())
    assert present - {table.name for table in all_tables()} == {"alembic_version", full_text.INDEX.name}


def test_nothing_is_overwritten_unasked(cli, own_home, tmp_path):
    file, policy = tmp_path / "backup.zip", write(own_home / "policy.yaml", "# old")
    assert cli("backup", file).code == 0
    assert "exists already" in cli("backup", file).err
    write(policy, "# new")
    with closing(Database(own_home)) as database:
        Library(database).add("layout.md", GUIDE)
        with enlisted(database):
            assert "stop the servers and workers" in cli("restore", file, "--replace").err
        refusal = cli("restore", file).err
        assert "documents" in refusal and "policy.yaml" in refusal and Library(database).documents()
        assert cli("restore", file, "--replace").code == 0
        assert (Library(database).documents(), policy.read_text()) == ([], "# old")


def backup_of_schema(folder, schema, *statements):
    """As the Buckstop of that schema would have written it."""
    engine = create_engine(f"sqlite:///{folder / FILE_NAME}")
    with engine.begin() as connection:
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", "buckstop.store:migrations")
        command.upgrade(config, schema)
        for statement in statements:
            connection.exec_driver_sql(statement)
    engine.dispose()
    with ZipFile(folder / "backup.zip", "w") as archive:
        archive.write(folder / FILE_NAME, FILE_NAME)
    return folder / "backup.zip"


def test_an_older_backup_is_brought_up_to_date(cli, own_home, tmp_path):
    assert cli("restore", backup_of_schema(tmp_path, "1", "INSERT INTO marks VALUES ('old', 'kept')")).code == 0
    with closing(sqlite3.connect(own_home / FILE_NAME)) as connection:
        assert connection.execute("SELECT * FROM marks").fetchall() == [("old", "kept")]


@pytest.mark.parametrize("cause", ["newer Buckstop", "damaged", "not a backup", "No such file"])
def test_a_bad_backup_changes_nothing(cli, own_home, tmp_path, cause):
    file = backup_of_schema(tmp_path, "1", "UPDATE alembic_version SET version_num = '9999'")
    if cause == "damaged":
        file.write_bytes(file.read_bytes().replace(b"9999", b"0001"))
    elif cause == "not a backup":
        ZipFile(file, "w").close()
    elif cause == "No such file":
        file.unlink()
    before = (own_home / FILE_NAME).read_bytes()
    refusal = cli("restore", file, "--replace")
    assert refusal.code == 2 and cause in refusal.err and "backup.zip" in refusal.err
    assert (own_home / FILE_NAME).read_bytes() == before


def test_a_restore_that_fails_midway_leaves_postgresql_as_it_was(cli, own_home, on_postgres, tmp_path):
    too_large = "INSERT INTO facts VALUES ('run', 1e12, '{}')"
    before = contents(own_home, on_postgres)
    assert "out of range" in cli("restore", backup_of_schema(tmp_path, "1", too_large)).err
    assert contents(own_home, on_postgres) == before
