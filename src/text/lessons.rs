//! The course on cryptarithms. An idea has a paragraph a line.

messages! {
    carries { En: "Carries and the leading 1"; Fr: "Les retenues et le 1 de tête"; }
    carries_idea {
        En: "A cryptarithm is a calculation with letters in place of digits. A letter always hides the same digit, and two letters hide different digits. No number starts with 0. Accents do not count: É is E.\n\
            Add column by column, from the right. When a column reaches ten, 1 is carried: in `7 + 5 = 12`, write 2 and carry 1.\n\
            Two numbers of two digits total at most `99 + 99 = 198`. So when the total is longer than both, *it starts with 1*.\n\
            And a digit alone in its column only reaches ten as `9 + 1 = 10`.";
        Fr: "Un cryptarithme est un calcul où des lettres cachent les chiffres. À chaque lettre son chiffre, différent des autres. Aucun nombre ne commence par 0. Les accents ne comptent pas : É, c’est E.\n\
            On additionne colonne par colonne, depuis la droite. Quand une colonne atteint dix, on retient 1 : pour `7 + 5 = 12`, on pose 2 et on retient 1.\n\
            Deux nombres de deux chiffres font au plus `99 + 99 = 198`. Donc un total plus long qu’eux *commence par 1*.\n\
            Et un chiffre seul dans sa colonne n’atteint dix que par `9 + 1 = 10`.";
    }

    same_letter { En: "A letter that comes back"; Fr: "Une lettre qui revient"; }
    same_letter_idea {
        En: "In a column, `A + B` ends in A. Then B has changed nothing.\n\
            With no carry coming in, *B = 0*, as in `4 + 0 = 4`. With a carry, *B = 9*, as in `4 + 9 + 1 = 14`.\n\
            And if adding 0 gives another letter, a carry came in: that letter is one more.";
        Fr: "Dans une colonne, `A + B` se termine par A. C’est que B n’a rien changé.\n\
            Sans retenue, *B = 0*, comme dans `4 + 0 = 4`. Avec une retenue, *B = 9*, comme dans `4 + 9 + 1 = 14`.\n\
            Et si ajouter 0 donne une autre lettre, il y a une retenue : cette lettre vaut un de plus.";
    }

    twins { En: "Twin columns"; Fr: "Les colonnes jumelles"; }
    twins_idea {
        En: "Two columns add the same letters, but give different ones. Only the carry can explain that: one column receives it, and the other does not.\n\
            In `77 + 77 = 154`, the units give 4 and the tens give 5. So the two results *follow each other*.";
        Fr: "Deux colonnes additionnent les mêmes lettres, mais ne donnent pas la même. Seule la retenue peut l’expliquer : l’une la reçoit, et l’autre non.\n\
            Dans `77 + 77 = 154`, les unités donnent 4 et les dizaines 5. Les deux résultats *se suivent* donc.";
    }

    parity { En: "Odd or even"; Fr: "Pair ou impair"; }
    parity_idea {
        En: "A digit added to itself is always even: `3 + 3 = 6`, `8 + 8 = 16`.\n\
            So under `A + A` stands an even digit, unless a carry comes in and makes it odd: `8 + 8 + 1 = 17`.\n\
            In the same way, five times a digit ends in *0 or 5*.";
        Fr: "Un chiffre ajouté à lui-même donne un nombre pair : `3 + 3 = 6`, `8 + 8 = 16`.\n\
            Sous `A + A`, le chiffre est donc pair, sauf si une retenue le rend impair : `8 + 8 + 1 = 17`.\n\
            De même, cinq fois un chiffre se termine par *0 ou 5*.";
    }

    bounds { En: "At most, at least"; Fr: "Au plus, au moins"; }
    bounds_idea {
        En: "Ask how large a column can be, and how small. Two different digits and a carry make at most `9 + 8 + 1 = 18`.\n\
            If `A + 1` and a carry must reach ten, A is *8 or 9*. Anything less is too small, and there is no need to try it.";
        Fr: "Cherchez le plus grand total possible d’une colonne, et le plus petit. Deux chiffres différents et une retenue font au plus `9 + 8 + 1 = 18`.\n\
            Si `A + 1` et une retenue doivent atteindre dix, A vaut *8 ou 9*. Le reste est trop petit : inutile de l’essayer.";
    }

    trials { En: "Trying the digits left"; Fr: "Essayer les chiffres qui restent"; }
    trials_idea {
        En: "Keep a list of the free digits. When few are left, try each one in a column.\n\
            Say that `A + B` must be 13, and 2, 4, 6 and 7 are free. Only `6 + 7 = 13` fits.\n\
            A trial fails when it needs a digit that is taken. Go in order, so as to miss none.";
        Fr: "Tenez la liste des chiffres libres. Quand il en reste peu, essayez-les un à un dans une colonne.\n\
            Si `A + B` doit faire 13, et que 2, 4, 6 et 7 sont libres, seul `6 + 7 = 13` convient.\n\
            Un essai échoue s’il demande un chiffre déjà pris. Allez dans l’ordre, pour n’en oublier aucun.";
    }

    relations { En: "Relations between letters"; Fr: "Des relations entre les lettres"; }
    relations_idea {
        En: "A column may give no digit, and still tie two letters: `N = E + 1`. Write that down.\n\
            Then use it elsewhere. If another column says `N + R = E + 10`, put `E + 1` in place of N. E is on both sides and drops out, so *R = 9*.\n\
            An order is a relation too: if `N + 3 = A`, A is greater than N.";
        Fr: "Une colonne peut ne donner aucun chiffre, mais lier deux lettres : `N = E + 1`. Notez-le.\n\
            Puis servez-vous-en ailleurs. Si une autre colonne dit `N + R = E + 10`, remplacez N par `E + 1`. E est des deux côtés et s’en va : *R = 9*.\n\
            Un ordre est aussi une relation : si `N + 3 = A`, A est plus grand que N.";
    }

    cases { En: "Organised cases"; Fr: "Raisonner par cas"; }
    cases_idea {
        En: "When nothing more follows, choose a letter with few digits left, and suppose each in turn.\n\
            Write in pencil all that follows. If two letters need the same digit, or a column fails, rub it out and take the next case.\n\
            Go through every case: then no solution is missed.";
        Fr: "Quand plus rien ne se déduit, prenez une lettre qui a peu de chiffres possibles, et supposez-les un à un.\n\
            Écrivez au crayon tout ce qui en découle. À la première contradiction, gommez et passez au cas suivant.\n\
            Examinez tous les cas : aucune solution ne vous échappera.";
    }

    place_value { En: "Place value"; Fr: "La valeur des positions"; }
    place_value_idea {
        En: "A word is a number. Just as `47 = 10 × 4 + 7`, AB is `10 × A + B`.\n\
            Write the whole sum in that way, and gather each letter. `AB + BA` becomes `11 × A + 11 × B`.\n\
            Then start with the letter that weighs most.";
        Fr: "Un mot est un nombre. De même que `47 = 10 × 4 + 7`, AB vaut `10 × A + B`.\n\
            Écrivez ainsi toute l’opération, et regroupez chaque lettre. `AB + BA` devient `11 × A + 11 × B`.\n\
            Commencez ensuite par la lettre qui pèse le plus.";
    }

    factors { En: "Factors and last digits"; Fr: "Facteurs et derniers chiffres"; }
    factors_idea {
        En: "The last digit of a product depends only on the last digits: `7 × 3 = 21`, and `27 × 13 = 351` ends in 1 too.\n\
            Repeated digits hide factors. AAA is `111 × A`, and `111 = 3 × 37`. So if a product is AAA, one of its factors is a multiple of 37.\n\
            Count digits too: `125 × 8` already has four.";
        Fr: "Le dernier chiffre d’un produit ne dépend que des derniers chiffres : `7 × 3 = 21`, et `27 × 13 = 351` finit aussi par 1.\n\
            Des chiffres répétés cachent des facteurs. AAA vaut `111 × A`, et `111 = 3 × 37`. Si un produit vaut AAA, l’un de ses facteurs est donc un multiple de 37.\n\
            Comptez aussi les chiffres : `125 × 8` en a déjà quatre.";
    }

    contest { En: "Contest questions"; Fr: "Questions de concours"; }
    contest_idea {
        En: "A contest often asks for one number, and not for every digit. Stop as soon as you have it.\n\
            For a multiple of 9 or of 3, add the digits: 738 is a multiple of 9 because `7 + 3 + 8 = 18` is. For 2 and 5, look at the last digit, and for 4 at the last two. A multiple of 18 is a multiple of both 2 and 9.\n\
            For the largest value, give the first letter the largest digit that works, then the next letter.";
        Fr: "Un concours demande souvent un seul nombre, et non tous les chiffres. Arrêtez-vous dès que vous l’avez.\n\
            Pour un multiple de 9 ou de 3, additionnez les chiffres : 738 est un multiple de 9, car `7 + 3 + 8 = 18` en est un. Pour 2 et 5, regardez le dernier chiffre, et pour 4 les deux derniers. Pour 18, il faut 2 et 9.\n\
            Pour la plus grande valeur, donnez à la première lettre le plus grand chiffre qui marche, puis passez à la suivante.";
    }
}
