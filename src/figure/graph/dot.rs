//! Writes a graph in Graphviz's DOT language. The names of pegs and pitchers have only letters and
//! digits, so nothing needs escaping.

use super::drawing::{Drawing, Edge, Label, Node};
use super::point::Point;
use super::{Graph, Layout};
use crate::figure::{ACCENT, FONT, FONT_SIZE, INK, PALE};
use crate::game::Summary;
use crate::output::{Output, WriteError};
use crate::solving::Conclusion;
use crate::text::{counted, wrapped};

/// Sizes that Graphviz sets: the length of an arrowhead, and the gap between a goal's two rings.
const ARROWHEAD: f64 = 10.0;
const RING: f64 = 4.0;

pub fn print<G: Layout>(
    game: &G,
    graph: &Graph<G::State>,
    conclusion: &Conclusion<Summary, String>,
    out: &mut Output,
) -> Result<(), WriteError> {
    let solution = conclusion.clone().solution().map_or(Vec::new(), |solution| solution.moves);
    let drawing = Drawing::new(game, graph, &solution);
    // A large graph is viewed zoomed out, so the caption and the solution's bold line grow with it.
    let caption_size = FONT_SIZE.max(drawing.span() / 60.0);
    let pad = caption_size / 72.0;
    let bold = (drawing.span() / 300.0).clamp(3.5, 12.0);
    let caption = wrapped(&caption(game, conclusion, &drawing), 72).replace('\n', r"\n");
    let Drawing { has_labels, nodes, edges, path } = drawing;
    // A graph with many edges gets fainter ones.
    let grey = if edges.len() > 3 * nodes.len() { "gray78" } else { "gray60" };
    let (label, arrowsize) = if has_labels { (r"\N", 0.8) } else { ("", 0.4) };
    let (width, height) = (nodes[0].area.width / 72.0, nodes[0].area.height / 72.0);
    let font = format!(r#"fontname="{FONT}", fontsize={FONT_SIZE}"#);
    // `nop2` is the layout that moves nothing, and `size` shrinks a page of over 100 inches. The
    // caption's blank first line has a space in it, because an empty one crashes the builds of
    // Graphviz that run in browsers.
    out.line(format_args!(
        r#"digraph states {{
  graph [layout=nop2, outputorder=edgesfirst, size=100, pad={pad:.2}];
  graph [fontname="{FONT}", fontsize={caption_size:.0}, label=" \n{caption}"];
  node [{font}, label="{label}", color="{INK}", style=filled, fillcolor=white];
  node [fixedsize=true, width={width:.3}, height={height:.3}];
  edge [{font}, fontcolor="{ACCENT}", color={grey}, arrowsize={arrowsize}];"#
    ))?;
    // Graphviz paints edges in the order of the nodes that they start from, so listing the
    // solution's nodes last puts its edges on top.
    let mut numbers: Vec<usize> = (0..nodes.len()).collect();
    numbers.sort_by_cached_key(|&number| path.iter().any(|(edge, _)| edge.from == number));
    for number in numbers {
        let Node { name, is_goal, area } = &nodes[number];
        let ring = if *is_goal { ", peripheries=2" } else { "" };
        let fill = match (number, is_goal) {
            (0, _) => format!(r#", fillcolor="{INK}", fontcolor=white"#),
            (_, true) => format!(r#", fillcolor="{PALE}""#),
            (_, false) => String::new(),
        };
        out.line(format_args!(r#"  "{name}" [pos="{}!"{ring}{fill}];"#, area.centre))?;
    }
    for edge in &edges {
        out.line(format_edge(edge, &nodes, arrowsize, ""))?;
    }
    for (edge, label) in &path {
        let mut look = format!(r#", color="{ACCENT}", penwidth={bold:.1}"#);
        if let Some(Label { text, centre }) = label {
            look += &format!(r#", label="{text}", lp="{centre}""#);
        }
        out.line(format_edge(edge, &nodes, arrowsize, &look))?;
    }
    out.line("}")
}

fn format_edge(edge: &Edge, nodes: &[Node], arrowsize: f64, look: &str) -> String {
    let (from, to, control) = (&nodes[edge.from], &nodes[edge.to], edge.curve.control);
    let rim = |node: &Node, beyond: f64| {
        node.area.rim(control, if node.is_goal { RING + beyond } else { beyond })
    };
    let (start, tip) = (rim(from, 0.0), rim(to, 0.0));
    let (dir, head, end) = if edge.is_reversible {
        ("dir=none, ", String::new(), tip)
    } else {
        ("", format!("e,{tip} "), rim(to, ARROWHEAD * arrowsize))
    };
    // Graphviz takes cubic curves. The cubic that matches a parabola has its control points two
    // thirds of the way from each end to the parabola's control point.
    let toward = |point: Point| point + (control - point) * (2.0 / 3.0);
    let curve = format!("{start} {} {} {end}", toward(start), toward(end));
    format!(r#"  "{}" -> "{}" [{dir}pos="{head}{curve}"{look}];"#, from.name, to.name)
}

fn caption(
    game: &impl Layout,
    conclusion: &Conclusion<Summary, String>,
    drawing: &Drawing,
) -> String {
    let mut lines = vec![game.goal_in_words()];
    if drawing.has_labels {
        lines.push(game.states_in_words());
    }
    if drawing.edges.iter().any(|edge| !edge.is_reversible) {
        lines.push("A plain line can be followed both ways, and an arrow only one.".into());
    }
    lines.push(match conclusion {
        Conclusion::Solved(solution) => format!(
            "The bold line leads from the dark start to a ringed goal in {}.",
            counted(&solution.len, "move")
        ),
        Conclusion::Impossible(reason) => {
            format!("No goal can be reached from the dark start.\n{reason}")
        }
    });
    lines.join("\n")
}
