//! The fleet's summary for a ticket or a CI step summary.

use super::summary::Summary;
use super::words::{self, Calendar, Failure, Ranked};
use crate::report::markdown::{escaped, grid};
use crate::report::tables::Table;
use crate::report::words::counted;

const MOST_PERIODS: usize = 14;

pub fn render(summary: &Summary) -> String {
    let retry = words::retry_sentence(summary).unwrap_or_default();
    let opening = format!("**{}.** {retry}", words::headline(summary));
    let mut blocks = vec![
        format!("## {}", words::PAGE_TITLE),
        opening.trim_end().into(),
    ];
    for note in &summary.notes {
        blocks.push(format!("> **Note:** {}", escaped(note)));
    }
    if let Some(changes) = words::changes(summary) {
        blocks.push(format!("### {}", changes.heading));
        let items = changes.rows.iter().map(|(word, failure, figures)| {
            let title = escaped(&failure.spread.title);
            format!("- **{word}:** {title} ({})", escaped(figures))
        });
        blocks.push(Vec::from_iter(items).join("\n"));
        blocks.extend(changes.rest);
    }
    ranked(&words::causes(summary), &mut blocks);
    ranked(&words::undetermined(summary), &mut blocks);
    if let Some(own) = words::calendar(summary, MOST_PERIODS) {
        blocks.extend([format!("### {}", own.heading), calendar(&own)]);
    }
    for listed in [words::errors(summary), words::results(summary)] {
        let Table {
            title,
            header,
            rows,
        } = listed;
        if !rows.is_empty() {
            let heading = format!("{title} ({})", rows.len());
            blocks.push(folded(&heading, &grid(header, &rows)));
        }
    }
    blocks.retain(|block| !block.is_empty());
    blocks.join("\n\n") + "\n"
}

fn ranked(ranked: &Ranked, blocks: &mut Vec<String>) {
    if ranked.top.is_empty() {
        return;
    }
    let list = |failures: &[Failure]| Vec::from_iter(failures.iter().map(item)).join("\n");
    blocks.extend([format!("### {}", ranked.heading), list(&ranked.top)]);
    if !ranked.tail.is_empty() {
        blocks.push(folded(&ranked.tail_heading(), &list(&ranked.tail)));
    }
}

fn item(failure: &Failure) -> String {
    let runs = counted(failure.spread.runs, "run");
    let mut item = format!("- **{runs}:** {}", escaped(&failure.spread.title));
    for line in &failure.details {
        item += &format!("\n  - {}", escaped(line));
    }
    if let Some((advice, command)) = failure.next {
        item += &format!("\n  - {advice}");
        // An indented block has no end mark that a run's name could hold.
        if let Some(command) = command {
            item += &format!("\n\n        {command}");
        }
    }
    item
}

fn calendar(calendar: &Calendar) -> String {
    let mut header = vec![String::new()];
    for period in &calendar.periods {
        header.push(period.strftime("%b %-d").to_string());
    }
    let mut rows = Vec::new();
    for (label, counts) in &calendar.rows {
        let cells = counts.iter().map(|count| match count {
            0 => String::new(),
            _ => count.to_string(),
        });
        rows.push([label.clone()].into_iter().chain(cells).collect());
    }
    grid(&header, &rows)
}

fn folded(heading: &str, content: &str) -> String {
    format!("<details><summary>{heading}</summary>\n\n{content}\n\n</details>")
}
