"""`python -m buckstop`."""

from buckstop.cli.main import main

# A worker process may import this module again.
if __name__ == "__main__":
    raise SystemExit(main())
