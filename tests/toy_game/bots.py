from chieubai.cards import DECK


class HighestBot:
    def choose(self, view, rng):
        return max(view.moves, key=lambda move: DECK.index(move.cards[0]))
