//! Sharing work among the machine's cores.

use std::sync::LazyLock;
use std::thread::{Builder, available_parallelism, scope};

/// An `Ir` with fewer ops than this is done with before threads could help.
pub(crate) const FEWEST_OPS: usize = 1 << 15;

/// How many threads to share work among. With more than a few, starting them outweighs the gain.
pub(crate) fn threads() -> usize {
    static THREADS: LazyLock<usize> = LazyLock::new(|| available_parallelism().map_or(1, usize::from).min(8));
    *THREADS
}

/// Does a job for each item, the first on this thread and each other on its own if one can be started.
pub(crate) fn map<T: Sync, R: Send>(items: &[T], job: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let job = &job;
    scope(|scope| {
        let start = |item| Builder::new().spawn_scoped(scope, move || job(item)).map_err(|_| item);
        let others: Vec<_> = items.iter().skip(1).map(start).collect();
        let results = items.first().map(Err).into_iter().chain(others).map(|other| match other {
            Ok(thread) => thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
            Err(item) => job(item),
        });
        results.collect()
    })
}
