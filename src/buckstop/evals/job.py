"""`buckstop eval` from start to end: run, grade, and write the report."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from buckstop.design.workbench import Workbench
from buckstop.errors import BuckstopError
from buckstop.evals.cases import load_suites
from buckstop.evals.meter import MeteredChat
from buckstop.evals.running import Runner
from buckstop.evals.scores import graded_answers, scores_by_arm
from buckstop.evals.transcripts import Arm
from buckstop.language import Language
from buckstop.report.evaluation import write_evaluation
from buckstop.settings import CHAT, load_settings


def evaluate(
    names: Sequence[str], arms: Sequence[Arm], folder: Path, language: Language, progress: Callable[[str], None]
) -> dict[str, Any]:
    """The object that `eval --json` prints."""
    suites, endpoint = load_suites(names), load_settings().model_for(CHAT)
    if endpoint is None:
        raise BuckstopError("no model is configured: set BUCKSTOP_MODEL_URL and BUCKSTOP_MODEL")
    folder.mkdir(parents=True, exist_ok=True)
    try:
        lock = FileLock(folder / ".lock").acquire(blocking=False)
    except Timeout:
        raise BuckstopError(f"another run is using {folder}; give --out another folder") from None
    with lock, Workbench(progress=progress) as bench, closing(MeteredChat(endpoint)) as model:
        transcripts = Runner(bench, model, folder, progress).run(suites, arms)
        answers = list(graded_answers(suites, transcripts, bench.catalogue))
        total = scores_by_arm(answers)
        tasks = sum(len(case.turns) for suite in suites.values() for case in suite.cases)
        found = {
            "status": _status(total, tasks),
            "model": endpoint.model,
            "temperature": endpoint.temperature,
            "max_tokens": model.provider.max_tokens,
            "total": total,
            "suites": {name: scores_by_arm([each for each in answers if each.suite == name]) for name in suites},
            "answers": [each.to_json() for each in answers],
        }
        return found | {"files": list(map(str, write_evaluation(found, folder, language)))}


def _status(total: dict[str, dict[str, Any]], tasks: int) -> str:
    harms = ("false_statements", "wrong_side_effects", "unknown_parts")
    if "harness" in total and any(total["harness"][name]["count"] for name in harms):
        return "fail"
    return "pass" if [each["tasks"] for each in total.values()] == [tasks, tasks] else "incomplete"
