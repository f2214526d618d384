"""Sâm lốc: shed ten cards before the others do."""

from chieubai.games.descriptor import Descriptor
from chieubai.games.samloc.game import SamLoc

DESCRIPTOR = Descriptor(
    SamLoc,
    bots={
        "easy": f"{__name__}.bots.easy:EasySamLocBot",
        "normal": f"{__name__}.bots.normal:NormalSamLocBot",
        "expert": f"{__name__}.bots.expert:ExpertSamLocBot",
        "random": f"{__name__}.bots.baselines:RandomSamLocBot",
        "greedy": f"{__name__}.bots.baselines:GreedyBot",
    },
    coach=f"{__name__}.coach:Coach",
    encoding=f"{__name__}.encoding:SamLocEncoding",
    training=f"{__name__}.training",
    compiles_reviews=True,
)
