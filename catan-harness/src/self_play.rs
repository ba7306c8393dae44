//! Games in which one built-in agent has every seat.

use std::error::Error;

use catan_core::{Action, Config, Counter, Game, agents};

use crate::{Choices, Verdict, judge_turn};

/// A game is left after so many turns. Those between heuristics are over in about 80.
const TURN_LIMIT: i32 = 400;

/// Plays a game, and shows `watch` each position with its legal actions and the one chosen.
fn play(
    config: Config,
    agent: &str,
    mut watch: impl FnMut(&Game, &[Action], Action),
) -> Result<Game, Box<dyn Error>> {
    let (mut game, mut legal) = (Game::new(config)?, Vec::new());
    let agents = (0..game.players()).map(|seat| agents::make(agent, seat.into()));
    let mut agents = agents.collect::<Result<Vec<_>, _>>()?;
    while let Some(mover) = game.to_move()
        && game.counter(None, Counter::TurnNumber) <= Some(TURN_LIMIT)
    {
        game.legal_actions_into(&mut legal);
        let action = agents[mover.index()].choose(&game.view(mover), &legal);
        let action = action.ok_or("an agent made no move")?;
        watch(&game, &legal, action);
        let events = game.apply(action)?;
        for (seat, agent) in game.seats().into_iter().zip(&mut agents) {
            events.iter().for_each(|event| agent.observe(event.seen_by(seat)));
        }
    }
    Ok(game)
}

/// Plays a game, and adds what `agent` chose in it to `choices`.
pub fn count_choices(
    config: Config,
    agent: &str,
    choices: &mut Choices,
) -> Result<(), Box<dyn Error>> {
    let watch = |game: &Game, legal: &[Action], action| {
        game.decision().into_iter().for_each(|it| choices.note(it.question, legal, action));
    };
    play(config, agent, watch).map(drop)
}

/// Plays a game, and judges each turn that did not win it and in which the seat came `within` so
/// many points of its target.
pub fn judge_turns(
    config: Config,
    agent: &str,
    within: i32,
    most_steps: u64,
) -> Result<Vec<Verdict>, Box<dyn Error>> {
    let mut turns: Vec<Vec<Game>> = Vec::new();
    let turn_of = |game: &Game| (game.turn(), game.counter(None, Counter::TurnNumber));
    let end = play(config, agent, |game, legal, _| {
        let seat = game.turn();
        let target = game.counter(seat, Counter::VictoryPointTarget).unwrap_or(0);
        let is_near = target - game.victory_points(seat) <= within
            || game.counter(seat, Counter::WonderLevel) > Some(0);
        if is_near && game.to_move() == Some(seat) && legal.len() > 1 {
            match turns.last_mut().filter(|turn| turn_of(&turn[0]) == turn_of(game)) {
                Some(turn) => turn.push(game.clone()),
                None => turns.push(vec![game.clone()]),
            }
        }
    })?;
    turns.pop_if(|turn| turn_of(&turn[0]) == turn_of(&end) && end.winner() == Some(end.turn()));
    Ok(turns.iter().map(|turn| judge_turn(turn, most_steps)).collect())
}
