//! A graph as shapes on a page. Lengths are in points, of which an inch has 72.

use super::curves::{Area, Curve};
use super::point::Point;
use super::{Graph, Layout, layout};
use crate::figure::{FONT_SIZE, numbered_move, text_width};
use crate::notation::Arrow;

/// A graph with more states than this has no labels: it is drawn as dots and straight lines.
const MAX_LABELLED: usize = 100;

/// The bends to try, in order, each as a fraction of the curve's length. A plain edge starts with a
/// wider bend than an arrow, so that an arrowhead does not seem to belong to a plain edge.
const ARROW_BENDS: [f64; 3] = [0.28, 0.38, 0.5];
const EDGE_BENDS: [f64; 3] = [0.5, 0.2, 0.1];

pub struct Drawing {
    pub has_labels: bool,
    /// The nodes, indexed by their states' numbers in the graph.
    pub nodes: Vec<Node>,
    pub edges: Vec<Edge>,
    /// The solution's edges, each with its label. They are not repeated in `edges`.
    pub path: Vec<(Edge, Option<Label>)>,
}

pub struct Node {
    pub name: String,
    pub is_goal: bool,
    pub area: Area,
}

/// A move, and its reverse if it has one.
pub struct Edge {
    pub from: usize,
    pub to: usize,
    pub is_reversible: bool,
    pub curve: Curve,
}

pub struct Label {
    pub text: String,
    pub centre: Point,
}

impl Drawing {
    pub fn new<G: Layout>(game: &G, graph: &Graph<G::State>, solution: &[Arrow]) -> Self {
        let (mut state, mut path, mut texts) = (game.start(), vec![0], Vec::new());
        for &arrow in solution {
            texts.push(numbered_move(path.len(), arrow, game.names()));
            game.follow(&mut state, arrow);
            path.push(graph.numbers[&state]);
        }
        let has_labels = graph.states.len() <= MAX_LABELLED;
        let nodes = nodes(game, graph, has_labels, &texts);
        let mut drawing = Self { has_labels, nodes, edges: Vec::new(), path: Vec::new() };

        let mut next_on_path = vec![None; graph.states.len()];
        for pair in path.windows(2) {
            next_on_path[pair[0]] = Some(pair[1]);
            drawing.path.push((drawing.edge(graph, pair[0], pair[1]), None));
        }
        for (from, successors) in graph.successors.iter().enumerate() {
            for &to in successors {
                let is_on_path = next_on_path[from] == Some(to) || next_on_path[to] == Some(from);
                if !is_on_path && (from < to || !graph.has_move(to, from)) {
                    drawing.edges.push(drawing.edge(graph, from, to));
                }
            }
        }
        if has_labels {
            drawing.label_path(texts);
        }
        drawing
    }

    /// The width or the height of the box round the nodes' centres, whichever is greater.
    pub fn span(&self) -> f64 {
        let (mut low, mut high) = (self.nodes[0].area.centre, self.nodes[0].area.centre);
        for Node { area: Area { centre, .. }, .. } in &self.nodes {
            low = Point { x: low.x.min(centre.x), y: low.y.min(centre.y) };
            high = Point { x: high.x.max(centre.x), y: high.y.max(centre.y) };
        }
        f64::max(high.x - low.x, high.y - low.y)
    }

    fn edge<State>(&self, graph: &Graph<State>, from: usize, to: usize) -> Edge {
        let is_reversible = graph.has_move(to, from);
        let mut curve = Curve::straight(self.nodes[from].area.centre, self.nodes[to].area.centre);
        if self.has_labels {
            let (mut others, mut middle) = (Vec::new(), Point::default());
            for (number, node) in self.nodes.iter().enumerate() {
                middle = middle + node.area.centre * (1.0 / self.nodes.len() as f64);
                if number != from && number != to {
                    others.push(node.area);
                }
            }
            let bends = if is_reversible { &EDGE_BENDS } else { &ARROW_BENDS };
            curve = curve.bent_round(&others, bends, middle);
        }
        Edge { from, to, is_reversible, curve }
    }

    fn label_path(&mut self, texts: Vec<String>) {
        let mut taken: Vec<Area> = self.nodes.iter().map(|node| node.area).collect();
        let lines: Vec<Area> = self.edges.iter().flat_map(|edge| edge.curve.dots()).collect();
        for (index, text) in texts.into_iter().enumerate() {
            let mut rivals = Vec::new();
            for (other, (edge, _)) in self.path.iter().enumerate() {
                if other != index {
                    rivals.extend(edge.curve.dots());
                }
            }
            let (edge, label) = &mut self.path[index];
            let size = (text_width(&text), FONT_SIZE);
            let area = edge.curve.place_label(size, &taken, &lines, &rivals);
            taken.push(area);
            *label = Some(Label { text, centre: area.centre });
        }
    }
}

/// Makes a node for each state. The nodes are all the same size, and far enough apart for any of
/// the `labels` to fit between them.
fn nodes<G: Layout>(
    game: &G,
    graph: &Graph<G::State>,
    has_labels: bool,
    labels: &[String],
) -> Vec<Node> {
    let widest = |texts: &[String]| texts.iter().map(|text| text_width(text)).fold(0.0, f64::max);
    let names: Vec<String> = graph.states.iter().map(|state| game.format_state(state)).collect();
    let (mut width, mut height, mut step) = (6.0, 6.0, 20.0);
    if has_labels {
        (width, height) = (widest(&names) + 16.0, 28.0);
        step = f64::max(width, widest(labels)) + 44.0;
    }
    let (points, step) = match game.points(&graph.states) {
        Some(points) => (points, step),
        // A column's rows are half a step apart, which must leave room for the goals' rings.
        None => (layout::in_columns(&graph.depths), step.max(34.0)),
    };
    let node = |(number, name): (usize, String)| Node {
        name,
        is_goal: game.is_solved(&graph.states[number]),
        area: Area { centre: points[number] * step, width, height },
    };
    names.into_iter().enumerate().map(node).collect()
}
