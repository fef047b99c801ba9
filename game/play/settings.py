"""One player's preferences."""

from dataclasses import dataclass, field, replace

from game.play.ways import ARCADE, Way, stored_way

GRADES = ("easy", "medium", "hard", "random")
INTERFACE_SIZES = (100, 125, 150)
PACES = {"gentle": 1.6, "normal": 1.0, "brisk": 0.55}
"""What each speed multiplies an animation's length by."""


@dataclass(frozen=True)
class Settings:
    """Stored as JSON, so each field has a default for a file that lacks it."""

    theme: str = "midnight"
    back: str = ""
    """The card back's name. An unknown name selects the first back."""
    four_colour: bool = False
    large_print: bool = False
    upright: bool = False
    """Whether Crescent's cards stand upright instead of leaning. In large print they always do."""
    interface: int = 100
    """One of INTERFACE_SIZES."""
    language: str = ""
    """A language code, or empty to use the system's language."""
    send_up: bool = False
    """Whether safe cards go to the foundations automatically, in Relaxed."""
    tap_prefers_up: bool = False
    left_handed: bool = False
    speed: str = "normal"
    reduced_motion: bool = False
    mark_playable: bool = False
    hide_clock: bool = False
    """Hides the score too."""
    always_verdict: bool = False
    """Answers "Can I still win?" after every move, unasked."""
    volume: int = 7
    """From 0 to 10."""
    muted: bool = False
    music: bool = True
    table_music: bool = False
    """Whether the music, if it is on, plays at the classic tables too."""
    music_volume: int = 7
    """From 0 to 10, as a share of the volume."""
    arcade: bool = False
    stroll: bool = False
    """Whether the menu's Moon Run has no clock."""
    grades: dict[str, str] = field(default_factory=dict)
    """For each game, the grade of its next deal: one of GRADES."""
    house_rules: tuple[str, ...] = ()
    """The options switched on, of all games together."""
    variants: dict[str, str] = field(default_factory=dict)
    """For each game that has variants, the one chosen."""
    introduced: tuple[str, ...] = ()
    """The guided starts and the lessons that need not be offered again."""
    counted_after: dict[str, str] = field(default_factory=dict)
    """For each game and rule set whose statistics were reset, the last game before the reset."""

    @property
    def way(self) -> Way:
        return stored_way(self.arcade)

    def with_way(self, way: Way) -> "Settings":
        return replace(self, arcade=way is ARCADE)
