//! The reasoning for magic squares: steps, stages, tables of cases, and why each rule works.
//!
//! `law.pick(a, b)` is `a` for a square of sums, and `b` for one of products.

use crate::language::{
    Lang::{En, Fr},
    Total, capitalised,
};

messages! {
    // Where to look.
    look_at(things: &[String]) {
        En: "Look at {things}.", things = En.all_of(things);
        Fr: "Regardez {things}.", things = Fr.all_of(things);
    }
    look_at_numbers { En: "Look at the numbers to place, all together."; Fr: "Regardez les nombres à placer, tous ensemble."; }
    look_through_centre(cell: &str) {
        En: "Look at the line through {cell} and the centre.";
        Fr: "Regardez l’alignement qui passe par {cell} et par le centre.";
    }
    look_from_corner(corner: &str) {
        En: "Look at {corner}, and at the two edge cells that do not touch it.";
        Fr: "Regardez {corner}, et les deux milieux de côté qui ne la touchent pas.";
    }
    look_at_several_lines { En: "No line helps alone. Look at several at once."; Fr: "Aucun alignement ne suffit. Regardez-en plusieurs à la fois."; }

    // The rule that a step uses.
    line_is_full(line: &str) {
        En: "{line} is full.", line = capitalised(line);
        Fr: "{line} est complète.", line = capitalised(line);
    }
    line_must(law: Total, line: &str, total: &str) {
        En: "{line} must {make} `{total}`.", line = capitalised(line), make = law.pick("add up to", "multiply to");
        Fr: "{line} doit avoir pour {sum} `{total}`.", line = capitalised(line), sum = law.pick("somme", "produit");
    }
    total(law: Total, total: &str, rows: usize) {
        En: "The numbers to place {make} `{total}`, and the {rows} rows have the same {sum}.", make = law.pick("add up to", "multiply to"), sum = law.pick("sum", "product");
        Fr: "Les nombres à placer ont pour {sum} `{total}`, et les {rows} lignes ont {same}.", sum = law.pick("somme", "produit"), same = law.pick("la même somme", "le même produit");
    }
    thrice_the_centre { En: "The magic sum is always 3 times the centre."; Fr: "La somme magique vaut toujours 3 fois le centre."; }
    cube_of_the_centre { En: "The magic product is always the cube of the centre."; Fr: "Le produit magique est toujours le cube du centre."; }
    /// `rule` is one of the five clauses that follow.
    rule_alone(rule: &str) { En: "{rule}."; Fr: "{rule}."; }
    rule_with_equation(rule: &str, equation: &str) { En: "{rule}: `{equation}`."; Fr: "{rule} : `{equation}`."; }
    opposite_mean { En: "The centre is the mean of any two opposite cells"; Fr: "Le centre est la moyenne de deux cases opposées"; }
    opposite_product { En: "Two opposite cells multiply to the square of the centre"; Fr: "Deux cases opposées ont pour produit le carré du centre"; }
    corner_mean {
        En: "A corner is the mean of the two edge cells that do not touch it";
        Fr: "Un coin est la moyenne des deux milieux de côté qui ne le touchent pas";
    }
    corner_product {
        En: "The square of a corner is the product of the two edge cells that do not touch it";
        Fr: "Le carré d’un coin est le produit des deux milieux de côté qui ne le touchent pas";
    }
    crossing(law: Total, first: &str, second: &str) {
        En: "{first} and {second} share a cell, so their other cells have the same {sum}", first = capitalised(first), sum = law.pick("sum", "product");
        Fr: "{first} et {second} ont une case commune, donc leurs autres cases ont {same}", first = capitalised(first), same = law.pick("la même somme", "le même produit");
    }
    combination(lines: &str, total: &str) {
        En: "Combine lines: `{lines}` must make `{total}`.";
        Fr: "Combinons des alignements : `{lines}` doit faire `{total}`.";
    }
    combination_of_unknown_sum(lines: &str, total: &str, letter: &str, the_sum: &str) {
        En: "Combine lines: `{lines}` makes `{total}`, where `{letter}` is {the_sum}.";
        Fr: "Combinons des alignements : `{lines}` fait `{total}`, où `{letter}` est {the_sum}.";
    }
    cancel { En: "Empty cells cancel out."; Fr: "Des cases vides s’éliminent."; }
    cancel_leaving(rest: &str) { En: "Empty cells cancel out, leaving `{rest}`."; Fr: "Des cases vides s’éliminent : il reste `{rest}`."; }
    in_general_form(cell: &str, form: &str) {
        En: "In the general form, {cell} is `{form}`.";
        Fr: "Dans la forme générale, {cell} vaut `{form}`.";
    }

    // What the rule gives.
    so_it_is(cell: &str, result: &str) { En: "So {cell} is {result}."; Fr: "Donc {cell} vaut {result}."; }
    that_makes(result: &str) { En: "That makes {result}."; Fr: "Cela fait {result}."; }
    this_gives(solved: &str) { En: "This gives *{solved}*."; Fr: "On en tire *{solved}*."; }
    equation_gives(equation: &str, solved: &str) {
        En: "So `{equation}`, which gives *{solved}*.";
        Fr: "Donc `{equation}`, d’où *{solved}*.";
    }
    reduced_equation_gives(equation: &str, reduced: &str, solved: &str) {
        En: "So `{equation}`, that is `{reduced}`, which gives *{solved}*.";
        Fr: "Donc `{equation}`, soit `{reduced}`, d’où *{solved}*.";
    }
    known_to_be(form: &str) { En: "We know that this is `{form}`."; Fr: "On sait que cela fait `{form}`."; }
    must_be(given: &str, solved: &str) { En: "It must be `{given}`, so *{solved}*."; Fr: "Il faut obtenir `{given}`, donc *{solved}*."; }
    then(findings: &[String]) {
        En: "Then {findings}.", findings = En.all_of(findings);
        Fr: "On a alors {findings}.", findings = Fr.all_of(findings);
    }
    form_differs(form: &str, given: &str) {
        En: "That makes `{form}`, but it is `{given}`: impossible.";
        Fr: "Cela fait `{form}`, et non `{given}` : c’est impossible.";
    }
    but_we_get(calculation: &str) { En: "But we get `{calculation}`: impossible."; Fr: "Or on obtient `{calculation}` : c’est impossible."; }
    but_rows_make(calculation: &str) {
        En: "But together the rows make `{calculation}`: impossible.";
        Fr: "Or les lignes font ensemble `{calculation}` : c’est impossible.";
    }
    sides_differ(left: &str, right: &str) {
        En: "But `{left}` differs from `{right}`: impossible.";
        Fr: "Or `{left}` diffère de `{right}` : c’est impossible.";
    }
    negative_even_power(cell: &str, power: &str) {
        En: "For {cell}, we need `{power}`, but an even power is never negative.";
        Fr: "Pour {cell}, il faut `{power}`, mais une puissance paire n’est jamais négative.";
    }
    irrational_root(cell: &str, power: &str) {
        En: "For {cell}, we need `{power}`. No whole number or fraction does that.";
        Fr: "Pour {cell}, il faut `{power}`. Aucun entier ni aucune fraction ne convient.";
    }
    either_sign(cell: &str, power: &str) { En: "For {cell}, `{power}`: either sign fits."; Fr: "Pour {cell}, `{power}` : les deux signes conviennent."; }
    two_roots(cell: &str, power: &str, roots: &[String]) {
        En: "For {cell}, we need `{power}`, so it is {roots}.", roots = En.one_of(roots);
        Fr: "Pour {cell}, il faut `{power}` : c’est {roots}.", roots = Fr.one_of(roots);
    }
    two_cells_need(law: Total, total: &str) {
        En: "Its two empty cells need a {sum} of `{total}`.", sum = law.pick("sum", "product");
        Fr: "Ses deux cases vides ont donc pour {sum} `{total}`.", sum = law.pick("somme", "produit");
    }
    no_pair { En: "No pair of free numbers makes that."; Fr: "Aucune paire de nombres libres ne le permet."; }
    pairs_leave(cell: &str, values: &[String]) {
        En: "Try each pair of free numbers: {cell} can only be {values}.", values = En.one_of(values);
        Fr: "Essayons chaque paire de nombres libres : {cell} ne peut valoir que {values}.", values = Fr.one_of(values);
    }
    pairs_leave_some(cell: &str, count: usize) {
        En: "Trying each pair leaves {count} values for {cell}.";
        Fr: "L’essai de chaque paire laisse {count} valeurs pour {cell}.";
    }

    // Trials. An objection is what can be said of a number: "is already used".
    pair(first: &str, second: &str) { En: "{first} and {second}"; Fr: "{first} et {second}"; }
    pair_fits { En: "both are free"; Fr: "les deux sont libres"; }
    number_fails(number: &str, objection: &str) { En: "{number} {objection}"; Fr: "{number} {objection}"; }
    partner_fails(objection: &str) { En: "the other number {objection}"; Fr: "l’autre nombre {objection}"; }
    in_full { En: "the same rule, cell by cell"; Fr: "la même règle, case par case"; }

    // Steps that use no rule.
    convert(equalities: &[String]) {
        En: "To calculate, write the givens in one way: {equalities}.", equalities = En.all_of(equalities);
        Fr: "Pour calculer, écrivons les données de la même façon : {equalities}.", equalities = Fr.all_of(equalities);
    }
    convert_many(first: &str) {
        En: "To calculate, write the givens in one way: {first}, and likewise for the others.";
        Fr: "Pour calculer, écrivons les données de la même façon : {first}, et de même pour les autres.";
    }
    impossible { En: "That is impossible."; Fr: "C’est impossible."; }
    keep(letter: &str) {
        En: "Nothing forces {letter}: it stays a letter, and can be any number.";
        Fr: "Rien n’impose {letter} : on garde cette lettre, qui peut prendre n’importe quelle valeur.";
    }
    choose(cell: &str, number: &str) {
        En: "The lines do not force {cell}, so we have a choice. Let us take *{number}*.";
        Fr: "Les alignements n’imposent pas {cell} : on a le choix. Prenons *{number}*.";
    }
    place(number: &str, cells: usize) {
        En: "The number `{number}` must go in one of the {cells} empty cells.";
        Fr: "Il faut placer `{number}` dans l’une des {cells} cases vides.";
    }
    place_up_to_symmetry(number: &str, kinds: usize) {
        En: "The number `{number}` must go somewhere. Turning or reflecting a solution gives another, so only {kinds} kinds of cell need trying.";
        Fr: "Il faut placer `{number}`. Tourner ou retourner une solution en donne une autre : il suffit d’essayer {kinds} sortes de cases.";
    }
    general(m: &str, a: &str, b: &str) {
        En: "Three numbers make any magic 3×3: the centre is `{m}`, the top left corner `{m} + {a}`, and the top right corner `{m} + {b}`. Let us find them.";
        Fr: "Trois nombres suffisent pour tout carré magique 3×3 : le centre vaut `{m}`, le coin en haut à gauche `{m} + {a}` et le coin en haut à droite `{m} + {b}`. Cherchons-les.";
    }
    answer(answer: &str) { En: "This answers the question: *{answer}*."; Fr: "Voilà la réponse à la question : *{answer}*."; }
    answer_with(letters: &[String], answer: &str) {
        En: "With {letters}, the answer is *{answer}*.", letters = En.all_of(letters);
        Fr: "Avec {letters}, la réponse est *{answer}*.", letters = Fr.all_of(letters);
    }
    check_of_square { En: "Check"; Fr: "Vérification"; }
    check_of_example { En: "Check this example"; Fr: "Vérifions cet exemple"; }
    check(law: Total, lead: &str, every_line: &str, total: &str) {
        En: "{lead}: {every_line} {makes} `{total}`.", makes = law.pick("adds up to", "multiplies to");
        Fr: "{lead} : {every_line} a pour {sum} `{total}`.", sum = law.pick("somme", "produit");
    }
    check_with_letters(law: Total, lead: &str, every_line: &str, total: &str) {
        En: "{lead}: {every_line} {makes} `{total}`, whatever the letters stand for.", makes = law.pick("adds up to", "multiplies to");
        Fr: "{lead} : {every_line} a pour {sum} `{total}`, quelle que soit la valeur des lettres.", sum = law.pick("somme", "produit");
    }
    left_to_search {
        En: "The lines force nothing more. From here, only a search tells which ways of filling the grid work.";
        Fr: "Les alignements n’imposent rien de plus. Pour la suite, seule une recherche dit quelles façons de remplir la grille conviennent.";
    }

    // Cases, and their table.
    if_it_is(cell: &str, number: &str) { En: "If {cell} is `{number}`"; Fr: "Si {cell} vaut `{number}`"; }
    holding(cell: &str, number: &str) { En: "{cell} is `{number}`"; Fr: "{cell} vaut `{number}`"; }
    and_then { En: ", then "; Fr: ", puis "; }
    the_rows_are(rows: &str) { En: "the rows are {rows}"; Fr: "les lignes sont {rows}"; }
    no_pair_for(line: &str) { En: "no pair finishes {line}"; Fr: "aucune paire ne termine {line}"; }
    line_makes(line: &str, total: &str) { En: "{line} makes `{total}`"; Fr: "{line} fait `{total}`"; }
    no_number_for(cell: &str) { En: "no number fits {cell}"; Fr: "aucun nombre ne convient pour {cell}"; }
    lines_disagree { En: "the lines disagree"; Fr: "les alignements se contredisent"; }
    a_solution { En: "a solution"; Fr: "une solution"; }
    undecided { En: "left to the search"; Fr: "laissé à la recherche"; }
    every_case_fails { En: "Every case fails."; Fr: "Tous les cas échouent."; }
    one_case_works { En: "Only one case works, and the grid shows a solution."; Fr: "Un seul cas convient, et la grille montre une solution."; }
    cases_work(count: usize) {
        En: "In all, {count} cases work. The grid shows one solution.";
        Fr: "En tout, {count} cas conviennent. La grille montre une solution.";
    }
    turning_gives(count: usize) {
        En: "Turning or reflecting gives the other solutions: {count} in all.";
        Fr: "En tournant ou en retournant la grille, on obtient les autres solutions : {count} en tout.";
    }
    different_grids(count: u64) {
        En: "Some give the same grid, which leaves {solutions}.", solutions = En.counted(count, "solution", "solutions");
        Fr: "Certains donnent la même grille, ce qui laisse {solutions}.", solutions = Fr.counted(count, "solution", "solutions");
    }
    the_answer_is(asked: &str, value: &str) { En: "Answer: {asked} is {value}."; Fr: "Réponse : {asked} vaut {value}."; }
    can_be(asked: &str, values: &[String]) {
        En: "So {asked} can be {values}.", values = En.one_of(values);
        Fr: "Donc {asked} peut valoir {values}.", values = Fr.one_of(values);
    }
    takes_values(asked: &str, count: usize, least: &str, most: &str) {
        En: "So {asked} takes {count} values, from {least} to {most}.";
        Fr: "Donc {asked} prend {count} valeurs, de {least} à {most}.";
    }
    but_for_zero { En: "The other solutions would divide by 0."; Fr: "Les autres solutions feraient diviser par 0."; }
    cell_is(cell: &str, values: &str) { En: "{cell} is {values}"; Fr: "{cell} vaut {values}"; }
    cell_takes(cell: &str, values: &str) { En: "{cell} takes {values}"; Fr: "{cell} prend {values}"; }
    values_from(count: usize, least: &str, most: &str) {
        En: "{count} values from {least} to {most}";
        Fr: "{count} valeurs de {least} à {most}";
    }
    cell_stays(cell: &str, state: &str) { En: "{cell} is {state}"; Fr: "{cell} est {state}"; }
    free { En: "free to vary"; Fr: "variable"; }
    unsettled { En: "still to be found"; Fr: "encore à trouver"; }
    not_settled(asked: &str) {
        En: "These steps do not settle {asked}.";
        Fr: "Ces étapes ne déterminent pas {asked}.";
    }
    cells_not_settled(mark: &str) {
        En: "These steps do not settle the `{mark}` cells.";
        Fr: "Ces étapes ne déterminent pas les cases marquées d’un `{mark}`.";
    }
    answers_in_order(mark: &str, cells: &[String]) {
        En: "The `{mark}` cells, in reading order: {cells}.", cells = cells.join("; ");
        Fr: "Les cases `{mark}`, dans l’ordre de lecture : {cells}.", cells = cells.join(" ; ");
    }
    the_answers_are(cells: &[String]) {
        En: "Answer: {cells}.", cells = cells.join("; ");
        Fr: "Réponse : {cells}.", cells = cells.join(" ; ");
    }
    not_fixed(asked: &str) {
        En: "The givens do not fix {asked}: other choices give other numbers.";
        Fr: "Les données ne fixent pas {asked} : d’autres choix donnent d’autres nombres.";
    }
    search_does_the_rest { En: "The computer’s search does the rest."; Fr: "La recherche par ordinateur fait le reste."; }
    here_is_one { En: "The grid shows one way to fill it that works."; Fr: "La grille montre une façon de la remplir qui convient."; }

    // Stages: a title, and the question that a teacher could ask.
    stage_notation { En: "One way of writing"; Fr: "Une même écriture"; }
    ask_notation { En: "How can all the givens be written in the same way?"; Fr: "Comment écrire toutes les données de la même façon ?"; }
    stage_sum(law: Total) {
        En: "The magic {sum}", sum = law.pick("sum", "product");
        Fr: "{sum} magique", sum = law.pick("La somme", "Le produit");
    }
    ask_sum(law: Total) {
        En: "What is the magic {sum}? How do you know?", sum = law.pick("sum", "product");
        Fr: "Que vaut {sum} magique ? Comment le savez-vous ?", sum = law.pick("la somme", "le produit");
    }
    stage_centre { En: "The centre"; Fr: "Le centre"; }
    ask_centre { En: "What must the centre be? Why?"; Fr: "Que doit valoir le centre ? Pourquoi ?"; }
    stage_letters(letters: &[String]) {
        En: "Finding {letters}", letters = En.all_of(letters);
        Fr: "Trouver {letters}", letters = Fr.all_of(letters);
    }
    ask_letters(letters: &[String]) {
        En: "What do the givens tell you about {letters}? Write an equation.", letters = En.all_of(letters);
        Fr: "Que disent les données sur {letters} ? Écrivez une équation.", letters = Fr.all_of(letters);
    }
    stage_asked_cell(mark: &str) { En: "The `{mark}` cell"; Fr: "La case `{mark}`"; }
    ask_asked_cell { En: "What goes in the cell with the question mark? Why?"; Fr: "Que faut-il dans la case du point d’interrogation ? Pourquoi ?"; }
    stage_asked_cells(mark: &str) { En: "The `{mark}` cells"; Fr: "Les cases `{mark}`"; }
    ask_asked_cells { En: "What goes in each cell with a question mark? Why?"; Fr: "Que faut-il à la place de chaque point d’interrogation ? Pourquoi ?"; }
    stage_answer(question: &str) { En: "Finding `{question}`"; Fr: "Trouver `{question}`"; }
    ask_answer(question: &str) { En: "What is `{question}`? Why?"; Fr: "Que vaut `{question}` ? Pourquoi ?"; }
    stage_shortcut { En: "A shortcut"; Fr: "Un raccourci"; }
    ask_shortcut { En: "Can you get the answer in fewer steps?"; Fr: "Peut-on trouver la réponse en moins d’étapes ?"; }
    stage_forced { En: "What the lines force"; Fr: "Ce que les alignements imposent"; }
    ask_forced { En: "Which cells can you be sure of? Why?"; Fr: "De quelles cases peut-on être sûr ? Pourquoi ?"; }
    stage_cells { En: "The other cells"; Fr: "Les autres cases"; }
    stage_rest { En: "The rest of the square"; Fr: "Le reste du carré"; }
    ask_cells { En: "Which other cells can you now find, and in what order?"; Fr: "Quelles autres cases peut-on maintenant trouver, et dans quel ordre ?"; }
    stage_check { En: "The other lines"; Fr: "Les autres alignements"; }
    ask_check { En: "Do all the lines agree?"; Fr: "Tous les alignements s’accordent-ils ?"; }
    stage_example { En: "One way to fill the grid"; Fr: "Une façon de remplir la grille"; }
    ask_example { En: "Choose a number for a free cell. Can you finish the square?"; Fr: "Choisissez un nombre pour une case libre. Pouvez-vous finir le carré ?"; }
    stage_cases { En: "The cases"; Fr: "Les cas"; }
    ask_cases { En: "Which possibilities are left? Try each one."; Fr: "Quelles possibilités reste-t-il ? Essayez chacune."; }
    stage_clash { En: "Can it work?"; Fr: "Est-ce possible ?"; }
    ask_clash { En: "Can this square be magic? Why?"; Fr: "Ce carré peut-il être magique ? Pourquoi ?"; }

    // Techniques: a name, and why it works.
    line_name { En: "A whole line"; Fr: "Un alignement complet"; }
    line_why {
        En: "All lines have the same sum. A full line tells what it is, and a line with one empty cell is finished by a subtraction.";
        Fr: "Tous les alignements ont la même somme. Un alignement complet la donne, et celui auquel il manque une case se termine par une soustraction.";
    }
    total_name { En: "The total of all the numbers"; Fr: "Le total de tous les nombres"; }
    total_why {
        En: "Together the rows hold each number once, and each row makes the magic sum.";
        Fr: "À elles toutes, les lignes contiennent chaque nombre une fois, et chacune fait la somme magique.";
    }
    centre_name { En: "Three times the centre"; Fr: "Trois fois le centre"; }
    centre_why {
        En: "The four lines through the centre make 4 magic sums. They hold every cell once, which makes 3 magic sums, and the centre 3 more times. So the magic sum is 3 times the centre.";
        Fr: "Les quatre alignements qui passent par le centre font 4 sommes magiques. Ils contiennent une fois chaque case, soit 3 sommes magiques, et 3 fois de plus le centre. La somme magique vaut donc 3 fois le centre.";
    }
    opposite_name { En: "Opposite cells"; Fr: "Cases opposées"; }
    opposite_why {
        En: "A line through the centre `M` adds up to `3M`. Take the centre away: its two ends add up to `2M`, so `M` is their mean.";
        Fr: "Un alignement qui passe par le centre `M` a pour somme `3M`. Sans le centre, il reste `2M` pour ses deux extrémités : `M` est leur moyenne.";
    }
    corner_name { En: "A corner and the far edges"; Fr: "Un coin et les côtés d’en face"; }
    corner_why {
        En: "Take the diagonal and the row through the corner. Compare them with the middle column and the far column: two magic sums each. Cross out the cells that both share, and twice the corner equals the two edge cells.";
        Fr: "Prenons la diagonale et la ligne du coin, puis la colonne du milieu et celle d’en face : deux sommes magiques de chaque côté. Barrons les cases communes : deux fois le coin égale les deux milieux de côté.";
    }
    crossing_name { En: "Crossing lines"; Fr: "Alignements qui se croisent"; }
    crossing_why {
        En: "Two lines have the same sum. Take away the cell that they share, and what is left is still equal. There is no need to know that cell, or the magic sum.";
        Fr: "Deux alignements ont la même somme. Si on leur enlève leur case commune, les restes sont encore égaux. Inutile de connaître cette case, ni la somme magique.";
    }
    combined_name { En: "Combining lines"; Fr: "Combiner des alignements"; }
    combined_why {
        En: "Each line is worth the magic sum, so lines can be added and subtracted. A cell that is added as often as it is subtracted drops out. `R`, `C` and `D` are short for row, column and diagonal.";
        Fr: "Chaque alignement vaut la somme magique : on peut les ajouter et les soustraire. Une case ajoutée autant de fois qu’elle est retirée disparaît. `L`, `C` et `D` abrègent ligne, colonne et diagonale.";
    }
    general_name { En: "The general form"; Fr: "La forme générale"; }
    general_why {
        En: "The centre and two neighbouring corners settle every other cell, one line at a time. So three numbers describe every magic 3×3.";
        Fr: "Le centre et deux coins voisins fixent toutes les autres cases, un alignement après l’autre. Trois nombres décrivent donc tous les carrés magiques 3×3.";
    }
    pairs_name { En: "Pairs that finish a line"; Fr: "Les paires qui terminent un alignement"; }
    pairs_why {
        En: "When a line lacks two cells, we know what they make together. Try each free number as the smaller of the two: few have a free partner.";
        Fr: "Quand il manque deux cases à un alignement, on sait ce qu’elles font ensemble. Essayons chaque nombre libre comme le plus petit des deux : peu ont un partenaire libre.";
    }
    place_name { En: "Placing the largest number"; Fr: "Placer le plus grand nombre"; }
    place_why {
        En: "Every number to place has a cell. The largest leaves the least room in its lines, so a wrong cell for it fails soonest.";
        Fr: "Chaque nombre à placer a sa case. Le plus grand laisse le moins de marge dans ses alignements : mal placé, il échoue au plus vite.";
    }
    with_products {
        En: "In a product square, multiply instead of adding, and divide instead of subtracting.";
        Fr: "Dans un carré multiplicatif, on multiplie au lieu d’ajouter, et on divise au lieu de soustraire.";
    }
}
