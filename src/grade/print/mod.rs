//! Verdicts and results, as words, JSON or CSV.

pub mod csv;
pub mod judgement;
pub mod keys;
pub mod record;
pub mod report;
