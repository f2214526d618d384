"""Seeded evenings at a club, in which anybody may do anything at any moment.

What must hold is said here from what the people did and what they are shown, not from the code.
"""

import asyncio
from collections import Counter, defaultdict
from contextlib import suppress
from functools import partial
from random import Random

import pytest

from chieubai.features.admin import service as admin
from chieubai.features.admin.queries import find_player
from chieubai.features.clubs import membership, queries, tables
from chieubai.features.clubs.bodies import NewClub
from chieubai.features.clubs.standings import standings_of
from chieubai.features.events import access, entering, export, lists, organising, round_views, views
from chieubai.features.lobby.bodies import NewTable
from chieubai.features.lobby.service import open_table
from chieubai.protocol.refusals import RefusedError
from chieubai.store.listings import tables_of
from tests.support.client import any_move
from tests.support.events import differences
from tests.support.virtual import in_virtual_time, settle

STEPS = 200


class Club:
    """`members`, `banned` and `has_come` are the test's own record of what was done."""

    def __init__(self, room, seed):
        self.room, self.rng = room, Random(seed)
        self.events, self.results, self.seen = [], {}, Counter()
        self.banned, self.sockets, self.has_come = set(), defaultdict(dict), defaultdict(set)

    async def open(self):
        await self.room.start()
        self.context, self.env = self.room.context, self.room.node.env
        self.room.node._close_sockets_of = self.close_sockets
        self.people = [self.room.guest(f"Player {number}") for number in range(8)]
        founder = self.people[0].id
        self.id = (await self.context.write(queries.create, self.env, founder, NewClub("Hội"))).id
        self.members, self.present = {founder}, {person.id for person in self.people[:-1]}
        for person in self.people:
            await self.join(person)
        self.playing = asyncio.create_task(self.play())

    def close_sockets(self, player):
        for client in self.sockets.pop(player, {}).values():
            client.disconnect()

    async def play(self):
        """Those who are present go to each table of theirs, and take their turns."""
        while True:
            for person in self.people:
                if person.id in self.present - self.banned:
                    with suppress(RefusedError):
                        await self.find_tables(person)
            for _ in range(6):
                for client in [each for own in self.sockets.values() for each in own.values()]:
                    if client.view and client.view["moves"]:
                        move = any_move(client.view, self.rng)
                        client.post("move", turn=client.update["turn"], move=move)
                await asyncio.sleep(1)

    async def find_tables(self, person):
        own = {it.my_table: it.id for it in await self.context.read(lists.events_of, person.id)}
        for code in sorted({*own, *(await self.context.read(tables_of, person.id))[0]} - {None}):
            if (client := self.sockets[person.id].get(code)) and client.is_closed:
                self.sockets[person.id].pop(code).disconnect()
            elif client is None:
                await tables.admit(self.context, code, person.id)
                self.has_come[own.get(code)].add(person.id)
                self.sockets[person.id][code] = await self.room.connect(code, person)

    # What people do. Anything may be refused.

    async def arrive(self, person):
        self.present.add(person.id)

    async def vanish(self, person):
        self.present.discard(person.id)
        self.close_sockets(person.id)

    async def join(self, person):
        ((token,),) = self.room.query("SELECT invitation FROM clubs")
        await self.context.write(membership.join, self.env, token, person.id)
        self.members.add(person.id)

    async def leave(self, person):
        if len(self.members) > 2:
            await self.context.write(membership.leave, self.env, self.id, person.id)
            await self.show_out(person)

    async def expel(self, person):
        owner = self.rng.choice(self.people[:2]).id
        if len(self.members) > 2 and owner not in self.banned | {person.id}:
            await self.context.write(membership.expel, self.env, self.id, owner, person.id)
            await self.show_out(person)

    async def show_out(self, person):
        self.members.discard(person.id)
        await tables.show_out(self.context, self.id, person.id)

    async def ban(self, person):
        await admin.ban(self.context, None, await self.row_of(person))
        self.banned.add(person.id)

    async def unban(self, person):
        await self.context.write(admin.unban, self.env, None, await self.row_of(person))
        self.banned.discard(person.id)

    async def ban_by_mistake(self, person):
        before = await self.who_is_in_what()
        await self.ban(person)
        await self.unban(person)
        assert await self.who_is_in_what() == before

    async def who_is_in_what(self):
        if len(self.in_club()) < 2:
            return None
        seen = [await views.view(self.context, id, self.viewer(), None) for id in self.live()]
        entered = [{(row.player, row.status) for row in view.standings} for view in seen]
        clubs = [await self.context.read(membership.clubs_of, each.id) for each in self.people]
        return entered, clubs, [(view.organisers, view.state == "cancelled") for view in seen]

    async def sit_at_club(self, person):
        wanted = NewTable("xito", seats=2, stake=1, club=self.id)
        other = self.rng.choice(self.people)
        if other.id in self.in_club() - {person.id} and not self.room.query("SELECT * FROM seats"):
            code = await open_table(self.context, person, wanted)
            self.sockets[other.id][code] = await self.room.connect(code, other)
            self.sockets[other.id][code].post("sit")

    async def make_event(self, person):
        if len(self.live()) < 2:
            club, rounds = self.rng.choice([self.id, self.id, None]), self.rng.randint(1, 3)
            terms = {"seats": self.rng.randint(2, 4), "break_seconds": 10, "turn_seconds": 15}
            self.events.append(await self.room.make(person, "xito", rounds, 2, club, **terms))
            for each in self.rng.sample(self.people, 4):
                with suppress(RefusedError):
                    await self.room.at(self.events[-1]).enter(each)

    async def change(self, step, person):
        if self.live():
            await self.room.at(self.rng.choice(self.live())).change(partial(step, person.id))

    async def row_of(self, person):
        return await self.context.read(find_player, f"id:{person.id}")

    def choices(self):
        def change(step):
            return partial(self.change, step)

        def start(_, db, event):
            organising.start(db, event, self.env)

        return {
            self.make_event: 8,
            change(start): 10,
            change(lambda player, db, event: entering.enter(db, event, player)): 10,
            change(lambda player, db, event: entering.withdraw(db, event, player)): 8,
            change(lambda player, db, it: entering.remove(db, it, it.organiser, player)): 4,
            change(lambda player, db, event: entering.readmit(db, event, player)): 3,
            change(lambda _, db, event: organising.set_paused(event, is_paused=True)): 1,
            change(lambda _, db, event: organising.resume(db, event)): 5,
            change(lambda _, db, event: organising.end_early(event)): 1,
            self.arrive: 10,
            self.vanish: 3,
            self.join: 8,
            self.leave: 2,
            self.expel: 2,
            self.ban: 2,
            self.unban: 10,
            self.ban_by_mistake: 3,
            self.sit_at_club: 3,
        }

    async def step(self):
        choices, person = self.choices(), self.rng.choice(self.people)
        (act,) = self.rng.choices(list(choices), list(choices.values()))
        if person.id not in self.banned or act == self.unban:
            with suppress(RefusedError):
                await act(person)
        await self.check()
        await asyncio.sleep(self.rng.choice([0, 0, 0, 1, 3, 10]))

    # What must hold.

    def live(self):
        return [id for id in self.events if id not in self.results]

    def in_club(self):
        return self.members - self.banned

    def viewer(self):
        return min(self.in_club(), default=None)

    async def check(self):
        await settle()
        if not self.in_club():
            return
        at_tables = Counter()
        for id in self.rng.sample(list(self.results), min(len(self.results), 1)):
            view = await views.view(self.context, id, self.viewer(), None)
            assert view.standings == self.results[id], "a result stands"
        for id in self.live():
            view = await views.view(self.context, id, self.viewer(), None)
            self.check_order(view)
            await self.check_same_everywhere(view)
            await self.check_late_starts(view)
            if view.state == "over":
                self.results[id] = view.standings
            else:
                await self.check_outsiders(view)
            playing = {row.player for row in view.standings if row.status == "playing"}
            seated = [seat.player for table in view.tables if table.code for seat in table.seats]
            at_tables.update(playing.intersection(seated))
            self.seen.update([*(row.mark for row in view.standings), *["busy"] * len(view.busy)])
        assert max(at_tables.values(), default=0) <= 1, "nobody is seated in two events"
        league = await self.league()
        assert {row.player for row in league} <= self.in_club()
        assert [row.place for row in league if row.games][:1] in ([], [1])
        self.seen["club games"] += sum(row.games for row in league)

    def check_order(self, view):
        placed = [row for row in view.standings if row.place]
        assert view.standings[: len(placed)] == placed and view.placed == len(placed)
        assert {row.player for row in placed} <= self.has_come[view.id], "a place is earned"

        def merit(row):
            return row.mark is None, row.points, row.wins, row.best_round

        for row in placed:
            assert row.place == 1 + sum(merit(other) > merit(row) for other in placed)
            assert row.mark or row.status == "playing", "whoever left is marked"

    async def check_same_everywhere(self, view):
        shown = [(row.place, row.name, row.points) for row in view.standings]
        table = await self.context.read(export.to_table, view.id, self.viewer(), "vi")
        assert [tuple(row[:3]) for row in table.rows] == shown
        medals = {row.player: row.places for row in await self.league()}
        for row in view.standings if view.state == "over" else ():
            due = [(row.place, row.mark)] if row.place else []
            profile = await self.context.read(lists.places_of, row.player, row.player)
            own = [it for it in profile if it.event == view.id]
            assert [(it.place, it.mark) for it in own] == due
            assert all(it.players == view.placed for it in own)
            if view.club and row.player in self.in_club():
                own = [it for it in medals.get(row.player, []) if it.event == view.id]
                assert [(it.place, it.mark) for it in own] == due

    async def check_late_starts(self, view):
        starts, scores = {row.player: row for row in view.standings}, {}
        for number in range(1, view.round + 1):
            played = await self.context.read(round_views.read_round, view.id, self.viewer(), number)
            lowest = min(scores.values(), default=0)
            for seat in (seat for table in played.tables for seat in table.seats):
                if seat.player not in scores:
                    row = starts[seat.player]
                    assert (row.start_points, row.is_late) == (lowest, number > 1)
                    self.seen["late"] += number > 1
                scores[seat.player] = scores.get(seat.player, lowest) + seat.points
        assert all(starts[player].points == score for player, score in scores.items())

    async def check_outsiders(self, view):
        everybody = {person.id for person in self.people}
        out = everybody - self.in_club() if view.club else self.banned
        assert not out & {each.player for each in view.organisers}
        for row in view.standings:
            assert (row.mark == "out") == (row.player in out)
            assert row.player not in out or (row.place is None and row.status != "playing")
        event = await self.context.read(access.load_visible, view.id, self.viewer())
        for player in out:
            assert await self.context.read(access.authority_of, event, player) is None

    async def league(self):
        asked = self.id, self.viewer(), "all", None, self.env.unix_time()
        return (await self.context.read(standings_of, *asked)).standings


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
@in_virtual_time
async def test_places_are_earned_and_the_same_everywhere(event, seed):
    club = Club(event, seed)
    await club.open()
    for _ in range(STEPS):
        await club.step()
    assert not club.playing.done()
    assert differences(event.database) == []
    assert len(club.results) >= 2 and len(+club.seen) >= 4, "the evening was eventful"
