"""Finding a seat, and what it costs."""


async def test_quick_play_brings_people_together_by_game_and_stake(either_server, visit):
    async def quick(player, stake=10):
        return (await player.call("POST", "api/quick-play", {"game": "samloc", "stake": stake}))[
            "id"
        ]

    people = [await visit(either_server, f"P{number}") for number in range(6)]
    await people[5].open_table(preset="popular")
    codes = [await quick(player) for player in people[:5]]
    assert len(set(codes[:4])) == 1 and codes[4] != codes[0]
    assert await quick(people[0]) == codes[0]
    assert await quick(people[5], stake=5) not in codes
    summary = await people[5].call("GET", f"api/tables/{codes[0].lower()}")
    assert (summary["people"], summary["bots"]) == (["P0", "P1", "P2", "P3"], 0)


async def test_only_a_plain_new_table_buys_a_second_seat(server, visit):
    an = await visit(server, "An")
    quick = {"game": "xito", "stake": 10}
    table = {**quick, "bots": 1, "private": True}
    play_now = {**table, "unless_seated": True}
    status, first = await an.request("POST", "api/tables", play_now)
    assert status == 201
    for path, body in (("api/tables", play_now), ("api/quick-play", quick)):
        assert await an.request("POST", path, body) == (200, first)
    assert (await an.me())["chips"] == 8000
    assert (await an.request("POST", "api/tables", table))[0] == 201
    assert (await an.me())["chips"] == 6000


async def test_the_range_that_a_form_is_told_is_the_one_that_the_table_takes(server, visit):
    an, terms = await visit(server, "An"), {"game": "samloc", "stake": 10, "rules": {"sam": 70}}
    told = await (await visit(server)).call("POST", "api/buy-in", terms)
    assert told == {"least": 2100, "usual": 4200, "most": 10_500}
    _, problem = await an.request("POST", "api/tables", {**terms, "chips": told["least"] - 1})
    assert problem["code"] == "bad_buy_in"
    assert (await an.open_table(**terms, chips=told["least"])).table["buy_in"] == told
    _, problem = await an.request("POST", "api/buy-in", {**terms, "seats": 9})
    assert problem["code"] == "bad_settings"


async def test_a_table_has_the_usual_seats_unless_it_asks_for_more(server, visit):
    an = await visit(server, "An")
    games = (await an.call("GET", "api/room"))["games"]
    assert [(game["usual_seats"], game["max_seats"]) for game in games] == [(4, 5), (6, 6)]
    for asked, seats in (
        ({}, 4),
        ({"seats": 5}, 5),
        ({"game": "xito", "rules": {"deck": 28}}, 5),
    ):
        assert (await an.open_table(stake=1, **asked)).table["settings"]["seats"] == seats
    too_many = {"game": "xito", "seats": 6, "rules": {"deck": 28}}
    _, problem = await an.request("POST", "api/tables", too_many)
    assert "a 28-card deck is enough for 5 players, not 6" in problem["message"]


async def test_the_lobby_shows_a_tables_name(server, visit):
    an = await visit(server, "An")
    tab = await an.open_table(name="  Tết <b>nhà\u202e ngoại ")
    listed = {each["id"]: each for each in (await an.call("GET", "api/tables"))["tables"]}
    assert listed[tab.code]["settings"]["name"] == "Tết <b>nhà ngoại"
    _, problem = await an.request("POST", "api/tables", {"game": "xito", "name": "ộ" * 41})
    assert problem["code"] == "bad_settings"
