//! What the tests share. There are no tests here.

pub mod cases;
pub mod oracle;
#[cfg(unix)]
pub mod pty;
pub mod run;
