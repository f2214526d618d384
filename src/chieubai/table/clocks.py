"""A table's clocks, and the pauses that stop them."""

import math
from collections.abc import Mapping
from typing import Literal, TypeAlias

from chieubai.table.environment import Environment

Pause: TypeAlias = Literal["absence", "outage", "break"]
"""The table waits for people who are not there, the room cannot hear them, or the host says so."""


class Clocks:
    """While there is any pause, no turn runs out, no bot moves and nothing is dealt.

    None of this is stored. A table is loaded paused, so a crash cannot leave its clocks running.
    """

    def __init__(self, env: Environment) -> None:
        self._env = env
        self.pauses: dict[Pause, float] = {"absence": env.now()}
        """When each of the present pauses began."""
        self.first_back_at = math.inf
        """When somebody first came back to a table that still waits for others."""
        self.turn_started = env.now()
        self.times_turns, self._is_solo = True, False
        self.deal_at: float | None = None
        self.deal_wait = 0.0
        self._unhurried_deal_at: float | None = None
        self._may_hurry = True
        self.adjusting_until = math.inf
        """When the coming deal stops waiting for a host who has the settings open."""
        self.new_host_at = math.inf
        self.stand_up_at: dict[int, float] = {}
        self.missed_from: Mapping[int | None, float] = {}
        """From when a player's turns are not waited for, although they are not away."""
        self.held_until = -math.inf
        """Before this time no turn runs out and nothing is dealt, although the clocks run."""

    @property
    def is_waiting(self) -> bool:
        return "absence" in self.pauses

    def set_pause(self, pause: Pause, is_on: bool) -> bool:
        """True if that ended a pause, after which every clock starts afresh."""
        if is_on:
            self.pauses.setdefault(pause, self._env.now())
        if is_on or self.pauses.pop(pause, None) is None:
            return False
        if pause == "absence":
            self.forget_return()
        self.renew_turn()
        self.deal_at, self.new_host_at, self.adjusting_until = None, math.inf, math.inf
        return True

    def note_return(self) -> None:
        self.first_back_at = min(self.first_back_at, self._env.now())

    def forget_return(self) -> None:
        self.first_back_at = math.inf

    def backdate_wait(self, seconds: float) -> None:
        if self.is_waiting:
            self.pauses["absence"] -= seconds

    def start_turn(self, delay: float = 0.0) -> None:
        self.turn_started = self._env.now() + delay

    def renew_turn(self) -> None:
        self.turn_started = max(self.turn_started, self._env.now())

    def set_pace(self, *, is_solo: bool, times_turns: bool) -> bool:
        """A clock that starts gives a whole turn. True if a lone player has just got company."""
        has_company = self._is_solo and not is_solo
        if has_company or (times_turns and not self.times_turns):
            self.renew_turn()
        self._is_solo, self.times_turns = is_solo, times_turns
        return has_company

    def count_down(self, seconds: float) -> None:
        self.deal_at, self.deal_wait = self._env.now() + seconds, seconds
        self._unhurried_deal_at = None

    def hurry_deal(self, *, is_gathered: bool) -> None:
        """Cut the countdown short, or give it back its time."""
        if self.deal_at is None:
            return
        if not (is_gathered and self._may_hurry):
            self.deal_at = self._unhurried_deal_at or self.deal_at
            self._unhurried_deal_at = None
        elif self._unhurried_deal_at is None:
            self._unhurried_deal_at = self.deal_at
            self.deal_at = min(self.deal_at, self._env.now() + self._env.pace.once_gathered)

    def forbid_hurry(self) -> None:
        """Those who sit here will want to read what has changed."""
        self._may_hurry = False

    def allow_hurry(self) -> None:
        self._may_hurry = True

    def deal_by(self, time: float) -> None:
        self.deal_at = time if self.deal_at is None else min(self.deal_at, time)
        self._unhurried_deal_at = None

    def cancel_deal(self) -> None:
        self.deal_at = None

    def hold_deal(self) -> bool:
        """The host has the settings open. False once they have had all their time for this deal."""
        now = self._env.now()
        self.adjusting_until = min(self.adjusting_until, now + self._env.pace.adjusting)
        self.forbid_hurry()
        if now < self.adjusting_until:
            self.cancel_deal()
        return now < self.adjusting_until

    def start_game(self) -> None:
        self.start_turn(self._env.pace.dealing)
        self.adjusting_until = math.inf

    def replace_host(self, *, is_needed: bool) -> None:
        """The host has a moment to come back, from when a new one is first needed."""
        soon = self._env.now() + self._env.pace.reconnect
        self.new_host_at = min(self.new_host_at, soon) if is_needed else math.inf

    def plan_absences(self, missed_from: Mapping[int | None, float], held_until: float) -> None:
        self.missed_from, self.held_until = missed_from, held_until

    def has_missed(self, player: int | None) -> bool:
        return self.missed_from.get(player, math.inf) <= self._env.now()

    def plan_standing_up(self, times: dict[int, float]) -> None:
        self.stand_up_at = times
