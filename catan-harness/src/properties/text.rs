//! What is printed for people can be read back.

use catan_core::{Action, View};
use fastrand::Rng;

use crate::{Property, Step, player::guess};

/// Actions come back from both their printed forms, legal or not. A view's text has its five
/// paragraphs, and is that of the view's JSON form, which holds nothing hidden.
pub struct Text;

impl Property for Text {
    fn step(&mut self, step: &Step<'_>, random: &mut Rng) {
        if !step.is_spot_check {
            return;
        }
        let (game, view) = (step.after, step.after.view(step.after.to_move()));
        let loaded = View::from_json(&view.to_json()).expect("a view loads");
        let others = [step.request.action, guess(game, random).action];
        for action in game.legal_actions().into_iter().chain(others) {
            let description = view.describe(action);
            assert_eq!(description, loaded.describe(action));
            for text in [description, action.to_string()] {
                assert_eq!(text.parse::<Action>(), Ok(action), "{text}");
                assert!(!text.contains('\n'), "{text}");
            }
        }
        let text = view.to_text();
        assert_eq!(text.split("\n\n").count(), 5, "{text}");
        assert_eq!(text, loaded.to_text());
    }
}
