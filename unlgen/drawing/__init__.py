"""Pictures of graphs, parses and SRS: SVG, PNG, PDF, TikZ, DOT, an HTML report, and a terminal's tree."""

from unlgen.drawing.comparison import compare
from unlgen.drawing.figure import Figure
from unlgen.drawing.files import save
from unlgen.drawing.pictures import dot, picture, svg
from unlgen.drawing.stages import result_figure
from unlgen.drawing.terminal import tree

__all__ = ["Figure", "compare", "dot", "picture", "result_figure", "save", "svg", "tree"]
