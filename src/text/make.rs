//! The page on which puzzles are made.

use crate::language::Lang::{En, Fr};

messages! {
    title { En: "Make puzzles"; Fr: "Créer des énigmes"; }
    from_words { En: "From words"; Fr: "Avec des mots"; }
    about_words {
        En: "Type or paste some words, such as the first names of your class. You get every addition of them that has exactly one solution.";
        Fr: "Tapez ou collez des mots, par exemple les prénoms de votre classe. Vous obtenez toutes leurs additions qui ont une seule solution.";
    }
    true_in_words { En: "True in words"; Fr: "Vraies en lettres"; }
    about_true_in_words {
        En: "Additions that have exactly one solution, and are also true when read aloud.";
        Fr: "Des additions qui ont une seule solution, et qui sont aussi vraies quand on les lit à voix haute.";
    }
    missing_digits { En: "Missing digits"; Fr: "Opérations à trous"; }
    about_missing_digits {
        En: "Sums with hidden digits, and exactly one way to fill them in.";
        Fr: "Des opérations dont certains chiffres sont cachés, avec une seule façon de les compléter.";
    }
    magic_squares { En: "Magic squares"; Fr: "Carrés magiques"; }
    about_magic_squares {
        En: "Squares to complete. The level is the hardest idea that they need.";
        Fr: "Des carrés à compléter. Le niveau correspond à l’idée la plus difficile qu’ils demandent.";
    }
    give_digits { En: "Give digits"; Fr: "Donner des chiffres"; }
    about_give_digits {
        En: "Give some digits of your puzzle, so that it has exactly one solution or becomes easier.";
        Fr: "Donnez quelques chiffres de votre énigme, pour qu’elle ait une seule solution ou devienne plus facile.";
    }

    your_words { En: "Your words"; Fr: "Vos mots"; }
    example_words { En: "Anna, Sam, Nina, Omar, Emma…"; Fr: "Léa, Noé, Emma, Inès, Liam…"; }
    long_list(start: &str) {
        En: "A long list, which starts: {start}…";
        Fr: "Une longue liste, qui commence ainsi : {start}…";
    }
    put_aside { En: "Type another list"; Fr: "Taper une autre liste"; }
    bring_back { En: "Bring my list back"; Fr: "Retrouver ma liste"; }
    forget { En: "Delete"; Fr: "Supprimer"; }
    list_deleted { En: "List deleted."; Fr: "Liste supprimée."; }
    put_back { En: "Undo"; Fr: "Annuler"; }
    too_long_to_keep {
        En: "This list is too long to be kept on the device. Open its file again next time.";
        Fr: "Cette liste est trop longue pour être gardée sur l’appareil. Rouvrez son fichier la prochaine fois.";
    }
    open_a_file { En: "Open a file…"; Fr: "Ouvrir un fichier…"; }
    unreadable_file { En: "This file could not be read."; Fr: "Ce fichier n’a pas pu être lu."; }
    not_text {
        En: "This file is not plain text. Save it as CSV, or copy its cells and paste them here.";
        Fr: "Ce fichier n’est pas du texte brut. Enregistrez-le au format CSV, ou copiez ses cellules et collez-les ici.";
    }
    themes { En: "Themes"; Fr: "Thèmes"; }
    columns { En: "Columns"; Fr: "Colonnes"; }
    fewest_terms { En: "Fewest terms"; Fr: "Termes, au moins"; }
    most_terms { En: "Most terms"; Fr: "Termes, au plus"; }
    result { En: "Result (optional)"; Fr: "Résultat (facultatif)"; }
    sums { En: "Sums"; Fr: "Opérations"; }
    no_carry { En: "No carry"; Fr: "Sans retenue"; }
    carries { En: "With carries"; Fr: "Avec retenues"; }
    longer { En: "Longer"; Fr: "Plus longues"; }
    more_blanks { En: "More blanks"; Fr: "Plus de trous"; }
    level { En: "Level"; Fr: "Niveau"; }
    numbers { En: "Numbers"; Fr: "Nombres"; }
    make_others { En: "Make others"; Fr: "En créer d’autres"; }

    no_puzzles { En: "No puzzles yet"; Fr: "Pas encore d’énigme"; }
    puzzles(count: u64) {
        En: "{puzzles}", puzzles = En.counted(count, "puzzle", "puzzles");
        Fr: "{puzzles}", puzzles = Fr.counted(count, "énigme", "énigmes");
    }
    progress { En: "Progress"; Fr: "Avancement"; }
    stop { En: "Stop"; Fr: "Arrêter"; }
    go_on { En: "Go on"; Fr: "Reprendre"; }
    crashed {
        En: "The work stopped unexpectedly, so this list is not complete.";
        Fr: "Le calcul s’est arrêté de façon inattendue : cette liste est incomplète.";
    }
    order { En: "Order"; Fr: "Ordre"; }
    as_found { En: "As found"; Fr: "Sans tri"; }
    easiest_first { En: "Easiest first"; Fr: "Faciles d’abord"; }
    show_more { En: "Show more"; Fr: "En voir plus"; }
}
