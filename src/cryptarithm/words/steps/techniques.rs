//! The name and the reason of each rule that is taught.

use crate::{
    cryptarithm::proof::Rule, explanation::Technique, language::Lang, text::techniques as say,
};

type Message = fn(Lang) -> &'static str;

pub fn technique(rule: Rule, lang: Lang) -> Option<Technique> {
    let (name, why): (Message, Message) = match rule {
        Rule::Reading
        | Rule::Given
        | Rule::Check
        | Rule::FailedCheck
        | Rule::Answer
        | Rule::Summary
        | Rule::Search => return None,
        Rule::Census => (say::census, say::census_why),
        Rule::Overflow => (say::overflow, say::overflow_why),
        Rule::AddUp => (say::add_up, say::add_up_why),
        Rule::ColumnFails => (say::column_fails, say::column_fails_why),
        Rule::OneDigitLeft => (say::one_digit_left, say::one_digit_left_why),
        Rule::NoDigitLeft => (say::no_digit_left, say::no_digit_left_why),
        Rule::WorkOut => (say::work_out, say::work_out_why),
        Rule::ZeroOrNine => (say::zero_or_nine, say::zero_or_nine_why),
        Rule::PlusOne => (say::plus_one, say::plus_one_why),
        Rule::Twins => (say::twins, say::twins_why),
        Rule::Parity => (say::parity, say::parity_why),
        Rule::ZeroOrFive => (say::zero_or_five, say::zero_or_five_why),
        Rule::CarryCeiling => (say::carry_ceiling, say::carry_ceiling_why),
        Rule::Squeeze => (say::squeeze, say::squeeze_why),
        Rule::Size => (say::size, say::size_why),
        Rule::FewWays => (say::few_ways, say::few_ways_why),
        Rule::Condition => (say::condition, say::condition_why),
        Rule::SharedDigits => (say::shared_digits, say::shared_digits_why),
        Rule::LastDigitStanding => (say::last_digit_standing, say::last_digit_standing_why),
        Rule::Relation => (say::relation, say::relation_why),
        Rule::Substitution => (say::substitution, say::substitution_why),
        Rule::Combine => (say::combine, say::combine_why),
        Rule::Interchangeable => (say::interchangeable, say::interchangeable_why),
        Rule::Split => (say::split, say::split_why),
        Rule::Supposition => (say::supposition, say::supposition_why),
        Rule::Greedy => (say::greedy, say::greedy_why),
        Rule::Outdone => (say::outdone, say::outdone_why),
        Rule::PlaceValue => (say::place_value, say::place_value_why),
        Rule::Block => (say::block, say::block_why),
        Rule::DigitTotal => (say::digit_total, say::digit_total_why),
        Rule::TimesOne => (say::times_one, say::times_one_why),
        Rule::Cancel => (say::cancel, say::cancel_why),
        Rule::RepeatedDigits => (say::repeated_digits, say::repeated_digits_why),
        Rule::LastDigits => (say::last_digits, say::last_digits_why),
        Rule::ShortList => (say::short_list, say::short_list_why),
        Rule::Factors => (say::factors, say::factors_why),
        Rule::Divisibility => (say::divisibility, say::divisibility_why),
    };
    Some(Technique {
        rule: rule.name().into(),
        name: name(lang).into(),
        why: why(lang).into(),
        lesson: rule.lesson()?.id().into(),
    })
}
