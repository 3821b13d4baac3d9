"""The database: its tables, migrations, saved runs and failure cases."""
