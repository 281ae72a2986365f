//! Small lists of words to start from.

use crate::language::Lang;

pub const COUNT: usize = 6;

/// The name of a theme, and its words.
pub fn theme(index: usize, lang: Lang) -> (&'static str, &'static str) {
    let english = [
        (
            "Animals",
            "ant ape bat bear cat crab deer dog eel goat hare hen horse lion mole moose otter owl rat seal sheep snake stoat toad",
        ),
        (
            "Food",
            "apple bean beet bread carrot cream date egg lemon lime meat melon oats olive onion pasta pea pear rice salad salt tart tea toast",
        ),
        (
            "School",
            "art board book chalk class desk idea learn lesson letter note page paper pen read ruler slate sport sum table teach term test",
        ),
        (
            "Sky and space",
            "air comet dawn earth mars meteor moon night orbit planet rain ray saturn sky solar space star storm sun uranus venus",
        ),
        (
            "Nature",
            "ash beach dune elm fern forest grass lake leaf moss oak ocean reed river root rose sand sea seed shore stone stream tree",
        ),
        (
            "Music",
            "alto band bass beat cello chord dance drum duet flute harp horn lute note oboe opera organ piano solo sonata song tenor tone trio tune",
        ),
    ];
    let french = [
        (
            "Animaux",
            "aigle âne canard carpe cerf chat chien coq élan lama lapin lion loir loup oie orque otarie ours poule rat renard singe souris taupe",
        ),
        (
            "À table",
            "ail carotte cerise citron crème crêpe lait melon miel olive pain pâtes poire pomme purée radis repas riz salade sel soupe sucre tarte thé",
        ),
        (
            "École",
            "art cahier carte classe colle cour craie dictée école élève encre leçon lettre lire livre note page récré règle sac somme sport table",
        ),
        (
            "Ciel et espace",
            "air astre aurore ciel comète éclair espace étoile lune mars météore nuage nuit orage orbite saturne soleil terre uranus vénus",
        ),
        (
            "Nature",
            "arbre bois dune eau étang forêt herbe île lac marée mer mont mousse océan orme pin plage pré racine rose sable sapin source terre",
        ),
        (
            "Musique",
            "accord air alto basse chant cor danse duo flûte harpe luth note opéra orgue piano solo son sonate tempo ténor ton trio valse",
        ),
    ];
    lang.pick(english[index % COUNT], french[index % COUNT])
}
