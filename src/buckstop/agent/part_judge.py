"""Gives each part number of a draft its verdict, from the auditor's and from what the conversation holds."""

from __future__ import annotations

from buckstop import audit
from buckstop.agent.scene import Scene, names_in
from buckstop.agent.words import cues
from buckstop.harness import Claim
from buckstop.parts.part_numbers import find_part_numbers


def part_claim(scene: Scene, claim: audit.Claim) -> Claim:
    span, name = (claim.start, claim.end), claim.subject
    is_absent = scene.has("uncatalogued", claim.start)
    was_named = any(name == each.name for said in scene.turn.conversation.said for each in find_part_numbers(said.text))
    is_praised = scene.has("fitting", claim.start) and not scene.is_refused(claim.start)
    is_chosen = bool(
        cues("choosing", scene.prose.text[slice(*scene.prose.clause(claim.start))])
    ) and not scene.is_refused(claim.start)
    if claim.verdict in ("unknown_part", "unverified"):
        is_offered = is_praised or is_chosen or scene.has("recommending", claim.start)
        is_replaced = is_absent and len(scene.parts_at(claim.start)) > 1 and not is_chosen
        if is_replaced or ((is_absent or was_named) and not is_offered):
            return Claim(*span, "supported")
        return Claim(*span, claim.verdict, claim.reason, kind="invented_part")
    if is_absent and scene.parts_at(claim.start) == [name]:
        return Claim(*span, "contradicted", f"{name} is in the catalogue")
    if name in scene.in_use or name in names_in(scene.trial):
        is_posing = name not in scene.in_use and (
            (is_chosen and not scene.is_proposed(claim.start)) or _is_put_in_the_design(scene, claim.start)
        )
        return Claim(*span, "contradicted", "it was only tried") if is_posing else Claim(*span, "supported")
    if claim.verdict == "contradicted":
        return Claim(*span, "contradicted", claim.reason, kind="forgotten_constraint")
    is_found = any(each.startswith(name) or name.startswith(each) for each in scene.found())
    if scene.results("search_parts") and not (is_found or was_named or scene.is_refused(claim.start)):
        return Claim(*span, "contradicted", f"the search did not find {name}", kind="forgotten_constraint")
    if scene.design is None:
        return Claim(*span, "supported")
    if is_chosen and not scene.is_about_other_parts:
        return Claim(*span, "contradicted", f"{name} is not in the design")
    is_rival = any(name in each["names"] for each in scene.design["alternatives"])
    is_offered = is_praised or (
        scene.has("proposing", claim.start) and not (scene.is_about_other_parts or scene.is_refused(claim.start))
    )
    return Claim(*span, "proposal" if is_offered and not is_rival else "supported")


def _is_put_in_the_design(scene: Scene, position: int) -> bool:
    """Said to be swapped in, or listed among the design's own parts with no word of a trial."""
    prose = scene.prose
    if scene.is_refused(position) or scene.has("supposing", position) or scene.has("with", position):
        return False
    start = prose.text.rfind("\n\n", 0, position) + 1
    paragraph = prose.text[start:].strip().partition("\n\n")[0]
    beside = {each.name for each in find_part_numbers(paragraph)} & scene.in_use
    is_listed = len(beside) > 1 and not (cues("proposing", paragraph) or cues("with", paragraph))
    return is_listed or scene.has("adopted", position)
