//! What a written-out explanation adds to its steps.

messages! {
    trial(tried: &str, why: &str) { En: "{tried}: {why}"; Fr: "{tried} : {why}"; }

    #[cfg(not(target_arch = "wasm32"))]
    unfinished { En: "The reasoning is unfinished."; Fr: "Le raisonnement n’est pas terminé."; }
}
