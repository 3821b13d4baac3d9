"""Install, list and test the skills that teach other agents to use Buckstop."""
