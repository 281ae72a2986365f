//! Magic squares: their lines and cells, conditions, results, hints and refusals.
//!
//! `law.pick(a, b)` is `a` for a square of sums, and `b` for one of products.

use crate::language::{
    Lang::{self, En, Fr},
    Total, capitalised,
};

/// A lone `?` would read as the end of the sentence.
fn sought(lang: Lang, question: &str) -> String {
    if question == "?" { marked_cell(lang).into() } else { format!("`{question}`") }
}

messages! {
    marked_cell { En: "the marked cell"; Fr: "la case marquée"; }
    decimal_mark { En: "."; Fr: ","; }

    // Lines and cells.
    row(number: usize) { En: "row {number}"; Fr: "la ligne {number}"; }
    column(number: usize) { En: "column {number}"; Fr: "la colonne {number}"; }
    falling_diagonal { En: "the falling diagonal"; Fr: "la diagonale descendante"; }
    rising_diagonal { En: "the rising diagonal"; Fr: "la diagonale montante"; }
    row_term(number: usize, is_short: bool) {
        En: "{row}{number}", row = if is_short { "R" } else { "row " };
        Fr: "{row}{number}", row = if is_short { "L" } else { "ligne " };
    }
    column_term(number: usize, is_short: bool) {
        En: "{column}{number}", column = if is_short { "C" } else { "column " };
        Fr: "{column}{number}", column = if is_short { "C" } else { "colonne " };
    }
    diagonal_term(arrow: &str, is_short: bool) {
        En: "{diagonal}{arrow}", diagonal = if is_short { "D" } else { "diagonal " };
        Fr: "{diagonal}{arrow}", diagonal = if is_short { "D" } else { "diagonale " };
    }
    every_line { En: "every row, column and diagonal"; Fr: "chaque ligne, colonne et diagonale"; }
    every_row_and_column { En: "every row and column"; Fr: "chaque ligne et chaque colonne"; }
    top_left { En: "top left"; Fr: "en haut à gauche"; }
    top_middle { En: "top middle"; Fr: "en haut au milieu"; }
    top_right { En: "top right"; Fr: "en haut à droite"; }
    middle_left { En: "middle left"; Fr: "au milieu à gauche"; }
    centre { En: "centre"; Fr: "au centre"; }
    middle_right { En: "middle right"; Fr: "au milieu à droite"; }
    bottom_left { En: "bottom left"; Fr: "en bas à gauche"; }
    bottom_middle { En: "bottom middle"; Fr: "en bas au milieu"; }
    bottom_right { En: "bottom right"; Fr: "en bas à droite"; }
    the_centre_cell { En: "the centre"; Fr: "la case centrale"; }
    cell_at(position: &str) { En: "the {position} cell"; Fr: "la case {position}"; }
    cell_in(row: usize, column: usize) {
        En: "the cell in row {row}, column {column}";
        Fr: "la case en ligne {row}, colonne {column}";
    }
    cell_in_short(row: usize, column: usize) { En: "row {row} col. {column}"; Fr: "ligne {row} col. {column}"; }
    asked_cell(mark: &str) { En: "the `{mark}` cell"; Fr: "la case `{mark}`"; }
    the_magic_sum(law: Total) {
        En: "the magic {sum}", sum = law.pick("sum", "product");
        Fr: "{sum} magique", sum = law.pick("la somme", "le produit");
    }
    the_magic_sum_of(law: Total, total: &str) {
        En: "the magic {sum} `{total}`", sum = law.pick("sum", "product");
        Fr: "{sum} magique `{total}`", sum = law.pick("la somme", "le produit");
    }
    sum_in_short(law: Total) {
        En: "{sum}", sum = law.pick("sum", "product");
        Fr: "{sum}", sum = law.pick("somme", "produit");
    }
    magic_sum_is(law: Total, total: &str) {
        En: "Magic {sum}: {total}", sum = law.pick("sum", "product");
        Fr: "{sum} magique : {total}", sum = law.pick("Somme", "Produit");
    }

    // What is wrong. An objection is what can be said of a number.
    is_not_whole { En: "is not a whole number"; Fr: "n’est pas un entier"; }
    is_not_positive { En: "is not positive"; Fr: "n’est pas strictement positif"; }
    is_barred_from_products { En: "cannot stand in a product square"; Fr: "est interdit dans un carré multiplicatif"; }
    is_not_listed { En: "is not one of the numbers to place"; Fr: "ne fait pas partie des nombres à placer"; }
    is_already_used { En: "is already used"; Fr: "est déjà pris"; }
    broken(number: &str, cell: &str, objection: &str) {
        En: "We have `{number}` in {cell}, but that value {objection}.";
        Fr: "On a `{number}` dans {cell}, or ce nombre {objection}.";
    }
    repeated(number: &str, first: &str, second: &str) {
        En: "The number `{number}` is used once too often: it is in {first} and in {second}.";
        Fr: "Le nombre `{number}` sert une fois de trop : il est dans {first} et dans {second}.";
    }
    line_misses(law: Total, line: &str, total: &str, sum: &str) {
        En: "{line} {makes} `{total}`, not `{sum}`.", line = capitalised(line), makes = law.pick("adds up to", "multiplies to");
        Fr: "{line} a pour {kind} `{total}`, et non `{sum}`.", line = capitalised(line), kind = law.pick("somme", "produit");
    }
    given_changed(cell: &str, given: &str) {
        En: "The puzzle gives `{given}` for {cell}, and this does not agree.";
        Fr: "L’énoncé donne `{given}` pour {cell}, et cela ne concorde pas.";
    }

    // Conditions.
    goal(law: Total, every_line: &str) {
        En: "Fill in the grid so that {every_line} has the same {sum}.", sum = law.pick("sum", "product");
        Fr: "Complétez la grille pour que {every_line} ait {sum}.", sum = law.pick("la même somme", "le même produit");
    }
    goal_of_a_question(law: Total, every_line: &str) {
        En: "In this grid, {every_line} has the same {sum}. Write in any cell that helps you answer.", sum = law.pick("sum", "product");
        Fr: "Dans cette grille, {every_line} a {sum}. Remplissez les cases qui vous aident à répondre.", sum = law.pick("la même somme", "le même produit");
    }
    lines_make(law: Total, every_line: &str, total: &str) {
        En: "{lines} {makes} `{total}`.", lines = capitalised(every_line), makes = law.pick("adds up to", "multiplies to");
        Fr: "{lines} a pour {sum} `{total}`.", lines = capitalised(every_line), sum = law.pick("somme", "produit");
    }
    same_product(every_line: &str) {
        En: "{lines} has the same product.", lines = capitalised(every_line);
        Fr: "{lines} a le même produit.", lines = capitalised(every_line);
    }
    no_diagonals { En: "The diagonals do not count."; Fr: "Les diagonales ne comptent pas."; }
    use_range(first: &str, last: &str) {
        En: "Use each whole number from `{first}` to `{last}` once.";
        Fr: "Placez une fois chaque entier de `{first}` à `{last}`.";
    }
    use_list(numbers: &str) { En: "Use exactly these numbers: {numbers}."; Fr: "Placez exactement ces nombres : {numbers}."; }
    kind_positive { En: "positive"; Fr: "strictement positifs"; }
    kind_whole { En: "whole"; Fr: "entiers"; }
    kind_distinct { En: "all different"; Fr: "tous différents"; }
    numbers_are(kinds: &[String]) {
        En: "The numbers are {kinds}.", kinds = En.all_of(kinds);
        Fr: "Les nombres sont {kinds}.", kinds = Fr.all_of(kinds);
    }
    find(question: &str) { En: "Find `{question}`."; Fr: "Trouvez `{question}`."; }
    only_asked(count: u64, mark: &str) {
        En: "Only the {cells} marked `{mark}` {are} asked for.", cells = En.plural(count, "cell", "cells"), are = En.plural(count, "is", "are");
        Fr: "On ne demande que {cells} « `{mark}` ».", cells = Fr.plural(count, "la case marquée", "les cases marquées");
    }

    // Results.
    one_solution { En: "One solution."; Fr: "Une seule solution."; }
    is_magic { En: "This square is magic."; Fr: "Ce carré est magique."; }
    is_semi_magic { En: "This square is semi-magic."; Fr: "Ce carré est semi-magique."; }
    not_magic { En: "This square is not magic."; Fr: "Ce carré n’est pas magique."; }
    no_solution { En: "No solution."; Fr: "Aucune solution."; }
    solutions(count: u64) { En: "{count} solutions.", count = En.count(count); Fr: "{count} solutions.", count = Fr.count(count); }
    times_symmetries(count: u64, classes: u64, symmetries: u64) {
        En: "Turning or reflecting a solution gives another: `{count} = {classes} × {symmetries}`.", count = En.count(count), classes = En.count(classes);
        Fr: "Tourner ou retourner une solution en donne une autre : `{count} = {classes} × {symmetries}`.", count = Fr.count(count), classes = Fr.count(classes);
    }
    up_to_symmetry(classes: u64) {
        En: "That is {classes} if rotations and reflections count as the same square.", classes = En.count(classes);
        Fr: "Cela en fait {classes} à rotation ou symétrie près.", classes = Fr.count(classes);
    }
    none_so_far { En: "No solution found so far."; Fr: "Aucune solution trouvée pour l’instant."; }
    none_in_time { En: "A long search found no solution, but there may be one."; Fr: "Une longue recherche n’a trouvé aucune solution, mais il peut en exister."; }
    so_far(count: u64) {
        En: "{solutions} so far.", solutions = En.counted(count, "solution", "solutions");
        Fr: "{solutions} pour l’instant.", solutions = Fr.counted(count, "solution", "solutions");
    }
    at_least(count: u64) {
        En: "At least {solutions}.", solutions = En.counted(count, "solution", "solutions");
        Fr: "Au moins {solutions}.", solutions = Fr.counted(count, "solution", "solutions");
    }
    unfactored(number: &str) {
        En: "The number `{number}` is too large to factorise, so solutions may be missed.";
        Fr: "Le nombre `{number}` est trop grand pour être factorisé : des solutions peuvent manquer.";
    }
    endlessly_many { En: "Endlessly many solutions."; Fr: "Une infinité de solutions."; }
    one_for_each_value(letters: &[String]) {
        En: "One solution for each value of {letters}.", letters = En.all_of(letters);
        Fr: "Une solution pour chaque valeur de {letters}.", letters = Fr.all_of(letters);
    }
    fixed_though_others_free(question: &str) {
        En: "The givens fix `{question}`, though other cells are free.";
        Fr: "La valeur de `{question}` est imposée, même si d’autres cases sont libres.";
    }
    values_are_free(count: u64) {
        En: "We may choose {values} freely, so the grid can be filled in endlessly many ways.", values = if count == 1 { "one value".into() } else { format!("{count} values") };
        Fr: "On peut choisir {values} : il y a une infinité de façons de remplir la grille.", values = if count == 1 { "une valeur".into() } else { format!("{count} valeurs") };
    }
    nothing_forced { En: "Only the givens have a fixed number."; Fr: "Seules les cases données ont une valeur imposée."; }
    one_choice { En: "one possible choice"; Fr: "un choix possible"; }
    supposed { En: "numbers supposed in this case"; Fr: "nombres supposés dans ce cas"; }
    form_is_partial { En: "The general form shows only some of the solutions."; Fr: "La forme générale ne montre qu’une partie des solutions."; }
    one_forced(cell: &str, number: &str) {
        En: "In every solution, {cell} is `{number}`.";
        Fr: "Dans chaque solution, {cell} vaut `{number}`.";
    }
    cells_forced(count: usize) { En: "The givens force {count} cells."; Fr: "Les données imposent {count} cases."; }
    values_not_listed(question: &str) {
        En: "The values of `{question}` cannot be listed.";
        Fr: "Les valeurs de `{question}` ne peuvent pas être listées.";
    }
    divides_by_zero(question: &str) {
        En: "`{question}` has no value: we cannot divide by 0.";
        Fr: "`{question}` n’a pas de valeur : on ne peut pas diviser par 0.";
    }
    not_worked_out(question: &str) {
        En: "Retenue cannot work out `{question}` while some of its letters are free.";
        Fr: "Retenue ne sait pas calculer `{question}` tant que certaines de ses lettres sont libres.";
    }
    not_fixed(question: &str) { En: "The givens do not fix {question}.", question = sought(En, question); Fr: "Les données ne fixent pas {question}.", question = sought(Fr, question); }
    takes_values(question: &str, count: u64, least: &str, most: &str) {
        En: "`{question}` takes {count} values, from {least} to {most}.", count = En.count(count);
        Fr: "`{question}` prend {count} valeurs, de {least} à {most}.", count = Fr.count(count);
    }
    can_be(question: &str, values: &[String]) {
        En: "`{question}` can be {values}.", values = En.one_of(values);
        Fr: "`{question}` peut valoir {values}.", values = Fr.one_of(values);
    }
    givens_clash(givens: &[String]) {
        En: "These givens cannot go together: {givens}.", givens = En.all_of(givens);
        Fr: "Ces données sont incompatibles : {givens}.", givens = Fr.all_of(givens);
    }
    numbers_fix_sum(law: Total, total: &str) {
        En: "With the numbers to place, the magic {sum} must be `{total}`.", sum = law.pick("sum", "product");
        Fr: "Avec les nombres à placer, {sum} magique doit valoir `{total}`.", sum = law.pick("la somme", "le produit");
    }
    numbers_rule_out(givens: &[String]) {
        En: "No magic square made of these numbers has {givens}.", givens = En.all_of(givens);
        Fr: "Aucun carré magique fait de ces nombres n’a {givens}.", givens = Fr.all_of(givens);
    }
    numbers_rule_out_marked {
        En: "No magic square made of these numbers has all the givens that are marked.";
        Fr: "Aucun carré magique fait de ces nombres n’a toutes les données marquées.";
    }
    given_in(number: &str, cell: &str) { En: "`{number}` in {cell}"; Fr: "`{number}` dans {cell}"; }
    no_pair_left(line: &str) {
        En: "No two of the numbers left can finish {line}.";
        Fr: "Aucune paire de nombres restants ne peut terminer {line}.";
    }
    lines_force(number: &str, cell: &str, objection: &str) {
        En: "The lines force `{number}` in {cell}, but that value {objection}.";
        Fr: "Les alignements imposent `{number}` dans {cell}, mais ce nombre {objection}.";
    }
    lines_cannot_agree { En: "The lines cannot all agree."; Fr: "Les alignements ne peuvent pas tous s’accorder."; }
    needs_irrational { En: "A cell would have to be an irrational number."; Fr: "Il faudrait un nombre irrationnel dans une case."; }
    no_signs_work { En: "No choice of signs makes all the products equal."; Fr: "Aucun choix de signes ne rend tous les produits égaux."; }
    cannot_be_whole { En: "The cells cannot all be whole numbers."; Fr: "Les cases ne peuvent pas toutes être entières."; }
    cannot_be_positive { En: "The cells cannot all be positive."; Fr: "Les cases ne peuvent pas toutes être strictement positives."; }
    every_way_fails { En: "Every way to fill the grid breaks a condition."; Fr: "Chaque façon de remplir la grille enfreint une condition."; }
    own_letter(name: &str) { En: "`{name}` is the puzzle’s own letter."; Fr: "`{name}` est la lettre de l’énoncé."; }
    letter_is_cell(name: &str, cell: &str) { En: "`{name}` is {cell}."; Fr: "`{name}` est {cell}."; }
    letter_is_gap(name: &str, cell: &str) { En: "`{name}` is {cell} minus the centre."; Fr: "`{name}` est {cell} moins le centre."; }
    letter_is_factor(name: &str) { En: "`{name}` is a factor other than 0."; Fr: "`{name}` est un facteur non nul."; }

    // Playing and marking.
    cannot_be_read(cell: &str) { En: "What is written in {cell} cannot be read."; Fr: "Ce qui est écrit dans {cell} est illisible."; }
    cannot_be_right(cell: &str) {
        En: "What is written in {cell} cannot be right.";
        Fr: "Ce qui est écrit dans {cell} ne peut pas convenir.";
    }
    negative_subtracted(negative: &str, opposite: &str) {
        En: "Mind the two minus signs: to subtract `{negative}`, add `{opposite}`.";
        Fr: "Attention aux deux signes moins : soustraire `{negative}`, c’est ajouter `{opposite}`.";
    }
    sign_lost(bracket: &str, opened: &str) {
        En: "A minus before a bracket changes every sign inside it: `{bracket} = {opened}`.";
        Fr: "Un moins devant une parenthèse change tous les signes à l’intérieur : `{bracket} = {opened}`.";
    }
    denominators_added(sum: &str, made: &str) {
        En: "Did you add the denominators? `{sum}` is not `{made}`. With the same denominator for all, add or subtract only the numerators.";
        Fr: "Avez-vous ajouté les dénominateurs ? `{sum}` ne fait pas `{made}`. Avec le même dénominateur partout, on n’ajoute ou ne soustrait que les numérateurs.";
    }
    find_the_letters {
        En: "The marked cell is right so far. But the other lines say more about its letters: use them to finish it.";
        Fr: "La case marquée est juste pour l’instant. Mais les autres alignements en disent plus sur ses lettres : servez-vous-en pour finir.";
    }
    look_again(cell: &str) { En: "Look again at {cell}."; Fr: "Revoyez {cell}."; }
    rub_it_out(cell: &str) {
        En: "The square cannot be finished with that entry: erase {cell}.";
        Fr: "On ne peut pas finir le carré ainsi : effacez {cell}.";
    }
    cells_left(count: u64) {
        En: "No rule is broken so far. There {are} {cells} left.", are = En.plural(count, "is", "are"), cells = En.counted(count, "cell", "cells");
        Fr: "Aucune règle n’est enfreinte pour l’instant. Il reste {cells}.", cells = Fr.counted(count, "case", "cases");
    }
    right_answers(mark: &str) { En: "Well done: every cell marked `{mark}` is right."; Fr: "Bravo : toutes les cases marquées `{mark}` sont justes."; }
    right_answer(question: &str) { En: "Well done: that is the value of {question}.", question = sought(En, question); Fr: "Bravo : c’est bien la valeur de {question}.", question = sought(Fr, question); }
    #[cfg(any(target_arch = "wasm32", test, fuzzing))]
    one_right_answer(question: &str) {
        En: "Well done: that is one of the values of {question}.", question = sought(En, question);
        Fr: "Bravo : c’est l’une des valeurs de {question}.", question = sought(Fr, question);
    }
    #[cfg(any(target_arch = "wasm32", test, fuzzing))]
    wrong_answer(question: &str, value: &str) {
        En: "The value of {question} is not `{value}`.", question = sought(En, question);
        Fr: "La valeur de {question} n’est pas `{value}`.", question = sought(Fr, question);
    }
    well_done(law: Total, every_line: &str, total: &str) {
        En: "Well done: {every_line} {makes} `{total}`.", makes = law.pick("adds up to", "multiplies to");
        Fr: "Bravo : {every_line} a pour {sum} `{total}`.", sum = law.pick("somme", "produit");
    }
    look_for(cell: &str) { En: "Look for {cell}."; Fr: "Cherchez {cell}."; }
    substitute { En: "Replace each letter with its value."; Fr: "Remplacez chaque lettre par sa valeur."; }
    substituted(given: &str, value: &str) { En: "So `{given}` is *{value}*."; Fr: "Donc `{given}` vaut *{value}*."; }
    try_a_number { En: "No line forces it: try a number."; Fr: "Aucun alignement ne l’impose : essayez un nombre."; }
    leads_to_a_solution(number: &str, cell: &str) {
        En: "Putting *{number}* in {cell} leads to a solution.";
        Fr: "Mettre *{number}* dans {cell} mène à une solution.";
    }
    nothing_left { En: "There is nothing left to find."; Fr: "Il ne reste rien à trouver."; }
    no_hint_impossible {
        En: "No hint: this square has no solution.";
        Fr: "Pas d’indice : ce carré n’a pas de solution.";
    }
    no_hint_undecided {
        En: "No line forces a cell, and a long search could not tell whether this grid can be finished. Rub out a few numbers, then ask again.";
        Fr: "Aucun alignement n’impose de case, et une longue recherche n’a pas pu dire si l’on peut finir cette grille. Effacez quelques nombres, puis redemandez.";
    }

    // Generated squares.
    kind_small { En: "Small numbers"; Fr: "Petits nombres"; }
    kind_negative { En: "Negative numbers"; Fr: "Nombres relatifs"; }
    kind_decimal { En: "Decimals"; Fr: "Nombres décimaux"; }
    kind_fraction { En: "Fractions"; Fr: "Fractions"; }
    kind_expression { En: "Expressions"; Fr: "Calcul littéral"; }

    // Refusals, which are plain text.
    size(rows: usize) {
        En: "A square has 3 to 8 rows, separated by |. This one has {rows}.";
        Fr: "Un carré a de 3 à 8 lignes, séparées par |. Celui-ci en a {rows}.";
    }
    other_size(stated: usize, side: usize) {
        En: "The square is said to be {stated}×{stated}, but its grid is {side}×{side}.";
        Fr: "Le carré est annoncé {stated}×{stated}, mais sa grille est {side}×{side}.";
    }
    thousands_or_decimal(quote: &str) {
        En: "In “{quote}”, does the comma set the thousands apart, or start the decimals?";
        Fr: "Dans « {quote} », la virgule sépare-t-elle les milliers, ou annonce-t-elle les décimales ?";
    }
    point_or_thousands(quote: &str) {
        En: "In “{quote}”, does the point set the thousands apart, or start the decimals?";
        Fr: "Dans « {quote} », le point sépare-t-il les milliers, ou annonce-t-il les décimales ?";
    }
    empty_or_not(quote: &str) {
        En: "Does “{quote}” stand for an empty cell? If it is the same number each time, the square has no solution.";
        Fr: "« {quote} » désigne-t-il une case vide ? Si c’est chaque fois le même nombre, le carré n’a pas de solution.";
    }
    margins_or_not {
        En: "Are the outer row and column part of the square? They look like headings or totals.";
        Fr: "La ligne et la colonne du bord font-elles partie du carré ? On dirait des en-têtes ou des totaux.";
    }
    ragged(row: usize, cells: usize, side: usize) {
        En: "Row {row} needs {side} cells, and has {cells}. Write * for an empty cell, and no space inside a cell.";
        Fr: "La ligne {row} doit avoir {side} cases, et en a {cells}. Écrivez * pour une case vide, et aucune espace dans une case.";
    }
    unreadable(quote: &str) {
        En: "“{quote}” is not a number such as -7, 2.5 or 3/8, nor an expression such as 2x-4.";
        Fr: "« {quote} » n’est ni un nombre comme -7, 2,5 ou 3/8, ni une expression comme 2x-4.";
    }
    unfinished(quote: &str) { En: "“{quote}” is not finished."; Fr: "« {quote} » n’est pas terminé."; }
    too_deep(most: usize) {
        En: "Brackets and powers go at most {most} levels deep.";
        Fr: "Il y a au plus {most} niveaux de parenthèses ou de puissances.";
    }
    too_many_letters(most: usize) {
        En: "A square has at most {most} different letters.";
        Fr: "Un carré a au plus {most} lettres différentes.";
    }
    not_linear(quote: &str) {
        En: "“{quote}” is not linear: a letter may only be multiplied or divided by a number.";
        Fr: "« {quote} » n’est pas du premier degré : une lettre ne peut être multipliée ou divisée que par un nombre.";
    }
    division_by_zero(quote: &str) { En: "“{quote}” divides by zero."; Fr: "« {quote} » divise par zéro."; }
    fractional_exponent(quote: &str) {
        En: "In “{quote}”, the exponent must be a whole number.";
        Fr: "Dans « {quote} », l’exposant doit être entier.";
    }
    too_large(quote: &str, most: u64) {
        En: "“{quote}” needs numbers of more than {most} digits, which is the limit.", most = En.count(most);
        Fr: "« {quote} » demande des nombres de plus de {most} chiffres, ce qui est la limite.", most = Fr.count(most);
    }
    zero_in_product { En: "A product square cannot hold 0."; Fr: "Un carré multiplicatif ne peut pas contenir 0."; }
    sum_in_product(quote: &str) {
        En: "“{quote}” is a sum. A product square takes numbers, letters and multiples such as 2x.";
        Fr: "« {quote} » est une somme. Un carré multiplicatif accepte des nombres, des lettres et des multiples comme 2x.";
    }
    unknown_clause(quote: &str) {
        En: "“{quote}” is not a condition. Use sum, product, numbers, integers, positive, distinct, semi or find.";
        Fr: "« {quote} » n’est pas une condition. Utilisez somme, produit, nombres, entiers, positifs, distincts, semi ou trouver.";
    }
    missing_value(quote: &str) { En: "Something must follow “{quote}”."; Fr: "Il manque quelque chose après « {quote} »."; }
    repeated_clause(quote: &str) {
        En: "“{quote}” repeats an earlier condition. Keep only one.";
        Fr: "« {quote} » répète une condition. N’en gardez qu’une.";
    }
    sum_and_product {
        En: "A square has a magic sum or a magic product, not both.";
        Fr: "Un carré a une somme magique ou un produit magique, pas les deux.";
    }
    unknown_letter(quote: &str) {
        En: "“{quote}” uses a letter that is not in the square.";
        Fr: "« {quote} » utilise une lettre absente du carré.";
    }
    number_count(listed: usize, wanted: usize) {
        En: "The square needs {wanted} numbers, and the list has {listed}.";
        Fr: "Il faut {wanted} nombres pour ce carré, et la liste en a {listed}.";
    }
    number_list(quote: &str) {
        En: "“{quote}” does not fit in a list of numbers such as 7..15 or 1, 3, 5, …, 17.";
        Fr: "« {quote} » ne convient pas dans une liste de nombres comme 7..15 ou 1, 3, 5, …, 17.";
    }
}
