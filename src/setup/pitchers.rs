//! A pitcher puzzle from its values.

use anyhow::{Context, Result, bail, ensure};

use super::decimal::{self, Decimal};
use super::{Given, values};
use crate::game::PitchersGame;
use crate::notation::{Names, Scale, least_name};
use crate::pitchers::{
    Amount, Goal, Group, Holder, Least, MAX_PITCHERS, Method, Pattern, Pitcher, Pitchers, Puzzle,
};
use crate::text::{Quoted, counted};

pub const KEYS: [&str; 9] =
    ["caps", "goal", "in", "from", "to", "closed", "avoid", "least", "names"];

/// The values, parsed. There need not be a goal among them.
pub struct Setting {
    pub pitchers: Pitchers,
    pub names: Names,
    pub scale: Scale,
    pub holder: Option<Holder>,
    pub goal: Option<Goal>,
    pub least: Least,
}

pub fn game(given: &Given, method: Method) -> Result<PitchersGame> {
    let Setting { pitchers, names, scale, goal, least, .. } = setting(given, method)?;
    let Some(goal) = goal else {
        let (goal, to) = (given.label("goal"), given.label("to"));
        bail!("there is no goal; add {goal} with an amount, or {to} with each pitcher's contents");
    };
    Ok(PitchersGame { puzzle: Puzzle { pitchers, goal }, names, scale, method, least })
}

pub fn setting(given: &Given, method: Method) -> Result<Setting> {
    ensure_one_goal(given)?;
    let Some(caps) = given.parse("caps", parse_caps)? else {
        bail!("the capacities are missing; add {}, such as 3,5", given.label("caps"));
    };
    let names = given.names(caps.len(), "pitcher")?;
    let closed = given.parse("closed", values::yes_or_no)?.unwrap_or(false);
    let from =
        given.parse("from", |text| one_each(decimal::list(text, Decimal::parse)?, &names))?;
    let to = given.parse("to", |text| parse_pattern(text, &names))?;
    let avoid = given.parse_each("avoid", |text| parse_pattern(text, &names))?;
    let least =
        given.parse("least", |text| values::choice(text, least_name))?.unwrap_or(Least::Moves);
    let goal = given.parse("goal", Decimal::parse_goal)?;

    let mut amounts: Vec<&Decimal> = caps.iter().chain(&goal).collect();
    amounts.extend(from.iter().flatten());
    amounts.extend(to.iter().flatten().flatten());
    amounts.extend(avoid.iter().flat_map(|(_, pattern)| pattern).flatten());
    let scale = Scale(amounts.iter().map(|amount| amount.places()).max().unwrap_or(0));
    let scaled = |key: &str, amount: &Decimal| amount.scaled(scale).context(given.label(key));

    let caps: Vec<Amount> = caps.iter().map(|cap| scaled("caps", cap)).collect::<Result<_>>()?;
    let start: Vec<Amount> = match from {
        Some(from) => from.iter().map(|held| scaled("from", held)).collect::<Result<_>>()?,
        None => usual_start(&caps, closed),
    };
    let ensure_fits = |key: &str, index: usize, amount: Amount| {
        let (name, held, cap) = (&names.all()[index], scale.show(amount), scale.show(caps[index]));
        ensure!(
            amount <= caps[index],
            "{} puts {held} in {name}, which holds only {cap}; give it {cap} or less",
            given.label(key)
        );
        Ok(())
    };
    let pattern = |key: &str, amounts: &[Option<Decimal>]| -> Result<Pattern> {
        amounts.iter().map(|amount| amount.map(|amount| scaled(key, &amount)).transpose()).collect()
    };
    let avoid: Vec<Pattern> =
        avoid.iter().map(|(_, amounts)| pattern("avoid", amounts)).collect::<Result<_>>()?;
    for index in 0..caps.len() {
        ensure_fits("from", index, start[index])?;
        for pattern in &avoid {
            ensure_fits("avoid", index, pattern[index].unwrap_or(0))?;
        }
    }
    let pitchers = Pitchers { caps, start, closed, avoid };

    let holder = given.parse("in", |text| parse_holder(text, &pitchers, &names))?;
    let goal = match (goal, to) {
        (Some(amount), _) => {
            let amount = scaled("goal", &amount)?.into();
            Some(Goal::Measure(amount, holder.unwrap_or_else(|| Holder::usual(amount, &pitchers))))
        }
        (None, Some(to)) => Some(Goal::Contents(pattern("to", &to)?)),
        (None, None) => None,
    };
    let setting = Setting { pitchers, names, scale, holder, goal, least };
    if method == Method::Arithmetic {
        ensure_arithmetic_applies(&setting)?;
    }
    Ok(setting)
}

