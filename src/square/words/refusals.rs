//! Why the text of a square was not accepted.

use crate::{
    language::Lang,
    refusal::{MAX_CHARACTERS, Refusal},
    square::{
        notation::{self, Doubt, DoubtKind, Draft, Error, Problem, offset},
        puzzle::{Flaw, MAX_BRACKETS, MAX_DIGITS, MAX_LETTERS, Square},
        search::Search,
    },
    text::{refusals::too_long, square as text},
};

/// A message quotes this many characters at most.
const LONGEST_QUOTE: usize = 24;

/// The square that a text in the notation sets, or why it sets none. A text with two plausible
/// readings is refused with both.
pub fn read(text: &str, lang: Lang) -> Result<Square, Refusal> {
    let square = notation::read(text).map_err(|error| refusal(text, error, lang));
    let is_french = notation::has_french_title(text);
    // On one line a square is in the notation, where a point is decimal.
    let marks = match is_french {
        true if text.contains('\n') => ".",
        true => "",
        false => ",",
    };
    let is_table = text.trim().contains('\n');
    let doubt = Draft::is_whole(text)
        .then(|| doubt(&Draft::of(text), square.as_ref().ok(), marks, is_table));
    match doubt.flatten() {
        Some(doubt) => Err(Refusal {
            at: span(text, notation::place_of(text, &doubt.typed)),
            ..ask(doubt, is_french, lang)
        }),
        None => square,
    }
}

/// As [`read`], for a form that the sentences of a `text` have filled in. Only a doubt has its place.
pub fn read_form(form: &Draft, text: &str, is_french: bool, lang: Lang) -> Result<Square, Refusal> {
    let is_table = text.trim().contains('\n');
    let square = form.read().map_err(|Error(problem, place)| Refusal {
        at: [0, 0],
        ..refusal(place, Error(problem, place), lang)
    });
    let marks = if is_french { ",." } else { "," };
    doubt(form, square.as_ref().ok(), marks, is_table).map_or(square, |doubt| {
        let place = text
            .matches(&doubt.typed)
            .next()
            .filter(|_| matches!(doubt.kind, DoubtKind::Thousands));
        let at = place.map_or([0, 0], |place| span(text, place));
        Err(Refusal { at, ..ask(doubt, lang == Lang::Fr, lang) })
    })
}

/// What is wrong with a grid, unless it may only be read in two ways.
pub fn fault(grid: &str, lang: Lang) -> Option<Refusal> {
    read(grid, lang).err().filter(|refusal| refusal.readings.is_empty())
}

/// The `marks` may part thousands. A repeated x or 0 is taken at its word, unless only empty
/// cells make the square possible.
fn doubt(form: &Draft, square: Option<&Square>, marks: &str, is_table: bool) -> Option<Doubt> {
    let is_better_empty = |doubt: &Doubt| {
        square.is_some_and(Search::soon_refutes)
            && doubt.readings[0].read().is_ok_and(|empty| !Search::soon_refutes(&empty))
    };
    let thousands = marks.chars().find_map(|mark| notation::thousands(form, mark));
    let filler = || notation::filler(form).filter(is_better_empty);
    thousands.or_else(|| notation::margins(form).filter(|_| is_table)).or_else(filler)
}

fn ask(doubt: Doubt, is_french: bool, lang: Lang) -> Refusal {
    let message = match doubt.kind {
        DoubtKind::Thousands if !doubt.typed.contains(',') => {
            text::point_or_thousands(lang, &doubt.typed)
        }
        DoubtKind::Thousands => text::thousands_or_decimal(lang, &doubt.typed),
        DoubtKind::Margins => text::margins_or_not(lang).into(),
        DoubtKind::Filler => text::empty_or_not(lang, &doubt.typed),
    };
    let readings = doubt.readings.iter().map(|form| form.text(is_french)).collect();
    Refusal { kind: "ambiguous".into(), message, readings, ..Refusal::default() }
}

