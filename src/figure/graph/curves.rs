//! Curves that keep clear of states, and places for their labels that keep clear of everything.

use super::point::Point;

/// The space round a state or a label, and between the points at which a curve is tested.
const GAP: f64 = 4.0;

/// On a very long curve those points are further apart, or testing them would take seconds.
const MAX_DOTS: f64 = 200.0;

/// Between a label and its curve. The larger clears the states at the ends of a short one.
const LABEL_GAPS: [f64; 2] = [1.5 * GAP, 5.0 * GAP];

/// A label that is closer than this to another bold curve could be read as that one's.
const RIVAL_GAP: f64 = 6.0 * GAP;

/// The room that a label takes, or a state, which is an ellipse.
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

    /// The point on the way to `other` that is so far `beyond` the ellipse.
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

    /// This straight line, or else the curve with the first of the `bends` that meets the fewest
    /// `obstacles`. It bends away from the `middle` of the figure if it can, so that moves along a
    /// grid's side stay outside the grid.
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

    /// The curve as a dotted line.
    pub fn dots(self) -> Vec<Area> {
        let count = ((self.to - self.from).length() / GAP).ceil().min(MAX_DOTS);
        let dot =
            |index: usize| Area { centre: self.at(index as f64 / count), width: 0.0, height: 0.0 };
        (0..count as usize).map(dot).collect()
    }

    /// A place beside this curve for a label. Above all it keeps off what is `taken`, then close to
    /// the curve, then off the `lines`, and then well away from the `rivals`, which are other
    /// lines that it could be thought to belong to.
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
        // Of equal places the first wins, and that is the most central.
        places.sort_by_cached_key(|(rank, place)| {
            let met = place.count_near(lines, GAP / 2.0) + place.count_near(rivals, GAP);
            (place.count_near(taken, GAP), *rank, met, place.count_near(rivals, RIVAL_GAP))
        });
        places[0].1
    }

    /// Points on all but the ends of the curve, each with a step at a right angle to it there.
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
