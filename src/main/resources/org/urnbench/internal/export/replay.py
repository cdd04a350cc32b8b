#!/usr/bin/env python3
"""Replays an urnbench run in Python, and prints a line `question,total` per question.

The totals are those of `urnbench run --engine replay` with this model, generator, seed and number of trials.
"""

from __future__ import annotations

import bisect
import heapq
import sys
from collections import deque
from collections.abc import Callable, Iterator

# BEGIN MODEL: export replaces this part.
MODEL = ""
SEED = TRIALS = MAX_DRAWS = LONGEST_ENDS = 0
SPELLED_NUMBERS: dict[str, int] = {}


def seeded() -> Callable[[int], int]: ...


def trial(run: Run) -> None: ...


# END MODEL
# The rest is the same for every model. It draws in three places, and always an integer below a bound.


class Fault(Exception):
    """The model cannot go on."""


def fits(number: int) -> int:
    if not -(2**63) <= number < 2**63:
        raise Fault("overflow: a value does not fit in 64 bits")
    return number


def value_of(label: int | str) -> int:
    return label if isinstance(label, int) else SPELLED_NUMBERS.get(label, 0)


class LongList:
    """Acts as a list of labels, but stores each stretch of equal labels once."""

    def __init__(self, labels: list[int | str]) -> None:
        self.labels = labels
        self.ends = list(range(1, len(labels) + 1))

    def __len__(self) -> int:
        return self.ends[-1] if self.ends else 0

    def __getitem__(self, index: int) -> int | str:
        return self.labels[bisect.bisect(self.ends, index)]

    def __delitem__(self, index: int) -> None:
        for stretch in range(bisect.bisect(self.ends, index), len(self.ends)):
            self.ends[stretch] -= 1

    def add(self, label: int | str, copies: int) -> None:
        end = fits(len(self) + copies)
        if self.labels and self.labels[-1] == label:
            self.ends[-1] = end
        else:
            self.labels.append(label)
            self.ends.append(end)


class Urn:
    """A list of labels in the order written. Balls that come in are appended."""

    def __init__(self, *counts: tuple[int | str, int]) -> None:
        self.balls: list[int | str] | LongList = []
        for label, copies in counts:
            self.add(label, copies)

    def add(self, label: int | str, copies: int) -> None:
        if isinstance(self.balls, list) and copies > 1000:
            self.balls = LongList(self.balls)
        if isinstance(self.balls, list):
            self.balls += [label] * copies
        else:
            self.balls.add(label, copies)

    def draw(self, below: Callable[[int], int], back: int, to: Urn | None) -> int | str:
        if not self.balls:
            raise Fault("the urn runs dry")
        index = below(len(self.balls))
        label = self.balls[index]
        if not isinstance(self, Die):
            if back == 0:
                del self.balls[index]
            elif back > 1:
                self.add(label, back - 1)
            if to is not None:
                to.add(label, 1)
        return label


class Die(Urn):
    """An urn that drawing never changes."""

    @staticmethod
    def numbered(faces: int) -> Die:
        die = Die()
        die.balls = range(1, faces + 1)
        return die


