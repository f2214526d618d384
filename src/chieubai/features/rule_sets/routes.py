"""The routes of saved house rules."""

from msgspec import Struct

from chieubai.api.call import Call
from chieubai.api.routing import Route
from chieubai.features.rule_sets import queries
from chieubai.features.rule_sets.queries import RuleSet, RuleSetRef, checked_set


class RuleSets(Struct, frozen=True):
    """The latest saved comes first."""

    sets: list[RuleSet]


@Route("GET /api/rule-sets", "player", "The house rules that you have saved")
async def list_rule_sets(call: Call) -> RuleSets:
    return RuleSets(await call.context.read(queries.sets_of, call.person.id))


@Route("POST /api/rule-sets", "player", "Save house rules under a name")
async def save_rule_set(call: Call, body: RuleSet) -> RuleSets:
    """It replaces your set for that game whose name reads the same."""
    return RuleSets(await call.context.write(queries.save_set, call.person.id, checked_set(body)))


@Route("DELETE /api/rule-sets", "player", "Delete saved house rules, if they are still there")
async def delete_rule_set(call: Call, body: RuleSetRef) -> RuleSets:
    return RuleSets(await call.context.write(queries.delete_set, call.person.id, body))
