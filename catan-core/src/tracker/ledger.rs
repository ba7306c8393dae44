//! What is known of one family of cards.
//!
//! Each card is either sure to be with one holder, or in the pool of those whose holder is not
//! known. The pool's kinds are known, and so is how many of its cards each holder has.

use core::array::from_fn;

use super::shares;
use crate::rules::piles::{ByHolder, Counts, Holder, KINDS, Piles, Under};

/// What was told cannot be true of the cards.
#[derive(Debug)]
pub(super) struct Contradiction;

pub(super) type Checked<T = ()> = Result<T, Contradiction>;

#[inline]
pub(super) fn require(condition: bool) -> Checked {
    if condition { Ok(()) } else { Err(Contradiction) }
}

#[inline]
pub(super) fn total(counts: &Counts) -> u16 {
    counts.iter().map(|&count| u16::from(count)).sum()
}

/// `count` of one kind.
#[inline]
pub(super) fn of_kind(kind: usize, count: u8) -> Counts {
    from_fn(|other| if other == kind { count } else { 0 })
}

/// No card is made or lost, and no game has over 127 of a kind, so no count overflows.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Ledger {
    pub(super) sure: ByHolder<Counts>,
    pub(super) pool: Counts,
    /// How many of the pool's cards each holder has.
    pub(super) unknown: ByHolder<u16>,
    /// How many of those can be of each kind.
    pub(super) room: ByHolder<Counts>,
    /// How many of those are expected to be of each kind.
    pub(super) shares: ByHolder<[f64; KINDS]>,
    /// Whether the shares are left at 0.
    pub(super) skips_shares: bool,
    /// The known ones lie with [`Holder::FACE_UP`], and the others with [`Holder::FACE_DOWN`].
    pub(super) under: Under,
}

impl Ledger {
    /// What a viewer of `piles` knows without any history.
    pub(super) fn new(piles: &Piles) -> Checked<Self> {
        let mut ledger = Self { under: piles.under, ..Self::default() };
        for holder in Holder::all() {
            let counts = piles.counts[holder];
            if piles.is_seen[holder] {
                ledger.sure[holder] = counts;
            } else {
                ledger.unknown[holder] = total(&counts);
                ledger.pool = from_fn(|kind| ledger.pool[kind] + counts[kind]);
            }
        }
        let size = f64::from(total(&ledger.pool));
        for holder in ledger.doubtful() {
            let part = f64::from(ledger.unknown[holder]) / size;
            ledger.room[holder] = ledger.pool;
            ledger.shares[holder] = ledger.pool.map(|count| f64::from(count) * part);
        }
        ledger.conclude().map(|()| ledger)
    }

    /// The holders who have a card of the pool.
    pub(super) fn doubtful(&self) -> impl Iterator<Item = Holder> + Clone + use<> {
        let bits = Holder::all().map(|holder| u64::from(self.unknown[holder] > 0) << holder.0);
        let mut bits: u64 = bits.sum();
        core::iter::from_fn(move || {
            let holder = (bits != 0).then(|| Holder(bits.trailing_zeros() as u8));
            bits &= bits.wrapping_sub(1);
            holder
        })
    }

    pub(super) fn size(&self, holder: Holder) -> u16 {
        total(&self.sure[holder]) + self.unknown[holder]
    }

    /// How many cards of a kind there are in all.
    pub(super) fn copies(&self, kind: usize) -> u16 {
        self.sure.0.iter().chain([&self.pool]).map(|counts| u16::from(counts[kind])).sum()
    }

    #[inline]
    pub(super) fn is_sure_of(&self, holder: Holder, cards: &Counts) -> bool {
        self.sure[holder].iter().zip(cards).fold(true, |all, (sure, count)| all & (sure >= count))
    }

    /// Makes a change whole or not at all.
    pub(super) fn change(&mut self, change: &dyn Fn(&mut Self) -> Checked) -> Checked {
        let before = self.clone();
        change(self).inspect_err(|_| *self = before)
    }

    /// Learns that `holder` has these cards.
    #[inline]
    pub(super) fn prove(&mut self, holder: Holder, cards: &Counts) -> Checked {
        if self.is_sure_of(holder, cards) { Ok(()) } else { self.take_from_pool(holder, cards) }
    }

    #[inline(never)]
    fn take_from_pool(&mut self, holder: Holder, cards: &Counts) -> Checked {
        self.change(&|ledger| {
            for (kind, count) in cards.iter().enumerate() {
                ledger.assign(holder, kind, count.saturating_sub(ledger.sure[holder][kind]))?;
            }
            ledger.conclude()
        })
    }

    /// Learns that `holder` has at most so many of a kind.
    pub(super) fn limit(&mut self, holder: Holder, kind: usize, most: u8) -> Checked {
        let room = most.checked_sub(self.sure[holder][kind]).ok_or(Contradiction)?;
        if room >= self.room[holder][kind] {
            return Ok(());
        }
        self.change(&|ledger| {
            ledger.room[holder][kind] = room;
            ledger.conclude()
        })
    }

