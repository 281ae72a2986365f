//! The reasoning for a cryptarithm. A clause starts in lower case and has no full stop; a sentence
//! starts with a word, so that it never runs into a digit that ends the one before.

use crate::{
    language::{
        Lang::{self, En, Fr},
        capitalised,
    },
    markup::{plain, with_minus},
};

/// "on retient 1", or "on ne retient rien".
fn negated(subject: &str, verb: &str, amount: Option<String>) -> String {
    amount
        .map_or(format!("{subject} ne {verb} rien"), |amount| format!("{subject} {verb} {amount}"))
}

/// "la colonne reçoit 1 de retenue", or "la colonne ne reçoit aucune retenue".
fn receiving(column: &str, verb: &str, amount: Option<String>) -> String {
    amount.map_or(format!("{column} ne {verb} aucune retenue"), |amount| {
        format!("{column} {verb} {amount} de retenue")
    })
}

fn neither(values: &[String]) -> String {
    if let [only] = values { format!("pas {only}") } else { format!("ni {}", values.join(" ni ")) }
}

fn que(clause: &str) -> String {
    format!("{}{clause}", if clause.starts_with(['a', 'i', 'o', 'u']) { "qu’" } else { "que " })
}

/// After « comme », French brings in each further reason with « que ».
fn with_que(reasons: &[String]) -> String {
    let later = reasons.iter().skip(1).map(|it| que(it));
    Fr.all_of(&Vec::from_iter(reasons.iter().take(1).cloned().chain(later)))
}

/// Whether a comma alone would part two numbers, as in "as 3 × 111 = 333, 11 × Q + R = 49".
fn runs_on(reasons: &[String], clause: &str) -> bool {
    let is_digit = |it: char| it.is_ascii_digit();
    clause.ends_with(['`', '*'])
        && clause.matches(['`', '*']).count() == 2
        && plain(clause).starts_with(is_digit)
        && reasons.last().is_some_and(|last| plain(last).ends_with(is_digit))
}

fn without_repeating(subject: &str, clauses: &[String], lang: Lang) -> String {
    let later = clauses.iter().skip(1).map(|it| it.strip_prefix(subject).unwrap_or(it).into());
    lang.all_of(&Vec::from_iter(clauses.iter().take(1).cloned().chain(later)))
}

