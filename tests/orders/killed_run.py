"""killed_run.py ORDER...: runs each order, and kills each run one point later than the one before.

The points are before and after the work of each durable step, and before and after the leg is saved. Each run is a
fork, since starting Python takes ten times as long as the order.
"""

import os
import signal
import sys
from pathlib import Path

from buckstop.cli.main import main
from buckstop.orders import desk, durable

# Imported for the forks to share.
__import__("buckstop.agent.order_checks")
__import__("buckstop.orders.outcome")


def run(order, points_left):
    def point(name):
        nonlocal points_left
        if not points_left:
            (order.parent / "killed").write_text(name)
            os.kill(os.getpid(), signal.SIGKILL)
        points_left -= 1

    def between_points(name, work):
        point(f"before {name}")
        result = work()
        point(f"after {name}")
        return result

    checkpoint, run_leg = durable._checkpoint, desk.run_leg
    durable._checkpoint = lambda name, work: checkpoint(name, lambda: between_points(name, work))
    desk.run_leg = lambda *given: run_leg(*given[:3], lambda done: between_points("save", lambda: given[3](done)))
    main(["order", "run", str(order), "--json"])


for number, order in enumerate(sys.argv[1:]):
    if not os.fork():
        run(Path(order), number)
        os._exit(0)
    os.wait()
