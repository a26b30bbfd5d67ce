//! A game of self-play with the search's opinion of each position, and files of such games.

use ninefold_engine::network::head_index;
use ninefold_rules::{Cell, Mark, Move, Position, Rules, Symmetry};

use super::BadGames;

const MAGIC: &[u8] = b"ninefold games v1\n";
/// How much of a position's label comes from the next one's, and so from how the game went on.
const LAMBDA: f32 = 0.75;
/// The most positions that a side line has searched. A whole game has more.
pub const SIDE_LINE_PLIES: usize = 3;

// The chances of a position that is proven. An even estimate rounds to one more than the draw.
pub const LOST: u16 = 0;
pub const WON: u16 = u16::MAX;
pub const PROVEN_DRAW: u16 = WON / 2;

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub rules: Rules,
    /// The moves that led to the first position that was searched.
    pub opening: Vec<Move>,
    /// The game from there, to its end unless it is a side line: each move that the search chose,
    /// and the mover's chances out of 65535.
    pub searched: Vec<(Move, u16)>,
}

/// A position, and the points that its mover should expect.
pub type Sample = (Position, f32);

impl Game {
    pub fn is_whole(&self) -> bool {
        self.searched.len() > SIDE_LINE_PLIES
    }

    /// Those that were searched.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        self.positions_through(Symmetry::IDENTITY)
    }

    /// Adds the searched positions, seen through one of the eight symmetries.
    pub fn add_samples(&self, symmetry: Symmetry, samples: &mut Vec<Sample>) {
        samples.extend(self.positions_through(symmetry).zip(self.labels()));
    }

    fn positions_through(&self, symmetry: Symmetry) -> impl Iterator<Item = Position> {
        let moves = self.opening.iter().chain(self.searched.iter().map(|(mv, _)| mv));
        let before_each = moves.scan(Position::new(self.rules, Mark::X), move |position, &mv| {
            let before = *position;
            position.advance(symmetry.of_move(mv));
            Some(before)
        });
        before_each.skip(self.opening.len())
    }

    /// TD(λ) targets: each label of a game moves towards the next one, from the end backwards. Later
    /// searches saw further, and the blend is less noisy than the result alone. A proof is kept.
    fn labels(&self) -> Vec<f32> {
        let mut labels: Vec<f32> = Vec::with_capacity(self.searched.len());
        for &(_, chances) in self.searched.iter().rev() {
            let own = f32::from(chances) / f32::from(WON);
            let is_proven = matches!(chances, LOST | PROVEN_DRAW | WON);

            labels.push(match labels.last() {
                Some(opponents) if !is_proven => own + LAMBDA * (1.0 - opponents - own),
                _ => own,
            });
        }
        labels.reverse();
        labels
    }
}

/// Parts a list after this many whole games, each with the side lines that follow it.
pub fn split_after(games: &[Game], count: usize) -> (&[Game], &[Game]) {
    let mut whole = games.iter().enumerate().filter(|(_, game)| game.is_whole());
    games.split_at(whole.nth(count).map_or(games.len(), |(index, _)| index))
}

pub fn count_whole(games: &[Game]) -> usize {
    games.iter().filter(|game| game.is_whole()).count()
}

/// A header and the number of games. Each game is its rules, two lengths, and its moves.
pub fn encode(games: &[Game]) -> Vec<u8> {
    let mut bytes = [MAGIC, &(games.len() as u32).to_le_bytes()].concat();
    for game in games {
        bytes.push(encode_rules(game.rules));
        bytes.extend([game.opening.len() as u8, game.searched.len() as u8]);

        bytes.extend(game.opening.iter().copied().map(encode_move));
        for &(mv, chances) in &game.searched {
            bytes.push(encode_move(mv));
            bytes.extend(chances.to_le_bytes());
        }
    }
    bytes
}

/// A rule set is written as the head of the network that its games train.
fn encode_rules(rules: Rules) -> u8 {
    head_index(rules) as u8
}

/// The board's number in the high four bits, and the cell's in the low four.
fn encode_move(mv: Move) -> u8 {
    (mv.board().map_or(0, Cell::number) << 4) | mv.cell().number()
}

pub fn decode(bytes: &[u8]) -> Result<Vec<Game>, BadGames> {
    let mut rest = bytes.strip_prefix(MAGIC).ok_or(BadGames::Foreign)?;
    let count = u32::from_le_bytes(take(&mut rest)?);
    let games = (0..count).map(|_| decode_game(&mut rest)).collect::<Result<_, _>>()?;

    if rest.is_empty() { Ok(games) } else { Err(BadGames::TrailingBytes) }
}

fn decode_game(rest: &mut &[u8]) -> Result<Game, BadGames> {
    let [rules, opening_len, searched_len] = take(rest)?;
    let rules = decode_rules(rules)?;
    let mut position = Position::new(rules, Mark::X);

    let mut opening = Vec::new();
    for _ in 0..opening_len {
        opening.push(decode_and_play(rest, &mut position)?);
    }

    let mut searched = Vec::new();
    for _ in 0..searched_len {
        let mv = decode_and_play(rest, &mut position)?;
        searched.push((mv, u16::from_le_bytes(take(rest)?)));
    }

    Ok(Game { rules, opening, searched })
}

fn decode_rules(byte: u8) -> Result<Rules, BadGames> {
    let is_meant = |&rules: &Rules| rules.is_ultimate() && encode_rules(rules) == byte;
    Rules::ALL.into_iter().find(is_meant).ok_or(BadGames::UnknownRules)
}

fn decode_and_play(rest: &mut &[u8], position: &mut Position) -> Result<Move, BadGames> {
    let [byte] = take(rest)?;
    let place = |number| Cell::new(number).ok_or(BadGames::IllegalMove);
    let mv = Move::new(place(byte >> 4)?, place(byte & 0xf)?);

    *position = position.play(mv).map_err(|_| BadGames::IllegalMove)?;
    Ok(mv)
}

fn take<const N: usize>(rest: &mut &[u8]) -> Result<[u8; N], BadGames> {
    let (taken, after) = rest.split_first_chunk().ok_or(BadGames::CutOff)?;
    *rest = after;
    Ok(*taken)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_estimate_moves_towards_the_next_label_and_a_proof_stays() {
        let mv = Move::new(Cell::Centre, Cell::Centre);
        let searched = [WON / 5, PROVEN_DRAW, WON].map(|chances| (mv, chances)).into();
        let labels = Game { rules: Rules::Standard, opening: Vec::new(), searched }.labels();

        for (label, expected) in labels.into_iter().zip([0.2 + LAMBDA * 0.3, 0.5, 1.0]) {
            assert!((label - expected).abs() < 1e-4, "{label} for {expected}");
        }
    }
}
