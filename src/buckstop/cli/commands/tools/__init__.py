"""Run the tools as a service of their own."""
