//! `--format dot`

use std::collections::BTreeSet;

use pathfinding::prelude::bfs_reach;
use proptest::prelude::*;

use crate::support::oracle::{Oracle, State, any_hanoi, any_pitchers};
use crate::support::run::{between, out, run, seeded, transcript};

/// A node, or an edge with its two ends.
struct Statement {
    names: Vec<String>,
    attributes: String,
}

impl Statement {
    fn has(&self, attribute: &str) -> bool {
        self.attributes.contains(attribute)
    }

    /// Where a node is.
    fn point(&self) -> (f64, f64) {
        parse_point(between(&self.attributes, "pos=\"", "!")[0])
    }
}

fn parse_point(text: &str) -> (f64, f64) {
    let (x, y) = text.split_once(',').unwrap();
    (x.parse().unwrap(), y.parse().unwrap())
}

struct Graph {
    nodes: Vec<Statement>,
    edges: Vec<Statement>,
}

impl Graph {
    fn parse(dot: &str) -> Self {
        let mut graph = Self { nodes: Vec::new(), edges: Vec::new() };
        for line in dot.lines().filter(|line| line.starts_with("  \"")) {
            let (names, attributes) = line.split_once(" [").unwrap();
            let names = between(names, "\"", "\"").into_iter().map(String::from).collect();
            let statement = Statement { names, attributes: attributes.into() };
            let list = if line.contains("\" -> \"") { &mut graph.edges } else { &mut graph.nodes };
            list.push(statement);
        }
        graph
    }

    fn of(args: &str) -> Self {
        Self::parse(&run(&format!("{args} --format dot")).out)
    }

    fn names_with(&self, attribute: &str) -> BTreeSet<String> {
        let nodes = self.nodes.iter().filter(|node| node.has(attribute));
        nodes.map(|node| node.names[0].clone()).collect()
    }

    fn point_of(&self, name: &str) -> (f64, f64) {
        self.nodes.iter().find(|node| node.names[0] == name).unwrap().point()
    }

    fn distance(&self, from: &str, to: &str) -> f64 {
        let (from, to) = (self.point_of(from), self.point_of(to));
        f64::hypot(from.0 - to.0, from.1 - to.1)
    }
}

fn successors(puzzle: &impl Oracle, state: &State) -> Vec<State> {
    let moves = puzzle.moves();
    let played = moves.iter().filter_map(|step| puzzle.play(state, step).ok());
    played.filter(|next| next != state).collect()
}

fn label(index: usize, step: &str) -> String {
    format!("label=\"{}. {}\"", index + 1, step.replace("->", " → "))
}

