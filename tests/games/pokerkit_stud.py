"""PokerKit set up as five-card stud with 32 cards, for the side-pot test and the benchmark."""

from pokerkit import (
    Automation,
    BettingStructure,
    Deck,
    Mode,
    Opening,
    StandardHighHand,
    State,
    Street,
)

DECK = tuple(card for card in Deck.STANDARD if card.rank in "789TJQKA")


def streets(min_bet):
    return tuple(
        Street(False, face_up, 0, False, Opening.HIGH_HAND, min_bet, None)
        for face_up in ((False, True), (True,), (True,), (True,))
    )


def start_stud(stacks, ante, min_bet, *, deals_itself):
    automations = tuple(
        each for each in Automation if deals_itself or each != Automation.HOLE_DEALING
    )
    return State(
        automations,
        DECK,
        (StandardHighHand,),
        streets(min_bet),
        BettingStructure.NO_LIMIT,
        ante_trimming_status=True,
        raw_antes=ante,
        raw_blinds_or_straddles=0,
        bring_in=0,
        raw_starting_stacks=stacks,
        player_count=len(stacks),
        mode=Mode.CASH_GAME,  # It allows a fold before anyone has bet.
    )
