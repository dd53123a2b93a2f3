//! Walks the given paths, in parallel.

use std::fs::{self, DirEntry, File};
use std::io;
use std::path::{Path, PathBuf};

use super::selection::part_of;
use super::unpack::{read_file, read_part, read_stream};
use super::{Input, InputError, Limits, Loss, Part, Selection, Visitor, pipe};

pub const STANDARD_INPUT: &str = "stdin";

/// Reads every path (`-` is standard input). It fails only if one of `paths` itself cannot be found.
pub fn read(paths: &[PathBuf], limits: &Limits, visitor: &dyn Visitor) -> Result<(), InputError> {
    read_input(Input::all_of(paths), limits, visitor)
}

pub fn read_input(input: Input, limits: &Limits, visitor: &dyn Visitor) -> Result<(), InputError> {
    let paths = input.paths;
    let mut roots: Vec<Root> = Vec::new();
    for path in paths {
        let root = Root::new(path, paths.len() > 1).map_err(|cause| InputError {
            path: path.clone(),
            cause,
        })?;
        if !roots.iter().any(|earlier| earlier.real == root.real) {
            roots.push(root);
        }
    }
    let folders: Vec<PathBuf> = roots
        .iter()
        .filter(|root| root.kind == RootKind::Folder)
        .map(|root| root.real.clone())
        .collect();
    // `logs logs/a.log` names that file twice.
    roots.retain(|root| {
        !folders
            .iter()
            .any(|folder| root.real != *folder && root.real.starts_with(folder))
    });
    if let Some(text) = input.text {
        read_stream(text.name, &mut &text.bytes[..], limits, visitor);
        if let Some(loss) = &text.loss {
            visitor.skipped(text.name.into(), loss.clone(), Loss::Evidence);
        }
    }
    let (on_disk, pipes): (Vec<Walker>, Vec<Walker>) = roots
        .iter()
        .map(|root| Walker {
            root,
            selection: input.selection,
            limits,
            visitor,
        })
        .partition(|walker| matches!(walker.root.kind, RootKind::Folder | RootKind::File));
    // Pipes come last, since a silent one would keep its thread until no time is left for the rest.
    for walkers in [&on_disk, &pipes] {
        rayon::scope(|scope| {
            for walker in walkers {
                scope.spawn(move |scope| walker.start(scope));
            }
        });
    }
    Ok(())
}

#[derive(PartialEq)]
enum RootKind {
    StandardInput,
    Folder,
    File,
    /// A FIFO or a device.
    Fifo,
}

struct Root {
    kind: RootKind,
    real: PathBuf,
    /// A file's name in reports, or what a folder's files start with.
    shown: String,
}

impl Root {
    fn new(path: &Path, one_of_several: bool) -> io::Result<Self> {
        if path == Path::new("-") {
            return Ok(Self {
                kind: RootKind::StandardInput,
                real: path.into(),
                shown: STANDARD_INPUT.into(),
            });
        }
        let metadata = fs::metadata(path)?;
        let is_folder = metadata.is_dir();
        // A shell's `<(command)` is a pipe with no real path.
        let real = path.canonicalize().unwrap_or_else(|_| path.into());
        let given = path.to_string_lossy();
        let shown = match (is_folder, one_of_several) {
            (true, true) => format!("{}/", given.trim_end_matches('/')),
            (true, false) => String::new(),
            (false, true) => given.into_owned(),
            (false, false) => path
                .file_name()
                .unwrap_or_default()
                .to_string_lossy()
                .into_owned(),
        };
        Ok(Self {
            kind: if is_folder {
                RootKind::Folder
            } else if metadata.is_file() {
                RootKind::File
            } else {
                RootKind::Fifo
            },
            real,
            shown,
        })
    }
}

/// What reports leave out at the start of each path.
pub fn base(paths: &[PathBuf]) -> String {
    let folder = match paths {
        [only] if only.is_dir() => only.as_path(),
        [only] => only.parent().unwrap_or(only),
        _ => Path::new(""),
    };
    folder.join("").to_string_lossy().into_owned()
}

