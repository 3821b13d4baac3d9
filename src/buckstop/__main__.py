"""`python -m buckstop`."""

from buckstop.cli.main import main

raise SystemExit(main())