/// Words again the refusal of one cell, as it was `typed` in the grid: the text respells it as one word.
pub fn quote_cell(refusal: &mut Refusal, (text, at): (&str, [u32; 2]), typed: &str, lang: Lang) {
    if let Err(Error(problem, place)) = notation::read(text)
        && span(text, place) == at
        && refusal.readings.is_empty()
    {
        refusal.message = message(problem, typed.trim(), lang).1;
    }
}

/// Where a slice of `text` starts and ends, in characters.
fn span(text: &str, place: &str) -> [u32; 2] {
    let start = text[..offset(text, place)].chars().count();
    [start, start + place.chars().count()].map(|end| end as u32)
}

fn refusal(text: &str, Error(problem, place): Error, lang: Lang) -> Refusal {
    let (kind, message) = message(problem, place, lang);
    let half_typed = match problem {
        Problem::Size(rows) => rows < 3,
        Problem::UnknownClause(is_started) => is_started,
        Problem::NumberCount(listed, wanted) => listed < wanted,
        Problem::Unfinished | Problem::MissingValue => true,
        _ => false,
    };
    let at = span(text, place);
    Refusal { kind: kind.to_owned(), message, at, half_typed, ..Refusal::default() }
}

/// The stable name of a problem, and a plain text that says what to do about it.
pub fn message(problem: Problem, place: &str, lang: Lang) -> (&'static str, String) {
    let mut quote: String = place.chars().take(LONGEST_QUOTE).collect();
    quote += if quote.len() < place.len() { "…" } else { "" };
    let quote = quote.replace(notation::INERT_SEMICOLON, ";");
    match problem {
        Problem::TooLong => ("too-long", too_long(lang, MAX_CHARACTERS as u64)),
        Problem::Size(rows) => ("square-size", text::size(lang, rows)),
        Problem::Ragged(row, cells, side) => {
            ("row-length", text::ragged(lang, row + 1, cells, side))
        }
        Problem::OtherSize(stated, side) => ("square-size", text::other_size(lang, stated, side)),
        Problem::Unreadable => ("unreadable", text::unreadable(lang, &quote)),
        Problem::Unfinished => ("unfinished", text::unfinished(lang, &quote)),
        Problem::TooDeep => ("too-deep", text::too_deep(lang, MAX_BRACKETS)),
        Problem::TooManyLetters => ("too-many-letters", text::too_many_letters(lang, MAX_LETTERS)),
        Problem::Arithmetic(Flaw::NotLinear) => ("not-linear", text::not_linear(lang, &quote)),
        Problem::Arithmetic(Flaw::DivisionByZero) => {
            ("division-by-zero", text::division_by_zero(lang, &quote))
        }
        Problem::Arithmetic(Flaw::FractionalExponent) => {
            ("fractional-exponent", text::fractional_exponent(lang, &quote))
        }
        Problem::Arithmetic(Flaw::TooLarge) => {
            ("too-large", text::too_large(lang, &quote, MAX_DIGITS as u64))
        }
        Problem::ZeroInProduct => ("zero-in-product", text::zero_in_product(lang).into()),
        Problem::SumInProduct => ("sum-in-product", text::sum_in_product(lang, &quote)),
        Problem::UnknownClause(_) => ("unknown-clause", text::unknown_clause(lang, &quote)),
        Problem::MissingValue => ("missing-value", text::missing_value(lang, &quote)),
        Problem::Repeated => ("repeated-clause", text::repeated_clause(lang, &quote)),
        Problem::SumAndProduct => ("sum-and-product", text::sum_and_product(lang).into()),
        Problem::UnknownLetter => ("unknown-letter", text::unknown_letter(lang, &quote)),
        Problem::NumberCount(listed, wanted) => {
            ("number-count", text::number_count(lang, listed, wanted))
        }
        Problem::Range => ("number-list", text::number_list(lang, &quote)),
    }
}
