//! The buttons and the notes of a game, of either kind.

use crate::language::Lang::{En, Fr};

messages! {
    hint { En: "Hint"; Fr: "Indice"; }
    which_idea { En: "Which idea?"; Fr: "Quelle idée ?"; }
    show_the_step { En: "Show the step"; Fr: "Voir l’étape"; }
    write_it_in { En: "Write it in"; Fr: "Compléter"; }
    tell_me_more { En: "Tell me more"; Fr: "En savoir plus"; }
    rub_it_out { En: "Rub it out"; Fr: "Effacer"; }
    pencil_it_in { En: "Pencil it in"; Fr: "Au crayon"; }
    take_back { En: "Take back"; Fr: "Gommer"; }
    take_it_back { En: "Take it back"; Fr: "Gommer ce cas"; }
    in_pencil { En: "In pencil:"; Fr: "Au crayon :"; }
    looking_for_a_hint { En: "Looking for a hint…"; Fr: "Recherche d’un indice…"; }
    check { En: "Check"; Fr: "Vérifier"; }
    undo { En: "Undo"; Fr: "Annuler"; }
    start_again { En: "Start again"; Fr: "Recommencer"; }
    show_the_reasoning { En: "Show the reasoning"; Fr: "Voir le raisonnement"; }

    held_back(day: &str) { En: "The solution comes on {day}."; Fr: "La solution sera visible le {day}."; }
    step_held_back(day: &str) {
        En: "The step itself comes with the solution, on {day}.";
        Fr: "L’étape elle-même viendra avec la solution, le {day}.";
    }

    help { En: "Pick a letter or a box, then type its digit."; Fr: "Choisissez une lettre ou une case, puis tapez son chiffre."; }
    about_carries { En: "The small circles are for carries."; Fr: "Les petits ronds servent à noter les retenues."; }
    too_long {
        En: "This puzzle is too long to be played on the page.";
        Fr: "Cette énigme est trop longue pour être jouée sur la page.";
    }
    type_a_digit(highest: char) { En: "Type a digit from 0 to {highest}."; Fr: "Tapez un chiffre de 0 à {highest}."; }
    carry_in(column: &str) { En: "Carry in {column}"; Fr: "Retenue dans {column}"; }
    rub_out { En: "Rub out"; Fr: "Effacer"; }
    strike_out_digits { En: "Strike out digits"; Fr: "Barrer des chiffres"; }
    is_not(name: &str, digit: char) { En: "{name} is not {digit}"; Fr: "{name} ne vaut pas {digit}"; }
    /// Comes before relations such as `N = E + 1`.
    found_so_far { En: "Found so far:"; Fr: "Déjà trouvé :"; }

    your_answer { En: "Your answer"; Fr: "Votre réponse"; }
    give_answer { En: "Answer"; Fr: "Répondre"; }
    // These are markup.
    right_reply(typed: &str) { En: "Well done: the answer is *{typed}*."; Fr: "Bravo : la réponse est bien *{typed}*."; }
    right_option(option: &str) { En: "Well done: the answer is {option}."; Fr: "Bravo : la bonne réponse est {option}."; }
    wrong_option(option: &str) { En: "{option} is not the answer."; Fr: "{option} n’est pas la bonne réponse."; }
    more_values(count: usize) {
        En: "That is right, but there are {count} possible values. Give them all, with spaces between.";
        Fr: "C’est juste, mais il y a {count} valeurs possibles. Donnez-les toutes, séparées par des espaces.";
    }
    answer_with_a_number { En: "Write your answer as a number."; Fr: "Écrivez votre réponse en chiffres."; }
    now_the_question {
        En: "These digits work. Now answer the question.";
        Fr: "Ces chiffres conviennent. Répondez maintenant à la question.";
    }

    todays_puzzle_on(lesson: &str) { En: "Today: {lesson}"; Fr: "Aujourd’hui : {lesson}"; }
    todays_puzzle { En: "Today’s puzzle"; Fr: "L’énigme du jour"; }
    next_exercise { En: "Next exercise"; Fr: "Exercice suivant"; }
    more_on(lesson: &str) { En: "More practice: {lesson}"; Fr: "S’entraîner encore : {lesson}"; }
    see_the_lesson(lesson: &str) { En: "See the lesson: {lesson}"; Fr: "Voir la leçon : {lesson}"; }
    on_technique(lesson: &str, tally: &str) { En: "{lesson}: {tally}."; Fr: "{lesson} : {tally}."; }
    next_at(level: &str) { En: "Another puzzle ({level})"; Fr: "Une autre énigme (niveau {level})"; }
    harder_at(level: &str) { En: "A harder one ({level})"; Fr: "Un cran au-dessus ({level})"; }
    looking_for_a_puzzle { En: "Looking for a puzzle…"; Fr: "Recherche d’une énigme…"; }
    no_new_puzzle {
        En: "No new puzzle was found at this level.";
        Fr: "Aucune nouvelle énigme n’a été trouvée à ce niveau.";
    }
    count_at(count: usize, level: &str) { En: "{count} {level}"; Fr: "{count} au niveau {level}"; }
    solved_here(counts: &[String]) {
        En: "Solved on this device: {counts}.", counts = En.all_of(counts);
        Fr: "Énigmes résolues sur cet appareil : {counts}.", counts = Fr.all_of(counts);
    }

    mark_answers { En: "Mark pupils’ answers"; Fr: "Corriger des réponses d’élèves"; }
}
