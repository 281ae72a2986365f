//! The words that puzzles are set in, in English and French. Any other word is refused.

use crate::cryptarithm::notation::tokens::{Holds, Kind, Token, is_listed};

/// A set of ideas.
pub type Ideas = u32;

pub const NOT: Ideas = 1;
pub const ZERO: Ideas = 1 << 1;
pub const LEADING: Ideas = 1 << 2;
pub const CARRY: Ideas = 1 << 3;
pub const DISTINCT: Ideas = 1 << 4;
pub const SAME: Ideas = 1 << 5;
pub const REPEAT: Ideas = 1 << 6;
pub const MAY: Ideas = 1 << 7;
pub const FIND: Ideas = 1 << 8;
pub const MAX: Ideas = 1 << 9;
pub const MIN: Ideas = 1 << 10;
pub const BASE: Ideas = 1 << 11;
pub const DIGIT: Ideas = 1 << 12;
pub const EVEN: Ideas = 1 << 13;
pub const ODD: Ideas = 1 << 14;
pub const PRIME: Ideas = 1 << 15;
pub const SQUARE: Ideas = 1 << 16;
pub const IS: Ideas = 1 << 17;
pub const SUM: Ideas = 1 << 18;
/// Asks a question only where nothing else is said: "que vaut A", but "tel que A est pair".
pub const WHAT: Ideas = 1 << 19;
/// Ends a phrase.
pub const LINK: Ideas = 1 << 20;
/// Ends a phrase, or goes on with a list.
pub const AND: Ideas = 1 << 21;
/// Comes before the number of an exercise.
pub const TITLE: Ideas = 1 << 22;
pub const TO: Ideas = 1 << 23;
pub const BETWEEN: Ideas = 1 << 24;
/// No phrase is understood with it: conditions can only hold together.
const OR: Ideas = 1 << 25;

pub const TAKES_ARGUMENT: Ideas = FIND | MAX | MIN | BASE | DIGIT;

