//! Gives each run of a sentence its sense, and leaves out what says nothing.

use super::{
    context::{self, Context},
    lexicon::{self, is_wordy},
    runs::runs,
    sense::Sense::{self, *},
};
use crate::cryptarithm::notation::{
    error::Span,
    letters::is_shape,
    tokens::{EQUALS, Holds, Kind, MINUS, Token, span_of},
};

#[derive(Clone, Debug)]
pub struct Item {
    pub sense: Sense,
    /// As typed. A number in words is in digits.
    pub tokens: Vec<Token>,
    pub at: Span,
}

impl Item {
    fn new(sense: Sense, tokens: &[Token]) -> Self {
        Self { sense, tokens: tokens.to_vec(), at: span_of(tokens) }
    }

    fn supplied(sense: Sense, text: &str, at: Span) -> Self {
        Self { sense, tokens: Token::written(text, at), at }
    }

    pub fn number(&self) -> Option<u32> {
        self.tokens.first()?.number().filter(|_| matches!(self.sense, Numeral | Count))
    }
}

pub fn span(items: &[Item]) -> Span {
    let widen = |all: Span, item: &Item| [all[0].min(item.at[0]), all[1].max(item.at[1])];
    items.iter().fold(items.first().map_or([0, 0], |first| first.at), widen)
}

/// With the fillers still in.
pub fn items(sentence: &[Token], context: &Context) -> Vec<Item> {
    let runs = runs(sentence);
    let has_small = sentence.iter().any(is_wordy);
    let (mut items, mut index) = (Vec::new(), 0);
    while index < runs.len() {
        let words = runs[index..]
            .iter()
            .take(6)
            .take_while(|run| run.len() == 1 && run[0].kind == Kind::Word);
        let words: Vec<Token> = words.map(|run| run[0].clone()).collect();
        if words.is_empty() {
            push_run(runs[index], context, &mut items);
            index += 1;
        } else {
            let is_last = index + words.len() == runs.len()
                || runs[index + words.len()][0].kind == Kind::Comma;
            index += push_word(&words, Setting { context, has_small, is_last }, &mut items);
        }
    }
    items
}

fn push_run(run: &[Token], context: &Context, items: &mut Vec<Item>) {
    let is_number = |token: &Token| token.kind == Kind::Word && token.number().is_some();
    let comparison = run.iter().position(Token::is_comparison);
    let mut push = |sense, tokens: &[Token]| items.push(Item::new(sense, tokens));
    match run {
        [mark] if mark.kind == Kind::Comma => push(Break, run),
        [mark] if mark.kind == Kind::Range => push(To, run),
        [count] if count.kind == Kind::Count => {
            push(Count, &[Token { kind: Kind::Word, ..count.clone() }])
        }
        [mark] if mark.kind == Kind::Unknown => {
            let is_mathematical =
                mark.text().starts_with(|symbol| matches!(symbol, '|' | '∀'..='⋿'));
            push(if is_mathematical { Risky } else { Filler }, run);
        }
        [stars] if stars.kind == Kind::Stars => push(Blank, run),
        [low, dash, high] if dash.kind == MINUS && is_number(low) && is_number(high) => {
            [Numeral, To, Numeral]
                .into_iter()
                .zip(run.chunks(1))
                .for_each(|(sense, token)| push(sense, token));
        }
        _ if run.iter().all(is_number) => run.chunks(1).for_each(|number| push(Numeral, number)),
        _ if context.calculation != Some(span_of(run))
            && let Some(asked) = context::open_question(run) =>
        {
            if !asked.is_empty() {
                push(Operand, asked);
            }
            push(Is, &run[asked.len()..]);
        }
        // One side is said in words: "the sum = 15", "the sum of the digits of AB = 7".
        _ if let Some(split) = comparison
            && let Kind::Comparison(sign) = run[split].kind
            && !run[split + 1..].iter().any(Token::is_comparison)
            && (split == 0
                || split + 1 == run.len() && context.calculation != Some(span_of(run))
                || split == 1
                    && run.len() == 3
                    && items
                        .iter()
                        .rev()
                        .find(|item| item.sense != Filler)
                        .is_some_and(|last| last.sense == Of)) =>
        {
            let sense = if run[split].kind == EQUALS { Is } else { Compare(sign) };
            let operand = |side: &[Token]| {
                let sense =
                    if matches!(side, [only] if is_number(only)) { Numeral } else { Operand };
                (!side.is_empty()).then(|| Item::new(sense, side))
            };
            items.extend(
                [
                    operand(&run[..split]),
                    Some(Item::new(sense, &run[split..=split])),
                    operand(&run[split + 1..]),
                ]
                .into_iter()
                .flatten(),
            );
        }
        _ if comparison.is_some() => items.push(Item::new(Relation, run)),
        _ if run.iter().any(is_wordy)
            && run[0].text() != "\\"
            && !context.has_letters_of(run)
            && context.calculation.is_some() =>
        {
            items.push(Item::new(Name, run))
        }
        _ if run.iter().all(|token| token.places.is_empty()) => items.push(Item::new(Break, run)),
        _ => items.push(Item::new(Operand, run)),
    }
}

