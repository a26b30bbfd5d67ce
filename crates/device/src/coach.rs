//! The routes that need the engine, the book, the puzzles or the notation, and the computer's moves.

use ninefold_api::thinking::HASH_MEGABYTES;
use ninefold_api::{self as api, Analyser, Attempt, MoveSequence, Refusal, Result, Source, Study};
use ninefold_api::{Language, read, studies};
use ninefold_engine::{Engine, Limits};

use crate::job::{Job, Stopwatch};
use crate::request::{Answer, Request, from_page, json_body, to_json, within};

pub struct Coach {
    engine: Engine,
    now: Stopwatch,
    /// A screen has one job at a time, so each takes the place of the last.
    job: Job,
    job_number: u32,
}

impl Coach {
    pub fn new(now: Stopwatch) -> Self {
        Self { engine: Engine::new(HASH_MEGABYTES), now, job: Job::Finished, job_number: 0 }
    }

    pub fn answer(&mut self, request: &str, body: &[u8], language: Language) -> String {
        let answer = self.route(&from_page(request), body, language);
        to_json(&answer.unwrap_or_else(|refusal| Answer::refusal(&refusal, language)))
    }

    /// The next line of a job. None once it is over, or another has begun.
    pub fn resume(&mut self, job: u32) -> Option<String> {
        if job == self.job_number { self.job.resume(&mut self.engine, self.now) } else { None }
    }

    /// Searches a study's last position to a depth, and tells how many nodes that took.
    pub fn benchmark(&mut self, study: &str, depth: u8) -> Option<u64> {
        let position = given_moves(&from_page(study)).ok()?.end();
        let limits = Limits { depth, ..Limits::default() };

        self.engine.clear();
        Some(self.engine.search(&position, limits, &|| false, |_| ()).nodes)
    }

    fn route(&mut self, request: &Request, body: &[u8], language: Language) -> Result<Answer> {
        let engine = &mut self.engine;
        let moves = || given_moves(&json_body(body)?);
        let voice = || json_body::<Study>(body)?.voice(language);
        let never = &|| false;

        Ok(match (request.method.as_str(), &request.path()[..]) {
            ("POST", ["hint"]) => Answer::json(&api::hint(engine, &moves()?, &voice()?, never)?),
            ("POST", ["judgement"]) => {
                Answer::json(&api::judge(engine, moves()?, &voice()?, never)?)
            }
            ("POST", ["review"]) => {
                let reviewer = api::Reviewer::new(engine, &moves()?, voice()?);
                self.begin(Job::Review(reviewer))
            }
            ("POST", ["analysis"]) => {
                self.begin(Job::Analysis { analyser: Analyser::new(moves()?.end()), spent: 0 })
            }
            ("POST", ["computer"]) => {
                let turn: api::ComputerTurn = json_body(body)?;
                let moves = given_moves(&turn.study)?;
                Answer::json(&turn.choose(engine, &moves, request.seed.into(), self.now, never)?)
            }
            ("POST", ["paste"]) => {
                let options = request.query()?;
                Answer::json(&api::paste(within(api::MAX_PASTE, body)?, &options, language)?)
            }
            ("POST", ["studies", "from-record"]) => {
                let options = request.query()?;
                Answer::json(&studies::from_record(within(api::MAX_PASTE, body)?, &options)?)
            }
            ("POST", ["studies", "to-record"]) => {
                Answer::text(studies::to_record(&read::json(within(studies::MAX_BODY, body)?)?)?)
            }

            ("GET", ["openings"]) => {
                let line = request.query::<api::OpeningQuery>()?.line()?;
                Answer::json(&api::Opening::after(&line, &[], language))
            }

            ("GET", ["lessons"]) => Answer::json(&api::lessons(language)),
            ("POST", ["lessons", id, "steps", index]) => {
                let tried = json_body(body)?;
                let index = index.parse().map_err(|_| Refusal::NoSuchStep)?;
                Answer::json(&api::try_step(id, index, &tried, language)?)
            }

            ("GET", ["puzzles", "daily"]) => {
                Answer::json(&api::daily_puzzle(&request.query()?, request.now, language))
            }
            ("GET", ["puzzles", "run"]) => Answer::json(&api::puzzle_run(&request.query()?)),
            ("GET", ["puzzles", "next"]) => {
                Answer::json(&api::next_puzzle(&request.query()?, request.seed.into(), language)?)
            }
            ("GET", ["puzzles", id]) => Answer::json(&api::puzzle(id, language)?),
            ("POST", ["puzzles", id, "tries"]) => match api::try_puzzle(id, &json_body(body)?)? {
                Attempt::Answered(answer) => Answer::json(&answer),
                Attempt::Wrong(wrong) => Answer::json(&wrong.explain(engine, language, never)),
            },

            _ => return Err(Refusal::NoSuchAddress),
        })
    }

    fn begin(&mut self, job: Job) -> Answer {
        self.job = job;
        self.job_number += 1;
        Answer::lines_of(self.job_number)
    }
}

/// The page has put a stored game's moves in the place of its id.
fn given_moves(study: &Study) -> Result<MoveSequence> {
    match study.source()? {
        Source::Given(moves) => Ok(moves),
        Source::Stored { .. } => Err(Refusal::NoSuchGame),
    }
}
