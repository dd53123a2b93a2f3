//! `oc get` tables among other lines. Pasting loses alignment and cells may be empty, so a cell is known by its value.

use serde_json::{Value as Json, json};

use super::Pasted;
use crate::parse::log::{Entry, Line};
use crate::parse::resource::{Kind, Node, Resource};

enum Table {
    Machines,
    Nodes,
    SigningRequests,
    Pods,
    /// Operators, the cluster version and pools: a row of condition statuses.
    Conditions {
        kind: Kind,
        types: &'static [&'static str],
    },
}

/// Reads the table that starts at `lines[at]`, if one does, and returns the number of its lines.
pub fn read(lines: &[Line], at: usize, pasted: &mut Pasted) -> Option<usize> {
    let first = &lines[at].text;
    if !first.contains("NAME") && !first.contains("csr-") {
        return None;
    }
    let entry = Entry::parse(first);
    let cells: Vec<&str> = entry.message.split_whitespace().collect();
    let (table, start) = match header(&cells) {
        Some(table) => (table, at + 1),
        // `oc get csr | grep Pending` has no header.
        None if cells.first()?.starts_with("csr-") => (Table::SigningRequests, at),
        None => return None,
    };
    let has_namespace = cells[0] == "NAMESPACE";
    let mut end = start;
    for (index, line) in lines.iter().enumerate().skip(start) {
        let entry = Entry::parse(&line.text);
        let cells: Vec<&str> = entry.message.split_whitespace().collect();
        if let Some(row) = row(&table, has_namespace, &cells, line.number) {
            let row = Resource {
                row: Some(cells.join(" ")),
                ..row
            };
            pasted.resources.push((line.offset, row));
            pasted.take(index..index + 1);
            end = index + 1;
            continue;
        }
        // An operator's message may run over several lines.
        let is_message = matches!(table, Table::Conditions { .. })
            && !cells.is_empty()
            && header(&cells).is_none()
            && !super::margin::ends_block(&line.text);
        if !is_message {
            break;
        }
    }
    Some(end - at)
}

fn header(cells: &[&str]) -> Option<Table> {
    let has = |names: &[&str]| names.iter().all(|name| cells.contains(name));
    let conditions = |kind, types| Table::Conditions { kind, types };
    Some(match cells.first().copied()? {
        first if first != "NAME" && first != "NAMESPACE" => return None,
        _ if has(&["PHASE", "TYPE"]) || has(&["PHASE", "PROVIDERID"]) => Table::Machines,
        _ if has(&["STATUS", "ROLES"]) => Table::Nodes,
        _ if has(&["REQUESTOR", "CONDITION"]) => Table::SigningRequests,
        _ if has(&["READY", "STATUS", "RESTARTS"]) => Table::Pods,
        _ if has(&["AVAILABLE", "PROGRESSING", "STATUS"]) => {
            conditions(Kind::ClusterVersion, &["Available", "Progressing"])
        }
        _ if has(&["AVAILABLE", "PROGRESSING"]) => conditions(
            Kind::ClusterOperator,
            &["Available", "Progressing", "Degraded"],
        ),
        _ if has(&["UPDATED", "UPDATING", "DEGRADED"]) => conditions(
            Kind::MachineConfigPool,
            &["Updated", "Updating", "Degraded"],
        ),
        _ => return None,
    })
}

fn row(table: &Table, has_namespace: bool, cells: &[&str], line: u64) -> Option<Resource> {
    let (namespace, cells) = if has_namespace {
        (Some(*cells.first()?), &cells[1..])
    } else {
        (None, cells)
    };
    let (name, cells) = cells.split_first()?;
    let name = name.rsplit('/').next()?;
    if !name
        .bytes()
        .all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit() || b"-.".contains(&byte))
    {
        return None;
    }
    // A pod's RESTARTS may read `3 (2m ago)`, which is no age.
    let age_seconds = cells.iter().find_map(|cell| age(cell));
    let (kind, mut object) = match table {
        Table::Machines if age_seconds.is_none() => return None,
        Table::Machines => (Kind::Machine, machine(cells)?),
        Table::Nodes => (Kind::Node, node(cells)?),
        Table::SigningRequests => (Kind::CertificateSigningRequest, signing_request(cells)?),
        Table::Pods => (Kind::Pod, pod(cells)?),
        Table::Conditions { kind, types } => (kind.clone(), conditions(cells, types)?),
    };
    object["metadata"]["name"] = name.into();
    object["metadata"]["namespace"] = namespace.into();
    Some(Resource {
        age_seconds,
        ..Resource::new(kind, Node::from_json(object, line))
    })
}

