//! Finds the parts of a text, and what each is for.

use super::{
    clauses::{Keyword, Switch},
    error::{Error, ErrorKind, Span},
    pasted::{self, Choices},
    plain_statements,
    prose::{
        self, Sentence,
        context::{self, Context},
        items::{self, Item},
        lexicon::{is_capitalised, is_known, is_spoken, is_wordy},
        punctuation::is_sign,
        runs::runs,
    },
    sentences::{self, Piece},
    source,
    statements::Statements,
    tokens::{Holds, Kind, Token, span_of, tokens},
};
use crate::cryptarithm::puzzle::Asked;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The calculation, or a clause of the plain notation.
    Notation,
    Used,
    /// Nothing in it could change the answer.
    SetAside,
    NotUnderstood,
}

/// A sentence, or a piece of notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Part {
    pub role: Role,
    pub at: Span,
}

pub struct Found {
    pub parts: Vec<Part>,
    pub statements: Statements,
    /// The first words that were not understood.
    pub fault: Option<Error>,
    /// Some part is a sentence, and not notation.
    pub is_prose: bool,
}

enum Content {
    Plain(Statements),
    Prose(Vec<Sentence>),
}

/// With `loose_equals`, a later `A+B=?` is a question and `base=8` a base, as they are in prose.
pub fn find(tokens: &[Token], loose_equals: bool) -> Found {
    let pieces = sentences::pieces(tokens);
    let sorted: Vec<Content> = pieces
        .iter()
        .map(|piece| {
            plain_statements::plain(&piece.tokens)
                .map_or_else(|| Content::Prose(piece.sentences()), Content::Plain)
        })
        .collect();
    let is_prose = pieces.iter().zip(&sorted).enumerate().any(|(index, (piece, sorted))| {
        matches!(sorted, Content::Prose(_)) && piece.tokens.iter().any(is_spoken)
            || piece.ends_with_stop && index + 1 < pieces.len()
    });
    let context = context_of(&sorted);
    let mut found =
        Found { parts: Vec::new(), statements: Statements::default(), fault: None, is_prose };
    for (index, (piece, sorted)) in pieces.iter().zip(sorted).enumerate() {
        let sentences = match sorted {
            Content::Plain(said)
                if !is_sentence(
                    piece,
                    &said,
                    &context,
                    is_prose || loose_equals,
                    index + 1 == pieces.len(),
                ) =>
            {
                // Among sentences, "Find B." is one more. The rows of a layout are not.
                let is_said = is_prose
                    && said.relations.is_empty()
                    && piece.at[1] - piece.at[0] > 3
                    && said.clauses.iter().all(|clause| clause.keyword != Keyword::Rows);
                found.parts.push(Part {
                    role: if is_said { Role::Used } else { Role::Notation },
                    at: piece.at,
                });
                found.statements.extend(said);
                continue;
            }
            Content::Plain(_) => piece.sentences(),
            Content::Prose(sentences) => sentences,
        };
        sentences.iter().for_each(|sentence| found.add(sentence, &context));
    }
    found.conclude(&context);
    found
}

fn context_of(sorted: &[Content]) -> Context {
    let (mut all, mut rows) = (Vec::new(), Statements::default());
    for piece in sorted {
        match piece {
            Content::Prose(sentences) => {
                all.extend(sentences.iter().flat_map(|sentence| runs(&sentence.tokens)))
            }
            Content::Plain(said) => {
                all.extend(said.relations.iter().map(Vec::as_slice));
                all.extend(said.properties.iter().map(|property| &property.subject[..]));
                rows.clauses.extend(
                    said.clauses.iter().filter(|clause| clause.keyword == Keyword::Rows).cloned(),
                );
            }
        }
    }
    Context::new(&all, rows)
}

/// Whether what reads as notation is a sentence all the same: "Find them", "Magic square", "A + B = ?".
fn is_sentence(
    piece: &Piece,
    said: &Statements,
    context: &Context,
    is_prose: bool,
    is_last: bool,
) -> bool {
    const NOUNS: &str = "BASE SUM SOMME TOTAL RESULT RESULTAT PRODUCT PRODUIT ANSWER REPONSE";
    let is_ordinary = |tokens: &[Token]| match tokens {
        [word] | [word, Token { kind: Kind::Factorial, .. }] => {
            let is_stranger = is_known(word)
                || is_capitalised(word)
                || !context.is_in_small_letters()
                    && context.calculation.is_some()
                    && !context.has_letters_of(tokens)
                    && !context.names_blanks(word);
            is_wordy(word)
                && is_stranger
                && (!context.has_word(word) || context.calculation.is_none())
        }
        _ => false,
    };
    let is_loose = |relation: &Vec<Token>| {
        let is_named = matches!(&relation[..], [name, _, _] if is_spoken(name) && name.is_one_of(NOUNS) && !context.has_word(name));
        context.calculation != Some(span_of(relation))
            && (context::open_question(relation).is_some() || is_named)
    };
    said.properties.iter().any(|property| is_ordinary(&property.subject))
        || said.clauses.iter().any(|clause| match clause.keyword {
            Keyword::Switch(_) => false,
            _ if clause.argument.is_empty() => !(is_last && piece.follows_semicolon),
            Keyword::Digits => is_prose,
            keyword => keyword != Keyword::Rows && is_ordinary(&clause.argument),
        })
        || is_prose && said.relations.iter().any(is_loose)
}

