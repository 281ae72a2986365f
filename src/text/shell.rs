//! The header, the puzzle box, the status line and the footer.

use crate::language::Lang::{En, Fr};

messages! {
    loading { En: "Loading…"; Fr: "Chargement…"; }
    kind_of_puzzle { En: "Kind of puzzle"; Fr: "Genre d’énigme"; }
    cryptarithm { En: "Cryptarithm"; Fr: "Cryptarithme"; }
    magic_square { En: "Magic square"; Fr: "Carré magique"; }
    activity { En: "What to do"; Fr: "Activité"; }
    solve { En: "Solve"; Fr: "Résoudre"; }
    learn { En: "Learn"; Fr: "Apprendre"; }
    for_teachers { En: "For teachers"; Fr: "Enseignants"; }
    export { En: "Export or print"; Fr: "Exporter ou imprimer"; }
    beats { En: "Ask first"; Fr: "Faire chercher"; }
    beats_explained {
        En: "Shows where to look, and leaves time to think, before each step";
        Fr: "Montre où regarder, et laisse le temps de chercher, avant chaque étape";
    }
    sheet_not_saved {
        En: "Your series could not be saved: this browser’s storage is full or turned off. Keep this link, which holds the whole series.";
        Fr: "Votre série n’a pas pu être enregistrée : le stockage de ce navigateur est plein ou désactivé. Gardez ce lien, qui contient toute la série.";
    }
    words_not_saved {
        En: "Your list of words could not be saved: this browser’s storage is full or turned off. Copy it somewhere before you leave.";
        Fr: "Votre liste de mots n’a pas pu être enregistrée : le stockage de ce navigateur est plein ou désactivé. Copiez-la ailleurs avant de partir.";
    }
    game_not_saved {
        En: "This browser cannot save your game. You can go on, but keep this page open.";
        Fr: "Ce navigateur ne peut pas enregistrer la partie. On peut continuer, mais sans fermer cette page.";
    }
    copy_link { En: "If nothing opened, copy this link:"; Fr: "Si rien ne s’ouvre, copiez ce lien :"; }
    more { En: "More"; Fr: "Compléments"; }
    as_text { En: "The square as text"; Fr: "Le carré sous forme de texte"; }
    letter_is_a_digit { En: "The letter hides a digit."; Fr: "La lettre cache un chiffre."; }
    letters_differ { En: "Each letter is a different digit."; Fr: "Chaque lettre est un chiffre différent."; }
    letters_may_repeat {
        En: "Each letter is a digit, and two may be the same.";
        Fr: "Chaque lettre est un chiffre, et deux peuvent être égales.";
    }
    blanks_are_digits { En: "Each box hides one digit."; Fr: "Chaque case cache un chiffre."; }
    marks_are_digits { En: "Each ? hides one digit."; Fr: "Chaque\u{a0}? cache un chiffre."; }
    no_leading_zero { En: "No number starts with 0."; Fr: "Aucun nombre ne commence par 0."; }
    leading_zeros { En: "A number may start with 0."; Fr: "Un nombre peut commencer par 0."; }
    lines_have_one_sum {
        En: "Every row, column and diagonal has the same sum.";
        Fr: "Lignes, colonnes et diagonales ont toutes la même somme.";
    }
    rows_and_columns_have_one_sum {
        En: "Every row and column has the same sum.";
        Fr: "Lignes et colonnes ont toutes la même somme.";
    }
    rows_and_columns_have_one_product {
        En: "Every row and column has the same product.";
        Fr: "Lignes et colonnes ont toutes le même produit.";
    }
    lines_have_one_product {
        En: "Every row, column and diagonal has the same product.";
        Fr: "Lignes, colonnes et diagonales ont toutes le même produit.";
    }
    play { En: "Play"; Fr: "Jouer"; }
    present { En: "Present"; Fr: "Projeter"; }
    make { En: "Make puzzles"; Fr: "Créer des énigmes"; }
    worksheet { En: "Series: print, play, mark"; Fr: "Séries : fiches et devoirs"; }
    share { En: "Share"; Fr: "Partager"; }
    qr_code { En: "QR code"; Fr: "Code QR"; }
    full_screen { En: "Full screen"; Fr: "Plein écran"; }
    stop_presenting { En: "Stop presenting"; Fr: "Quitter la projection"; }
    try_it { En: "Try it yourself"; Fr: "Essayer soi-même"; }
    open_in_retenue { En: "Open in Retenue"; Fr: "Ouvrir dans Retenue"; }
    theme_automatic { En: "Theme: automatic"; Fr: "Thème : automatique"; }
    theme_light { En: "Theme: light"; Fr: "Thème : clair"; }
    theme_dark { En: "Theme: dark"; Fr: "Thème : sombre"; }
    download_page {
        En: "Download this page to use offline";
        Fr: "Télécharger cette page pour l’utiliser hors ligne";
    }
    puzzle { En: "Puzzle"; Fr: "Énigme"; }
    crashed {
        En: "The solver stopped unexpectedly, and has been restarted. What you typed is still here.";
        Fr: "Le calcul s’est arrêté de façon inattendue, et le solveur a redémarré. Votre saisie est conservée.";
    }
    turned_away {
        En: "This text is far too long, and was left out.";
        Fr: "Ce texte est bien trop long, et n’a pas été pris.";
    }
    most_in_a_list(megabytes: usize) {
        En: "A list of words has at most {megabytes} MB.";
        Fr: "Une liste de mots fait au plus {megabytes} Mo.";
    }
    most_in_a_field(most: u64) {
        En: "This field takes at most {most} characters.", most = En.count(most);
        Fr: "Ce champ accepte au plus {most} caractères.", most = Fr.count(most);
    }
    try_again { En: "Try again"; Fr: "Réessayer"; }
    stopped_early {
        En: "Stopped before the end: there may be more solutions.";
        Fr: "Recherche interrompue : il peut rester des solutions.";
    }
    search { En: "Search"; Fr: "Recherche"; }
    stop { En: "Stop"; Fr: "Arrêter"; }
    resume { En: "Resume"; Fr: "Reprendre"; }
    examples { En: "Examples"; Fr: "Exemples"; }
    other_kinds { En: "Other kinds"; Fr: "Autres genres"; }
    licences { En: "Licences"; Fr: "Licences"; }
    language { En: "EN: English"; Fr: "FR : français"; }
    purpose {
        En: "Type or paste a number puzzle: Retenue solves it, and explains each step.";
        Fr: "Tapez ou collez une énigme : Retenue la résout et explique chaque étape.";
    }
}
