//! What each event says of the cards.

use super::{
    Tracker,
    ledger::{Checked, Contradiction, Ledger, of_kind, require},
};
use crate::{
    Card, Cards, Event, Resource, Seat, Track,
    cards::{Hand, Kind},
    rules::piles::{Counts, Family, Holder, counts_of},
};

const STOCK: Holder = Holder::STOCK;

/// Gold is no part of a hand.
#[inline]
fn counts(cards: Cards) -> Counts {
    counts_of(cards.hand())
}

fn kind_in(family: Family, card: Card) -> Checked<usize> {
    Family::of(card).filter(|it| it.0 == family).map(|it| it.1).ok_or(Contradiction)
}

impl Tracker {
    /// A contradiction leaves the tracker as it was. The match has no default, so a new event does
    /// not compile until it is said whether it moves a card.
    #[inline]
    #[deny(clippy::wildcard_enum_match_arm)]
    pub(super) fn follow(&mut self, event: &Event) -> Checked {
        match *event {
            Event::Produced { seat, cards } | Event::Received { seat, cards } => {
                let to = self.holder(seat)?;
                self.hands().pass(STOCK, to, &counts(cards))
            }
            Event::Paid { seat, cards } | Event::Discarded { seat, cards } => {
                let from = self.holder(seat)?;
                self.hands().pass(from, STOCK, &counts(cards))
            }
            Event::MaritimeTraded { seat, give, get } => self.swap(seat, STOCK, give, get),
            Event::Traded { seat, partner, give, get } => {
                self.swap(seat, self.holder(partner)?, give, get)
            }
            Event::Stole { seat: to, victim: from, resource }
            | Event::Gave { seat: from, receiver: to, resource } => {
                require(resource != Some(Resource::Gold))?;
                let (from, to) = (self.holder(from)?, self.holder(to)?);
                self.pass_secret(Family::Resources, from, to, resource.map(Kind::card))
            }
            Event::Monopolized { seat, victim, resource, count } => {
                self.monopolize(seat, victim, resource, count)
            }
            Event::HandShown { seat, victim, cards } => {
                let parties = [self.holder(seat)?, self.holder(victim)?];
                self.secret(parties, cards).map_or(Ok(()), |cards| self.show(victim, cards))
            }

            // Whoever stands by an offer holds those cards (BASE-60).
            Event::TradeOffered { seat, give, get, .. } => {
                self.show(seat, give).map(|()| self.asked = get)
            }
            Event::TradeAccepted { seat } => self.show(seat, self.asked),
            Event::TradeCountered { seat, give, .. } => self.show(seat, give),

            Event::Drew { seat, card } => {
                self.pass_secret(Family::Developments, STOCK, self.holder(seat)?, card)
            }
            Event::Played { seat, card } => self.play(seat, card),
            Event::DrewProgressCard { seat, track, card } => self.draw_progress(seat, track, card),
            Event::DiscardedProgressCard { seat, track, card } => {
                let from = self.holder(seat)?;
                self.put_under(Family::of_track(track), from, self.secret([from; 2], card))
            }
            Event::CardShown { seat, victim, card } => self.show_progress(seat, victim, card),
            Event::Spied { seat, victim, track, card } => {
                let (from, to) = (self.holder(victim)?, self.holder(seat)?);
                self.pass_secret(Family::of_track(track), from, to, card)
            }
            Event::Caught { seat, card } => self.catch(seat, card),
            Event::FishSpent { seat, ones, twos, threes, .. } => {
                let tokens = counts_of(Hand::<Card>::five([ones, twos, threes, 0, 0]));
                let from = self.holder(seat)?;
                self.ledger(Family::Fish).pass(from, Holder::FACE_UP, &tokens)
            }

            Event::Rolled { seat, .. } => self.holder(seat).map(|_| self.roller = Some(seat)),
            Event::PointsChanged { seat, points } => {
                self.holder(seat).map(|_| self.points[seat] = points).or(Ok(()))
            }
            Event::TurnStarted { .. } => self.end_turn(),
            Event::Revealed { seat, count } => {
                let holder = self.holder(seat)?;
                self.ledger(Family::Developments).prove(holder, &of_kind(victory_point(), count))
            }
            Event::GameOver { .. } => self.end_game(),

            // These move no card that can be hidden.
            Event::Rerolled { .. }
            | Event::Resigned { .. }
            | Event::BankShort { .. }
            | Event::Built { .. }
            | Event::MustDiscard { .. }
            | Event::RobberMoved { .. }
            | Event::TradeRejected { .. }
            | Event::TradeCanceled { .. }
            | Event::RoadLengthChanged { .. }
            | Event::AwardChanged { .. }
            | Event::Removed { .. }
            | Event::TileChanged { .. }
            | Event::CounterChanged { .. }
            | Event::Moved { .. }
            | Event::LevelChanged { .. }
            | Event::DrewFaceUp { .. }
            | Event::DieRolled { .. }
            | Event::EcologyRolled { .. }
            | Event::EventCardDrawn { .. }
            | Event::NewYear
            | Event::RoadDamaged { .. }
            | Event::RoadRepaired { .. }
            | Event::EventDieRolled { .. }
            | Event::Improved { .. }
            | Event::BarbariansAttacked { .. }
            | Event::FleetNamed { .. }
            | Event::HarborReceived { .. }
            | Event::HarborPlaced { .. }
            | Event::FleetAttacked { .. }
            | Event::WonderClaimed { .. }
            | Event::VillageReached { .. }
            | Event::CamelNamed { .. }
            | Event::LandingRolled { .. }
            | Event::BattleWon { .. }
            | Event::Delivered { .. } => Ok(()),
        }
    }

