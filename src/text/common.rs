//! Words that both kinds of puzzle use.

messages! {
    suppose { En: "Suppose"; Fr: "Si"; }
    then { En: "Then"; Fr: "Alors"; }
    so { En: "So"; Fr: "Donc"; }
    easy { En: "easy"; Fr: "facile"; }
    medium { En: "medium"; Fr: "moyen"; }
    hard { En: "hard"; Fr: "difficile"; }
    expert { En: "expert"; Fr: "expert"; }

    so_no_solution { En: "So there is no solution."; Fr: "Il n’y a donc pas de solution."; }
    /// Of the search.
    it_finds_none { En: "It shows that there is no solution."; Fr: "Elle montre qu’il n’y a pas de solution."; }
    proof_rejected {
        En: "Retenue found a fault in its own reasoning, so it does not show it. The solutions come from the search, and are not affected.";
        Fr: "Retenue a trouvé une erreur dans son propre raisonnement, et ne le montre donc pas. Les solutions viennent de la recherche, et restent exactes.";
    }
}
