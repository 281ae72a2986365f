//! How a text was read, and the controls that edit it.

use crate::language::Lang::{En, Fr};

messages! {
    read_as { En: "Read as"; Fr: "Lu comme"; }
    your_text { En: "Your text"; Fr: "Votre énoncé"; }
    used { En: "Used"; Fr: "Utilisé"; }
    usual_rule { En: "Usual rule"; Fr: "Règle usuelle"; }
    set_aside { En: "Set aside"; Fr: "Mis de côté"; }
    in_doubt { En: "In doubt"; Fr: "À préciser"; }
    clause_by_clause { En: "How each part was read"; Fr: "Comment chaque passage est lu"; }
    show_problem { En: "Show the problem"; Fr: "Revoir l’énoncé"; }
    did_you_mean { En: "Did you mean"; Fr: "Vouliez-vous dire"; }
    could_also_mean { En: "It could also mean"; Fr: "On peut aussi lire"; }
    other_exercises { En: "Also in your text"; Fr: "Aussi dans votre texte"; }
    left_out { En: "Left out"; Fr: "Barré"; }
    go_on(clauses: u64) {
        En: "Go on without {it} (Enter)", it = En.plural(clauses, "it", "them");
        Fr: "Continuer sans {it} (Entrée)", it = Fr.plural(clauses, "ce passage", "ces passages");
    }
    add_as_rule(clauses: u64) {
        En: "Add {it}", it = En.plural(clauses, "it as a rule", "them as rules");
        Fr: "{add}", add = Fr.plural(clauses, "L’ajouter comme règle", "Les ajouter comme règles");
    }
    restate { En: "To add below:"; Fr: "À ajouter ci-dessous :"; }
    restated { En: "Done, solve"; Fr: "C’est fait, résoudre"; }
    edit_the_text {
        En: "The pasted problem says otherwise. Change its text.";
        Fr: "L’énoncé collé dit autre chose. Modifiez son texte.";
    }
    as_one_puzzle { En: "Or as one puzzle"; Fr: "Ou en une seule énigme"; }
    all_on_a_worksheet { En: "Put them all in a series"; Fr: "Tout mettre dans une série"; }
    solution_nearby {
        En: "No solution as it stands, but there is one";
        Fr: "Pas de solution ainsi, mais il en existe une";
    }

    options { En: "Options"; Fr: "Options"; }
    type_a_puzzle_first {
        En: "Type a puzzle first: its options will appear here.";
        Fr: "Écrivez d’abord une énigme : ses options apparaîtront ici.";
    }
    rules { En: "Rules"; Fr: "Règles"; }
    leading_zeros { En: "A word may start with 0"; Fr: "Un mot peut commencer par 0"; }
    repeats { En: "Letters may share a digit"; Fr: "Deux lettres peuvent valoir le même chiffre"; }
    no_carry { En: "No column carries"; Fr: "Aucune retenue"; }
    exact_letters { En: "É and E are different letters"; Fr: "É et E sont des lettres différentes"; }
    blanks_unlike_letters { En: "No blank equals a letter"; Fr: "Aucune case vide ne vaut une lettre"; }
    each_digit_once { En: "No digit appears twice"; Fr: "Aucun chiffre n’apparaît deux fois"; }
    base { En: "Base"; Fr: "Base"; }
    digits_allowed { En: "Digits allowed"; Fr: "Chiffres permis"; }
    keep_a_digit { En: "Keep at least one digit."; Fr: "Gardez au moins un chiffre."; }

    conditions { En: "Conditions"; Fr: "Conditions"; }
    remove(condition: &str) { En: "Remove {condition}"; Fr: "Retirer {condition}"; }
    subject { En: "Letter, word or expression"; Fr: "Lettre, mot ou expression"; }
    kind_of_condition { En: "Kind of condition"; Fr: "Type de condition"; }
    value { En: "Value"; Fr: "Valeur"; }
    add { En: "Add"; Fr: "Ajouter"; }
    already_there { En: "That condition is already there."; Fr: "Cette condition y est déjà."; }
    is_even { En: "is even"; Fr: "est pair"; }
    is_odd { En: "is odd"; Fr: "est impair"; }
    is_prime { En: "is prime"; Fr: "est premier"; }
    is_square { En: "is a square"; Fr: "est un carré"; }
    is_cube { En: "is a cube"; Fr: "est un cube"; }
    is_multiple { En: "is a multiple of"; Fr: "est multiple de"; }
    is_not_prime { En: "is not prime"; Fr: "n’est pas premier"; }
    is_not_square { En: "is not a square"; Fr: "n’est pas un carré"; }
    is_not_cube { En: "is not a cube"; Fr: "n’est pas un cube"; }
    is_not_multiple { En: "is no multiple of"; Fr: "n’est pas multiple de"; }
    rows { En: "Rows of the working, top to bottom"; Fr: "Lignes de l’opération posée, de haut en bas"; }

    question { En: "Question"; Fr: "Question"; }
    kind_of_question { En: "Kind of question"; Fr: "Type de question"; }
    find { En: "Find"; Fr: "Trouver"; }
    count_values { En: "Count the values of"; Fr: "Compter les valeurs de"; }
    add_values { En: "Add the values of"; Fr: "Additionner les valeurs de"; }
    asked { En: "What is asked for"; Fr: "Ce que l’on cherche"; }
    direction { En: "Largest or smallest"; Fr: "Le plus grand ou le plus petit"; }
    largest { En: "Largest"; Fr: "Plus grand"; }
    smallest { En: "Smallest"; Fr: "Plus petit"; }
    measure { En: "Word to make largest or smallest"; Fr: "Mot à rendre le plus grand ou le plus petit"; }
    for_example(example: &str) { En: "e.g. {example}"; Fr: "par ex. {example}"; }
}