impl Found {
    fn add(&mut self, sentence: &Sentence, context: &Context) {
        let role = match prose::read(sentence, context) {
            Ok(said) => {
                let holds = |at: Span| sentence.at[0] <= at[0] && at[1] <= sentence.at[1];
                let has_subject =
                    context.subject.as_deref().is_some_and(|subject| holds(span_of(subject)));
                let role = match runs(&sentence.tokens)
                    .iter()
                    .filter(|run| run[0].kind != Kind::Comma)
                    .count()
                {
                    _ if said.is_empty() && !has_subject => Role::SetAside,
                    1 => Role::Notation,
                    _ => Role::Used,
                };
                self.statements.extend(said);
                role
            }
            // The parser says what a piece of arithmetic lacks.
            Err(_) if let Some(run) = broken_arithmetic(sentence, context) => {
                self.statements.relations.push(run.to_vec());
                Role::Notation
            }
            Err(at) => {
                self.fault.get_or_insert(ErrorKind::UnknownClause.at(at));
                Role::NotUnderstood
            }
        };
        self.parts.push(Part { role, at: sentence.at });
    }

    fn conclude(&mut self, context: &Context) {
        let said = &mut self.statements;
        let has_question =
            said.clauses.iter().any(|clause| matches!(clause.keyword, Keyword::Find(_)));
        said.shown_questions.dedup_by_key(|question| question[0].folded());
        if let ([only], false) = (&said.shown_questions[..], has_question) {
            said.add(Keyword::Find(Asked::Values), context.by_name(only.clone()), span_of(only));
        }
        if self.is_prose {
            // With as many digits to place as there are places, the printed digits are apart.
            let unknowns = context.letter_count() + context.blank_count();
            let listed = said.allowed.filter(|listed| listed.len() == unknowns);
            if listed.is_some_and(|listed| {
                context.printed_digits().iter().any(|&digit| listed.contains(digit))
            }) {
                let once = said.clauses.extract_if(.., |clause| {
                    clause.keyword == Keyword::Switch(Switch::EachDigitOnce)
                });
                said.blanks_differ |= once.count() > 0;
            }
            said.relations.sort_by_key(|relation| Some(span_of(relation)) != context.calculation);
            // "Work in base 8" may be said twice.
            let mut seen = Vec::new();
            said.clauses.retain(|clause| {
                let key = (
                    clause.keyword,
                    clause
                        .argument
                        .iter()
                        .map(|token| (token.kind, token.folded()))
                        .collect::<Vec<_>>(),
                );
                !seen.contains(&key) && {
                    seen.push(key);
                    true
                }
            });
        }
    }
}

/// The arithmetic of a sentence that has nothing else, or that was to hold the calculation.
fn broken_arithmetic<'a>(sentence: &'a Sentence, context: &Context) -> Option<&'a [Token]> {
    let tokens = &sentence.tokens[..];
    let has_sign = |run: &[Token]| {
        run.iter()
            .any(|token| is_sign(token) && token.kind != Kind::Stars || token.kind == Kind::Unknown)
    };
    if !tokens.iter().any(|token| is_wordy(token) && is_known(token) || token.kind == Kind::Comma) {
        let is_word = context.calculation.is_none()
            && tokens.iter().all(|token| {
                token.places.iter().all(|place| place.holds != Holds::Letter || !place.is_small())
            });
        return (has_sign(tokens) || is_word).then_some(tokens);
    }
    let mut runs = runs(tokens).into_iter();
    runs.find(|run| {
        run.len() > 2
            && has_sign(run)
            && (run[0].text() == "\\"
                || run.iter().any(|token| token.places.len() > 1 && token.number().is_none())
                    && context.calculation.is_none()
                    && !run.iter().any(Token::is_comparison))
    })
}

/// The sentences of a text whose grid has been blanked out, and its options. The grid has these `letters`.
pub fn sentences_around(text: &str, letters: &str) -> (Vec<(Span, Vec<Item>)>, Option<Choices>) {
    let mut text = pasted::unwrap(&source::characters(text).unwrap_or_default());
    let choices = pasted::take_choices(&mut text);
    let (text, context) =
        (pasted::labels::without_numbers(&source::lines(&text)), Context::of_letters(letters));
    let sentences =
        sentences::pieces(&tokens(&text)).into_iter().flat_map(|piece| piece.sentences());
    let read = |sentence: Sentence| {
        (sentence.at, items::essentials(&items::items(&sentence.tokens, &context)))
    };
    (sentences.map(read).collect(), choices)
}
