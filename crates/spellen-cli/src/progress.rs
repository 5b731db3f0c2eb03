//! A progress bar for long runs, on a terminal only.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// It appears once a run proves slow, and is cleared when dropped.
pub(crate) struct Bar {
    label: &'static str,
    began: Instant,
    bar: Option<ProgressBar>,
}

impl Bar {
    pub(crate) fn new(label: &'static str) -> Self {
        Self { label, began: Instant::now(), bar: None }
    }

    pub(crate) fn show(&mut self, fraction: f64) -> ControlFlow<()> {
        if self.began.elapsed() > Duration::from_millis(300) {
            let bar = self.bar.get_or_insert_with(|| {
                let style =
                    ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}% {elapsed}");
                let bar = ProgressBar::new(1000)
                    .with_style(style.unwrap_or(ProgressStyle::default_bar()));
                bar.with_message(self.label).with_finish(ProgressFinish::AndClear)
            });
            bar.set_position((fraction * 1000.0) as u64);
        }
        ControlFlow::Continue(())
    }
}
