"""Counts the solutions of puzzles with OR-Tools CP-SAT on one worker: the benchmark's outside peer.

Usage: cp_sat.py SECONDS < PUZZLES. It prints one JSON object a puzzle, and reads only what the
benchmark sets use: words, printed digits, 'constants', + - * =, && or ; and `base N`.
"""

import json
import re
import sys
import time
from collections.abc import Iterator
from math import prod

from ortools.sat.python import cp_model

# CP-SAT computes in 64 bits, and refuses a model whose sums could pass them.
LARGEST = 2**62


class UnsupportedError(Exception):
    """The puzzle is outside what this model can express."""


class Puzzle:
    """One variable a letter, all different, and one linear equation a relation."""

    def __init__(self, text: str) -> None:
        statements = [part.strip() for part in re.split(r"&&|;", text.lower())]
        bases = [
            int(part.split()[1]) for part in statements if part.startswith("base ")
        ]
        self.base = bases[0] if bases else 10
        self.model = cp_model.CpModel()
        self.letters: dict[str, cp_model.IntVar] = {}
        for statement in statements:
            if not statement.startswith("base "):
                self.add_equation(statement)
        self.model.add_all_different(self.letters.values())

    def add_equation(self, text: str) -> None:
        sides = re.split(r"=+", text)
        if len(sides) != 2:
            raise UnsupportedError(text)
        self.model.add(sum(self.terms(sides[0])) == sum(self.terms(sides[1])))

    def terms(self, text: str) -> Iterator[cp_model.LinearExprT]:
        for sign, term in re.findall(r"([+-]?)([^+-]+)", text.strip()):
            product = self.product([factor.strip() for factor in term.split("*")])
            yield -product if sign == "-" else product

    def product(self, factors: list[str]) -> cp_model.LinearExprT:
        words = [factor for factor in factors if not factor.strip("'").isdecimal()]
        numbers = [factor for factor in factors if factor not in words]
        scale = prod(int(n.strip("'"), 10 if "'" in n else self.base) for n in numbers)
        largest = self.base ** sum(map(len, words))
        if largest * scale > LARGEST:
            raise UnsupportedError(factors)
        if len(words) < 2:
            return scale * self.word(words[0]) if words else scale
        product = self.model.new_int_var(0, largest, "")
        self.model.add_multiplication_equality(
            product, [self.variable(word) for word in words]
        )
        return scale * product

    def variable(self, word: str) -> cp_model.IntVar:
        variable = self.model.new_int_var(0, self.base ** len(word) - 1, word)
        self.model.add(variable == self.word(word))
        return variable

    def word(self, word: str) -> cp_model.LinearExprT:
        if not word.isalnum():
            raise UnsupportedError(word)
        if len(word) > 1 and not word[0].isdecimal():
            self.model.add(self.digit(word[0]) >= 1)
        return sum(
            self.digit(symbol) * self.base**place
            for place, symbol in enumerate(word[::-1])
        )

    def digit(self, symbol: str) -> cp_model.LinearExprT:
        if symbol.isdecimal():
            return int(symbol)
        if symbol not in self.letters:
            self.letters[symbol] = self.model.new_int_var(0, self.base - 1, symbol)
        return self.letters[symbol]


# The base class has no type where OR-Tools is not installed.
class Counter(cp_model.CpSolverSolutionCallback):  # type: ignore[misc, unused-ignore]
    """Counts solutions as the solver finds them."""

    def __init__(self) -> None:
        super().__init__()
        self.count = 0

    def on_solution_callback(self) -> None:
        self.count += 1


def solve(text: str, seconds: float) -> dict[str, object]:
    try:
        model = Puzzle(text).model
    except UnsupportedError:
        return {"outcome": "unsupported"}
    solver, counter = cp_model.CpSolver(), Counter()
    solver.parameters.num_workers = 1
    solver.parameters.enumerate_all_solutions = True
    solver.parameters.max_time_in_seconds = seconds
    # Building the model in Python is left out, which favours the peer.
    start = time.process_time()
    status = solver.solve(model, counter)
    spent = time.process_time() - start
    if status == cp_model.MODEL_INVALID:
        return {"outcome": "unsupported"}
    outcome = (
        "finished"
        if status in (cp_model.OPTIMAL, cp_model.INFEASIBLE)
        else "unfinished"
    )
    return {
        "outcome": outcome,
        "count": counter.count,
        "nodes": solver.num_branches,
        "seconds": spent,
    }


if __name__ == "__main__":
    for line in sys.stdin:
        print(json.dumps(solve(line.strip(), float(sys.argv[1]))), flush=True)
