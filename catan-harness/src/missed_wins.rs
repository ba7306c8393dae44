//! Turns that ended without a win, though one was certain. The search here is exhaustive over the
//! listed actions, and shares nothing with the agents' own.

use std::{collections::HashMap, iter, mem};

use catan_core::{Action, Chance, Counter, Game, QuestionKind, Seat};

/// On so many deals of the hidden cards a win must hold.
const DEALS: u64 = 200;
/// The most moves of the main phase in a line, for each pass. Short lines come first, so that a
/// turn that is given up has been searched for those.
const LENGTHS: [u8; 8] = [1, 2, 3, 4, 6, 9, 14, 60];

/// What the search found in one turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// No decision of the turn had a certain win.
    NoWin,
    /// It gave up. No decision of the main phase had one of up to so many moves.
    GaveUp(u8),
    /// This position had one, and this action began it.
    Win(Box<Game>, Action),
}

/// Looks for a certain win at each of the positions at which one seat chose in one turn. It gives
/// up after playing `most_steps` actions.
pub fn judge_turn(positions: &[Game], most_steps: u64) -> Verdict {
    let Some(first) = positions.first() else { return Verdict::NoWin };
    let turn = (first.turn(), first.counter(None, Counter::TurnNumber));
    let mut search = Search { turn, known: HashMap::new(), steps_left: most_steps, is_cut: false };
    // A roll or a theft multiplies the work, so the main phase has the first use of the steps.
    let (main, others): (Vec<_>, Vec<_>) = positions.iter().partition(|it| is_main_phase(it));
    match search.judge(&main) {
        Verdict::NoWin => match search.judge(&others) {
            Verdict::GaveUp(_) => Verdict::GaveUp(u8::MAX),
            verdict => verdict,
        },
        verdict => verdict,
    }
}

fn is_main_phase(game: &Game) -> bool {
    game.decision().is_some_and(|it| it.question.kind() == QuestionKind::Main)
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Sight {
    /// The seat on turn sees every card. It can then do all that it can without, so this is asked
    /// first, as it is far quicker.
    All,
    Own,
}

#[derive(Clone, Copy)]
enum Known {
    Win,
    NoWin,
    /// There is none of up to so many moves.
    NoShortWin(u8),
}

struct Search {
    turn: (Seat, Option<i32>),
    known: HashMap<(Sight, u64), Known>,
    steps_left: u64,
    /// Whether a line has been left for its length.
    is_cut: bool,
}

impl Search {
    fn judge(&mut self, positions: &[&Game]) -> Verdict {
        let mut searched = 0;
        for length in LENGTHS {
            self.is_cut = false;
            for &position in positions {
                match self.certain_action(position, length) {
                    None => return Verdict::GaveUp(searched),
                    Some(None) => {}
                    Some(Some(action)) => return Verdict::Win(position.clone().into(), action),
                }
            }
            if !self.is_cut {
                return Verdict::NoWin;
            }
            searched = length;
        }
        Verdict::GaveUp(searched)
    }

    /// This and the methods below give `None` once the steps are used up.
    fn certain_action(&mut self, position: &Game, length: u8) -> Option<Option<Action>> {
        let mut game = position.clone();
        game.set_chance(Chance::Manual);
        if self.wins(&game, Sight::Own, length)? {
            self.winning_action(&game, Sight::Own, length)
        } else {
            Some(None)
        }
    }
    fn wins(&mut self, game: &Game, sight: Sight, length: u8) -> Option<bool> {
        let seat = self.turn.0;
        if game.is_over() || (game.turn(), game.counter(None, Counter::TurnNumber)) != self.turn {
            return Some(game.winner() == Some(seat) && game.turn() == seat);
        }
        if length == 0 && is_main_phase(game) {
            self.is_cut = true;
            return Some(false);
        }
        if sight == Sight::Own && !self.wins(game, Sight::All, length)? {
            return Some(false);
        }
        let key = if sight == Sight::All { game.key() } else { game.view(seat).sample(0).key() };
        match self.known.get(&(sight, key)) {
            Some(Known::Win) => return Some(true),
            Some(Known::NoWin) => return Some(false),
            Some(&Known::NoShortWin(searched)) if searched >= length => {
                self.is_cut = true;
                return Some(false);
            }
            _ => {}
        }
        // Only a void roll leads back to the same position, and it does not for ever.
        self.known.insert((sight, key), Known::Win);
        let was_cut = mem::take(&mut self.is_cut);
        let wins = if game.to_move() == Some(seat) {
            self.winning_action(game, sight, length)?.is_some()
        } else {
            all(self.deals(game, sight), |dealt| {
                all(moves(&dealt), |action| self.wins_after(&dealt, action, sight, length))
            })?
        };
        if !wins {
            let known = if self.is_cut { Known::NoShortWin(length) } else { Known::NoWin };
            self.known.insert((sight, key), known);
        }
        self.is_cut |= was_cut;
        Some(wins)
    }

    fn winning_action(&mut self, game: &Game, sight: Sight, length: u8) -> Option<Option<Action>> {
        // The answers that an action leads to are part of the same move.
        let length = length - u8::from(is_main_phase(game));
        for action in moves(game) {
            let wins = match sight {
                Sight::All => self.wins_after(game, action, sight, length)?,
                Sight::Own => {
                    all(self.deals(game, sight), |it| self.wins_after(&it, action, sight, length))?
                }
            };
            if wins {
                return Some(Some(action));
            }
        }
        Some(None)
    }

    fn wins_after(
        &mut self,
        game: &Game,
        action: Action,
        sight: Sight,
        length: u8,
    ) -> Option<bool> {
        if sight == Sight::All {
            self.steps_left = self.steps_left.checked_sub(1)?;
        }
        let mut next = game.clone();
        next.apply(action).expect("a listed action is legal");
        self.wins(&next, sight, length)
    }

    /// The game, and those that the seat cannot tell from it.
    fn deals<'g>(&self, game: &'g Game, sight: Sight) -> impl Iterator<Item = Game> + use<'g> {
        let (view, others) = (game.view(self.turn.0), if sight == Sight::Own { DEALS } else { 0 });
        iter::once(game.clone()).chain((0..others).map(move |seed| view.sample(seed)))
    }
}

/// An offer needs consent, and leaves everything as it was without it.
fn moves(game: &Game) -> impl Iterator<Item = Action> + use<> {
    game.legal_actions().into_iter().filter(|it| !matches!(it, Action::OfferTrade { .. }))
}

fn all<T>(
    items: impl Iterator<Item = T>,
    mut holds: impl FnMut(T) -> Option<bool>,
) -> Option<bool> {
    items.map(&mut holds).find(|it| *it != Some(true)).unwrap_or(Some(true))
}
