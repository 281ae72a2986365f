//! What the makers of puzzles have to say, in plain text.

use crate::language::Lang::{En, Fr};

messages! {
    /// Headings by which a table of pupils is known. Case, accents and a final s do not count.
    first_name_headings {
        En: "first name,given name,forename,preferred name,student first name,pupil first name";
        Fr: "prénom,prénom usuel,prénom élève,prénom de l’élève";
    }
    name_headings {
        En: "name,full name,last name,surname,family name,pupil,student,pupil name,student name,word";
        Fr: "nom,nom de famille,élève,nom élève,nom de l’élève,nom prénom,nom et prénom,mot";
    }

    header_set_aside(header: &str) { En: "Set aside as a header: {header}"; Fr: "En-tête mis de côté : {header}"; }
    columns_used(count: u64, names: &str) {
        En: "{columns} used: {names}", columns = En.plural(count, "Column", "Columns");
        Fr: "{columns} : {names}", columns = Fr.plural(count, "Colonne utilisée", "Colonnes utilisées");
    }
    no_word_in(rows: &str) {
        En: "Lines left out (no word to use): {rows}";
        Fr: "Lignes écartées (aucun mot à utiliser) : {rows}";
    }
    quoted(typed: &str) { En: "“{typed}”"; Fr: "« {typed} »"; }
    made_into_one_word(names: &str) { En: "Made into one word: {names}"; Fr: "Écrits en un seul mot : {names}"; }
    not_used(reason: &str, words: &str) { En: "Not used ({reason}): {words}"; Fr: "Mots écartés ({reason}) : {words}"; }
    and_more(words: &str, more: u64) {
        En: "{words}, and {more} more", more = En.count(more);
        Fr: "{words}, et {more}", more = Fr.counted(more, "autre", "autres");
    }
    not_letters { En: "not only letters"; Fr: "pas seulement des lettres"; }
    too_many_letters { En: "more than ten different letters"; Fr: "plus de dix lettres différentes"; }
    too_long(most: usize) { En: "more than {most} letters"; Fr: "plus de {most} lettres"; }
    repeated { En: "already in the list"; Fr: "déjà dans la liste"; }

    unusable_result(word: &str, reason: &str) {
        En: "“{word}” cannot be the result: {reason}.";
        Fr: "« {word} » ne peut pas être le résultat : {reason}.";
    }
    too_many_words(most: u64) {
        En: "A list has at most {most} words.", most = En.count(most);
        Fr: "Une liste compte au plus {most} mots.", most = Fr.count(most);
    }
    bad_terms(most: u32) {
        En: "The number of terms goes from 2 to {most}, with the smaller number first.";
        Fr: "Le nombre de termes va de 2 à {most}, le plus petit nombre en premier.";
    }
    too_few_words(needed: u32, usable: usize) {
        En: "These additions need at least {needed} usable words, and the list has {usable}. Add some words.";
        Fr: "Ces additions demandent au moins {needed} mots utilisables, et la liste en a {usable}. Ajoutez des mots.";
    }
    no_candidate {
        En: "Every addition of these words has more than ten different letters, or a result of the wrong length. Try words of similar lengths that share more letters.";
        Fr: "Chaque addition de ces mots a plus de dix lettres différentes, ou un résultat d’une longueur impossible. Essayez des mots de longueurs voisines, avec plus de lettres en commun.";
    }
    none_unique(impossible: u64, ambiguous: u64) {
        En: "No addition has exactly one solution (with none: {impossible}; with several: {ambiguous}). Try more words, or more terms.", impossible = En.count(impossible), ambiguous = En.count(ambiguous);
        Fr: "Aucune addition n’a exactement une solution (sans solution : {impossible} ; avec plusieurs : {ambiguous}). Essayez avec plus de mots, ou plus de termes.", impossible = Fr.count(impossible), ambiguous = Fr.count(ambiguous);
    }
    stopped_at(limit: u64) {
        En: "The list stops at {limit}, and there may be more. Choose a result word or fewer terms to see others.", limit = En.count(limit);
        Fr: "La liste s’arrête à {limit}, et il peut y en avoir d’autres. Pour les voir, imposez le résultat ou réduisez le nombre de termes.", limit = Fr.count(limit);
    }
    ran_short {
        En: "No more puzzles of this kind and level were found. Try another level.";
        Fr: "Il n’y a pas d’autre énigme de ce type à ce niveau. Essayez un autre niveau.";
    }
    #[cfg(not(target_arch = "wasm32"))]
    time_ran_out { En: "Unfinished: time ran out."; Fr: "Inachevé : le temps est écoulé."; }

    no_solution {
        En: "This puzzle has no solution, so no given digit can help.";
        Fr: "Cette énigme n’a pas de solution : donner un chiffre n’y changera rien.";
    }
    too_slow {
        En: "The solutions of this puzzle take too long to find. Give one digit yourself, then try again.";
        Fr: "Les solutions de cette énigme sont trop longues à trouver. Donnez vous-même un chiffre, puis réessayez.";
    }
    one_given {
        En: "One given digit is enough to leave exactly one solution.";
        Fr: "Il suffit de donner un chiffre pour qu’il ne reste qu’une solution.";
    }
    fewest_givens(givens: usize) {
        En: "It takes {givens} given digits to leave exactly one solution: fewer will not do.";
        Fr: "Il faut donner {givens} chiffres pour qu’il ne reste qu’une solution : impossible avec moins.";
    }
    enough_givens(givens: usize) {
        En: "These {givens} given digits leave exactly one solution. Fewer might do: there were too many solutions to check.";
        Fr: "Avec ces {givens} chiffres donnés, il ne reste qu’une solution. Il en faut peut-être moins : les solutions étaient trop nombreuses pour le vérifier.";
    }
    easier {
        En: "This puzzle has exactly one solution. Each of these givens makes it easier, and the first helps most.";
        Fr: "Cette énigme a une seule solution. Chacun de ces indices la rend plus facile, le premier surtout.";
    }
    already_easy {
        En: "This puzzle has exactly one solution, and is already easy.";
        Fr: "Cette énigme a une seule solution, et elle est déjà facile.";
    }
    none_easier {
        En: "This puzzle has exactly one solution. No single given digit shortens its reasoning.";
        Fr: "Cette énigme a une seule solution. Aucun chiffre donné ne suffit à raccourcir le raisonnement.";
    }
}
