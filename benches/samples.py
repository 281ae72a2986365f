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


def largest() -> dict[str, str]:
    """Inputs near the limits, each of which makes some part of preparing a search work hard."""
    draw = random.Random(SEED)

    def blanks(places: int, count: int, sign: str) -> str:
        return sign.join(["?" * places] * count)

    def words(places: int, count: int, sign: str, letters: str = "ABCDEFGHIJ") -> str:
        return sign.join("".join(draw.choices(letters, k=places)) for _ in range(count))

    def square(givens: list[str], clauses: str) -> str:
        cells = givens + ["*"] * (64 - len(givens))
        rows = (" ".join(cells[row::8]) for row in range(8))
        return f"magic {' | '.join(rows)}; {clauses}".rstrip("; ")

    def numbers(places: int, count: int) -> list[str]:
        return [words(places, 1, "", "123456789") for _ in range(count)]

    alphabet = string.ascii_uppercase[:23]
    return {
        "3,000 blanks in words of 3": f"{blanks(3, 1000, '+')}=??????",
        "9,900 lone blanks": f"{blanks(1, 9900, '+')}=?????",
        "19,600 blanks in words of 200": f"{blanks(200, 97, '+')}={'?' * 200}",
        "2,000 sums of blanks": "; ".join(["??+?=??"] * 2000),
        "A sum of 3,000 words": f"{words(5, 3000, '+')}=ABCDEFGHI",
        "1,500 sums of letters": "; ".join(
            f"{words(2, 2, '+')}={words(2, 1, '')}" for _ in range(1500)
        ),
        "A product of 200 by 200 blanks": f"{blanks(200, 2, ' × ')}={blanks(200, 2, ' × ')}",
        "A product of 40 long words": f"{words(200, 20, ' × ')}={words(200, 20, ' × ')}",
        "A sum of 900 products": "+".join(
            words(4, 2, "×", alphabet) for _ in range(900)
        )
        + "=ABCDEFGHIJ; base 36",
        "A long multiplication of 90 rows": f"{'?' * 90} × {'?' * 90}={'?' * 180}; rows "
        + blanks(91, 90, ", "),
        "A long division of 60 steps": f"{'?' * 120}/{'?' * 60}={'?' * 60}; rows "
        + blanks(61, 119, ", ")
        + ", 0",
        "The largest of 4,000 blanks": f"{blanks(4, 1000, '+')}=ABCDEFG; max ABCDEFG",
        "Primes of 200 places": f"{'7' * 198}AB prime",
        "8×8, empty": square([], ""),
        "8×8, numbers 1..64": square([], "numbers 1..64"),
        "8×8, positive, whole and distinct": square(
            [], "sum 1000; integers; positive; distinct"
        ),
        "8×8 of 40 expressions": square(
            [
                f"{n}{letter}+{n * n}"
                for n, letter in enumerate(string.ascii_letters[:40], 2)
            ],
            "",
        ),
        "8×8 with 40 numbers of 400 digits": square(numbers(400, 40), ""),
        "8×8 with 40 fractions of 200 digits": square(
            [f"{number}/{numbers(100, 1)[0]}" for number in numbers(100, 40)], ""
        ),
        "8×8 product of whole numbers": square(numbers(3, 6), "product; integers"),
        "8×8 product with 20 numbers of 400 digits": square(
            numbers(400, 20), "product"
        ),
    }
