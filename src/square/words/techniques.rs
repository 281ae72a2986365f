//! The table of techniques: the stable name of each, its grade, and why it works.

use super::names::Wording;
use crate::{
    explanation::{Grade, Technique},
    language::Lang,
    square::{
        lesson::Topic,
        proof::{Claim, Rule},
        puzzle::Law,
    },
    text::square_steps as text,
};

type Message = fn(Lang) -> &'static str;

#[derive(Clone, Copy)]
pub struct Row {
    /// The step's `rule`, which programs rely on.
    pub rule: &'static str,
    pub grade: Grade,
    /// Its name, and why it works, where that is worth reading.
    lesson: Option<[Message; 2]>,
}

const fn taught(rule: &'static str, grade: Grade, name: Message, why: Message) -> Row {
    Row { rule, grade, lesson: Some([name, why]) }
}

const fn routine(rule: &'static str, grade: Grade) -> Row {
    Row { rule, grade, lesson: None }
}

const GENERAL_FORM: Row =
    taught("general-form", Grade::Hard, text::general_name, text::general_why);

fn of_rule(rule: &Rule) -> Row {
    use Grade::{Easy, Expert, Hard, Medium};
    match rule {
        Rule::Line(_) => taught("line", Easy, text::line_name, text::line_why),
        Rule::Total => taught("total", Medium, text::total_name, text::total_why),
        Rule::Centre => taught("centre", Medium, text::centre_name, text::centre_why),
        Rule::Opposite(_) => {
            taught("opposite-cells", Hard, text::opposite_name, text::opposite_why)
        }
        Rule::Corner(_) => taught("corner", Hard, text::corner_name, text::corner_why),
        Rule::Crossing(..) => {
            taught("crossing-lines", Hard, text::crossing_name, text::crossing_why)
        }
        Rule::Combination(_) => {
            taught("combined-lines", Expert, text::combined_name, text::combined_why)
        }
        Rule::General(_) => GENERAL_FORM,
    }
}

pub fn row(claim: &Claim) -> Row {
    match claim {
        Claim::Find(rule, ..) | Claim::Clash(rule) | Claim::NoRoot(rule, _) => of_rule(rule),
        Claim::Equate(rule, ..) => {
            Row { grade: of_rule(rule).grade.max(Grade::Medium), ..of_rule(rule) }
        }
        Claim::Signs(..) => routine("two-roots", Grade::Expert),
        Claim::Pairs(..) => taught("pairs", Grade::Expert, text::pairs_name, text::pairs_why),
        Claim::Place(_) => {
            taught("place-a-number", Grade::Expert, text::place_name, text::place_why)
        }
        Claim::General => GENERAL_FORM,
        Claim::Convert => routine("convert", Grade::Easy),
        Claim::Break(..) => routine("condition", Grade::Easy),
        Claim::Keep(_) | Claim::Choose(..) => routine("free-choice", Grade::Easy),
        Claim::Answer(_) => routine("answer", Grade::Easy),
        Claim::Solved => routine("check", Grade::Easy),
        Claim::Open => routine("search", Grade::Expert),
    }
}

impl Row {
    pub fn technique(self, Wording { square, lang }: Wording) -> Option<Technique> {
        let [name, why] = self.lesson?;
        let why = match square.law {
            Law::Sum => why(lang).into(),
            Law::Product => format!("{} {}", why(lang), text::with_products(lang)),
        };
        Some(Technique {
            rule: self.rule.into(),
            name: name(lang).into(),
            why,
            lesson: Topic::teaching(self.rule).map_or("", Topic::id).into(),
        })
    }
}
