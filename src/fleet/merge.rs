//! Reads shards' JSONL files back as one stream in order of name, holding only an index in memory.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};
use std::path::PathBuf;

use super::Line;
use super::trend::day_of;
use crate::model::RulesetId;
use crate::redact::display;
use crate::report::json;

const LONGEST_LINE: u64 = 256 << 20;

#[derive(Debug, thiserror::Error)]
#[error("{}{}: {cause}", path.display(), line.map(|line| format!(":{line}")).unwrap_or_default())]
pub struct MergeError {
    path: PathBuf,
    line: Option<usize>,
    cause: String,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Place {
    run: String,
    file: usize,
    line: usize,
    offset: u64,
}

/// Checks every file, then calls `each` with every line, both parsed and as it was written.
pub fn merge<E: From<MergeError>>(
    paths: &[PathBuf],
    mut each: impl FnMut(Line, &[u8]) -> Result<(), E>,
) -> Result<(), E> {
    let failed = |file: usize, line, cause: String| MergeError {
        path: paths[file].clone(),
        line,
        cause,
    };
    let (mut files, mut places, mut text) = (Vec::new(), Vec::new(), Vec::new());
    let mut first_rules: Option<(RulesetId, String)> = None;
    for (file, path) in paths.iter().enumerate() {
        let mut reader = BufReader::new(
            File::open(path).map_err(|error| failed(file, None, error.to_string()))?,
        );
        let mut next = 0;
        for line in 1.. {
            let offset = next;
            match read_line(&mut reader, &mut text)
                .map_err(|error| failed(file, Some(line), error.to_string()))?
            {
                0 => break,
                length => next += length as u64,
            }
            if text.trim_ascii().is_empty() {
                continue;
            }
            let Line { run, report, .. } =
                parse(&text).map_err(|cause| failed(file, Some(line), cause))?;
            if let Some(own) = report.map(|report| report.ruleset) {
                let (first, first_run) =
                    first_rules.get_or_insert_with(|| (own.clone(), run.clone()));
                if *first != own {
                    let cause = format!(
                        "{run} was analyzed with a different rule set ({}) than {first_run} ({})",
                        own.digest, first.digest
                    );
                    return Err(failed(file, Some(line), cause).into());
                }
            }
            places.push(Place {
                run,
                file,
                line,
                offset,
            });
        }
        files.push(reader);
    }
    places.sort();
    if let Some([_, again]) = places.windows(2).find(|pair| pair[0].run == pair[1].run) {
        return Err(failed(
            again.file,
            Some(again.line),
            format!("the run {} is given twice", again.run),
        )
        .into());
    }
    for Place {
        file, line, offset, ..
    } in places
    {
        let reread = files[file]
            .seek(SeekFrom::Start(offset))
            .and_then(|_| read_line(&mut files[file], &mut text));
        reread.map_err(|error| {
            failed(
                file,
                Some(line),
                format!("cannot be read a second time, as merging needs: {error}"),
            )
        })?;
        each(
            parse(&text).map_err(|cause| failed(file, Some(line), cause))?,
            text.trim_ascii(),
        )?;
    }
    Ok(())
}

fn read_line(reader: &mut BufReader<File>, text: &mut Vec<u8>) -> io::Result<usize> {
    text.clear();
    reader.take(LONGEST_LINE).read_until(b'\n', text)
}

fn parse(text: &[u8]) -> Result<Line, String> {
    let Line {
        run,
        path,
        day,
        saved,
        report,
        error,
    } = serde_json::from_slice(text)
        .map_err(|error| format!("not a line of `triage fleet --format jsonl`: {error}"))?;
    let report = report
        .map(json::load)
        .transpose()
        .map_err(|error| error.to_string())?;
    if report.is_none() && error.is_none() {
        return Err("the line has neither `report` nor `error`".into());
    }
    Ok(Line {
        run: display(&run),
        path: path.as_deref().map(display),
        day: day.or_else(|| day_of(&run, report.as_ref())),
        saved: saved.as_deref().map(display),
        report,
        error: error.as_deref().map(display),
    })
}
