//! Holds each of the coach's claims against the board. It shares no code with the coach.

mod board;
mod plies;

use board::*;
use ninefold_coach::{Explanation, Gift, LitLine, Merit, Point, Proof, Reason, Stake};
use ninefold_rules::{Cell, CellSet, Mark, Move, Position};

/// Whether the point, the stake, the picture and the plies of an explanation are all true.
pub fn holds(explanation: &Explanation) -> bool {
    let case = Case::new(explanation);
    let point_holds = match explanation.point {
        Point::Fault(reason) => case.reason_holds(reason),
        Point::Merit(merit) => case.merit_holds(merit),
        Point::WrongBoard => case.next.forced() != explanation.board,
        Point::TooSlow => case.end.outcome() != Some(case.mover.into()),
    };

    point_holds
        && case.stake_holds()
        && case.price_holds()
        && case.picture_holds()
        && plies::hold(explanation)
}

struct Case<'a> {
    facts: &'a Explanation,
    start: &'a Position,
    mover: Mark,
    mv: Move,
    /// After the move, and after its whole line.
    next: Position,
    end: Position,
    board: Option<Cell>,
}

impl<'a> Case<'a> {
    fn new(facts: &'a Explanation) -> Self {
        let (start, mv) = (&facts.position, facts.line[0]);
        let (next, end) = (after(start, &[mv]), after(start, &facts.line));
        Self { facts, start, mover: start.turn(), mv, next, end, board: facts.board }
    }

    fn reason_holds(&self, reason: Reason) -> bool {
        use Reason::*;
        let &Self { facts, start, mover, mv, ref next, ref end, board } = self;
        let (line, better_line) = (&facts.line[..], &facts.better_line[..]);
        let better = better_line[0];
        let instead = after(start, &[better]);

        let is_free = gives_a_free_move(start, mv);
        let is_sent = board.is_some() && next.playable() == board.into_iter().collect();
        let reply_is_there = line.get(1).is_some_and(|reply| reply.board() == board);
        let reply_takes = reply_is_there && takes(next, line[1]);
        let reply_wins = reply_is_there && wins(next, line[1]) && !loses_at_once(start, better);
        let better_gives_it =
            instead.legal_moves().any(|it| it.board() == board && takes(&instead, it));
        let pairs = |position: &Position, mark| threats(position, mark, board);
        let is_dead = |position, mark| live_lines(position, mark, board.unwrap()).is_empty();
        let has = |line: &[Move], mark: Mark| {
            after(start, line).owner(board.unwrap()) == Some(mark.into())
        };

        match reason {
            MissedWin => wins(start, better) && better.board() == board && !wins(start, mv),
            EndedLevel => {
                next.outcome().is_some_and(|it| it.winner().is_none())
                    && instead.outcome().is_none()
            }
            EndedBehind => {
                next.outcome().is_some() && next.won(!mover).len() > next.won(mover).len()
            }
            SentToWin => is_sent && reply_wins,
            FreeMoveToWin => is_free && reply_wins,
            LeftThreat => board.is_none() && reply_wins,
            ForcedToSend => {
                let cornered = after(start, &line[..line.len() - 2]);
                let is_drawn = line.len() <= 6;
                self.is_a_squeeze(line, !mover)
                    && facts.named_board() == cornered.forced().filter(|_| is_drawn)
            }
            MissedForcedWin => {
                let is_the_last = |it| live_lines(start, mover, it).iter().any(|line| line.1 == 2);
                self.is_a_squeeze(better_line, mover)
                    && facts.named_board() == board.filter(|&it| is_the_last(it))
            }

            GaveBoard => is_sent && reply_takes && !better_gives_it,
            BadTrade => is_sent && reply_takes && !better_gives_it && takes(start, mv),
            FreeMoveToTake => is_free && reply_takes && !gives_a_free_move(start, better),
            GaveFreeMove => is_free && reply_is_there && !gives_a_free_move(start, better),
            FreeMoveLater => {
                let given_at = line.len() - 2;
                let before = after(start, &line[..given_at]);
                before.turn() == mover && gives_a_free_move(&before, line[given_at])
            }
            MissedBoard => has(&[better], mover) && takes(start, better) && !has(&[mv], mover),
            TookDeadBoard => takes(start, mv) && mv.board() == board && is_dead(start, mover),
            LostBoardLater => {
                has(line, !mover) && !has(&line[..2], !mover) && !has(better_line, !mover)
            }
            MissedBoardLater => has(better_line, mover) && !has(line, mover),

            NoSafeMove => {
                let cornered = after(start, &line[..2]);
                count_safe_moves(&cornered) == 0 && cornered.forced() == board
            }
            MissedTrap => count_safe_moves(&instead) == 0 && is_safe(next, line[1]),
            PlayedTooSafe => is_safe(start, mv) && offers(start, better, board),
            MissedBait => is_safe(start, mv) && self.is_bait(better),
            SentToSharedBoard => {
                is_sent && matches!(facts.stake, Some(Stake::BothLines | Stake::BothLast))
            }
            SentToKeyBoard => is_sent && facts.stake.is_some() && instead.forced() != board,
            SentToHeadStart => {
                let count = |mark| next.marks(mark, board.unwrap()).len();
                is_sent && count(!mover) > count(mover) && instead.forced() != board
            }
            MissedDeadBoard => instead.forced() == board && !is_sent && is_dead(next, !mover),
            ManySafeMoves => is_sent && count_safe_moves(next) > count_safe_moves(&instead).max(2),

            MissedBlock => {
                pairs(start, !mover) > 0 && pairs(next, !mover) > 0 && pairs(&instead, !mover) == 0
            }
            AllowedPair => is_sent && pairs(next, !mover) == 0 && pairs(end, !mover) > 0,
            AllowedPairLater => pairs(end, !mover) > 0 && line.last().unwrap().board() == board,
            AllowedBlock => is_sent && pairs(next, mover) > 0 && pairs(end, mover) == 0,
            MissedPair => pairs(&instead, mover) > 0 && pairs(next, mover) == 0,
            WastedMark => {
                let mut lines = CellSet::LINES.into_iter().filter(|line| line.contains(mv.cell()));
                lines.all(|line| marks_on(start, mv.board(), line).contains(&Some(!mover)))
            }

            AllowedFork => pairs(end, !mover) >= 2,
            MissedFork => (1..=better_line.len())
                .any(|plies| pairs(&after(start, &better_line[..plies]), mover) >= 2),
            Unexplained => better != mv,
        }
    }

