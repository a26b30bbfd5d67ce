//! Measures the coach in the real binary, on Linux.
//!
//! `cargo bench --bench coach` times reviews, analysis and `convert`.
//! `cargo bench --bench coach -- reasons` counts the mistakes that get a reason in words.

#[allow(dead_code)]
#[path = "../tests/site/client.rs"]
mod client;
#[allow(dead_code)]
#[path = "../tests/site/site.rs"]
mod site;

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;
use std::time::{Duration, Instant};

use fastrand::Rng;
use ninefold_engine::{Engine, Level};
use ninefold_rules::{Mark, Position, Record, Rules};
use serde_json::json;
use site::{Database, Site};

fn main() {
    if std::env::args().any(|argument| argument == "reasons") {
        return reasons();
    }
    let site = Site::on(&Database::sqlite());
    let long: Vec<Record> = games().filter(|game| game.moves.len() == 60).take(5).collect();
    let reviews =
        long.iter().map(|game| stream(&site, "review", json!({"moves": game.moves}), usize::MAX));
    report("Review of a 60-move game", reviews.collect());
    let positions = long.iter().flat_map(|game| [0, 10, 25, 40].map(|ply| &game.moves[..ply]));
    let first_lines = positions.map(|moves| stream(&site, "analysis", json!({"moves": moves}), 1));
    report("First analysis line", first_lines.collect());
    let hundred: String = games().take(100).map(|game| format!("{game}\n")).collect();
    let [few, many] = [10_000, 100_000].map(|count| {
        let (time, memory) = convert(&hundred, count / 100);
        println!("convert, {count} games: {time:.2?}, peak memory {memory}");
        time
    });
    println!("Ten times the games take {:.1} times as long", many.div_duration_f64(few));
}

/// Games between levels 2 to 5, the same in every run.
fn games() -> impl Iterator<Item = Record> {
    let (mut engine, mut rng) = (Engine::new(1), Rng::with_seed(1));
    std::iter::repeat_with(move || {
        let start = Position::new(Rules::Standard, Mark::X);
        let (levels, mut position, mut moves) =
            (Mark::ALL.map(|_| Level::new(rng.u8(2..=5)).unwrap()), start, Vec::new());
        while let Some(mv) =
            engine.choose(&position, levels[moves.len() % 2], rng.u64(..), &|| false)
        {
            moves.push(mv);
            position.advance(mv);
        }
        Record { tags: Vec::new(), start, moves, result: position.outcome() }
    })
}

/// The time from asking until so many lines of the answer have come, or all.
fn stream(site: &Site, route: &str, study: serde_json::Value, lines: usize) -> Duration {
    let (agent, began) =
        (ureq::Agent::from(ureq::Agent::config_builder().proxy(None).build()), Instant::now());
    let answer = agent.post(format!("{}/api/{route}", site.url)).send_json(study).unwrap();
    assert!(BufReader::new(answer.into_body().into_reader()).lines().take(lines).count() > 0);
    began.elapsed()
}

fn report(name: &str, mut times: Vec<Duration>) {
    times.sort();
    let count = times.len();
    println!(
        "{name}: median {:.2?}, slowest {:.2?}, of {count}",
        times[count / 2],
        times[count - 1]
    );
}

/// The time to convert so many copies of a text, and the peak of memory just before its end.
fn convert(text: &str, copies: usize) -> (Duration, String) {
    let began = Instant::now();
    let mut process = site::ninefold()
        .arg("convert")
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    let mut input = process.stdin.take().unwrap();
    (0..copies).for_each(|_| input.write_all(text.as_bytes()).unwrap());
    let status = std::fs::read_to_string(format!("/proc/{}/status", process.id())).unwrap();
    drop(input);
    assert!(process.wait().unwrap().success());
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
    (began.elapsed(), peak.trim().into())
}

fn reasons() {
    let (mut engine, mut mistakes, mut in_words) = (Engine::new(16), 0, 0);
    for Record { start, moves, .. } in games().take(100) {
        let review =
            ninefold_coach::review(&mut engine, &start, &moves, &|| false, |_| ()).unwrap();
        for (_, explanation) in review.moves.into_iter().filter_map(|reviewed| reviewed.fault) {
            mistakes += 1;
            in_words += u32::from(explanation.has_reason);
        }
    }
    let share = 100.0 * f64::from(in_words) / f64::from(mistakes);
    println!("Mistakes in 100 games with a reason in words: {in_words} of {mistakes}, {share:.1}%");
}
