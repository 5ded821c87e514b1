//! Recursion that follows the depth of the input.

/// Takes one step of a recursion, on a new stack if the thread's own is running out.
#[inline]
pub fn with_stack<T>(depth: usize, step: impl FnOnce() -> T) -> T {
    // Most files never go this deep, and finding the end of the stack takes system calls.
    if depth < 8 { step() } else { stacker::maybe_grow(256 << 10, 4 << 20, step) }
}
