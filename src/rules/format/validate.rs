//! Checks what parsing cannot: that a rule's keys go together, and that the names it uses exist.

use super::template::{Piece, pieces};
use super::{
    Advice, FACT_VALUES, Knowledge, List, Matcher, READING_VALUES, Release, Rule, RuleError,
    RuleRole, RuleSource,
};
use crate::model::Retry;

pub struct Fault {
    /// Text on the line to blame.
    pub near: String,
    pub cause: String,
}

fn ensure(holds: bool, near: &str, cause: &str) -> Result<(), Fault> {
    if holds {
        Ok(())
    } else {
        Err(Fault {
            near: near.into(),
            cause: cause.into(),
        })
    }
}

fn ensure_captured(holds: bool, near: &str, name: &str) -> Result<(), Fault> {
    ensure(holds, near, &format!("no matcher captures `{name}`"))
}

/// Checks a rule as it was written, before its modes fill in its category, retry and matchers.
pub fn check_modes(rule: &Rule) -> Result<(), Fault> {
    ensure(
        !rule.is_reading() || (rule.matchers.is_empty() && rule.modes.is_empty()),
        "reads:",
        "`reads` takes the place of `match` and `modes`",
    )?;
    ensure(
        rule.mode_names().is_empty() || (rule.category.is_none() && rule.retry == Retry::Unknown),
        if rule.category.is_some() {
            "category:"
        } else {
            "retry:"
        },
        "a rule that names modes takes its `category` and `retry` from them",
    )
}

pub fn check(rule: &Rule) -> Result<(), Fault> {
    ensure(
        !rule.title.trim().is_empty(),
        "title:",
        "the title is empty",
    )?;
    ensure(
        !rule.matchers.is_empty(),
        "match:",
        "`match` needs at least one matcher",
    )?;
    ensure(
        !rule.examples.matching.is_empty(),
        "examples:",
        "a rule needs an example under `examples.match`",
    )?;
    if rule.role == RuleRole::Cause {
        ensure(
            rule.category.is_some(),
            "role:",
            "a cause needs a `category`",
        )?;
        ensure(
            !rule.explanation.is_empty(),
            "role:",
            "a cause needs an `explanation`",
        )?;
        ensure(
            !rule.workaround.is_empty(),
            "role:",
            "a cause needs a `workaround`",
        )?;
    }
    for release in &rule.fixed_in {
        let is_release = Release::try_from(release.clone()).is_ok_and(|own| own.patch.is_some());
        ensure(
            is_release,
            "fixed_in:",
            &format!("`{release}` is not a release such as 4.10.3"),
        )?;
    }
    rule.all_matchers()
        .try_for_each(|(list, _, matcher)| check_matcher(list, matcher))?;
    check_comparisons(rule)?;
    check_advice(rule)?;
    check_names(rule)
}

fn check_matcher(list: List, matcher: &Matcher) -> Result<(), Fault> {
    let Matcher {
        name: _,
        text,
        regex,
        unless,
        source,
        level,
        kind,
        conditions,
        lasting,
        since,
        show,
        capture,
        within,
        elapsed,
    } = matcher;
    let near = kind
        .as_ref()
        .or(text.as_ref().map(|text| &text.literal))
        .or(regex.as_ref().map(|pattern| &pattern.regex));
    let near = near.map_or("match:", String::as_str);
    let ways = [text.is_some(), regex.is_some(), kind.is_some()]
        .iter()
        .filter(|given| **given)
        .count();
    ensure(
        ways == 1,
        near,
        "a matcher needs exactly one of `text`, `regex` and `kind`",
    )?;
    if kind.is_some() {
        ensure(
            unless.is_none() && source.is_empty() && level.is_none(),
            near,
            "`unless`, `source` and `level` do not go with `kind`",
        )?;
    } else {
        let is_plain =
            conditions.is_empty() && since.is_none() && show.is_none() && capture.is_empty();
        ensure(
            is_plain,
            near,
            "`where`, `since`, `show` and `capture` need `kind`",
        )?;
        ensure(
            lasting.is_none() || list == List::Match,
            near,
            "in a join, `for` needs `kind`",
        )?;
    }
    ensure(
        within.is_none() || list != List::Match,
        "within:",
        "`within` is for joins, not for `match`",
    )?;
    ensure(
        elapsed.is_none() || list == List::ConfirmedBy,
        "elapsed:",
        "`elapsed` is for `confirmed_by`",
    )
}

fn check_comparisons(rule: &Rule) -> Result<(), Fault> {
    let Some(compare) = &rule.compare else {
        return Ok(());
    };
    let near = "compare:";
    ensure(
        rule.role == RuleRole::Cause,
        near,
        "only a cause can `compare`; with `confidence: low` it is reported as a lead",
    )?;
    ensure(!compare.when.is_empty(), near, "`compare` needs `when`")?;
    ensure(
        !rule.explains.is_empty() || rule.component.is_some(),
        near,
        "a cross-check needs `explains` or `component`, to say which failures it counts for",
    )?;
    for comparison in compare.when.iter().chain(&compare.unless) {
        ensure(
            comparison.capture.is_some() != comparison.fact.is_some(),
            near,
            "a comparison needs exactly one of `capture` and `fact`",
        )?;
        ensure(
            comparison.relations().count() <= 1,
            near,
            "a comparison has at most one relation",
        )?;
        if let Some(name) = &comparison.capture {
            ensure_captured(is_captured(rule, name), &format!("capture: {name}"), name)?;
        }
    }
    Ok(())
}

