//! A worksheet: its controls, then what is printed.

use crate::language::Lang::{En, Fr};

messages! {
    worksheet { En: "Worksheet"; Fr: "Fiche d’exercices"; }
    add { En: "Add to worksheet"; Fr: "Ajouter à la fiche"; }
    on_the_sheet { En: "On the worksheet"; Fr: "Sur la fiche"; }
    full(most: usize) { En: "Worksheet full ({most})"; Fr: "Fiche pleine ({most})"; }
    holds_at_most(most: usize) {
        En: "A worksheet holds at most {most} puzzles.";
        Fr: "Une fiche contient au plus {most} énigmes.";
    }
    unreadable_link {
        En: "This link’s worksheet cannot be read: it is damaged, too long, or made by a newer version.";
        Fr: "La fiche de ce lien est illisible : elle est abîmée, trop longue, ou vient d’une version plus récente.";
    }
    from_a_link { En: "This sheet comes from a link."; Fr: "Cette fiche vient d’un lien."; }
    earlier_form { En: "This is an earlier sheet, from this tab’s history."; Fr: "Voici une ancienne fiche, tirée de l’historique de cet onglet."; }
    yours_stays {
        En: "Changing it leaves yours as it is: the changes are kept in this page’s address.";
        Fr: "La modifier ne touche pas à la vôtre : les changements sont gardés dans l’adresse de cette page.";
    }
    not_kept_yet { En: "This sheet is not kept on this device yet."; Fr: "Cette fiche n’est pas encore gardée sur cet appareil."; }
    keep_it { En: "Keep it"; Fr: "La garder"; }
    left_out(count: u64) {
        En: "{puzzles} left out.", puzzles = En.counted(count, "puzzle was", "puzzles were");
        Fr: "{puzzles} de côté.", puzzles = Fr.counted(count, "énigme a été laissée", "énigmes ont été laissées");
    }
    add_to_my_sheet { En: "Add these puzzles to mine"; Fr: "Ajouter ces énigmes à la mienne"; }
    back_to_my_sheet(count: u64) {
        En: "Back to mine ({puzzles})", puzzles = En.counted(count, "puzzle", "puzzles");
        Fr: "Revenir à la mienne ({puzzles})", puzzles = Fr.counted(count, "énigme", "énigmes");
    }

    kind { En: "Kind"; Fr: "Genre"; }
    level { En: "Level"; Fr: "Niveau"; }
    how_many { En: "How many"; Fr: "Combien"; }
    word_sums { En: "Word sums"; Fr: "Additions de mots"; }
    missing_digits { En: "Missing digits"; Fr: "Opérations à trous"; }
    squares_with(numbers: &str) { En: "Magic squares: {numbers}"; Fr: "Carrés magiques : {numbers}"; }
    add_new { En: "Add new puzzles"; Fr: "Ajouter des énigmes"; }
    title { En: "Title"; Fr: "Titre"; }
    guided { En: "Guided questions"; Fr: "Questions guidées"; }
    key { En: "Answer key"; Fr: "Corrigé"; }
    with_the_reasoning { En: "with the whole reasoning"; Fr: "avec tout le raisonnement"; }
    print { En: "Print"; Fr: "Imprimer"; }
    clear { En: "Empty the sheet"; Fr: "Vider la fiche"; }
    undo { En: "Undo"; Fr: "Annuler"; }
    remove(number: usize) { En: "Remove puzzle {number}"; Fr: "Retirer l’énigme {number}"; }
    put_back { En: "Put this puzzle back"; Fr: "Remettre cette énigme"; }

    empty {
        En: "The sheet is empty. Add puzzles here, from Make, or from the Share window of any puzzle.";
        Fr: "La fiche est vide. Ajoutez des énigmes ici, depuis Créer, ou depuis la fenêtre Partager de n’importe quelle énigme.";
    }
    ready {
        En: "Prints on A4 or Letter. A browser may forget a sheet: Share gives a link to keep, and one for pupils without the key.";
        Fr: "S’imprime en A4 ou en Letter. Un navigateur peut oublier une fiche : Partager donne un lien à garder, et un autre pour les élèves, sans le corrigé.";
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
        En: "No answer could be worked out for {puzzles} {list}. To print, try again, or remove {them} from the sheet.", puzzles = En.plural(numbers.len() as u64, "puzzle", "puzzles"), list = En.all_of(numbers), them = En.plural(numbers.len() as u64, "it", "them");
        Fr: "La réponse n’a pas pu être calculée pour {puzzles} {list}. Pour imprimer, réessayez, ou retirez-{them} de la fiche.", puzzles = Fr.plural(numbers.len() as u64, "l’énigme", "les énigmes"), list = Fr.all_of(numbers), them = Fr.plural(numbers.len() as u64, "la", "les");
    }
    try_again { En: "Try again"; Fr: "Réessayer"; }

    puzzles { En: "Puzzles"; Fr: "Énigmes"; }
    name { En: "Name"; Fr: "Nom"; }
    date { En: "Date"; Fr: "Date"; }
    letters_rule {
        En: "Each letter hides a digit. Unless a puzzle says otherwise, different letters are different digits, and no number starts with 0.";
        Fr: "Chaque lettre cache un chiffre. Sauf mention contraire, deux lettres différentes cachent deux chiffres différents, et aucun nombre ne commence par 0.";
    }
    accents_rule(accented: &str, bare: &str) {
        En: "Accents do not count: {accented} and {bare} are the same letter.";
        Fr: "Les accents ne comptent pas : {accented} et {bare} sont la même lettre.";
    }
    blanks_rule {
        En: "Each empty box of a calculation hides one digit.";
        Fr: "Chaque case vide d’une opération cache un chiffre.";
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
}