/// `3h12m`, in seconds.
pub fn age(cell: &str) -> Option<u64> {
    const UNITS: [(char, u64); 5] = [
        ('s', 1),
        ('m', 60),
        ('h', 3600),
        ('d', 86_400),
        ('y', 31_536_000),
    ];
    cell.split_inclusive(|character: char| !character.is_ascii_digit())
        .try_fold(0, |total: u64, part| {
            let (number, seconds) = UNITS
                .iter()
                .find_map(|(unit, seconds)| Some((part.strip_suffix(*unit)?, seconds)))?;
            total.checked_add(number.parse::<u64>().ok()?.checked_mul(*seconds)?)
        })
}

fn machine(cells: &[&str]) -> Option<Json> {
    const PHASES: [&str; 5] = [
        "Provisioning",
        "Provisioned",
        "Running",
        "Failed",
        "Deleting",
    ];
    let phase = cells.first().filter(|cell| PHASES.contains(cell));
    let provider_id = cells.iter().find(|cell| cell.contains("://"));
    (phase.is_some() || cells.len() <= 4)
        .then(|| json!({"spec": {"providerID": provider_id}, "status": {"phase": phase}}))
}

fn node(cells: &[&str]) -> Option<Json> {
    let [status, roles, ..] = cells else {
        return None;
    };
    let ready = match status.split(',').next()? {
        "Ready" => "True",
        "NotReady" => "False",
        "Unknown" => "Unknown",
        _ => return None,
    };
    let roles = roles.split(',').filter(|role| *role != "<none>");
    let labels: serde_json::Map<_, _> = roles
        .map(|role| (format!("node-role.kubernetes.io/{role}"), "".into()))
        .collect();
    Some(
        json!({"metadata": {"labels": labels}, "status": {"conditions": [{"type": "Ready", "status": ready}]}}),
    )
}

fn signing_request(cells: &[&str]) -> Option<Json> {
    let states = *cells.last()?;
    let decided = states
        .split(',')
        .filter(|state| ["Approved", "Denied", "Failed"].contains(state));
    let conditions: Vec<Json> = decided
        .map(|state| json!({"type": state, "status": "True"}))
        .collect();
    let spec = json!({
        "username": cells.iter().find(|cell| cell.starts_with("system:")),
        "signerName": cells.iter().find(|cell| cell.starts_with("kubernetes.io/")),
    });
    match (states, conditions.is_empty()) {
        ("Pending", _) => Some(json!({"spec": spec, "status": {}})),
        (_, false) => Some(json!({"spec": spec, "status": {"conditions": conditions}})),
        _ => None,
    }
}

fn pod(cells: &[&str]) -> Option<Json> {
    let [ready, status, restarts, ..] = cells else {
        return None;
    };
    let (ready, total) = ready.split_once('/')?;
    let (phase, waiting) = match status.trim_start_matches("Init:") {
        "Completed" => ("Succeeded", None),
        "Error" | "Evicted" => ("Failed", None),
        phase @ ("Running" | "Pending") => (phase, None),
        reason => ("Pending", Some(json!({"reason": reason}))),
    };
    let restarts: u64 = restarts.parse().ok()?;
    let container =
        json!({"ready": ready == total, "restartCount": restarts, "state": {"waiting": waiting}});
    Some(json!({"status": {"phase": phase, "containerStatuses": [container]}}))
}

fn conditions(cells: &[&str], types: &[&str]) -> Option<Json> {
    let is_status = |cell: &&str| ["True", "False", "Unknown"].contains(cell);
    let first = cells.iter().take(2).position(is_status)?;
    let statuses = cells
        .get(first..first + types.len())
        .filter(|statuses| statuses.iter().all(is_status))?;
    let rest = &cells[first + types.len()..];
    let message = rest
        .split_first()
        .filter(|(since, _)| age(since).is_some())
        .map_or(String::new(), |(_, words)| words.join(" "));
    let conditions = types
        .iter()
        .zip(statuses)
        .map(|(kind, status)| json!({"type": kind, "status": status, "message": message}));
    let version = cells[..first]
        .first()
        .filter(|cell| cell.starts_with(|first: char| first.is_ascii_digit()));
    Some(
        json!({"status": {"conditions": conditions.collect::<Vec<_>>(), "desired": {"version": version}}}),
    )
}