    fn merit_holds(&self, merit: Merit) -> bool {
        use Merit::*;
        let &Self { facts, start, mover, mv, ref next, ref end, board } = self;
        let is_sent = board.is_some() && next.forced() == board;
        let is_alone =
            |is_good: &dyn Fn(Move) -> bool| start.legal_moves().filter(|&it| is_good(it)).eq([mv]);

        match merit {
            Sound => true,
            PlaysOn => facts.after.is_some_and(|value| value.proof == Some(Proof::Loss)),
            OnlyMove => start.legal_moves().len() == 1,
            Centre => mv.cell() == Cell::Centre,
            Safe => is_sent && is_safe(start, mv),
            SendsToFreshBoard => is_sent && next.marks(!mover, board.unwrap()).is_empty(),
            SendsToDeadBoard => is_sent && live_lines(next, !mover, board.unwrap()).is_empty(),
            PaysThePrice => offers(start, mv, board),
            Bait => self.is_bait(mv),
            Pair => threats(next, mover, board) > threats(start, mover, board),
            Blocks => threats(start, !mover, board) > 0 && threats(next, !mover, board) == 0,
            Takes => takes(start, mv) && mv.board() == board,
            OnlySafeMove => is_alone(&|it| is_safe(start, it)),
            Trap => next.outcome().is_none() && count_safe_moves(next) == 0,
            Sacrifice => {
                takes(next, facts.line[1]) && end.owner(board.unwrap()) == Some(mover.into())
            }
            OnlyDefence => is_alone(&|it| !loses_at_once(start, it)),
            Fork => threats(next, mover, None) >= 2,
            ForcesWin => self.is_a_squeeze(&facts.line, mover),
            Wins => wins(start, mv),
        }
    }

    /// Whether a move offers the board, and taking it with the key cell brings the stated prize.
    fn is_bait(&self, offer: Move) -> bool {
        let (offered, (_, take)) = (after(self.start, &[offer]), self.facts.key_cell.unwrap());
        is_bait(self.start, offer, self.board)
            && takes(&offered, take)
            && gives_a_free_move(&offered, take) == (self.facts.prize() == Some(Gift::FreeMove))
    }

    /// Whether a line has a win in the board, before which the loser had only moves that lose.
    fn is_a_squeeze(&self, line: &[Move], winner: Mark) -> bool {
        let cornered = after(self.start, &line[..line.len() - 2]);
        let winners_moves =
            (0..line.len()).filter(|&at| after(self.start, &line[..at]).turn() == winner);

        after(self.start, line).outcome() == Some(winner.into())
            && self.facts.moves_to_the_win().is_none_or(|moves| moves == winners_moves.count())
            && line.last().unwrap().board() == self.board
            && cornered.legal_moves().all(|mv| loses_at_once(&cornered, mv))
    }

    fn price_holds(&self) -> bool {
        self.facts.price().is_none_or(|price| match price {
            Gift::FreeMove => gives_a_free_move(self.start, self.mv),
            Gift::Board => {
                self.next.legal_moves().any(|it| takes(&self.next, it) || wins(&self.next, it))
            }
        })
    }

    /// A board that the move takes is spoken of as it was before.
    fn position_of_the_stake(&self) -> &Position {
        let takes_it = self.facts.point == Point::Merit(Merit::Takes);
        if takes_it { self.start } else { &self.next }
    }

    fn stake_holds(&self) -> bool {
        let Some(stake) = self.facts.stake else { return true };
        let lines = |mark| live_lines(self.position_of_the_stake(), mark, self.board.unwrap());
        let has = |mark, boards| lines(mark).iter().any(|&(_, held)| held == boards);

        match stake {
            Stake::Centre => self.board == Some(Cell::Centre),
            Stake::MoversLine => has(self.mover, 1),
            Stake::OpponentsLine => has(!self.mover, 1),
            Stake::BothLines => has(self.mover, 1) && has(!self.mover, 1),
            Stake::MoversLast => has(self.mover, 2),
            Stake::OpponentsLast => has(!self.mover, 2),
            Stake::BothLast => has(self.mover, 2) && has(!self.mover, 2),
        }
    }

    fn picture_holds(&self) -> bool {
        let picture = self.facts.picture();
        let is_of_boards =
            |line: &LitLine| line.board.is_none() && self.start.rules().is_ultimate();

        let line_holds = |line: &LitLine| {
            if is_of_boards(line) {
                let alive = live_lines(self.start, line.mark, self.board.unwrap());
                alive.iter().any(|&(places, _)| places == line.places)
            } else {
                marks_on(&self.end, line.board, line.places).contains(&Some(line.mark))
            }
        };
        picture.lines.iter().all(line_holds)
            && picture.arrows.iter().all(|it| it.1 == self.mv || picture.threats.contains(it))
            && picture.threats.iter().all(|&(_, cell)| self.next.mark_at(cell).is_none())
    }
}
