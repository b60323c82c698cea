//! `SWAP2BOARD` lists the stones of a Swap2 opening, and leaves out the choices between them.

use rules::{Action, Game, Opening, Point, Variant};

use crate::Refusal;

/// The game at the start of the turn that the stones lead to.
pub fn game_of(variant: Variant, stones: &[Point]) -> Result<Game, Refusal> {
    let mut game = Game::new(variant.with_opening(Opening::Swap2)?);
    let miscounted = || Refusal::Swap2Stones(stones.len());
    for &point in stones {
        // A stone where a choice is due shows that the choice was to add stones.
        if game.check(Action::AddTwo).is_ok() {
            game.play(Action::AddTwo).map_err(|_| miscounted())?;
        }
        game.play(Action::Place(point)).map_err(|_| miscounted())?;
    }
    if game.continues_turn() {
        return Err(miscounted());
    }
    Ok(game)
}
