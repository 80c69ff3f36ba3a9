//! The description of a pitcher puzzle.

use std::fmt::{self, Display};
use std::str::FromStr;

use anyhow::{Context, Result, bail, ensure};

use super::decimal::{Capacities, Decimal, DecimalPattern, Decimals};
use super::{BadValue, Description, HEADING, Range, Record, Source, names_for};
use crate::game::PitchersGame;
use crate::notation::{Names, Scale};
use crate::pitchers::{
    Amount, Avoid, Goal, Group, Holder, MAX_PITCHERS, Method, Pattern, Pitcher, Pitchers, Puzzle,
};
use crate::solving::Least;
use crate::text::{Quoted, counted};

#[derive(clap::Args, Clone, PartialEq, Eq, Hash)]
#[command(next_help_heading = HEADING)]
pub struct PitchersDescription {
    /// The capacities, such as 3,5 or 1.5,4
    ///
    /// Decimals are exact, and a comma always separates. With --generate,
    /// each may be a range, as in 3..9,5..15.
    #[arg(long, value_name = "LIST", verbatim_doc_comment, required_unless_present = "batch")]
    pub caps: Option<Capacities>,

    /// The amount to measure
    #[arg(long, value_name = "X")]
    pub goal: Option<Decimal>,

    /// Where: one, some, all, or names such as a,c
    ///
    /// In any one pitcher, in any combination, as the total, or in these.
    /// [default: one if the goal fits in a pitcher, otherwise some]
    #[arg(long = "in", value_name = "WHERE", verbatim_doc_comment)]
    pub holder: Option<In>,

    /// In place of --goal, the contents to reach: 4,4,_
    ///
    /// _ stands for any amount.
    #[arg(long, value_name = "LIST")]
    pub to: Option<DecimalPattern>,

    /// The contents at the start [default: empty]
    #[arg(long, value_name = "LIST")]
    pub from: Option<Decimals>,

    /// No tap or drain; by default the largest starts full
    ///
    /// Of several that are largest, the first. --from gives any other start.
    #[arg(long)]
    pub closed: bool,

    /// Contents that may never occur after a move: 0,5
    ///
    /// _ stands for any amount. It may be given more than once.
    #[arg(long, value_name = "LIST", hide_short_help = true)]
    pub avoid: Vec<DecimalPattern>,

    /// The least water: poured (by all moves) or tap (drawn from it)
    ///
    /// Of such solutions, the one with the fewest moves. The total is in the
    /// ending, under "water" in JSON, and in a third column of --amounts.
    /// [default: moves]
    #[arg(long, value_name = "WHAT", ignore_case = true, verbatim_doc_comment)]
    #[arg(hide_short_help = true, hide_possible_values = true)]
    pub least: Option<Least>,

    /// Other names than a,b,c, in any script, for output and input alike
    #[arg(long, value_name = "A,B,C", hide_short_help = true)]
    pub names: Option<Names>,

    /// auto, search or arithmetic
    ///
    /// Arithmetic needs a tap and a drain, and a goal in one pitcher or a
    /// --to with at most one partly full. Search is breadth-first, and always
    /// finds a shortest solution, if it has the memory.
    #[arg(long, default_value = "auto", ignore_case = true, verbatim_doc_comment)]
    #[arg(hide_short_help = true, hide_possible_values = true)]
    pub method: Method,

    #[arg(skip)]
    source: Source,
}

/// A [`Holder`] as typed.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum In {
    AnyOne,
    AnySome,
    All,
    These(Names),
}

impl Display for In {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::AnyOne => f.write_str("one"),
            Self::AnySome => f.write_str("some"),
            Self::All => f.write_str("all"),
            Self::These(names) => f.write_str(&names.all().join(",")),
        }
    }
}

impl FromStr for In {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<Self, BadValue> {
        Ok(match text.trim().to_ascii_lowercase().as_str() {
            "one" => Self::AnyOne,
            "some" => Self::AnySome,
            "all" => Self::All,
            _ => Self::These(text.parse()?),
        })
    }
}

const ARITHMETIC_NEEDS: &str = "--method arithmetic needs a tap and a drain, the goal in one \
    pitcher (--in one, one name, or a --to with at most one partly full), and neither --avoid \
    nor --least; use --method auto";

impl Description for PitchersDescription {
    type Game = PitchersGame;

    const KEYS: &[&str] =
        &["caps", "goal", "in", "to", "from", "closed", "avoid", "least", "names"];

