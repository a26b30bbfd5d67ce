//! A game of self-play with the search's opinion of each position, and files of such games.

use anyhow::{Context, Result, ensure};
use ninefold_rules::{Cell, Mark, Move, Position, Rules};

use crate::symmetry::reflect;

const MAGIC: &[u8] = b"ninefold games v1\n";
/// How much of a position's label comes from the next one's, and so from how the game went on.
const HINDSIGHT: f32 = 0.75;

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
    pub fn add_samples(&self, symmetry: u8, samples: &mut Vec<Sample>) {
        let (first, mut position) = (samples.len(), Position::new(self.rules, Mark::X));
        self.opening.iter().for_each(|&play| position.advance(reflect(play, symmetry)));
        for &(play, chances) in &self.searched {
            samples.push((position, f32::from(chances) / f32::from(u16::MAX)));
            position.advance(reflect(play, symmetry));
        }
        let mut later: Option<f32> = None;
        for (_, label) in samples[first..].iter_mut().rev() {
            let proven = *label == 0.0 || *label == 1.0;
            if let Some(later) = later
                && !proven
            {
                *label += HINDSIGHT * (1.0 - later - *label);
            }
            later = Some(*label);
        }
    }
}

/// A header and the number of games. Each game is its rules, two lengths, and its moves.
pub fn encode(games: &[Game]) -> Vec<u8> {
    let byte = |play: Move| play.board().map_or(0, Cell::number) << 4 | play.cell().number();
    let mut bytes = [MAGIC, &(games.len() as u32).to_le_bytes()].concat();
    for game in games {
        bytes.extend([game.rules as u8, game.opening.len() as u8, game.searched.len() as u8]);
        bytes.extend(game.opening.iter().copied().map(byte));
        for &(play, chances) in &game.searched {
            bytes.push(byte(play));
            bytes.extend(chances.to_le_bytes());
        }
    }
    bytes
}

pub fn decode(bytes: &[u8]) -> Result<Vec<Game>> {
    let mut rest = bytes.strip_prefix(MAGIC).context("it is not a file of Ninefold's games")?;
    let count = u32::from_le_bytes(take(&mut rest)?);
    let games = (0..count).map(|_| decode_game(&mut rest)).collect::<Result<_>>()?;
    ensure!(rest.is_empty(), "it is damaged: bytes follow the last game");
    Ok(games)
}

fn decode_game(rest: &mut &[u8]) -> Result<Game> {
    let [rules, opening, searched] = take(rest)?;
    let rules = *Rules::ALL[..3].get(usize::from(rules)).context("it is damaged: unknown rules")?;
    let mut position = Position::new(rules, Mark::X);
    let mut next_move = |rest: &mut &[u8]| -> Result<Move> {
        let [byte] = take(rest)?;
        let play = Cell::new(byte >> 4)
            .zip(Cell::new(byte & 15))
            .map(|(board, cell)| Move::new(board, cell));
        let played = play.and_then(|play| Some((play, position.play(play).ok()?)));
        let (play, next) = played.context("it is damaged: a move is illegal")?;
        position = next;
        Ok(play)
    };
    let opening = (0..opening).map(|_| next_move(rest)).collect::<Result<_>>()?;
    let searched = (0..searched).map(|_| Ok((next_move(rest)?, u16::from_le_bytes(take(rest)?))));
    Ok(Game { rules, opening, searched: searched.collect::<Result<_>>()? })
}

fn take<const N: usize>(rest: &mut &[u8]) -> Result<[u8; N]> {
    let (taken, after) = rest.split_first_chunk().context("it is cut off")?;
    *rest = after;
    Ok(*taken)
}
