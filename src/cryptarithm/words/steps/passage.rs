//! Words a deduction: in full, in the rows folded under it, and in a cell of a table.

use super::{
    branch::Verdict,
    cases,
    clauses::Setting,
    closing,
    context::Context,
    facts::Mood,
    phrases::{Detail, Speaker, Thread},
    readings, reply,
    sentences::{Part, Sentence, chain, sentences, with_reasons_first},
};
use crate::{
    cryptarithm::proof::{
        Act, Claim, Deduction, Quantity, Reading, Rule, Says, Source, Voice, Warrant, each_once,
    },
    explanation,
    text::{common, steps as say},
};

pub struct Passage<'a> {
    pub sentences: Vec<Sentence>,
    pub trials: Vec<explanation::Trial>,
    /// What its step has said, once it is said.
    pub thread: Thread<'a>,
}

/// `earlier` are the claims that stand before it. `is_last` is for the deduction that ends the whole proof.
pub fn word<'a>(
    context: &Context,
    deduction: &'a Deduction,
    earlier: &[&'a Claim],
    thread: Thread<'a>,
    is_last: bool,
) -> Passage<'a> {
    let (lang, opens_step) = (context.lang, thread.is_new());
    let mut speaker = Speaker::new(context.formulas, earlier, thread, Detail::Full);
    speaker.supposed = supposed(deduction);
    let phrases = speaker.phrases(&deduction.claims, deduction.act == Act::Claims);
    let mut all = sentences(lang, &phrases, opens_step, &mut speaker.thread.follows_so);
    let context = &Context { formulas: speaker.formulas, ..*context };
    let mut instead = |own: Vec<String>| {
        all.clear();
        own
    };
    let more = match &deduction.act {
        Act::Reads(reading) => instead(readings::reading(context, *reading)),
        Act::Orders
            if let [Claim { says: says @ Says::Ascending(letters), .. }] =
                &deduction.claims[..] =>
        {
            let order = context.formulas.clause(says, Setting::RECALLED);
            instead(vec![say::we_order(lang, &context.formulas.nouns(letters), &order)])
        }
        Act::Claims | Act::Splits | Act::Orders => Vec::new(),
        Act::Keeps(_) if matches!(supposed(deduction)[..], [_, Quantity::Carry(_)]) => {
            vec![say::one_will_hold_with_carry(lang, deduction.cases.len())]
        }
        // The cases of several letters have just been counted.
        Act::Keeps(_) if supposed(deduction).len() > 1 => {
            vec![say::we_rule_out(lang, deduction.cases.len())]
        }
        Act::Keeps(_) => vec![say::one_will_hold(lang, deduction.cases.len() as u64)],
        Act::Prefers(letter, kept) => {
            let is_first = earlier
                .iter()
                .all(|claim| claim.voice != Voice::Try || claim.warrant != Warrant::Supposed);
            cases::greedy(context, *letter, kept, &speaker.reasons_left(), is_first)
        }
        Act::Outdoes(example) => cases::outdone(context, example),
        Act::Solves(solutions) => closing::solved(context, solutions, is_last),
        Act::Breaks(digits, fault) => {
            vec![say::with_these_digits(lang, &closing::fault(context, digits, *fault))]
        }
        Act::Answers { examples, .. } if closing::quotes_the_question(context) => {
            instead(closing::answer(context, examples, is_last))
        }
        Act::Answers { examples, .. } => closing::answer(context, examples, is_last),
        Act::SumsUp { solutions, orders } => instead(closing::summary(context, solutions, *orders)),
        Act::Stops(_) if !is_last => vec![say::left_to_the_computer(lang).into()],
        Act::Stops(obstacle) => instead(closing::left_to_search(context, *obstacle)),
    };
    let part = match deduction.act {
        Act::Reads(Reading::Rewritten(_) | Reading::Decimals(_)) => Part::Rewriting,
        _ => Part::Other,
    };
    all.extend(more.into_iter().map(|text| Sentence { text, part }));
    if deduction.fails() {
        let text = if is_last { common::so_no_solution(lang) } else { say::impossible(lang) };
        all.push(Sentence { text: text.into(), part: Part::Verdict });
    }
    // The cases above a summary have shown each solution.
    if matches!(deduction.act, Act::Solves(_) | Act::Answers { .. }) {
        speaker.folded = closing::rows(context, deduction.act.solutions());
    }
    Passage { sentences: all, trials: speaker.folded, thread: speaker.thread }
}

