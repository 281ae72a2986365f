//! What a player is told about a cryptarithm: its flaws, its marks and its hints. All is markup.

use crate::language::Lang::{En, Fr};

messages! {
    // A broken rule. Each starts with mathematics, so that it may follow `right_but`.

    right_but(fault: &str) {
        En: "The calculation is right. But {fault}";
        Fr: "Le calcul est juste. Mais {fault}";
    }
    digit_not_allowed(name: &str, digit: char) {
        En: "`{name}` is {digit}, a digit that this puzzle does not allow.";
        Fr: "`{name}` vaut {digit}, un chiffre que cette énigme n’autorise pas.";
    }
    same_letters(first: &str, second: &str, digit: char) {
        En: "`{first}` and `{second}` are both {digit}, and different letters must be different digits.";
        Fr: "`{first}` et `{second}` valent tous les deux {digit}, alors que deux lettres différentes doivent cacher deux chiffres différents.";
    }
    same_blanks(first: &str, second: &str, digit: char) {
        En: "`{first}` and `{second}` are both {digit}, and this puzzle wants them to be different.";
        Fr: "`{first}` et `{second}` valent tous les deux {digit}, alors que cette énigme les veut différents.";
    }
    leading_zero(word: &str) {
        En: "`{word}` starts with 0, which a number may not do.";
        Fr: "`{word}` commence par 0, ce qui est interdit.";
    }
    breaks_a_condition(wanted: &str, found: &str) {
        En: "{found}, and the puzzle says: {wanted}.", wanted = wanted.trim_end_matches('.');
        Fr: "{found}, alors que l’énoncé dit : {wanted}.", wanted = wanted.trim_end_matches('.');
    }
    no_alternative(wanted: &str) {
        En: "{wanted}, says the puzzle, and that is not so here.";
        Fr: "{wanted}, dit l’énoncé, et ce n’est pas le cas ici.";
    }
    forbidden_carry {
        En: "A column has a carry, and this puzzle allows none.";
        Fr: "Une colonne a une retenue, alors que cette énigme les interdit.";
    }
    wrong_row(row: usize) {
        En: "Row {row} of the working is not what the calculation gives.";
        Fr: "La ligne {row} de l’opération posée n’est pas celle que donne le calcul.";
    }
    too_large {
        En: "These digits make a number too large to check.";
        Fr: "Ces chiffres donnent un nombre trop grand pour être vérifié.";
    }
    wrong_result(calculation: &str, value: &str, written: &str) {
        En: "`{calculation}` makes {value}, not {written}.";
        Fr: "`{calculation}` fait {value}, et non {written}.";
    }
    false_relation(wanted: &str, written: &str) {
        En: "The puzzle asks for `{wanted}`, but `{written}` is false.";
        Fr: "L’énigme demande `{wanted}`, mais `{written}` est faux.";
    }

    // A column that does not work. `total` is one of the next six clauses.

    only_a_carry_of(carry: u32) { En: "there is only the carry, {carry}"; Fr: "il n’y a que la retenue, {carry}"; }
    only_the_carry { En: "there is only the carry"; Fr: "il n’y a que la retenue"; }
    only_a_digit(digit: &str) { En: "there is only {digit}"; Fr: "il n’y a que {digit}"; }
    terms_make(terms: &str, total: u32) { En: "`{terms}` makes {total}"; Fr: "`{terms}` fait {total}"; }
    terms_and_carry_make(terms: &str, carry: u32, total: u32) {
        En: "`{terms}` and the carry of {carry} make {total}";
        Fr: "`{terms}` et la retenue de {carry} font {total}";
    }
    in_another_base(total: &str, carried: u32, base: u32, left: u32) {
        En: "{total}, which is `{carried} × {base} + {left}`";
        Fr: "{total}, soit `{carried} × {base} + {left}`";
    }
    wrong_digit(column: &str, total: &str, right: char, written: char) {
        En: "In {column}, {total}: the digit would be {right}, not {written}.";
        Fr: "Dans {column}, {total} : le chiffre serait {right}, et non {written}.";
    }
    impossible_digit(column: &str, total: &str, written: char) {
        En: "In {column}, {total}: whatever the carry, the digit to write cannot be {written}.";
        Fr: "Dans {column}, {total} : quelle que soit la retenue, on ne peut pas poser {written}.";
    }
    overflow(column: &str, total: &str) {
        En: "In {column}, {total}: the result would need more digits than it has.";
        Fr: "Dans {column}, {total} : il faudrait plus de chiffres au résultat.";
    }
    wrong_carry(column: &str, total: &str, right: u32, noted: u32) {
        En: "In {column}, {total}: the carry is {right}, not {noted}.";
        Fr: "Dans {column}, {total} : on retient {right}, et non {noted}.";
    }
    check_backwards(equation: &str, sentence: &str) {
        En: "Check it backwards, as `{equation}`. {sentence}";
        Fr: "Vérifions à l’envers, avec `{equation}`. {sentence}";
    }
    in_operation(equation: &str, sentence: &str) {
        En: "Look at `{equation}`. {sentence}";
        Fr: "Regardons `{equation}`. {sentence}";
    }

    // A written answer.

    not_an_answer(puzzle: &str) {
        En: "This does not read as an answer. Write `{puzzle}` with digits in place of what is hidden.";
        Fr: "Cela ne se lit pas comme une réponse. Écrivez `{puzzle}` avec des chiffres à la place de ce qui est caché.";
    }
    wrong_length(number: &str, word: &str) {
        En: "`{number}` cannot stand for `{word}`: it does not have the same number of digits.";
        Fr: "`{number}` ne peut pas remplacer `{word}` : il n’a pas le même nombre de chiffres.";
    }
    changes_printed_digit(number: &str, word: &str) {
        En: "`{number}` cannot stand for `{word}`: it changes a digit that the puzzle gives.";
        Fr: "`{number}` ne peut pas remplacer `{word}` : il change un chiffre donné par l’énigme.";
    }
    two_digits(name: &str, first: char, second: char) {
        En: "`{name}` is {first} in one place and {second} in another. A letter is the same digit everywhere.";
        Fr: "`{name}` vaut {first} à un endroit et {second} à un autre. Une lettre cache partout le même chiffre.";
    }
    changes_given(name: &str, given: char, written: char) {
        En: "The puzzle gives `{name} = {given}`, but this answer has `{name} = {written}`.";
        Fr: "L’énigme donne `{name} = {given}`, mais cette réponse a `{name} = {written}`.";
    }
    not_in_base(number: &str, base: u8) {
        En: "`{number}` has a digit that does not exist in base {base}.";
        Fr: "`{number}` contient un chiffre qui n’existe pas en base {base}.";
    }
    so_far(missing: u64) {
        En: "No rule is broken so far, with {digits} still to find.", digits = En.counted(missing, "digit", "digits");
        Fr: "Aucune règle n’est enfreinte pour l’instant. Il reste {digits} à trouver.", digits = Fr.counted(missing, "chiffre", "chiffres");
    }
    can_be_larger(asked: &str) {
        En: "The calculation is right, but `{asked}` can be larger.";
        Fr: "Le calcul est juste, mais `{asked}` peut être plus grand.";
    }
    can_be_smaller(asked: &str) {
        En: "The calculation is right, but `{asked}` can be smaller.";
        Fr: "Le calcul est juste, mais `{asked}` peut être plus petit.";
    }
    miscalculated(asked: &str, claim: &str) {
        En: "The calculation is right, but with these digits `{asked}` is not {claim}.";
        Fr: "Le calcul est juste, mais avec ces chiffres `{asked}` ne vaut pas {claim}.";
    }
    right_answer { En: "Right."; Fr: "C’est juste."; }
    right_value(asked: &str, claim: &str) {
        En: "Right: *{asked} = {claim}*.";
        Fr: "C’est juste : *{asked} = {claim}*.";
    }
    one_right_value(asked: &str, claim: &str, count: u64) {
        En: "Right: *{asked} = {claim}* is one of {count} possible values.", count = En.count(count);
        Fr: "C’est juste : *{asked} = {claim}* est l’une des {count} valeurs possibles.", count = Fr.count(count);
    }
    wrong_value(asked: &str, claim: &str) {
        En: "`{asked} = {claim}` is not the answer.";
        Fr: "`{asked} = {claim}` n’est pas la bonne réponse.";
    }
    wrong_number(claim: &str) { En: "{claim} is not the answer."; Fr: "{claim} n’est pas la bonne réponse."; }
    unsettled { En: "The search could not settle this."; Fr: "La recherche n’a pas permis de conclure."; }

    // The end of a game: whole sentences, which follow one another.

    solved { En: "Solved, well done!"; Fr: "C’est résolu, bravo !"; }
    solved_with_help { En: "Solved, with some help."; Fr: "C’est résolu, avec un peu d’aide."; }
    so_the_answer_is(asked: &str, value: &str) { En: "So *{asked} = {value}*."; Fr: "Donc *{asked} = {value}*."; }
    one_of_the_solutions(count: u64) {
        En: "It is one of {count} solutions.", count = En.count(count);
        Fr: "C’est l’une des {count} solutions.", count = Fr.count(count);
    }
    no_solution {
        En: "This puzzle has no solution. Can you see why?";
        Fr: "Cette énigme n’a pas de solution. Voyez-vous pourquoi ?";
    }

    // A hint that corrects an entry.

    a_digit_is_wrong {
        En: "One of your digits cannot be right. Look at what is highlighted.";
        Fr: "Un de vos chiffres ne peut pas convenir. Regardez ce qui est surligné.";
    }
    no_solution_has(name: &str, digit: char) {
        En: "No solution has `{name} = {digit}`.";
        Fr: "Aucune solution n’a `{name} = {digit}`.";
    }
    leads_nowhere(name: &str, digit: char) {
        En: "With the digits that were there before it, `{name} = {digit}` leads to no solution.";
        Fr: "Avec les chiffres écrits avant lui, `{name} = {digit}` ne mène à aucune solution.";
    }
    not_the_best(written: &str, asked: &str, is_max: bool) {
        En: "With what was there before it, {written} cannot give the {best} value of `{asked}`.", best = if is_max { "largest" } else { "smallest" };
        Fr: "Avec ce qui était écrit avant, {written} ne peut pas donner la {best} valeur de `{asked}`.", best = if is_max { "plus grande" } else { "plus petite" };
    }
    this_carry(column: &str) { En: "the carry in {column}"; Fr: "la retenue dans {column}"; }
    struck_too_much(name: &str) {
        En: "You struck out too much for `{name}`.";
        Fr: "Vous avez barré trop de chiffres pour `{name}`.";
    }
    still_possible(name: &str, digit: char) {
        En: "`{name}` can still be {digit}: that strike must go.";
        Fr: "`{name}` peut encore valoir {digit} : il ne faut pas le barrer.";
    }
    a_carry_is_wrong { En: "One of your carries cannot be right."; Fr: "Une de vos retenues ne peut pas convenir."; }
    carry_leads_nowhere(carry: u32, column: &str) {
        En: "A carry of {carry} in {column} leads to no solution with what you have.";
        Fr: "Avec ce que vous avez écrit, une retenue de {carry} dans {column} ne mène à aucune solution.";
    }

    // A hint that goes forward. `goal` is a letter or `the_carry_into`.

    the_carry_into(column: &str) { En: "the carry into {column}"; Fr: "la retenue qui arrive dans {column}"; }
    what_is_highlighted { En: "what is highlighted"; Fr: "ce qui est surligné"; }
    look_at(goal: &str) { En: "Look at {goal}."; Fr: "Regardez {goal}."; }
    look_to_find(place: &str, goal: &str) {
        En: "Look at {place}: you can find {goal}.";
        Fr: "Regardez {place} : vous pouvez trouver {goal}.";
    }
    the_whole_puzzle { En: "the whole puzzle"; Fr: "toute l’énigme"; }
    look_to_narrow(place: &str, name: &str) {
        En: "Look at {place}: you can rule out some digits for {name}.";
        Fr: "Regardez {place} : vous pouvez éliminer des chiffres pour {name}.";
    }
    look_to_learn(place: &str) {
        En: "Look at {place}. No digit comes yet, but there is something to note.";
        Fr: "Regardez {place}. Pas encore de chiffre, mais il y a quelque chose à noter.";
    }
    look_for_cases(place: &str) {
        En: "Look at {place}. There are only a few cases: try one.";
        Fr: "Regardez {place}. Il n’y a que quelques cas : essayez-en un.";
    }
    next_case { En: "Try a case that you have not ruled out."; Fr: "Essayez un cas qui n’est pas encore écarté."; }
    try_case(case: &str) {
        En: "What follows {case}? Try it in pencil.";
        Fr: "Que se passe-t-il {case} ? Essayez au crayon.";
    }
    look_at_the_case(place: &str) {
        En: "Look at {place}: does this case work?";
        Fr: "Regardez {place} : ce cas marche-t-il ?";
    }
    no_case_works {
        En: "No way of going on works, so this case fails too.";
        Fr: "Aucune façon de continuer ne marche : ce cas échoue aussi.";
    }
    case_is_over { En: "This case has no more to give."; Fr: "Ce cas n’a plus rien à donner."; }
    cases_summed_up(count: u64) {
        En: "{cases}", cases = En.plural(count, "Here, in short, is the case that we skipped.", "Here, in short, are the cases that we skipped.");
        Fr: "{cases}", cases = Fr.plural(count, "Voici, en bref, le cas que nous avons sauté.", "Voici, en bref, les cas que nous avons sautés.");
    }
    what_is_left(name: &str) {
        En: "Set aside the cases that fail. What is left for {name}?";
        Fr: "Écartez les cas qui échouent. Que reste-t-il pour {name} ?";
    }
    find_then_answer(name: &str) {
        En: "You can find {name}, and then answer the question.";
        Fr: "Vous pouvez trouver {name}, puis répondre à la question.";
    }
    time_to_answer {
        En: "Read the question again: what you have found leads to its answer.";
        Fr: "Relisez la question : ce que vous avez trouvé mène à sa réponse.";
    }
    last_digit { En: "The last digit left"; Fr: "Le dernier chiffre possible"; }
    last_digit_idea {
        En: "Which digits are still free and allowed for it?";
        Fr: "Quels chiffres sont encore libres et permis à cet endroit ?";
    }
    last_digit_step(name: &str, digit: char) {
        En: "Only one digit is left for it: *{name} = {digit}*.";
        Fr: "Il ne reste qu’un chiffre possible : *{name} = {digit}*.";
    }
    choice { En: "A free choice"; Fr: "Un choix libre"; }
    choice_idea {
        En: "More than one digit works here, so you may choose.";
        Fr: "Plusieurs chiffres conviennent ici : vous pouvez choisir.";
    }
    choice_step(name: &str, digit: char) {
        En: "For example, *{name} = {digit}* leads to a solution.";
        Fr: "Par exemple, *{name} = {digit}* mène à une solution.";
    }
    search { En: "Trial and error"; Fr: "Par essais"; }
    search_idea {
        En: "No short reasoning settles a digit from here: try digits in turn.";
        Fr: "Aucun raisonnement court ne donne de chiffre à partir d’ici : il faut faire des essais.";
    }
    search_step(name: &str, digit: char) {
        En: "The computer’s search found a solution with *{name} = {digit}*.";
        Fr: "En cherchant, l’ordinateur a trouvé une solution avec *{name} = {digit}*.";
    }
}
