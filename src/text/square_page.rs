//! The labels and notices of the Magic square tab.

use crate::language::Lang::{En, Fr};

messages! {
    line_by_line { En: "Line by line"; Fr: "Détail du calcul"; }
    magic_square { En: "Magic square"; Fr: "Carré magique"; }
    cell_label(row: usize, column: usize) { En: "Row {row}, column {column}"; Fr: "Ligne {row}, colonne {column}"; }
    invitation(mark: &str) {
        En: "Click a cell and type a number, a fraction or a letter, or paste a whole grid. Type `{mark}` in the cell that you are asked for.";
        Fr: "Cliquez sur une case et tapez un nombre, une fraction ou une lettre, ou collez toute une grille. Tapez `{mark}` dans la case demandée.";
    }
    second_method { En: "Second method: find M, A and B"; Fr: "Autre méthode : trouver M, A et B"; }

    size { En: "Size"; Fr: "Taille"; }
    conditions { En: "Conditions"; Fr: "Conditions"; }
    clear { En: "Clear"; Fr: "Effacer"; }
    undo { En: "Undo"; Fr: "Annuler"; }
    magic_sum { En: "Magic sum"; Fr: "Somme magique"; }
    magic_product { En: "Magic product"; Fr: "Produit magique"; }
    numbers_to_place { En: "Numbers to place"; Fr: "Nombres à placer"; }
    find { En: "Find"; Fr: "Trouver"; }
    lines_multiply { En: "Lines multiply"; Fr: "Carré multiplicatif"; }
    no_diagonals { En: "No diagonals"; Fr: "Sans les diagonales"; }
    whole_numbers { En: "Whole numbers"; Fr: "Nombres entiers"; }
    positive_numbers { En: "Positive numbers"; Fr: "Strictement positifs"; }
    all_different { En: "All different"; Fr: "Tous différents"; }
    cells_set_aside(count: u64) {
        En: "This size leaves out {cells}. Choose a larger one to get {them} back, before you close this tab.", cells = En.counted(count, "filled cell", "filled cells"), them = En.plural(count, "it", "them");
        Fr: "Cette taille laisse de côté {cells}. Choisissez-en une plus grande pour {them} retrouver, avant de fermer cet onglet.", cells = Fr.counted(count, "case remplie", "cases remplies"), them = Fr.plural(count, "la", "les");
    }
    block_does_not_fit(rows: u64, columns: u64) {
        En: "Nothing was pasted: the block has {rows} and {columns}, and does not fit from this cell. Choose a larger size or another cell.", rows = En.counted(rows, "row", "rows"), columns = En.counted(columns, "column", "columns");
        Fr: "Rien n’a été collé : le bloc a {rows} et {columns}, et ne tient pas à partir de cette case. Choisissez une taille plus grande ou une autre case.", rows = Fr.counted(rows, "ligne", "lignes"), columns = Fr.counted(columns, "colonne", "colonnes");
    }
    block_too_large(rows: u64, columns: u64, most: usize) {
        En: "Nothing was pasted: the block has {rows} and {columns}, and a square is at most {most}×{most}.", rows = En.counted(rows, "row", "rows"), columns = En.counted(columns, "column", "columns");
        Fr: "Rien n’a été collé : le bloc a {rows} et {columns}, et un carré fait au plus {most}×{most}.", rows = Fr.counted(rows, "ligne", "lignes"), columns = Fr.counted(columns, "colonne", "colonnes");
    }


    previous_page { En: "Previous page"; Fr: "Page précédente"; }
    next_page { En: "Next page"; Fr: "Page suivante"; }
    page_range(first: u64, last: u64, count: u64) {
        En: "{first} to {last} of {count}", first = En.count(first), last = En.count(last), count = En.count(count);
        Fr: "{first} à {last} sur {count}", first = Fr.count(first), last = Fr.count(last), count = Fr.count(count);
    }
    general_form { En: "General form"; Fr: "Forme générale"; }
    general_form_lead {
        En: "Choose a number for each letter, and all the lines agree.";
        Fr: "Choisissez un nombre pour chaque lettre : tous les alignements s’accordent.";
    }
}
