//! A game of self-play with the search's opinion of each position, and files of such games.

use ninefold_engine::network::head_index;
use ninefold_rules::{Cell, Mark, Move, Position, Rules, Symmetry};

use super::BadGames;

const MAGIC: &[u8] = b"ninefold games v1\n";
/// How much of a position's label comes from the next one's, and so from how the game went on.
const LAMBDA: f32 = 0.75;

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub rules: Rules,
    /// The moves that led to the first position that was searched.
    pub opening: Vec<Move>,
    /// The rest of the game: the move that the search chose, and the mover's chances out of 65535.
    pub searched: Vec<(Move, u16)>,
}

/// A position, and the points that its mover should expect.
pub type Sample = (Position, f32);

impl Game {
    /// Adds the searched positions, seen through one of the eight symmetries.
    pub fn add_samples(&self, symmetry: Symmetry, samples: &mut Vec<Sample>) {
        let mut position = Position::new(self.rules, Mark::X);
        for &mv in &self.opening {
            position.advance(symmetry.of_move(mv));
        }

        let first = samples.len();
        for &(mv, chances) in &self.searched {
            samples.push((position, f32::from(chances) / f32::from(u16::MAX)));
            position.advance(symmetry.of_move(mv));
        }
        blend_labels(&mut samples[first..]);
    }
}

/// TD(λ) targets: each label of a game moves towards the next one, from the end backwards. Later
/// searches saw further, and the blend is less noisy than the result alone. A proof is kept.
fn blend_labels(samples: &mut [Sample]) {
    for next in (1..samples.len()).rev() {
        let (_, opponents_chances) = samples[next];
        let (_, label) = &mut samples[next - 1];

        let is_proven = *label == 0.0 || *label == 1.0;
        if !is_proven {
            *label += LAMBDA * (1.0 - opponents_chances - *label);
        }
    }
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
