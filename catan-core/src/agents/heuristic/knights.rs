//! Cities & Knights: knights, the barbarians, and city improvements.

use super::{CornerInfo, DOUBTFUL, Evaluator, NEVER, when};
use crate::{Action, Corner, Counter, Seat, Track};

/// How many steps the barbarians take to come.
const BARBARIAN_STEPS: f32 = 7.0;
/// How many knights of each strength a seat has.
const KNIGHTS_EACH: usize = 2;
const ABILITY_LEVEL: i32 = 3;
const METROPOLIS_LEVEL: i32 = 4;
const TOP_LEVEL: i32 = 5;
/// The worth of cutting a road, or of mending one's own.
const CUT: f32 = 0.3;
/// The worth of having a site for a settlement.
const CLEARED_SITE: f32 = 0.4;

/// What the defense against the barbarians depends on.
pub(super) struct ActiveStrengths {
    own: i32,
    /// How much more than the opponents have it takes to hold them off.
    needed: i32,
    strongest_opponent: i32,
    /// Among those that have a city to lose.
    weakest_opponent: Option<i32>,
}

impl Evaluator<'_> {
    fn active_strengths(&self) -> &ActiveStrengths {
        self.active_strengths.get_or_init(|| {
            let mut all = ActiveStrengths {
                own: self.own(Counter::ActiveStrength),
                needed: self.count(None, Counter::BarbarianStrength),
                strongest_opponent: 0,
                weakest_opponent: None,
            };
            for seat in self.opponents() {
                let active = self.count(seat, Counter::ActiveStrength);
                all.needed -= active;
                all.strongest_opponent = all.strongest_opponent.max(active);
                if self.can_be_pillaged(seat) {
                    all.weakest_opponent = Some(all.weakest_opponent.unwrap_or(active).min(active));
                }
            }
            all
        })
    }

    fn can_be_pillaged(&self, seat: Seat) -> bool {
        self.board.seat(seat).cities > self.board.seat(seat).metropolises
    }

    /// The worth of one more strength against the barbarians, on top of `own`.
    fn defense_worth(&self, own: i32) -> f32 {
        let all = self.active_strengths();
        let shortfall = all.needed - own;
        let is_exposed = self.can_be_pillaged(self.seat)
            && shortfall > 0
            && (own == 0 || all.weakest_opponent.is_none_or(|weakest| own <= weakest));
        let lead = own - all.strongest_opponent;
        self.weights.knight
            + when(is_exposed, self.weights.guard)
            + when((-1..=0).contains(&lead) && shortfall <= 2, self.weights.defender)
    }

    fn strength(&self) -> i32 {
        self.own_corners().map(|info| i32::from(info.strength())).sum()
    }

    fn has_spare(&self, strength: u8) -> bool {
        self.own_corners().filter(|info| info.strength() == strength).count() < KNIGHTS_EACH
    }

    pub(super) fn can_recruit(&self) -> bool {
        self.has_spare(1) && self.board.network(self.seat).any(|(_, info)| info.owner.is_none())
    }

    pub(super) fn can_promote(&self) -> bool {
        let top = if self.level(self.seat, Track::Politics) >= ABILITY_LEVEL { 3 } else { 2 };
        let mut strengths = self.own_corners().map(|info| info.strength());
        strengths.any(|it| (1..top).contains(&it) && self.has_spare(it + 1))
    }

    pub(super) fn recruit_worth(&self) -> f32 {
        self.weights.recruit * self.defense_worth(self.strength())
    }

    pub(super) fn promotion_worth(&self) -> f32 {
        self.weights.promotion * self.defense_worth(self.strength())
    }

    pub(super) fn activation_worth(&self, knight: &CornerInfo) -> f32 {
        let nearness = self.count(None, Counter::BarbarianPosition) as f32 / BARBARIAN_STEPS;
        (self.weights.early_watch + nearness)
            * self.defense_worth(self.active_strengths().own)
            * (0.7 + 0.3 * f32::from(knight.strength()))
    }

    /// A knight stands best across Longest Road, or else by its owner's richest hexes, and off the
    /// sites for settlements.
    pub(super) fn knight_place_worth(&self, corner: Corner) -> f32 {
        let hexes = self.adjacency.hexes_at[self.at(corner)].iter();
        let guarded: f32 =
            hexes.map(|&hex| self.cards_from(hex) * self.board.hexes[hex].pips).sum();
        0.001 * guarded - when(self.corner(corner).is_site(), 0.2)
            + self.cut_worth(self.corner(corner))
    }

    /// The worth of a knight on a corner that the holder of Longest Road passes through.
    #[inline]
    fn cut_worth(&self, info: &CornerInfo) -> f32 {
        if info.passed_by.without(self.seat).is_empty() {
            return 0.0;
        }
        let holder = self.view.longest_road_holder().filter(|&it| it != self.seat);
        holder.map_or(0.0, |it| when(info.passed_by.contains(it), CUT * self.harm_weight(it)))
    }

    /// The worth of driving off another color's knight, which is most if it cuts its own road.
    fn displacement_worth(&self, info: &CornerInfo) -> f32 {
        let is_in_the_way = info.passed_by.contains(self.seat) || !info.is_too_close;
        when(info.blocks(self.seat), self.weights.card + when(is_in_the_way, CUT))
    }

    /// The worth of moving a knight to a corner.
    pub(super) fn post_worth(&self, corner: Corner) -> f32 {
        self.knight_place_worth(corner) + self.displacement_worth(self.corner(corner))
    }

    /// The cost of an active knight becoming inactive, which matters most when the barbarians are near.
    fn deactivation_cost(&self, corner: Corner) -> f32 {
        let left = self.active_strengths().own - i32::from(self.corner(corner).strength());
        let is_near = self.count(None, Counter::BarbarianPosition) >= 5;
        self.weights.card + when(is_near, self.defense_worth(left))
    }

    /// The score of chasing something off, for a theft and so much `relief`.
    pub(super) fn chase_score(&self, corner: Corner, relief: f32) -> f32 {
        relief + self.weights.theft - self.deactivation_cost(corner)
    }

    /// The worth of the knight's leaving a corner, where it has no other site.
    pub(super) fn clearing_worth(&self, corner: Corner) -> f32 {
        when(!self.corner(corner).is_too_close && self.sites().next().is_none(), CLEARED_SITE)
    }

    /// A knight moves to clear a site, to cut Longest Road, or to displace one that is in the way.
    pub(super) fn knight_move_score(&self, corner: Corner) -> f32 {
        let here = self.corner(corner);
        let leaving = self.clearing_worth(corner) - self.cut_worth(here);
        let is_target = |info: &CornerInfo| match info.owner {
            None => self.cut_worth(info) > 0.0,
            Some(owner) => owner != self.seat && (1..here.strength()).contains(&info.strength()),
        };
        // Listing its destinations takes long, and most knights have none that matters.
        if leaving <= 0.0 && !self.board.network(self.seat).any(|(_, info)| is_target(info)) {
            return DOUBTFUL;
        }
        let post = |answer| match answer {
            Action::ChooseCorner { corner: to } => self.post_worth(to) - 0.05,
            _ => NEVER,
        };
        self.best_after(Action::MoveKnight { corner, to: None }, post) + leaving
            - self.deactivation_cost(corner)
    }

    /// A seat that can neither lose a city nor be the best defender lets the barbarians win.
    pub(super) fn sending_score(&self) -> f32 {
        let all = self.active_strengths();
        if self.can_be_pillaged(self.seat) || all.own >= all.strongest_opponent {
            1.0
        } else {
            DOUBTFUL
        }
    }

    /// The worth of a progress card. Science builds up, trade has the merchant's point, and
    /// politics takes from those who are ahead.
    pub(super) fn deck_worth(&self, track: Track) -> f32 {
        let own = self.progress[self.seat.index()];
        match track {
            Track::Science => 1.0 - own,
            Track::Trade => own,
            Track::Politics => 2.0 * (self.lateness - own),
        }
    }

    pub(super) fn level(&self, seat: Seat, track: Track) -> i32 {
        let levels = [Counter::ScienceLevel, Counter::TradeLevel, Counter::PoliticsLevel];
        self.count(seat, levels[track as usize])
    }

    fn track_worth(&self, track: Track) -> f32 {
        [self.weights.science, self.weights.trade, self.weights.politics][track as usize]
    }

    /// The worth of the next level.
    pub(super) fn level_worth(&self, track: Track) -> f32 {
        let (level, weights) = (self.level(self.seat, track), self.weights);
        if level == TOP_LEVEL || self.board.seat(self.seat).cities == 0 {
            return 0.0;
        }
        let holder = self.board.metropolises[track as usize];
        let to_beat = holder.map_or(METROPOLIS_LEVEL - 1, |seat| self.level(seat, track));
        let prize = match holder {
            Some(seat) if seat == self.seat => 0.0,
            _ if level >= to_beat => when(self.can_be_pillaged(self.seat), weights.metropolis),
            _ => when(to_beat < TOP_LEVEL, weights.momentum * level as f32),
        };
        prize + self.track_worth(track) * if level < ABILITY_LEVEL { 1.0 } else { 0.5 }
    }
}
