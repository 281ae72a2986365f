//! Statements to a puzzle.
//!
//! ```text
//! puzzle    = statement { (";" | "," | "&&") statement }
//! statement = relation | clause
//! relation  = sum comparison sum { comparison sum }
//! sum       = [ "+" | "-" ] product { ("+" | "-") product }
//! product   = signed { ("*" | "/" | "//" | "%") signed }      a bracket multiplies without a sign
//! signed    = [ "-" ] power
//! power     = operand [ "!" ] [ "^" signed ]
//! operand   = word | "'" decimal "'" | "(" sum ")"
//! word      = ( letter | digit | blank ) { letter | digit | blank }
//! clause    = word ("even" | "odd" | "prime" | "square")
//!           | ("find" | "max" | "min") sum
//!           | "rows" word { "," word }
//!           | "base" decimal
//!           | "digits" range { "," range }                    range = decimal [ ".." decimal ]
//!           | "no zero" | "leading zeros" | "repeats" | "exact letters"
//!           | "no carry" | "blanks unlike letters"
//! ```
//!
//! Rules are read first, then relations, then the other clauses, so that the order in which clauses
//! are typed does not change the puzzle.

use num_bigint::BigInt;

use super::{
    clauses::{self, Clause, Keyword},
    error::{Error, ErrorKind, Span},
    letters,
    prose::Statements,
    signs::{self, Meanings},
    tokens::{Holds, Kind, MINUS, PLUS, Place, Token, span_of},
};
use crate::cryptarithm::puzzle::{
    Comparison, Cryptarithm, Expr, MAX_BRACKET_DEPTH, MAX_PLACES, MAX_VALUE_DIGITS, Operator,
    Relation, Rules, Sign, Symbol, Unknown, Word, WordId, Working, WorkingKind,
};

/// Before a bracket, these would be read as a word that multiplies it, and find no solution.
const FUNCTIONS: &str = "SQRT CBRT RACINE ABS FLOOR LOG EXP POW GCD LCM PGCD PPCM";

pub fn blank_puzzle() -> Cryptarithm {
    Cryptarithm {
        base: 10,
        unknowns: Vec::new(),
        words: Vec::new(),
        relations: Vec::new(),
        properties: Vec::new(),
        working: None,
        rules: Rules::default(),
        find: None,
        extreme: None,
    }
}

pub fn parse(statements: Statements, meanings: Meanings) -> Result<Cryptarithm, Error> {
    let Statements { relations, clauses, .. } = statements;
    let mut parser = Parser {
        puzzle: blank_puzzle(),
        rest: Vec::new(),
        last: [0, 0],
        brackets: 0,
        powers: 0,
        letters_are_known: false,
    };
    parser.rules(&clauses)?;
    if relations.is_empty() {
        return Err(clauses.first().map_or(ErrorKind::Empty.at([0, 0]), |clause| {
            ErrorKind::MissingRelation.at(clause.at)
        }));
    }
    for tokens in relations {
        parser.relation(signs::settle(tokens, meanings))?;
    }
    for clause in clauses.iter().filter(|clause| clause.keyword == Keyword::Rows) {
        parser.rows(clause)?;
    }
    parser.letters_are_known = true;
    for clause in &clauses {
        if let Keyword::Property(property) = clause.keyword {
            let word = parser.word(&clause.argument[0])?;
            parser.puzzle.properties.push((word, property));
        }
    }
    for clause in &clauses {
        if let Keyword::Extreme(extreme) = clause.keyword {
            parser.puzzle.extreme = Some((extreme, parser.question(clause)?));
        }
    }
    for clause in clauses.iter().filter(|clause| clause.keyword == Keyword::Find) {
        parser.puzzle.find = Some(parser.question(clause)?);
    }
    Ok(parser.puzzle)
}

