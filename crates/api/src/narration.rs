//! Tells a line of play a move at a time, from `locales/en/explanations.ftl`.

use ninefold_coach::{Bind, Ply, Sending};
use ninefold_locales::message;
use ninefold_rules::Cell;

use crate::voice::Voice;
use crate::wording::coded;

/// A sentence or two for each move.
pub fn narration(plies: &[Ply], voice: &Voice) -> Vec<String> {
    let told = plies.iter().zip(1..).map(|(ply, number)| {
        // Once the last move has made the point, it does not matter which board comes next.
        let has_made_the_point = number == plies.len() && ply.tactic.is_some();
        let sending = ply.sending.filter(|&it| !has_made_the_point || it == Sending::Anywhere);
        tell(Ply { sending, ..*ply }, voice)
    });
    told.collect()
}

fn tell(Ply { mover, mv, bind, tactic, sending }: Ply, voice: &Voice) -> String {
    // What a move does on the spot is beside the point if the game is lost with the next.
    let tactic = tactic.filter(|_| bind != Some(Bind::AllLose));
    let bind = bind.map(|bind| coded("bind", bind));

    let deed = match tactic {
        Some(tactic) => Some(coded("deed", tactic)),
        None => sending.is_none().then(|| message("no-deed")),
    };
    let deed = deed.map(|deed| deed.with("board", mv.board().map_or(0, Cell::number)));

    let sending = sending.map(|sending| match sending {
        Sending::To(board) if mv.board() == Some(board) => message("sending-kept"),
        Sending::To(board) => message("sending-to").with("board", board.number()),
        Sending::Anywhere => message("sending-anywhere"),
    });
    let subject = if deed.is_some() { "that" } else { "mover" };
    let sending = sending.map(|sending| sending.with("subject", subject));

    voice.language.paragraph([bind, deed, sending].map(|it| Some(voice.say_about(mover, it?))))
}
