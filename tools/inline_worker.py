"""A stand-in for the coach's worker process, for tests and tools."""

from game.solver.question import Question, answer
from game.solver.verdict import Finding


class InlineWorker:
    """Answers in the caller's process, within a number of states, so that tests repeat exactly."""

    def __init__(self, states: int = 500) -> None:
        self._states = states
        self._question: Question | None = None

    def ask(self, question: Question | None) -> None:
        self._question = question

    def reply(self) -> Finding | None:
        question, self._question = self._question, None
        return question and answer(question, states=self._states)

    def close(self) -> None:
        self._question = None