class Hand:
    """What one step drew, or all steps together."""

    def __init__(self, source: Urn | None = None) -> None:
        self.source = source
        self.n = 0
        self.forget_balls()

    def forget_balls(self) -> None:
        self.counts: dict[int | str, int] = {}
        self.latest: deque[int | str] = deque(maxlen=LONGEST_ENDS)
        self.balls = self.total = self.most = 0
        self.lowest, self.highest = 2**63, -(2**63)

    def add(self, label: int | str, copies: int = 1) -> None:
        count = self.counts[label] = self.counts.get(label, 0) + copies
        value = value_of(label)
        self.latest.append(label)
        self.balls += copies
        self.total += value * copies
        self.most = max(self.most, count)
        self.lowest, self.highest = min(self.lowest, value), max(self.highest, value)

    @staticmethod
    def together(*hands: Hand) -> Hand:
        joined = Hand()
        for hand in hands:
            joined.n += hand.n
            for label, copies in hand.counts.items():
                joined.add(label, copies)
        return joined

    def count(self, *labels: int | str) -> int:
        return sum(self.counts.get(label, 0) for label in labels)

    def distinct(self) -> int:
        return len(self.counts)

    def ends(self, *labels: int | str) -> bool:
        return tuple(self.latest)[-len(labels) :] == labels

    def sum(self) -> int:
        return fits(self.total)

    def min(self) -> int:
        return self.bottom(1)

    def max(self) -> int:
        return self.top(1)

    def top(self, k: int) -> int:
        return self.highest if k == 1 and self.balls else self.sum_of(k, heapq.nlargest)

    def bottom(self, k: int) -> int:
        return self.lowest if k == 1 and self.balls else self.sum_of(k, heapq.nsmallest)

    def sum_of(self, k: int, extremes: Callable[..., list[int | str]]) -> int:
        if self.balls < k:
            raise Fault(f"too few balls: {k} needed, {self.balls} drawn")
        total = 0
        for label in extremes(k, self.counts, key=value_of):
            kept = min(k, self.counts[label])
            total += kept * value_of(label)
            k -= kept
        return fits(total)


class Run:
    """The one generator, and the totals so far."""

    def __init__(self) -> None:
        self.below = seeded()
        self.totals: dict[str, int] = {}
        self.draws_in_trial = 0
        self.place = ("", "")

    def one_of(self, urns: list[Urn], weights: list[int]) -> Urn:
        """The step key `from-one`."""
        rest = self.below(sum(weights))
        picked = 0
        while rest >= weights[picked]:
            rest -= weights[picked]
            picked += 1
        return urns[picked]

    def not_empty(self, urns: list[Urn]) -> Urn:
        """The step key `from` with a list."""
        filled = [urn for urn in urns if urn.balls]
        if not filled:
            raise Fault("the urns run dry")
        return filled[self.below(len(filled))]

    def draw(
        self,
        step: str,
        source: Urn | list[Urn],
        times: int | None = 1,
        back: int = 0,
        to: Urn | None = None,
        until: Callable[[Hand], bool] | None = None,
    ) -> Hand:
        hand = Hand(source[0] if isinstance(source, list) else source)
        for _ in self.repeat(step, hand, times, until):
            urn = self.not_empty(source) if isinstance(source, list) else source
            hand.add(urn.draw(self.below, back, to))
        return hand

    def roll(
        self, step: str, dice: list[Die], times: int | None = 1, until: Callable[[Hand], bool] | None = None
    ) -> Hand:
        hand = Hand(dice[0])
        for _ in self.repeat(step, hand, times, until):
            hand.forget_balls()
            for die in dice:
                hand.add(die.draw(self.below, 1, None))
        return hand

    def repeat(self, step: str, hand: Hand, times: int | None, until: Callable[[Hand], bool] | None) -> Iterator[None]:
        self.place = ("step", step)
        while times is None or hand.n < times:
            self.draws_in_trial += 1
            if self.draws_in_trial > MAX_DRAWS:
                raise Fault(f"a trial passed --max-draws {MAX_DRAWS}")
            hand.n += 1
            yield
            if until is not None and until(hand):
                return

    def ask(self, question: str, answer: Callable[[], int], given: Callable[[], bool] | None = None) -> None:
        self.place = ("question", question)
        self.totals[question] = self.totals.get(question, 0) + (answer() if given is None or given() else 0)


def csv_cell(text: str) -> str:
    """As in urnbench's own files, an apostrophe keeps a spreadsheet from running a name such as =1+1."""
    if text.lstrip("' ").startswith(tuple("=+-@\t\r\n")):
        text = "'" + text
    return '"' + text.replace('"', '""') + '"' if set(text) & set(',"\r\n') else text


def main() -> int:
    run = Run()
    try:
        for _ in range(TRIALS):
            run.draws_in_trial = 0
            trial(run)
    except Fault as fault:
        kind, name = run.place
        print(f"model {MODEL!r}, {kind} {name!r}: {fault}", file=sys.stderr)
        return 2
    sys.stdout.reconfigure(encoding="utf-8", errors="replace", newline="")
    for question, total in run.totals.items():
        print(f"{csv_cell(question)},{total}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
