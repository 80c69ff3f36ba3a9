//! Bends curves to avoid states, and places their labels to avoid states, lines and other labels.

use super::point::Point;

/// The space left round a state or a label. It is also the distance between the points at which a
/// curve is tested for collisions.
const GAP: f64 = 4.0;

/// The most points at which a curve is tested. With no limit, very long curves would take seconds.
const MAX_DOTS: f64 = 200.0;

/// The distances to try between a label and its curve. The larger one lets a label clear the states
/// at the ends of a short curve.
const LABEL_GAPS: [f64; 2] = [1.5 * GAP, 5.0 * GAP];

/// A label that is closer than this to another bold curve could seem to belong to that curve.
const RIVAL_GAP: f64 = 6.0 * GAP;

/// The rectangle that a label or a state takes up. A state is drawn as the ellipse inside it.
#[derive(Clone, Copy)]
pub struct Area {
    pub centre: Point,
    pub width: f64,
    pub height: f64,
}

impl Area {
    fn is_near(self, other: Self, gap: f64) -> bool {
        let apart = self.centre - other.centre;
        apart.x.abs() < (self.width + other.width) / 2.0 + gap
            && apart.y.abs() < (self.height + other.height) / 2.0 + gap
    }

    fn count_near(self, others: &[Self], gap: f64) -> usize {
        others.iter().filter(|other| other.is_near(self, gap)).count()
    }

    /// The point on the line from the centre to `other` that is outside the ellipse by `beyond`.
    pub fn rim(self, other: Point, beyond: f64) -> Point {
        let way = other - self.centre;
        let radii = Point { x: 2.0 * way.x / self.width, y: 2.0 * way.y / self.height }.length();
        self.centre + way * (1.0 / radii + beyond / way.length())
    }
}

/// A parabola that sets out from each end toward `control`.
#[derive(Clone, Copy)]
pub struct Curve {
    pub from: Point,
    pub control: Point,
    pub to: Point,
}

impl Curve {
    pub fn straight(from: Point, to: Point) -> Self {
        Self { from, control: (from + to) * 0.5, to }
    }

    /// Bends this straight line to meet as few `obstacles` as possible. A tie goes to the straight
    /// line, and then to the earliest of the `bends`. Each bend is first tried away from the
    /// `middle` of the figure, so that moves along a grid's side stay outside the grid.
    pub fn bent_round(self, obstacles: &[Area], bends: &[f64], middle: Point) -> Self {
        let way = self.to - self.from;
        let mut outward = way.sideways() * way.length();
        if (self.control + outward - middle).length() < (self.control - outward - middle).length() {
            outward = outward * -1.0;
        }
        let (mut best, mut fewest) = (self, self.count_met(obstacles));
        for bend in bends.iter().flat_map(|&bend| [bend, -bend]) {
            if fewest == 0 {
                break;
            }
            let curve = Self { control: self.control + outward * bend, ..self };
            let met = curve.count_met(obstacles);
            if met < fewest {
                (best, fewest) = (curve, met);
            }
        }
        best
    }

    fn count_met(self, obstacles: &[Area]) -> usize {
        let dots = self.dots();
        obstacles.iter().filter(|obstacle| obstacle.count_near(&dots, GAP / 2.0) > 0).count()
    }

    fn at(self, share: f64) -> Point {
        let rest = 1.0 - share;
        self.from * (rest * rest) + self.control * (2.0 * rest * share) + self.to * (share * share)
    }

    /// Points along the curve, as areas of no size, for collision tests.
    pub fn dots(self) -> Vec<Area> {
        let count = ((self.to - self.from).length() / GAP).ceil().min(MAX_DOTS);
        let dot =
            |index: usize| Area { centre: self.at(index as f64 / count), width: 0.0, height: 0.0 };
        (0..count as usize).map(dot).collect()
    }

    /// Chooses a place beside this curve for a label. In order of importance, the label should
    /// avoid the areas that are `taken`, be close to the curve, avoid the `lines`, and be well away
    /// from the `rivals`, which are the other curves that it could seem to belong to.
    pub fn place_label(
        self,
        (width, height): (f64, f64),
        taken: &[Area],
        lines: &[Area],
        rivals: &[Area],
    ) -> Area {
        let mut places = Vec::new();
        for (rank, gap) in LABEL_GAPS.into_iter().enumerate() {
            for (point, side) in self.points_from_the_middle() {
                let half = side.x.abs() * width / 2.0 + side.y.abs() * height / 2.0;
                for distance in [half + gap, -half - gap] {
                    places.push((rank, Area { centre: point + side * distance, width, height }));
                }
            }
        }
        // The sort is stable, so a tie goes to the place nearest the middle of the curve.
        places.sort_by_cached_key(|(rank, place)| {
            let met = place.count_near(lines, GAP / 2.0) + place.count_near(rivals, GAP);
            (place.count_near(taken, GAP), *rank, met, place.count_near(rivals, RIVAL_GAP))
        });
        places[0].1
    }

    /// Points along the curve, from its middle outward and stopping short of its ends. Each comes
    /// with a vector of length 1 at a right angle to the curve there.
    fn points_from_the_middle(self) -> Vec<(Point, Point)> {
        let percents = (50..90).step_by(2).flat_map(|percent| [percent, 98 - percent]);
        let point = |percent: i32| {
            let share = f64::from(percent) / 100.0;
            let along = self.at(share + 0.01) - self.at(share - 0.01);
            (self.at(share), along.sideways())
        };
        percents.map(point).collect()
    }
}
