//! A tournament with its clock, its log, and players whose results the test chooses.

use ninefold_rules::Rules;
use ninefold_table::{Millis, TimeControl};
use ninefold_tournament::*;

pub const FIRST_WINS: Verdict = Verdict::Won { by_first: true, loser_is_absent: false };
pub const DRAW: Verdict = Verdict::Drawn { is_early: false };

pub struct Evening {
    pub tournament: Tournament,
    pub now: Millis,
    pub log: Vec<(Event, Millis)>,
    pub lots: fastrand::Rng,
}

pub fn setup(format: Format) -> Setup {
    Setup {
        name: "Test".into(),
        code: "KTW482".into(),
        club: None,
        host: "host".into(),
        format,
        rules: Rules::Standard,
        clock: TimeControl { seconds: 180, increment: 2 },
        bots: false,
        made_up_names: false,
    }
}

pub fn entry(player: usize) -> Entry {
    Entry {
        player: format!("p{player}"),
        name: format!("Player {player}"),
        rating: 1500,
        is_bot: false,
    }
}

impl Evening {
    pub fn waiting(format: Format, players: usize, seed: u64) -> Self {
        let tournament = Tournament::new("t".into(), setup(format), 0);
        let mut evening =
            Self { tournament, now: 0, log: Vec::new(), lots: fastrand::Rng::with_seed(seed) };
        for player in 0..players {
            evening.enter(player).unwrap();
        }
        evening
    }

    pub fn started(format: Format, players: usize, seed: u64) -> Self {
        let mut evening = Self::waiting(format, players, seed);
        evening.host(Control::Start).unwrap();
        evening
    }

    pub fn ask(&mut self, command: Command) -> Result<Option<Event>, Refusal> {
        let Some(change) = self.tournament.decide(&command, self.now)? else { return Ok(None) };
        self.tournament = change.tournament;
        self.log.push((change.event.clone(), self.now));
        Ok(Some(change.event))
    }

    pub fn enter(&mut self, player: usize) -> Result<Option<Event>, Refusal> {
        self.ask(Command::Enter(entry(player)))
    }

    pub fn leave(&mut self, player: usize) {
        self.ask(Command::Leave(format!("p{player}"))).unwrap();
    }

    pub fn host(&mut self, control: Control) -> Result<Option<Event>, Refusal> {
        self.ask(Command::Control("host".into(), control))
    }

    /// The games and byes, if any are due now.
    pub fn advance(&mut self) -> (Vec<Pairing>, Vec<Number>) {
        let new_id = || fastrand::u64(..).to_string();
        let seed = self.lots.u64(..);

        match self.ask(Command::Advance { seed, new_id }).unwrap() {
            Some(Event::Paired { games, byes }) => (games, byes),
            _ => Default::default(),
        }
    }

    /// Waits for whatever is due next.
    pub fn next(&mut self) -> (Vec<Pairing>, Vec<Number>) {
        self.now = self.now.max(self.tournament.due_at().unwrap());
        self.advance()
    }

    pub fn finish(&mut self, pairing: &Pairing, verdict: Verdict) {
        let report = Report { game: pairing.game.clone(), ended_at: self.now, verdict };
        self.ask(Command::Score(vec![report])).unwrap();
    }

    pub fn win(&mut self, pairing: &Pairing, winner: Number) {
        self.finish(
            pairing,
            Verdict::Won { by_first: pairing.first == winner, loser_is_absent: false },
        );
    }

    pub fn finish_by_lot(&mut self, pairing: &Pairing) {
        match self.lots.u8(0..10) {
            0..5 => self.win(pairing, pairing.first),
            5..8 => self.win(pairing, pairing.second),
            _ => self.finish(pairing, DRAW),
        }
    }

    pub fn score(&self, number: Number) -> f64 {
        self.tournament.standings().iter().find(|it| it.number == number).unwrap().score
    }

    pub fn ranking(&self) -> Vec<Number> {
        self.tournament.standings().iter().map(|it| it.number).collect()
    }

    pub fn games(&self) -> impl DoubleEndedIterator<Item = &Pairing> {
        self.log.iter().flat_map(|(event, _)| match event {
            Event::Paired { games, .. } => games.as_slice(),
            _ => &[],
        })
    }

    /// How many of their latest games running this entrant began.
    pub fn first_moves_running(&self, number: Number) -> usize {
        let own = self.games().rev().filter(|it| it.first == number || it.second == number);
        own.take_while(|it| it.first == number).count()
    }
}

pub fn pair(pairing: &Pairing) -> (Number, Number) {
    (pairing.first.min(pairing.second), pairing.first.max(pairing.second))
}