    fn with_record(&self, record: &Record) -> Result<Self> {
        let goal = record.value("goal")?;
        let to = record.value("to")?;
        // A record's `goal` replaces a default `--to`, and its `to` replaces `--goal` and `--in`.
        let mut defaults = self.clone();
        if goal.is_some() {
            defaults.to = None;
        } else if to.is_some() {
            defaults.goal = None;
            defaults.holder = None;
        }
        Ok(Self {
            caps: record.value("caps")?.or(defaults.caps),
            goal: goal.or(defaults.goal),
            holder: record.value("in")?.or(defaults.holder),
            to: to.or(defaults.to),
            from: record.value("from")?.or(defaults.from),
            closed: record.true_or_false("closed")?.unwrap_or(defaults.closed),
            avoid: record.values("avoid")?.unwrap_or(defaults.avoid),
            least: record.choice("least")?.or(defaults.least),
            names: record.value("names")?.or(defaults.names),
            method: defaults.method,
            source: Source::of(record, Self::KEYS),
        })
    }

    fn ensure_consistent(&self) -> Result<()> {
        self.ensure_compatible()?;
        let mut whole = self.clone();
        whole.caps.get_or_insert_with(|| self.ample_caps());
        let pitchers = whole.pitchers()?;
        // `--in` can be checked only once the pitchers' names are known.
        let holder = if self.names.is_some() { whole.holder(&pitchers)? } else { None };
        whole.scaled_goal(&pitchers, holder)?;
        Ok(())
    }

    fn ensure_places_exist(&self, first: &Record) -> Result<()> {
        if self.caps.is_some() && !["caps", "names", "in", "to"].iter().any(|key| first.has(key)) {
            self.holder(&self.pitchers()?)?;
        }
        Ok(())
    }

    fn ensure_checkable(&self, demands_best: bool) -> Result<()> {
        ensure!(
            self.least() == Least::Moves || demands_best,
            "--least makes no difference to a verdict; judge with --optimal, or drop --least"
        );
        Ok(())
    }

    fn game(&self) -> Result<PitchersGame> {
        self.ensure_compatible()?;
        let pitchers = self.pitchers()?;
        let Some(goal) = self.scaled_goal(&pitchers, self.holder(&pitchers)?)? else {
            bail!(
                "there is no goal; add {} with an amount, or {} with each pitcher's contents",
                self.source.missing("--goal"),
                self.source.missing("--to")
            );
        };
        self.ensure_method_applies(goal.is_in_one(&pitchers))?;
        Ok(PitchersGame {
            puzzle: Puzzle { pitchers, goal },
            names: self.names()?,
            scale: self.scale(),
            method: self.method,
            least: self.least(),
        })
    }

    fn note(&self, game: &PitchersGame) -> Option<&'static str> {
        let Puzzle { pitchers, goal: Goal::Measure(amount, Holder::AnySome) } = &game.puzzle else {
            return None;
        };
        if self.holder.is_some() || *amount > Holder::AnySome.room(pitchers) {
            return None;
        }
        Some("the goal fits in no one pitcher, so several may hold it together, as with --in some")
    }
}

impl PitchersDescription {
    /// Refuses values that never go together, whatever the pitchers.
    fn ensure_compatible(&self) -> Result<()> {
        if self.to.is_some() {
            let [goal, to, holder] = ["--goal", "--to", "--in"].map(|flag| self.source.name(flag));
            ensure!(self.goal.is_none(), "{goal} and {to} each say what to reach; choose one");
            ensure!(
                self.holder.is_none(),
                "{holder} goes with {goal}; {to} already says where the water must be"
            );
        }
        let is_plain = !self.closed && self.avoid.is_empty() && self.least() == Least::Moves;
        ensure!(self.method != Method::Arithmetic || is_plain, ARITHMETIC_NEEDS);
        Ok(())
    }

    /// The largest possible capacities, as a stand-in for those that a batch's records will give.
    /// If the other values do not work with these, they cannot work with any.
    fn ample_caps(&self) -> Capacities {
        let count = match (&self.names, &self.from, self.to.as_ref().or(self.avoid.first())) {
            (Some(names), _, _) => names.all().len(),
            (None, Some(Decimals(start)), _) => start.len(),
            (None, None, Some(DecimalPattern(pattern))) => pattern.len(),
            (None, None, None) => 1,
        };
        Capacities(vec![Range::single(Decimal::largest(self.scale())); count.min(MAX_PITCHERS)])
    }

    /// Refuses `--method arithmetic` unless the goal [is in one pitcher](Goal::is_in_one).
    pub fn ensure_method_applies(&self, is_in_one: bool) -> Result<()> {
        ensure!(self.method != Method::Arithmetic || is_in_one, ARITHMETIC_NEEDS);
        Ok(())
    }

    pub fn least(&self) -> Least {
        self.least.unwrap_or(Least::Moves)
    }

    /// The most decimal places in any amount.
    pub fn scale(&self) -> Scale {
        let mut amounts: Vec<&Decimal> = self.goal.iter().collect();
        if let Some(Capacities(caps)) = &self.caps {
            amounts.extend(caps.iter().flat_map(|cap| [&cap.low, &cap.high]));
        }
        if let Some(Decimals(start)) = &self.from {
            amounts.extend(start);
        }
        for DecimalPattern(pattern) in self.to.iter().chain(&self.avoid) {
            amounts.extend(pattern.iter().flatten());
        }
        Scale(amounts.iter().map(|amount| amount.places).max().unwrap_or(0))
    }

