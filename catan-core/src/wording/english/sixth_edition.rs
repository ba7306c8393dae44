//! The 6th edition's English (SIX-1, SIX-3). Most of it is the 5th's with some words renamed.

use alloc::string::String;

use super::Templates;

/// Whole words and phrases, of which the first that fits is taken.
const RENAMED: &[(&str, &str)] = &[
    ("lumber", "wood"),
    ("grain", "wheat"),
    ("harbor", "port"),
    ("harbors", "ports"),
    ("Harbors", "Ports"),
    ("bank", "supply"),
    ("Longest Road", "Longest Route"),
    ("longest road", "longest route"),
    ("trade route", "route"),
    ("road length", "route length"),
    ("Year of Plenty", "Invention"),
    ("First game", "Fixed set-up"),
    ("beginners' layout", "fixed set-up"),
    ("brown", "purple"),
    ("Theater", "Grand Theater"),
    ("Library", "Great Library"),
    ("Cathedral", "Castle"),
    ("is the Defender of Catan", "gets a VP token"),
    ("Defender of Catan", "VP token"),
    ("defender cards", "VP tokens"),
    ("a point from the tribe", "a VP token from the tribe"),
    ("the Alchemist", "Alchemy"),
    ("Alchemist", "Alchemy"),
    ("Engineer", "Engineering"),
    ("Inventor", "Invention"),
    ("Printer", "Printing"),
    ("Smith", "Smithing"),
    ("Master Merchant's victim", "victim of Guild Dues"),
    ("The Master Merchant", "Guild Dues"),
    ("Master Merchant", "Guild Dues"),
    ("the Bishop", "Taxation"),
    ("Bishop", "Taxation"),
    ("the Deserter's", "the one that Treason removes"),
    ("Deserter", "Treason"),
    ("Diplomat", "Diplomacy"),
    ("The Saboteur", "Sabotage"),
    ("Saboteur", "Sabotage"),
    ("Spy's victim", "victim of Espionage"),
    ("Spy", "Espionage"),
    ("Warlord", "Encouragement"),
    ("Harbormaster", "Strongest Ports"),
    ("The Fishermen of Catan", "Fishing on Catan"),
    ("The Caravans", "Merchant Trains"),
    ("camel", "wagon"),
    ("camels", "wagons"),
    ("oasis", "watering hole"),
    ("Settler", "Catanian"),
    ("Catan Prospers", "A Beautiful Day"),
    ("Neighborly Assistance", "Helpful Neighbor"),
];

/// A template with the 6th edition's words. Its slots keep their names.
pub(crate) fn renamed(template: &str) -> String {
    let is_in_word = |letter: char| letter.is_alphanumeric() || matches!(letter, '_' | '{');
    let (mut text, mut rest) = (String::new(), template);
    while let Some(first) = rest.chars().next() {
        let fits = |(old, _): &&(&str, &str)| {
            !text.ends_with(is_in_word)
                && rest.strip_prefix(old).is_some_and(|after| !after.starts_with(is_in_word))
        };
        let kept = &rest[..first.len_utf8()];
        let (old, new) = RENAMED.iter().find(fits).map_or((kept, kept), |&pair| pair);
        text += new;
        rest = &rest[old.len()..];
    }
    text
}

/// The templates that no renaming gives. They are used as they stand.
pub(super) fn listed(family: &str) -> Templates {
    match family {
        "module" => &[("harbormaster[edition=6]", "Harbors of Catan")],
        "card" => &[
            ("capture[edition=6]", "Capture"),
            ("capture.description[edition=6]", "Barbarian Attack: one prisoner."),
        ],
        "track" => TRACKS,
        "event" => LEVELS,
        _ => &[],
    }
}

const TRACKS: Templates = &[
    (
        "science.description[edition=6]",
        "Bought with paper: School, Library, Aqueduct, Theater and University.",
    ),
    (
        "trade.description[edition=6]",
        "Bought with cloth: Market, Trading House, Merchant Guild, Bank and Great Exchange. \
         Level 3 trades commodities at 2:1.",
    ),
    (
        "politics.description[edition=6]",
        "Bought with coin: Town Hall, Embassy, Fortress, Courthouse and High Assembly. \
         Level 3 allows mighty knights.",
    ),
];

#[rustfmt::skip]
const LEVELS: Templates = &[
    ("improved[track=science,level=1,edition=6]", "{seat} builds the School, level 1 in science"),
    ("improved[track=science,level=2,edition=6]", "{seat} builds the Library, level 2 in science"),
    ("improved[track=science,level=3,edition=6]", "{seat} builds the Aqueduct, level 3 in science"),
    ("improved[track=science,level=4,edition=6]", "{seat} builds the Theater, level 4 in science"),
    ("improved[track=science,level=5,edition=6]", "{seat} builds the University, level 5 in science"),
    ("improved[track=trade,level=1,edition=6]", "{seat} builds the Market, level 1 in trade"),
    ("improved[track=trade,level=2,edition=6]", "{seat} builds the Trading House, level 2 in trade"),
    ("improved[track=trade,level=3,edition=6]", "{seat} builds the Merchant Guild, level 3 in trade"),
    ("improved[track=trade,level=4,edition=6]", "{seat} builds the Bank, level 4 in trade"),
    ("improved[track=trade,level=5,edition=6]", "{seat} builds the Great Exchange, level 5 in trade"),
    ("improved[track=politics,level=1,edition=6]", "{seat} builds the Town Hall, level 1 in politics"),
    ("improved[track=politics,level=2,edition=6]", "{seat} builds the Embassy, level 2 in politics"),
    ("improved[track=politics,level=3,edition=6]", "{seat} builds the Fortress, level 3 in politics"),
    ("improved[track=politics,level=4,edition=6]", "{seat} builds the Courthouse, level 4 in politics"),
    ("improved[track=politics,level=5,edition=6]", "{seat} builds the High Assembly, level 5 in politics"),
];
