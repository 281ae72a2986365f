"""The project's own benchmark puzzles. Each hides true arithmetic, so it has at least one solution."""

import random
import string

SEED = 1


class Cipher:
    """Writes numbers with a letter for each digit."""

    def __init__(self, draw: random.Random, base: int = 10) -> None:
        self.draw, self.base = draw, base
        self.letters = draw.sample(string.ascii_uppercase[:23], base)

    def number(self, places: int) -> int:
        return self.draw.randrange(self.base ** (places - 1), self.base**places)

    def word(self, number: int) -> str:
        front, digit = divmod(number, self.base)
        return (self.word(front) if front else "") + self.letters[digit]

    def addition(self, terms: list[int]) -> str:
        return "+".join(map(self.word, terms)) + "=" + self.word(sum(terms))


def additions(count: int, terms: int, places: int, base: int = 10) -> list[str]:
    draw = random.Random(SEED)
    ciphers = [Cipher(draw, base) for _ in range(count)]
    clause = "" if base == 10 else f"; base {base}"
    return [
        each.addition([each.number(places) for _ in range(terms)]) + clause
        for each in ciphers
    ]


def products(count: int) -> list[str]:
    def product(cipher: Cipher) -> str:
        left, right = cipher.number(4), cipher.number(3)
        return f"{cipher.word(left)}*{cipher.word(right)}={cipher.word(left * right)}"

    draw = random.Random(SEED)
    return [product(Cipher(draw)) for _ in range(count)]


def systems(count: int) -> list[str]:
    """Crossed grids of three additions across and three down."""

    def grid(cipher: Cipher) -> str:
        a, b, c, d = (cipher.number(3) for _ in range(4))
        lines = [[a, b], [c, d], [a + c, b + d], [a, c], [b, d], [a + b, c + d]]
        return "; ".join(map(cipher.addition, lines))

    draw = random.Random(SEED)
    return [grid(Cipher(draw)) for _ in range(count)]


# Other kinds of work, with their numbers of solutions.
SPECIAL = [
    (
        "Berwick's seven sevens",
        (
            "??7???????/????7?=??7??; rows ??????, ?????7?, ???????, ?7????, ?7????, "
            "???????, ????7??, ??????, ??????, 0"
        ),
        1,
    ),
    (
        "Feynman's division",
        "????A??/?A?=??A?; rows ??AA, ???A, ??A, ????, ?A??, ????, ????, 0; blanks unlike letters",
        1,
    ),
    ("`A/BC+D/EF+G/HI=1; no zero`", "A/BC+D/EF+G/HI=1; no zero", 6),
    ("`ABCDEFGHIJ=ABCDEFGHIJ`", "ABCDEFGHIJ=ABCDEFGHIJ", 3_265_920),
    ("`?????+?????=??????`", "?????+?????=??????", 4_899_960_000),
]
