"""One data folder's catalogue and policy, and the jobs that are run on them and saved."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from copy import copy
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Self

from buckstop.design.answer import Answer
from buckstop.design.circuit import ROLES, Design
from buckstop.design.design_file import design_yaml, read_design
from buckstop.design.designer import check_design, design_for
from buckstop.design.plugin_rules import rules_of
from buckstop.design.policy import Policy
from buckstop.design.request import read_request
from buckstop.design.spec import Spec
from buckstop.design.team_rules.applying import under
from buckstop.errors import BuckstopError
from buckstop.files import parse_yaml, read_text
from buckstop.parts.catalogue import Catalogue
from buckstop.parts.starter import install_starter
from buckstop.plugins.installed import Plugins, installed_plugins
from buckstop.plugins.part_files import with_parts
from buckstop.settings import data_folder
from buckstop.store.database import Database
from buckstop.store.rule_changes import in_force
from buckstop.store.runs import FailureCase, run_id_of, save_run


def house_policy(file: Path | None = None) -> Policy:
    """Another file takes the place of the data folder's figures, but waives none of its required plugins."""
    path = data_folder() / "policy.yaml"
    own = Policy.from_file(path) if path.is_file() else Policy()
    if file is None:
        return own
    other = Policy.from_file(file)
    return replace(other, required_plugins=tuple(dict.fromkeys((*own.required_plugins, *other.required_plugins))))


def plugins_for(database: Database, progress: Callable[[str], None]) -> Plugins:
    """The installed plugins, with their parts in this database."""
    return Plugins([with_parts(each, database, progress) for each in installed_plugins(tuple(ROLES))])


class Workbench:
    # Unset where a job is only done again, to show its answer.
    saves = True

    def __init__(self, policy_file: Path | None = None, progress: Callable[[str], None] | None = None) -> None:
        """Stops if a plugin that the policy requires did not load."""
        policy, self._progress = house_policy(policy_file), progress or (lambda _: None)
        self.database = Database(data_folder())
        try:
            self.plugins = plugins_for(self.database, self._progress)
            self.plugins.enforce(policy.required_plugins, self._progress)
            rules = {each.key: each for each in rules_of(self.plugins)}
            refused = tuple(each.name for each in self.plugins if each.fault)
            # Without the team's rules, which can change while a server runs.
            self.base_policy = replace(policy, added_rules=rules, refused_plugins=refused)
            self.policy = under(self.base_policy, in_force(self.database))
        except BuckstopError:
            self.database.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.database.close()

    @cached_property
    def catalogue(self) -> Catalogue:
        install_starter(self.database, self._progress)
        return Catalogue(self.database)

    def twin(self) -> Self:
        """For another thread: the same database, the team's rules as they now are, and a catalogue of its own."""
        twin = copy(self)
        twin.catalogue, twin.policy = Catalogue(self.database), under(self.base_policy, in_force(self.database))
        return twin

    def design(self, spec: Spec, prefer: str | None = None) -> Answer:
        return self._saved("design", design_for(spec, self.catalogue, self.policy, prefer))

    def check(self, design: Design, name: str = "") -> Answer:
        from buckstop.design.verdicts import with_advice

        answer = with_advice(check_design(design, self.policy), self.catalogue, self.policy)
        return self._saved("check", answer, name, list(_failure_cases(answer)))

    def check_file(self, path: Path, request: str | None = None) -> Answer:
        """A design file, a bill of materials, or a KiCad netlist or schematic."""
        from buckstop.design.boards.board_file import read_board
        from buckstop.design.boards.review import review_board

        if board := read_board(path):
            answer = review_board(board, request, self.catalogue, self.policy)
            return self._saved("check", answer, path.name, list(_failure_cases(answer)))
        written = parse_yaml(read_text(path), path.name)
        spec = None if request is None else read_request(request)
        return self.check(read_design(written, path.name, self.catalogue, spec), path.name)

    def _saved(self, command: str, answer: Answer, name: str = "", failures: Sequence[FailureCase] = ()) -> Answer:
        if not self.saves:
            return replace(answer, run_id=run_id_of(answer.to_json()))
        spec = answer.spec
        request = name or spec.text or ", ".join(dict.fromkeys(each.words for each in spec.constraints))
        run_id = save_run(self.database, command, request, spec.language, answer.to_json(), failures)
        return replace(answer, run_id=run_id)


def _failure_cases(answer: Answer) -> Iterator[FailureCase]:
    lines = answer.review.bom if answer.review else answer.board.lines if answer.board else ()
    parts = {line.role: line.mpn for line in lines if line.role}
    design = design_yaml(answer.review.design) if answer.review and answer.status == "fail" else ""
    for check in answer.checks:
        if check.outcome == "fail":
            corner = {name: fact.value for name, fact in check.corner.items()}
            situation = {"check": check.key, "role": check.role, "spec": answer.spec.values(), "parts": parts}
            sides = {name: fact for name, fact in (("value", check.value), ("limit", check.limit)) if fact}
            figures = {name: fact.value for name, fact in sides.items()} | {"message": check.message}
            yield FailureCase("check", check.rule, {**situation, "corner": corner, "design": design}, figures)
