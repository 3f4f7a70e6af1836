"""``cardrules quiz``."""

import argparse
import io
import random
import sys

from cardrules import CardRulesError, quiz, render
from cardrules._core.spelling import fold
from cardrules.cli._command import OK, Commands, add_command
from cardrules.cli._console import write
from cardrules.quiz._drawing import MIXTURES
from cardrules.render._json import error_data
from cardrules.render._text._quiz import working
from cardrules.render._words import Words

_SHOW, _QUIT = "?", ("q", "quit", "exit", "終了")


def register(commands: Commands) -> None:
    examples = [
        "quiz --topic cribbage",
        "quiz --topic opening --difficulty hard --seed 7 --lang ja",
    ]
    parser = add_command(commands, "quiz", _run, "practice scoring and bidding", examples)
    parser.add_argument("--topic", choices=MIXTURES, default="all", help="default: all")
    parser.add_argument(
        "--difficulty", choices=quiz.DIFFICULTIES, default="easy", help="default: easy"
    )
    parser.add_argument("--count", type=int, default=5, help="how many questions (default: 5)")
    parser.add_argument("--seed", type=int, help="the same seed asks the same questions")


def _run(options: argparse.Namespace) -> int:
    seed = random.randrange(1_000_000) if options.seed is None else options.seed
    questions = quiz.questions(
        options.topic, difficulty=options.difficulty, count=options.count, seed=seed
    )
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")  # stray bytes are just an unreadable answer
    sitting = _Sitting(options.lang, options.json)
    sitting.say(sitting.words("quiz.welcome", seed=seed), seed=seed, count=len(questions))
    try:
        for number, question in enumerate(questions, start=1):
            sitting.ask(question, number, len(questions))
    except EOFError:
        pass
    except KeyboardInterrupt:
        sitting.sum_up()
        raise
    sitting.sum_up()
    return OK


class _Sitting:
    def __init__(self, lang: str, as_json: bool) -> None:
        self.words, self.as_json = Words(lang), as_json
        self.asked = self.right = 0

    def say(self, text: str, **data: object) -> None:
        """Print the text, or for ``--json`` one line that holds the data and the text."""
        write(render.json({**data, "text": text.strip()}) if self.as_json else text)

    def text(self, thing: object) -> str:
        return render.text(thing, lang=self.words.lang)

    def ask(self, question: quiz.Question, number: int, count: int) -> None:
        heading = self.words("quiz.number", number=number, count=count)
        self.say(f"\n{heading}\n{self.text(question)}", number=number, question=question)
        while True:
            try:
                self.mark(question, self.read())
            except CardRulesError as error:
                message = self.words("quiz.again", problem=self.text(error))
                self.say(message, error=error_data(error, self.words.lang))
            else:
                self.asked += 1
                return

    def read(self) -> str:
        """The next line that is not blank. Quitting counts as the end of the input."""
        while True:
            if not self.as_json:
                write("> ", end="")
            line = sys.stdin.readline() if sys.stdin else ""
            if not self.as_json and not (line and sys.stdin.isatty()):
                write("")  # no terminal has echoed a newline
            if not line or fold(line).strip() in _QUIT:
                raise EOFError
            if line.strip():
                return line.strip()

    def mark(self, question: quiz.Question, answer: str) -> None:
        if fold(answer) == _SHOW:
            solution = question.solution()
            shown = self.words("quiz.shown", solution=solution)
            self.say(f"{shown}\n{working(question.check(solution), self.words)}", solution=solution)
        else:
            feedback = question.check(answer)
            self.right += feedback.correct
            self.say(self.text(feedback), feedback=feedback)

    def sum_up(self) -> None:
        key = "quiz.summary" if self.asked else "quiz.none_answered"
        summary = self.words(key, right=self.right, asked=self.asked)
        self.say(f"\n{summary}", right=self.right, asked=self.asked)
