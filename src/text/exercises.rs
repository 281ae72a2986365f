//! The puzzles of the course on cryptarithms: the worked example, then an exercise a line.
//!
//! Each has one solution, and needs its lesson and none after it: `web/learn/tests.rs` checks that.

messages! {
    carries_example { En: "SO + IS = SEE; O = 9"; Fr: "LE + AS = SEL; E = 4"; }
    carries_practice {
        En: "AN + AT = TEA; N = 6\nBAT + AT = TREE\nADD + DO = FOOD";
        Fr: "EN + NI = ÉTÉ; I = 3\nAMI + MA = ÉPÉE\nPAPA + ÉTAT = TARTE; A = 2";
    }

    same_letter_example { En: "TO + GO = TOO"; Fr: "LE + ET = ÉTÉ"; }
    same_letter_practice {
        En: "BEE + EYE = EYES\nATE + EAT = TALL\nBED + RED = DEER";
        Fr: "ÉTÉ + SEL = ELLE\nFEU + FÉE = ELLE\nCOCO + MOT = MOTO";
    }

    twins_example { En: "TOO + TOO = SPOT"; Fr: "ICI + ICI = NID; I = 2"; }
    twins_practice {
        En: "SEE + SEE = EEL\nSEES + SEAS = GEESE";
        Fr: "ICI + ICI = LIT; L = 9\nMIDI + MIDI = IDÉE; I = 4\nCOCO + MOTO = POMME; O = 2";
    }

    parity_example { En: "OFF + OFF = BOO; B = 4"; Fr: "SALLE + SELLE = ESSAI; A = 5"; }
    parity_practice {
        En: "SO + SO = US; U = 4\nFEET + SEES = GOOSE; S = 5";
        Fr: "LE + LE = IL; I = 4\nTON + TON = MOT; M = 4";
    }

    bounds_example { En: "AS + SO = ALL"; Fr: "UN + NI = NÉE"; }
    bounds_practice {
        En: "EGG + BE = BOOK\nBEE + EYE = EGGS";
        Fr: "ET + TAS = EST; T = 8\nET + TA = THÉ\nTHÉ + EST = SENS";
    }

    trials_example { En: "EAR + SEES = GOOSE"; Fr: "LA + TA = LIT"; }
    trials_practice {
        En: "ON + TOO = FEET\nNO + TO = NET\nAS + IS = ALL";
        Fr: "FÉE + ET = ÉTÉ\nÂNE + ÂNE = NÉE";
    }

    relations_example { En: "AS + IS = SEA"; Fr: "TÔT + ET = ÉTÉ"; }
    relations_practice {
        En: "TEN + INN = NOTE\nEGG + EYE = TEST\nSEES + TEN = NEST";
        Fr: "ICI + SEC = ÉPÉE\nELLE + MER = MÈRE\nMOTO + ET = ELLE";
    }

    cases_example { En: "TOO + TWO = NONE"; Fr: "NON + NÉE = COCO"; }
    cases_practice {
        En: "EAT + AT = TEA\nBEES + TEA = SEAT\nBALL + ALL = SEAS";
        Fr: "IDÉE + ÉPÉE = MIDI\nELLE + LIT = BÊTE\nFÊTE + ÉTÉ = TRÈS";
    }

    place_value_example { En: "GO × 5 = ON"; Fr: "LA × 5 = AS"; }
    place_value_practice {
        En: "TO = 8 × (T + O)\nNO + O = ON\nDAD × 5 = ALL";
        Fr: "ANA × 5 = NÉE\nAS + S = SA\nET = 8 × (E + T)";
    }

    factors_example { En: "AM × AM = MUM"; Fr: "LE × LE = ÉTÉ"; }
    factors_practice {
        En: "NO × NO = HEN\nAS × AS = ALL\nNO × ON = DOG";
        Fr: "IL × IL = ROI\nNI × NI = NÉE\nEN × NE = FEU";
    }

    contest_example { En: "52A7 multiple of 9; find A"; Fr: "52A7 multiple de 9; trouver A"; }
    contest_practice {
        En: "3A48 multiple of 18; find A\nAB + AB = CD; max CD\nAB + BA = CAC; find A + B + C";
        Fr: "3A48 multiple de 18; trouver A\nAB + AB = CD; max CD\nAB + BA = CAC; trouver A + B + C";
    }
}
