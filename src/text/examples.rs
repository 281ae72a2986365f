//! The puzzles of the gallery. A grade has a puzzle a line.

messages! {
    easy {
        En: "TO + GO = OUT\nBEE + EYE = EYES\nEAT + THAT = APPLE\nI + BB = ILL";
        Fr: "ÉTÉ + SEL = ELLE\nFEU + FÉE = ELLE\nCOCA + COLA = OASIS\nUN + UN + NEUF = ONZE";
    }
    medium {
        En: "SEND + MORE = MONEY\nFORTY + TEN + TEN = SIXTY";
        Fr: "OUI + OUI = NON\nÉTÉ + LE = TÔT\nCINQ + CINQ + VINGT = TRENTE";
    }
    hard {
        En: "TWO + TWO = FOUR\nBASE + BALL = GAMES\nCROSS + ROADS = DANGER\nDONALD + GERALD = ROBERT";
        Fr: "HOMME + FEMME = PARITÉ";
    }
    expert {
        En: "EARTH + AIR + FIRE + WATER = NATURE";
        Fr: "ZÉRO + NEUF + NEUF + DOUZE = TRENTE\nAMOUR + HAINE = NÉANT";
    }
    subtraction { En: "Subtraction"; Fr: "Soustraction"; }
    subtraction_puzzle { En: "COUNT − COIN = SNUB"; Fr: "ONZE − NEUF = UN + UN"; }
    product { En: "Product"; Fr: "Produit"; }
    product_puzzle { En: "ABCD × 4 = DCBA"; Fr: "ABCD × 4 = DCBA"; }
    missing_digits { En: "Missing digits"; Fr: "Opération à trous"; }
    missing_digits_puzzle { En: "4?7 + ?8? = 1?23"; Fr: "4?7 + ?8? = 1?23"; }
    long_multiplication { En: "Long multiplication"; Fr: "Multiplication posée"; }
    long_multiplication_puzzle {
        En: "ABC × DEC = AFAGCH; rows FGH, IAC, ACAE";
        Fr: "ABC × DEC = AFAGCH; lignes FGH, IAC, ACAE";
    }
    long_division { En: "Long division"; Fr: "Division posée"; }
    long_division_puzzle {
        En: "LACKING / COOK = KID; rows LONGD, OKALN, OOADN, LGABG, LGCKK, LDA";
        Fr: "LACKING / COOK = KID; lignes LONGD, OKALN, OOADN, LGABG, LGCKK, LDA";
    }
    question { En: "A question"; Fr: "Une question"; }
    question_puzzle {
        En: "TWO + TWO = FOUR; T = 7; O even; find W";
        Fr: "TWO + TWO = FOUR; T = 7; O pair; trouver W";
    }
    shapes { En: "Shapes"; Fr: "Symboles"; }
    shapes_puzzle { En: "🍎🍐 + 🍐 = 🍐🍎"; Fr: "🍎🍐 + 🍐 = 🍐🍎"; }
    other_base { En: "Another base"; Fr: "Une autre base"; }
    other_base_puzzle { En: "TO + GO = OUT; base 6"; Fr: "TO + GO = OUT; base 6"; }
    three_numbers { En: "Three numbers"; Fr: "Trois nombres"; }
    three_numbers_puzzle {
        En: "magic 15 * 35 | 50 * * | 25 * *";
        Fr: "magic 15 * 35 | 50 * * | 25 * *";
    }
    one_cell { En: "One cell to find"; Fr: "Une case à trouver"; }
    one_cell_puzzle { En: "magic * * 7 | 13 * * | * ? *"; Fr: "magic * * 7 | 13 * * | * ? *"; }
    negatives { En: "Negative numbers"; Fr: "Nombres relatifs"; }
    negatives_puzzle { En: "magic -3 * * | * -1 * | * -6 1"; Fr: "magic -3 * * | * -1 * | * -6 1"; }
    fractions { En: "Fractions"; Fr: "Fractions"; }
    fractions_puzzle {
        En: "magic 2/3 * * | * 5/12 * | 1/3 * *";
        Fr: "magic 2/3 * * | * 5/12 * | 1/3 * *";
    }
    decimals { En: "Decimals"; Fr: "Décimaux"; }
    decimals_puzzle {
        En: "magic 0.8 * 0.6 | * 0.5 * | * * *";
        Fr: "magic 0,8 * 0,6 | * 0,5 * | * * *";
    }
    letters { En: "Letters"; Fr: "Calcul littéral"; }
    letters_puzzle { En: "magic x+3 * x+1 | * x * | * * *"; Fr: "magic x+3 * x+1 | * x * | * * *"; }
    one_to_nine { En: "From 1 to 9"; Fr: "De 1 à 9"; }
    one_to_nine_puzzle {
        En: "magic * * * | * * * | * * *; numbers 1..9";
        Fr: "magic * * * | * * * | * * *; nombres 1..9";
    }
    durer { En: "Dürer’s 4 × 4"; Fr: "Le 4 × 4 de Dürer"; }
    durer_puzzle {
        En: "magic 16 3 2 13 | 5 * * 8 | 9 * 7 * | * 15 14 *";
        Fr: "magic 16 3 2 13 | 5 * * 8 | 9 * 7 * | * 15 14 *";
    }
    products { En: "Products"; Fr: "Produits"; }
    products_puzzle {
        En: "magic 2 * 12 | * 6 * | * * *; product";
        Fr: "magic 2 * 12 | * 6 * | * * *; produit";
    }
    first_cryptarithm { En: "SEND + MORE = MONEY"; Fr: "UN + UN + NEUF = ONZE"; }
    first_square { En: "magic * * * | * * * | * * *"; Fr: "magique * * * | * * * | * * *"; }
}
