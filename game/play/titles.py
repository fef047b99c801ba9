"""What deals and games are called on the screen."""

from datetime import date

from game.cards import Position
from game.cards.options import option_titles
from game.engine.text import Text, dates, joined, tr, tr_context, tr_plural
from game.play import dealer
from game.play.playthrough import Deal, Grade

GRADES = {
    Grade.EASY: tr("Easy"),
    Grade.MEDIUM: tr_context("grade of deal", "Medium"),
    Grade.HARD: tr("Hard"),
    Grade.RANDOM: tr("Random"),
    Grade.DAILY: tr("Today’s deal"),
    Grade.CHOSEN: tr("Chosen deal"),
}
LATE = tr("Played late")


def grade(deal: Deal) -> Text:
    if deal.is_late:
        return LATE
    if deal.day and (climbed := dealer.grade_of_day(deal.start.game, deal.day)):
        return joined([tr("Today"), GRADES[climbed]])
    return GRADES[deal.grade]


def day(iso_date: str) -> Text:
    return dates.day_and_month(date.fromisoformat(iso_date))


def board(kind: type[Position], options: tuple[str, ...], grade: Grade) -> Text:
    return joined([rule_set(kind, options), GRADES[grade]])


def moves(count: int) -> Text:
    return tr_plural("{count} move", "{count} moves", count)


def rule_set(kind: type[Position], options: tuple[str, ...]) -> Text:
    return joined([kind.title, *option_titles(kind, options)])


def about(deal: Deal) -> Text:
    """
    >>> str(about(dealer.numbered("crescent", ("wrap",), 1204)))
    'Crescent · Wrap · deal 1204'
    """
    facts = [deal.start.title]
    if deal.day or deal.grade is not Grade.CHOSEN:
        facts.append(dates.day_and_month(deal.day) if deal.day else GRADES[deal.grade])
    facts += option_titles(type(deal.start), deal.start.options)
    if deal.number is not None:
        facts.append(tr("deal {number}", number=str(deal.number)))
    return joined(facts)