#[derive(Clone, Copy)]
struct Setting<'a> {
    context: &'a Context,
    /// The sentence has words in small letters, among which capitals stand out.
    has_small: bool,
    /// Nothing but a comma follows the words.
    is_last: bool,
}

/// Reads the word or the phrase that some words start with, and says how many it takes.
fn push_word(words: &[Token], setting: Setting, items: &mut Vec<Item>) -> usize {
    let word = &words[0];
    let phrase = lexicon::phrase_at(words);
    let (sense, length) = match operand_sense(words, phrase, setting, items.last()) {
        Some(sense) => (sense, 1),
        None if let Some(number) =
            lexicon::spelled_number(word).filter(|_| phrase.is_none_or(|phrase| phrase.1 == 1)) =>
        {
            items.push(Item::supplied(
                if number == 0 { Numeral } else { Count },
                &number.to_string(),
                word.at,
            ));
            return 1;
        }
        None => {
            phrase.unwrap_or((if lexicon::is_misspelt_rule(word) { Risky } else { Unknown }, 1))
        }
    };
    match sense {
        NonZero => {
            items.extend([Item::new(Not, &words[..1]), Item::supplied(Numeral, "0", word.at)])
        }
        _ => items.push(Item::new(sense, &words[..length])),
    }
    length
}

