//! The reasons why a move is worse than another, the plainest first. A reason counts only if it
//! holds of the move that was played and not of the better one.

use ninefold_rules::{Cell, CellSet, Mark, Move, Position};

use super::{Explanation, phrases};
use crate::{
    facts::{self, Deed},
    letter,
};

/// A line of play, and what its first two moves do.
struct Path<'a> {
    line: &'a [Move],
    play: Move,
    deed: Option<Deed>,
    after: Position,
    reply: Option<Move>,
    reply_deed: Option<Deed>,
}

impl<'a> Path<'a> {
    fn new(at: &Position, line: &'a [Move]) -> Self {
        let (play, reply) = (line[0], line.get(1).copied());
        let after = at.play_unchecked(play);
        let reply_deed = reply.and_then(|reply| facts::deed(&after, reply));
        Self { line, play, deed: facts::deed(at, play), after, reply, reply_deed }
    }

    /// The position when the mover is to move again.
    fn next_turn(&self) -> Option<Position> {
        self.reply.map(|reply| self.after.play_unchecked(reply))
    }

    fn end(&self) -> Position {
        self.line[1..].iter().fold(self.after, |at, &play| at.play_unchecked(play))
    }

    fn lead(&self, mark: Mark) -> isize {
        self.end().won(mark).len() as isize - self.end().won(!mark).len() as isize
    }
}

pub struct Case<'a> {
    at: &'a Position,
    played: Path<'a>,
    best: Path<'a>,
    me: char,
    you: char,
}

impl<'a> Case<'a> {
    pub fn new(at: &'a Position, played: &'a [Move], best: &'a [Move]) -> Self {
        let (me, you) = (letter(at.turn()), letter(!at.turn()));
        Self { at, played: Path::new(at, played), best: Path::new(at, best), me, you }
    }

    pub fn fault(&self) -> Option<Explanation> {
        let reasons: [fn(&Self) -> Option<Explanation>; _] = [
            |case| case.passes_up(Deed::Win),
            Self::ends_the_game,
            |case| case.allows(Deed::Win),
            |case| case.allows(Deed::Take),
            |case| case.allows(Deed::Fork),
            |case| case.passes_up(Deed::Take),
            |case| case.passes_up(Deed::Fork),
            Self::gives_a_free_move,
            Self::runs_out_of_safe_moves,
            Self::lets_off,
            Self::costs_a_board,
            Self::takes_a_useless_board,
            |case| case.passes_up(Deed::Block),
            |case| case.allows(Deed::Pair),
            |case| case.allows(Deed::Block),
            Self::sends_to_a_key_board,
            |case| case.passes_up(Deed::Pair),
            Self::wastes_a_mark,
            Self::leaves_too_much_choice,
        ];
        reasons.iter().find_map(|reason| reason(self))
    }

    /// Words about the first `moves` of the line.
    fn say(&self, text: String, moves: usize, board: Option<Cell>) -> Option<Explanation> {
        Some(Explanation::new(text, &self.played.line[..moves], board))
    }

    fn passes_up(&self, deed: Deed) -> Option<Explanation> {
        let Self { me, you, played: Path { play, .. }, .. } = self;
        if self.best.deed != Some(deed) || self.played.deed >= Some(deed) {
            return None;
        }
        let board = self.best.play.board();
        let text = match (deed, board.map(phrases::board)) {
            (Deed::Win, _) => format!("{play} misses a move that wins the game on the spot."),
            (Deed::Fork, _) => {
                format!("{play} misses a fork: {me} could have made two threats at once.")
            }
            (Deed::Take, name) => format!("{play} misses a chance to take {}.", name?),
            (Deed::Block, name) => format!(
                "{play} leaves {you}'s two in a row in {} unblocked, so {you} needs only one more move there.",
                name?
            ),
            (Deed::Pair, name) => format!(
                "{play} misses a chance to get two in a row in {}, which would make it risky for {you} to send {me} there.",
                name?
            ),
        };
        Some(Explanation { names_the_board: deed != Deed::Win, ..self.say(text, 1, board)? })
    }

    fn ends_the_game(&self) -> Option<Explanation> {
        let Self { you, played: Path { play, after, .. }, .. } = self;
        let text = match after.outcome()?.winner() {
            Some(_) => format!("{play} ends the game while {you} has more boards."),
            None => format!("{play} ends the game in a draw."),
        };
        self.say(text, 1, None)
    }

    fn allows(&self, deed: Deed) -> Option<Explanation> {
        let Self { at, played, best, me, you } = self;
        let reply = played.reply.filter(|_| played.reply_deed == Some(deed))?;
        let another_board = deed == Deed::Take && best.reply?.board() != reply.board();
        if best.reply_deed > Some(deed) || best.reply_deed == Some(deed) && !another_board {
            return None;
        }
        let sequel = match deed {
            Deed::Take => phrases::stakes(&played.after, reply),
            Deed::Pair if reply.board().is_some() => {
                format!(" That makes it risky for {me} to send {you} there again.")
            }
            Deed::Fork => format!(" {me} can block only one."),
            _ => String::new(),
        };
        self.say(phrases::exchange(at, played.play, reply) + &sequel, 2, reply.board())
    }