fn the_graph_is_the_puzzles(puzzle: &impl Oracle) {
    let ran = run(&format!("{} --format dot", puzzle.args()));
    let states: Vec<State> = bfs_reach(puzzle.start(), |state| successors(puzzle, state)).collect();
    if states.len() > 10_000 {
        return assert_eq!((ran.code, ran.out.as_str()), (3, ""));
    }
    let graph = Graph::parse(&ran.out);
    let name = |state: &State| puzzle.format_state(state);
    let goals: BTreeSet<String> = states.iter().filter(|s| puzzle.is_goal(s)).map(name).collect();
    assert_eq!(ran.code, i32::from(goals.is_empty()));
    assert_eq!(graph.names_with("pos"), states.iter().map(name).collect());
    assert_eq!(graph.names_with("peripheries=2"), goals);
    assert_eq!(graph.names_with("fontcolor=white"), [name(&puzzle.start())].into());
    let points: BTreeSet<String> = graph.nodes.iter().map(|n| format!("{:?}", n.point())).collect();
    assert_eq!((graph.nodes.len(), points.len()), (states.len(), states.len()));

    // Each move is drawn once, and a plain edge stands for two.
    let mut moves = BTreeSet::new();
    for state in &states {
        moves.extend(successors(puzzle, state).iter().map(|next| (name(state), name(next))));
    }
    let mut drawn = BTreeSet::new();
    for edge in &graph.edges {
        let (from, to) = (edge.names[0].clone(), edge.names[1].clone());
        let back = (to.clone(), from.clone());
        assert_eq!(edge.has("dir=none"), moves.contains(&back));
        assert!(drawn.insert((from, to)));
        assert!(!edge.has("dir=none") || drawn.insert(back));
    }
    assert_eq!(drawn, moves);

    let list = run(&format!("{} --format moves", puzzle.args())).out;
    let bold: Vec<&Statement> = graph.edges.iter().filter(|edge| edge.has("penwidth")).collect();
    assert_eq!(bold.len(), list.lines().count());
    let mut state = puzzle.start();
    for (index, step) in list.lines().enumerate() {
        let next = puzzle.play(&state, step).unwrap();
        assert_eq!(bold[index].names, [name(&state), name(&next)]);
        assert_eq!(bold[index].has(&label(index, step)), states.len() <= 100);
        state = next;
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_hanoi_graph_has_every_position_and_move(puzzle in any_hanoi()) {
        the_graph_is_the_puzzles(&puzzle);
    }

    #[test]
    fn a_pitchers_graph_has_every_state_and_move(puzzle in any_pitchers()) {
        the_graph_is_the_puzzles(&puzzle);
    }
}

#[test]
fn three_pegs_make_sierpinskis_triangle() {
    let graph = Graph::of("hanoi 4");
    let side = graph.distance("4,3,2,1//", "//4,3,2,1");
    assert!((graph.distance("4,3,2,1//", "/4,3,2,1/") - side).abs() < 0.1);
    // With its 15 edges as long as the side, the solution is straight.
    for edge in &graph.edges {
        assert!((graph.distance(&edge.names[0], &edge.names[1]) - side / 15.0).abs() < 0.1);
    }
}

#[test]
fn pitchers_are_on_their_grid() {
    let graph = Graph::of("pitchers --caps 3,5 --goal 4");
    let (step, _) = graph.point_of("1,0");
    for node in &graph.nodes {
        let (x, y) = node.point();
        assert_eq!(format!("{:.1},{:.1}", x / step, y / step).replace(".0", ""), node.names[0]);
    }

    let graph = Graph::of("pitchers --caps 8,5,3 --closed --to 4,4,0");
    let step = graph.distance("8,0,0", "7,1,0");
    for (from, to, poured) in [("8,0,0", "3,5,0", 5), ("8,0,0", "5,0,3", 3), ("3,5,0", "3,2,3", 3)]
    {
        assert!((graph.distance(from, to) - step * f64::from(poured)).abs() < 0.1);
    }
}

#[test]
fn the_bold_line_is_the_solution_that_was_asked_for() {
    let puzzle = "pitchers --caps 2,3,7 --goal 4 --in one";
    let cheapest = out(&format!("{puzzle} --least tap --format moves"));
    assert_ne!(cheapest, out(&format!("{puzzle} --format moves")));
    let dot = out(&format!("{puzzle} --least tap --format dot"));
    for (index, step) in cheapest.lines().enumerate() {
        assert!(dot.contains(&label(index, step)), "{step}");
    }
}

#[test]
fn no_label_lies_on_a_state_or_on_another_label() {
    for args in [
        "hanoi 3",
        "hanoi 3 4",
        "hanoi 3 --rules adjacent",
        "pitchers --caps 3,5 --goal 4",
        "pitchers --caps 8,5,3 --closed --to 4,4,0",
    ] {
        let graph = Graph::of(args);
        // Centres, with the characters of the text there.
        let mut texts: Vec<_> = graph.nodes.iter().map(|n| (n.point(), n.names[0].len())).collect();
        for edge in graph.edges.iter().filter(|edge| edge.has("penwidth")) {
            let (x, y) = parse_point(between(&edge.attributes, "lp=\"", "\"")[0]);
            let len = between(&edge.attributes, "label=\"", "\"")[0].chars().count();
            for &((other_x, other_y), other_len) in &texts {
                let is_beside = (x - other_x).abs() > 3.5 * (len + other_len) as f64;
                assert!(is_beside || (y - other_y).abs() > 14.0, "{args}: {:?}", edge.names);
            }
            texts.push(((x, y), len));
        }
    }
}

/// Graphviz paints edges in the order of their tails.
#[test]
fn the_solution_is_painted_last_and_rings_do_not_touch() {
    let graph = Graph::of("pitchers --caps 3,5,8 --goal 4");
    let bold = graph.edges.iter().filter(|edge| edge.has("penwidth"));
    let tails: Vec<&String> = bold.map(|edge| &edge.names[0]).collect();
    let names: Vec<&String> = graph.nodes.iter().map(|node| &node.names[0]).collect();
    assert_eq!(names[names.len() - 6..], tails);
    let goals = graph.names_with("peripheries=2");
    for (goal, other) in goals.iter().flat_map(|goal| goals.iter().map(move |other| (goal, other)))
    {
        assert!(goal == other || graph.distance(goal, other) > 14.0, "{goal} and {other}");
    }
}

#[test]
fn a_graph_may_have_ten_thousand_states() {
    assert_eq!(Graph::of("hanoi 4 10").nodes.len(), 10_000);
}

#[test]
fn a_graph_with_too_many_moves_is_refused_before_any_is_printed() {
    let many_pitchers = format!("pitchers --caps {} --goal 1", ["1"; 13].join(","));
    for puzzle in ["hanoi 2 100", &many_pitchers] {
        let ran = run(&format!("{puzzle} --format dot"));
        assert_eq!((ran.code, ran.out.as_str()), (3, ""));
        assert!(ran.err.contains("over 300000 moves"), "{}", ran.err);
    }
}

/// One would crash the builds of Graphviz that run in browsers.
#[test]
fn no_caption_has_an_empty_line() {
    for puzzle in ["hanoi 3", "hanoi 5", "pitchers --caps 2,6 --goal 3"] {
        let dot = run(&format!("{puzzle} --format dot")).out;
        let caption = between(&dot, "label=\"", "\"")[0];
        assert!(
            caption.contains("dark start") && !caption.split(r"\n").any(str::is_empty),
            "{caption}"
        );
    }
}

#[test]
fn an_impossible_puzzle_has_its_graph_and_the_reason() {
    insta::assert_snapshot!(transcript("pitchers --caps 2,4 --goal 3 --names é,水 --format dot"));
}

#[cfg(unix)]
#[test]
fn graphviz_draws_a_graph_without_complaint() {
    use crate::support::run::{is_installed, shell};

    if is_installed("dot") {
        let ran = shell("puzzles hanoi 2 --names é,水,node --format dot | dot -Tsvg");
        assert_eq!((ran.code, ran.err.as_str()), (0, ""));
        assert_eq!(ran.out.matches("class=\"node\"").count(), 9);
        assert!(ran.out.contains("3. 水\u{200e} → node<"), "{}", ran.out);
    }
}