const WORDS: &[(Ideas, &str)] = &[
    (
        NOT,
        "NO NOT NON NONE CANNOT NEVER WITHOUT SANS PAS AUCUN AUCUNE JAMAIS INTERDIT INTERDITS FORBIDDEN",
    ),
    (ZERO, "ZERO ZEROS ZEROES NUL NULS NULLE NULLES"),
    (NOT | ZERO, "NONZERO"),
    (
        LEADING,
        "LEADING START STARTS BEGIN BEGINS INITIAL INITIAUX COMMENCE COMMENCENT COMMENCER TETE",
    ),
    (CARRY, "CARRY CARRIES CARRYING BORROW BORROWING REGROUPING RETENUE RETENUES"),
    (
        DISTINCT,
        "DIFFERENT DIFFERENTE DIFFERENTS DIFFERENTES DISTINCT DISTINCTE DISTINCTS DISTINCTES UNIQUE",
    ),
    (SAME, "SAME IDENTICAL MEME MEMES IDENTIQUES"),
    (REPEAT, "REPEAT REPEATS REPEATED REPETITION REPETITIONS SHARE REPETER"),
    (MAY, "MAY CAN ALLOW ALLOWED PEUT PEUVENT AUTORISE AUTORISES AUTORISEES PERMIS"),
    (
        FIND,
        "FIND WHAT WHICH DETERMINE COMPUTE CALCULATE EVALUATE TROUVER TROUVE TROUVEZ RETROUVER RETROUVE \
        RETROUVEZ DETERMINER DETERMINEZ CALCULER CALCULE CALCULEZ QUEL QUELLE QUELS QUELLES COMBIEN",
    ),
    (
        MAX,
        "MAX MAXIMUM MAXIMAL MAXIMALE MAXIMIZE MAXIMISE MAXIMISER LARGEST GREATEST BIGGEST HIGHEST GRAND GRANDE",
    ),
    (
        MIN,
        "MIN MINIMUM MINIMAL MINIMALE MINIMIZE MINIMISE MINIMISER SMALLEST LEAST LOWEST PETIT PETITE",
    ),
    (BASE, "BASE RADIX"),
    (DIGIT, "DIGIT DIGITS CHIFFRE CHIFFRES"),
    (EVEN, "EVEN PAIR PAIRE PAIRS PAIRES"),
    (ODD, "ODD IMPAIR IMPAIRE IMPAIRS IMPAIRES"),
    (PRIME, "PRIME PRIMES PREMIER PREMIERS"),
    (SQUARE, "SQUARE SQUARES CARRE CARRES"),
    (
        IS,
        "IS ARE BE EST SONT SOIT ETRE VAUT VALENT REPRESENT REPRESENTS REPRESENTE REPRESENTENT STAND STANDS \
        DENOTE DENOTES DESIGNE DESIGNENT",
    ),
    (SUM, "SUM SOMME"),
    (WHAT, "QUE"),
    (
        LINK,
        "WHERE IF GIVEN WHEN SUCH THEN SO BUT SUPPOSE ASSUME ASSUMING OU SI SACHANT QUAND LORSQUE TEL TELS \
        TELLE ALORS MAIS",
    ),
    (AND, "AND ET"),
    (OR, "OR"),
    (TITLE, "PUZZLE PROBLEM EXERCISE QUESTION EXAMPLE PROBLEME EXERCICE ENIGME EXEMPLE DEFI Q EX"),
    (TO, "TO THROUGH"),
    (BETWEEN, "BETWEEN ENTRE"),
    (
        0,
        "A AN THE THIS THESE THAT OF FOR IN BY AS FROM WITH EACH EVERY ALL BOTH ONLY ALWAYS ALSO IT ITS THEIR THERE \
        HERE BELOW ABOVE SHOWN FOLLOWING PLEASE HELP ME YOU WE HOW MANY DO DOES HAS HAVE MUST NEED NECESSARILY \
        SOLVE SOLUTION SOLUTIONS CRYPTARITHM CRYPTARITHMS CRYPTARITHMETIC ALPHAMETIC ADDITION SUBTRACTION \
        MULTIPLICATION DIVISION EQUATION LETTER LETTERS SYMBOL SYMBOLS NUMBER NUMBERS WORD WORDS VALUE VALUES \
        POSSIBLE PERFECT CORRECT TRUE MISSING SINGLE DECIMAL USE USES USING REPLACE HINT NOTE \
        LE LA LES UN UNE DE DU DES CE CET CETTE CES EN DANS PAR POUR AVEC CHAQUE TOUS TOUTES TOUJOURS SEUL NE SE \
        ON IL Y VOICI CI DESSOUS SUIVANT SUIVANTE DOIT FORCEMENT PLUS RESOUDRE RESOUS RESOLVEZ CRYPTARITHME \
        SOUSTRACTION OPERATION LETTRE LETTRES SYMBOLE NOMBRE NOMBRES MOT MOTS VALEUR VALEURS PARFAIT MANQUANTS \
        UTILISANT REMPLACER REMPLACEZ INDICE",
    ),
];

/// What a word says, whatever question marks follow it. A word of no weight says 0.
pub fn ideas(token: &Token) -> Option<Ideas> {
    let mut word = token.clone();
    drop_question_marks(&mut word);
    let folded = word.folded();
    match &word.places[..] {
        [_, u] if folded == "OU" && u.glyph.is_ascii() => return Some(OR),
        [_, number @ ..]
            if folded.starts_with('Q')
                && !number.is_empty()
                && number.iter().all(|place| place.holds != Holds::Letter) =>
        {
            return Some(0);
        }
        _ => {}
    }
    let lists = WORDS.iter().filter(|_| token.kind == Kind::Word);
    lists.into_iter().find(|(_, words)| is_listed(&folded, words)).map(|(ideas, _)| *ideas)
}

pub fn drop_question_marks(word: &mut Token) {
    while word.places.pop_if(|place| place.holds == Holds::Blank && place.glyph == "?").is_some() {}
}
