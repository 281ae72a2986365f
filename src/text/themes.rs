//! Small lists of words to make puzzles from. Those that share many letters give the most.

messages! {
    animals { En: "Animals"; Fr: "Animaux"; }
    animals_words {
        En: "ant ape bat bear cat crab deer dog eel goat hare hen horse lion mole moose otter owl rat seal sheep snake stoat toad";
        Fr: "aigle âne canard carpe cerf chat chien coq élan lama lapin lion loir loup oie orque otarie ours poule rat renard singe souris taupe";
    }
    food { En: "Food"; Fr: "À table"; }
    food_words {
        En: "apple bean beet bread carrot cream date egg lemon lime meat melon oats olive onion pasta pea pear rice salad salt tart tea toast";
        Fr: "ail carotte cerise citron crème crêpe lait melon miel olive pain pâtes poire pomme purée radis repas riz salade sel soupe sucre tarte thé";
    }
    school { En: "School"; Fr: "École"; }
    school_words {
        En: "art board book chalk class desk idea learn lesson letter note page paper pen read ruler slate sport sum table teach term test";
        Fr: "art cahier carte classe colle cour craie dictée école élève encre leçon lettre lire livre note page récré règle sac somme sport table";
    }
    space { En: "Sky and space"; Fr: "Ciel et espace"; }
    space_words {
        En: "air comet dawn earth mars meteor moon night orbit planet rain ray saturn sky solar space star storm sun uranus venus";
        Fr: "air astre aurore ciel comète éclair espace étoile lune mars météore nuage nuit orage orbite saturne soleil terre uranus vénus";
    }
    nature { En: "Nature"; Fr: "Nature"; }
    nature_words {
        En: "ash beach dune elm fern forest grass lake leaf moss oak ocean reed river root rose sand sea seed shore stone stream tree";
        Fr: "arbre bois dune eau étang forêt herbe île lac marée mer mont mousse océan orme pin plage pré racine rose sable sapin source terre";
    }
    music { En: "Music"; Fr: "Musique"; }
    music_words {
        En: "alto band bass beat cello chord dance drum duet flute harp horn lute note oboe opera organ piano solo sonata song tenor tone trio tune";
        Fr: "accord air alto basse chant cor danse duo flûte harpe luth note opéra orgue piano solo son sonate tempo ténor ton trio valse";
    }
}