    fn gives_a_free_move(&self) -> Option<Explanation> {
        let Self { at, played, best, .. } = self;
        let reply = played
            .reply
            .filter(|_| facts::is_free(&played.after) && !facts::is_free(&best.after))?;
        self.say(phrases::exchange(at, played.play, reply), 2, Some(played.play.cell()))
    }

    fn runs_out_of_safe_moves(&self) -> Option<Explanation> {
        let Self { at, played, best, me, you } = self;
        let next = played.next_turn().filter(facts::is_cornered)?;
        if best.next_turn().is_some_and(|next| facts::is_cornered(&next)) {
            return None;
        }
        let exchange = phrases::exchange(at, played.play, played.reply?);
        let text = format!(
            "{exchange} Then {me} has no safe move: each one lets {you} take a board or play anywhere."
        );
        self.say(text, 2, next.forced())
    }

    fn lets_off(&self) -> Option<Explanation> {
        let Self { played, best, you, .. } = self;
        let safe = played.after.legal_moves().filter(|&reply| facts::is_safe(&played.after, reply));
        let escape = safe
            .min_by_key(|&reply| Some(reply) != played.reply)
            .filter(|_| facts::is_cornered(&best.after))?;
        let text = format!(
            "{} lets {you} off the hook: {escape} gives away neither a board nor a free move.",
            played.play
        );
        Some(Explanation::new(text, &[played.play, escape], escape.board()))
    }

    fn costs_a_board(&self) -> Option<Explanation> {
        let Self { at, played, best, you, .. } = self;
        let (mover, play) = (at.turn(), played.play);
        let is_loss = |(_, (at, play)): &(usize, (Position, Move))| {
            let kept = play.board().is_some_and(|board| !best.end().won(!mover).contains(board));
            at.turn() != mover && facts::deed(at, *play) >= Some(Deed::Take) && kept
        };
        let (ply, (before, take)) =
            facts::steps(at, played.line).enumerate().skip(3).find(is_loss)?;
        if played.lead(mover) >= best.lead(mover) {
            return None;
        }
        let (name, moves) = (phrases::board(take.board()?), phrases::spelled(&played.line[1..ply]));
        let text =
            format!("{play} puts {name} in danger: after {moves}, {you} takes it with {take}.");
        self.say(text + &phrases::stakes(&before, take), ply + 1, take.board())
    }

    fn takes_a_useless_board(&self) -> Option<Explanation> {
        let Self { at, played: Path { play, deed, .. }, me, .. } = self;
        let is_useless = |&board: &Cell| !facts::useful(at, at.turn()).contains(board);
        let board = play.board().filter(|board| *deed == Some(Deed::Take) && is_useless(board))?;
        let name = phrases::board(board);
        self.say(
            format!(
                "{play} takes {name}, but that board is on no line that {me} can still complete."
            ),
            1,
            Some(board),
        )
    }

    fn sends_to_a_key_board(&self) -> Option<Explanation> {
        let Self { played: Path { play, after, .. }, best, me, you, .. } = self;
        let board = after.forced().filter(|&board| {
            after.undecided().contains(board) && !best.after.playable().contains(board)
        })?;
        let why = if facts::needs(after, after.turn()).contains(board) {
            format!("and taking that board would win the game for {you}")
        } else if facts::needs(after, !after.turn()).contains(board) {
            format!("the very board that {me} needs to win the game")
        } else if board == Cell::Centre && facts::useful(after, after.turn()).contains(board) {
            "which matters most: it lies on four of the eight lines".into()
        } else {
            return None;
        };
        self.say(format!("{play} {}, {why}.", phrases::sends(after)?), 1, Some(board))
    }

    fn leaves_too_much_choice(&self) -> Option<Explanation> {
        let Self { played: Path { play, after, .. }, best, you, .. } = self;
        let safe =
            |at: &Position| at.legal_moves().filter(|&reply| facts::is_safe(at, reply)).count();
        let board = after.forced().filter(|_| safe(after) >= safe(&best.after) + 2)?;
        let (sends, count) = (phrases::sends(after)?, safe(after));
        let text = format!(
            "{play} {sends}, where {you} has {count} safe moves. The fewer {you} has, the sooner {you} must give something away."
        );
        self.say(text, 1, Some(board))
    }

    fn wastes_a_mark(&self) -> Option<Explanation> {
        let Self { at, played: Path { play, deed, .. }, best, me, .. } = self;
        let room = |board| {
            if at.undecided().contains(board) {
                facts::on_lines(!at.marks(!at.turn(), board))
            } else {
                CellSet::EMPTY
            }
        };
        let builds =
            |play: Move| play.board().is_some_and(|board| room(board).contains(play.cell()));
        if !at.rules().is_ultimate() || deed.is_some() || builds(*play) || !builds(best.play) {
            return None;
        }
        let name = phrases::board(play.board()?);
        self.say(
            format!("{play} builds nothing: that cell cannot help {me} to take {name}."),
            1,
            play.board(),
        )
    }
}
