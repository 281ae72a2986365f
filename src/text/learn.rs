//! What surrounds the lessons.

use crate::language::Lang::{En, Fr};

messages! {
    cryptarithm_course { En: "Learn to solve cryptarithms"; Fr: "Apprendre à résoudre un cryptarithme"; }
    cryptarithm_lead {
        En: "One idea a lesson, with an example on the board, then puzzles for you. Each needs only the lessons before it.";
        Fr: "Une idée par leçon, un exemple au tableau, puis des énigmes pour vous. Chacune ne demande que les leçons précédentes.";
    }
    square_course { En: "Learn about magic squares"; Fr: "Comprendre les carrés magiques"; }
    square_lead {
        En: "One idea a lesson, shown on the grid.";
        Fr: "Une idée par leçon, montrée sur la grille.";
    }
    practise_with { En: "Squares to play:"; Fr: "Des carrés à jouer :"; }
    all_lessons { En: "Lessons"; Fr: "Leçons"; }
    now_an_example {
        En: "Now see it on the board, one step at a time.";
        Fr: "Voyons cela au tableau, étape par étape.";
    }
    your_turn { En: "Your turn"; Fr: "À vous de jouer"; }
    square_number(number: usize) { En: "Square {number}"; Fr: "Carré {number}"; }
    next_lesson(title: &str) { En: "Next lesson: {title}"; Fr: "Leçon suivante : {title}"; }
    back_to_lesson(title: &str) { En: "Back to the lesson: {title}"; Fr: "Retour à la leçon : {title}"; }
    back_to_step { En: "Back to the puzzle"; Fr: "Retour à l’énigme"; }
    exercise_number(number: usize) { En: "Question {number}"; Fr: "Question {number}"; }
    done { En: "Done"; Fr: "Fait"; }
    up_next { En: "Next"; Fr: "À suivre"; }
    more_exercises { En: "A new puzzle"; Fr: "Une nouvelle énigme"; }
    /// The puzzles solved unaided, then those solved with help.
    tally(counts: [usize; 2]) {
        En: "{all}", all = En.all_of(&counted(counts, ["unaided", "with help"]));
        Fr: "{all}", all = Fr.all_of(&counted(counts, ["sans aide", "avec de l’aide"]));
    }

    // A worked example asks before it tells. These are markup.

    what_must_be(name: &str) { En: "What must `{name}` be?"; Fr: "Combien doit valoir `{name}` ?"; }
    what_goes_in(row: usize, column: usize) {
        En: "What goes in row {row}, column {column}?";
        Fr: "Quel nombre va en ligne {row}, colonne {column} ?";
    }
    what_is_the_sum { En: "What is the magic sum?"; Fr: "Combien vaut la somme magique ?"; }
    yes { En: "Yes, that is it."; Fr: "Oui, c’est ça."; }
    try_again(name: &str, digit: u8, why: &str) {
        En: "Suppose `{name} = {digit}`. {why} So `{name}` is not {digit}: try again.";
        Fr: "Supposons `{name} = {digit}`. {why} Donc `{name}` ne vaut pas {digit} : réessayez.";
    }
    think_again(guess: &str, reasons: &str) {
        En: "No, it is not {guess}. {again}", again = format!("{reasons} Try again.").trim_start();
        Fr: "Non, ce n’est pas {guess}. {again}", again = format!("{reasons} Réessayez.").trim_start();
    }
    here_is_why(guess: &str) {
        En: "No, it is not {guess}. The step above shows why.";
        Fr: "Non, ce n’est pas {guess}. L’étape ci-dessus montre pourquoi.";
    }
    type_a_number { En: "Type a number."; Fr: "Tapez un nombre."; }
}

fn counted(counts: [usize; 2], kinds: [&str; 2]) -> Vec<String> {
    let said = counts.into_iter().zip(kinds).filter(|it| it.0 > 0);
    said.map(|(count, kind)| format!("{count} {kind}")).collect()
}
