//! The parts that sentences are made of.

use ninefold_rules::{Cell, Mark, Move, Position};

use crate::{
    Evaluation,
    facts::{self, Tactic},
    variation::replay,
};

/// A mark as it stands in a sentence.
pub fn letter(mark: Mark) -> char {
    match mark {
        Mark::X => 'X',
        Mark::O => 'O',
    }
}

/// The letters of the side to move and of its opponent.
pub fn sides(position: &Position) -> (char, char) {
    (letter(position.turn()), letter(!position.turn()))
}

/// A board or a cell, as the page names it. `Cell::name` calls the four sides something else.
pub fn place(place: Cell) -> &'static str {
    match place {
        Cell::TopLeft => "top left",
        Cell::Top => "top middle",
        Cell::TopRight => "top right",
        Cell::Left => "middle left",
        Cell::Centre => "centre",
        Cell::Right => "middle right",
        Cell::BottomLeft => "bottom left",
        Cell::Bottom => "bottom middle",
        Cell::BottomRight => "bottom right",
    }
}

/// "the centre board"
pub fn board(board: Cell) -> String {
    format!("the {} board", place(board))
}

/// "5-5 5-1 1-9"
pub fn moves(line: &[Move]) -> String {
    line.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}

/// " in 3 moves", if that is known.
pub fn within(value: Evaluation) -> String {
    match value.moves {
        Some(1) => " in one move".into(),
        Some(moves) => format!(" in {moves} moves"),
        None => String::new(),
    }
}

/// What a move does: "takes the centre board".
pub fn tactic(position: &Position, mv: Move) -> Option<String> {
    describe_tactic(position, mv, mv.board())
}

/// What a move does, where its board has just been named: "takes the board".
pub fn tactic_in_named_board(position: &Position, mv: Move) -> Option<String> {
    describe_tactic(position, mv, None)
}

fn describe_tactic(position: &Position, mv: Move, board_to_name: Option<Cell>) -> Option<String> {
    let opponent = letter(!position.turn());

    let phrase = match (facts::tactic(position, mv)?, board_to_name.map(board)) {
        (Tactic::Win, _) => "wins the game".into(),
        (Tactic::Take, Some(board)) => format!("takes {board}"),
        (Tactic::Take, None) => "takes the board".into(),
        (Tactic::Fork, _) => "makes two threats at once".into(),
        (Tactic::Block, Some(board)) => format!("blocks {opponent}'s two in a row in {board}"),
        (Tactic::Block, None) => format!("blocks {opponent}'s two in a row"),
        (Tactic::Pair, Some(board)) => format!("gets two in a row in {board}"),
        (Tactic::Pair, None) => "gets two in a row".into(),
    };
    Some(phrase)
}

/// Where the last move sent the side to move; nothing in `classic` or at the end.
pub fn sends(after: &Position) -> Option<String> {
    let sent = letter(after.turn());
    if facts::has_free_move(after) {
        return Some(format!("sends {sent} to a finished board, so {sent} may play anywhere"));
    }

    let target = after.legal_moves().next()?.board()?;
    Some(format!("sends {sent} to {}", board(target)))
}

/// A move and its reply: "5-3 sends O to the top right board, where O takes the board with 3-1."
pub fn exchange(position: &Position, mv: Move, reply: Move) -> String {
    let opponent = letter(!position.turn());
    let after = position.play_unchecked(mv);
    let is_free = facts::has_free_move(&after);

    let reply_tactic =
        if is_free { tactic(&after, reply) } else { tactic_in_named_board(&after, reply) };
    let answer = match reply_tactic {
        Some(tactic) => format!("{tactic} with {reply}"),
        None => format!("answers {reply}"),
    };

    let Some(sends) = sends(&after) else {
        return format!("After {mv}, {opponent} {answer}.");
    };
    let opening = match (facts::tactic(position, mv), mv.board()) {
        (Some(Tactic::Take), Some(taken)) => format!("{mv} takes {}, but {sends}", board(taken)),
        _ => format!("{mv} {sends}"),
    };

    if is_free {
        format!("{opening}, and {answer}.")
    } else {
        format!("{opening}, where {opponent} {answer}.")
    }
}

