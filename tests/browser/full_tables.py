"""The fullest positions of each game, at a real table whose players are all `Friend`s.

Each is a generator, which stops wherever the first of `NAMES` has the most to look at.
It gives the position's name, and a selector of something that shows then.
"""

NAMES = (
    "Nguyễn Thị Mỹ Phương",
    "Trần Văn Trường",
    "Bà ngoại",
    "Tôn Nữ Thuỳ Dương",
    "W" * 20,
    "Lê Hoàng Nguyên",
)
PACE = {"turn_scale": 20}

SAMLOC = [
    "3s 4s 5s 6s 7s 8s 9s Ts Js Ks",
    "3c 4c 5c 6c 8c 9c Tc Qc Kc 2c",
    "3d 4d 5d 7d 8d 9d Jd Qd Ad 2d",
    "3h 6d 7c Td Jc Qs Kd Ac As 2s",
    "4h 5h 6h 7h 8h 9h Th Jh Qh Ah",
]
XITO = [
    "7s As Ah Ad Ac",
    "2s Ts Th Td Tc",
    "2h 9s 9h Js Jh",
    "2d Qs Qh 8s 8h",
    "2c Ks Kh 6s 6h",
    "3d 4d 5d 6d 7d",
]


def seat(people, game, stacks, **settings):
    """The viewer, who is first in the list, sits last."""
    viewer, host, *others = people
    host.open_table(game, seats=len(people), **settings)
    for person, chips in zip((*others, viewer), stacks, strict=True):
        person.visit(host.code)
        person.do("sit", chips=chips)
    return [host, *others, viewer]


def deal(people):
    for person in people:
        person.ask_for_deal()
    for person in people:
        person.see_deal(1)


def samloc(people):
    rules = {"first_lead": "lowest", "sam_priority": "order"}
    host, *others, viewer = everybody = seat(people[:5], "samloc", [5000] * 4, rules=rules)
    yield "waiting", ".empty-mat"
    deal(everybody)
    for person in others:
        person.decline_sam()
    yield "question", ".samloc-hand"
    for person in (host, viewer):
        person.decline_sam()
    host.play(SAMLOC[0].removesuffix(" Ks"))
    for person in others:
        person.move("pass")
    yield "straight", ".more-time"
    others[0].do("ask_for_pause")
    yield "asking", ".table-strip"
    host.do("pause")
    yield "paused", ".wait-notice"
    host.do("resume")
    viewer.move("pass")
    host.play("Ks")
    yield "over", ".result-sheet"


def xito(people):
    rules = {"deck": 52, "choose_upcard": True}
    *others, viewer = everybody = seat(people, "xito", [2000, 300, 500, 2000, 5000], rules=rules)
    deal(everybody)
    for person, hand in zip(others, XITO, strict=False):
        person.move(f"show {hand.split()[1]}")
    yield "choice", ".xito-choice"
    viewer.move("show 4d")
    yield "ahead", ".xito-ahead"
    while True:
        for person in everybody:
            view = person.latest()["view"]
            moves = {move["verb"]: move for move in view["moves"]}
            if moves and person is viewer and len(view["seats"][-1]["up"]) == 4:
                yield "last-round", ".xito-pot li"
                return
            if "bet" in moves:
                person.move(f"bet {min(moves['bet']['max_chips'], 150)}")
            elif moves:
                person.move("call")
