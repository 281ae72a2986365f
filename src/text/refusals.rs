//! Why a text is not a cryptarithm. `typed` is the text at fault.

use crate::language::Lang::{En, Fr};

messages! {
    empty {
        En: "Type a puzzle, such as SEND + MORE = MONEY.";
        Fr: "Écrivez une énigme, par exemple UN + UN + NEUF = ONZE.";
    }
    too_long(most: u64) {
        En: "A puzzle has at most {most} characters.", most = En.count(most);
        Fr: "Une énigme compte au plus {most} caractères.", most = Fr.count(most);
    }
    word_too_long(most: usize) {
        En: "A word has at most {most} places.";
        Fr: "Un mot compte au plus {most} chiffres.";
    }
    too_deep(most: usize) {
        En: "Brackets and powers go at most {most} levels deep.";
        Fr: "Les parenthèses et les puissances s’emboîtent sur {most} niveaux au plus.";
    }
    value_too_large(most: u64) {
        En: "A number has at most {most} digits.", most = En.count(most);
        Fr: "Un nombre compte au plus {most} chiffres.", most = Fr.count(most);
    }
    prime_too_large(typed: &str, most: u64) {
        En: "Whatever the digits, “{typed}” has more than {most} digits, which is the limit for telling whether a number is prime.";
        Fr: "Quels que soient les chiffres, « {typed} » a plus de {most} chiffres : c’est la limite pour savoir si un nombre est premier.";
    }
    power_too_large(typed: &str, most: u64) {
        En: "Whatever the digits, a value in “{typed}” has more than {most} digits, which is the limit.", most = En.count(most);
        Fr: "Quels que soient les chiffres, une valeur de « {typed} » dépasse la limite de {most} chiffres.", most = Fr.count(most);
    }
    unknown_character(typed: &str) {
        En: "“{typed}” is not a letter, a digit or a sign that a puzzle can use.";
        Fr: "« {typed} » n’est ni une lettre, ni un chiffre, ni un signe utilisable ici.";
    }
    decimal_point(typed: &str) {
        En: "Decimals are only read in a sum or a difference of decimals in base ten, such as A.B + C.D = E.F, and not in a condition or a question. Leave “{typed}” out, or write × for a product and ? for a missing digit.";
        Fr: "Les nombres décimaux ne sont lus que dans une somme ou une différence de décimaux en base dix, comme A,B + C,D = E,F, et pas dans une condition ou une question. Enlevez « {typed} », ou écrivez × pour un produit et ? pour un chiffre manquant.";
    }
    function(typed: &str) {
        En: "“{typed}” looks like a function, and the only ones known are sqrt and cbrt. For a product, write ×.";
        Fr: "« {typed} » ressemble à une fonction, et seules les racines sont connues. Pour un produit, écrivez ×.";
    }
    missing_operand(typed: &str) {
        En: "A word or a number is missing after “{typed}”.";
        Fr: "Il manque un mot ou un nombre après « {typed} ».";
    }
    unexpected_sign(typed: &str) {
        En: "A word or a number is missing before “{typed}”.";
        Fr: "Il manque un mot ou un nombre avant « {typed} ».";
    }
    missing_operator(typed: &str) {
        En: "A sign such as + or = is missing before “{typed}”.";
        Fr: "Il manque un signe comme + ou = avant « {typed} ».";
    }
    missing_relation(typed: &str) {
        En: "“{typed}” needs an equals sign and a result.";
        Fr: "Il manque un signe égal et un résultat à « {typed} ».";
    }
    only_alternatives {
        En: "“Or” only joins conditions. Write the calculation first, as in TWO + TWO = FOUR; T = 7 or T = 8.";
        Fr: "« Ou » ne relie que des conditions. Écrivez d’abord l’opération, comme dans AB × 2 = CD ; B = 1 ou B = 3.";
    }
    no_calculation {
        En: "There is no calculation in this text. If it was a picture, type it in, such as SEND + MORE = MONEY.";
        Fr: "Ce texte ne contient pas d’opération. Si c’était une image, recopiez-la, par exemple UN + UN + NEUF = ONZE.";
    }
    unclosed_bracket(typed: &str) {
        En: "The bracket “{typed}” is never closed.";
        Fr: "La parenthèse « {typed} » n’est pas refermée.";
    }
    unopened_bracket(typed: &str) {
        En: "The bracket “{typed}” closes nothing.";
        Fr: "La parenthèse « {typed} » n’a pas été ouverte.";
    }
    not_understood(typed: &str) {
        En: "“{typed}” was not understood, and might change the answer.";
        Fr: "« {typed} » n’a pas été compris, et pourrait changer la réponse.";
    }
    more_not_understood(others: u64) {
        En: "The same goes for {what}.", what = En.plural(others, "one other passage", "other passages");
        Fr: "Il en va de même pour {what}.", what = Fr.plural(others, "un autre passage", "d’autres passages");
    }
    unfinished_clause(typed: &str) {
        En: "Something is missing after “{typed}”.";
        Fr: "Il manque quelque chose après « {typed} ».";
    }
    repeated_clause(typed: &str) {
        En: "“{typed}” is the second condition or question of its kind: keep only one.";
        Fr: "« {typed} » est la deuxième condition ou question de ce type : n’en gardez qu’une.";
    }
    bad_base(typed: &str) {
        En: "The base is a number from 2 to 36, and “{typed}” is not.";
        Fr: "La base est un nombre de 2 à 36, ce que « {typed} » n’est pas.";
    }
    unknown_base(typed: &str) {
        En: "With “{typed}”, the base is unknown. Retenue needs to be told the base, from 2 to 36.";
        Fr: "Avec « {typed} », la base est inconnue. Retenue a besoin de connaître la base, de 2 à 36.";
    }
    two_bases(typed: &str) {
        En: "“{typed}” is a second base. All the numbers of a puzzle must be in the same one.";
        Fr: "« {typed} » est une deuxième base. Tous les nombres d’une énigme doivent être dans la même.";
    }
    no_digit_left(typed: &str) {
        En: "With “{typed}”, no digit is left to use.";
        Fr: "Avec « {typed} », il ne reste aucun chiffre à utiliser.";
    }
    bad_digits(typed: &str) {
        En: "“{typed}” does not list digits. Write digits 1..7 or digits 2,3,5,7.";
        Fr: "« {typed} » n’est pas une liste de chiffres. Écrivez chiffres 1..7 ou chiffres 2,3,5,7.";
    }
    digit_outside_base(typed: &str, base: u8) {
        En: "{typed} is not a digit in base {base}.";
        Fr: "{typed} n’est pas un chiffre en base {base}.";
    }
    roots(typed: &str) {
        En: "In “{typed}”, roots that do not come out exactly could add up, cancel or be compared, and Retenue only computes exactly. Keep one root in an equation, or write powers: AB² = CDE.";
        Fr: "Dans « {typed} », des racines qui ne tombent pas juste pourraient s’ajouter, se compenser ou être comparées, et Retenue ne fait que des calculs exacts. Gardez une seule racine par égalité, ou écrivez des puissances : AB² = CDE.";
    }
    printed_twice(typed: &str, digit: u8) {
        En: "“{typed}” cannot hold: the digit {digit} is already written twice.";
        Fr: "« {typed} » est impossible : le chiffre {digit} est déjà écrit deux fois.";
    }
    blank_in_clause {
        En: "To speak of a blank, use its name: a for the first, b for the second, and so on.";
        Fr: "Pour parler d’une case vide, utilisez son nom : a pour la première, b pour la deuxième, et ainsi de suite.";
    }
    rows_without_operation {
        En: "Rows need a multiplication or a division of two words, such as AB × CD = EFG.";
        Fr: "Les lignes accompagnent une multiplication ou une division de deux mots, comme AB × CD = EFG.";
    }
    too_many_rows {
        En: "There are more rows than this operation can have.";
        Fr: "Il y a plus de lignes que cette opération ne peut en avoir.";
    }
    missing_remainder {
        En: "The rows of a division end with a product and then the remainder, even when it is 0.";
        Fr: "Les lignes d’une division se terminent par un produit puis le reste, même s’il vaut 0.";
    }
    bad_layout(typed: &str) {
        En: "The row “{typed}” does not fit an operation set out in columns.";
        Fr: "La ligne « {typed} » ne trouve pas sa place dans une opération posée.";
    }
    ambiguous {
        En: "This text can be read in more than one way. Choose the one that you mean.";
        Fr: "Ce texte peut se lire de plusieurs façons. Choisissez la bonne.";
    }
    is_it_a_square {
        En: "This looks like a grid, but nothing says what its rule is. Is it a magic square?";
        Fr: "Cela ressemble à une grille, mais rien n’en donne la règle. Est-ce un carré magique ?";
    }
    it_is_a_magic_square { En: "This is a magic square."; Fr: "Voici un carré magique."; }
    which_size {
        En: "Nothing says how large this square is. Choose its size.";
        Fr: "Rien n’indique la taille de ce carré. Choisissez-la.";
    }
    are_they_digits {
        En: "This text may be about numbers of any size, but here each letter or shape can only be one digit.";
        Fr: "Ce texte parle peut-être de nombres quelconques, mais ici chaque lettre ou symbole ne peut valoir qu’un chiffre.";
    }
    they_are_digits { En: "Each symbol is a digit."; Fr: "Chaque symbole est un chiffre."; }
    may_letters_be_equal {
        En: "This text does not say whether two letters may be the same digit, and it changes the answer.";
        Fr: "Ce texte ne dit pas si deux lettres peuvent valoir le même chiffre, et cela change la réponse.";
    }
    letters_may_be_equal { En: "Two letters may be the same digit."; Fr: "Deux lettres peuvent valoir le même chiffre."; }
    letters_differ { En: "The letters are all different."; Fr: "Les lettres sont toutes différentes."; }
    may_numbers_be_negative {
        En: "Some books count −1, −2… as whole numbers, and others do not. Here it changes the answer.";
        Fr: "Selon les livres, « whole numbers » comprend ou non −1, −2… Ici, cela change la réponse.";
    }
    numbers_are_positive { En: "The numbers are positive."; Fr: "Les nombres sont strictement positifs."; }
    numbers_may_be_negative { En: "Negative numbers are allowed."; Fr: "Les nombres négatifs sont permis."; }
    are_all_lines_equal {
        En: "This text gives a rule for only some lines. Here every row, column and diagonal must have the same sum.";
        Fr: "Ce texte ne donne de règle que pour certains alignements. Ici, lignes, colonnes et diagonales doivent toutes avoir la même somme.";
    }
    is_each_used_once {
        En: "This text does not say whether a number may be repeated. Here each number of a list is used once.";
        Fr: "Ce texte ne dit pas si un nombre peut se répéter. Ici, chaque nombre d’une liste sert une seule fois.";
    }
    each_is_used_once { En: "Use each number only once."; Fr: "Utilise chaque nombre une seule fois."; }
    do_diagonals_count {
        En: "This text gives a rule for the rows and the columns. Does it hold for the diagonals too?";
        Fr: "Ce texte donne une règle pour les lignes et les colonnes. Vaut-elle aussi pour les diagonales ?";
    }
    diagonals_count { En: "The diagonals count too."; Fr: "Les diagonales comptent aussi."; }
    diagonals_do_not_count { En: "The diagonals do not count."; Fr: "Les diagonales ne comptent pas."; }
    not_a_cryptarithm { En: "This is a magic square, and not a cryptarithm."; Fr: "C’est un carré magique, et non un cryptarithme."; }
    not_a_square { En: "This is a cryptarithm, and not a magic square."; Fr: "C’est un cryptarithme, et non un carré magique."; }
    several_exercises(count: usize) {
        En: "This text holds {count} exercises. Choose one.";
        Fr: "Ce texte contient {count} exercices. Choisissez-en un.";
    }
    not_a_sum {
        En: "The method of columns only solves additions and subtractions.";
        Fr: "La méthode des colonnes ne résout que les additions et les soustractions.";
    }
}
