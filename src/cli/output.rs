//! Writes to standard output, or to a file that appears whole or not at all.

use std::fs::{self, File, Permissions};
use std::io::{self, BufWriter, Read, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};

use crate::redact::is_unprintable;
use crate::report::terminal::without_ci_commands;

fn is_closed_pipe(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::BrokenPipe
}

pub fn warn(message: &str) {
    let _ = writeln!(
        io::stderr(),
        "triage: {}",
        without_ci_commands(&message.replace(is_unprintable, " "))
    );
}

/// The columns that text may take.
pub fn width(to_file: bool) -> usize {
    const USUAL: usize = 100;
    let of_terminal = || {
        if to_file {
            return None;
        }
        comfy_table::Table::new()
            .width()
            .map(|columns| usize::from(columns).min(120))
    };
    let asked = std::env::var("COLUMNS")
        .ok()
        .and_then(|columns| columns.parse().ok());
    asked
        .or_else(of_terminal)
        .filter(|columns| *columns > 0)
        .unwrap_or(USUAL)
        .max(30)
}

pub fn print(text: &str) -> anyhow::Result<()> {
    write(None, text)
}

/// Strips colour unless the text goes to a terminal that wants it. A closed pipe is no error, and
/// leaves the exit status as it is.
pub fn write(path: Option<&Path>, text: &str) -> anyhow::Result<()> {
    let has_colour = path.is_none()
        && anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never;
    let text = if has_colour {
        text.to_owned()
    } else {
        anstream::adapter::strip_str(text).to_string()
    };
    stream(path, |output| Ok(output.write_all(text.as_bytes())?))
}

pub fn stream(
    path: Option<&Path>,
    produce: impl FnOnce(&mut dyn Write) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let buffered = |output: &mut dyn Write| {
        let mut output = BufWriter::new(output);
        produce(&mut output)?;
        Ok(output.flush()?)
    };
    let result: anyhow::Result<()> = match path {
        None => buffered(&mut io::stdout().lock()),
        Some(path) => to_file(path, buffered),
    };
    match result
        .as_ref()
        .err()
        .and_then(|error| error.downcast_ref::<io::Error>())
    {
        Some(error) if is_closed_pipe(error) => Ok(()),
        Some(_) => result.with_context(|| {
            format!(
                "cannot write {}",
                path.map_or("standard output".into(), Path::to_string_lossy)
            )
        }),
        None => result,
    }
}

fn to_file(
    path: &Path,
    produce: impl FnOnce(&mut dyn Write) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    // A device or a pipe cannot be replaced, and a link should stay one.
    if path.metadata().is_ok_and(|metadata| !metadata.is_file()) || path.starts_with("/dev") {
        return produce(&mut File::options().append(true).open(path)?);
    }
    let path = path.canonicalize().unwrap_or_else(|_| path.into());
    let folder = path
        .parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."));
    fs::metadata(folder)?;
    let permissions = path
        .metadata()
        .map_or(Permissions::from_mode(0o666), |metadata| {
            metadata.permissions()
        });
    let mut temporary = tempfile::Builder::new()
        .prefix(".triage")
        .permissions(permissions)
        .tempfile_in(folder)?;
    produce(temporary.as_file_mut())?;
    temporary.persist(&path).map_err(|error| error.error)?;
    Ok(())
}

pub fn refuse_to_replace(output: Option<&Path>, inputs: &[PathBuf]) -> anyhow::Result<()> {
    let Some((shown, real)) = output.and_then(|path| {
        Some((
            path.display(),
            path.canonicalize().ok().filter(|real| real.is_file())?,
        ))
    }) else {
        return Ok(());
    };
    if inputs
        .iter()
        .any(|input| input.canonicalize().is_ok_and(|input| input == real))
    {
        bail!("{shown}: --output would replace an input");
    }
    Ok(())
}

/// A small file, or standard input for `-`.
pub fn read(path: &Path) -> anyhow::Result<String> {
    const LARGEST: u64 = 64 << 20;
    let read = || {
        let source: Box<dyn Read> = if path == Path::new("-") {
            Box::new(io::stdin())
        } else {
            Box::new(File::open(path)?)
        };
        let text = io::read_to_string(source.take(LARGEST))?;
        anyhow::ensure!((text.len() as u64) < LARGEST, "larger than 64 MiB");
        Ok(text.trim_start_matches('\u{feff}').to_owned())
    };
    read().with_context(|| path.display().to_string())
}