    #[inline]
    fn holder(&self, seat: Seat) -> Checked<Holder> {
        require(self.seats.contains(seat)).map(|()| seat.into())
    }

    #[inline]
    fn hands(&mut self) -> &mut Ledger {
        self.ledger(Family::Resources)
    }

    /// A secret of two parties, which is left unread unless the viewer is one of them.
    fn secret<T>(&self, parties: [Holder; 2], secret: Option<T>) -> Option<T> {
        secret.filter(|_| self.seat.is_some_and(|seat| parties.contains(&seat.into())))
    }

    /// One card moves that only its giver and its receiver see.
    fn pass_secret(
        &mut self,
        family: Family,
        from: Holder,
        to: Holder,
        card: Option<Card>,
    ) -> Checked {
        let card = self.secret([from, to], card);
        pass_one(self.ledger(family), family, from, to, card)
    }

    fn show(&mut self, seat: Seat, cards: Cards) -> Checked {
        let holder = self.holder(seat)?;
        self.hands().prove(holder, &counts(cards))
    }

    fn swap(&mut self, seat: Seat, other: Holder, give: Cards, get: Cards) -> Checked {
        let (holder, give, get) = (self.holder(seat)?, counts(give), counts(get));
        let swap = |hands: &mut Ledger| {
            hands.pass(holder, other, &give)?;
            hands.pass(other, holder, &get)
        };
        let hands = self.hands();
        if hands.is_sure_of(other, &get) { swap(hands) } else { hands.change(&swap) }
    }

    /// A victim who hands over fewer cards than were asked for has none left.
    fn monopolize(&mut self, seat: Seat, victim: Seat, resource: Resource, count: u8) -> Checked {
        let (from, to) = (self.holder(victim)?, self.holder(seat)?);
        require(resource != Resource::Gold)?;
        // The development card asks for all. The progress cards ask for two resources, or for at
        // least one commodity (BASE-86, CK-95, CK-96).
        let is_emptied = self.has(Card::Monopoly) || count <= resource.is_basic().into();
        self.hands().change(&|hands| {
            hands.pass(from, to, &of_kind(resource.lane(), count))?;
            if is_emptied { hands.limit(from, resource.lane(), 0) } else { Ok(()) }
        })
    }

