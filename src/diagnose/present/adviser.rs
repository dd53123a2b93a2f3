//! Collects the facts and captures that choose a finding's advice and fill in its commands.

use std::collections::BTreeSet;

use crate::diagnose::rank::Finding;
use crate::diagnose::situation::{Outcome, Situation};
use crate::input::{FileRole, Layout};
use crate::model::{InputKind, Method, Platform, Stage};
use crate::rules::Adviser;
use crate::rules::fill::{LIST_SEPARATOR, Values};
use crate::rules::format::{FactName, Given, Release};
use crate::scan::{Kind, Scan};

/// A suggested command names at most this many machines, so that people still read it before they run it.
const MOST_MACHINES: usize = 10;

pub fn of_install<'a>(situation: &Situation<'a>, scan: &Scan, stage: Option<Stage>) -> Adviser<'a> {
    let facts = &situation.facts;
    let domain = facts.domain().filter(|name| name.contains('.'));
    let domain = domain.or(facts.text(FactName::DomainSeen));
    let install_dir = install_dir(situation, scan);
    let networks = facts.text(FactName::MachineNetwork);
    let networks = networks.map(|own| own.replace(' ', LIST_SEPARATOR));
    let known = [
        ("version", facts.version()),
        ("platform", facts.platform().map(Platform::as_str)),
        ("method", facts.method.map(Method::as_str)),
        ("stage", stage.map(Stage::as_str)),
        ("install_dir", install_dir.as_deref()),
        ("region", facts.text(FactName::Region)),
        ("project", facts.text(FactName::Project)),
        ("release_image", facts.text(FactName::ReleaseImage)),
        ("cluster_domain", domain),
        (
            "cluster_name",
            facts
                .domain()
                .or(domain)
                .and_then(|own| own.split('.').next()),
        ),
        (
            "base_domain",
            domain.and_then(|own| Some(own.split_once('.')?.1)),
        ),
        ("infra_id", facts.text(FactName::InfraId)),
        ("rendezvous_ip", facts.text(FactName::RendezvousIp)),
        // A dual-stack cluster has two of each, and the first is of its primary address family.
        ("api_vip", facts.list(FactName::ApiVip).next()),
        ("ingress_vip", facts.list(FactName::IngressVip).next()),
        ("machine_network", networks.as_deref()),
    ];
    let mut values = Values::new();
    for (name, value) in known {
        values.extend(value.map(|value| (name.to_owned(), value.to_owned())));
    }
    let mut settings = BTreeSet::new();
    for (name, fact) in [
        ("proxy", FactName::Proxy),
        ("mirrors", FactName::Mirrors),
        ("trust_bundle", FactName::TrustBundle),
        ("fips", FactName::Fips),
    ] {
        settings.extend(facts.text(fact).map(|_| name));
    }
    Adviser {
        knowledge: &situation.rules.knowledge,
        values,
        settings,
        stage,
        method: facts.method,
        platform: facts.platform(),
        release: facts
            .version()
            .and_then(|own| Some(Release::with_suffix(own)?.0)),
        matcher: None,
        given: given(situation),
        is_waiting: situation.outcome == Outcome::Waiting && situation.waiting_run().is_some(),
        is_installed: facts.is_installed,
    }
}

/// `captures` are the finding's own, and outrank the facts.
pub fn of_finding<'a>(install: &Adviser<'a>, finding: &Finding, captures: &Values) -> Adviser<'a> {
    let mut adviser = install.clone();
    let evidence = finding.best().evidence;
    adviser.matcher = evidence.probe.and_then(|(_, matcher)| matcher.name.clone());
    if let Some((_, rule)) = finding.rule()
        && let [only] = rule.platforms[..]
    {
        adviser.platform.get_or_insert(only);
    }
    let values = &mut adviser.values;
    if let Some(object) = &evidence.hit.object {
        let name = match object.kind {
            Kind::Node => Some("node"),
            Kind::Pod => Some("pod"),
            _ => None,
        };
        values.extend(name.map(|name| (name.into(), object.name.clone())));
        values.extend(
            object
                .namespace
                .clone()
                .map(|own| ("namespace".into(), own)),
        );
    } else if let Some(namespace) = &evidence.stream.origin.namespace {
        values.insert("namespace".into(), namespace.clone());
        values.extend(
            evidence
                .stream
                .origin
                .component
                .clone()
                .map(|own| ("pod".into(), own)),
        );
    }
    let machines = machines(finding);
    values.extend(
        machines
            .first()
            .map(|first| ("machine".into(), (*first).into())),
    );
    // Advice may say to delete these machines, so the control plane's are left out.
    let workers = machines
        .into_iter()
        .filter(|name| !name.contains("-master-"));
    let workers: Vec<&str> = workers.take(MOST_MACHINES).collect();
    if !workers.is_empty() {
        values.insert("workers".into(), workers.join(LIST_SEPARATOR));
    }
    values.extend(captures.clone());
    adviser
}

/// The Machines that a finding is about.
fn machines<'a>(finding: &Finding<'a>) -> BTreeSet<&'a str> {
    let mut names = BTreeSet::new();
    for candidate in &finding.candidates {
        match &candidate.evidence.hit.object {
            Some(object) if object.kind == Kind::Machine => drop(names.insert(&*object.name)),
            _ => names.extend(candidate.evidence.capture("machine")),
        }
    }
    names
}

fn given(situation: &Situation) -> BTreeSet<Given> {
    let mut given = BTreeSet::new();
    if situation.installer.whole_account().is_some() {
        given.insert(Given::InstallerLog);
    }
    for stream in situation.streams {
        if stream.kind == InputKind::OvirtLog {
            given.insert(Given::HypervisorLog);
        }
        if situation.installer.is_stale(stream) {
            continue;
        }
        given.extend(match stream.origin.layout {
            Some(Layout::InstallFolder)
                if stream.kind == InputKind::Resources
                    && stream.origin.role == FileRole::Unknown =>
            {
                Some(Given::ClusterApiOutput)
            }
            Some(Layout::BootstrapBundle) => Some(Given::LogBundle),
            Some(Layout::MustGather) => Some(Given::MustGather),
            Some(Layout::AgentGather) => Some(Given::AgentGather),
            Some(Layout::AssistedLogs) => Some(Given::AssistedLogs),
            _ => None,
        });
    }
    given
}

/// The folder of the installer's log, if the installer's other files are there too, or else the one that the log names.
fn install_dir(situation: &Situation, scan: &Scan) -> Option<String> {
    const INSTALLERS_OWN: [&str; 3] = ["metadata.json", "auth", ".openshift_install_state.json"];
    let on_disk = || {
        let origin = &situation.installer.primary()?.stream.origin;
        if origin.role != FileRole::InstallerLog || origin.path.contains("!/") {
            return None;
        }
        let folder = &origin.path[..origin.path.rfind('/').map_or(0, |at| at + 1)];
        let read = situation.streams.iter().map(|stream| &stream.origin.path);
        let mut paths = read.chain(scan.skipped.iter().map(|skipped| &skipped.path));
        let is_beside = paths.any(|path| {
            let name = path
                .strip_prefix(folder)
                .and_then(|rest| rest.split('/').next());
            name.is_some_and(|name| INSTALLERS_OWN.contains(&name))
        });
        let path = [scan.base.as_deref()?, folder].concat();
        is_beside.then(|| match path.trim_end_matches('/') {
            "" => ".".to_owned(),
            path => path.to_owned(),
        })
    };
    on_disk().or_else(|| situation.facts.text(FactName::InstallDir).map(String::from))
}