struct Parser {
    puzzle: Cryptarithm,
    /// The tokens still to read, last first.
    rest: Vec<Token>,
    /// Where the token that was read last stands.
    last: Span,
    brackets: usize,
    powers: usize,
    /// Questions and properties may only use letters that the puzzle already has.
    letters_are_known: bool,
}

impl Parser {
    fn rules(&mut self, clauses: &[Clause]) -> Result<(), Error> {
        let mut seen = Vec::new();
        for clause in clauses {
            match clause.keyword {
                Keyword::Switch(switch) => *switch.of(&mut self.puzzle.rules) = true,
                Keyword::Property(_) => {}
                _ if clause.argument.is_empty() => {
                    return Err(ErrorKind::UnfinishedClause.at(clause.at));
                }
                keyword if seen.contains(&std::mem::discriminant(&keyword)) => {
                    return Err(ErrorKind::RepeatedClause.at(clause.at));
                }
                keyword => seen.push(std::mem::discriminant(&keyword)),
            }
            if clause.keyword == Keyword::Base {
                self.puzzle.base = clauses::base(&clause.argument)?;
            }
        }
        if let Some(clause) = clauses.iter().find(|clause| clause.keyword == Keyword::Digits) {
            self.puzzle.rules.digits = Some(clauses::digits(&clause.argument, self.puzzle.base)?);
        }
        Ok(())
    }

    fn relation(&mut self, tokens: Vec<Token>) -> Result<(), Error> {
        let whole = span_of(&tokens);
        self.begin(tokens);
        let mut relation = Relation { sides: vec![self.sum()?], comparisons: Vec::new() };
        while let Some(Kind::Comparison(comparison)) = self.peek() {
            self.take();
            relation.comparisons.push(comparison);
            relation.sides.push(self.sum()?);
        }
        self.finish()?;
        if relation.comparisons.is_empty() {
            return Err(ErrorKind::MissingRelation.at(whole));
        }
        self.puzzle.relations.push(relation);
        Ok(())
    }

    fn question(&mut self, clause: &Clause) -> Result<Expr, Error> {
        let has_letter_x = self.puzzle.unknowns.contains(&Unknown::Letter { key: "X".into() });
        let mut meanings = Meanings::of(std::slice::from_ref(&clause.argument));
        meanings.small_x_multiplies &= !has_letter_x;
        self.begin(signs::settle(clause.argument.clone(), meanings));
        let question = self.sum()?;
        self.finish().map(|()| question)
    }

    fn rows(&mut self, clause: &Clause) -> Result<(), Error> {
        let mut tokens = clause.argument.clone();
        tokens
            .iter_mut()
            .filter(|token| token.kind == Kind::Stars)
            .for_each(|token| token.kind = Kind::Word);
        let has_commas = tokens.iter().any(|token| token.kind == Kind::Comma);
        if has_commas || tokens.iter().any(|token| !token.spaced) {
            tokens = signs::join_words(tokens);
        }
        let mut relations = self.puzzle.relations.iter().enumerate();
        let mut working = relations
            .find_map(|(index, relation)| long_operation(index, relation))
            .ok_or(ErrorKind::RowsWithoutOperation.at(clause.at))?;
        for token in tokens.iter().filter(|token| token.kind != Kind::Comma) {
            if token.kind != Kind::Word {
                return Err(unexpected(token));
            }
            working.rows.push(self.word(token)?);
        }
        let (rows, places) =
            (working.rows.len(), |word: WordId| self.puzzle.words[word].symbols.len());
        let fault = match working.kind {
            WorkingKind::Multiplication if rows > places(working.right) => ErrorKind::TooManyRows,
            WorkingKind::Division if rows > 2 * places(working.result) => ErrorKind::TooManyRows,
            WorkingKind::Division if rows % 2 == 1 => ErrorKind::MissingRemainder,
            _ => {
                self.puzzle.working = Some(working);
                return Ok(());
            }
        };
        Err(fault.at(span_of(&tokens)))
    }

