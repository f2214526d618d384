"""Sâm lốc house rules. Amounts are in stakes."""

from typing import Annotated, Final, Literal

from msgspec import Meta, Struct

HAND_SIZE: Final = 10

Stakes = Annotated[int, Meta(ge=0, le=100)]


class SamLocRules(Struct, frozen=True, gc=False):
    low_straights: bool = True
    quad_beats_pair_of_twos: bool = False
    frozen: Annotated[int, Meta(ge=HAND_SIZE, le=100)] = 14
    chop: Stakes = 20
    sam: Stakes = 20
    failed_sam_pays: Literal["blocker", "table"] = "blocker"
    twos_left: Stakes = 20
    twos_left_each: bool = False
    quads_left: Stakes = 0
    fee_percent: Annotated[int, Meta(ge=0, le=100)] = 0
    instant_win: bool = False
    chop_chain: Literal["separate", "double", "last"] = "separate"
    foul_pays: Literal["cards", "everything"] = "cards"
    out_on_twos: Stakes | None = None
    sam_priority: Literal["first", "order"] = "first"
    first_lead: Literal["random", "lowest"] = "random"


POPULAR: Final[dict[str, object]] = {
    "instant_win": True,
    "frozen": 15,
    "chop": 15,
    "twos_left": 5,
    "twos_left_each": True,
    "quads_left": 5,
}
VILLAGE: Final[dict[str, object]] = POPULAR | {
    "chop_chain": "double",
    "foul_pays": "everything",
    "failed_sam_pays": "table",
    "out_on_twos": 20,
    "sam_priority": "order",
    "first_lead": "lowest",
}
