//! A spinner for long work, which never appears for short work.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use indicatif::ProgressBar;

use super::console::Console;
use crate::message::msg;

const QUIET_START: Duration = Duration::from_millis(700);
const TICK: Duration = Duration::from_millis(120);

pub(super) fn watch<T>(console: &Console, work: impl FnOnce() -> T) -> T {
    let (working, finished) = mpsc::channel::<()>();
    thread::scope(|scope| {
        scope.spawn(move || {
            let goes_on = |wait| finished.recv_timeout(wait) == Err(RecvTimeoutError::Timeout);
            if !goes_on(QUIET_START) {
                return;
            }
            let spinner = ProgressBar::new_spinner();
            while goes_on(TICK) {
                let percent = console.monitor.spent() / (console.limits.work / 100).max(1);
                spinner.set_message(
                    msg!("cli-working", percent = percent.min(100)).text(console.language),
                );
                spinner.tick();
            }
            spinner.finish_and_clear();
        });
        let result = work();
        drop(working);
        result
    })
}
