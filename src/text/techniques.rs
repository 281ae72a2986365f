//! The name of each technique for cryptarithms, and why it works.

messages! {
    census { En: "Counting letters"; Fr: "Compter les lettres"; }
    census_why {
        En: "Different letters stand for different digits, so there must be at least as many digits as letters.";
        Fr: "Deux lettres différentes cachent deux chiffres différents : il faut donc au moins autant de chiffres que de lettres.";
    }
    overflow { En: "The extra digit"; Fr: "Le chiffre en plus"; }
    overflow_why {
        En: "When the result is longer than the numbers added, its first digit is only a carry. Carries are small: even `999 + 999` makes just 1998.";
        Fr: "Quand le résultat est plus long que les nombres ajoutés, son premier chiffre n’est qu’une retenue. Or une retenue est petite : même `999 + 999` ne fait que 1998.";
    }
    roll_over { En: "Nine and one"; Fr: "Neuf et un"; }
    roll_over_why {
        En: "A digit that stands alone in its column gets only the carry. To reach ten with a carry of 1, it must be 9, as in `99 + 1 = 100`.";
        Fr: "Un chiffre seul dans sa colonne ne reçoit que la retenue. Pour atteindre dix avec une retenue de 1, il doit valoir 9, comme dans `99 + 1 = 100`.";
    }
    add_up { En: "Completing a column"; Fr: "Compléter une colonne"; }
    add_up_why {
        En: "A column is worked out as in any sum: write the last digit of its total, and carry the rest. If just one digit is missing, it can be worked out.";
        Fr: "On calcule la colonne comme d’habitude : on pose le dernier chiffre du total et on retient le reste. S’il ne manque qu’un chiffre, on peut le retrouver.";
    }
    column_fails { En: "A column that fails"; Fr: "Une colonne impossible"; }
    column_fails_why {
        En: "Every column has to work. If one cannot, then what we supposed on the way is wrong.";
        Fr: "Toutes les colonnes doivent être justes. Si l’une ne peut pas l’être, ce qu’on a supposé en chemin est faux.";
    }
    one_digit_left { En: "One digit left"; Fr: "Un seul chiffre possible"; }
    one_digit_left_why {
        En: "Different letters have different digits. When all the digits of a letter but one are taken or ruled out, it has that one.";
        Fr: "Deux lettres différentes ont deux chiffres différents. Quand tous les chiffres d’une lettre sont pris ou exclus sauf un, c’est le sien.";
    }
    no_digit_left { En: "No digit left"; Fr: "Plus aucun chiffre"; }
    no_digit_left_why {
        En: "Every letter needs a digit. If all of its digits are taken or ruled out, there is no way to go on.";
        Fr: "Chaque lettre a besoin d’un chiffre. Si tous les siens sont pris ou exclus, on ne peut pas continuer.";
    }
    work_out { En: "Working it out"; Fr: "Faire le calcul"; }
    work_out_why {
        En: "Put in the digits that are known. If little is missing, a calculation gives it.";
        Fr: "On remplace les lettres connues par leurs chiffres. S’il manque peu de chose, un calcul le donne.";
    }
    zero_or_nine { En: "Zero or nine"; Fr: "Zéro ou neuf"; }
    zero_or_nine_why {
        En: "If a letter is both added and written under the rule, the rest of the column must end in 0. A lone digit there is 0, or 9 with a carry.";
        Fr: "Si une lettre est à la fois ajoutée et écrite sous le trait, le reste de la colonne se termine par 0. Un chiffre seul y vaut 0, ou 9 avec une retenue.";
    }
    plus_one { En: "Plus one"; Fr: "Plus un"; }
    plus_one_why {
        En: "Adding nothing to a digit leaves it as it is. If the letter changes all the same, a carry must have come in.";
        Fr: "Ajouter zéro à un chiffre ne le change pas. Si la lettre change quand même, c’est qu’il y a une retenue.";
    }
    twins { En: "Twin columns"; Fr: "Colonnes jumelles"; }
    twins_why {
        En: "Two columns that add the same digits can only end differently if different carries come into them.";
        Fr: "Deux colonnes qui ajoutent les mêmes chiffres ne peuvent se terminer différemment que si leurs retenues sont différentes.";
    }
    parity { En: "Even and odd"; Fr: "Pair et impair"; }
    parity_why {
        En: "A double is always even, and adding 1 makes it odd. A total is even or odd just as its last digit is.";
        Fr: "Un double est toujours pair, et il devient impair si on ajoute 1. Un total est pair ou impair comme son dernier chiffre.";
    }
    zero_or_five { En: "Zero or five"; Fr: "Zéro ou cinq"; }
    zero_or_five_why {
        En: "The five times table goes 5, 10, 15, 20: every number in it ends in 0 or 5.";
        Fr: "Dans la table de 5 (5, 10, 15, 20…), tous les nombres se terminent par 0 ou par 5.";
    }
    carry_ceiling { En: "How much is carried"; Fr: "Combien on retient"; }
    carry_ceiling_why {
        En: "The carry is the tens digit of a column’s total. The largest and smallest possible totals therefore tell us what it can be.";
        Fr: "La retenue est le chiffre des dizaines du total de la colonne. Le plus grand et le plus petit total possibles disent donc ce qu’elle peut valoir.";
    }
    squeeze { En: "Too big or too small"; Fr: "Trop grand ou trop petit"; }
    squeeze_why {
        En: "If even the largest digits cannot reach the total, no smaller ones can. If even the smallest go past it, so do all the others.";
        Fr: "Si même les plus grands chiffres n’atteignent pas le total, les autres non plus. Si même les plus petits le dépassent, les autres aussi.";
    }
    size { En: "Orders of size"; Fr: "Ordres de grandeur"; }
    size_why {
        En: "We give each letter its largest digit on one side, and its smallest on the other. If the two sides still cannot meet, they never will.";
        Fr: "On donne à chaque lettre son plus grand chiffre d’un côté, et son plus petit de l’autre. Si les deux côtés ne se rejoignent toujours pas, c’est impossible.";
    }
    few_ways { En: "Only a few ways"; Fr: "Peu de possibilités"; }
    few_ways_why {
        En: "When few digits are left, we can list every way to make the column work. Whatever all those ways share must be true.";
        Fr: "Quand il reste peu de chiffres, on peut écrire toutes les façons de réussir la colonne. Ce qu’elles ont en commun est forcément vrai.";
    }
    condition { En: "Testing a condition"; Fr: "Tester une condition"; }
    condition_why {
        En: "A condition such as “prime”, or a power, can be tested digit by digit. The digits that fail are struck out.";
        Fr: "Une condition comme « premier », ou une puissance, se teste chiffre par chiffre. On barre ceux qui échouent.";
    }
    shared_digits { En: "Reserved digits"; Fr: "Chiffres réservés"; }
    shared_digits_why {
        En: "Two letters with only the same two digits will use both, in one order or the other. The same goes for three letters and three digits.";
        Fr: "Deux lettres qui n’ont plus que les deux mêmes chiffres les utilisent tous les deux, dans un ordre ou dans l’autre. De même pour trois lettres et trois chiffres.";
    }
    last_digit_standing { En: "A digit with one home"; Fr: "Une seule place possible"; }
    last_digit_standing_why {
        En: "With as many letters as digits, no digit is spare. A digit that only one letter can take must go to that letter.";
        Fr: "Avec autant de lettres que de chiffres, tous les chiffres servent. Si une seule lettre peut prendre un chiffre, il est pour elle.";
    }
    relation { En: "A relation"; Fr: "Une relation"; }
    relation_why {
        En: "Once its carries are known, a column with two letters gives one from the other, as in `N = E + 1`. That stays true in every other column.";
        Fr: "Quand ses retenues sont connues, une colonne à deux lettres donne l’une à partir de l’autre, comme `N = E + 1`. Cela reste vrai dans toutes les autres colonnes.";
    }
    substitution { En: "Using a relation"; Fr: "Utiliser une relation"; }
    substitution_why {
        En: "A letter is the same digit everywhere. If one column shows that `N = E + 1`, we may write `E + 1` for `N` in another.";
        Fr: "Une lettre cache partout le même chiffre. Si une colonne montre que `N = E + 1`, on peut remplacer `N` par `E + 1` dans une autre.";
    }
    order { En: "Comparing two letters"; Fr: "Comparer deux lettres"; }
    order_why {
        En: "A column that does not carry writes a digit greater than those it adds. When two digits are added and it carries, it writes a smaller one. The order of two letters is the same in every column.";
        Fr: "Une colonne où l’on ne retient rien donne un chiffre plus grand que ceux qu’on ajoute. Avec deux chiffres et une retenue à la sortie, elle en donne un plus petit. Et l’ordre de deux lettres est le même partout.";
    }
    combine { En: "Combining two lines"; Fr: "Combiner deux égalités"; }
    combine_why {
        En: "Equal things added to equal things are equal, and so are their differences. Done well, this makes letters cancel out.";
        Fr: "On peut ajouter ou soustraire deux égalités, côté par côté. Bien choisie, cette opération fait disparaître des lettres.";
    }
    interchangeable { En: "Interchangeable letters"; Fr: "Lettres interchangeables"; }
    interchangeable_why {
        En: "The order of the digits in a column does not change its total: `2 + 7` is `7 + 2`. So we study one order, and count the others at the end.";
        Fr: "L’ordre des chiffres d’une colonne ne change pas son total : `2 + 7`, c’est `7 + 2`. On étudie donc un seul ordre, et on compte les autres à la fin.";
    }
    split { En: "Cases"; Fr: "Raisonner par cas"; }
    split_why {
        En: "When nothing more is forced, we list all the possibilities and follow each one. None is left out, so no solution can be missed.";
        Fr: "Quand plus rien n’est obligé, on liste toutes les possibilités et on suit chacune d’elles. On n’en oublie aucune : aucune solution ne peut nous échapper.";
    }
    supposition { En: "Suppose, and rule out"; Fr: "Supposer, puis éliminer"; }
    supposition_why {
        En: "We suppose a value and look at what follows. If that breaks a rule, the value was wrong, and we strike it out.";
        Fr: "On suppose une valeur et on regarde ce qui s’ensuit. Si une règle n’est plus respectée, cette valeur est fausse : on la barre.";
    }
    greedy { En: "The best digit first"; Fr: "Le meilleur chiffre d’abord"; }
    greedy_why {
        En: "Of two numbers of the same length, the one with the greater first digit is greater, whatever follows. So we choose digits from the left. An example at the end shows that the choices work.";
        Fr: "Entre deux nombres de même longueur, le premier chiffre décide, quoi qu’il y ait ensuite. On choisit donc les chiffres depuis la gauche. À la fin, un exemple montre que ces choix sont possibles.";
    }
    outdone { En: "Nothing does better"; Fr: "Rien ne fait mieux"; }
    outdone_why {
        En: "To prove that a value is the best, we show one solution that reaches it, then show that a better one is impossible.";
        Fr: "Pour prouver qu’une valeur est la meilleure, on montre une solution qui l’atteint, puis qu’on ne peut pas faire mieux.";
    }
    place_value { En: "Place value"; Fr: "Décomposer les nombres"; }
    place_value_why {
        En: "A digit is worth ten times more at each place to the left: `AB` is `10 × A + B`. Written this way, a letter that stands in several places can be gathered into one term.";
        Fr: "Un chiffre vaut dix fois plus à chaque rang vers la gauche : `AB`, c’est `10 × A + B`. On peut alors regrouper une lettre écrite à plusieurs endroits.";
    }
    block { En: "A block as one number"; Fr: "Un groupe de lettres lu comme un nombre"; }
    block_why {
        En: "Letters that always come together, in the same order, can be treated as a single number: `ABC7` is `10 × ABC + 7`.";
        Fr: "Des lettres toujours écrites ensemble, dans le même ordre, se traitent comme un seul nombre : `ABC7`, c’est `10 × ABC + 7`.";
    }
    digit_total { En: "The total of the digits"; Fr: "La somme des chiffres"; }
    digit_total_why {
        En: "A carry swaps 10 in one column for 1 in the next, which takes 9 off the total of the digits. When every digit is used, we also know what all the letters add up to.";
        Fr: "Une retenue remplace 10 dans une colonne par 1 dans la suivante : la somme des chiffres perd 9. Quand tous les chiffres servent, on connaît aussi la somme de toutes les lettres.";
    }
    times_one { En: "Times one"; Fr: "Fois un"; }
    times_one_why {
        En: "Multiplying by 0 gives 0, and multiplying by 2 or more gives a larger number. Only 1 leaves a number as it is.";
        Fr: "Multiplier par 0 donne 0, et multiplier par 2 ou plus donne un nombre plus grand. Seul 1 laisse un nombre tel qu’il est.";
    }
    cancel { En: "Dividing both sides"; Fr: "Diviser des deux côtés"; }
    cancel_why {
        En: "Two equal products that share a factor stay equal when it is divided out, as long as that factor is not 0.";
        Fr: "Deux produits égaux qui ont un facteur commun restent égaux quand on le retire, pourvu qu’il ne soit pas nul.";
    }
    repeated_digits { En: "Repeated digits"; Fr: "Chiffres répétés"; }
    repeated_digits_why {
        En: "A number made of a repeated block is a multiple of that block: `777 = 111 × 7` and `2525 = 101 × 25`.";
        Fr: "Un nombre fait d’un bloc répété est un multiple de ce bloc : `777 = 111 × 7` et `2525 = 101 × 25`.";
    }
    last_digits { En: "Last digits"; Fr: "Derniers chiffres"; }
    last_digits_why {
        En: "The end of a product depends only on the ends of its factors: `127 × 43` ends in 1, as `7 × 3` does.";
        Fr: "La fin d’un produit ne dépend que de la fin de ses facteurs : `127 × 43` se termine par 1, comme `7 × 3`.";
    }
    row_length { En: "The size of a product"; Fr: "La taille d’un produit"; }
    row_length_why {
        En: "The number of digits of a product bounds its factors: `125 × 8` already has four. And of two multiples of one number, the longer has the greater multiplier.";
        Fr: "Le nombre de chiffres d’un produit limite ses facteurs : `125 × 8` en a déjà quatre. Et de deux multiples d’un même nombre, le plus long a le plus grand multiplicateur.";
    }
    same_start { En: "The same first digits"; Fr: "Les mêmes premiers chiffres"; }
    same_start_why {
        En: "Multiplying by 10, 100 or 1000 keeps the first digits of a number. So if a product starts as one of its factors does, the other factor is close to one of these.";
        Fr: "Multiplier par 10, 100 ou 1000 garde les premiers chiffres d’un nombre. Si un produit commence comme l’un de ses facteurs, l’autre est donc proche de l’un de ces nombres.";
    }
    short_list { En: "A short list"; Fr: "Une courte liste"; }
    short_list_why {
        En: "When few numbers are possible, we can write them all down and test each one. None is left out.";
        Fr: "Quand peu de nombres sont possibles, on les écrit tous et on teste chacun d’eux. On n’en oublie aucun.";
    }
    factors { En: "Factors"; Fr: "Les facteurs"; }
    factors_why {
        En: "A number splits into primes in only one way. So a prime that divides a product divides one of its factors, and a number has few divisors.";
        Fr: "Un nombre se décompose d’une seule façon en nombres premiers. Un nombre premier qui divise un produit divise donc l’un des facteurs, et un nombre a peu de diviseurs.";
    }
    divisibility { En: "Divisibility"; Fr: "Divisibilité"; }
    divisibility_why {
        En: "A number is a multiple of 9, or of 3, when the sum of its digits is. For 2 and 5, look at its last digit, and for 4 at the last two. For 11, add and take away its digits in turn.";
        Fr: "Un nombre est un multiple de 9, ou de 3, quand la somme de ses chiffres en est un. Pour 2 et 5, on regarde son dernier chiffre, et pour 4 les deux derniers. Pour 11, on ajoute et on retire ses chiffres tour à tour.";
    }
}