fn ensure_one_goal(given: &Given) -> Result<()> {
    let (goal, to, holder) = (given.label("goal"), given.label("to"), given.label("in"));
    if given.has("to") {
        ensure!(!given.has("goal"), "{goal} and {to} each say what to reach; choose one");
        ensure!(
            !given.has("in"),
            "{holder} goes with {goal}; {to} already says where the water must be"
        );
    }
    Ok(())
}

fn ensure_arithmetic_applies(setting: &Setting) -> Result<()> {
    let holder = match &setting.goal {
        Some(goal) => goal.as_measure().map(|(_, holder)| holder),
        None => setting.holder.or(Some(Holder::AnySome)),
    };
    let is_in_one = holder.is_some_and(|holder| !holder.spreads(&setting.pitchers));
    ensure!(
        is_in_one && setting.pitchers.are_unhindered() && setting.least == Least::Moves,
        "--method arithmetic needs a tap and a drain, the goal in one pitcher (--in one, or one \
         name), and neither --avoid nor --least; use --method auto"
    );
    Ok(())
}

/// Empty, but for the first largest pitcher of a closed puzzle.
fn usual_start(caps: &[Amount], closed: bool) -> Vec<Amount> {
    let mut start = vec![0; caps.len()];
    if closed && let Some(largest) = caps.iter().position(|cap| Some(cap) == caps.iter().max()) {
        start[largest] = caps[largest];
    }
    start
}

fn parse_caps(text: &str) -> Result<Vec<Decimal<'_>>> {
    let caps = decimal::list(text, Decimal::parse)?;
    values::within(caps.len(), "pitchers", MAX_PITCHERS)?;
    Ok(caps)
}

fn one_each<T>(amounts: Vec<T>, names: &Names) -> Result<Vec<T>> {
    let (given, needed) = (counted(amounts.len(), "amount"), counted(names.all().len(), "pitcher"));
    ensure!(amounts.len() == names.all().len(), "{given} for {needed}; give one for each");
    Ok(amounts)
}

/// An amount or `_` for each pitcher.
fn parse_pattern<'a>(text: &'a str, names: &Names) -> Result<Vec<Option<Decimal<'a>>>> {
    let item = |item| if item == "_" { Ok(None) } else { Decimal::parse(item).map(Some) };
    one_each(decimal::list(text, item)?, names)
}

fn parse_holder(text: &str, pitchers: &Pitchers, names: &Names) -> Result<Holder> {
    match text.to_ascii_lowercase().as_str() {
        "one" => return Ok(Holder::AnyOne),
        "some" => return Ok(Holder::AnySome),
        "all" => return Ok(Holder::These(pitchers.all())),
        _ => {}
    }
    let mut group = Group::default();
    for name in values::list(text)? {
        let pitcher = names.find(name).map(Pitcher).with_context(|| {
            format!(
                "there is no pitcher {}; use one, some, all, or names among {}",
                Quoted(name),
                names.summary()
            )
        })?;
        ensure!(!group.has(pitcher), "{} appears twice; name each pitcher once", Quoted(name));
        group = group.with(pitcher);
    }
    Ok(Holder::These(group))
}
