//! The phrases that puzzles are set in. Each entry is a sense, its English and its French.
//!
//! Hyphens are spaces here, `d’` and `qu’` are written out, and `l’`, `n’` and `s’` are left out.
//! A final `s`, `e` or `es` need not be listed. The longest phrase wins.

use super::sense::Sense::{self, *};
use crate::cryptarithm::{
    notation::{
        clauses::Switch as Rule,
        tokens::{Kind, MINUS, PLUS, TIMES},
    },
    puzzle::{Comparison, Operator, Property as Has},
};

/// From 0 up.
pub const NUMBERS: [&str; 2] = [
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen",
    "zéro - deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize",
];

pub const PHRASES: &[(Sense, &str, &str)] = &[
    (
        Filler,
        "a, an, the, it, its, they, them, their, there, here, i, me, my, we, us, our, you, your, he, she, his, her, him, \
         for, by, as, with, at, on, up, out, into, onto, about, also, only, just, exactly, always, still, already, now, \
         do, does, did, don, doesn, didn, won, will, would, shall, should, must, need, needs, necessarily, let, please, \
         correct, correctly, correctly worked, true, valid, right answer, proper, appropriate, suitable, certain, some, \
         single, decimal, numerical, numeric, actual, original, usual, standard, normal, simple, particular, specific, \
         corresponding, respectively, throughout, consistently, wherever, everywhere, itself, own, perfect, such, \
         completely, entirely, is correct, are correct, be correct, is true, be true, is right, is valid, \
         hint, note, remember, recall, clue, rule, hi, hello, thanks, thank you, help, pair of, pairs of, set of, \
         at all, of course, as usual, in order, in fact, in other words, in total, in words, a bit, a little, \
         represented by, denoted by, formed, so formed, resulting, obtained, new, instead of, in place of, in the place of, \
         mind the carries, forget the carries, forget to carry, forget about carries, watch the carries, \
         one another, each other, one by one, step by step, first time, more than an hour, at least one solution",
        "le, la, les, un, une, il, ils, elle, elles, on, je, tu, te, toi, moi, nous, vous, se, ne, y, il y a, y a t il, t, lui, leur, \
         son, sa, ses, mon, ma, mes, ton, ta, tes, notre, votre, vos, par, pour, avec, au, aux, sur, aussi, seul, seulement, \
         uniquement, exactement, toujours, déjà, bien, bien sûr, évidemment, bien entendu, donc, faut, doit, doivent, dois, \
         devez, devra, forcément, obligatoirement, nécessairement, juste, exact, vrai, correctement, bon, bonne, certain, \
         quelque, décimal, décimaux, numérique, parfait, correspondant, respectivement, convenable, partout, \
         est juste, soit juste, est exact, est exacte, soit exact, soit exacte, est correcte, soit correcte, soit vraie, \
         indice, indication, aide, rappel, remarque, attention, consigne, règle, énoncé, bonjour, bonsoir, salut, merci, \
         svp, stp, représenté par, codé par, caché derrière, caché par, caché sous, à la fois, obtenu, ainsi, comme, \
         à la place de, à la place du, à la place des, au lieu de, une fois que, de plus, en plus, en outre, en tout, \
         est ce que, attention aux retenues, oublie pas les retenues, oubliez pas les retenues, pense aux retenues, \
         oublier les retenues, pas à pas, entre eux, entre elles, deux à deux, les uns des autres",
    ),
    (
        Risky,
        "increasing, decreasing, ascending, descending, order, ordered, alphabetical, palindrome, palindromic, reverse, \
         reversed, backwards, mirror, vowel, consonant, adjacent, neighbour, neighbor, neighbouring, successive, successor, \
         predecessor, difference, differ by, average, mean of, median, ratio, fraction, percent, root, power, exponent, \
         factor, divisor, factorial, triangular, fibonacci, coprime, parity, modulo, mod, congruent, negative, opposite, \
         reciprocal, inverse, false, wrong, incorrect, error, mistake, swap, swapped, exchanged, interchanged, permutation, \
         anagram, rearranged, upside down, symmetric, roman, second, third, fourth, fifth, quarter, unused, \
         left over, absent, twenty, thirty, forty, fifty, hundred, thousand, million, dozen, exceed, closest, nearest, \
         unless, otherwise, either, halves, sequence, progression, corner, shaded, grey, gray, doubled, tripled, \
         larger, smaller, greater, bigger, higher, lower, less, most, gcd, lcm, hcf, probability, off by",
        "croissant, décroissant, ordre, alphabétique, renversé, retourné, envers, inversé, miroir, voyelle, consonne, voisin, \
         successif, successeur, différence, écart, moyenne, rapport, racine, puissance, exposant, facteur, diviseur, \
         factorielle, triangulaire, premiers entre eux, parité, congru, négatif, opposé, faux, fausse, erreur, échangé, \
         permuté, anagramme, symétrique, romain, deuxième, troisième, quatrième, tiers, quart, inutilisé, vingt, trente, \
         quarante, cinquante, cent, mille, dépasse, proche, sinon, suite, coin, grisé, gris, pgcd, ppcm, probabilité",
    ),
    (And, "and, as well as", "et, ainsi que, puis"),
    (Or, "or", "ou"),
    (Neither, "neither, nor", "ni"),
    (If, "if, when, whenever", "si, quand, lorsque"),
    (Then, "then, hence", "alors"),
    (
        Link,
        "where, given, given that, such that, so that, so, but, while, whereas, since, because, provided, provided that, \
         knowing, knowing that, know that, known that, told that, suppose, suppose that, assume, assume that, assuming, \
         assuming that, in which, for which, subject to, makes, make, making, to make, in such a way that, however, \
         moreover, furthermore, additionally, although, though",
        "où, sachant, sachant que, sait que, tel que, tels que, telle que, telles que, pour que, afin que, de sorte que, \
         de telle sorte que, de façon que, de façon à ce que, de manière que, de manière à ce que, mais, car, puisque, \
         tandis que, suppose que, supposant que, dans lequel, dans laquelle, pour lequel, pour laquelle, pour lesquels, \
         pour lesquelles, dont, rend, rendent, rendre, pour obtenir, pour avoir, de façon à obtenir, afin de obtenir, étant donné",
    ),
    (That, "that, who, whose", "qui"),
    (Which, "which", "que"),
    (Of, "of, from, among, than", "de, du, des, parmi"),
    (In, "in, within", "dans, en"),
    (To, "to, through, thru, up to", "à, jusque à"),
    (
        This,
        "this, these, those, following, below, above, shown, alongside, opposite page, on the right, to the right, \
         on the left, on right, displayed, given below, given above, the given, written",
        "ce, cet, cette, ces, ci, ci dessous, ci dessus, ci contre, suivant, voici, posé, donné ci dessous, proposé",
    ),
    (Between, "between", "entre, compris entre"),
    (
        Except,
        "except, other than, excluding, apart from",
        "sauf, excepté, hormis, autre que, autres que",
    ),
    (
        Title,
        "puzzle, problem, exercise, question, example, challenge, task, activity, worksheet, homework, chapter, section, \
         page, part, level, round, paper, class, grade, year, figure, fig, q, qn, ex, p, pp, amc, ajhsme, ahsme, aime, ukmt, \
         jmc, imc, smc, ncert, cbse, mathcounts, kangaroo, olympiad, contest, test, quiz, day, week, riddle, source",
        "problème, exercice, exo, énigme, exemple, défi, activité, fiche, devoir, dm, chapitre, partie, niveau, classe, cycle, \
         catégorie, coefficient, coef, épreuve, finale, quart de finale, quarts de finale, rallye, kangourou, ffjm, championnat, \
         numéro, nº, semaine, jeu, ce1, ce2, cm1, cm2",
    ),
    (
        Unit,
        "mark, point, pt, pts, year old, years old, years, minute, hour, days, weeks",
        "ans, heure, jour",
    ),
    (
        Solve,
        "solve, solved, solving, complete, fill, fill in, decode, decipher, crack, reconstruct, restore, recover, try, \
         consider, look at, check, explain, justify",
        "résoudre, résous, résolvez, compléter, complète, complétez, remplir, remplis, remplissez, déchiffrer, déchiffre, \
         déchiffrez, décoder, décode, décodez, décrypter, décrypte, décryptez, reconstituer, reconstitue, reconstituez, \
         considère, considérons, observe, vérifie, explique, justifie",
    ),
    (
        Prove,
        "show that, prove, explain why, why, deduce that, check that, verify that",
        "montrer que, montre que, montrez que, démontrer, démontre, démontrez, prouver, prouve, prouvez, pourquoi, \
         justifier que, justifie que, vérifier que, vérifie que, déduire que",
    ),
    (
        Suppose,
        "for example, for instance, think, thought, guess, guessed, tried, maybe, perhaps, probably, claims, believe, \
         found, got, figured",
        "par exemple, pense, crois, essayé, peut être que, prétend, affirme, ai trouvé",
    ),
    (
        Ask,
        "find, find out, what, determine, compute, calculate, evaluate, work out, figure out, give, state, write, \
         write down, list, identify, deduce, discover, solve for, for which value, for which values, for which digit, \
         for which digits, tell me",
        "trouver, trouve, trouvez, retrouver, retrouve, retrouvez, déterminer, détermine, déterminez, calculer, calcule, \
         calculez, quel, quelle, lequel, laquelle, combien, quoi, donner, donne, donnez, écrire, écris, écrivez, chercher, \
         cherche, cherchez, découvre, découvrir, indique, indiquer, indiquez, déduire, déduis",
    ),
    (HowMany, "how many", "combien de, combien y a t il de, combien existe t il de"),
    (
        Max,
        "max, maximum, maximal, maximize, maximise, maximized, maximised, largest, greatest, biggest, highest, \
         as large as, as big as, as great as, as high as",
        "maximiser, plus grand, plus grande, aussi grand que, aussi grande que, plus élevé, plus élevée",
    ),
    (
        Min,
        "min, minimum, minimal, minimize, minimise, minimized, minimised, smallest, least, lowest, as small as, as low as",
        "minimiser, plus petit, plus petite, aussi petit que, aussi petite que",
    ),
    (
        Is,
        "is, are, be, was, were, been, being, isn, aren, equals, equal to, gives, has, have, had, having, represent, \
         represents, represented, representing, stand for, stands for, standing for, denote, denotes, replace, replaces, \
         replacing, substitute, substituted, correspond to, corresponds to, hide, hides, conceals, take, takes, contain, \
         contains, holds, given to, assigned, assign, worth, go, goes, get, becomes, means",
        "est, sont, soit, soient, être, été, était, étant, sera, vaut, valent, valoir, vaille, égal à, égale à, égaux à, \
         égale, font, fait, ont, avoir, représente, représentent, représenter, représentant, désigne, désignent, remplace, \
         remplacent, remplacer, remplacez, correspond à, correspondent à, correspond, cache, cachent, se cache derrière, \
         se cache sous, prend, prendre, contient, mis pour, mise pour, associé à, associée à, obtient",
    ),
    (
        Use,
        "use, used, uses, using, place, placed, put, insert, arrange, appear, appears, occur, occurs, chosen, choose, available",
        "utilise, utiliser, utilisez, utilisant, utilisé, utilisent, placer, placez, plaçant, mettre, mets, apparaît, \
         apparaissent, apparaître, figurent, choisi, employé, sert, servir, à aide de, à aide des",
    ),
    (
        Not,
        "no, not, none, never, cannot, without, forbidden, disallowed, excluded",
        "non, pas, aucun, jamais, sans, interdit, exclu",
    ),
    (
        May,
        "may, can, could, might, allow, allowed, permitted, possible, possibly, ok, okay",
        "peut, peuvent, peux, pouvez, pourrait, pouvant, autorisé, permis, accepté, éventuellement, droit",
    ),
    (
        Each,
        "each, every, all, both, any, each time, every time",
        "chaque, chacun, tous, tout, toutes, chaque fois",
    ),
    (
        Once,
        "once, once each, one time, at most once, at most one time",
        "une fois, une seule fois, une fois et une seule, une et une seule fois, une fois au plus, au plus une fois",
    ),
    (Same, "same, identical, equal, alike, like", "même, identique, égaux, égal, pareil"),
    (
        Distinct,
        "different, distinct, unique, differ, differs, unequal, unlike",
        "différent, diffèrent",
    ),
    (
        NotNecessarily,
        "not necessarily, need not, not have to, not need to",
        "pas forcément, pas nécessairement, non nécessairement, pas obligatoirement",
    ),
    (
        Repeat,
        "repeat, repeated, repeating, repetition, share, shared, reuse, reused, duplicate, more than once, several times",
        "répété, répéter, répétition, répètent, plusieurs fois, plus de une fois, réutiliser",
    ),
    (NonZero, "nonzero", ""),
    (
        Leading,
        "leading, start, starting, begin, beginning, first, initial, leftmost, left most, left hand, front",
        "commence, commencent, commencer, commençant, débute, débuter, débutent, début, tête, initiaux, \
         premier chiffre, premiers chiffres, première lettre, premières lettres, chiffre de gauche, à gauche",
    ),
    (Carry, "carry, carries, carrying, carried, borrow, borrowing, regrouping", "retenue"),
    (Base, "base, radix", ""),
    (NamedBase(2), "binary", "binaire"),
    (NamedBase(8), "octal", ""),
    (NamedBase(12), "duodecimal", ""),
    (NamedBase(16), "hexadecimal, hex", ""),
    (Switch(Rule::ExactLetters), "exact letters", "lettres exactes, accents distincts"),
    (Switch(Rule::BlanksUnlikeLetters), "blanks unlike letters", "cases différentes des lettres"),
    (
        Digit,
        "digit, numeral, figures, single digit, one digit number, single digit number",
        "chiffre",
    ),
    (
        Letter,
        "letter, symbol, shape, alphabet, variable, character, picture, emoji",
        "lettre, symbole, forme, dessin",
    ),
    (
        Blank,
        "blank, box, boxes, gap, space, star, asterisk, dot, question mark, missing, hidden, erased, covered, replaced, \
         unknown, smudged, rubbed out, empty, cell",
        "case, trou, étoile, astérisque, tache, tiret, pointillé, point de interrogation, points de interrogation, \
         manquant, manque, manquent, effacé, inconnu, vide",
    ),
    (Number, "number, word, term, addend", "nombre, mot, terme"),
    (Value, "value, possibility, possibilities", "valeur, possibilité"),
    (Solution, "solution, answer, way", "réponse, façon, manière"),
    (
        Calculation,
        "cryptarithm, cryptarithmetic, alphametic, cryptogram, addition, subtraction, multiplication, division, equation, \
         equality, calculation, operation, arithmetic, addition sum, subtraction sum, multiplication sum, division sum, \
         addition problem, subtraction problem, multiplication problem, division problem, word sum, letter sum, \
         column addition, long multiplication, long division, diagram, statement, expression, grid, table",
        "cryptarithme, alphamétique, cryptogramme, soustraction, égalité, calcul, addition à trous, multiplication à trous, \
         soustraction à trous, division à trous, opération à trous, grille, tableau",
    ),
    (Outcome, "result, quotient", "résultat"),
    (Sum, "sum, total, constant, add up to, adds up to, add to, sum to", "somme, totaux"),
    (Product, "product, multiplicative, multiply to", "produit, multiplicatif"),
    (Remainder, "remainder", "reste"),
    (Place(0), "last, final digit, units, unit, ones, rightmost, right hand", "dernier, unité"),
    (Place(1), "tens", "dizaine"),
    (Place(2), "hundreds", "centaine"),
    (Place(3), "thousands", "millier"),
    (Property(Has::Even), "even", "pair"),
    (Property(Has::Odd), "odd", "impair"),
    (Property(Has::Prime), "prime", "premier"),
    (Property(Has::Square), "square", "carré"),
    (Property(Has::Cube), "cube", ""),
    (Composite, "composite", ""),
    (
        Multiple,
        "multiple of, multiples of, divisible, evenly divisible",
        "multiple de, multiples de",
    ),
    (Divides, "divides, factor of, divisor of", "divise, diviseur de"),
    (
        Compare(Comparison::Greater),
        "greater than, larger than, bigger than, more than, higher than, exceeds",
        "plus grand que, plus grande que, supérieur à, supérieure à, supérieurs à, strictement supérieur à, de plus que",
    ),
    (
        Compare(Comparison::Less),
        "less than, smaller than, lower than",
        "plus petit que, plus petite que, inférieur à, inférieure à, inférieurs à, strictement inférieur à, de moins que",
    ),
    (
        Compare(Comparison::AtLeast),
        "at least, greater than or equal to",
        "au moins, supérieur ou égal à",
    ),
    (Compare(Comparison::AtMost), "at most, less than or equal to", "au plus, inférieur ou égal à"),
    (Sign(PLUS), "plus, added to, is added to", "ajouté à"),
    (Sign(MINUS), "minus", "moins"),
    (Sign(TIMES), "times, multiplied by, is multiplied by", "fois, multiplié par"),
    (Sign(Kind::Operator(Operator::Over)), "divided by, is divided by", "divisé par"),
    (Times(2), "twice, double, two times", "deux fois"),
    (Times(3), "thrice, triple", ""),
    (Half, "half", "moitié"),
    (Raised(2), "squared", "au carré"),
    (Raised(3), "cubed", "au cube"),
    (Magic, "magic, magic square, magic squares", "magique, carré magique, carrés magiques"),
    (
        Line,
        "row, column, line, horizontal, vertical, horizontally, vertically",
        "ligne, colonne, rangée",
    ),
    (Diagonal, "diagonal, diagonally", ""),
    (Centre, "centre, center, middle, central", "milieu"),
    (
        Integer,
        "integer, whole number, whole numbers, natural number, natural numbers",
        "entier, nombre entier, nombres entiers",
    ),
    (Positive, "positive", "positif"),
    (Consecutive, "consecutive", "consécutif"),
];
