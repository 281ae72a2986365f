//! The course on cryptarithms. An idea has a paragraph a line, and practice a puzzle a line.

messages! {
    leading_one { En: "The leading 1"; Fr: "Le 1 de tête"; }
    leading_one_idea {
        En: "Two numbers of two digits total at most `99 + 99 = 198`.\nSo when the total is longer than both numbers, its first digit is a carry: it is *1*.";
        Fr: "Deux nombres de deux chiffres font au plus `99 + 99 = 198`.\nDonc, quand le total est plus long que les deux nombres, son premier chiffre est une retenue : c’est *1*.";
    }
    leading_one_example { En: "TO + GO = OUT"; Fr: "COCA + COLA = OASIS"; }
    leading_one_practice { En: "I + BB = ILL"; Fr: "I + BB = ILL"; }
}
