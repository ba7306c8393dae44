//! A bot of your own, in a match against each of two built-in agents.
//!
//! `cargo run --release --example bot`

use std::error::Error;

use catan_core::{
    Action, Config, Event, Game, Seat, View,
    agents::{self, Agent},
};

const GAMES: u64 = 20;

/// Builds on the best corners, and robs whoever robbed it last.
#[derive(Default)]
struct Builder {
    seat: Option<Seat>,
    last_thief: Option<Seat>,
}

impl Agent for Builder {
    fn choose(&mut self, view: &View<'_>, legal: &[Action]) -> Option<Action> {
        self.seat = view.seat();
        legal.iter().copied().max_by_key(|action| match *action {
            Action::BuildCity { corner } | Action::BuildSettlement { corner } => {
                10 + view.production(corner).total()
            }
            Action::Steal { victim } if Some(victim) == self.last_thief => 4,
            Action::BuyDevelopmentCard => 3,
            Action::BuildRoad { .. } => 2,
            Action::EndTurn => 0,
            _ => 1,
        })
    }

    fn observe(&mut self, event: Event) {
        if let Event::Stole { seat: thief, victim, .. } = event
            && Some(victim) == self.seat
        {
            self.last_thief = Some(thief);
        }
    }
}

/// Plays one game. An agent gets its own view and events, and so sees no hidden card.
fn play(mut players: Vec<Box<dyn Agent>>, seed: u64) -> Result<Option<Seat>, Box<dyn Error>> {
    let mut game = Game::new(Config::new(4).seed(seed))?;
    while let Some(mover) = game.to_move() {
        let view = game.view(mover);
        let action = players[mover.index()].choose(&view, &view.legal_actions());
        for event in game.apply_as(mover, action.ok_or("an agent made no move")?)? {
            for seat in game.seats() {
                players[seat.index()].observe(event.seen_by(seat));
            }
        }
    }
    Ok(game.winner())
}

fn main() -> Result<(), Box<dyn Error>> {
    for opponent in ["random", "heuristic"] {
        let mut wins = 0;
        for seed in 0..GAMES {
            let opponents = (0..3).map(|number| agents::make(opponent, seed * 3 + number));
            let mut players = opponents.collect::<Result<Vec<_>, _>>()?;
            // The seats are not equally good, so the bot takes each in turn.
            let ours = Seat::new((seed % 4) as u8);
            players.insert(ours.index(), Box::new(Builder::default()));
            wins += u32::from(play(players, seed)? == Some(ours));
        }
        println!("Builder wins {wins} of {GAMES} games against three {opponent} agents");
    }
    Ok(())
}
