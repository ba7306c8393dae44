//! Events as lines of a game's log.

use core::fmt;

use super::Event;
use crate::{
    Boon, Card, Piece, Seat, Track,
    words::{A, Spaced},
};

fn name_piece(f: &mut fmt::Formatter<'_>, owner: Option<Seat>, piece: Piece) -> fmt::Result {
    write!(f, "the {}", Spaced(piece.name()))?;
    owner.map_or(Ok(()), |seat| write!(f, " of {seat}"))
}

/// A progress card by its name, or by its deck if that is all that is seen.
fn progress(track: Track, card: Option<Card>) -> A {
    A(card.map_or(track.name(), Card::name))
}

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
            GameOver { winner: Some(seat) } => write!(f, "{seat} wins"),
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
            Moved { seat, piece, place, to } => {
                name_piece(f, seat, piece)?;
                match (place, to) {
                    (Some(place), Some(to)) => write!(f, " moves from {place} to {to}"),
                    (None, Some(to)) => write!(f, " arrives on {to}"),
                    (Some(place), None) => write!(f, " leaves {place}"),
                    (None, None) => write!(f, " stays off the board"),
                }
            }
            LevelChanged { seat, piece: Piece::Metropolis, place, level }
                if usize::from(level) < Track::ALL.len() =>
            {
                write!(f, "the {} metropolis", Track::ALL[usize::from(level)])?;
                seat.map_or(Ok(()), |seat| write!(f, " of {seat}"))?;
                write!(f, " stands on {place}")
            }
            LevelChanged { seat, piece, place, level } => {
                name_piece(f, seat, piece)?;
                match piece {
                    Piece::Knight => {
                        let rank = ["", "basic", "strong", "mighty"][usize::from(level % 4)];
                        write!(
                            f,
                            " on {place} is {rank} and {}active",
                            if level < 4 { "in" } else { "" }
                        )
                    }
                    _ => write!(f, " on {place} has level {level}"),
                }
            }
            DrewFaceUp { seat, card } => write!(f, "{seat} turns up {}", Spaced(card.name())),
            DieRolled { seat, face } => write!(f, "{seat} rolls {face} on one die"),
            EventDieRolled { face } => write!(f, "the event die shows {face}"),
            Improved { seat, track, level } => write!(f, "{seat} reaches level {level} in {track}"),
            BarbariansAttacked { strength, defense } => {
                write!(f, "the barbarians attack with {strength} against {defense}")
            }
            DrewProgressCard { seat, track, card } => {
                write!(f, "{seat} draws {} card", progress(track, card))
            }
            DiscardedProgressCard { seat, track, card } => {
                write!(f, "{seat} discards {} card", progress(track, card))
            }
            HandShown { seat, victim, cards: Some(cards) } => {
                write!(f, "{seat} sees that {victim} has {cards}")
            }
            HandShown { seat, victim, cards: None } => {
                write!(f, "{seat} sees the hand of {victim}")
            }
            CardShown { seat, victim, card } => {
                write!(f, "{seat} sees {} card of {victim}", A(card.map_or("progress", Card::name)))
            }
            Spied { seat, victim, track, card } => {
                write!(f, "{seat} takes {} card from {victim}", progress(track, card))
            }
            FleetNamed { seat, resource } => write!(f, "{seat} trades {resource} at 2:1 this turn"),
            HarborReceived { seat, harbor } => write!(f, "{seat} gets {} harbor", A(harbor.name())),
            HarborPlaced { seat, edge, harbor } => {
                write!(f, "{seat} puts {} harbor on {edge}", A(harbor.name()))
            }
            FleetAttacked { seat, strength } => {
                write!(f, "the fleet attacks {seat} with {strength}")
            }
            WonderClaimed { seat, wonder } => {
                write!(f, "{seat} claims the {}", Spaced(wonder.name()))
            }
            VillageReached { seat, corner } => {
                write!(f, "{seat} trades with the village on {corner}")
            }
            Caught { seat, card } => {
                write!(f, "{seat} draws a token of {}", Spaced(card.map_or("fish", Card::name)))
            }
            FishSpent { seat, boon, ones, twos, threes } => {
                let fish = u32::from(ones) + 2 * u32::from(twos) + 3 * u32::from(threes);
                write!(f, "{seat} spends {fish} fish: {}", Spaced(boon.map_or("swap", Boon::name)))
            }
            CamelNamed { seat, edge, head } => write!(f, "{seat} votes for {edge}, heading {head}"),
            LandingRolled { dice } => write!(f, "the roll for the landing is {}", sum(dice)),
            BattleWon { hex, prisoners } => {
                write!(f, "the knights win at {hex}; prisoners: {prisoners}")
            }
            Delivered { seat, card } => write!(f, "{seat} delivers {card}"),
            GameOver { winner: None } => write!(f, "the game ends, since nobody can win"),
        }
    }
}
