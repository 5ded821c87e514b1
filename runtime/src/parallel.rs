//! Sharing work among the machine's cores.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::sync_channel;
use std::thread::{Builder, available_parallelism, scope};

/// An `Ir` with fewer ops than this is done with before threads could help.
pub(crate) const FEWEST_OPS: usize = 1 << 15;

static IS_DISABLED: AtomicBool = AtomicBool::new(false);

/// Makes the whole process do all later work on the calling thread.
pub fn disable() {
    IS_DISABLED.store(true, Ordering::Relaxed);
}

/// How many threads to share work among. With more than a few, starting them outweighs the gain.
pub(crate) fn threads() -> usize {
    static THREADS: LazyLock<usize> = LazyLock::new(|| available_parallelism().map_or(1, usize::from).min(8));
    if IS_DISABLED.load(Ordering::Relaxed) { 1 } else { *THREADS }
}

/// Does a job for each item on other threads, and hands the results to `take` in order, until that gives `false`.
/// The threads stay only a little ahead, so few results are held at once.
pub fn in_order<T: Sync, R: Send>(items: &[T], job: impl Fn(&T) -> R + Sync, mut take: impl FnMut(&T, R) -> bool) {
    let (job, count) = (&job, threads().min(items.len()));
    scope(|scope| {
        let start = |first| {
            let (sender, receiver) = sync_channel(1);
            let work = move || items.iter().skip(first).step_by(count).all(|item| sender.send(job(item)).is_ok());
            let _ = (count > 1).then_some(work).map(|work| Builder::new().spawn_scoped(scope, work));
            receiver
        };
        let receivers: Vec<_> = (0..count).map(start).collect();
        // The items of a thread that was not started are done here.
        let mut turns = items.iter().zip(receivers.iter().cycle());
        turns.all(|(item, receiver)| take(item, receiver.recv().unwrap_or_else(|_| job(item))));
    });
}