/// A sentence on what taking a board means for the big board.
pub fn stakes(position: &Position, take: Move) -> Option<String> {
    let taken = take.board()?;
    let mark = position.turn();
    let (taker, opponent) = sides(position);

    let after = position.play_unchecked(take);
    let newly_winning =
        facts::winning_boards(&after, mark) & !facts::winning_boards(position, mark);
    let names: Vec<String> = newly_winning.map(board).collect();

    match names.as_slice() {
        [one, other, ..] => {
            Some(format!("Then {taker} needs only {one} or {other} to win the game."))
        }
        [one] => Some(format!("Then {taker} needs only {one} to win the game.")),
        [] if facts::winning_boards(position, !mark).contains(taken) => {
            Some(format!("Taking that board would have won the game for {opponent}."))
        }
        [] => None,
    }
}

/// All that can be said for a move: "takes the centre board and leaves O no safe move".
pub fn merit(position: &Position, mv: Move, tactic: Option<String>) -> Option<String> {
    let consequence = consequence(&position.play_unchecked(mv), tactic.is_none());

    match (tactic, consequence) {
        (Some(tactic), Some(consequence)) => Some(format!("{tactic} and {consequence}")),
        (tactic, consequence) => tactic.or(consequence),
    }
}

/// What a move leaves the opponent. For a quiet move, one with no tactic, even little is told.
fn consequence(after: &Position, is_quiet: bool) -> Option<String> {
    let mark = after.turn();
    let opponent = letter(mark);
    let strongest_reply = facts::strongest_tactic(after);

    if matches!(strongest_reply, Some((_, Tactic::Win))) {
        return None;
    }
    if facts::has_no_safe_move(after) {
        return Some(format!("leaves {opponent} no safe move"));
    }
    if facts::has_free_move(after) {
        return None;
    }
    let sends = sends(after)?;

    if let Some((take, Tactic::Take)) = strongest_reply {
        return Some(sacrifice(after, take.board()?));
    }

    let has_a_pair_after = |reply: Move| {
        let next = after.play_unchecked(reply);
        reply.board().is_some_and(|board| facts::threatens(&next, mark, board))
    };
    if is_quiet && !after.legal_moves().any(has_a_pair_after) {
        Some(format!("{sends}, where {opponent} cannot even get two in a row"))
    } else if after.undecided().any(|board| facts::threatens(after, mark, board)) {
        Some(format!("{sends}, where {opponent} has nothing to take"))
    } else {
        is_quiet.then_some(sends)
    }
}

/// For a good move that lets the side to move take a board.
fn sacrifice(after: &Position, given: Cell) -> String {
    if facts::useful_boards(after, after.turn()).contains(given) {
        format!("offers {} as a sacrifice", board(given))
    } else {
        let opponent = letter(after.turn());
        format!("gives up only a board that is on no line {opponent} can still complete")
    }
}

/// A sentence on the first gain that a line brings its mover after the first move.
pub fn later_gain(start: &Position, line: &[Move]) -> Option<String> {
    let mover = letter(start.turn());
    let mut later_own_moves = replay(start, line).enumerate().skip(2).step_by(2);

    later_own_moves.find_map(|(ply, (position, mv))| {
        let gain = gain(&position, mv)?;
        Some(format!("If {} follows, {mover} {gain}.", moves(&line[1..ply])))
    })
}

fn gain(position: &Position, mv: Move) -> Option<String> {
    if facts::tactic(position, mv) >= Some(Tactic::Fork) {
        tactic(position, mv).map(|tactic| format!("{tactic} with {mv}"))
    } else if facts::has_free_move(position) {
        Some("gets a free move".into())
    } else if facts::has_no_safe_move(&position.play_unchecked(mv)) {
        Some(format!("leaves {} no safe move with {mv}", letter(!position.turn())))
    } else {
        None
    }
}
