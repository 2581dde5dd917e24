"""From a figure's description to its picture."""

from engine.figures.areas import draw_densities
from engine.figures.chances import draw_bars, draw_curve
from engine.figures.descriptions import Bars, Curve, Densities, Figure, Neighbours, Regions, Skills
from engine.figures.maps import draw_neighbours, draw_regions
from engine.figures.sheet import Sheet
from engine.figures.skills import draw_skills


def draw(figure: Figure) -> Sheet:
    match figure:
        case Bars():
            return draw_bars(figure)
        case Curve():
            return draw_curve(figure)
        case Densities():
            return draw_densities(figure)
        case Regions():
            return draw_regions(figure)
        case Neighbours():
            return draw_neighbours(figure)
        case Skills():
            return draw_skills(figure)


def draw_png(figure: Figure) -> bytes:
    """The same description always gives the same bytes."""
    return draw(figure).png()
