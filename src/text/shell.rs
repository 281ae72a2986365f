//! The header, the puzzle box, the status line and the footer.

messages! {
    kind_of_puzzle { En: "Kind of puzzle"; Fr: "Genre d’énigme"; }
    cryptarithm { En: "Cryptarithm"; Fr: "Cryptarithme"; }
    magic_square { En: "Magic square"; Fr: "Carré magique"; }
    play { En: "Play"; Fr: "Jouer"; }
    present { En: "Present"; Fr: "Projeter"; }
    make { En: "Make"; Fr: "Créer"; }
    worksheet { En: "Worksheet"; Fr: "Fiche"; }
    share { En: "Share"; Fr: "Partager"; }
    qr_code { En: "QR code"; Fr: "Code QR"; }
    full_screen { En: "Full screen"; Fr: "Plein écran"; }
    stop_presenting { En: "Stop presenting"; Fr: "Quitter la projection"; }
    try_it { En: "Try it yourself"; Fr: "Essayer soi-même"; }
    open_in_retenue { En: "Open in Retenue"; Fr: "Ouvrir dans Retenue"; }
    theme_automatic { En: "Theme: automatic"; Fr: "Thème : automatique"; }
    theme_light { En: "Theme: light"; Fr: "Thème : clair"; }
    theme_dark { En: "Theme: dark"; Fr: "Thème : sombre"; }
    download_page {
        En: "Download this page to use offline";
        Fr: "Télécharger cette page pour l’utiliser hors ligne";
    }
    puzzle { En: "Puzzle"; Fr: "Énigme"; }
    crashed {
        En: "The solver stopped unexpectedly, and has been restarted. What you typed is still here.";
        Fr: "Le calcul s’est arrêté de façon inattendue, et le solveur a redémarré. Votre saisie est conservée.";
    }
    try_again { En: "Try again"; Fr: "Réessayer"; }
    stopped_early {
        En: "Stopped before the end: there may be more solutions.";
        Fr: "Recherche interrompue : il peut rester des solutions.";
    }
    search { En: "Search"; Fr: "Recherche"; }
    stop { En: "Stop"; Fr: "Arrêter"; }
    examples { En: "Examples"; Fr: "Exemples"; }
    other_kinds { En: "Other kinds"; Fr: "Autres genres"; }
    licences { En: "Licences"; Fr: "Licences"; }
    language { En: "EN: English"; Fr: "FR : français"; }
}