    fn begin(&mut self, mut tokens: Vec<Token>) {
        tokens.reverse();
        self.rest = tokens;
    }

    fn finish(&self) -> Result<(), Error> {
        self.rest.last().map_or(Ok(()), |token| Err(unexpected(token)))
    }

    fn peek(&self) -> Option<Kind> {
        self.rest.last().map(|token| token.kind)
    }

    fn take(&mut self) -> Option<Token> {
        let token = self.rest.pop()?;
        self.last = token.at;
        Some(token)
    }

    fn take_if(&mut self, kind: Kind) -> bool {
        self.peek() == Some(kind) && self.take().is_some()
    }

    fn sum(&mut self) -> Result<Expr, Error> {
        let mut terms = Vec::new();
        loop {
            let sign = match self.take_if(MINUS) {
                true => Sign::Minus,
                false if self.take_if(PLUS) || terms.is_empty() => Sign::Plus,
                false => break,
            };
            terms.push((sign, self.product()?));
        }
        Ok(if let [(Sign::Plus, _)] = terms[..] { terms.remove(0).1 } else { Expr::Sum(terms) })
    }

    fn product(&mut self) -> Result<Expr, Error> {
        let mut after_bracket = self.peek() == Some(Kind::Open);
        let first = self.signed()?;
        let mut rest = Vec::new();
        loop {
            let operator = match self.rest.last().map(|token| (token.kind, token.spaced)) {
                Some((Kind::Operator(operator), _)) => {
                    self.take();
                    operator
                }
                Some((Kind::Open, spaced)) if after_bracket || !spaced => Operator::Times,
                Some((Kind::Word, false)) if after_bracket => Operator::Times,
                _ => break,
            };
            after_bracket = self.peek() == Some(Kind::Open);
            rest.push((operator, self.signed()?));
        }
        Ok(if rest.is_empty() { first } else { Expr::Product(Box::new(first), rest) })
    }

    fn signed(&mut self) -> Result<Expr, Error> {
        if self.take_if(MINUS) {
            Ok(Expr::Sum(vec![(Sign::Minus, self.power()?)]))
        } else {
            self.power()
        }
    }

    fn power(&mut self) -> Result<Expr, Error> {
        let mut base = self.operand()?;
        if self.take_if(Kind::Factorial) {
            base = Expr::Factorial(Box::new(base));
        }
        if !self.take_if(Kind::Power) {
            return Ok(base);
        }
        self.powers += 1;
        if self.powers > MAX_BRACKET_DEPTH {
            return Err(ErrorKind::TooDeep.at(self.last));
        }
        let exponent = self.signed()?;
        self.powers -= 1;
        Ok(Expr::Power(Box::new(base), Box::new(exponent)))
    }

    fn operand(&mut self) -> Result<Expr, Error> {
        let token = self.take().ok_or(ErrorKind::MissingOperand.at(self.last))?;
        match token.kind {
            Kind::Word if self.peek() == Some(Kind::Open) && token.is_one_of(FUNCTIONS) => {
                Err(ErrorKind::Function.at(token.at))
            }
            Kind::Word => self.word(&token).map(Expr::Word),
            Kind::Constant => self.constant(&token),
            Kind::Open => {
                self.brackets += 1;
                if self.brackets > MAX_BRACKET_DEPTH {
                    return Err(ErrorKind::TooDeep.at(token.at));
                }
                let inside = self.sum()?;
                self.brackets -= 1;
                match self.take() {
                    Some(next) if next.kind == Kind::Close => Ok(inside),
                    Some(next) if !next.is_comparison() => Err(unexpected(&next)),
                    _ => Err(ErrorKind::UnclosedBracket.at(token.at)),
                }
            }
            Kind::Close => Err(ErrorKind::UnexpectedSign.at(token.at)),
            _ => Err(unexpected(&token)),
        }
    }

