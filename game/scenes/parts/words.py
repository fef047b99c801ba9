"""Figures and choices, as the player reads them."""

from game.play.playthrough import Deal, Grade, Playthrough

GRADES = {
    Grade.EASY: "Easy",
    Grade.MEDIUM: "Medium",
    Grade.HARD: "Hard",
    Grade.RANDOM: "Random",
    Grade.DAILY: "Today’s deal",
    Grade.CHOSEN: "Chosen deal",
}


def clock(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def sentence(words: str) -> str:
    return words[:1].upper() + words[1:]


def rule_set(options: tuple[str, ...]) -> str:
    return sentence(" + ".join(options).replace("-", " ")) or "Standard rules"


def kind_of_deal(deal: Deal) -> str:
    return f"{deal.day.day} {deal.day:%B}" if deal.day else GRADES[deal.grade]


def about(playthrough: Playthrough) -> str:
    """Such as "Crescent · Easy · Wrap · deal 1204"."""
    deal = playthrough.deal
    parts = [str(deal.start.title)]
    parts += [kind_of_deal(deal)] * (deal.grade is not Grade.CHOSEN)
    parts += [rule_set(deal.start.options)] * bool(deal.start.options)
    parts += [f"deal {deal.number}"] * (deal.number is not None)
    return " · ".join(parts)
