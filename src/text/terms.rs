//! A puzzle's conditions and question, as a teacher would set them. Plain text.

use crate::language::Lang::{En, Fr};

messages! {
    even(subject: &str) { En: "{subject} is even"; Fr: "{subject} est pair"; }
    odd(subject: &str) { En: "{subject} is odd"; Fr: "{subject} est impair"; }
    prime(subject: &str) { En: "{subject} is a prime number"; Fr: "{subject} est un nombre premier"; }
    square(subject: &str) { En: "{subject} is a perfect square"; Fr: "{subject} est un carré parfait"; }
    cube(subject: &str) { En: "{subject} is a perfect cube"; Fr: "{subject} est un cube parfait"; }
    multiple(subject: &str, of: u64) { En: "{subject} is a multiple of {of}"; Fr: "{subject} est un multiple de {of}"; }
    not_even(subject: &str) { En: "{subject} is not even"; Fr: "{subject} n’est pas pair"; }
    not_odd(subject: &str) { En: "{subject} is not odd"; Fr: "{subject} n’est pas impair"; }
    not_prime(subject: &str) { En: "{subject} is not a prime number"; Fr: "{subject} n’est pas un nombre premier"; }
    not_square(subject: &str) { En: "{subject} is not a perfect square"; Fr: "{subject} n’est pas un carré parfait"; }
    not_cube(subject: &str) { En: "{subject} is not a perfect cube"; Fr: "{subject} n’est pas un cube parfait"; }
    not_multiple(subject: &str, of: u64) {
        En: "{subject} is not a multiple of {of}";
        Fr: "{subject} n’est pas un multiple de {of}";
    }
    is_one_of(subject: &str, values: &[String]) {
        En: "{subject} is {values}", values = En.one_of(values);
        Fr: "{subject} vaut {values}", values = Fr.one_of(values);
    }
    given(relation: &str) { En: "You are told that {relation}."; Fr: "On sait que {relation}."; }
    rows_of_the_working(rows: &[String]) {
        En: "From the top, the rows of the working are {rows}.", rows = En.all_of(rows);
        Fr: "De haut en bas, les lignes du calcul sont {rows}.", rows = Fr.all_of(rows);
    }
    zero_to_place(is_quotient: bool) {
        En: "A 0 in the {word} has no row. Depending on its place, some rows move to the right.", word = if is_quotient { "quotient" } else { "multiplier" };
        Fr: "Un 0 du {word} n’a pas de ligne. Selon sa place, des lignes se décalent vers la droite.", word = if is_quotient { "quotient" } else { "multiplicateur" };
    }
    blank_named(name: &str) { En: "The blank is called {name}."; Fr: "La case s’appelle {name}."; }
    blanks_named(names: &[String]) {
        En: "From left to right, the blanks are called {names}.", names = En.all_of(names);
        Fr: "De gauche à droite, les cases s’appellent {names}.", names = Fr.all_of(names);
    }

    base(base: u8) { En: "The numbers are written in base {base}."; Fr: "Les nombres sont écrits en base {base}."; }
    digit_range(low: u8, high: u8) {
        En: "Each hidden digit is from {low} to {high}.";
        Fr: "Chaque chiffre caché est compris entre {low} et {high}.";
    }
    digit_list(digits: &[String]) {
        En: "Each hidden digit is {digits}.", digits = En.one_of(digits);
        Fr: "Chaque chiffre caché vaut {digits}.", digits = Fr.one_of(digits);
    }
    no_zero { En: "None of the hidden digits is 0."; Fr: "Aucun chiffre caché ne vaut 0."; }
    leading_zeros { En: "A number may start with 0."; Fr: "Un nombre peut commencer par 0."; }
    repeats { En: "Two letters may stand for the same digit."; Fr: "Deux lettres peuvent représenter le même chiffre."; }
    exact_letters { En: "An accent makes a different letter."; Fr: "Un accent donne une lettre différente."; }
    no_carry { En: "There is no carrying."; Fr: "Il n’y a aucune retenue."; }
    blanks_unlike_letters {
        En: "No blank hides the digit of a letter.";
        Fr: "Aucune case ne cache le chiffre d’une lettre.";
    }
    each_digit_once { En: "No digit appears twice."; Fr: "Aucun chiffre n’apparaît deux fois."; }

    find(asked: &str) { En: "What is {asked}?"; Fr: "Que vaut {asked} ?"; }
    count_values(asked: &str) { En: "How many values can {asked} take?"; Fr: "Combien de valeurs {asked} peut-il prendre ?"; }
    add_values(asked: &str) {
        En: "What is the sum of all the possible values of {asked}?";
        Fr: "Quelle est la somme de toutes les valeurs possibles de {asked} ?";
    }
    largest(asked: &str) {
        En: "What is the largest possible value of {asked}?";
        Fr: "Quelle est la plus grande valeur possible de {asked} ?";
    }
    smallest(asked: &str) {
        En: "What is the smallest possible value of {asked}?";
        Fr: "Quelle est la plus petite valeur possible de {asked} ?";
    }
    as_large(measure: &str) { En: "{measure} is as large as possible."; Fr: "{measure} est le plus grand possible."; }
    as_small(measure: &str) { En: "{measure} is as small as possible."; Fr: "{measure} est le plus petit possible."; }

    new_letters(letters: &[String]) {
        En: "{letters} {are} not in the calculation. Is that a slip?", letters = En.all_of(letters), are = En.plural(letters.len() as u64, "is a new letter: it is", "are new letters: they are");
        Fr: "{letters} {are} pas dans l’opération. Est-ce voulu ?", letters = Fr.all_of(letters), are = Fr.plural(letters.len() as u64, "est une nouvelle lettre : elle n’est", "sont de nouvelles lettres : elles ne sont");
    }
}
