//! Writes what a sentence says of a square as clauses: "the magic sum is 15" is `sum 15`.

use crate::cryptarithm::{
    notation::{
        Item,
        Sense::{self, *},
    },
    puzzle::Property as Has,
};

pub struct Reader<'a> {
    /// The whole text.
    pub symbols: &'a [char],
    /// What the sentences have said so far, in the square's notation.
    pub clauses: Vec<String>,
    /// The side of the square, if a sentence gave it.
    pub size: Option<u32>,
}

/// How many items at the start have one of these senses.
fn run(items: &[Item], senses: &[Sense]) -> usize {
    items.iter().take_while(|item| senses.contains(&item.sense)).count()
}

impl Reader<'_> {
    pub fn typed(&self, [start, end]: [u32; 2]) -> String {
        self.symbols[start as usize..end as usize].iter().collect()
    }

    /// Adds what a sentence says. `None` if a part of it might change the answer in an unknown way.
    pub fn sentence(&mut self, items: &[Item]) -> Option<()> {
        let has = |sense| items.iter().any(|item| item.sense == sense);
        let is_denied = has(Not) || has(NotNecessarily) || has(Except);
        let (mut rest, mut has_list) = (items, false);
        while let Some((item, after)) = rest.split_first() {
            let length = match item.sense {
                Numeral | Operand | Name | Count if let Some(length) = self.size(rest) => length,
                Risky
                    if self.typed(item.at).starts_with("ord")
                        && let Some(side) = after.first().and_then(Item::number) =>
                {
                    self.size = Some(side);
                    2
                }
                Ask if let Some(length) = self.question(after) => 1 + length,
                Sum | Product if let Some(length) = self.constant(rest) => length,
                // "Find the sum of the four corners" asks for something that the grid does not show.
                Sum | Product
                    if has(Ask)
                        && after.first().is_some_and(|next| next.sense == Of)
                        && !has(Each)
                        && !has(Diagonal) =>
                {
                    return None;
                }
                Numeral | Operand
                    if let Some(length) = self
                        .numbers(rest)
                        .filter(|_| !is_denied || has(Repeat) || has(Times(2))) =>
                {
                    has_list = true;
                    length
                }
                Distinct | Risky
                    if has(Sum)
                        && !is_denied
                        && (item.sense == Risky || !has(Number) && !has(Integer)) =>
                {
                    return None;
                }
                Product => self.add("product"),
                Distinct
                    if !is_denied
                        && (has(Number) || has(Integer) || has(Digit) || items.len() <= 2)
                        && !has(Solution)
                        && !has(HowMany) =>
                {
                    self.add("distinct")
                }
                Repeat if has(Not) => self.add("distinct"),
                Integer if !is_denied => self.add("integers"),
                Positive if !is_denied => self.add("positive"),
                Diagonal if has(Not) || has(Except) => self.add("semi"),
                Numeral if has(Title) && !has(Is) => 1,
                // "Five of the numbers are represented by v, w, x, y and z."
                Operand
                    if self.typed(item.at).chars().count() == 1
                        && (has(Letter) || has(Number) || has(Blank))
                        && !has(Same)
                        && !has(Ask) =>
                {
                    1
                }
                Numeral | Operand | Relation | Multiple | Divides | Composite | Compare(_)
                | Max | Min | Half | Remainder | Suppose => return None,
                Property(Has::Square)
                    if !after.first().is_some_and(|next| next.sense == Number) =>
                {
                    1
                }
                Property(_) => return None,
                Risky | Times(_)
                    if !has(Ask)
                        && !has(Not)
                        && items.iter().any(|item| item.sense.is_subject()) =>
                {
                    return None;
                }
                _ => 1,
            };
            rest = &rest[length..];
        }
        (has_list || !has(Consecutive)).then_some(())
    }

    fn add(&mut self, clause: &str) -> usize {
        self.clauses.push(clause.into());
        1
    }

    /// `3x3`, `3 × 3`, `3 by 3`.
    fn size(&mut self, items: &[Item]) -> Option<usize> {
        let typed = self.typed(items[0].at);
        let (sides, length) = match typed.split_once(['x', 'X', '×']) {
            Some((a, b)) => ([a, b].map(|side| side.trim().parse().ok()), 1),
            None => ([items[0].number(), items.get(1)?.number()], 2),
        };
        self.size =
            Some(sides[0].filter(|&side| sides[1] == Some(side) && (3..=8).contains(&side))?);
        Some(length)
    }

    /// "What is x + y?", "the sum of a and b". The others are answered by the grid.
    fn question(&mut self, items: &[Item]) -> Option<usize> {
        let mut start = run(
            items,
            &[
                Is,
                Of,
                Value,
                Number,
                Letter,
                May,
                Blank,
                That,
                Use,
                In,
                Calculation,
                Unknown,
                Property(Has::Square),
            ],
        );
        let sign =
            items.get(start).map(|item| item.sense).filter(|sense| matches!(sense, Sum | Product));
        start += sign.map_or(0, |_| 1 + run(&items[start + 1..], &[Of, Value, Number]));
        let listed = &items[start..start + run(&items[start..], &[Operand, Break, And])];
        let operands: Vec<_> = listed
            .iter()
            .filter(|item| item.sense == Operand)
            .map(|item| self.typed(item.at).replace('$', ""))
            .collect();
        match (&operands[..], sign) {
            ([], _) => return None,
            ([only], _) => self.clauses.push(format!("find {only}")),
            (_, Some(sign)) => self
                .clauses
                .push(format!("find {}", operands.join(if sign == Sum { "+" } else { "×" }))),
            _ => {}
        }
        Some(start + listed.len())
    }

    /// "The magic sum is 15", "each row, column and diagonal adds up to 34".
    fn constant(&mut self, items: &[Item]) -> Option<usize> {
        let start = 1 + run(
            &items[1..],
            &[
                Of,
                In,
                Each,
                Line,
                Diagonal,
                Magic,
                Is,
                To,
                And,
                Or,
                Break,
                Same,
                Number,
                Count,
                Blank,
                Property(Has::Square),
            ],
        );
        let between = |sense| items[1..start].iter().any(|item| item.sense == sense);
        let is_one_line = !between(Each) && !between(Magic) && between(Diagonal) != between(Line);
        let length = self.value_length(&items[start..]).filter(|_| !is_one_line)?;
        let value = self.typed([items[start].at[0], items[start + length - 1].at[1]]);
        self.clauses
            .push(format!("{} {value}", if items[0].sense == Sum { "sum" } else { "product" }));
        Some(start + length)
    }

    /// A number with a decimal comma is three items.
    fn value_length(&self, items: &[Item]) -> Option<usize> {
        let is_glued = |a: &Item, b: &Item| a.at[1] == b.at[0];
        match items {
            [whole, comma, decimals, rest @ ..]
                if [comma.sense, decimals.sense] == [Break, Numeral]
                    && is_glued(whole, comma)
                    && is_glued(comma, decimals)
                    && !rest.first().is_some_and(|next| {
                        next.sense == Break
                            && rest.get(1).is_some_and(|after| is_glued(next, after))
                    }) =>
            {
                Some(3)
            }
            [value, ..] => matches!(value.sense, Numeral | Operand).then_some(1),
            [] => None,
        }
    }

    /// "from 1 to 9", "2, 4, 6, …, 18".
    fn numbers(&mut self, items: &[Item]) -> Option<usize> {
        let is_number = |item: &Item| {
            item.sense == Numeral
                || item.sense == Operand && !self.typed(item.at).contains(char::is_alphabetic)
        };
        let listed = items
            .iter()
            .take_while(|item| is_number(item) || matches!(item.sense, Break | And | To))
            .count();
        let listed = &items[..items[..listed].iter().rposition(is_number)? + 1];
        let numbers: Vec<String> =
            listed.iter().filter(|item| is_number(item)).map(|item| self.typed(item.at)).collect();
        let written = match &numbers[..] {
            [] | [_] => return None,
            [low, high] => format!("{low}..{high}"),
            [first @ .., last] if listed.iter().any(|item| item.sense == To) => {
                format!("{},…,{last}", first.join(","))
            }
            _ => numbers.join(" "),
        };
        self.clauses.push(format!("numbers {written}"));
        Some(listed.len())
    }
}