// Columns and carries.
messages! {
    thousandths { En: "thousandths"; Fr: "millièmes"; }
    hundredths { En: "hundredths"; Fr: "centièmes"; }
    tenths { En: "tenths"; Fr: "dixièmes"; }
    units { En: "units"; Fr: "unités"; }
    tens { En: "tens"; Fr: "dizaines"; }
    hundreds { En: "hundreds"; Fr: "centaines"; }
    thousands { En: "thousands"; Fr: "milliers"; }
    ten_thousands { En: "ten thousands"; Fr: "dizaines de mille"; }
    hundred_thousands { En: "hundred thousands"; Fr: "centaines de mille"; }
    millions { En: "millions"; Fr: "millions"; }
    the_place(name: &str) { En: "the {name}"; Fr: "la colonne des {name}"; }
    the_column(number: usize) { En: "column {number} from the right"; Fr: "la {number}e colonne depuis la droite"; }
    place_heading(name: &str) { En: "{name}", name = capitalised(name); Fr: "{name}", name = capitalised(name); }
    column_heading(number: usize) { En: "Column {number}"; Fr: "Colonne {number}"; }
    place_of(place: &str, number: &str) { En: "{place} of {number}"; Fr: "{place} de {number}"; }
    place_of_row(place: &str, number: usize) { En: "{place} of row {number}"; Fr: "{place} de la ligne {number}"; }
    place_of_total(place: &str) { En: "{place} of the total"; Fr: "{place} du total"; }
    row_heading(number: usize) { En: "Row {number}"; Fr: "Ligne {number}"; }
    last_digits(places: usize) {
        En: "{text}", text = if places == 1 { "Last digit".into() } else { format!("Last {places} digits") };
        Fr: "{text}", text = if places == 1 { "Dernier chiffre".into() } else { format!("Les {places} derniers chiffres") };
    }
    carry { En: "carry"; Fr: "retenue"; }
    borrow { En: "borrow"; Fr: "retenue"; }
    names_carry(letter: &str, carry: &str) { En: "{letter} for the {carry}"; Fr: "{letter} la {carry}"; }
    we_write(names: &str) { En: "write {names}"; Fr: "on note {names}"; }
    carries { En: "carries"; Fr: "retenues"; }
    carry_into_place(name: &str) { En: "carry into the {name}"; Fr: "retenue des {name}"; }
    carry_into_column(number: usize) { En: "carry into column {number}"; Fr: "retenue de la colonne {number}"; }
    the_carry(carry: &str) { En: "the {carry}"; Fr: "la {carry}"; }
    the_total_carried { En: "the total of the carries"; Fr: "le total des retenues"; }
    the_total { En: "the total"; Fr: "le total"; }
    is_carried(amount: Option<String>) {
        En: "{amount} is carried", amount = amount.unwrap_or("nothing".into());
        Fr: "{clause}", clause = negated("on", "retient", amount);
    }
    is_passed_on(amount: Option<String>, would: bool) {
        En: "{amount} {is} passed on", amount = amount.unwrap_or("nothing".into()), is = if would { "would be" } else { "is" };
        Fr: "{clause}", clause = receiving("la colonne", if would { "transmettrait" } else { "transmet" }, amount);
    }
    column_receives(amount: Option<String>, would: bool) {
        En: "the column {receives} {amount}", amount = amount.unwrap_or("nothing".into()), receives = if would { "would receive" } else { "receives" };
        Fr: "{clause}", clause = receiving("la colonne", if would { "recevrait" } else { "reçoit" }, amount);
    }
    is_even_carry(carry: &str) { En: "the {carry} is even"; Fr: "la {carry} est paire"; }
    is_odd_carry(carry: &str) { En: "the {carry} is odd"; Fr: "la {carry} est impaire"; }
    that_carry_is(amount: &str) { En: "that carry is {amount}"; Fr: "cette retenue vaut {amount}"; }
    receives_and_passes(received: Option<String>, passed: Option<String>) {
        En: "the column receives {received} and passes on {passed}", received = received.unwrap_or("nothing".into()), passed = passed.unwrap_or("nothing".into());
        Fr: "{received} et {passed}", received = receiving("la colonne", "reçoit", received), passed = passed.map_or("n’en transmet pas".into(), |it| format!("en transmet {it}"));
    }
    is_carried_into(amount: Option<String>, column: &str) {
        En: "{column} {receive} {amount}", amount = amount.unwrap_or("nothing".into()), receive = if column.starts_with("the ") { "receive" } else { "receives" };
        Fr: "{clause}", clause = receiving(column, "reçoit", amount);
    }
    we_borrow(amount: Option<String>) {
        En: "{clause}", clause = amount.map_or("nothing is borrowed".into(), |it| format!("we borrow {it}"));
        Fr: "{clause}", clause = amount.map_or("on n’emprunte rien".into(), |it| format!("on emprunte {it}"));
    }
    has_lent(amount: Option<String>) {
        En: "the column has lent {amount}", amount = amount.unwrap_or("nothing".into());
        Fr: "{clause}", clause = amount.map_or("la colonne n’a rien prêté".into(), |it| format!("la colonne a prêté {it}"));
    }
    remember(reasons: &[String]) { En: "recall that {all}", all = En.all_of(reasons); Fr: "on sait {all}", all = Fr.all_of(&Vec::from_iter(reasons.iter().map(|it| que(it)))); }
    was_borrowed(amount: Option<String>, column: &str) {
        En: "{amount} is borrowed from {column}", amount = amount.unwrap_or("nothing".into());
        Fr: "{clause} à {column}", clause = amount.map_or("on n’emprunte rien".into(), |it| format!("on emprunte {it}"));
    }
    carried_to(value: i64, column: &str) {
        En: "{value} carried into {column}", value = if value == 0 { "nothing".into() } else { with_minus(&value) };
        Fr: "{carry} dans {column}", carry = carry_of(Fr, value);
    }
    to_carry(carried: i64, limit: i64) {
        En: "passing on {carried} would take at least {limit}", carried = with_minus(&carried), limit = with_minus(&limit);
        Fr: "pour transmettre {carried}, il faudrait au moins {limit}", carried = with_minus(&carried), limit = with_minus(&limit);
    }
    carrying_at_most(carried: i64, total: &str, limit: i64) {
        En: "with {carried} passed on, {total} would be at most {limit}", carried = if carried == 0 { "nothing".into() } else { format!("only {}", with_minus(&carried)) }, limit = with_minus(&limit);
        Fr: "{carried}, {total} vaudrait au plus {limit}", carried = if carried == 0 { "si on ne retenait rien".into() } else { format!("si on ne retenait que {}", with_minus(&carried)) }, limit = with_minus(&limit);
    }
    carry_of(value: i64) {
        En: "{text}", text = if value == 0 { "no carry".into() } else { format!("a carry of {}", with_minus(&value)) };
        Fr: "{text}", text = if value == 0 { "aucune retenue".into() } else { format!("une retenue de {}", with_minus(&value)) };
    }
    with_carry(digit: &str, value: i64) {
        En: "{digit}, {carry}", carry = if value == 0 { "no carry".into() } else { format!("carry {}", with_minus(&value)) };
        Fr: "{digit} {carry}", carry = if value == 0 { "sans retenue".into() } else { format!("avec {} de retenue", with_minus(&value)) };
    }
    place_receives(place: &str, value: i64) {
        En: "{place} receive {value}", value = if value == 0 { "nothing".into() } else { with_minus(&value) };
        Fr: "les {place} {text}", text = if value == 0 { "ne reçoivent rien".into() } else { format!("reçoivent {}", with_minus(&value)) };
    }
    carried_on(value: i64) {
        En: "{carried} passed on", carried = if value == 0 { "nothing".into() } else { with_minus(&value) };
        Fr: "{value} à retenir", value = with_minus(&value);
    }

    // Frames that make a sentence of one or more clauses.
    sentence(clause: &str) { En: "{clause}.", clause = capitalised(clause); Fr: "{clause}.", clause = capitalised(clause); }
    headed(heading: &str, clause: &str) { En: "{heading}: {clause}"; Fr: "{heading} : {clause}"; }
    we_know(clause: &str) { En: "we know {clause}"; Fr: "on sait que {clause}"; }
    we_have(clause: &str) { En: "we have {clause}"; Fr: "on a {clause}"; }
    we_are_told(condition: &str) { En: "we are told: {condition}"; Fr: "l’énoncé dit : {condition}"; }
    it { En: "that total"; Fr: "ce total"; }
    and_so(clause: &str) { En: "then {clause}"; Fr: "alors {clause}"; }
    /// "E is odd and at least 3", from clauses that each start with the subject.
    with_one_subject(subject: &str, clauses: &[String]) {
        En: "{all}", all = without_repeating(&format!("{subject} is "), clauses, En);
        Fr: "{all}", all = without_repeating(&format!("{subject} "), clauses, Fr);
    }
    here(clause: &str) { En: "here {clause}"; Fr: "ici, {clause}"; }
    we_work_out(calculation: &str) { En: "we work out {calculation}"; Fr: "on calcule {calculation}"; }
    the_number(clause: &str) { En: "the number {clause}"; Fr: "le nombre {clause}"; }
    the_product(clause: &str) { En: "the product {clause}"; Fr: "le produit {clause}"; }
    the_sum(clause: &str) { En: "the total {clause}"; Fr: "le total {clause}"; }
    now(clause: &str) { En: "now {clause}"; Fr: "maintenant, {clause}"; }
    so_then(clause: &str) { En: "so {clause}"; Fr: "donc {clause}"; }
    but_then(clause: &str) { En: "but {clause}"; Fr: "or {clause}"; }
    but_in_a_cell(clause: &str) { En: "but {clause}"; Fr: "mais {clause}"; }
    as_reasons(reasons: &[String], clause: &str) {
        En: "as {all}, {lead}{clause}", all = En.all_of(reasons), lead = if runs_on(reasons, clause) { "we have " } else { "" };
        Fr: "comme {all}, {lead}{clause}", all = with_que(reasons), lead = if runs_on(reasons, clause) { "on a " } else { "" };
    }
    impossible { En: "Impossible."; Fr: "Impossible."; }

    // Clauses that join clauses.
    but(clause: &str, objection: &str) { En: "{clause}, but {objection}"; Fr: "{clause}, mais {objection}"; }
    since(clause: &str, reasons: &[String]) { En: "{clause}, as {all}", all = En.all_of(reasons); Fr: "{clause}, car {all}", all = Fr.all_of(reasons); }
    clause_so(clause: &str, outcome: &str) { En: "{clause}, so {outcome}"; Fr: "{clause}, donc {outcome}"; }
    with_clause(tried: &str, clause: &str) { En: "with {tried}, {clause}"; Fr: "{with}, {clause}", with = tried.strip_prefix("aucune ").map_or(format!("avec {tried}"), |it| format!("sans {it}")); }
    passing_on(carried: i64, clause: &str) {
        En: "{supposed}, {clause}", supposed = if carried == 0 { "with nothing passed on".into() } else { format!("with {} passed on", with_minus(&carried)) };
        Fr: "{supposed}, {clause}", supposed = if carried == 0 { "si la colonne ne transmettait rien".into() } else { format!("si la colonne transmettait {}", with_minus(&carried)) };
    }
    with_either(name: &str, values: &[String], clause: &str) { En: "with {name} = {all}, {clause}", all = En.one_of(values); Fr: "avec {name} = {all}, {clause}", all = Fr.one_of(values); }
    if_clause(supposed: &str, clause: &str) { En: "if {supposed}, {clause}"; Fr: "si {supposed}, {clause}"; }
    and_next(first: &str, second: &str) { En: "{first}; {second}"; Fr: "{first} ; {second}"; }

    // What a letter, a carry or a side is.
    is_one_of(name: &str, values: &[String]) { En: "{name} is {all}", all = En.one_of(values); Fr: "{name} vaut {all}", all = Fr.one_of(values); }
    is_not(name: &str, values: &[String]) {
        En: "{name} is not {all}", all = En.one_of(values);
        Fr: "{name} ne vaut {all}", all = neither(values);
    }
    is_at_most(name: &str, value: &str) { En: "{name} is at most {value}"; Fr: "{name} vaut au plus {value}"; }
    is_at_least(name: &str, value: &str) { En: "{name} is at least {value}"; Fr: "{name} vaut au moins {value}"; }
    is_between(name: &str, low: &str, high: &str) { En: "{name} is between {low} and {high}"; Fr: "{name} est compris entre {low} et {high}"; }
    is_one_digit(name: &str) { En: "{name} is a single digit"; Fr: "{name} est un seul chiffre"; }
    is_even(name: &str) { En: "{name} is even"; Fr: "{name} est pair"; }
    is_odd(name: &str) { En: "{name} is odd"; Fr: "{name} est impair"; }
    is_negative(name: &str) { En: "{name} is negative"; Fr: "{name} est négatif"; }
    are_not(names: &[String], values: &[String]) {
        En: "{names} are not {all}", names = En.all_of(names), all = En.one_of(values);
        Fr: "{names} ne valent {all}", names = Fr.all_of(names), all = neither(values);
    }
    has_no_digit(name: &str) { En: "no digit is left for {name}"; Fr: "il ne reste aucun chiffre pour {name}"; }
    must_leave(difference: &str, result: &str) { En: "{difference} must give {result}"; Fr: "{difference} doit donner {result}"; }
    is_multiple(name: &str, divisor: i64) { En: "{name} is a multiple of {divisor}"; Fr: "{name} est un multiple de {divisor}"; }
    is_no_multiple(name: &str, divisor: i64) { En: "{name} is not a multiple of {divisor}"; Fr: "{name} n’est pas un multiple de {divisor}"; }
    is_prime(name: &str) { En: "{name} is prime"; Fr: "{name} est premier"; }
    is_not_prime(name: &str) { En: "{name} is not prime"; Fr: "{name} n’est pas premier"; }
    is_product(name: &str, first: i64, second: i64) { En: "{name} is `{first} × {second}`, so not prime"; Fr: "{name} vaut `{first} × {second}` et n’est pas premier"; }
    is_square(name: &str) { En: "{name} is a square"; Fr: "{name} est un carré"; }
    is_no_square(name: &str) { En: "{name} is not a square"; Fr: "{name} n’est pas un carré"; }
    is_cube(name: &str) { En: "{name} is a cube"; Fr: "{name} est un cube"; }
    is_no_cube(name: &str) { En: "{name} is not a cube"; Fr: "{name} n’est pas un cube"; }
    ends_in(number: &str, ending: &str) { En: "{number} ends in {ending}"; Fr: "{number} finit par {ending}"; }
    would_end_in(number: &str, ending: &str) { En: "{number} would end in {ending}"; Fr: "{number} finirait par {ending}"; }
    end_alike(first: &str, second: &str) { En: "{first} ends as {second} does"; Fr: "{first} finit comme {second}"; }
    leaves(number: &str, rest: &str, divisor: i64) { En: "{number} leaves {rest} when divided by {divisor}"; Fr: "{number} divisé par {divisor} a pour reste {rest}"; }
    leave_alike(first: &str, second: &str, divisor: i64) { En: "{first} and {second} leave the same remainder by {divisor}"; Fr: "{first} et {second} ont le même reste par {divisor}"; }

    // Reasons.
    are_taken(digits: &[String]) {
        En: "{all} {are} taken", all = En.all_of(digits), are = En.plural(digits.len() as u64, "is", "are");
        Fr: "{all} {are} pris", all = Fr.all_of(digits), are = Fr.plural(digits.len() as u64, "est", "sont");
    }
    would_get_taken(name: &str, digits: &[String]) { En: "{name} would get a taken digit ({all})", all = En.one_of(digits); Fr: "{name} aurait un chiffre déjà pris ({all})", all = Fr.one_of(digits); }
    all_are_taken(count: usize) { En: "{all} are taken", all = if count == 2 { "both" } else { "all" }; Fr: "{all} sont pris", all = if count == 2 { "les deux" } else { "tous" }; }
    are_not_allowed(digits: &[String]) {
        En: "{all} {are} not allowed", all = En.all_of(digits), are = En.plural(digits.len() as u64, "is", "are");
        Fr: "{all} {are}", all = Fr.all_of(digits), are = Fr.plural(digits.len() as u64, "est interdit", "sont interdits");
    }
    no_leading_zero { En: "no number starts with 0"; Fr: "aucun nombre ne commence par 0"; }
    are_free(digits: &[String]) {
        En: "{only} {are} free", only = if digits.is_empty() { "no digit".into() } else { format!("only {}", En.all_of(digits)) }, are = En.plural(digits.len().max(1) as u64, "is", "are");
        Fr: "il ne reste {only}", only = if digits.is_empty() { "aucun chiffre".into() } else { format!("que {}", Fr.all_of(digits)) };
    }


    // Bounds.
    exactly(amount: &str) { En: "exactly {amount}"; Fr: "exactement {amount}"; }
    are_one_of(names: &[String], values: &[String]) { En: "{names} are {values}", names = En.all_of(names), values = En.one_of(values); Fr: "{names} valent {values}", names = Fr.all_of(names), values = Fr.one_of(values); }
    and_also(clauses: &[String]) { En: "{all}", all = clauses.join(if clauses.len() > 2 { "; " } else { ", and " }); Fr: "{all}", all = clauses.join(if clauses.len() > 2 { " ; " } else { ", et " }); }
    from_to(low: i64, high: i64) { En: "{low} to {high}", low = with_minus(&low), high = with_minus(&high); Fr: "de {low} à {high}", low = with_minus(&low), high = with_minus(&high); }
    would_be_less(first: &str, second: &str) { En: "{first} would be less than {second}"; Fr: "{first} serait plus petit que {second}"; }
    would_be_at_most(first: &str, second: &str) { En: "{first} would be at most {second}"; Fr: "{first} vaudrait au plus {second}"; }
    must_be_at_least(value: &str) { En: "it must be at least {value}"; Fr: "il faut au moins {value}"; }
    must_be_at_most(value: &str) { En: "it must be at most {value}"; Fr: "il faut au plus {value}"; }
    would_be_greater(first: &str, second: &str) { En: "{first} would be greater than {second}"; Fr: "{first} serait plus grand que {second}"; }
    at_most(value: &str) { En: "at most {value}"; Fr: "au plus {value}"; }
    at_least(value: &str) { En: "at least {value}"; Fr: "au moins {value}"; }
    is_too(worked: &str, adverb: &str, how: &str, other: Option<String>) {
        En: "{worked} is {adverb}too {how}{other}", other = other.map_or(String::new(), |it| format!(" for {it}"));
        Fr: "{worked} est {adverb}trop {how}{other}", other = other.map_or(String::new(), |it| format!(" pour {it}"));
    }
    already { En: "already "; Fr: "déjà "; }
    still { En: "still "; Fr: "encore "; }
    large { En: "large"; Fr: "grand"; }
    long { En: "long"; Fr: "long"; }
    small { En: "small"; Fr: "petit"; }
    short { En: "short"; Fr: "court"; }
    has_digits(word: &str, places: u64) { En: "{word} has {digits}", digits = En.counted(places, "digit", "digits"); Fr: "{word} a {digits}", digits = Fr.counted(places, "chiffre", "chiffres"); }
    is_longer(first: &str, second: &str) { En: "{first} is longer than {second}"; Fr: "{first} est plus long que {second}"; }
    starts_with(word: &str, start: &str) { En: "{word} starts with {start}"; Fr: "{word} commence par {start}"; }
    both_start_with(first: &str, second: &str, start: &str) { En: "{first} and {second} both start with {start}"; Fr: "{first} et {second} commencent tous deux par {start}"; }
    would_double(factor: &str) { En: "multiplying by {factor} or more would at least double that first digit"; Fr: "multiplier par {factor} ou plus ferait au moins doubler ce premier chiffre"; }
    would_halve(factor: &str) { En: "multiplying by {factor} or less would at least halve that first digit"; Fr: "multiplier par {factor} ou moins diviserait ce premier chiffre au moins par 2"; }
    would_lower(factor: &str) { En: "multiplying by {factor} or less would lower those first digits"; Fr: "multiplier par {factor} ou moins ferait baisser ces premiers chiffres"; }
    too_small(bound: &str, needed: &str) { En: "{bound}, too small for {needed}"; Fr: "{bound}, trop petit pour {needed}"; }
    too_large(bound: &str, needed: &str) { En: "{bound}, too large for {needed}"; Fr: "{bound}, trop grand pour {needed}"; }

    // Trials, and why they fail.
    we_try(parts: &[String]) { En: "we try {all}", all = parts.join(", with "); Fr: "on essaie {all}", all = parts.join(", avec "); }
    we_try_each { En: "we try each"; Fr: "on essaie chacun"; }
    values_for(values: &[String], names: &[String]) { En: "{values} for {names}", values = En.all_of(values), names = En.all_of(names); Fr: "{values} pour {names}", values = Fr.all_of(values), names = Fr.all_of(names); }
    in_any_order(values: &str) { En: "{values}, in any order"; Fr: "{values}, dans n’importe quel ordre"; }
    all_but_for(others: &[String], names: &[String]) { En: "every digit except {others} for {names}", others = En.all_of(others), names = En.all_of(names); Fr: "tous les chiffres sauf {others} pour {names}", others = Fr.all_of(others), names = Fr.all_of(names); }
    range_for(low: i64, high: i64, names: &[String]) { En: "{low} to {high} for {names}", names = En.all_of(names), low = with_minus(&low), high = with_minus(&high); Fr: "les valeurs {low} à {high} pour {names}", names = Fr.all_of(names), low = with_minus(&low), high = with_minus(&high); }
    only_these_work(calculations: &[String]) {
        En: "only {all} {work}", all = En.all_of(calculations), work = En.plural(calculations.len() as u64, "works", "work");
        Fr: "{only} {all} {work}", only = Fr.plural(calculations.len() as u64, "seul", "seuls"), all = Fr.all_of(calculations), work = Fr.plural(calculations.len() as u64, "convient", "conviennent");
    }
    would_need(calculations: &[String]) {
        En: "we need {all}", all = En.one_of(calculations);
        Fr: "il faudrait {all}", all = Fr.one_of(calculations);
    }
    only_these_in_some_order(calculations: &[String]) {
        En: "{only}, in some order", only = only_these_work(En, calculations);
        Fr: "{only}, à l’ordre près", only = only_these_work(Fr, calculations);
    }
    cannot_be(reasons: &str) { En: "it cannot work, as {reasons}"; Fr: "c’est impossible, car {reasons}"; }
    each_trial_fails(count: usize) { En: "none of these {count} tries works"; Fr: "aucun de ces {count} essais ne convient"; }
    still_possible { En: "still possible"; Fr: "reste possible"; }
    too_long_to_test { En: "too long to test, so not ruled out"; Fr: "trop long à tester, donc pas écarté"; }
    it_works(calculation: &str) { En: "{calculation} works"; Fr: "{calculation} convient"; }
    would_be(name: &str, value: &str) { En: "{name} would be {value}"; Fr: "{name} vaudrait {value}"; }
    taken_by(would_be: &str, holder: &str) { En: "{would_be}, like {holder}"; Fr: "{would_be}, comme {holder}"; }
    used_twice(would_be: &str) { En: "{would_be}, a digit used twice"; Fr: "{would_be}, un chiffre déjà utilisé"; }
    too_long(would_be: &str) { En: "{would_be}, which has too many digits"; Fr: "{would_be}, qui a trop de chiffres"; }
    does_not_match(number: &str, word: &str) { En: "{number}, which does not match {word}"; Fr: "{number}, qui ne correspond pas à {word}"; }
    digits_differ(would_be: &str) { En: "{would_be}, which does not match"; Fr: "{would_be}, ce qui ne correspond pas"; }
    is_no_match(number: &str, word: &str) { En: "{number} does not match {word}"; Fr: "{number} ne correspond pas à {word}"; }
    cannot_match(word: &str) { En: "that does not match {word}"; Fr: "cela ne correspond pas à {word}"; }
    would_be_equal(first: &str, second: &str) { En: "{first} and {second} would be equal"; Fr: "{first} et {second} seraient égaux"; }
    is_not_equal(worked: &str, needed: &str) { En: "{worked}, not {needed}"; Fr: "{worked}, et non {needed}"; }
    does_not_end_in(worked: &str, ending: &str) { En: "{worked}, which does not end in {ending}"; Fr: "{worked}, qui ne finit pas par {ending}"; }
    which_is_no_multiple(worked: &str, divisor: i64) { En: "{worked}, which is not a multiple of {divisor}"; Fr: "{worked}, qui n’est pas un multiple de {divisor}"; }
    leaves_otherwise(worked: &str, rest: &str, divisor: i64) { En: "{worked}, which does not leave {rest} when divided by {divisor}"; Fr: "{worked}, dont le reste par {divisor} n’est pas {rest}"; }
    is_false(statement: &str) { En: "{statement} is false"; Fr: "{statement} est faux"; }
    no_alternative_holds { En: "none of the conditions joined by “or” holds"; Fr: "aucune des conditions reliées par « ou » n’est vraie"; }
    has_no_value(formula: &str) { En: "{formula} has no value"; Fr: "{formula} n’a pas de valeur"; }
    is_not_whole(formula: &str) { En: "{formula} is not a whole number"; Fr: "{formula} n’est pas un nombre entier"; }
    is_too_large_for(formula: &str, result: &str) { En: "{formula} is far too large for {result}"; Fr: "{formula} est bien trop grand pour {result}"; }
    no_two_of(digits: &[String]) {
        En: "{text}", text = if digits.len() == 2 { format!("{} fit neither way", En.all_of(digits)) } else { format!("no two of {} fit", En.all_of(digits)) };
        Fr: "{text}", text = if digits.len() == 2 { format!("{} ne conviennent dans aucun ordre", Fr.all_of(digits)) } else { format!("aucune paire parmi {} ne convient", Fr.all_of(digits)) };
    }
    no_choice_of(digits: &[String]) { En: "no choice among {all} fits", all = En.all_of(digits); Fr: "aucun choix parmi {all} ne convient", all = Fr.all_of(digits); }
    none_of_these(name: &str, digits: &[String]) {
        En: "that fails for {name} = {all}", all = En.one_of(digits);
        Fr: "cela échoue pour {name} = {all}", all = Fr.one_of(digits);
    }

    // Short lists of numbers.
    is_a_divisor(product: &str, name: &str) { En: "{name} is a divisor of {product}"; Fr: "{name} est un diviseur de {product}"; }
    no_common_factor(first: i64, second: i64) { En: "{first} and {second} have no common factor"; Fr: "{first} et {second} n’ont pas de facteur commun"; }
    prime_divides(names: &[String], divisor: i64) {
        En: "the prime {divisor} divides {names}", names = En.one_of(names);
        Fr: "le nombre premier {divisor} divise {names}", names = Fr.one_of(names);
    }
    put_for(value: &str, letter: &str) { En: "put {value} for {letter}"; Fr: "on remplace {letter} par {value}"; }
    put_for_ending(value: &str, letter: &str) { En: "as only last digits count, put {value} for {letter}"; Fr: "seul le dernier chiffre compte, donc on remplace {letter} par {value}"; }
    when_set_out(heading: &str) { En: "{heading} of the two rows"; Fr: "{heading} des deux lignes"; }
    next_column(place: &str) { En: "setting the product out, in {place}"; Fr: "en posant le produit, dans {place}"; }
    that_becomes(stated: &str) { En: "that becomes {stated}"; Fr: "cela devient {stated}"; }
    that_means(clause: &str) { En: "that means that {clause}"; Fr: "cela veut dire {clause}", clause = que(clause); }
    of_that_size(values: &[String]) {
        En: "the only {are} {all}", are = En.plural(values.len() as u64, "one neither too small nor too large is", "ones neither too small nor too large are"), all = En.all_of(values);
        Fr: "{are} {all}", are = Fr.plural(values.len() as u64, "le seul ni trop petit ni trop grand est", "les seuls ni trop petits ni trop grands sont"), all = Fr.all_of(values);
    }
    in_range(values: &[String]) { En: "of that size: {all}", all = values.join(", "); Fr: "de cette taille : {all}", all = values.join(", "); }
    none_matches(count: usize, word: &str) {
        En: "{none} matches {word}", none = if count == 2 { "neither" } else { "none of them" };
        Fr: "aucun des {count} ne correspond à {word}";
    }
    one_can_only_be(values: &[String]) { En: "one of them is {all}", all = En.one_of(values); Fr: "l’un d’eux vaut {all}", all = Fr.one_of(values); }
    none_fits(name: &str) { En: "no number of the form {name} is"; Fr: "aucun nombre de la forme {name} ne l’est"; }

    // Relations.
    the_first { En: "the first equation"; Fr: "la première égalité"; }
    the_second { En: "the second"; Fr: "la seconde égalité"; }
    times_line(times: i64, line: &str) { En: "{times} times {line}"; Fr: "{times} fois {line}"; }
    take_from(taken: &str, from: &str) { En: "take {taken} from {from}"; Fr: "on soustrait {taken} de {from}"; }
    add_lines(first: &str, second: &str) { En: "add {second} to {first}"; Fr: "on ajoute {second} à {first}"; }
    add_all { En: "add these up"; Fr: "on ajoute ces égalités"; }
    doing(action: &str, stated: &str) { En: "{action}: {stated}"; Fr: "{action} : {stated}"; }
    by_place_value(example: &str) { En: "use place value, as in {example}"; Fr: "on décompose, par exemple {example}"; }
    digits_repeat(repeats: &str) { En: "the digits repeat: {repeats}"; Fr: "les chiffres se répètent : {repeats}"; }
    dividing(divisor: &str) { En: "divide by {divisor}"; Fr: "on divise par {divisor}"; }
    cancelling(factor: &str) { En: "divide by {factor}, which is not 0"; Fr: "on divise par {factor}, qui n’est pas nul"; }
    add_columns(base: i64, lost: i64, last: &str) {
        En: "add up all the columns. Each 1 carried, up to {last}, stands for {base}, so it loses {lost}";
        Fr: "on ajoute toutes les colonnes. Chaque 1 retenu, jusqu’à {last}, remplace {base} et fait perdre {lost}";
    }
    by_last_digits(divisor: i64, places: usize) {
        En: "for a multiple of {divisor}, only the last {digits}", digits = if places == 1 { "digit counts".into() } else { format!("{places} digits count") };
        Fr: "pour un multiple de {divisor}, {digits}", digits = if places == 1 { "seul le dernier chiffre compte".into() } else { format!("seuls les {places} derniers chiffres comptent") };
    }
    by_digit_sum(divisor: i64) { En: "for a multiple of {divisor}, add up the digits"; Fr: "pour un multiple de {divisor}, on ajoute les chiffres"; }
    by_alternating_sum(divisor: i64) { En: "for a multiple of {divisor}, add and subtract the digits in turn"; Fr: "pour un multiple de {divisor}, on ajoute et on retire les chiffres tour à tour"; }

    // How the puzzle is read, and what it states.
    base(base: u8, last: u8) { En: "In base {base}, the digits go from 0 to {last}, and a column carries at {base}."; Fr: "En base {base}, les chiffres vont de 0 à {last}, et on retient à partir de {base}."; }
    base_marks(example: &str, base: u8) { En: "A small mark shows a number in that base: `{example} = {base}`. Columns are numbered from the right."; Fr: "Un indice signale un nombre dans cette base : `{example} = {base}`. On compte les colonnes depuis la droite."; }
    name_blanks(parts: &[String]) { En: "Give each missing digit a letter: {all}.", all = En.all_of(parts); Fr: "On remplace chaque chiffre manquant par une lettre : {all}.", all = Fr.all_of(parts); }
    name_some_blanks(parts: &[String]) { En: "Name the digits that we need: {all}.", all = En.all_of(parts); Fr: "On nomme les chiffres dont on a besoin : {all}.", all = Fr.all_of(parts); }
    row_number(number: usize) { En: "row {number}"; Fr: "la ligne {number}"; }
    name_for(name: &str, role: &str) { En: "{name} for {role}"; Fr: "{name} pour {role}"; }
    operand(is_division: bool, rank: Option<usize>) {
        En: "the {name}", name = [["first factor", "second factor", "product"], ["dividend", "divisor", "quotient"]][usize::from(is_division)][rank.unwrap_or(2)];
        Fr: "le {name}", name = [["premier facteur", "second facteur", "produit"], ["dividende", "diviseur", "quotient"]][usize::from(is_division)][rank.unwrap_or(2)];
    }
    blanks_are_named { En: "Each blank gets a small letter, in the order written."; Fr: "Chaque case reçoit une lettre minuscule, dans l’ordre de lecture."; }
    net_carry { En: "Both sides are sums, so “carry” means the left side’s carry less the right side’s. It can be negative."; Fr: "Les deux côtés sont des sommes : « retenue » désigne celle de gauche moins celle de droite. Elle peut être négative."; }
    units_of(zeros: &str) { En: "units of 0.{zeros}1"; Fr: "unités de 0,{zeros}1"; }
    count_in(unit: &str) { En: "Line up the points, and count in {unit}."; Fr: "On aligne les virgules et on compte en {unit}."; }
    counted_in(unit: &str, written: &str) { En: "Line up the points, and count in {unit}: {written}. The columns keep their names."; Fr: "On aligne les virgules et on compte en {unit} : {written}. Les colonnes gardent leur nom."; }
    as_addition(written: &str) { En: "As an addition, {written}."; Fr: "On lit la soustraction comme une addition : {written}."; }
    upwards(written: &str) { En: "Read upwards, it says {written}."; Fr: "Lue de bas en haut, c’est une addition : {written}."; }
    /// In French the one word names both.
    upwards_with_borrows(written: &str) { En: "Read upwards, it says {written}, and each borrow is a carry."; Fr: "{upwards}", upwards = upwards(Fr, written); }
    rows_taken_away { En: "Each row that is taken away is the divisor times a digit of the quotient."; Fr: "Chaque ligne qu’on soustrait est le diviseur multiplié par un chiffre du quotient."; }
    zero_has_no_row { En: "A 0 in the quotient has no row: the next digit comes down too."; Fr: "Un 0 au quotient n’a pas de ligne : on abaisse aussi le chiffre suivant."; }
    as_multiplication(written: &str) { En: "Read it as a multiplication: {written}."; Fr: "On lit la division comme une multiplication : {written}."; }
    as_product(written: &str) { En: "Write it without taking away or dividing: {written}."; Fr: "On l’écrit sans soustraire ni diviser : {written}."; }
    multiplied_out(written: &str) { En: "Multiplied out, it reads {written}."; Fr: "En développant, on obtient {written}."; }
    each_subtraction(written: &str) { En: "Read each subtraction as an addition, such as {written}."; Fr: "On lit chaque soustraction comme une addition, par exemple {written}."; }
    rewritten_at_length { En: "Move what is taken away, or divides, to the other side."; Fr: "On fait passer de l’autre côté ce qui est soustrait ou qui divise."; }
    given(clause: &str) { En: "we are told that {clause}"; Fr: "on nous dit que {clause}"; }
    write_in(digits: &str) { En: "write in what is given: {digits}"; Fr: "on place ce qui est donné : {digits}"; }
    two_givens { En: "the conditions give a letter two digits"; Fr: "les conditions donnent deux chiffres à une lettre"; }
    no_carry { En: "we are told that no column carries"; Fr: "on nous dit qu’il n’y a aucune retenue"; }
    remainder_is_less { En: "a remainder is less than the divisor"; Fr: "un reste est plus petit que le diviseur"; }
    has_a_row { En: "a 0 would have no row in the working"; Fr: "un 0 n’aurait pas de ligne dans le calcul"; }
    no_division_by_zero { En: "we cannot divide by 0"; Fr: "on ne divise pas par 0"; }
    brought_down { En: "the digit that comes down"; Fr: "le chiffre abaissé"; }
    written_again { En: "a digit that comes down stays the same"; Fr: "un chiffre qu’on abaisse ne change pas"; }

    // Counting letters and digits.
    census(letters: usize, digits: u64) {
        En: "there are {letters} different digits to find, and only {digits} to choose from";
        Fr: "il y a {letters} chiffres différents à trouver, et seulement {digits} au choix";
    }
    have_only(names: &[String], digits: &[String]) {
        En: "{text}", text = if names.len() == digits.len() { format!("between them, {} use up {}", En.all_of(names), En.all_of(digits)) } else { format!("{} can only be {}", En.all_of(names), En.one_of(digits)) };
        Fr: "{text}", text = if names.len() == digits.len() { format!("{} se partagent {}", Fr.all_of(names), Fr.all_of(digits)) } else { format!("{} ne peuvent valoir que {}", Fr.all_of(names), Fr.one_of(digits)) };
    }
    too_few_for_them(clause: &str) { En: "{clause}: too few"; Fr: "{clause} : c’est trop peu"; }
    share_a_run(count: usize, low: i64, high: i64) { En: "{count} letters share the digits {low} to {high}"; Fr: "{count} lettres se partagent les chiffres de {low} à {high}"; }
    share_digits(count: usize, digits: &[String]) { En: "{count} letters share {all}", all = En.all_of(digits); Fr: "{count} lettres se partagent {all}", all = Fr.all_of(digits); }
    twins_alike(added: &str, first: &str, second: &str, result: &str) { En: "adding {added} gives {result} in {first} and in {second}: they receive the same carry"; Fr: "la somme {added} donne {result} dans {first} et dans {second} : elles reçoivent la même retenue"; }
    twins_unlike(added: &str, first: &str, second: &str, one: &str, other: &str) { En: "adding {added} gives {one} in {first}, but {other} in {second}: the columns receive different carries"; Fr: "la somme {added} donne {one} dans {first}, mais {other} dans {second} : ces colonnes reçoivent des retenues différentes"; }
    we_order(names: &[String], order: &str) {
        En: "Exchanging {all} changes nothing, so we may take {order}.", all = En.all_of(names);
        Fr: "Échanger {all} ne change rien : on peut prendre {order}.", all = Fr.all_of(names);
    }

    // Cases.
    cases_for(count: u64, names: &[String]) { En: "{count} cases for {all}", all = En.all_of(names); Fr: "{count} cas pour {all}", all = Fr.all_of(names); }
    only_remain(values: &[String]) { En: "only {all} remain possible", all = En.all_of(values); Fr: "seuls {all} restent possibles", all = Fr.all_of(values); }
    that_leaves(cases: &str) { En: "that leaves {cases}"; Fr: "il reste {cases}"; }
    one_will_hold(failing: u64) {
        En: "{text}", text = if failing == 1 { "One will fail.".into() } else { format!("Of these {} cases, {failing} fail.", failing + 1) };
        Fr: "{text}", text = if failing == 1 { "L’un des deux cas va échouer.".into() } else { format!("Sur ces {} cas, on en écarte {failing}.", failing + 1) };
    }
    we_rule_out(failing: usize) { En: "We rule out {failing}."; Fr: "On en écarte {failing}."; }
    one_will_hold_with_carry(failing: usize) {
        En: "With the carry, that makes {cases} cases: we rule out {failing}.", cases = failing + 1;
        Fr: "Avec la retenue, cela fait {cases} cas : on en écarte {failing}.", cases = failing + 1;
    }
    leaves_for(values: &[String], name: &str) {
        En: "that leaves {all} for {name}", all = En.one_of(values);
        Fr: "il reste {all} pour {name}", all = Fr.one_of(values);
    }
    there_are(cases: &str) { En: "there are {cases}"; Fr: "il y a {cases}"; }
    which_is_left { En: "Set aside the cases that fail."; Fr: "Écartez les cas qui échouent."; }
    one_case_left(found: &str) { En: "One case is left: {found}."; Fr: "Il ne reste qu’un cas : {found}."; }
    if_so(clause: &str) { En: "If {clause}"; Fr: "Si {clause}", clause = clause.replace(" et on ", " et qu’on ").replace(" et la ", " et que la "); }
    if_better { En: "If a solution did better"; Fr: "Si une solution faisait mieux"; }
    want_large(word: &str, name: &str) { En: "To make {word} large, we want {name} as large as possible."; Fr: "Pour que {word} soit grand, on veut {name} le plus grand possible."; }
    want_small(word: &str, name: &str) { En: "To make {word} small, we want {name} as small as possible."; Fr: "Pour que {word} soit petit, on veut {name} le plus petit possible."; }
    want_next(name: &str) { En: "Next comes {name}."; Fr: "On passe à {name}."; }
    want_itself_large(name: &str) { En: "We want {name} as large as possible."; Fr: "On veut {name} le plus grand possible."; }
    want_itself_small(name: &str) { En: "We want {name} as small as possible."; Fr: "On veut {name} le plus petit possible."; }
    we_start_with(digit: &str) { En: "we try {digit}"; Fr: "on essaie {digit}"; }
    best_left(digit: &str) { En: "the best digit left is {digit}"; Fr: "le meilleur chiffre qui reste est {digit}"; }
    better_fail(digits: &[String], found: &str) {
        En: "As {all} {fail}, we try {found}.", all = En.all_of(digits), fail = En.plural(digits.len() as u64, "fails", "fail");
        Fr: "Comme {all} {fail}, on essaie {found}.", all = Fr.all_of(digits), fail = Fr.plural(digits.len() as u64, "échoue", "échouent");
    }
    here_is_a_solution(written: &str) { En: "Here is a solution: {written}."; Fr: "Voici une solution : {written}."; }
    solution_on_board { En: "The digits shown are a solution."; Fr: "Les chiffres affichés forment une solution."; }
    it_gives(value: &str) { En: "That gives {value}."; Fr: "Cela donne {value}."; }
    to_do_better(condition: &str) { En: "To do better, we would need {condition}."; Fr: "Pour faire mieux, il faudrait {condition}."; }

    // Tables.
    continued(supposed: &str) { En: "{supposed} (continued)"; Fr: "{supposed} (suite)"; }
    with_aside(clause: &str, aside: &str) { En: "{clause} ({aside})"; Fr: "{clause} ({aside})"; }
    left_in_a_cell(digits: &[String]) { En: "{all} left", all = digits.join(", "); Fr: "il reste {all}", all = digits.join(", "); }
    taken_in_a_cell(digits: &[String]) {
        En: "{text}", text = if digits.len() == 1 { are_taken(En, digits) } else { format!("{} taken", digits.join(", ")) };
        Fr: "{text}", text = if digits.len() == 1 { are_taken(Fr, digits) } else { format!("{} pris", digits.join(", ")) };
    }
    no_zero_in_a_cell { En: "no leading 0"; Fr: "pas de 0 en tête"; }
    steps_come_to(steps: u64, outcome: &str) {
        En: "in {steps}: {outcome}", steps = En.counted(steps, "step", "steps");
        Fr: "en {steps} : {outcome}", steps = Fr.counted(steps, "étape", "étapes");
    }
    all_fail(count: usize) { En: "{all} fail", all = if count == 2 { "both" } else { "all" }; Fr: "{all} échouent", all = if count == 2 { "les deux" } else { "tous" }; }
    solutions_found(count: u64) { En: "{text}", text = En.counted(count, "solution", "solutions"); Fr: "{text}", text = Fr.counted(count, "solution", "solutions"); }
    cases_that_work(count: u64) { En: "{count} {work}", work = En.plural(count, "works", "work"); Fr: "{count} {work}", work = Fr.plural(count, "convient", "conviennent"); }
    cases_come_to(cases: u64, outcome: &str, unworked: u64) {
        En: "{cases} cases: {text}", text = if unworked > 0 { format!("{} worked here, {unworked} left to the computer", cases - unworked) } else { outcome.into() };
        Fr: "{cases} cas : {text}", text = if unworked > 0 { format!("{} ici, {unworked} pour l’ordinateur", cases - unworked) } else { outcome.into() };
    }
    it_depends_on(names: &[String]) { En: "it depends on {all}", all = En.all_of(names); Fr: "cela dépend de {all}", all = Fr.all_of(names); }
    only_case(cases: u64, solution: &str) { En: "{cases} cases; one gives {solution}"; Fr: "{cases} cas ; un seul donne {solution}"; }
    for_the_computer { En: "left to the computer"; Fr: "laissé à l’ordinateur"; }
    fails { En: "impossible"; Fr: "impossible"; }
    it_checks { En: "a solution"; Fr: "une solution"; }
    several_solutions(count: u64) { En: "{count} solutions"; Fr: "{count} solutions"; }
    as_in(answer: &str, example: &str) { En: "{answer}, as in {example}"; Fr: "{answer}, comme dans {example}"; }

    // Checks, answers and summaries.
    in_base(written: &str, base: u8) { En: "{written} in base {base}"; Fr: "{written} en base {base}"; }
    check(written: &str) { En: "Check: {written}."; Fr: "Vérification : {written}."; }
    working_gives(found: &[String]) {
        En: "Doing the operation fills in the rest{found}.", found = if found.is_empty() { String::new() } else { format!(": {}", En.all_of(found)) };
        Fr: "En posant l’opération, on trouve les autres chiffres{found}.", found = if found.is_empty() { String::new() } else { format!(" : {}", Fr.all_of(found)) };
    }
    dividend_first { En: "Multiplying back gives the dividend."; Fr: "On retrouve le dividende en multipliant."; }
    rows_are(rows: &[String]) { En: "The rows are {all}.", all = En.all_of(rows); Fr: "Les lignes sont {all}.", all = Fr.all_of(rows); }
    check_on_board { En: "Check: with these digits, the calculation is right."; Fr: "Vérification : avec ces chiffres, le calcul est juste."; }
    only_solution { En: "It is the only solution."; Fr: "C’est la seule solution."; }
    a_solution { En: "It is a solution."; Fr: "C’est une solution."; }
    every_choice_works(names: &[String], count: u64) {
        En: "Every choice that is left for {all} works: {count} solutions.", all = En.all_of(names);
        Fr: "Tous les choix qui restent pour {all} conviennent : {count} solutions.", all = Fr.all_of(names);
    }
    both_choices_work(names: &[String]) {
        En: "Both choices for {all} work.", all = En.all_of(names);
        Fr: "Les deux choix pour {all} conviennent.", all = Fr.all_of(names);
    }
    exchanging_gives_another(pair: &str) { En: "Exchanging {pair} gives another solution."; Fr: "En échangeant {pair}, on obtient une autre solution."; }
    with_these_digits(fault: &str) { En: "With these digits, {fault}."; Fr: "Avec ces chiffres, {fault}."; }
    a_column_carries { En: "a column carries, which is not allowed"; Fr: "il y a une retenue, ce qui est interdit"; }
    row_is_wrong(number: usize) { En: "row {number} of the working is wrong"; Fr: "la ligne {number} du calcul est fausse"; }
    calculation_is_wrong { En: "the calculation is wrong"; Fr: "le calcul est faux"; }
    example(written: &str) { En: "One example shows it can be done: {written}."; Fr: "Un exemple montre que c’est possible : {written}."; }
    example_on_board { En: "It can be done, with the digits shown."; Fr: "C’est possible, avec les chiffres affichés."; }
    each_has_example { En: "Each value occurs in a solution."; Fr: "Chaque valeur apparaît dans une solution."; }
    answer_is(found: &str) { En: "The answer is {found}."; Fr: "La réponse est {found}."; }
    others_stay { En: "The other letters stay the same."; Fr: "Les autres lettres ne changent pas."; }
    greatest_is(found: &str) { En: "the greatest value is {found}"; Fr: "le maximum est {found}"; }
    least_is(found: &str) { En: "the least value is {found}"; Fr: "le minimum est {found}"; }
    takes_values(name: &str, count: u64, least: &str, most: &str) {
        En: "{name} takes *{count} values*, from {least} to {most}", count = En.count(count);
        Fr: "{name} prend *{count} valeurs*, de {least} à {most}", count = Fr.count(count);
    }
    where_it_has_a_value(clause: &str) { En: "{clause}, when it has a value"; Fr: "{clause}, quand ce calcul est possible"; }
    divides_by_zero(formula: &str) { En: "{formula} has no value, as we cannot divide by 0"; Fr: "{formula} n’a pas de valeur, car on ne peut pas diviser par 0"; }
    unless_by_zero(clause: &str) { En: "{clause}, unless it divides by 0"; Fr: "{clause}, sauf division par 0"; }
    sum_in_base_ten(sum: &str) { En: "In base ten, the sum of the possible values is {sum}."; Fr: "En base dix, la somme des valeurs possibles est {sum}."; }
    and_then(clause: &str) { En: "Then {clause}."; Fr: "Alors {clause}."; }
    makes_values(count: u64) {
        En: "That makes *{values}*.", values = En.counted(count, "value", "values");
        Fr: "Cela fait *{values}*.", values = Fr.counted(count, "valeur", "valeurs");
    }
    sum_of_values(sum: &str) { En: "The sum of the possible values is {sum}."; Fr: "La somme des valeurs possibles est {sum}."; }
    from_the_cases(answer: &str) { En: "There is no other case, so {answer}."; Fr: "Il n’y a pas d’autre cas, donc {answer}."; }
    every_case_fails { En: "Every case fails, so there is no solution."; Fr: "Tous les cas échouent : il n’y a pas de solution."; }
    one_case_works(written: &str) { En: "So the only solution is {written}."; Fr: "La seule solution est donc {written}."; }
    one_case_works_on_board { En: "One case alone works, so this is the only solution."; Fr: "Un seul cas convient : c’est la seule solution."; }
    solution_count(count: u64) { En: "So there are {count} solutions."; Fr: "Il y a donc {count} solutions."; }
    solutions_are(count: u64, written: &[String]) {
        En: "So there are {count} solutions: {all}.", all = En.all_of(written);
        Fr: "Il y a donc {count} solutions : {all}.", all = Fr.all_of(written);
    }
    exchanging(classes: &[String], total: &str) {
        En: "Exchanging {all} gives {total} solutions.", all = classes.join(", or ");
        Fr: "En échangeant {all}, on obtient {total} solutions.", all = classes.join(", ou ");
    }
    exchanging_in_each(count: u64, classes: &[String], total: &str) {
        En: "We found {count} solutions. Exchanging {all} in each gives {total} in all.", all = classes.join(", or ");
        Fr: "On a trouvé {count} solutions. En échangeant {all} dans chacune, on en obtient {total}.", all = classes.join(", ou ");
    }
    they_share(digits: &[String]) { En: "They all have {all}.", all = En.all_of(digits); Fr: "Dans chacune, {all}.", all = Fr.all_of(digits); }
    many_solutions { En: "There are too many solutions to go through one by one. The search lists them."; Fr: "Il y a trop de solutions pour les suivre une à une. La recherche en donne la liste."; }
    /// Of the search.
    it_finds(clause: &str) { En: "It finds that {clause}."; Fr: "Elle trouve ceci : {clause}."; }
    many_cases { En: "There are too many cases left to follow by hand. The search takes over."; Fr: "Il reste trop de cas pour les suivre à la main. La recherche prend le relais."; }
    left_to_the_computer { En: "This case is left to the computer."; Fr: "Ce cas est laissé à l’ordinateur."; }
    other_cases(count: u64) {
        En: "We have worked one case to its end, and set aside {others} on the way. They would split into too many cases to follow by hand: the search takes over.", others = En.counted(count, "other", "others");
        Fr: "Nous avons mené un cas à son terme, et en avons laissé {count} de côté en chemin. Leurs sous-cas sont trop nombreux pour les suivre à la main : la recherche prend le relais.";
    }
    large_answer(most: u64) {
        En: "What is asked can have more than {most} digits, too many to work out.", most = En.count(most);
        Fr: "Ce qui est demandé peut avoir plus de {most} chiffres : c’est trop pour le calculer.", most = Fr.count(most);
    }
    true_in_words(sum: &str) { En: "It is also true in words: `{sum}`."; Fr: "L’égalité est aussi vraie en toutes lettres : `{sum}`."; }

    // Where to look.
    look_at(columns: &[String]) { En: "Look at {all}.", all = En.all_of(columns); Fr: "Regardez {all}.", all = Fr.all_of(columns); }
    recall(relation: &str) { En: "Remember that {relation}."; Fr: "Rappelez-vous que {relation}."; }
    look_at_last_digits { En: "Look at the last digits."; Fr: "Regardez les derniers chiffres."; }
    look_at_size { En: "How large can these numbers be?"; Fr: "Quelle taille ces nombres peuvent-ils avoir ?"; }
    look_at_the_whole { En: "Look at each number as a whole."; Fr: "Regardez les nombres en entier."; }
    recall_divisibility { En: "Think of the rules of divisibility."; Fr: "Pensez aux critères de divisibilité."; }
    look_at_free_digits { En: "Look at the digits that are still free."; Fr: "Regardez les chiffres encore libres."; }

    // Stages: each title, then the question that it answers.
    setting_out { En: "Setting out"; Fr: "Pour commencer"; }
    finding(names: &[String]) { En: "Finding {all}", all = En.all_of(names); Fr: "Trouver {all}", all = Fr.all_of(names); }
    what_must_be(names: &[String]) {
        En: "What must {all} be? Why?", all = En.all_of(names);
        Fr: "Que {are} {all} ? Pourquoi ?", are = Fr.plural(names.len() as u64, "vaut", "valent"), all = Fr.all_of(names);
    }
    several_letters { En: "Filling in"; Fr: "Compléter"; }
    which_letters { En: "Which letters can you now find?"; Fr: "Quelles lettres peut-on maintenant trouver ?"; }
    narrowing(names: &[String]) { En: "Narrowing down {all}", all = En.all_of(names); Fr: "Valeurs possibles de {all}", all = Fr.all_of(names); }
    what_can_be(names: &[String]) {
        En: "Which digits can {all} still be? Why?", all = En.all_of(names);
        Fr: "Quels chiffres restent possibles pour {all} ? Pourquoi ?", all = Fr.all_of(names);
    }
    the_carries { En: "The carries"; Fr: "Les retenues"; }
    which_carries { En: "What can you say of the carries?"; Fr: "Que peut-on dire des retenues ?"; }
    a_relation { En: "A relation"; Fr: "Une relation"; }
    which_relation { En: "Which relation ties the letters together?"; Fr: "Quelle relation lie les lettres ?"; }
    an_order { En: "Letters to exchange"; Fr: "Des lettres à échanger"; }
    which_exchange { En: "Which letters could be exchanged?"; Fr: "Quelles lettres pourrait-on échanger ?"; }
    the_cases { En: "The cases"; Fr: "Les cas"; }
    which_cases { En: "Which cases work? Why?"; Fr: "Quels cas conviennent ? Pourquoi ?"; }
    the_contradiction { En: "The contradiction"; Fr: "La contradiction"; }
    why_impossible { En: "Why can it not be done?"; Fr: "Pourquoi est-ce impossible ?"; }
    the_check { En: "The check"; Fr: "La vérification"; }
    does_it_work { En: "Write the calculation in digits. Is it right?"; Fr: "Écrivez le calcul en chiffres. Est-il juste ?"; }
    the_answer { En: "The answer"; Fr: "La réponse"; }
    what_is_the_answer { En: "What is the answer? Give an example."; Fr: "Quelle est la réponse ? Donnez un exemple."; }
    the_conclusion { En: "Conclusion"; Fr: "Conclusion"; }
    what_do_cases_give { En: "What can you conclude?"; Fr: "Que peut-on en conclure ?"; }
    the_rest { En: "The rest"; Fr: "La suite"; }
}
