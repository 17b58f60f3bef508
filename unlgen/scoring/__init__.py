"""Compare graphs: what differs, and how well they agree."""

from unlgen.scoring.comparison import Difference, Fact, differences, facts
from unlgen.scoring.report import PairScore, Report, paired, score, score_pair
from unlgen.scoring.tally import Tally

__all__ = [
    "Difference",
    "Fact",
    "PairScore",
    "Report",
    "Tally",
    "differences",
    "facts",
    "paired",
    "score",
    "score_pair",
]
