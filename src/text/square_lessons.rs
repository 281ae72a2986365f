//! The steps by which lessons show an idea on the grid of a magic square.

use crate::language::{
    Lang::{En, Fr},
    capitalised,
};

messages! {
    stage_why { En: "Why it works"; Fr: "Pourquoi ça marche"; }
    stage_example { En: "An example"; Fr: "Un exemple"; }
    now_use_it { En: "Now let us use this on another square."; Fr: "Servons-nous-en sur un autre carré."; }

    stage_four_lines { En: "Four lines through the centre"; Fr: "Quatre alignements par le centre"; }
    first_line(line: &str, sum: &str) {
        En: "{line} goes through the centre. Like every line, it makes the magic sum `S`: `{sum}`.", line = capitalised(line);
        Fr: "{line} passe par le centre. Comme tout alignement, elle fait la somme magique `S` : `{sum}`.", line = capitalised(line);
    }
    another_line(line: &str, sum: &str, count: usize) {
        En: "Add {line}: `{sum}`. We now have `{count} × S`.";
        Fr: "Ajoutons {line} : `{sum}`. Cela fait en tout `{count} × S`.";
    }
    stage_count_again { En: "Count it another way"; Fr: "Compter autrement"; }
    all_cells_and_centre { En: "4 × S = all the cells + 3 × M"; Fr: "4 × S = toutes les cases + 3 × M"; }
    centre_four_times {
        En: "The four lines hold each cell once, but the centre `M` four times. That is all nine cells, and `3 × M` more.";
        Fr: "Les quatre alignements contiennent chaque case une fois, mais le centre `M` quatre fois. Cela fait les neuf cases, plus `3 × M`.";
    }
    three_rows {
        En: "The nine cells are just the three rows, which make `3 × S`. So `4 × S = 3 × S + 3 × M`.";
        Fr: "Les neuf cases, ce sont les trois lignes, qui font `3 × S`. Donc `4 × S = 3 × S + 3 × M`.";
    }
    sum_is_three_centres(here: &str) {
        En: "Take `3 × S` away from both sides: *S = 3 × M*. Here, `{here}`.";
        Fr: "Retirons `3 × S` de chaque côté : *S = 3 × M*. Ici, `{here}`.";
    }

    line_is_three_centres(equation: &str) {
        En: "A line through the centre makes the magic sum, which is 3 times the centre: `{equation}`.";
        Fr: "Un alignement qui passe par le centre fait la somme magique, soit 3 fois le centre : `{equation}`.";
    }
    ends_are_two_centres(equation: &str) {
        En: "Take the centre away. The two ends make twice the centre: `{equation}`. So the centre is their mean.";
        Fr: "Retirons le centre. Les deux extrémités font deux fois le centre : `{equation}`. Le centre est donc leur moyenne.";
    }
    all_opposites(sums: &[String]) {
        En: "The same goes for the other opposite cells: {sums}.", sums = En.all_of(sums);
        Fr: "Il en va de même pour les autres cases opposées : {sums}.", sums = Fr.all_of(sums);
    }

    two_lines_through_corner {
        En: "Add row 1 and the falling diagonal. They make two magic sums, and count the top left corner twice.";
        Fr: "Ajoutons la ligne 1 et la diagonale descendante. Elles font deux sommes magiques, et comptent deux fois le coin en haut à gauche.";
    }
    two_far_columns {
        En: "Now add columns 2 and 3. They make two magic sums too, so the two totals are equal.";
        Fr: "Ajoutons maintenant les colonnes 2 et 3. Elles font aussi deux sommes magiques : les deux totaux sont égaux.";
    }
    shared_cells(sum: &str) {
        En: "Four cells are in both totals: `{sum}`. Take them away from both.";
        Fr: "Quatre cases sont dans les deux totaux : `{sum}`. Retirons-les de chacun.";
    }
    twice_the_corner(equation: &str) {
        En: "What is left is still equal: `{equation}`. So the corner is the mean of the two edge cells that do not touch it.";
        Fr: "Les restes sont encore égaux : `{equation}`. Le coin est donc la moyenne des deux milieux de côté qui ne le touchent pas.";
    }

    two_lines_are_equal(first: &str, second: &str, equation: &str) {
        En: "{first} and {second} have the same sum: `{equation}`.", first = capitalised(first);
        Fr: "{first} et {second} ont la même somme : `{equation}`.", first = capitalised(first);
    }
    rub_out_shared(shared: &str, equation: &str) {
        En: "Both hold the `{shared}`. Rub it out, and what is left is still equal: `{equation}`. We need neither that cell nor the magic sum.";
        Fr: "Toutes deux contiennent le `{shared}`. Effaçons-le : les restes sont encore égaux, `{equation}`. On n’a besoin ni de cette case, ni de la somme magique.";
    }

    stage_one_or_two { En: "One or two givens"; Fr: "Une ou deux données"; }
    one_given { En: "One given fixes no other cell."; Fr: "Une donnée ne fixe aucune autre case."; }
    two_loose_givens { En: "These two givens fix no other cell either: no rule ties them."; Fr: "Ces deux données ne fixent rien non plus : aucune règle ne les relie."; }
    two_opposite_givens { En: "Two opposite cells fix the centre, which is their mean."; Fr: "Deux cases opposées fixent le centre, qui est leur moyenne."; }
    two_edge_givens { En: "Two neighbouring edge cells fix the far corner, which is their mean."; Fr: "Deux milieux de côté voisins fixent le coin d’en face, qui est leur moyenne."; }
    stage_three { En: "Three givens"; Fr: "Trois données"; }
    three_givens {
        En: "Three givens fix the whole square, if no rule ties them together.";
        Fr: "Trois données fixent tout le carré, si aucune règle ne les relie.";
    }
    three_tied_givens {
        En: "These three are tied: the centre is the mean of the other two. So the third tells nothing new, and the rest stays free.";
        Fr: "Ces trois-ci sont reliées : le centre est la moyenne des deux autres. La troisième n’apprend donc rien, et le reste est libre.";
    }
    three_clashing_givens {
        En: "If tied givens disagree, there is no solution at all: here the centre is not the mean of the other two.";
        Fr: "Si des données reliées se contredisent, il n’y a aucune solution : ici, le centre n’est pas la moyenne des deux autres.";
    }
    triples(all: usize, enough: usize) {
        En: "There are {all} ways to choose three cells, and {enough} of them fix the whole square.";
        Fr: "Il y a {all} façons de choisir trois cases, et {enough} d’entre elles fixent tout le carré.";
    }

    stage_cell_by_cell { En: "Cell by cell"; Fr: "Case par case"; }
    add_first_cells(sum: &str) { En: "Add the top left cells of the two squares: `{sum}`."; Fr: "Ajoutons les cases en haut à gauche des deux carrés : `{sum}`."; }
    add_next_cells(sum: &str) { En: "Add the next two cells: `{sum}`."; Fr: "Ajoutons les deux cases suivantes : `{sum}`."; }
    add_last_cells(sum: &str) { En: "Finish the row: `{sum}`."; Fr: "Terminons la ligne : `{sum}`."; }
    row_gets_both(sum: &str) {
        En: "The new row holds a whole row of each square, so it makes both magic sums: `{sum}`.";
        Fr: "La nouvelle ligne contient toute une ligne de chaque carré. Elle fait donc les deux sommes magiques : `{sum}`.";
    }
    add_other_cells { En: "Add the other cells in the same way."; Fr: "Ajoutons de même les autres cases."; }
    sum_is_magic(total: i64) {
        En: "Every line gets both magic sums, and makes *{total}*. So the new square is magic.";
        Fr: "Chaque alignement reçoit les deux sommes magiques, et fait *{total}*. Le nouveau carré est donc magique.";
    }
    stage_multiply { En: "Multiply and subtract"; Fr: "Multiplier et soustraire"; }
    multiply_cells(factor: i64, product: &str) {
        En: "Multiply every cell by {factor}. Every line is multiplied too: `{product}`. The square stays magic.";
        Fr: "Multiplions chaque case par {factor}. Chaque alignement l’est aussi : `{product}`. Le carré reste magique.";
    }
    subtract_centre(centre: i64) {
        En: "A square full of {centre}s is magic, so we may subtract it. The centre becomes 0, and opposite cells become opposite numbers.";
        Fr: "Un carré rempli de {centre} est magique : on peut donc le soustraire. Le centre devient 0, et les cases opposées des nombres opposés.";
    }

    stage_generators { En: "Three simple squares"; Fr: "Trois carrés simples"; }
    generator_m { En: "The first has 1 in every cell. Each line makes 3."; Fr: "Le premier a un 1 dans chaque case. Chaque alignement fait 3."; }
    generator_a { En: "The second has only 1, 0 and −1. Each line makes 0."; Fr: "Le deuxième n’a que des 1, des 0 et des −1. Chaque alignement fait 0."; }
    generator_b { En: "The third is the second, given a quarter turn."; Fr: "Le troisième est le deuxième, tourné d’un quart de tour."; }
    mix_them(m: i64, a: i64, b: i64) {
        En: "Take `M` times the first, `A` times the second and `B` times the third: the sum is magic. Here `M = {m}`, `A = {a}` and `B = {b}`.";
        Fr: "Prenons `M` fois le premier, `A` fois le deuxième et `B` fois le troisième : la somme est magique. Ici `M = {m}`, `A = {a}` et `B = {b}`.";
    }
    stage_no_other { En: "There are no others"; Fr: "Il n’y en a pas d’autres"; }
    take_m(m: i64) {
        En: "Start from any magic square. Call its centre `M`, here {m}, and subtract `M` times the first square. The centre is now 0.";
        Fr: "Partons d’un carré magique quelconque. Notons `M` son centre, ici {m}, et retirons `M` fois le premier carré. Le centre vaut maintenant 0.";
    }
    take_a(a: i64) {
        En: "Call the top left corner `A`, here {a}, and subtract `A` times the second square. That corner is now 0 too.";
        Fr: "Notons `A` le coin en haut à gauche, ici {a}, et retirons `A` fois le deuxième carré. Ce coin vaut 0 à son tour.";
    }
    take_b(b: i64) {
        En: "Call the top right corner `B`, here {b}, and subtract `B` times the third square.";
        Fr: "Notons `B` le coin en haut à droite, ici {b}, et retirons `B` fois le troisième carré.";
    }
    only_zeros {
        En: "Only zeros are left, as always: with the centre and two corners at 0, each line forces the next 0. So the square was made of the three simple ones.";
        Fr: "Il ne reste que des zéros, comme toujours : le centre et deux coins étant nuls, chaque alignement impose un 0 de plus. Le carré était donc fait des trois carrés simples.";
    }

    stage_eight { En: "Eight squares from one"; Fr: "Huit carrés pour un"; }
    quarter_turn {
        En: "Give the square a quarter turn. Rows become columns, and the diagonals change places. It is still magic.";
        Fr: "Tournons le carré d’un quart de tour. Les lignes deviennent des colonnes, et les diagonales s’échangent. Il reste magique.";
    }
    half_turn { En: "Another quarter turn gives a third square."; Fr: "Un autre quart de tour donne un troisième carré."; }
    three_quarter_turn { En: "One more gives a fourth. The next would bring back the first."; Fr: "Encore un, et voici le quatrième. Le suivant ramènerait le premier."; }
    mirror {
        En: "Now look at the first square in a mirror. Each line is still a line, so this one is magic too.";
        Fr: "Regardons maintenant le premier carré dans un miroir. Chaque alignement en reste un : ce carré est magique lui aussi.";
    }
    eight_in_all { En: "Turning this one gives three more, which makes *8* squares in all."; Fr: "En le tournant, on en obtient trois autres, soit *8* carrés en tout."; }
}
