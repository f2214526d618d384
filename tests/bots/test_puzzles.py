"""The shipped puzzles, the search that finds them, and mistakes that become puzzles."""

import re
import subprocess
import sys
from collections import Counter
from random import Random

import msgspec
import pytest

from chieubai import Move, SamLoc, XiTo
from chieubai.bots.coaching import make_coach
from chieubai.bots.puzzles import DIFFICULTIES, Solution, kind_of, set_out, shipped_puzzles
from chieubai.bots.puzzles.finding import Finder
from chieubai.bots.puzzles.marking import mark
from chieubai.bots.puzzles.mistakes import examine
from chieubai.bots.puzzles.setting import make_setter
from chieubai.cards import HIDDEN
from chieubai.contract.puzzles import CLEAR_MARGIN
from chieubai.games import GAMES
from chieubai.records.replaying import fill_hidden, replay
from tests.bots.xito_claims import XiToClaims
from tests.games.scenarios import drawing_dead, samloc, with_suits
from tests.support.server import ROOT

both_games = pytest.mark.parametrize("name", ["samloc", "xito"])
MARKING = """
import sys
from chieubai.bots.puzzles import set_out, shipped_puzzles
from chieubai.bots.puzzles.marking import mark
for game in ("samloc", "xito"):
    *_, puzzle = shipped_puzzles(game).values()
    view = set_out(puzzle.record).view(puzzle.seat)
    assert mark(game, view, puzzle.solution, view.moves[0])[1].reason
sys.exit("numpy" in sys.modules)
"""


def check(puzzle):
    game, (best, *others) = set_out(puzzle.record), puzzle.solution.answers
    view = game.view(puzzle.seat)
    named = {card for hand in puzzle.record.hands for card in hand.split()} - {HIDDEN}
    assert named == game.seen_by(puzzle.seat), puzzle.id
    assert replay(fill_hidden(puzzle.record, Random(7))).view(puzzle.seat) == view
    kinds = [kind_of(each.move) for each in (best, *others)]
    assert sorted(kinds) == sorted(map(kind_of, view.moves)), puzzle.id
    assert best.is_right and not any(each.is_right for each in others)
    assert best.stakes - max(each.stakes for each in others) >= CLEAR_MARGIN - 0.11
    game.apply(puzzle.seat, best.move)


@both_games
def test_every_puzzle_is_legal_and_hides_what_it_must(name):
    puzzles = shipped_puzzles(name).values()
    assert len(puzzles) == len(GAMES[name].puzzles.file.read_bytes().splitlines()) >= 500
    for puzzle in puzzles:
        check(puzzle)


@both_games
def test_every_theme_has_every_difficulty_and_a_name_in_both_languages(name):
    themes = GAMES[name].puzzles.themes
    counts = Counter((each.theme, each.difficulty) for each in shipped_puzzles(name).values())
    assert counts.keys() == {(theme, each) for theme in themes for each in DIFFICULTIES}
    assert min(counts.values()) >= 20
    wording = (ROOT / f"web/src/games/{name}/coach.ts").read_text("utf-8")
    named = re.findall(r'(\w+): "', wording.partition("puzzleThemes")[2].partition("});")[0])
    assert named == [*themes, *themes]


def test_an_answer_is_explained_without_numpy_since_the_server_does_it():
    subprocess.run([sys.executable, "-c", MARKING], check=True)


def test_no_one_answer_solves_a_theme():
    for name, theme in [("samloc", "sam"), *(("xito", t) for t in GAMES["xito"].puzzles.themes)]:
        puzzles = [each for each in shipped_puzzles(name).values() if each.theme == theme]
        verbs = Counter(each.solution.answers[0].move.verb for each in puzzles)
        assert max(verbs.values()) <= 0.65 * len(puzzles), (theme, verbs)


@pytest.mark.parametrize(("name", "sample", "may_differ"), [("samloc", 4, 0), ("xito", 20, 2)])
def test_a_sample_holds_up_when_it_is_measured_afresh(name, sample, may_differ):
    """A retrained Xì tố expert reads the betting a little differently."""
    setter, rng, overturned = make_setter(name), Random(2027), []
    for puzzle in rng.sample(list(shipped_puzzles(name).values()), sample):
        view, best = set_out(puzzle.record).view(puzzle.seat), puzzle.solution.answers[0].move
        *_, (_, *others) = setter.trials(view, best, rng)
        if min(each.loss for each in others) <= 0:
            overturned.append(puzzle.id)
    assert len(overturned) <= may_differ, overturned


