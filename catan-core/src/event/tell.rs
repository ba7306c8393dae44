//! Events as lines of a game's log.

use core::fmt;

use super::Event;
use crate::words::{A, Spaced};

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use Event::*;
        let sum = |[red, other]: [u8; 2]| u32::from(red) + u32::from(other);
        let card_name = |seen: Option<crate::Resource>| seen.map_or("card", |kind| kind.name());
        match *self {
            TurnStarted { seat, part: None } => write!(f, "{seat} is on turn"),
            TurnStarted { seat, part: Some(part) } => {
                write!(f, "{seat} has {} part", A(part.name()))
            }
            Rolled { seat, dice } => {
                write!(f, "{seat} rolls {} ({}+{})", sum(dice), dice[0], dice[1])
            }
            Rerolled { seat, dice } => write!(f, "{seat} rolls {} and rolls again", sum(dice)),
            Produced { seat, cards } => write!(f, "{seat} collects {cards}"),
            BankShort { resource } => write!(f, "the bank is short of {resource}"),
            Paid { seat, cards } => write!(f, "{seat} pays {cards}"),
            Received { seat, cards } => write!(f, "{seat} takes {cards}"),
            Built { seat, piece, place } => write!(f, "{seat} puts {} on {place}", A(piece.name())),
            MustDiscard { seat, count } => write!(f, "{seat} must discard {count}"),
            Discarded { seat, cards } => write!(f, "{seat} discards {cards}"),
            RobberMoved { seat, hex: Some(hex) } => write!(f, "{seat} moves the robber to {hex}"),
            RobberMoved { hex: None, .. } => write!(f, "the robber leaves the board"),
            Stole { seat, victim, resource } => {
                write!(f, "{seat} steals 1 {} from {victim}", card_name(resource))
            }
            Drew { seat, card: Some(card) } => write!(f, "{seat} draws {} card", A(card.name())),
            Drew { seat, card: None } => write!(f, "{seat} draws a card"),
            Played { seat, card } => write!(f, "{seat} plays {} card", A(card.name())),
            Monopolized { seat, victim, resource, count } => {
                write!(f, "{seat} takes {count} {resource} from {victim}")
            }
            MaritimeTraded { seat, give, get } => {
                write!(f, "{seat} gives the bank {give} for {get}")
            }
            TradeOffered { seat, give, get, partners } => {
                write!(f, "{seat} offers {give} for {get} to {partners}")
            }
            TradeAccepted { seat } => write!(f, "{seat} accepts"),
            TradeRejected { seat } => write!(f, "{seat} declines"),
            TradeCountered { seat, give, get } => {
                write!(f, "{seat} counters with {give} for {get}")
            }
            Traded { seat, partner, give, get } => {
                write!(f, "{seat} gives {partner} {give} for {get}")
            }
            TradeCanceled { seat } => write!(f, "the offer of {seat} closes with no trade"),
            RoadLengthChanged { seat, length } => write!(f, "{seat} has a road of length {length}"),
            AwardChanged { award, seat: Some(seat) } => {
                write!(f, "{seat} takes the {} card", Spaced(award.name()))
            }
            AwardChanged { award, seat: None } => {
                write!(f, "nobody holds the {} card", Spaced(award.name()))
            }
            PointsChanged { seat, points } => write!(f, "{seat} has a score of {points}"),
            Revealed { seat, count } => write!(f, "{seat} reveals victory point cards: {count}"),
            GameOver { seat: Some(seat) } => write!(f, "{seat} wins"),
            Gave { seat, receiver, resource } => {
                write!(f, "{seat} gives {receiver} 1 {}", card_name(resource))
            }
            Removed { seat, piece, place } => {
                write!(f, "the {} of {seat} leaves {place}", Spaced(piece.name()))
            }
            TileChanged { hex, terrain, number: Some(number) } => {
                write!(f, "{hex} is now {terrain} {number}")
            }
            TileChanged { hex, terrain, number: None } => write!(f, "{hex} is now {terrain}"),
            CounterChanged { seat: Some(seat), counter, value } => {
                write!(f, "{seat} has {}: {value}", Spaced(counter.name()))
            }
            CounterChanged { seat: None, counter, value } => {
                write!(f, "{}: {value}", Spaced(counter.name()))
            }
            EcologyRolled { seat, face } => write!(f, "{seat} rolls {face} on the ecology die"),
            EventCardDrawn { seat, incident, .. } => {
                write!(f, "{seat} turns up {}", Spaced(incident.name()))
            }
            NewYear => write!(f, "a new year begins, and the event cards are shuffled"),
            RoadDamaged { seat, edge } => write!(f, "the road of {seat} on {edge} is damaged"),
            RoadRepaired { seat, edge } => write!(f, "{seat} repairs the road on {edge}"),
            GameOver { seat: None } => write!(f, "the game ends, since nobody can win"),
        }
    }
}
