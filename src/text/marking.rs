//! Marking a class.

use crate::language::Lang::{En, Fr};

/// Words that head a column of names, in any language.
pub const HEADS: [&str; 12] = [
    "name", "names", "surname", "nom", "noms", "prénom", "prenom", "pupil", "student", "élève",
    "eleve", "élèves",
];

messages! {
    results { En: "Results"; Fr: "Résultats"; }
    back_to_series { En: "Back to the series"; Fr: "Revenir à la série"; }
    back_to_the_game { En: "Back to the game"; Fr: "Revenir au jeu"; }
    paste_codes {
        En: "Paste any text that holds your pupils’ codes, such as their messages or a form’s export. For work on paper, paste a row for each pupil: the name, then an answer for each puzzle.";
        Fr: "Collez un texte qui contient les codes des élèves : leurs messages, ou l’export d’un formulaire. Pour un travail sur papier, collez une ligne par élève : le nom, puis une réponse par énigme.";
    }
    paste_answers {
        En: "Type or paste a row for each pupil: the name, then the answer.";
        Fr: "Tapez ou collez une ligne par élève : le nom, puis la réponse.";
    }
    open_a_file { En: "Open a file"; Fr: "Ouvrir un fichier"; }
    not_kept { En: "Nothing here is stored or sent."; Fr: "Rien ici n’est enregistré ni envoyé."; }
    unreadable_file { En: "This file could not be read as text."; Fr: "Ce fichier n’a pas pu être lu comme du texte."; }
    too_many(pupils: u64, columns: usize) {
        En: "Nothing was marked: there can be at most {most} codes or rows, and {columns} columns.", most = En.count(pupils);
        Fr: "Rien n’a été corrigé : il faut au plus {most} codes ou lignes, et {columns} colonnes.", most = Fr.count(pupils);
    }

    confirm_columns {
        En: "These lines hold no code. Check what each column holds, then mark.";
        Fr: "Ces lignes ne contiennent aucun code. Vérifiez ce que contient chaque colonne, puis corrigez.";
    }
    other_lines(count: u64) {
        En: "{lines} with no code {are} left out.", lines = En.counted(count, "line", "lines"), are = En.plural(count, "is", "are");
        Fr: "{lines} sans code {are} de côté.", lines = Fr.counted(count, "ligne", "lignes"), are = Fr.plural(count, "est laissée", "sont laissées");
    }
    paper_too { En: "They are answers on paper"; Fr: "Ce sont des réponses sur papier"; }
    choose { En: "Choose…"; Fr: "À choisir…"; }
    version_column(marks: &[String]) {
        En: "Choose the version that all these rows answer. If they answer several, add a column that holds {marks}.", marks = En.one_of(marks);
        Fr: "Choisissez la version à laquelle répondent toutes ces lignes. S’il y en a plusieurs, ajoutez une colonne qui contient {marks}.", marks = Fr.one_of(marks);
    }
    cut_at { En: "Cells are separated by"; Fr: "Séparateur"; }
    after_name { En: "the end of the name"; Fr: "la fin du nom"; }
    tab { En: "tabs"; Fr: "tabulation"; }
    semicolon { En: "semicolons"; Fr: "point-virgule"; }
    comma { En: "commas"; Fr: "virgule"; }
    has_header { En: "The first row is a header"; Fr: "La première ligne est un en-tête"; }
    column(number: usize) { En: "Column {number}"; Fr: "Colonne {number}"; }
    ignored { En: "Leave out"; Fr: "Ignorer"; }
    name { En: "Name"; Fr: "Nom"; }
    version { En: "Version"; Fr: "Version"; }
    puzzle(number: usize) { En: "Puzzle {number}"; Fr: "Énigme {number}"; }
    mark { En: "Mark"; Fr: "Corriger"; }
    row_number(number: usize) { En: "Row {number}"; Fr: "Ligne {number}"; }

    damaged(line: usize, start: &str) {
        En: "Line {line}: the code {start}… is damaged or cut short. Ask for it again.";
        Fr: "Ligne {line} : le code {start}… est abîmé ou incomplet. Redemandez-le.";
    }
    newer(line: usize, start: &str) {
        En: "Line {line}: the code {start}… is damaged, or comes from a newer version of this page.";
        Fr: "Ligne {line} : le code {start}… est abîmé, ou vient d’une version plus récente de cette page.";
    }
    other_series(name: &str) {
        En: "{name}: this code is from another series.";
        Fr: "{name} : ce code vient d’une autre série.";
    }
    since_changed(names: &[String]) {
        En: "The series has changed since its link was given to {names}. Puzzles that it no longer has are not marked.", names = En.all_of(names);
        Fr: "La série a changé depuis l’envoi du lien à {names}. Les énigmes qui n’y sont plus ne sont pas corrigées.", names = Fr.all_of(names);
    }

    pupil { En: "Pupil"; Fr: "Élève"; }
    total_right { En: "Right"; Fr: "Justes"; }
    out_of { En: "Out of"; Fr: "Sur"; }
    hints { En: "Hints"; Fr: "Indices"; }
    hints_on(number: usize) { En: "Hints, puzzle {number}"; Fr: "Indices, énigme {number}"; }
    right { En: "right"; Fr: "juste"; }
    wrong { En: "wrong"; Fr: "faux"; }
    unfinished { En: "unfinished"; Fr: "inachevé"; }
    not_read { En: "not read"; Fr: "non lu"; }
    absent { En: "no answer"; Fr: "sans réponse"; }
    small_number { En: "A small number counts the hints."; Fr: "Le petit nombre compte les indices."; }
    open_a_cell { En: "A cell opens the pupil’s work."; Fr: "Une case ouvre le travail de l’élève."; }
    save_csv { En: "Save as CSV"; Fr: "Enregistrer en CSV"; }
    hints_taken(count: u64) { En: "Hints taken: {count}."; Fr: "Indices demandés : {count}."; }

    // These are markup.
    no_answer { En: "No answer."; Fr: "Pas de réponse."; }
    not_in_the_code {
        En: "This puzzle was not in the link that the pupil had.";
        Fr: "Cette énigme n’était pas dans le lien que l’élève a reçu.";
    }
    no_version { En: "This row does not say which version it answers."; Fr: "Cette ligne ne dit pas à quelle version elle répond."; }
    not_cut {
        En: "The name of this row runs on into its answers. Separate them as in the other rows.";
        Fr: "Dans cette ligne, le nom et les réponses se suivent. Séparez-les comme dans les autres lignes.";
    }
    not_marked { En: "This puzzle could not be marked."; Fr: "Cette énigme n’a pas pu être corrigée."; }
    not_cells(cells: usize) {
        En: "This does not read as the {cells} cells row by row, or as the missing ones in order.";
        Fr: "On n’y lit ni les {cells} cases ligne par ligne, ni les cases manquantes dans l’ordre.";
    }
    is_the_answer(given: &str) { En: "{given} is the right answer."; Fr: "{given} est la bonne réponse."; }
    is_not_the_answer(given: &str) { En: "{given} is not the answer."; Fr: "{given} n’est pas la bonne réponse."; }
    some_values(given: &str, count: usize) {
        En: "{given} is right, but there are {count} possible values.";
        Fr: "{given} convient, mais il y a {count} valeurs possibles.";
    }
    no_number(given: &str) { En: "“{given}” holds no number."; Fr: "« {given} » ne contient aucun nombre."; }
    question_left {
        En: "These digits work, but the question is not answered.";
        Fr: "Ces chiffres conviennent, mais la question reste sans réponse.";
    }
    in_no_solution(name: &str, digit: char) { En: "No solution has `{name} = {digit}`."; Fr: "Aucune solution n’a `{name} = {digit}`."; }
    in_no_one_solution { En: "No solution has all these digits."; Fr: "Aucune solution n’a tous ces chiffres à la fois."; }
}