/// The sense of a word that is the puzzle's, or a number, and not the sentence's.
fn operand_sense(
    words: &[Token],
    phrase: Option<(Sense, usize)>,
    setting: Setting,
    last: Option<&Item>,
) -> Option<Sense> {
    let (word, context) = (&words[0], setting.context);
    let holds =
        |kind: fn(&Holds) -> bool| word.places.iter().filter(|place| kind(&place.holds)).count();
    let (letters, blanks) =
        (holds(|holds| *holds == Holds::Letter), holds(|holds| *holds == Holds::Blank));
    let is_ours = context.has_letters_of(&words[..1]);
    let foreign = if is_ours || context.calculation.is_none() && context.subject.is_none() {
        Operand
    } else {
        Name
    };
    let next = lexicon::phrase_at(&words[1..]).map(|phrase| phrase.0);
    // What comes after the subject of a clause, and never after an article.
    let is_subject = words.len() == 1 && setting.is_last
        || matches!(
            next,
            Some(
                Is | And
                    | Or
                    | If
                    | Link
                    | Neither
                    | May
                    | In
                    | Sign(_)
                    | Divides
                    | That
                    | Raised(_)
            )
        )
        || words
            .get(1)
            .is_some_and(|next| next.is_one_of("MUST CANNOT NE DOIT FOR BY PAR WITH POUR AU TO"));
    match (word.places.len(), phrase) {
        _ if word.number().is_some() => Some(Numeral),
        (length, _) if blanks == length => Some(
            if is_ours || length > 1 && context.subject.is_some() && word.text().contains('□') {
                Operand
            } else {
                Blank
            },
        ),
        (length, None) if letters < length => Some(if letters == 0 { Operand } else { foreign }),
        _ if word.text().starts_with(is_shape) => Some(foreign),
        (1, _) if word.is_one_of("A I Y") && phrase.is_some() => {
            let is_capital_inside = !word.has_small_letter()
                && word.text() != "I"
                && setting.has_small
                && last.is_some_and(|last| last.sense != Break && last.sense != Title);
            let follows_noun =
                last.is_some_and(|last| matches!(last.sense, Letter | Digit)) && words.len() == 1;
            let is_pronoun = word.is_one_of("I")
                && words.get(1).is_some_and(|next| {
                    next.is_one_of("HAVE HAD WAS GET CAN COULD CANNOT MUST REPLACE TAKE GO")
                })
                && !words.get(2).is_some_and(|next| next.is_one_of("BE"));
            let is_case_right =
                !word.has_small_letter() || context.is_in_small_letters() || words.len() == 1;
            let is_before_property = matches!(next, Some(Property(_) | Multiple))
                && words.len() == 2
                && last.is_none_or(|last| last.sense.parts_clauses());
            let is_letter = phrase == Some((Filler, 1))
                && !is_pronoun
                && (is_capital_inside
                    || is_case_right
                        && (is_subject || follows_noun || is_before_property)
                        && is_ours);
            is_letter.then_some(foreign)
        }
        (1, Some((To, _))) => None,
        (1, _)
            if word.text() == "t"
                && words.get(1).is_some_and(|next| next.is_one_of("IL ELLE ON")) =>
        {
            None
        }
        (1, _) => {
            Some(if is_ours || !word.has_small_letter() && is_subject { Operand } else { foreign })
                .filter(|&sense| sense == Operand || phrase.is_none())
        }
        (_, None) if !word.has_small_letter() => {
            (setting.has_small || context.has_word(word) || words.len() < 3 || is_ours)
                .then_some(foreign)
        }
        (_, Some((sense, length))) if !word.has_small_letter() => {
            let is_shouted =
                matches!(sense, Not | Distinct | Same | Each | Once | Title | And | Or)
                    || length > 1;
            let is_named = context.has_word(word)
                && (setting.has_small || is_subject || last.is_some_and(|last| last.sense == Of));
            let is_unknown_word = context.calculation.is_none() && is_subject;
            (is_named || setting.has_small && (is_ours || is_unknown_word) && !is_shouted)
                .then_some(Operand)
        }
        (_, None) if !is_wordy(word) => Some(foreign),
        (_, None) if context.has_word(word) => {
            Some(if context.is_in_small_letters() { Operand } else { Name })
        }
        (_, None) => (is_ours && context.is_in_small_letters()
            || context.calculation.is_none()
                && is_subject
                && word.places.len() <= 6
                && is_alphabetical(word))
        .then_some(Name),
        (_, Some((sense, 1)))
            if context.has_word(word)
                && is_subject
                && (sense == Count || context.is_in_small_letters()) =>
        {
            Some(Name)
        }
        _ => None,
    }
}

/// As `abcd` and `abba` are, and no word of a language.
fn is_alphabetical(word: &Token) -> bool {
    word.text().starts_with("ab") && word.text().chars().all(|letter| ('a'..='f').contains(&letter))
}

