"""Redraws assets/icon.png from assets/icon.svg, or writes a contact sheet of the deck.

python -m tools.draw_art
python -m tools.draw_art --sheet deck.png --height 300 --four-colour
"""

import argparse
from io import BytesIO
from pathlib import Path

import pygame

from game.engine.paths import ASSETS
from game.view import backs, faces

ICON_SIZE = 256
TABLE = "#191a45"


def contact_sheet(height: int, *, four_colour: bool, large_print: bool) -> pygame.Surface:
    """A row for each suit, with the backs in a last column."""
    rows = [
        [
            faces.face(r, suit, four_colour=four_colour, large_print=large_print)
            for r in range(1, 14)
        ]
        for suit in "SHCD"
    ]
    for row, name in zip(rows, backs.BACKS, strict=False):
        row.append(backs.back(name))
    width, gap = round(height * 250 / 350), height // 14
    sheet = pygame.Surface((gap + len(rows[0]) * (width + gap), gap + len(rows) * (height + gap)))
    sheet.fill(TABLE)
    for y, row in enumerate(rows):
        for x, svg in enumerate(row):
            card = pygame.image.load_sized_svg(BytesIO(svg.encode()), (width, height))
            sheet.blit(card, (gap + x * (width + gap), gap + y * (height + gap)))
    return sheet


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--sheet", type=Path, help="write the deck to this PNG file instead")
    parser.add_argument("--height", type=int, default=171, help="of a card: 20 to 1000 pixels")
    parser.add_argument("--four-colour", action="store_true")
    parser.add_argument("--large-print", action="store_true")
    args = parser.parse_args()
    if not 20 <= args.height <= 1000:
        parser.error("--height must be from 20 to 1000")
    if args.sheet:
        path = args.sheet
        image = contact_sheet(
            args.height, four_colour=args.four_colour, large_print=args.large_print
        )
    else:
        path = ASSETS / "icon.png"
        image = pygame.image.load_sized_svg(ASSETS / "icon.svg", (ICON_SIZE, ICON_SIZE))
    try:
        pygame.image.save(image, path)
    except pygame.error as error:
        parser.error(f"cannot write {path}: {error}")


if __name__ == "__main__":
    main()
