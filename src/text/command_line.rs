//! What only the command line says.

messages! {
    unreadable(path: &str, reason: &str) {
        En: "Cannot read {path}: {reason}.";
        Fr: "Impossible de lire {path} : {reason}.";
    }
    on_line(line: usize, message: &str) { En: "line {line}: {message}"; Fr: "ligne {line} : {message}"; }
    did_you_mean { En: "Did you mean:"; Fr: "Vouliez-vous dire :"; }
    no_puzzle { En: "the file holds no puzzle."; Fr: "le fichier ne contient aucune énigme."; }
}