struct Walker<'a> {
    root: &'a Root,
    selection: Option<&'a Selection>,
    limits: &'a Limits,
    visitor: &'a dyn Visitor,
}

impl Walker<'_> {
    fn start<'s>(&'s self, scope: &rayon::Scope<'s>) {
        let Root { kind, real, shown } = self.root;
        match kind {
            RootKind::StandardInput => {
                pipe::read(shown, || Ok(io::stdin()), self.limits, self.visitor)
            }
            RootKind::Fifo => {
                let path = real.clone();
                pipe::read(shown, || File::open(path), self.limits, self.visitor)
            }
            RootKind::Folder => self.folder(real, shown, scope),
            RootKind::File if self.leaves_out(real, shown) => {}
            RootKind::File => self.file(real, shown.clone()),
        }
    }

    fn folder<'s>(&'s self, folder: &Path, prefix: &str, scope: &rayon::Scope<'s>) {
        let name = || {
            if prefix.is_empty() {
                ".".to_owned()
            } else {
                prefix.to_owned()
            }
        };
        let entries = match fs::read_dir(folder) {
            Ok(entries) => entries,
            Err(error) => return self.unreadable(name(), &error),
        };
        for entry in entries {
            if self.visitor.should_stop() {
                return;
            }
            match entry {
                Ok(entry) => self.entry(&entry, prefix, scope),
                Err(error) => return self.unreadable(name(), &error),
            }
        }
    }

    fn entry<'s>(&'s self, entry: &DirEntry, prefix: &str, scope: &rayon::Scope<'s>) {
        let (path, shown) = (
            entry.path(),
            format!("{prefix}{}", entry.file_name().to_string_lossy()),
        );
        if self.leaves_out(&path, &shown) {
            return;
        }
        match entry.file_type() {
            Ok(kind) if kind.is_dir() => {
                scope.spawn(move |scope| self.folder(&path, &(shown + "/"), scope))
            }
            Ok(kind) if kind.is_file() => scope.spawn(move |_| self.file(&path, shown)),
            Ok(kind) if kind.is_symlink() => self.link(&path, shown),
            Ok(_) => self
                .visitor
                .skipped(shown, "a FIFO, socket or device".into(), Loss::Nothing),
            Err(error) => self.unreadable(shown, &error),
        }
    }

    fn leaves_out(&self, path: &Path, shown: &str) -> bool {
        let Some(selection) = self.selection else {
            return false;
        };
        if selection.reaches(path) {
            return false;
        }
        if let Some(reason) = selection.reason {
            self.visitor
                .skipped(shown.into(), reason.into(), Loss::Nothing);
        }
        true
    }

    /// No link is followed: a target inside the folder is read under its own name.
    fn link(&self, path: &Path, shown: String) {
        let reason = match path.canonicalize() {
            Ok(target) if target.starts_with(&self.root.real) => return,
            Ok(_) => "a link that leads out of the given folder",
            Err(_) => "a link that dangles or loops",
        };
        self.visitor.skipped(shown, reason.into(), Loss::Nothing);
    }

    fn file(&self, path: &Path, shown: String) {
        let is_named = self.root.kind == RootKind::File;
        let read = File::open(path).and_then(|file| {
            match self
                .selection
                .and_then(|selection| selection.files.get(path))
            {
                Some(Part::Bytes(range)) => {
                    let mut part = part_of(file, range)?;
                    read_part(&shown, &mut part, is_named, self.limits, self.visitor);
                }
                _ => read_file(&shown, file, is_named, self.limits, self.visitor),
            }
            Ok(())
        });
        if let Err(error) = read {
            self.unreadable(shown, &error);
        }
    }

    fn unreadable(&self, shown: String, error: &io::Error) {
        self.visitor
            .skipped(shown, format!("cannot be read: {error}"), Loss::Evidence);
    }
}
