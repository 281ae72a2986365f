//! Joins phrases into the sentences of a step, or into the one clause of a row.

use crate::{
    cryptarithm::proof::{Link, Says, Voice},
    language::Lang,
    markup::plain,
    text::steps as say,
};

/// More than this make a sentence of their own.
pub const MOST_REASONS_IN_A_SENTENCE: usize = 2;

/// One claim or a few, as a clause.
#[derive(Clone)]
pub struct Phrase {
    pub voice: Voice,
    /// "Tens".
    pub heading: Option<String>,
    pub text: String,
    pub reasons: Vec<String>,
    pub is_trial: bool,
    /// What its first formula is, for a sentence that would start with a digit.
    pub opener: Opener,
}

#[derive(Clone, Copy)]
pub enum Opener {
    Calculation,
    Number,
    Product,
    Total,
    Other,
}

impl Opener {
    pub fn of(says: &Says) -> Self {
        let first = match says {
            Says::Compare(left, Link::Equal, _) if left.quantities().is_empty() => {
                return Self::Calculation;
            }
            Says::StartAlike([_, factor], start) if factor == start => return Self::Product,
            Says::Bound(bound) => &bound.of,
            Says::Beyond(beyond) => &beyond.worked,
            _ => return Self::Other,
        };
        match &first.0[..] {
            _ if first.lone_unknown().is_some() => Self::Other,
            [only] if only.atoms.len() == 1 => Self::Number,
            [_] => Self::Product,
            _ => Self::Total,
        }
    }

    fn before(self, lang: Lang, clause: &str) -> String {
        match self {
            Self::Calculation => say::we_work_out(lang, clause),
            Self::Number => say::the_number(lang, clause),
            Self::Product => say::the_product(lang, clause),
            Self::Total => say::the_sum(lang, clause),
            Self::Other => say::here(lang, clause),
        }
    }
}

impl Phrase {
    pub fn new(voice: Voice, text: String) -> Self {
        Self {
            voice,
            heading: None,
            text,
            reasons: Vec::new(),
            is_trial: false,
            opener: Opener::Other,
        }
    }
}

#[derive(Clone)]
pub struct Sentence {
    pub text: String,
    pub part: Part,
}

/// What a sentence does in its step.
#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    /// It only sets out what the next one works on, so a step should not end with it.
    Opening,
    /// It gives the puzzle the form that later steps use.
    Rewriting,
    /// It says that what comes before it cannot be.
    Verdict,
    Other,
}

pub fn joined<'a>(sentences: impl IntoIterator<Item = &'a Sentence>) -> String {
    Vec::from_iter(sentences.into_iter().map(|it| &it.text[..])).join(" ")
}

/// `follows_so` is whether the sentence before has drawn a conclusion, and then whether the last does.
pub fn sentences(
    lang: Lang,
    phrases: &[Phrase],
    opens_step: bool,
    follows_so: &mut bool,
) -> Vec<Sentence> {
    // A sentence takes one "so", and none after a reason.
    let (mut clauses, mut has_room) = (Vec::<Sentence>::new(), false);
    for Phrase { voice, heading, text, reasons, is_trial, opener } in phrases {
        let (mut heading, mut reasons) = (heading.clone(), &reasons[..]);
        if reasons.len() > MOST_REASONS_IN_A_SENTENCE {
            let recalled = say::remember(lang, std::mem::take(&mut reasons));
            let text =
                heading.take().map_or(recalled.clone(), |it| say::headed(lang, &it, &recalled));
            clauses.push(Sentence { text, part: Part::Opening });
            (has_room, *follows_so) = (false, false);
        }
        let is_bare = reasons.is_empty() && heading.is_none();
        if let (Some(last), Voice::So, true) = (clauses.last_mut(), voice, has_room && is_bare) {
            *last = Sentence { text: say::clause_so(lang, &last.text, text), part: Part::Other };
            (has_room, *follows_so) = (false, true);
            continue;
        }
        let clause = match voice {
            Voice::But if reasons.is_empty() => say::but_then(lang, text),
            Voice::But => say::but_then(lang, &say::since(lang, text, reasons)),
            _ if !reasons.is_empty() => say::as_reasons(lang, reasons, text),
            _ if heading.is_some() => text.clone(),
            Voice::So if *follows_so => say::and_so(lang, text),
            Voice::So => say::so_then(lang, text),
            _ if opens_step && clauses.is_empty() && is_a_sentence(text) => text.clone(),
            // A sentence starts with a word, so that it never runs into a digit that ends the one before.
            _ if text.starts_with(char::is_alphabetic) => text.clone(),
            _ => opener.before(lang, text),
        };
        clauses.push(Sentence {
            text: heading.as_ref().map_or(clause.clone(), |it| say::headed(lang, it, &clause)),
            part: if matches!(voice, Voice::Quote | Voice::Try) {
                Part::Opening
            } else {
                Part::Other
            },
        });
        *follows_so = *voice == Voice::So && is_bare && !*follows_so;
        has_room = reasons.is_empty() && !is_trial && matches!(voice, Voice::Quote | Voice::Plain);
    }
    clauses.into_iter().map(|it| Sentence { text: say::sentence(lang, &it.text), ..it }).collect()
}

/// For a cell, where a reason is read before what it leads to. An objection keeps its own after it.
pub fn with_reasons_first(lang: Lang, mut phrases: Vec<Phrase>) -> Vec<Phrase> {
    for phrase in phrases.iter_mut().filter(|it| it.voice != Voice::But && !it.reasons.is_empty()) {
        phrase.text = say::as_reasons(lang, &std::mem::take(&mut phrase.reasons), &phrase.text);
        phrase.voice = Voice::Plain;
    }
    phrases
}

pub fn chain(lang: Lang, phrases: &[Phrase]) -> String {
    let mut follows_a_trial = false;
    phrases.iter().fold(String::new(), |so_far, phrase| {
        let Phrase { voice, heading, text, reasons, .. } = phrase;
        let follows_a_trial = std::mem::replace(&mut follows_a_trial, phrase.is_trial);
        let own = if reasons.is_empty() { text.clone() } else { say::since(lang, text, reasons) };
        let heading = heading.as_deref().map(uncapitalised);
        let own = heading.map_or(own.clone(), |heading| say::headed(lang, &heading, &own));
        match voice {
            _ if so_far.is_empty() => own,
            Voice::But => say::but(lang, &so_far, &own),
            // What is left does not follow from the trial's supposition.
            Voice::So if follows_a_trial => say::and_next(lang, &so_far, &say::so_then(lang, &own)),
            Voice::So => say::clause_so(lang, &so_far, &own),
            _ => say::and_next(lang, &so_far, &own),
        }
    })
}

pub fn uncapitalised(heading: &str) -> String {
    let mut letters = heading.chars();
    letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect()
}

/// Whether it starts with a capital, and has words beside its first formula.
fn is_a_sentence(text: &str) -> bool {
    plain(text).starts_with(char::is_uppercase) && text.contains("` ")
}
