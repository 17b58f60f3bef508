"""Compare graphs: what differs, and how well they agree."""

from unlgen.scoring.comparison import Difference, Fact, differences, facts
from unlgen.scoring.pairing import paired
from unlgen.scoring.report import PairScore, Report, score, score_pair
from unlgen.scoring.srs import SrsReport, score_srs
from unlgen.scoring.tally import Tally

__all__ = [
    "Difference",
    "Fact",
    "PairScore",
    "Report",
    "SrsReport",
    "Tally",
    "differences",
    "facts",
    "paired",
    "score",
    "score_pair",
    "score_srs",
]