    fn constant(&mut self, token: &Token) -> Result<Expr, Error> {
        if token.places.len() as u64 > MAX_VALUE_DIGITS {
            return Err(ErrorKind::ConstantTooLong.at(token.at));
        }
        // A raised exponent is decimal. Where the base makes no difference, it is a plain word.
        let is_raised = token.at[0] == token.places[0].at[0];
        let is_digit =
            token.number().is_some_and(|value| value < u32::from(self.puzzle.base.min(10)));
        if is_raised && (self.puzzle.base == 10 || is_digit) {
            return self.word(token).map(Expr::Word);
        }
        let digits = token.places.iter().map(|place| u32::from(place.glyph.as_bytes()[0] - b'0'));
        Ok(Expr::Constant(digits.fold(BigInt::ZERO, |value, digit| value * 10u32 + digit)))
    }

    fn word(&mut self, token: &Token) -> Result<WordId, Error> {
        if token.places.len() > MAX_PLACES {
            return Err(ErrorKind::WordTooLong.at(token.at));
        }
        let mut word = Word { symbols: Vec::new(), glyphs: Vec::new() };
        for place in &token.places {
            word.symbols.push(self.symbol(place).map_err(|kind| kind.at(place.at))?);
            word.glyphs.push(if place.holds == Holds::Blank {
                "?".into()
            } else {
                place.glyph.clone()
            });
        }
        self.puzzle.words.push(word);
        Ok(self.puzzle.words.len() - 1)
    }

    fn symbol(&mut self, place: &Place) -> Result<Symbol, ErrorKind> {
        let Cryptarithm { base, unknowns, rules, .. } = &mut self.puzzle;
        let unknown = match place.holds {
            Holds::Digit(digit) if digit < *base => return Ok(Symbol::Digit(digit)),
            Holds::Digit(_) => return Err(ErrorKind::DigitOutsideBase(*base)),
            Holds::Blank if self.letters_are_known => return Err(ErrorKind::BlankInClause),
            Holds::Blank => Unknown::Blank,
            Holds::Letter => {
                let letter =
                    Unknown::Letter { key: letters::key(&place.glyph, rules.exact_letters) };
                match unknowns.iter().position(|known| *known == letter) {
                    Some(known) => return Ok(Symbol::Unknown(known)),
                    None if self.letters_are_known => return Err(ErrorKind::UnknownLetter),
                    None => letter,
                }
            }
        };
        unknowns.push(unknown);
        Ok(Symbol::Unknown(unknowns.len() - 1))
    }
}

fn unexpected(token: &Token) -> Error {
    let kind = match token.kind {
        Kind::Word | Kind::Constant | Kind::Open => ErrorKind::MissingOperator,
        Kind::Close => ErrorKind::UnopenedBracket,
        Kind::Point => ErrorKind::DecimalPoint,
        Kind::Unknown | Kind::Apostrophe | Kind::Range => ErrorKind::UnknownCharacter,
        _ => ErrorKind::UnexpectedSign,
    };
    kind.at(token.at)
}

/// A product or a division of two words that equals a third, as a working with no rows yet.
pub fn long_operation(index: usize, relation: &Relation) -> Option<Working> {
    let (
        [Expr::Product(first, rest), Expr::Word(result)]
        | [Expr::Word(result), Expr::Product(first, rest)],
        [Comparison::Equal],
    ) = (&relation.sides[..], &relation.comparisons[..])
    else {
        return None;
    };
    let (Expr::Word(left), [(operator, Expr::Word(right))]) = (&**first, &rest[..]) else {
        return None;
    };
    let kind = match operator {
        Operator::Times => WorkingKind::Multiplication,
        Operator::Over | Operator::Quotient => WorkingKind::Division,
        Operator::Remainder => return None,
    };
    Some(Working {
        kind,
        relation: index,
        left: *left,
        right: *right,
        result: *result,
        rows: Vec::new(),
    })
}
