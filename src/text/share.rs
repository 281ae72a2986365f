//! The Share window, and the files that it writes.

use crate::language::Lang::{En, Fr};

messages! {
    share { En: "Share"; Fr: "Partager"; }
    close { En: "Close"; Fr: "Fermer"; }
    licences { En: "Licences"; Fr: "Licences"; }
    qr_title { En: "Try it on your own device"; Fr: "À vous de jouer"; }
    too_long_for_qr {
        En: "This link is too long for a QR code.";
        Fr: "Ce lien est trop long pour un code QR.";
    }
    local_copy {
        En: "This copy of the page is on your computer, so its links work only there. Put the file on a website to share them.";
        Fr: "Cette copie de la page est sur votre ordinateur, et ses liens ne marchent que là. Déposez le fichier sur un site pour les partager.";
    }

    link { En: "Link"; Fr: "Lien"; }
    link_for_pupils { En: "Link for pupils"; Fr: "Lien pour les élèves"; }
    with_hints { En: "Hints"; Fr: "Indices"; }
    reveal { En: "Hold the solution back until"; Fr: "Cacher la solution jusqu’au"; }
    no_lock {
        En: "It hides the editor, the teacher’s tools and the answers. It is no lock: a pupil who edits the link can see them.";
        Fr: "Il cache la saisie, les outils de l’enseignant et les réponses. Ce n’est pas un verrou : un élève qui modifie le lien peut les voir.";
    }
    as_html { En: "The worked solution, for a blog"; Fr: "La solution rédigée, pour un blog"; }
    about_html {
        En: "Paste it into an HTML block. It needs no script, frame or style sheet.";
        Fr: "À coller dans un bloc HTML. Il ne faut ni script, ni cadre, ni feuille de style.";
    }
    in_a_blog { En: "In a blog or a website"; Fr: "Dans un blog ou un site"; }
    copy { En: "Copy"; Fr: "Copier"; }
    copied { En: "Copied"; Fr: "Copié"; }
    not_copied {
        En: "The browser refused to copy. Select the text and copy it yourself.";
        Fr: "Le navigateur a refusé de copier. Sélectionnez le texte et copiez-le vous-même.";
    }

    opens_on { En: "Opens on"; Fr: "S’ouvre sur"; }
    the_game { En: "The game"; Fr: "Le jeu"; }
    the_steps { En: "The steps"; Fr: "Les étapes"; }
    theme { En: "Theme"; Fr: "Thème"; }
    automatic { En: "Automatic"; Fr: "Automatique"; }
    light { En: "Light"; Fr: "Clair"; }
    dark { En: "Dark"; Fr: "Sombre"; }
    editable { En: "Readers may change the puzzle"; Fr: "Le lecteur peut modifier l’énigme"; }
    preview { En: "Preview"; Fr: "Aperçu"; }

    frames_stripped {
        En: "Some blogs remove frames, as WordPress does for most authors. The worked solution in HTML needs none.";
        Fr: "Certains blogs suppriment les cadres, comme WordPress pour la plupart des auteurs. La solution rédigée en HTML s’en passe.";
    }
    to_html { En: "Export as HTML"; Fr: "Exporter en HTML"; }

    /// The name of a download button, for a screen reader.
    download_as(what: &str, format: &str) { En: "{what} {format}"; Fr: "{what} {format}"; }
    puzzle { En: "Puzzle"; Fr: "Énigme"; }
    solution { En: "Solution"; Fr: "Solution"; }
    solutions { En: "Solutions"; Fr: "Solutions"; }
    reasoning { En: "Reasoning"; Fr: "Raisonnement"; }
    plain_text { En: "Text"; Fr: "Texte"; }
    in_full {
        En: "with every trial and every case";
        Fr: "avec tous les essais et tous les cas";
    }
    as_a_spoiler {
        En: "folded as a spoiler (HTML, Markdown)";
        Fr: "replié, pour ne rien dévoiler (HTML, Markdown)";
    }
    show_the_solution { En: "Show the solution"; Fr: "Voir la solution"; }
    in_short { En: "In short"; Fr: "En résumé"; }
    one_of_the_solutions { En: "This is one of the solutions."; Fr: "Voici l’une des solutions."; }
    only_the_first(count: u64) {
        En: "the first {count}", count = En.count(count);
        Fr: "les {count} premières", count = Fr.count(count);
    }
    on_paper { En: "On paper"; Fr: "Sur papier"; }
    print { En: "Print"; Fr: "Imprimer"; }

    /// Spreadsheets expect a semicolon where the decimal mark is the comma.
    csv_separator { En: ","; Fr: ";"; }
    csv_solution { En: "solution"; Fr: "solution"; }
    csv_remark { En: "remark"; Fr: "remarque"; }
    one_of_endlessly_many { En: "one of endlessly many solutions"; Fr: "une solution parmi une infinité"; }
    csv_cell(row: usize, column: usize) {
        En: "row {row} column {column}";
        Fr: "ligne {row} colonne {column}";
    }
}
