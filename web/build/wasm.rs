//! Compiles `crates/device` to the page's two WebAssembly modules, each with its script.

use std::env;
use std::io::{Error, Result};
use std::path::{Path, PathBuf};
use std::process::Command;

use wasm_bindgen_cli_support::Bindgen;

const TARGET: &str = "wasm32-unknown-unknown";
const MODULES: [&str; 2] = ["games", "engine"];
/// The crates that go into the modules.
const CRATES: [&str; 8] =
    ["api", "coach", "device", "engine", "notation", "rules", "table", "tournament"];
/// A folder with `bin/cargo` and `bin/rustc`, for where only another Rust has the target.
const TOOLCHAIN: &str = "NINEFOLD_WASM_TOOLCHAIN";

/// Gives the folder that holds the modules, or None if Rust lacks the target.
pub fn build(out: &Path) -> Result<Option<PathBuf>> {
    println!("cargo::rerun-if-env-changed={TOOLCHAIN}");
    if !has_target()? {
        println!(
            "cargo::warning=For offline play, run `rustup target add {TARGET}` and build again."
        );
        return Ok(None);
    }

    let compiled = compile(&out.join("target"))?;
    let folder = out.join("wasm");
    for module in MODULES {
        let input = compiled.join(format!("ninefold_device_{module}.wasm"));

        let mut bindgen = Bindgen::new();
        bindgen.input_path(input).out_name(module).omit_default_module_path(false);
        bindgen.remove_name_section(true);
        bindgen.web(true).and_then(|it| it.generate(&folder)).map_err(Error::other)?;
    }
    Ok(Some(folder))
}

fn has_target() -> Result<bool> {
    let mut rustc = Command::new(tool("rustc"));
    let printed = rustc.args(["--print", "target-libdir", "--target", TARGET]).output()?.stdout;
    let library = PathBuf::from(String::from_utf8_lossy(&printed).trim());

    // Adding the target changes the folder of all targets.
    if !library.exists()
        && let Some(all_targets) = library.ancestors().nth(2)
    {
        println!("cargo::rerun-if-changed={}", all_targets.display());
    }
    Ok(library.exists())
}

fn compile(target_dir: &Path) -> Result<PathBuf> {
    for source in ["../Cargo.toml", "../Cargo.lock", "../locales", "../crates/device/modules"] {
        println!("cargo::rerun-if-changed={source}");
    }
    for name in CRATES {
        println!("cargo::rerun-if-changed=../crates/{name}/src");
    }
    println!("cargo::rerun-if-changed=../crates/engine/network.bin");

    let status = Command::new(tool("cargo"))
        .args(["build", "--locked", "--profile", "wasm", "--target", TARGET])
        .args(MODULES.map(|module| format!("--package=ninefold-device-{module}")))
        .arg("--target-dir")
        .arg(target_dir)
        .env("RUSTC", tool("rustc"))
        // This also keeps out the flags that were meant for the server's processor.
        .env("CARGO_ENCODED_RUSTFLAGS", "-Ctarget-feature=+simd128")
        .status()?;

    if !status.success() {
        return Err(Error::other("its WebAssembly does not compile."));
    }
    Ok(target_dir.join(TARGET).join("wasm"))
}

/// By default, the one that runs this build.
fn tool(name: &str) -> PathBuf {
    match env::var_os(TOOLCHAIN) {
        Some(folder) => Path::new(&folder).join("bin").join(name),
        None => env::var_os(name.to_uppercase()).unwrap_or(name.into()).into(),
    }
}
