//! The syntax that formats cannot express: arguments that are named before their regions.

mod branches;
mod loops;
mod parallel;
