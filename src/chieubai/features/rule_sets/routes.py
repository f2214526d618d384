"""The routes of saved house rules."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from chieubai.api.call import Call
from chieubai.api.routing import Route
from chieubai.features.rule_sets.queries import RuleSet, delete_set, save_set, sets_of
from chieubai.protocol.refusals import RefusedError
from chieubai.table.settings import MAX_TITLE_LENGTH, make_settings


class RuleSets(Struct, frozen=True):
    """The latest saved comes first."""

    sets: list[RuleSet]


class RuleSetRef(Struct, frozen=True, forbid_unknown_fields=True):
    game: str
    # A name may be sent with its marks apart, or with spare spaces.
    name: Annotated[str, Meta(max_length=4 * MAX_TITLE_LENGTH)]


@Route("GET /api/rule-sets", "player", "The house rules that you have saved")
async def list_rule_sets(call: Call) -> RuleSets:
    return RuleSets(await call.context.read(sets_of, call.person.id))


@Route("POST /api/rule-sets", "player", "Save house rules under a name")
async def save_rule_set(call: Call, body: RuleSet) -> RuleSets:
    """It replaces your set for that game whose name reads the same."""
    return RuleSets(await call.context.write(save_set, call.person.id, _checked(body)))


@Route("DELETE /api/rule-sets", "player", "Delete saved house rules, if they are still there")
async def delete_rule_set(call: Call, body: RuleSetRef) -> RuleSets:
    return RuleSets(await call.context.write(delete_set, call.person.id, body.game, body.name))


def _checked(wanted: RuleSet) -> RuleSet:
    """A set is good if some table could be opened with it."""
    settings = make_settings(
        wanted.game,
        seats=wanted.seats,
        stake=wanted.stake,
        preset="standard",
        rules=wanted.rules,
        private=False,
        turn_seconds=wanted.turn_seconds,
        name=wanted.name,
    )
    if not settings.name:
        raise RefusedError("bad_settings", "a saved set needs a name")
    return replace(wanted, name=settings.name, rules=dict(settings.rules))