def test_a_search_finds_sound_puzzles_and_the_same_ones_for_a_seed():
    def search():
        finder = Finder("xito", seed=3)
        for number in range(200):
            finder.search(number)
            if len(found := list(finder.puzzles())) == 2:
                return found
        raise AssertionError("it found too few")

    found = search()
    assert found == search()
    for puzzle in found:
        check(puzzle)
        view = set_out(puzzle.record).view(puzzle.seat)
        assert XiToClaims.check_verdict(view, puzzle.solution, Move("fold")) != "on_average"


def findings(game, played):
    view, name = game.view(game.to_act[0]), game.name
    found = examine(make_coach(name), make_setter(name), view, played, Random(1))
    return [found] if found else []


def test_a_mistake_becomes_a_puzzle_that_knows_every_move():
    (found,) = findings(drawing_dead("bet 100"), Move("call"))
    marks = {each.move.verb: each.is_right for each in found.solution.answers}
    assert (found.note.stakes_lost, marks) == (10, {"fold": True, "call": False, "raise": False})
    assert found.solution.answer_for(Move("raise", chips=77)).move.verb == "raise"
    assert findings(drawing_dead("bet 100"), Move("fold")) == []


def test_a_mistake_stored_without_sizes_or_a_chance_gets_no_stale_reason_or_figure():
    game = drawing_dead("bet 100")
    stored = msgspec.json.decode(
        """{"reason": {"code": "outshown", "cards": [], "seat": 0, "count": null}, "answers": [
            {"move": {"verb": "fold"}, "stakes": -4.3, "is_right": true},
            {"move": {"verb": "call"}, "stakes": -14.3},
            {"move": {"verb": "raise", "chips": 200}, "stakes": -34.3}]}""",
        type=Solution,
    )
    place, told = mark("xito", game.view(1), stored, played := Move("raise", chips=11))
    assert (told.answers[place].move, told.answers[place].is_unmeasured) == (played, True)
    assert (told.reason.code, told.reason.against) == ("hopeless_bluff", played)


def test_folding_with_nothing_to_pay_is_among_the_answers():
    game = XiTo(("7c 9s Qd 9c 8d", "As Ah Jd 9d 7h"), stake=10, stacks=[2000] * 2)
    (found,) = findings(game, Move("fold"))
    assert [each.move.verb for each in found.solution.answers] == ["bet", "fold"]
    _, told = mark("xito", game.view(game.to_act[0]), found.solution, Move("fold"))
    assert told.reason == found.note.reason and told.reason.chance > 0.5


def test_any_suits_of_the_right_ranks_are_right():
    (found,) = findings(SamLoc(with_suits(("33557799JK", "4466889TQA"))), Move("declare"))
    best, declared = found.solution.answers
    assert best.move == Move("decline")
    assert round(best.stakes - declared.stakes, 1) == found.note.stakes_lost > 5
    assert kind_of(Move("play", ("3s", "4h", "5d"))) == kind_of(Move("play", ("5c", "3h", "4s")))
    assert kind_of(Move("play", ("3s",))) != kind_of(Move("play", ("3s", "3h")))


def test_marks_say_who_was_frozen_who_kept_a_two_and_who_declared():
    def marks(game):
        assert game.is_over
        return [GAMES["samloc"].marks(game, seat) for seat in range(game.players)]

    run, low = "3456789TJQ", "3344556677"
    assert marks(samloc((run, "2344556677", "3889TTJJQK"), run)) == [
        [],
        ["frozen", "twos"],
        ["frozen"],
    ]
    assert marks(samloc(("3456789TJ2", low), "3456789TJ - 2")) == [["twos"], []]
    hands = with_suits((run, low))
    won, blocked = SamLoc(hands), SamLoc(hands)
    won.apply(0, "declare")
    won.apply(0, max(won.legal_moves(0), key=lambda move: len(move.cards)))
    assert marks(won) == [["sam", "sam_won"], []]
    blocked.apply(1, "declare")
    for seat in (1, 0):
        blocked.apply(seat, blocked.legal_moves(seat)[0])
    assert marks(blocked) == [[], ["sam"]]
