//! The parts that sentences are made of.

use ninefold_rules::{Cell, Move, Position};

use crate::{
    Evaluation,
    facts::{self, Deed},
    letter,
};

pub fn board(board: Cell) -> String {
    format!("the {} board", board.name())
}

pub fn spelled(line: &[Move]) -> String {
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

/// What a move does, as in "takes the centre board". `named` says that its board has just been named.
pub fn deed(at: &Position, play: Move, named: bool) -> Option<String> {
    let unnamed = play.board().filter(|_| !named).map(board);
    let place = unnamed.as_ref().map(|board| format!(" in {board}")).unwrap_or_default();
    Some(match facts::deed(at, play)? {
        Deed::Win => "wins the game".into(),
        Deed::Take => format!("takes {}", unnamed.as_deref().unwrap_or("the board")),
        Deed::Fork => "makes two threats at once".into(),
        Deed::Block => format!("blocks {}'s two in a row{place}", letter(!at.turn())),
        Deed::Pair => format!("gets two in a row{place}"),
    })
}

/// Where the last move sent the side to move; nothing in `classic` or at the end.
pub fn sends(after: &Position) -> Option<String> {
    let you = letter(after.turn());
    if facts::is_free(after) {
        return Some(format!("sends {you} to a finished board, so {you} may play anywhere"));
    }
    after.legal_moves().next()?.board().map(|to| format!("sends {you} to {}", board(to)))
}

/// A move and its answer: "5-3 sends O to the top right board, where O takes the board with 3-1."
pub fn exchange(at: &Position, play: Move, reply: Move) -> String {
    let (after, you) = (at.play_unchecked(play), letter(!at.turn()));
    let is_free = facts::is_free(&after);
    let answer = deed(&after, reply, !is_free)
        .map_or(format!("answers {reply}"), |deed| format!("{deed} with {reply}"));
    let gain = deed(at, play, false).filter(|_| facts::deed(at, play) == Some(Deed::Take));
    let gain = gain.map(|gain| format!("{gain}, but ")).unwrap_or_default();
    match sends(&after) {
        Some(sends) if is_free => format!("{play} {gain}{sends}, and {answer}."),
        Some(sends) => format!("{play} {gain}{sends}, where {you} {answer}."),
        None => format!("After {play}, {you} {answer}."),
    }
}

/// What taking a board means for the big board, as a sentence that follows another.
pub fn stakes(at: &Position, take: Move) -> String {
    let (taker, after) = (at.turn(), at.play_unchecked(take));
    let mut needed = (facts::needs(&after, taker) & !facts::needs(at, taker)).map(board);
    match (take.board(), needed.next(), needed.next()) {
        (None, ..) => String::new(),
        (_, Some(one), Some(other)) => {
            format!(" Then {} needs only {one} or {other} to win the game.", letter(taker))
        }
        (_, Some(one), None) => {
            format!(" Then {} needs only {one} to win the game.", letter(taker))
        }
        (Some(taken), ..) if facts::needs(at, !taker).contains(taken) => {
            format!(" Taking that board would have won the game for {}.", letter(!taker))
        }
        _ => String::new(),
    }
}

/// What can be said for a move beside its deed, as in "takes the centre board and leaves O no
/// safe move".
pub fn merit(at: &Position, play: Move, deed: Option<String>) -> Option<String> {
    let (after, opponent) = (at.play_unchecked(play), !at.turn());
    let you = letter(opponent);
    let sent = sends(&after).filter(|_| !facts::is_free(&after));
    let has_two = |at: &Position, board| !facts::threats(at, opponent, board).is_empty();
    let pairs = |reply: Move| {
        reply.board().is_none_or(|board| has_two(&after.play_unchecked(reply), board))
    };
    let sent = match facts::sharpest(&after) {
        Some((_, Deed::Win)) => None,
        _ if facts::is_cornered(&after) => Some(format!("leaves {you} no safe move")),
        Some((_, Deed::Take))
            if (facts::useful(&after, opponent) & after.playable()).is_empty() =>
        {
            sent.map(|_| {
                format!("gives up only a board that is on no line {you} can still complete")
            })
        }
        Some((take, Deed::Take)) => {
            sent.and(take.board()).map(|given| format!("offers {} as a sacrifice", board(given)))
        }
        _ if deed.is_none() && !after.legal_moves().any(pairs) => {
            sent.map(|sent| format!("{sent}, where {you} cannot even get two in a row"))
        }
        _ if after.undecided().any(|board| has_two(&after, board)) => {
            sent.map(|sent| format!("{sent}, where {you} has nothing to take"))
        }
        _ => sent.filter(|_| deed.is_none()),
    };
    match (deed, sent) {
        (Some(deed), Some(sent)) => Some(format!("{deed} and {sent}")),
        (deed, sent) => deed.or(sent),
    }
}

/// The first gain that a line later brings its mover, as a sentence that follows another.
pub fn sequel(at: &Position, line: &[Move]) -> String {
    let later = facts::steps(at, line).enumerate().step_by(2).skip(1);
    let mut gains = later.filter_map(|(ply, (at, play))| match deed(&at, play, false) {
        Some(deed) if facts::deed(&at, play) >= Some(Deed::Fork) => {
            Some((ply, format!("{deed} with {play}")))
        }
        _ if facts::is_free(&at) => Some((ply, "gets a free move".into())),
        _ => facts::is_cornered(&at.play_unchecked(play))
            .then(|| (ply, format!("leaves {} no safe move with {play}", letter(!at.turn())))),
    });
    let told = |(ply, gain)| {
        format!(" If {} follows, {} {gain}.", spelled(&line[1..ply]), letter(at.turn()))
    };
    gains.next().map(told).unwrap_or_default()
}
