//! What surrounds the lessons.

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
    all_lessons { En: "Lessons"; Fr: "Leçons"; }
    now_an_example {
        En: "Now see it on the board, one step at a time.";
        Fr: "Voyons cela au tableau, étape par étape.";
    }
    your_turn { En: "Your turn"; Fr: "À vous de jouer"; }
    the_end { En: "End of the lesson"; Fr: "Fin de la leçon"; }
    square_number(number: usize) { En: "Square {number}"; Fr: "Carré {number}"; }
    next_lesson(title: &str) { En: "Next lesson: {title}"; Fr: "Leçon suivante : {title}"; }
    back_to_lesson(title: &str) { En: "Back to the lesson: {title}"; Fr: "Retour à la leçon : {title}"; }
}
