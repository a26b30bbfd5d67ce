//! A tiny training run, in a real folder.

use std::{fs, path::Path};

use ninefold_lab::train::{Plan, train};

fn plan(folder: &Path, generations: u32) -> Plan {
    Plan {
        folder: folder.into(),
        from: None,
        generations,
        games: 600,
        nodes: 50,
        window: 1_200,
        positions: 1_000_000,
        learning_rate: 0.003,
        gate_games: 4,
        threads: 2,
    }
}

/// The held-out loss before and after each generation that had to be run.
fn run(folder: &Path, generations: u32) -> Result<Vec<[f32; 2]>, String> {
    let mut losses = Vec::new();
    train(&plan(folder, generations), |generation| losses.push(generation.loss))
        .map_err(|error| format!("{error:#}"))?;
    Ok(losses)
}

#[test]
fn it_learns_resumes_and_refuses_bad_files() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, file) = (folder.path(), |name| folder.path().join(name));
    let [[before, after]] = run(folder, 1).unwrap()[..] else { panic!("one generation is run") };
    assert!(after < 0.9 * before, "{before} to {after}");
    assert!(run(folder, 1).unwrap().is_empty());

    // As if it had been interrupted during self-play: it ends with the very same network.
    let trained = fs::read(file("network-001.bin")).unwrap();
    fs::remove_file(file("network-001.bin")).unwrap();
    fs::rename(file("games-001-001.bin"), file("games-001-001.partial")).unwrap();
    fs::copy(file("network-000.bin"), file("best.bin")).unwrap();
    assert_eq!(run(folder, 1).unwrap().len(), 1);
    assert!(fs::read(file("network-001.bin")).unwrap() == trained);

    for name in ["network-001.bin", "games-001-000.bin"] {
        let whole = fs::read(file(name)).unwrap();
        for (bytes, reason) in [(&whole[..whole.len() - 1], "cut off"), (b"PK", "not a")] {
            fs::write(file(name), bytes).unwrap();
            let refusal = run(folder, 2).unwrap_err();
            assert!(refusal.contains(name) && refusal.contains(reason), "{refusal}");
        }
        fs::write(file(name), whole).unwrap();
    }
}

#[test]
fn it_goes_on_from_the_shipped_network() {
    let folder = tempfile::tempdir().unwrap();
    let shipped = Path::new(env!("CARGO_MANIFEST_DIR")).join("../engine/network.bin");
    let from = Some(shipped.clone());
    train(&Plan { from, games: 16, positions: 1, ..plan(folder.path(), 1) }, |_| ()).unwrap();
    let start = fs::read(folder.path().join("network-000.bin")).unwrap();
    assert!(start == fs::read(shipped).unwrap() && folder.path().join("network-001.bin").exists());
}
