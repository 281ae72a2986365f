//! Names the right option of a multiple choice.

use super::{
    choices::{Choice, Choices, Says, Wanted},
    clause::{Clause, Role},
    cryptarithm::{read_first, shows_solution, some_solutions},
    problem::{Problem, Puzzle},
    wording::{key, vocabulary::has},
};
use crate::{
    cryptarithm::{
        notation::{self, Writer},
        puzzle::{Asked, Cryptarithm},
        words::solutions::total,
    },
    language::Lang,
    square::{notation::read_number, puzzle::Number},
    text::solutions as say,
};

/// What a finished search found.
pub struct Answer<'a> {
    /// Those that the question takes, as `14` or `-8/5`.
    pub values: &'a [String],
    /// Of solutions, in decimal digits.
    pub count: &'a str,
}

fn is_a_question(typed: &str) -> bool {
    let mut words = typed.split(|mark: char| !mark.is_alphabetic()).map(key);
    typed.contains('?') || words.any(|word| has("ASKING", &word) || has("SEEKING", &word))
}

/// Nothing if a value has a digit that the base lacks.
fn read_in_base(says: &Says, base: u8) -> Option<Says> {
    let (Says::Values(values), false) = (says, base == 10) else { return Some(says.clone()) };
    let again = |value: &Number| {
        read_number(&i64::from_str_radix(&value.exact(), base.into()).ok()?.to_string())
    };
    values.iter().map(again).collect::<Option<_>>().map(Says::Values)
}

impl Problem {
    /// The options of a multiple choice, each with its letter.
    #[cfg(any(target_arch = "wasm32", test, fuzzing))]
    pub fn options(&self) -> Vec<String> {
        self.choices.iter().flat_map(|it| &it.options).map(Choice::written).collect()
    }

    /// The question that the options answer, as it was typed, unless the notation says as much.
    #[cfg(any(target_arch = "wasm32", test, fuzzing))]
    pub fn question_of_options(&self, text: &str) -> Option<String> {
        let (choices, symbols) = (self.choices.as_ref()?, Vec::from_iter(text.chars()));
        if let Some((_, question)) = self.wanted {
            return Some(question.typed(&symbols));
        }
        let before =
            self.clauses.iter().filter(|it| it.at[0] < choices.at[0] && it.role != Role::Notation);
        let asked = before.map(|it| it.typed(&symbols)).rfind(|it| is_a_question(it));
        asked.filter(|_| !self.has_a_question())
    }

    pub fn has_a_question(&self) -> bool {
        match &self.puzzle {
            Ok(Puzzle::Cryptarithm(it)) => it.find.is_some() || it.extreme.is_some(),
            Ok(Puzzle::Square(it)) => it.question.is_some() || !it.asked.is_empty(),
            Err(_) => true,
        }
    }

    /// The options that answer the question as it was asked. Nothing if they cannot be judged.
    pub fn right_options(&self, answer: &Answer) -> Option<Vec<&Choice>> {
        let Choices { options, at } = self.choices.as_ref()?;
        self.clauses.iter().find(|it| it.at == *at && it.role == Role::Used)?;
        let says: Vec<_> = options.iter().map(|option| self.as_value(option)).collect();
        let right = self.right_among(options, &says, answer)?;
        // The options of a puzzle in another base may be in that base, or in ten.
        let base = self.cryptarithm().map_or(10, |it| it.base);
        let in_base: Option<Vec<_>> = says.iter().map(|it| read_in_base(it, base)).collect();
        let rival =
            in_base.filter(|it| *it != says).map(|it| self.right_among(options, &it, answer));
        rival.is_none_or(|it| it.as_ref() == Some(&right)).then_some(right)
    }

