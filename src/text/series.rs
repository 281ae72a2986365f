//! A series: its controls, what is printed, and a pupil's way through it.

use crate::language::Lang::{En, Fr};

messages! {
    series { En: "Series"; Fr: "Série"; }
    add { En: "Add to the series"; Fr: "Ajouter à la série"; }
    in_the_series { En: "In the series"; Fr: "Dans la série"; }
    full(most: usize) { En: "Series full ({most})"; Fr: "Série pleine ({most})"; }
    holds_at_most(most: usize) {
        En: "A series holds at most {most} puzzles.";
        Fr: "Une série contient au plus {most} énigmes.";
    }
    left_out(count: u64) {
        En: "{puzzles} left out.", puzzles = En.counted(count, "puzzle was", "puzzles were");
        Fr: "{puzzles} de côté.", puzzles = Fr.counted(count, "énigme a été laissée", "énigmes ont été laissées");
    }
    unreadable_link {
        En: "This link’s series cannot be read: it is damaged, too long, or made by a newer version.";
        Fr: "La série de ce lien est illisible : elle est abîmée, trop longue, ou vient d’une version plus récente.";
    }
    no_series_in_file {
        En: "This file holds no series that can be read. Open one that was made with Save to a file.";
        Fr: "Ce fichier ne contient aucune série lisible. Ouvrez-en un qui vient du bouton Enregistrer.";
    }
    shelf_is_full(most: usize) {
        En: "This device keeps at most {most} series. Save one to a file, and delete it.";
        Fr: "Cet appareil garde au plus {most} séries. Enregistrez-en une dans un fichier, puis supprimez-la.";
    }
    not_kept_yet {
        En: "This series is not kept on this device yet. A change keeps it too, beside your others.";
        Fr: "Cette série n’est pas encore gardée sur cet appareil. La modifier la garde aussi, à côté des vôtres.";
    }
    keep_it { En: "Keep it"; Fr: "La garder"; }
    my_series { En: "My series"; Fr: "Mes séries"; }
    untitled { En: "Untitled"; Fr: "Sans titre"; }
    named(title: &str, count: u64) {
        En: "{title} ({puzzles})", puzzles = En.counted(count, "puzzle", "puzzles");
        Fr: "{title} ({puzzles})", puzzles = Fr.counted(count, "énigme", "énigmes");
    }
    new { En: "New"; Fr: "Nouvelle"; }
    save { En: "Save to a file"; Fr: "Enregistrer"; }
    open_a_file { En: "Open a file"; Fr: "Ouvrir un fichier"; }
    delete { En: "Delete"; Fr: "Supprimer"; }
    undo { En: "Undo"; Fr: "Annuler"; }
    title { En: "Title"; Fr: "Titre"; }
    byline { En: "Author or class"; Fr: "Auteur ou classe"; }

    kind { En: "Kind"; Fr: "Genre"; }
    word_sums { En: "Word sums"; Fr: "Additions de mots"; }
    additions { En: "Missing digits: additions"; Fr: "Additions à trous"; }
    subtractions { En: "Missing digits: subtractions"; Fr: "Soustractions à trous"; }
    products { En: "Missing digits: products"; Fr: "Multiplications à trous"; }
    multiples { En: "Missing digits: divisibility"; Fr: "Divisibilité à trous"; }
    whole_squares { En: "Squares: whole numbers"; Fr: "Carrés : entiers"; }
    negative_squares { En: "Squares: negative numbers"; Fr: "Carrés : nombres relatifs"; }
    decimal_squares { En: "Squares: decimals"; Fr: "Carrés : décimaux"; }
    fraction_squares { En: "Squares: fractions"; Fr: "Carrés : fractions"; }
    expression_squares { En: "Squares: expressions"; Fr: "Carrés : calcul littéral"; }
    large_squares { En: "Squares: 4 × 4"; Fr: "Carrés : 4 × 4"; }
    level { En: "Level"; Fr: "Niveau"; }
    digits { En: "Digits"; Fr: "Chiffres"; }
    carries { En: "Carries"; Fr: "Retenues"; }
    multiplier { En: "Multiplier"; Fr: "Multiplicateur"; }
    so_many_digits(count: u64) {
        En: "{digits}", digits = En.counted(count, "digit", "digits");
        Fr: "{digits}", digits = Fr.counted(count, "chiffre", "chiffres");
    }
    divisor { En: "Multiple of"; Fr: "Multiple de"; }
    numbers { En: "Numbers"; Fr: "Nombres"; }
    up_to(largest: u16) { En: "up to {largest}"; Fr: "jusqu’à {largest}"; }
    either_side(largest: u16) { En: "−{largest} to {largest}"; Fr: "de −{largest} à {largest}"; }
    denominators { En: "Denominators"; Fr: "Dénominateurs"; }
    one_denominator { En: "one"; Fr: "un seul"; }
    several_denominators { En: "several"; Fr: "plusieurs"; }
    expressions { En: "Brackets"; Fr: "Parenthèses"; }
    no_brackets { En: "none: 3x"; Fr: "aucune : 3x"; }
    with_brackets { En: "some: −(3x + 2)"; Fr: "avec : −(3x + 2)"; }
    empty_cells { En: "Empty cells"; Fr: "Cases vides"; }
    how_many { En: "How many"; Fr: "Combien"; }
    add_new { En: "Add"; Fr: "Ajouter"; }

    versions { En: "Versions"; Fr: "Versions"; }
    one_version { En: "One version"; Fr: "Une version"; }
    two_versions { En: "Versions A and B"; Fr: "Versions A et B"; }
    three_levels { En: "Three levels"; Fr: "Trois niveaux"; }
    compact { En: "Compact"; Fr: "Compacte"; }
    guided { En: "Guided questions"; Fr: "Questions guidées"; }
    key { En: "Answer key"; Fr: "Corrigé"; }
    with_the_reasoning { En: "with the whole reasoning"; Fr: "avec tout le raisonnement"; }
    print { En: "Print"; Fr: "Imprimer"; }
    project { En: "Present"; Fr: "Projeter"; }
    give { En: "Link for pupils"; Fr: "Lien pour les élèves"; }
    mark { En: "Results"; Fr: "Résultats"; }

    earlier(number: usize) { En: "Move puzzle {number} earlier"; Fr: "Avancer l’énigme {number}"; }
    later(number: usize) { En: "Move puzzle {number} later"; Fr: "Reculer l’énigme {number}"; }
    redraw(number: usize) { En: "Draw puzzle {number} again"; Fr: "Tirer une autre énigme {number}"; }
    open(number: usize) { En: "Open puzzle {number}"; Fr: "Ouvrir l’énigme {number}"; }
    remove(number: usize) { En: "Remove puzzle {number}"; Fr: "Retirer l’énigme {number}"; }
    put_back { En: "Put this puzzle back"; Fr: "Remettre cette énigme"; }
    instruction { En: "Instruction (optional)"; Fr: "Consigne (facultative)"; }

    empty {
        En: "The series is empty. Add puzzles here, from Make puzzles, or from Export or print on any puzzle.";
        Fr: "La série est vide. Ajoutez des énigmes ici, depuis Créer des énigmes, ou depuis Exporter ou imprimer sur n’importe quelle énigme.";
    }
    ready {
        En: "A browser may forget a series: save to a file the ones that matter.";
        Fr: "Un navigateur peut oublier une série : enregistrez dans un fichier celles qui comptent.";
    }
    making(owed: u64) {
        En: "Looking for {puzzles}…", puzzles = En.counted(owed, "puzzle", "puzzles");
        Fr: "Recherche de {puzzles}…", puzzles = Fr.counted(owed, "énigme", "énigmes");
    }
    preparing(done: usize, all: usize) {
        En: "Preparing the sheet: {done} of {all}";
        Fr: "Préparation de la fiche : {done} sur {all}";
    }
    failed(numbers: &[String]) {
        En: "No answer could be worked out for {puzzles} {list}. To print, try again, or remove {them} from the series.", puzzles = En.plural(numbers.len() as u64, "puzzle", "puzzles"), list = En.all_of(numbers), them = En.plural(numbers.len() as u64, "it", "them");
        Fr: "La réponse n’a pas pu être calculée pour {puzzles} {list}. Pour imprimer, réessayez, ou retirez-{them} de la série.", puzzles = Fr.plural(numbers.len() as u64, "l’énigme", "les énigmes"), list = Fr.all_of(numbers), them = Fr.plural(numbers.len() as u64, "la", "les");
    }
    try_again { En: "Try again"; Fr: "Réessayer"; }

    puzzles { En: "Puzzles"; Fr: "Énigmes"; }
    name { En: "Name"; Fr: "Nom"; }
    date_line { En: "Date"; Fr: "Date"; }
    try_cases(first: &str) {
        En: "Try each possible case, such as {first}.";
        Fr: "Essayez chaque cas possible, par exemple {first}.";
    }
    version(mark: &str) { En: "Version {mark}"; Fr: "Version {mark}"; }
    letters_rule {
        En: "In a calculation, each letter hides a digit. Unless a puzzle says otherwise, different letters are different digits.";
        Fr: "Dans une opération, chaque lettre cache un chiffre. Sauf mention contraire, deux lettres différentes cachent deux chiffres différents.";
    }
    accents_rule(accented: &str, bare: &str) {
        En: "Accents do not count: {accented} and {bare} are the same letter.";
        Fr: "Les accents ne comptent pas : {accented} et {bare} sont la même lettre.";
    }
    blanks_rule {
        En: "Each empty box in a number hides one digit, and two boxes may hide the same.";
        Fr: "Chaque case vide d’un nombre cache un chiffre, et deux cases peuvent cacher le même.";
    }
    zero_rule {
        En: "No number starts with 0, unless a puzzle allows it.";
        Fr: "Aucun nombre ne commence par 0, sauf si l’énigme le permet.";
    }
    expressions_rule {
        En: "In a square, a letter stands for one number throughout, and a cell may hold an expression.";
        Fr: "Dans un carré, une lettre désigne partout le même nombre, et une case peut contenir une expression.";
    }
    squares_rule {
        En: "In a magic square, all the rows, the columns and the two diagonals have the same sum, unless a puzzle says otherwise.";
        Fr: "Dans un carré magique, les lignes, les colonnes et les deux diagonales ont toutes la même somme, sauf mention contraire.";
    }
    not_a_puzzle { En: "This cannot be read as a puzzle."; Fr: "Ce texte ne se lit pas comme une énigme."; }
    key_of(title: &str) { En: "Answer key: {title}"; Fr: "Corrigé : {title}"; }
    at_least(count: u64) {
        En: "At least {solutions}", solutions = En.counted(count, "solution", "solutions");
        Fr: "Au moins {solutions}", solutions = Fr.counted(count, "solution", "solutions");
    }
    answer_missing { En: "This answer could not be worked out."; Fr: "Cette réponse n’a pas pu être calculée."; }

    rank(number: usize, count: usize) { En: "Puzzle {number}/{count}"; Fr: "Énigme {number}/{count}"; }
    previous_puzzle { En: "Previous puzzle"; Fr: "Énigme précédente"; }
    next_puzzle { En: "Next puzzle"; Fr: "Énigme suivante"; }
    months {
        En: "January February March April May June July August September October November December";
        Fr: "janvier février mars avril mai juin juillet août septembre octobre novembre décembre";
    }
    date(day: u32, month: &str, year: u32) {
        En: "{day} {month} {year}";
        Fr: "{day}{first} {month} {year}", first = if day == 1 { "er" } else { "" };
    }

    your_name { En: "Your name"; Fr: "Votre nom"; }
    start { En: "Start"; Fr: "Commencer"; }
    go_on { En: "Continue"; Fr: "Continuer"; }
    solved { En: "solved"; Fr: "résolue"; }
    begun { En: "begun"; Fr: "commencée"; }
    to_do { En: "to do"; Fr: "à faire"; }
    puzzle_is(number: usize, state: &str) { En: "Puzzle {number}: {state}"; Fr: "Énigme {number} : {state}"; }
    solved_of(solved: u64, count: usize) {
        En: "{solved} of {count} solved";
        Fr: "{solved} sur {count}", solved = Fr.counted(solved, "résolue", "résolues");
    }
    hand_in { En: "Hand in your work"; Fr: "Rendre le travail"; }
    name_first { En: "Write your name above to get your code."; Fr: "Écrivez votre nom ci-dessus pour obtenir votre code."; }
    send_this_code {
        En: "Send this code to your teacher. It holds your name, your answers and the number of hints.";
        Fr: "Envoyez ce code à votre professeur. Il contient votre nom, vos réponses et le nombre d’indices.";
    }
    copy_the_code { En: "Copy the code"; Fr: "Copier le code"; }
    another_pupil { En: "Start again for another pupil"; Fr: "Recommencer pour un autre élève"; }
    wipes_the_work {
        En: "This wipes the name and the work on this device. Has the code been sent?";
        Fr: "Le nom et le travail seront effacés de cet appareil. Le code a-t-il été envoyé ?";
    }
    wipe { En: "Wipe them"; Fr: "Effacer"; }
    keep_my_work { En: "Keep them"; Fr: "Garder"; }
}