/// What the cases of the deduction suppose.
pub fn supposed(deduction: &Deduction) -> Vec<Quantity> {
    let assumed = deduction.cases.iter().flat_map(|case| &case.assumed);
    let tried = assumed.filter(|it| it.voice == Voice::Try).filter_map(|it| it.says.fact());
    each_once(tried.map(|it| it.quantity))
}

/// Where to look, without what will be found there.
pub fn prompt(context: &Context) -> String {
    let (claims, formulas, lang) = (&context.deduction.claims, &context.formulas, context.lang);
    let mut columns = Vec::new();
    for claim in claims {
        columns.extend(claim.source().and_then(Source::column));
        if let Says::Twins { columns: twins, .. } = claim.says {
            columns.extend(twins);
        }
    }
    let first = claims.iter().find(|it| it.source().is_some() || it.voice == Voice::Quote);
    let has = |test: fn(&Says) -> bool| claims.iter().any(|it| test(&it.says));
    match first.map(|it| (it.source(), &it.says)) {
        _ if context.deduction.rule == Rule::Divisibility => say::recall_divisibility(lang).into(),
        _ if !columns.is_empty() => {
            say::look_at(lang, &Vec::from_iter(columns.iter().map(|&it| formulas.column(it))))
        }
        Some((None, Says::Compare(left, link, right))) => {
            say::recall(lang, &formulas.comparison(left, *link, right, Mood::Recalled))
        }
        Some((Some(Source::Ending(..)), _)) => say::look_at_last_digits(lang).into(),
        Some((None, Says::Stated(_) | Says::NoCarry)) => String::new(),
        _ if has(|it| matches!(it, Says::Bound(_) | Says::Beyond(_) | Says::Longer(_))) => {
            say::look_at_size(lang).into()
        }
        Some(_) => say::look_at_the_whole(lang).into(),
        None if context.deduction.act == Act::Claims
            && context.deduction.rule.lesson().is_some() =>
        {
            say::look_at_free_digits(lang).into()
        }
        None => String::new(),
    }
}

/// How the deduction closes or splits its case, for the last two cells of a row: in each way, the fullest first.
pub fn in_brief(context: &Context, earlier: &[&Claim]) -> Vec<Verdict> {
    let (deduction, lang) = (context.deduction, context.lang);
    let alone = |outcome: String| Verdict::new(String::new(), outcome, 0);
    let clauses = match &deduction.act {
        Act::Breaks(digits, fault) => vec![closing::fault(context, digits, *fault)],
        Act::Solves(solutions) if solutions.len() > 1 => {
            vec![say::several_solutions(lang, solutions.len() as u64)]
        }
        Act::Solves(solutions) => {
            let has_a_relation = !context.subject().puzzle.relations.is_empty();
            let written = closing::calculation(context, &solutions[0]);
            Vec::from_iter(
                written.map(|it| if has_a_relation { it } else { say::it_works(lang, &it) }),
            )
        }
        Act::Answers { examples, .. } => {
            let answer = reply::in_brief(context, examples);
            let example = closing::calculation(context, &examples[0])
                .map(|it| say::as_in(lang, &answer, &it));
            example.into_iter().filter(|_| examples.len() == 1).chain([answer]).collect()
        }
        Act::Stops(_) => vec![say::for_the_computer(lang).into()],
        _ => Vec::new(),
    };
    let mut all: Vec<_> = clauses.into_iter().map(alone).collect();
    let details = Detail::IN_A_CELL
        .into_iter()
        .filter(|_| matches!(deduction.act, Act::Claims | Act::Splits));
    for (brevity, detail) in details.enumerate() {
        let mut speaker = Speaker::new(context.formulas, earlier, Thread::default(), detail);
        speaker.supposed = supposed(deduction);
        let phrases = with_reasons_first(lang, speaker.phrases(&deduction.claims, false));
        all.extend((0..phrases.len()).map(|at| {
            let (lead, outcome) = (chain(lang, &phrases[..at]), chain(lang, &phrases[at..]));
            let objects = at > 0 && phrases[at].voice == Voice::But;
            Verdict::new(
                lead,
                if objects { say::but_in_a_cell(lang, &outcome) } else { outcome },
                brevity,
            )
        }));
    }
    all.extend((all.is_empty() && !deduction.fails()).then(|| alone(say::it_checks(lang).into())));
    all
}
