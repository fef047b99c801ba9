"""Each game's layout, help and celebration, in the order of the menu."""

from game.view.design import Design
from game.view.tables import circle_eight, crescent, klondike, sir_tommy, trusty_twelve

DESIGNS: dict[str, Design] = {
    "circle-eight": circle_eight.DESIGN,
    "crescent": crescent.DESIGN,
    "trusty-twelve": trusty_twelve.DESIGN,
    "sir-tommy": sir_tommy.DESIGN,
    "klondike": klondike.DESIGN,
}
