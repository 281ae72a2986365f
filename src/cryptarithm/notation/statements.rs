//! Splits tokens into relations and clauses.

use super::{
    clauses::{self, Clause, Keyword},
    error::{Error, ErrorKind},
    tokens::{Kind, Token, span_of},
};

#[derive(Default)]
pub struct Statements {
    pub relations: Vec<Vec<Token>>,
    pub clauses: Vec<Clause>,
}

pub fn statements(tokens: &[Token]) -> Result<Statements, Error> {
    let mut all = Statements::default();
    for sentence in tokens.split(|token| token.kind == Kind::Separator) {
        let mut in_list = false;
        for part in
            sentence.split(|token| token.kind == Kind::Comma).filter(|part| !part.is_empty())
        {
            if part.iter().any(Token::is_comparison) {
                all.relations.push(part.to_vec());
                in_list = false;
            } else if let Some(clause) = clauses::clause(part) {
                in_list = matches!(clause.keyword, Keyword::Digits | Keyword::Rows);
                all.clauses.push(clause);
            } else if let Some(list) = all.clauses.last_mut().filter(|_| in_list) {
                list.argument.push(Token::sign(Kind::Comma, span_of(part)));
                list.argument.extend_from_slice(part);
            } else if all.relations.is_empty() || part.iter().any(Token::is_arithmetic) {
                all.relations.push(part.to_vec());
            } else {
                return Err(ErrorKind::UnknownClause.at(span_of(part)));
            }
        }
    }
    Ok(all)
}