    pub fn names(&self) -> Result<Names> {
        names_for(self.caps()?.len(), "pitcher", &self.names, &self.source)
    }

    pub fn caps(&self) -> Result<&[Range<Decimal>]> {
        match &self.caps {
            Some(Capacities(caps)) => Ok(caps),
            None => {
                bail!(
                    "the capacities are missing; add {}, such as 3,5",
                    self.source.missing("--caps")
                )
            }
        }
    }

    pub fn pitchers(&self) -> Result<Pitchers> {
        let scale = self.scale();
        let names = self.names()?;
        let mut caps = Vec::new();
        for cap in self.caps()? {
            caps.push(self.scaled("--caps", cap.only(|| self.source.name("--caps"))?, scale)?);
        }
        let ensure_fits = |flag: &str, index: usize, amount: Amount| -> Result<()> {
            ensure!(
                amount <= caps[index],
                "{} puts {} in {}, which holds only {cap}; give it {cap} or less",
                self.source.name(flag),
                scale.format(amount),
                names.all()[index],
                cap = scale.format(caps[index])
            );
            Ok(())
        };

        let start = match &self.from {
            Some(Decimals(start)) => self.scaled_list("--from", start, scale)?,
            None => usual_start(&caps, self.closed),
        };
        for (index, &amount) in start.iter().enumerate() {
            ensure_fits("--from", index, amount)?;
        }
        let mut avoid = Vec::new();
        for pattern in &self.avoid {
            let pattern = self.scaled_pattern("--avoid", pattern, scale)?;
            for (index, amount) in pattern.iter().enumerate() {
                ensure_fits("--avoid", index, amount.unwrap_or(0))?;
            }
            avoid.push(pattern);
        }
        Ok(Pitchers { caps, start, closed: self.closed, avoid: Avoid::new(avoid) })
    }

    pub fn holder(&self, pitchers: &Pitchers) -> Result<Option<Holder>> {
        Ok(match &self.holder {
            None => None,
            Some(In::AnyOne) => Some(Holder::AnyOne),
            Some(In::AnySome) => Some(Holder::AnySome),
            Some(In::All) => Some(Holder::These(pitchers.all())),
            Some(In::These(these)) => Some(Holder::These(self.group(these)?)),
        })
    }

    fn group(&self, these: &Names) -> Result<Group> {
        let names = self.names()?;
        let mut group = Group::default();
        for name in these.all() {
            let Some(index) = names.find(name) else {
                bail!(
                    "{}: there is no pitcher {}; use one, some, all, or names among {}",
                    self.source.name("--in"),
                    Quoted(name),
                    names.summary()
                );
            };
            group = group.with(Pitcher(index));
        }
        Ok(group)
    }

    fn scaled_goal(&self, pitchers: &Pitchers, holder: Option<Holder>) -> Result<Option<Goal>> {
        if let Some(amount) = self.goal {
            let amount = self.scaled("--goal", amount, self.scale())?.into();
            Ok(Some(Goal::Measure(amount, holder.unwrap_or(Holder::usual(amount, pitchers)))))
        } else if let Some(pattern) = &self.to {
            Ok(Some(Goal::Contents(self.scaled_pattern("--to", pattern, self.scale())?)))
        } else {
            Ok(None)
        }
    }

    pub fn scaled(&self, flag: &str, amount: Decimal, scale: Scale) -> Result<Amount> {
        amount.scaled(scale).with_context(|| self.source.name(flag))
    }

    fn scaled_list(&self, flag: &str, amounts: &[Decimal], scale: Scale) -> Result<Vec<Amount>> {
        let typed = DecimalPattern(amounts.iter().copied().map(Some).collect());
        Ok(self.scaled_pattern(flag, &typed, scale)?.into_iter().flatten().collect())
    }

    fn scaled_pattern(&self, flag: &str, typed: &DecimalPattern, scale: Scale) -> Result<Pattern> {
        let pitchers = self.caps()?.len();
        ensure!(
            typed.0.len() == pitchers,
            "{} {}: {} for {}; give one for each",
            self.source.name(flag),
            Quoted(&typed.to_string()),
            counted(typed.0.len(), "amount"),
            counted(pitchers, "pitcher")
        );
        let mut pattern = Vec::new();
        for &amount in &typed.0 {
            pattern.push(match amount {
                Some(amount) => Some(self.scaled(flag, amount, scale)?),
                None => None,
            });
        }
        Ok(pattern)
    }
}

/// The default start: all pitchers are empty, except that in a closed puzzle the largest is full
/// (the first of them, if several are largest).
fn usual_start(caps: &[Amount], closed: bool) -> Vec<Amount> {
    let mut start = vec![0; caps.len()];
    if closed && let Some(largest) = caps.iter().position(|cap| Some(cap) == caps.iter().max()) {
        start[largest] = caps[largest];
    }
    start
}