fn is_compared(rule: &Rule, name: &str) -> bool {
    let mut names = rule.compare.iter().flat_map(|compare| compare.names());
    names.any(|own| own == name)
}

fn check_step(step: &Advice) -> Result<(), Fault> {
    match &step.shared {
        Some(name) => ensure(
            step.action.is_empty() && step.run.is_none() && !step.destructive,
            name,
            "`use` does not go with `do`, `run` or `destructive`",
        ),
        None => ensure(
            step.run.is_some() || !step.action.is_empty(),
            "workaround:",
            "a step needs `do` or `use`",
        ),
    }
}

/// Refuses a condition on an unknown name, which would never hold and so would silently hide its step.
fn check_advice(rule: &Rule) -> Result<(), Fault> {
    let mut conditions = Vec::new();
    for step in rule.workaround.iter().chain(&rule.verify) {
        check_step(step)?;
        conditions.extend(step.when.iter().chain(&step.unless));
    }
    for note in &rule.notes {
        conditions.extend(note.when.iter().chain(&note.unless));
    }
    for condition in conditions {
        for name in &condition.matcher {
            let exists = rule
                .matchers
                .iter()
                .any(|own| own.name.as_ref() == Some(name));
            ensure(exists, name, &format!("no matcher is named `{name}`"))?;
        }
        for name in condition.has.iter().chain(condition.is.keys()) {
            ensure_captured(has_value(rule, name), name, name)?;
        }
    }
    Ok(())
}

fn is_captured(rule: &Rule, name: &str) -> bool {
    rule.all_matchers()
        .any(|(_, _, matcher)| matcher.capture_names().any(|own| own == name))
}

fn is_read(rule: &Rule, name: &str) -> bool {
    rule.is_reading() && READING_VALUES.contains(&name)
}

fn has_value(rule: &Rule, name: &str) -> bool {
    FACT_VALUES.contains(&name)
        || is_compared(rule, name)
        || is_read(rule, name)
        || is_captured(rule, name)
}

fn check_names(rule: &Rule) -> Result<(), Fault> {
    for (key, names) in [("subject:", &rule.subject), ("distinct:", &rule.distinct)] {
        names
            .iter()
            .try_for_each(|name| ensure_captured(is_captured(rule, name), key, name))?;
    }
    let steps = rule
        .workaround
        .iter()
        .chain(&rule.verify)
        .flat_map(|step| step.run.iter().chain([&step.action]));
    for piece in [&rule.title, &rule.explanation]
        .into_iter()
        .chain(&rule.component)
        .chain(rule.notes.iter().map(|note| &note.say))
        .chain(steps)
        .flat_map(|text| pieces(text))
    {
        if let Piece::Slot { name, .. } = piece {
            ensure_captured(has_value(rule, name), &format!("{{{{{name}"), name)?;
        }
    }
    for piece in pieces(&rule.title) {
        if let Piece::Slot {
            name,
            fallback: None,
        } = piece
        {
            let is_sure = rule
                .matchers
                .iter()
                .all(|matcher| matcher.capture_names().any(|own| own == name));
            ensure(
                is_sure || is_compared(rule, name) || is_read(rule, name),
                "title:",
                &format!(
                    "not every matcher captures `{name}`, so give a fallback: {{{{{name}|words}}}}"
                ),
            )?;
        }
    }
    Ok(())
}

/// Refuses shared steps that are malformed, or that use others.
pub fn check_shared_steps(source: &RuleSource, knowledge: &Knowledge) -> Result<(), RuleError> {
    for (name, steps) in &knowledge.steps {
        for step in steps {
            check_step(step).map_err(|fault| source.error(name, fault.cause))?;
            if step.shared.is_some() {
                return Err(source.error(name, "shared steps cannot `use` others".into()));
            }
        }
    }
    Ok(())
}

/// Refuses an `explains` or `refines` that names no rule, and a `use` that names no steps.
pub fn check_references(
    source: &RuleSource,
    rule: &Rule,
    knowledge: &Knowledge,
    exists: impl Fn(&str) -> bool,
) -> Result<(), RuleError> {
    let steps = rule.workaround.iter().chain(&rule.verify);
    for name in steps.filter_map(|step| step.shared.as_ref()) {
        if !knowledge.steps.contains_key(name) {
            let known: Vec<&str> = knowledge.steps.keys().map(String::as_str).collect();
            let cause = format!(
                "no shared steps are named `{name}`; there are {}",
                known.join(", ")
            );
            return Err(source.error(&format!("use: {name}"), cause));
        }
    }
    match rule
        .explains
        .iter()
        .chain(&rule.refines)
        .find(|id| !exists(id))
    {
        Some(id) => Err(source.error(id, format!("there is no rule {id}"))),
        None => Ok(()),
    }
}
