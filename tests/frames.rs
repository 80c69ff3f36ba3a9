//! `--format svg`

use crate::support::run::{between, out, run};

/// The frames of a figure, each of which opens with its white card.
fn frames(args: &str) -> Vec<String> {
    let figure = out(&format!("{args} --format svg"));
    figure.split(r#"rx="6" fill="white""#).skip(1).map(String::from).collect()
}

/// That `measure` of each rectangle with such a `look`, from left to right and from the bottom up.
fn measures(frame: &str, look: &str, measure: &str) -> Vec<f64> {
    let mut measures = Vec::new();
    for rectangle in between(frame, "<rect", "/>") {
        if rectangle.contains(look) {
            measures.push(between(rectangle, &format!(" {measure}=\""), "\"")[0].parse().unwrap());
        }
    }
    measures
}

fn captions(args: &str) -> Vec<String> {
    let frames = frames(args);
    frames.iter().map(|frame| between(frame, r#"font-weight="bold">"#, "<").join(" ")).collect()
}

#[test]
fn disks_are_to_scale_and_the_one_that_moved_stands_out() {
    let puzzle = "hanoi --from 4,1/3/2/ --to d";
    let frames = frames(puzzle);
    let steps = out(&format!("{puzzle} --template '{{disk}} {{state}}'"));
    assert_eq!(frames.len(), steps.lines().count() + 1);
    let widths = |disks: &str| -> Vec<f64> {
        let disks = disks.split([',', '/']).filter_map(|disk| disk.parse().ok());
        disks.map(|disk: f64| disk * 20.0).collect()
    };
    for (frame, step) in frames[1..].iter().zip(steps.lines()) {
        let (disk, position) = step.split_once(' ').unwrap();
        assert_eq!(measures(frame, r##"rx="3" fill="#"##, "width"), widths(position));
        assert_eq!(measures(frame, r##"fill="#c2410c""##, "width"), widths(disk));
        assert_eq!(measures(frame, "dasharray", "width"), widths(disk));
    }
}

#[test]
fn water_is_to_scale_and_has_its_amount() {
    let frames = frames("pitchers --caps 1.5,2.5 --goal 1");
    let (water, fresh) = (r##"fill="#cfe3f5""##, r##"fill="#1d64a8""##);
    assert_eq!(measures(&frames[1], water, "height"), [0.0, 100.0]);
    assert_eq!(measures(&frames[2], water, "height"), [60.0, 40.0]);
    assert_eq!(measures(&frames[2], fresh, "height"), [60.0]);
    assert!(frames[2].contains(">1.5 of 1.5<") && frames[2].contains(">1 of 2.5<"));
}

#[test]
fn each_frame_has_its_move_beneath() {
    assert_eq!(captions("hanoi 2"), ["start", "1. a → b", "2. a → c", "3. b → c"]);
    assert_eq!(captions("hanoi 3 --skip 4 --take 2"), ["after 4 moves", "5. b → a", "6. b → c"]);
    assert_eq!(captions("hanoi 64 --at 9223372036854775808"), ["after 9223372036854775808 moves"]);
    assert_eq!(captions("pitchers --caps 3,5 --goal 2"), ["start", "1. tap → b", "2. b → a"]);
}

#[test]
fn a_window_with_no_moves_is_still_an_image() {
    assert_eq!(captions("hanoi 3 --take 0"), ["start"]);
    assert_eq!(captions("hanoi 3 --skip 7"), ["after 7 moves"]);
    assert_eq!(captions("hanoi 3 --skip 100"), ["after 7 moves"]);
}

#[test]
fn a_figure_may_have_a_thousand_frames() {
    assert_eq!(frames("hanoi 10 --take 999").len(), 1000);
}

#[test]
fn names_stay_text_and_a_screen_reader_gets_every_move() {
    let figure = out("hanoi 1 --names 東京,b,שלום --format svg");
    assert!(figure.contains(">東京</text>") && figure.contains(">שלום</text>"));
    assert!(between(&figure, "<title>", "</title>")[0].contains("שלום"));
    let moves = between(&figure, "<desc>", "</desc>");
    assert_eq!(moves, ["start; \u{200e}1. 東京\u{200e} → שלום"]);
}

/// Were these allowed, DOT would need escaping too.
#[test]
fn no_name_can_hold_markup() {
    for mark in ["<", "&", "\"", "\\"] {
        let ran = run(&format!("hanoi 1 --names a,b,c{mark}d --format svg"));
        assert_eq!((ran.code, ran.out.as_str()), (2, ""), "{mark}");
    }
}

#[test]
fn an_impossible_puzzle_is_its_start_and_the_reason() {
    let ran = run("pitchers --caps 2,6 --goal 3 --format svg");
    assert_eq!(ran.code, 1);
    assert!(ran.out.contains(">0 of 6<") && ran.out.ends_with("</svg>\n"));
    let caption = between(&ran.out, r#"font-weight="bold">"#, "<").join(" ");
    let reason = ran.err.trim_end().replace('\n', " ");
    assert_eq!(caption, format!("Get exactly 3 into any one pitcher. {reason}"));
}

#[test]
fn the_frames_of_a_pitcher_puzzle() {
    insta::assert_snapshot!(out("pitchers --caps 3,5 --goal 2 --format svg"));
}