    fn right_among<'a>(
        &self,
        options: &'a [Choice],
        says: &[Says],
        answer: &Answer,
    ) -> Option<Vec<&'a Choice>> {
        let values = self.values(answer)?;
        let wanted = self.wanted.map(|(wanted, _)| wanted);
        let is_possible = |(option, says): (&Choice, &Says)| match says {
            Says::Values(listed) if !values.is_empty() => {
                Some(listed.iter().all(|it| values.contains(it)))
            }
            Says::Conditions => self
                .with(&option.text)
                .filter(|it| it.extreme.is_none())
                .map(|it| shows_solution(&it)),
            Says::NoneOfThese | Says::Undetermined => Some(false),
            _ => None,
        };
        let possible: Vec<bool> =
            options.iter().zip(says).map(is_possible).collect::<Option<_>>()?;
        let is_right = |&index: &usize| match (&says[index], wanted) {
            (Says::NoneOfThese | Says::Undetermined, _) => false,
            (Says::Values(listed), Some(Wanted::Impossible)) => {
                !listed.iter().any(|it| values.contains(it))
            }
            (_, Some(Wanted::Impossible)) => !possible[index],
            (Says::Values(listed), None | Some(Wanted::Solutions)) => {
                possible[index] && listed.len() == values.len()
            }
            (Says::Conditions, None) => self.always_holds(&options[index].text, answer.count),
            _ => possible[index],
        };
        let right: Vec<_> =
            (0..options.len()).filter(is_right).map(|index| &options[index]).collect();
        // A condition that only some solutions meet is neither right nor wrong.
        let is_open = says.iter().zip(&possible).any(|it| it == (&Says::Conditions, &true));
        if right.is_empty() && is_open && wanted.is_none() && !says.contains(&Says::Undetermined) {
            return None;
        }
        let fallback = match (values.len() > 1 || is_open) && wanted.is_none() {
            true => Says::Undetermined,
            false => Says::NoneOfThese,
        };
        Some(if right.is_empty() {
            options.iter().filter(|it| it.says == fallback).collect()
        } else {
            right
        })
    }

    /// Values are no use as options where nothing is asked, nor are any to another question.
    pub(super) fn set_idle_options_aside(&mut self, text: &str) {
        let Some(choices) = &self.choices else { return };
        let are_values = choices.options.iter().all(|it| it.says != Says::Conditions);
        let is_idle = !self.has_a_question() && self.wanted.is_none() && are_values
            || self.has_other_question(text, choices.at[0], are_values);
        let own = self.clauses.iter_mut().filter(|it| it.at == choices.at && it.role == Role::Used);
        own.filter(|_| is_idle).for_each(|it| it.role = Role::SetAside);
    }

    /// Whether the options at a place may answer another question than the one that is solved.
    fn has_other_question(&self, text: &str, place: u32, are_values: bool) -> bool {
        let symbols: Vec<char> = text.chars().collect();
        let asks = |clause: &&Clause| is_a_question(&clause.typed(&symbols));
        let (before, after) =
            self.clauses.split_at(self.clauses.partition_point(|it| it.at[0] <= place));
        let last = |clauses: &[Clause], roles: &[Role]| {
            clauses.iter().filter(|it| roles.contains(&it.role)).rfind(asks).map(|it| it.role)
        };
        match last(before, &[Role::Used, Role::LeftOut]) {
            Some(role) => role == Role::LeftOut || last(after, &[Role::Used]).is_some(),
            None => {
                // A question that is no whole sentence, such as "then B =", comes last.
                let mut since = before
                    .iter()
                    .rev()
                    .filter(|it| it.at[0] != place)
                    .take_while(|it| it.role != Role::Used);
                since.any(|it| it.role == Role::LeftOut)
                    || are_values && last(before, &[Role::SetAside]).is_some()
            }
        }
    }

    /// The cryptarithm with more statements, if they bring no new letter.
    fn with(&self, statements: &str) -> Option<Cryptarithm> {
        let text = format!("{}; {statements}", notation::write(self.cryptarithm()?));
        read_first(&text).ok().filter(|it| it.new_letters().is_empty())
    }

    /// Whether a short search shows that all `count` solutions meet some statements.
    fn always_holds(&self, statements: &str, count: &str) -> bool {
        let meets_all = |(puzzle, count): (Cryptarithm, usize)| {
            count > 0 && some_solutions(&puzzle, count).solutions.len() == count
        };
        self.with(statements).zip(count.parse().ok()).is_some_and(meets_all)
    }

    /// Where T is asked for, the option `T = 7` is the option 7.
    pub(super) fn as_value(&self, option: &Choice) -> Says {
        let value = || {
            let (puzzle, (name, value)) = (self.cryptarithm()?, option.text.split_once('=')?);
            let asked = puzzle.find.as_ref().or(puzzle.extreme.as_ref().map(|it| &it.1))?;
            let is_asked = Writer::compact(puzzle)
                .expression(asked)
                .eq_ignore_ascii_case(&name.replace(' ', ""));
            read_number(value.trim()).filter(|_| is_asked && puzzle.asked == Asked::Values)
        };
        value().map_or_else(|| option.says.clone(), |value| Says::Values(vec![value]))
    }

    /// What the options are compared with. Nothing for a formula, or a puzzle with no solution.
    pub(super) fn values(&self, answer: &Answer) -> Option<Vec<Number>> {
        let values = match self.cryptarithm().map(|puzzle| puzzle.asked) {
            _ if matches!(self.wanted, Some((Wanted::Solutions, _))) => vec![answer.count.into()],
            _ if answer.count == "0" => return None,
            Some(Asked::Count) => vec![answer.values.len().to_string()],
            Some(Asked::Total) => vec![total(answer.values)?],
            Some(Asked::Values) | None => answer.values.to_vec(),
        };
        values.iter().map(|value| read_number(value)).collect()
    }

    /// The same, as `14` or `-8/5`.
    #[cfg(any(target_arch = "wasm32", test, fuzzing))]
    pub fn right_values(&self, answer: &Answer) -> Vec<String> {
        self.values(answer).unwrap_or_default().iter().map(Number::exact).collect()
    }

    /// Plain text.
    pub fn verdict(&self, answer: &Answer, lang: Lang) -> Option<String> {
        let named: Vec<_> = self.right_options(answer)?.into_iter().map(Choice::written).collect();
        Some(match &named[..] {
            [] if self.wanted.is_none() && self.values(answer)?.len() > 1 => {
                say::no_single_option(lang).into()
            }
            [] => say::no_option_fits(lang).into(),
            [only] => say::right_option(lang, only),
            _ => say::right_options(lang, &named),
        })
    }
}
