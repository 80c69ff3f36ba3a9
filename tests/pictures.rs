//! `--format picture`

use crate::support::run::{out, transcript};

#[test]
fn towers() {
    insta::assert_snapshot!(transcript(
        "hanoi 2 --format picture
        hanoi 3 --at 0 --format picture
        hanoi 4 5 --skip 3 --take 1 --format picture
        hanoi 2 --at 1 --format picture --names Westminster,東京タワー,é
        hanoi 3 --skip 7 --format picture"
    ));
}

#[test]
fn pitchers() {
    insta::assert_snapshot!(transcript(
        "pitchers --caps 3,5 --goal 2 --format picture
        pitchers --caps 0,2.5,100 --from 0,0.1,50 --goal 50 --names none,小さい水差し,big --format picture"
    ));
}

#[test]
fn only_an_empty_pitcher_looks_empty_and_only_a_full_one_full() {
    for (held, rows) in [(0, 0), (1, 1), (500, 5), (999, 9), (1000, 10)] {
        let picture =
            out(&format!("pitchers --caps 1000 --from {held} --goal {held} --format picture"));
        assert_eq!(picture.lines().filter(|row| row.contains('~')).count(), rows);
        assert_eq!(picture.lines().filter(|row| row.contains('|')).count(), 10);
    }
}
