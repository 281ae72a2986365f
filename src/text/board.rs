//! What surrounds the steps and the solutions of a puzzle.

messages! {
    all_steps { En: "All the steps"; Fr: "Toutes les étapes"; }
    play_steps { En: "Play the steps"; Fr: "Dérouler les étapes"; }
    level { En: "Level: "; Fr: "Niveau : "; }
    next_step { En: "Next step"; Fr: "Étape suivante"; }
    previous_step { En: "Previous step"; Fr: "Étape précédente"; }
    show_all { En: "Show all"; Fr: "Tout afficher"; }
    reminder { En: "Reminder:"; Fr: "Rappel :"; }
    see_the_list { En: "see the list"; Fr: "voir la liste"; }
    previous_page { En: "Previous page"; Fr: "Page précédente"; }
    next_page { En: "Next page"; Fr: "Page suivante"; }
    invitation {
        En: "Each letter hides a digit. Type a sum such as TWO + TWO = FOUR.";
        Fr: "Chaque lettre cache un chiffre. Écrivez une opération comme UN + UN + NEUF = ONZE.";
    }
    candidates { En: "Digits still possible"; Fr: "Chiffres encore possibles"; }
    tallies {
        En: "How many solutions have each digit. Pick one to see them.";
        Fr: "Nombre de solutions pour chaque chiffre. Choisissez-en un pour les voir.";
    }
    reasoning { En: "Reasoning"; Fr: "Raisonnement"; }
    reasoning_stopped {
        En: "The reasoning was stopped before its end.";
        Fr: "Le raisonnement a été interrompu.";
    }
    reasoning_awaited {
        En: "Looking for the shortest reasoning…";
        Fr: "Recherche du raisonnement le plus court…";
    }
    pause { En: "Pause"; Fr: "Pause"; }
    impossible { En: "impossible"; Fr: "impossible"; }
    solution { En: "solution"; Fr: "solution"; }
    solutions { En: "Solutions"; Fr: "Solutions"; }
    page { En: "Page"; Fr: "Page"; }
    steps_leading_to(letter: &str) {
        En: "The steps that lead to `{letter}`";
        Fr: "Les étapes qui mènent à `{letter}`";
    }
    only_steps_leading_to(letter: &str) {
        En: "Only the steps that lead to {letter}";
        Fr: "Seulement les étapes qui mènent à {letter}";
    }
    why_it_works(technique: &str) {
        En: "{technique}: why this works";
        Fr: "{technique} : pourquoi ça marche";
    }
    every_case_fails(split: &str) {
        En: "{split} Each of these cases is impossible.";
        Fr: "{split} Chacun de ces cas est impossible.";
    }
    with_digits(chosen: &str, solutions: &str) {
        En: "With `{chosen}`: {solutions}";
        Fr: "Avec `{chosen}` : {solutions}";
    }
    tally(letter: &str, digit: &str, count: &str) {
        En: "{letter} = {digit}: {count}";
        Fr: "{letter} = {digit} : {count}";
    }
}
