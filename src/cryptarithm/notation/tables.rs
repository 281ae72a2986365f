//! Facts from the Unicode character database, cut down to what folding needs.

/// From a first code point on, the bare capital of each accented letter, or `.` for any other.
pub const BARE_LETTERS: &[(u32, &str)] = &[
    (
        0xc0,
        "AAAAAA.CEEEEIIII.NOOOOO..UUUUY..AAAAAA.CEEEEIIII.NOOOOO..UUUUY.YAAAAAACCCCCCCCDD\
         ..EEEEEEEEEEGGGGGGGGHH..IIIIIIIII...JJKK.LLLLLL....NNNNNN...OOOOOO..RRRRRRSSSSSS\
         SSTTTT..UUUUUUUUUUUUWWYYYZZZZZZ.................................OO.............U\
         U............................AAIIOOUUUUUUUUUU.AAAAÆÆ..GGKKOOOOƷƷJ...GG..NNAAÆÆØØ\
         AAAAEEEEIIIIOOOORRRRUUUUSSTT..HH......AAEEOOOOOOOOYY",
    ),
    (0x386, "Α.ΕΗΙ.Ο.ΥΩΙ.........................ΙΥΑΕΗΙΥ.........................ΙΥΟΥΩ....ϒϒ"),
    (
        0x1e00,
        "AABBBBBBCCDDDDDDDDDDEEEEEEEEEEFFGGHHHHHHHHHHIIIIKKKKKKLLLLLLLLMMMMMMNNNNNNNNOOOO\
         OOOOPPPPRRRRRRRRSSSSSSSSSSTTTTTTTTUUUUUUUUUUVVVVWWWWWWWWWWXXXXYYZZZZZZHTWY.S....\
         AAAAAAAAAAAAAAAAAAAAAAAAEEEEEEEEEEEEEEEEIIIIOOOOOOOOOOOOOOOOOOOOOOOOUUUUUUUUUUUU\
         UUYYYYYYYY......ΑΑΑΑΑΑΑΑΑΑΑΑΑΑΑΑΕΕΕΕΕΕ..ΕΕΕΕΕΕ..ΗΗΗΗΗΗΗΗΗΗΗΗΗΗΗΗΙΙΙΙΙΙΙΙΙΙΙΙΙΙΙΙ\
         ΟΟΟΟΟΟ..ΟΟΟΟΟΟ..ΥΥΥΥΥΥΥΥ.Υ.Υ.Υ.ΥΩΩΩΩΩΩΩΩΩΩΩΩΩΩΩΩΑΑΕΕΗΗΙΙΟΟΥΥΩΩ..ΑΑΑΑΑΑΑΑΑΑΑΑΑΑΑΑ\
         ΗΗΗΗΗΗΗΗΗΗΗΗΗΗΗΗΩΩΩΩΩΩΩΩΩΩΩΩΩΩΩΩΑΑΑΑΑ.ΑΑΑΑΑΑΑ.....ΗΗΗ.ΗΗΕΕΗΗΗ...ΙΙΙΙ..ΙΙΙΙΙΙ....\
         ΥΥΥΥΡΡΥΥΥΥΥΥΡ.....ΩΩΩ.ΩΩΟΟΩΩΩ",
    ),
];

/// For each combining mark, pairs of a capital and the single character that it makes with the mark.
pub const COMPOSED: &[(char, &str)] = &[
    ('\u{300}', "AÀEÈIÌOÒUÙЕЀИЍ"),
    ('\u{301}', "AÁEÉIÍOÓUÚYÝCĆLĹNŃRŔSŚZŹΑΆΕΈΗΉΙΊΟΌΥΎΩΏГЃКЌ"),
    ('\u{302}', "AÂEÊIÎOÔUÛCĈGĜHĤJĴSŜWŴYŶ"),
    ('\u{303}', "AÃNÑOÕIĨUŨ"),
    ('\u{304}', "AĀEĒIĪOŌUŪ"),
    ('\u{306}', "AĂEĔGĞIĬOŎUŬУЎИЙ"),
    ('\u{307}', "CĊEĖGĠIİZŻ"),
    ('\u{308}', "AÄEËIÏOÖUÜYŸΙΪΥΫЕЁІЇ"),
    ('\u{30a}', "AÅUŮ"),
    ('\u{30b}', "OŐUŰ"),
    ('\u{30c}', "CČDĎEĚLĽNŇRŘSŠTŤZŽ"),
    ('\u{326}', "SȘTȚ"),
    ('\u{327}', "CÇGĢKĶLĻNŅRŖSŞTŢ"),
    ('\u{328}', "AĄEĘIĮUŲ"),
];