    /// Cards that the viewer sees go from one holder to another.
    #[inline]
    pub(super) fn pass(&mut self, from: Holder, to: Holder, cards: &Counts) -> Checked {
        self.prove(from, cards)?;
        self.sure[from] = from_fn(|kind| self.sure[from][kind].wrapping_sub(cards[kind]));
        self.sure[to] = from_fn(|kind| self.sure[to][kind].wrapping_add(cards[kind]));
        Ok(())
    }

    /// A card that the viewer sees goes from one holder to another. It is taken to be picked at
    /// random, which makes it likelier that the giver had many of its kind.
    pub(super) fn pass_seen(&mut self, from: Holder, to: Holder, kind: usize) -> Checked {
        let (sure, room) = (self.sure[from][kind], self.room[from][kind]);
        self.pass(from, to, &of_kind(kind, 1))?;
        if sure > 0 && room > 0 && !self.skips_shares {
            // Bayes' rule, with the giver's share taken to be binomial.
            let share = self.shares[from][kind];
            let gain = share * (1.0 - share / f64::from(room)) / (f64::from(sure) + share);
            let elsewhere = f64::from(self.pool[kind]) - share;
            if elsewhere > gain {
                self.shares.0.iter_mut().for_each(|it| it[kind] *= 1.0 - gain / elsewhere);
                self.shares[from][kind] = share + gain;
                shares::balance(self);
            }
        }
        Ok(())
    }

    /// A card that the viewer does not see goes from one holder to another. Any of the giver's is
    /// taken to be as likely as any other.
    pub(super) fn pass_unseen(&mut self, from: Holder, to: Holder) -> Checked {
        let size = self.size(from);
        require(size > 0 && from != to)?;
        self.change(&|ledger| {
            for kind in 0..KINDS {
                let sure = ledger.sure[from][kind];
                if sure == 0 && ledger.room[from][kind] == 0 {
                    continue;
                }
                let doubted = sure.min(1);
                ledger.sure[from][kind] -= doubted;
                ledger.pool[kind] += doubted;
                ledger.unknown[from] += u16::from(doubted);
                ledger.room[from][kind] += doubted;
                ledger.room[to][kind] += 1;
                if !ledger.skips_shares {
                    let share = ledger.shares[from][kind];
                    let chance = (f64::from(sure) + share) / f64::from(size);
                    ledger.shares[from][kind] = (share + f64::from(doubted) - chance).max(0.0);
                    ledger.shares[to][kind] += chance;
                }
            }
            ledger.unknown[from] -= 1;
            ledger.unknown[to] += 1;
            ledger.conclude()
        })
    }

    /// So many of the pool's cards of a kind turn out to be with `holder`.
    #[inline]
    fn assign(&mut self, holder: Holder, kind: usize, count: u8) -> Checked {
        if count > 0 {
            let room = self.room[holder][kind];
            require(
                count <= room.min(self.pool[kind]) && u16::from(count) <= self.unknown[holder],
            )?;
            self.sure[holder][kind] += count;
            self.pool[kind] -= count;
            self.unknown[holder] -= u16::from(count);
            self.room[holder][kind] -= count;
            self.shares[holder][kind] *= f64::from(room - count) / f64::from(room);
        }
        Ok(())
    }

    /// Works out what follows from each holder's number of cards and each kind's.
    fn conclude(&mut self) -> Checked {
        while self.assign_the_forced()? {}
        if !self.skips_shares {
            shares::balance(self);
        }
        Ok(())
    }

    /// A holder must have a card if its other kinds, or the kind's other holders, have too little
    /// room. Says whether any was found.
    fn assign_the_forced(&mut self) -> Checked<bool> {
        let mut room_by_kind = [0_u16; KINDS];
        for holder in Holder::all() {
            if self.unknown[holder] == 0 {
                self.room[holder] = Counts::default();
                continue;
            }
            let most = self.unknown[holder].min(u8::MAX.into()) as u8;
            let room = from_fn(|kind| self.room[holder][kind].min(self.pool[kind]).min(most));
            self.room[holder] = room;
            room_by_kind = from_fn(|kind| room_by_kind[kind] + u16::from(room[kind]));
        }
        // Assigning a card leaves the spare room of its holder and its kind as it is.
        let mut spare_by_kind = [0; KINDS];
        for (kind, spare) in spare_by_kind.iter_mut().enumerate() {
            *spare = room_by_kind[kind].checked_sub(self.pool[kind].into()).ok_or(Contradiction)?;
        }
        let mut is_any_found = false;
        for holder in self.doubtful() {
            let room = self.room[holder];
            let spare = total(&room).checked_sub(self.unknown[holder]).ok_or(Contradiction)?;
            let forced: Counts = from_fn(|kind| {
                u16::from(room[kind]).saturating_sub(spare.min(spare_by_kind[kind])) as u8
            });
            if forced != Counts::default() {
                is_any_found = true;
                (0..KINDS).try_for_each(|kind| self.assign(holder, kind, forced[kind]))?;
            }
        }
        Ok(is_any_found)
    }
}