/// Leaves out the fillers, and the phrases that only point at the puzzle: "in the sum below".
pub fn essentials(items: &[Item]) -> Vec<Item> {
    let items: Vec<&Item> =
        items.iter().filter(|item| !matches!(item.sense, Filler | Unit)).collect();
    let senses: Vec<Sense> = items.iter().map(|item| item.sense).collect();
    let (mut kept, mut index) = (Vec::<Item>::new(), 0);
    while index < items.len() {
        let (rest, last) = (&senses[index..], kept.last().map(|last| last.sense));
        let is_about_digits = last == Some(Digit)
            && kept.iter().any(|item| matches!(item.sense, Sum | Product | Place(_) | Leading))
            || last == Some(Digit) && rest.iter().any(|sense| matches!(sense, Property(_)));
        let is_long = |at: usize| {
            items.get(at).is_some_and(|item| {
                item.tokens.iter().map(|token| token.places.len()).sum::<usize>() > 1
            })
        };
        let (sense, length) = match rest {
            [In | Of, ..]
                if let Some(length) = pointer_length(rest).filter(|_| !is_about_digits) =>
            {
                (None, length)
            }
            [This, Sum | Product, next @ ..] | [Sum | Product, This, next @ ..]
                if next.first() != Some(&Is)
                    && !kept.iter().any(|item| matches!(item.sense, Max | Min | Value)) =>
            {
                (Some(Calculation), 2)
            }
            [This, ..] => (None, 1),
            // "a four-digit number", "un nombre de quatre chiffres"
            [
                Count,
                Digit,
                Number | Integer | Positive | Outcome | Sum | Product | Calculation | Solution,
                ..,
            ] => (None, 2),
            [Count, Digit, Operand, ..] if is_long(index + 2) => (None, 2),
            [Of | To, Count, Digit, ..] if last == Some(Number) => (None, 3),
            [Number, Of, Value | Solution | Digit | Letter | Carry | May, ..]
            | [Number, Of, Distinct, Value | Solution, ..] => (Some(HowMany), 2),
            [Which, next @ ..] => {
                let is_first =
                    last.is_none_or(|last| last.parts_clauses() || matches!(last, Of | In | To));
                let is_relative = last == Some(Break)
                    && items[index].tokens[0].is_one_of("WHICH")
                    && next.first() == Some(&Is);
                (Some(if is_first && !is_relative { Ask } else { That }), 1)
            }
            // "distinct, non-zero digits"
            [Break | And, Not | Distinct | Positive, ..]
                if last == Some(Distinct)
                    && rest
                        .get(2)
                        .is_some_and(|next| matches!(next, Numeral | Digit | Integer)) =>
            {
                (None, 1)
            }
            // The words of the puzzle, quoted as a phrase: "SEND MORE MONEY".
            [Operand, Operand, ..]
                if is_long(index)
                    && is_long(index + 1)
                    && last != Some(Line)
                    && items[index].tokens.len() == 1
                    && items[index].tokens[0]
                        .places
                        .iter()
                        .all(|place| place.holds == Holds::Letter)
                    && last.is_none_or(|last| !matches!(last, Ask | Of)) =>
            {
                (Some(Name), rest.iter().take_while(|&&sense| sense == Operand).count())
            }
            [sense, ..] => (Some(*sense), 1),
            [] => break,
        };
        let taken = &items[index..index + length];
        let tokens: Vec<Token> = taken.iter().flat_map(|item| item.tokens.clone()).collect();
        kept.extend(sense.map(|sense| Item::new(sense, &tokens)));
        index += length;
    }
    kept
}

/// The length of "in this long multiplication", "of the sum shown" or "in the puzzle".
fn pointer_length(senses: &[Sense]) -> Option<usize> {
    let before = senses[1..]
        .iter()
        .take_while(|sense| matches!(sense, This | Unknown | Each | Solve))
        .count()
        .min(4);
    let after = &senses[1 + before..];
    let nouns = after
        .iter()
        .take_while(|sense| matches!(sense, Calculation | Sum | Product | Title | This))
        .count();
    let is_pointed = senses[0] == In
        || senses[..=before + nouns]
            .iter()
            .any(|sense| matches!(sense, This | Calculation | Title));
    let is_division =
        matches!(after.get(nouns), Some(Of)) && after.get(nouns + 1) == Some(&Operand);
    (nouns > 0 && is_pointed && !is_division).then_some(1 + before + nouns)
}
