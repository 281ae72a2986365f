//! Reads the statements that follow the grid.

use super::{Error, Problem, formula, keyword::strip_word, layout::words, linear};
use crate::square::puzzle::{Flaw, Law, Number, Operation, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keyword {
    Sum,
    Product,
    Numbers,
    Find,
    Integers,
    Positive,
    Distinct,
    Semi,
}

/// The English spelling comes first, then the French one, then the others.
const SPELLINGS: [(Keyword, &str); 8] = [
    (Keyword::Sum, "sum,somme,total,magic sum,somme magique"),
    (Keyword::Product, "product,produit,multiplicative,multiplicatif"),
    (Keyword::Numbers, "numbers,nombres"),
    (Keyword::Find, "find,trouver,trouve,calculer"),
    (Keyword::Integers, "integers,entiers,integer,entier,whole,whole numbers,nombres entiers"),
    (Keyword::Positive, "positive,positifs,positif,positives,strictement positifs"),
    (Keyword::Distinct, "distinct,distincts,different,différents,differents"),
    (Keyword::Semi, "semi,semi,semi-magic,semi-magique,no diagonals,sans diagonales"),
];

impl Keyword {
    pub fn spelling(self, french: bool) -> &'static str {
        SPELLINGS[self as usize].1.split(',').nth(french.into()).unwrap_or_default()
    }
}

/// The longest keyword that starts a clause, and what follows it.
pub fn keyword(clause: &str) -> Option<(Keyword, &str)> {
    let mut best: Option<(Keyword, &str)> = None;
    for (keyword, spellings) in SPELLINGS {
        for rest in spellings.split(',').filter_map(|spelling| strip_word(clause, spelling)) {
            if best.is_none_or(|(_, shortest)| rest.len() < shortest.len()) {
                best = Some((keyword, rest));
            }
        }
    }
    best.map(|(keyword, rest)| {
        (keyword, rest.trim_start().trim_start_matches([':', '=', ',']).trim())
    })
}

/// Reads every clause, and gives the text of the magic sum or product if there is one.
pub fn read_all<'a>(
    clauses: &[&'a str],
    square: &mut Square,
) -> Result<Option<&'a str>, Error<'a>> {
    let mut arguments: [Option<&str>; 4] = [None; 4];
    for &clause in clauses {
        // Conditions may follow one another: `distinct positive integers`.
        let mut rest = clause;
        while !rest.is_empty() {
            let (keyword, after) = keyword(rest).ok_or_else(|| unknown(rest))?;
            rest = after;
            match keyword {
                Keyword::Integers => square.integers = true,
                Keyword::Positive => square.positive = true,
                Keyword::Distinct => square.distinct = true,
                Keyword::Semi => square.diagonals = false,
                Keyword::Product if after.is_empty() => square.law = Law::Product,
                _ if after.is_empty() => return Err(Error(Problem::MissingValue, clause)),
                _ if arguments[keyword as usize].replace(after).is_some() => {
                    return Err(Error(Problem::Repeated, clause));
                }
                _ => break,
            }
        }
    }
    let [sum, product, numbers, question] = arguments;
    if product.is_some() {
        square.law = Law::Product;
    }
    if let (Some(sum), Law::Product) = (sum, square.law) {
        return Err(Error(Problem::SumAndProduct, sum));
    }
    let total = sum.or(product);
    if let Some(total) = total {
        let slot = square.sum_slot();
        square.givens[slot] = Some(linear(total, square)?);
    }
    if let Some(list) = numbers {
        square.numbers = read_numbers(list, square)?;
    }
    if let Some(question) = question {
        read_question(question, square)?;
    }
    Ok(total)
}

fn unknown(clause: &str) -> Error<'_> {
    let mut spellings = SPELLINGS.iter().flat_map(|(_, spellings)| spellings.split(','));
    Error(Problem::UnknownClause(spellings.any(|spelling| spelling.starts_with(clause))), clause)
}

