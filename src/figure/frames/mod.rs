//! `--format svg`: moves frame by frame, or a puzzle's start and target.
//!
//! Each frame is on a white card of its own, so that the figure reads on any background.

mod card;
mod hanoi;
mod pitchers;
mod svg;

use num_bigint::BigUint;

pub use self::svg::escaped;

use self::card::Card;
use self::svg::Svg;
use super::{FONT, FONT_SIZE, INK, TooLarge, numbered_move, text_width};
use crate::game::{Game, PitchersGame, Target};
use crate::notation::{Arrow, IMPOSSIBLE};
use crate::output::{Output, WriteError};
use crate::text::{counted, wrapped};

/// The usual limit on the width of a row of frames. Rows are made wider if the figure would
/// otherwise be over twice as tall as it is wide.
const PAGE_WIDTH: f64 = 1000.0;

/// The space between cards, and the margin inside each.
const GAP: f64 = 10.0;

/// The distance from one line of text to the next.
const LINE: f64 = 18.0;

/// A long caption is wrapped to this many columns.
const CAPTION_COLUMNS: usize = 40;

/// The SVG attributes for the dashed outline of a disk or water that a move has taken away.
const GONE: &str = r##"fill="none" stroke="#555555" stroke-dasharray="3 2""##;

/// How a game draws a place: one of its pegs or pitchers.
pub trait Frame: Game {
    /// The number of lines of text under a place. The first line is the place's name.
    const LINES: usize;

    /// `fix` is the advice that the error gives.
    fn ensure_small_enough(&self, _fix: &'static str) -> Result<(), TooLarge> {
        Ok(())
    }

    /// A width that is enough for any place, not counting its name.
    fn place_width(&self) -> f64;

    fn place_height(&self, place: usize) -> f64;

    /// Draws `place` standing on the origin, and marks what has changed since `before`.
    fn draw_place(&self, place: usize, before: &Self::State, state: &Self::State, svg: &mut Svg);
}

/// What one frame shows.
pub struct Scene<State> {
    pub state: State,
    /// The move that has led to `state`. If the scene `fails`, the move that cannot be made there.
    pub arrow: Option<Arrow>,
    pub fails: bool,
    pub caption: String,
}

impl<State> Scene<State> {
    pub fn still(state: State, caption: String) -> Self {
        Self { state, arrow: None, fails: false, caption }
    }

    pub fn after(arrow: Arrow, state: State, caption: String) -> Self {
        Self { state, arrow: Some(arrow), fails: false, caption }
    }

    fn has_move(&self) -> bool {
        self.arrow.is_some() && !self.fails
    }
}

/// Draws `start`, and then the state after each of the `moves`. `skipped` is the number of moves
/// that came before `start`.
pub fn print<G: Frame>(
    game: &G,
    start: G::State,
    skipped: &BigUint,
    moves: &[Arrow],
    out: &mut Output,
) -> Result<(), WriteError> {
    let after = format!("after {}", counted(skipped, "move"));
    let caption = if *skipped == BigUint::ZERO { "start".into() } else { after };
    let (mut scenes, mut state) = (vec![Scene::still(start.clone(), caption)], start);
    for &arrow in moves {
        let caption = numbered_move(skipped + scenes.len(), arrow, game.names());
        game.follow(&mut state, arrow);
        scenes.push(Scene::after(arrow, state.clone(), caption));
    }
    print_scenes(game, &scenes, "", out)
}

/// Draws the puzzle's start and its goal, with nothing of the solution.
pub fn print_question(game: &impl Frame, out: &mut Output) -> Result<(), WriteError> {
    let scenes = match game.target() {
        Target::State(target) => {
            vec![Scene::still(game.start(), "start".into()), Scene::still(target, "target".into())]
        }
        Target::Words(goal) => vec![Scene::still(game.start(), wrapped(&goal, CAPTION_COLUMNS))],
    };
    print_scenes(game, &scenes, "", out)
}

/// Draws the start alone, with the goal and the `reason` why it is out of reach.
pub fn print_impossible(
    game: &PitchersGame,
    reason: &str,
    out: &mut Output,
) -> Result<(), WriteError> {
    let caption = format!("{}\n{reason}\n{IMPOSSIBLE}", game.format_goal());
    print_scenes(game, &[Scene::still(game.start(), wrapped(&caption, CAPTION_COLUMNS))], "", out)
}

/// Draws a frame for each scene, and the `footer` under them, unless that is empty.
pub fn print_scenes<G: Frame>(
    game: &G,
    scenes: &[Scene<G::State>],
    footer: &str,
    out: &mut Output,
) -> Result<(), WriteError> {
    let card = Card::new(game, scenes);
    let (across, down) = (card.width + GAP, card.height + GAP);
    let frames = scenes.len();
    let most_columns = f64::max(PAGE_WIDTH / across, (frames as f64 * down / across / 2.0).sqrt());
    let has_moves = scenes.iter().any(Scene::has_move);
    let rows = if has_moves { frames.div_ceil(most_columns.max(1.0) as usize) } else { 1 };
    let columns = frames.div_ceil(rows);

    let (width, bottom) = (columns as f64 * across, rows as f64 * down);
    let footer = wrapped(footer, (width / text_width("n")) as usize);
    let width = footer.lines().map(text_width).fold(width, f64::max).ceil();
    let footer_height = footer.lines().count() as f64 * LINE + GAP;
    let height = if footer.is_empty() { bottom } else { bottom + footer_height };
    let title = format!("{} {}.", game.goal_in_words(), counted(frames, "frame"));
    let captions: Vec<&str> = scenes.iter().map(|scene| scene.caption.as_str()).collect();
    out.line(format_args!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}"
  font-family="{FONT}" font-size="{FONT_SIZE}" text-anchor="middle" fill="{INK}" role="img">
<title>{}</title>
<desc>{}</desc>"#,
        escaped(&title.replace('\n', " ")),
        escaped(&captions.join("; ").replace('\n', " "))
    ))?;
    for (index, scene) in scenes.iter().enumerate() {
        let before = if scene.has_move() { &scenes[index - 1].state } else { &scene.state };
        let (column, row) = ((index % columns) as f64, (index / columns) as f64);
        let mut svg = Svg::default();
        svg.at((column + 0.5) * across, row * down + GAP / 2.0 + card.floor, |svg| {
            card.draw(game, before, scene, svg);
        });
        out.line(svg.0.trim_end())?;
    }
    if !footer.is_empty() {
        let mut svg = Svg::default();
        svg.at(width / 2.0, bottom, |svg| {
            svg.bar(width, -footer_height, 0.0, r#"fill="white""#);
            svg.lines(0.0, &footer, "");
        });
        out.line(svg.0.trim_end())?;
    }
    out.line("</svg>")
}