    fn play(&mut self, seat: Seat, card: Card) -> Checked {
        let (from, (family, kind)) = (self.holder(seat)?, Family::of(card).ok_or(Contradiction)?);
        if family.track().is_some() {
            return self.put_under(family, from, Some(card)).map(|()| self.shown.clear());
        }
        require(family == Family::Developments)?;
        let returns = self.cards_return && card != Card::Knight;
        let to = if returns { STOCK } else { Holder::FACE_UP };
        self.ledger(family).pass(from, to, &of_kind(kind, 1))
    }

    fn put_under(&mut self, family: Family, from: Holder, card: Option<Card>) -> Checked {
        let ledger = self.ledger(family);
        require(ledger.under.len() < ledger.under.capacity())?;
        let to = if card.is_some() { Holder::FACE_UP } else { Holder::FACE_DOWN };
        pass_one(ledger, family, from, to, card).map(|()| ledger.under.push(card))
    }

    /// Once a deck is used up, the cards that were put under it come up in their order (CK-77).
    fn draw_progress(&mut self, seat: Seat, track: Track, card: Option<Card>) -> Checked {
        let (family, to) = (Family::of_track(track), self.holder(seat)?);
        let card = self.secret([to; 2], card);
        let ledger = self.ledger(family);
        if ledger.size(STOCK) > 0 {
            return pass_one(ledger, family, STOCK, to, card);
        }
        let top = *ledger.under.first().ok_or(Contradiction)?;
        require(top.is_none() || card.is_none() || top == card)?;
        let from = if top.is_some() { Holder::FACE_UP } else { Holder::FACE_DOWN };
        pass_one(ledger, family, from, to, top.or(card))?;
        ledger.under.remove(0);
        Ok(())
    }

    /// The Spy is shown a hand card by card, so a second copy comes as a second event.
    fn show_progress(&mut self, seat: Seat, victim: Seat, card: Option<Card>) -> Checked {
        let parties = [self.holder(seat)?, self.holder(victim)?];
        let Some(card) = self.secret(parties, card) else { return Ok(()) };
        let family = Family::of_track(card.track().ok_or(Contradiction)?);
        let copies = self.shown.iter().filter(|&&other| other == Some(card)).count() as u8 + 1;
        self.ledger(family).prove(parties[1], &of_kind(kind_in(family, card)?, copies))?;
        self.shown.try_push(Some(card));
        Ok(())
    }

    fn catch(&mut self, seat: Seat, card: Option<Card>) -> Checked {
        let to = self.holder(seat)?;
        let card = self.secret([to; 2], card);
        self.ledger(Family::Fish).change(&|fish| {
            refill(fish)?;
            pass_one(fish, Family::Fish, STOCK, to, card)
        })
    }

    /// A seat whose turn has passed did not have the points to win.
    #[inline]
    fn end_turn(&mut self) -> Checked {
        if let (Some(seat), Some(target)) = (self.roller, self.target) {
            let most = i32::from(target).saturating_sub(self.points[seat]).clamp(1, 255) - 1;
            self.ledger(Family::Developments).limit(seat.into(), victory_point(), most as u8)?;
        }
        self.roller = None;
        Ok(())
    }

    /// Every victory point card in a hand has been shown by now (BASE-111).
    fn end_game(&mut self) -> Checked {
        let (seats, kind) = (self.seats, victory_point());
        self.ledger(Family::Developments).change(&|cards| {
            seats.iter().try_for_each(|seat| cards.limit(seat.into(), kind, cards.sure[seat][kind]))
        })
    }
}

/// The place of that card among the development cards.
#[inline]
pub(super) fn victory_point() -> usize {
    Card::VictoryPoint.lane()
}

/// An empty supply is refilled with the spent tokens (FISH-9).
pub(super) fn refill(fish: &mut Ledger) -> Checked {
    if fish.size(STOCK) > 0 {
        return Ok(());
    }
    fish.pass(Holder::FACE_UP, STOCK, &{ fish.sure[Holder::FACE_UP] })
}

fn pass_one(
    ledger: &mut Ledger,
    family: Family,
    from: Holder,
    to: Holder,
    card: Option<Card>,
) -> Checked {
    match card {
        Some(card) => ledger.pass_seen(from, to, kind_in(family, card)?),
        None => ledger.pass_unseen(from, to),
    }
}
