from chieubai.features.ratings.updating import _rate, _Tally


def test_players_who_tie_for_last_lose_alike():
    """Before openskill 6.2 they all gained."""
    tallies = [_Tally() for _ in range(4)]
    _rate(tallies, [-10, 30, -10, -10])
    winner = tallies.pop(1)
    (losers,) = {tally.mu for tally in tallies}
    assert losers < _Tally().mu < winner.mu
