//! How a computer solves it: the three methods on the page, described for a coding class.

use crate::language::Lang::{En, Fr};

messages! {
    title { En: "How a computer solves it"; Fr: "Comment fait un ordinateur"; }
    stop { En: "Stop"; Fr: "Arrêter"; }
    run_again { En: "Run again"; Fr: "Relancer"; }

    permutations { En: "Try everything"; Fr: "Tout essayer"; }
    columns { En: "Column by column"; Fr: "Colonne par colonne"; }
    weights { En: "Weights and bounds"; Fr: "Poids et encadrements"; }
    about_permutations {
        En: "Go through all the permutations: give each letter a digit, in every possible way, and check the sum each time. It is the shortest program to write. Ten letters take `10! = 3,628,800` tries.";
        Fr: "On parcourt toutes les permutations : on donne un chiffre à chaque lettre, de toutes les façons possibles, et on vérifie l’addition à chaque fois. C’est le programme le plus court à écrire. Dix lettres demandent `10! = 3\u{202f}628\u{202f}800` essais.";
    }
    about_columns {
        En: "Start from the units, as by hand. Choose the digits of the terms, then work out the result’s digit and the carry. When a digit is already taken, go back to the last choice: this is called backtracking.";
        Fr: "On part des unités, comme à la main. On choisit les chiffres des termes, puis on calcule celui du résultat et la retenue. Si un chiffre est déjà pris, on revient au dernier choix : c’est le retour sur trace.";
    }
    about_weights {
        En: "Give each letter one weight: in `AB + BA`, `A` counts `10 + 1 = 11` times. Choose the heaviest letters first. Drop a choice as soon as the digits left are too small or too large to balance the sum. Retenue works this way: the more terms there are, the more it gains.";
        Fr: "On donne un poids à chaque lettre : dans `AB + BA`, `A` compte `10 + 1 = 11` fois. On choisit d’abord les lettres les plus lourdes. On abandonne un choix dès que les chiffres restants sont trop petits ou trop grands pour équilibrer l’addition. C’est la méthode de Retenue : plus il y a de termes, plus elle gagne.";
    }

    tries(count: u64) {
        En: "{tries}", tries = En.counted(count, "try", "tries");
        Fr: "{tries}", tries = Fr.counted(count, "essai", "essais");
    }
    found(count: u64) {
        En: "{solutions}", solutions = En.counted(count, "solution", "solutions");
        Fr: "{solutions}", solutions = Fr.counted(count, "solution", "solutions");
    }
    found_so_far(count: u64) {
        En: "{solutions} so far", solutions = En.counted(count, "solution", "solutions");
        Fr: "{solutions} pour l’instant", solutions = Fr.counted(count, "solution", "solutions");
    }
    agree { En: "The three methods agree."; Fr: "Les trois méthodes sont d’accord."; }
    disagree {
        En: "The methods disagree. This is a fault in Retenue: please report it.";
        Fr: "Les méthodes ne sont pas d’accord. C’est une erreur de Retenue : merci de la signaler.";
    }

    in_python { En: "The program, in Python"; Fr: "Le programme, en Python"; }
    copy { En: "Copy"; Fr: "Copier"; }
    copied { En: "Copied"; Fr: "Copié"; }
    not_copied { En: "Select the program and copy it."; Fr: "Sélectionnez le programme et copiez-le."; }
    download { En: "Download"; Fr: "Télécharger"; }
}
