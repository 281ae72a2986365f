//! The course on magic squares: the title of each lesson, and its idea, a paragraph a line.

messages! {
    lines { En: "Whole lines"; Fr: "Des alignements complets"; }
    lines_idea {
        En: "In a magic square, every row, every column and both diagonals have the same sum: the magic sum.\nA full line tells you that sum. Then any line with one empty cell is finished by a subtraction.";
        Fr: "Dans un carré magique, les lignes, les colonnes et les deux diagonales ont toutes la même somme : la somme magique.\nUn alignement complet donne cette somme. Ensuite, un alignement auquel il manque une case se termine par une soustraction.";
    }
    centre { En: "Three times the centre"; Fr: "Trois fois le centre"; }
    centre_idea {
        En: "Compare the centre of this square with its magic sum. In every 3×3 magic square, the magic sum is 3 times the centre.\nSo the centre gives you the sum, even when no line is full. And the sum gives you the centre.";
        Fr: "Comparez le centre de ce carré à sa somme magique. Dans tout carré magique 3×3, la somme magique vaut 3 fois le centre.\nLe centre donne donc la somme, même sans alignement complet. Et la somme donne le centre.";
    }
    total { En: "The numbers to place"; Fr: "Les nombres à placer"; }
    total_idea {
        En: "Some puzzles tell you which numbers to use. Add them all up.\nThe rows share that total equally, so divide it by the number of rows: you have the magic sum.";
        Fr: "Certaines énigmes disent quels nombres utiliser. Additionnez-les tous.\nLes lignes se partagent ce total à parts égales : divisez-le par le nombre de lignes, et vous avez la somme magique.";
    }
    opposite { En: "Opposite cells"; Fr: "Les cases opposées"; }
    opposite_idea {
        En: "Pick two cells that face each other across the centre. The centre is exactly halfway between their numbers: it is their mean.\nSo two opposite cells give the centre, and then the magic sum.";
        Fr: "Choisissez deux cases qui se font face de part et d’autre du centre. Le centre est juste à mi-chemin de leurs nombres : c’est leur moyenne.\nDeux cases opposées donnent donc le centre, puis la somme magique.";
    }
    corner { En: "A corner and the far edges"; Fr: "Un coin et les côtés d’en face"; }
    corner_idea {
        En: "An edge cell is the middle of a side. Each corner touches two of them, and is far from the other two.\nThe corner is the mean of those two far edge cells. You do not even need the magic sum.";
        Fr: "Un carré 3×3 a quatre milieux de côté. Chaque coin en touche deux, et se trouve loin des deux autres.\nLe coin est la moyenne de ces deux milieux éloignés. On n’a même pas besoin de la somme magique.";
    }
    crossing { En: "Crossing lines"; Fr: "Des alignements qui se croisent"; }
    crossing_idea {
        En: "When two lines cross, they share a cell. Without it, their other cells still have the same sum.\nThis often saves several steps, and it works in a square of any size.";
        Fr: "Deux alignements qui se croisent ont une case commune. Sans elle, leurs autres cases ont encore la même somme.\nCela épargne souvent plusieurs étapes, et vaut pour un carré de toute taille.";
    }
    givens { En: "How many givens?"; Fr: "Combien de données ?"; }
    givens_idea {
        En: "How many numbers must you be given, to find all nine?\nIn a 3×3 whose lines add up, three are enough, but not any three.";
        Fr: "Combien de nombres faut-il vous donner pour retrouver les neuf ?\nDans un carré 3×3 où l’on additionne, trois suffisent, mais pas n’importe lesquels.";
    }
    addition { En: "Adding two squares"; Fr: "Ajouter deux carrés"; }
    addition_idea {
        En: "Here are two small magic squares. Add them cell by cell, and you get a third magic square.\nYou may also multiply every cell by the same number. That is how to make your own.";
        Fr: "Voici deux petits carrés magiques. Ajoutez-les case par case : vous en obtenez un troisième.\nOn peut aussi multiplier toutes les cases par un même nombre. C’est ainsi qu’on fabrique les siens.";
    }
    general_form { En: "Every square from three"; Fr: "Tous les carrés à partir de trois"; }
    general_form_idea {
        En: "Every 3×3 magic square is a mix of the three small ones beside the grid: `M` times the first, `A` times the second and `B` times the third.\nMove the sliders. The lines always agree. Which slider changes the magic sum?";
        Fr: "Tout carré magique 3×3 est un mélange des trois petits carrés à côté de la grille : `M` fois le premier, `A` fois le deuxième et `B` fois le troisième.\nDéplacez les curseurs. Les alignements s’accordent toujours. Quel curseur change la somme magique ?";
    }
    combination { En: "Combining lines"; Fr: "Combiner des alignements"; }
    combination_idea {
        En: "In a larger square, no line may have just one empty cell. Then add some lines and subtract others, so that the empty cells cancel out.\nThis shows, for instance, that the four corners of a 4×4 make the magic sum.";
        Fr: "Dans un carré plus grand, il arrive qu’il manque plusieurs cases à chaque alignement. On en ajoute alors certains et on en retire d’autres, pour éliminer les cases vides.\nOn montre ainsi que les quatre coins d’un carré 4×4 font la somme magique.";
    }
    pairs { En: "Trying pairs"; Fr: "Essayer des paires"; }
    pairs_idea {
        En: "With a list of numbers to place, look for a line that lacks two cells. You know what they make together.\nList the pairs of free numbers that make it. Follow each case until it fails or fills the grid.";
        Fr: "Quand les nombres à placer sont donnés, cherchez un alignement auquel il manque deux cases. Vous savez ce qu’elles font ensemble.\nListez les paires de nombres libres qui conviennent. Suivez chaque cas jusqu’à ce qu’il échoue ou remplisse la grille.";
    }
    symmetry { En: "Turn and reflect"; Fr: "Tourner et retourner"; }
    symmetry_idea {
        En: "A magic square stays magic when it is turned, or seen in a mirror.\nSo in an empty grid all four corners are alike, and so are the four edge cells. To place a number, try one of each.";
        Fr: "Un carré magique le reste quand on le tourne, ou qu’on le regarde dans un miroir.\nDans une grille vide, les quatre coins se valent donc, ainsi que les quatre milieux de côté. Pour placer un nombre, il suffit d’en essayer un de chaque sorte.";
    }
}