fn read_question<'a>(text: &'a str, square: &mut Square) -> Result<(), Error<'a>> {
    let mut scratch = square.clone();
    let mut formula = formula::read(text, &mut scratch).map_err(|problem| Error(problem, text))?;
    for operation in &mut formula.0 {
        // A phone's keyboard may have changed the case of a letter.
        if let Operation::Letter(letter) = operation
            && *letter >= square.letters.len()
        {
            let same = |name: &String| name.eq_ignore_ascii_case(&scratch.letters[*letter]);
            *letter =
                square.letters.iter().position(same).ok_or(Error(Problem::UnknownLetter, text))?;
        }
    }
    match formula.evaluate(&|letter| Law::Sum.letter(letter)) {
        Ok(_) | Err(Flaw::NotLinear) => square.question = Some((text.to_owned(), formula)),
        Err(flaw) => return Err(Error(Problem::Arithmetic(flaw), text)),
    }
    Ok(())
}

/// A comma separates numbers, unless spaces alone give one for each cell.
fn read_numbers<'a>(list: &'a str, square: &mut Square) -> Result<Vec<Number>, Error<'a>> {
    let wanted = square.cell_count();
    let mut scratch = square.clone();
    let by_spaces = expand(&words(list, false), &mut scratch);
    let mut numbers = match by_spaces {
        Ok(numbers) if numbers.len() == wanted => {
            *square = scratch;
            numbers
        }
        _ => expand(&words(list, true), square)?,
    };
    if numbers.len() != wanted {
        let has_decimal_commas = list.contains(' ') && !list.contains(", ");
        let count = if has_decimal_commas { words(list, false).len() } else { 0 };
        let count = if list.contains(',') && count > 1 { count } else { numbers.len() };
        return Err(Error(Problem::NumberCount(count, wanted), list));
    }
    if square.law == Law::Product && numbers.contains(&Number::ZERO) {
        return Err(Error(Problem::ZeroInProduct, list));
    }
    numbers.sort();
    Ok(numbers)
}

/// Writes out `7..15`, `7 to 15` and `1 3 5 … 17`.
fn expand<'a>(items: &[&'a str], square: &mut Square) -> Result<Vec<Number>, Error<'a>> {
    let mut numbers: Vec<Number> = Vec::new();
    let mut stride = None;
    let wanted = square.cell_count();
    for item in items {
        let item = item.trim_end_matches(',');
        let dots = item.find("..").or(item.find('…'));
        let (before, after) = item.split_at(dots.unwrap_or(item.len()));
        let is_link = matches!(item, "to" | "à");
        if !is_link && !matches!(item, "from" | "de") {
            append(&mut numbers, &mut stride, before, square)?;
        }
        if is_link || dots.is_some() {
            stride = Some(match &numbers[..] {
                [] => return Err(Error(Problem::Range, item)),
                [.., a, b] if before.is_empty() && !is_link => b - a,
                _ => Number::ONE,
            });
            append(&mut numbers, &mut stride, after.trim_start_matches(['.', '…']), square)?;
        }
    }
    while let (Some(stride), [.., _, last]) = (&stride, &numbers[..])
        && numbers.len() < wanted
    {
        numbers.push(last + stride);
    }
    Ok(numbers)
}

/// Adds the number `item`, after those that lead to it by `stride`.
fn append<'a>(
    numbers: &mut Vec<Number>,
    stride: &mut Option<Number>,
    item: &'a str,
    square: &mut Square,
) -> Result<(), Error<'a>> {
    /// Far more than any square takes, and few enough to count in the message.
    const LONGEST: i64 = 1000;
    if item.is_empty() {
        return Ok(());
    }
    let end = linear(item, square)?.number().ok_or(Error(Problem::Range, item))?.clone();
    match (stride.take(), numbers.last().cloned()) {
        (Some(stride), Some(mut last)) => {
            let gap = &end - &last;
            let count = Some(&stride).filter(|s| !s.is_zero()).and_then(|s| (&gap / s).small());
            let room = LONGEST - numbers.len() as i64;
            for _ in 0..count
                .filter(|count| (1..room).contains(count))
                .ok_or(Error(Problem::Range, item))?
            {
                last = &last + &stride;
                numbers.push(last.clone());
            }
        }
        _ => numbers.push(end),
    }
    Ok(())
}
