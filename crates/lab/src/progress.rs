//! Progress bars. They go to standard error, and only if that is a terminal.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

pub fn bar(title: &str, steps: usize) -> ProgressBar {
    styled(ProgressBar::new(steps as u64), title, "{bar:30} {pos}/{len}, {eta} left {msg}")
}

/// For work whose size is not known.
pub fn counter(title: &str) -> ProgressBar {
    styled(ProgressBar::no_length(), title, "{spinner} {human_pos} positions in {elapsed}")
}

fn styled(bar: ProgressBar, title: &str, template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(&format!("{title} {template}"));
    bar.with_style(style.expect("the template is well formed"))
        .with_finish(ProgressFinish::AndClear)
}
