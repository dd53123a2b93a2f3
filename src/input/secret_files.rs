//! Files that hold credentials. They are never searched, so that they can never be quoted.

use super::ConfigFile;
use super::layout::plain_name;

pub const PARTLY_READ: &str = "may hold secrets, so only a fixed list of its fields is read";

const NAMES: [&str; 7] = [
    ".openshift_install_state.json",
    "kubeadmin-password",
    "osServicePrincipal.json",
    "osServiceAccount.json",
    "ovirt-config.yaml",
    "clouds.yaml",
    "secrets.yaml",
];

const NAME_STARTS: [&str; 9] = [
    "install-config.y",
    "agent-config.y",
    "cluster_manifest_",
    "postgresql-sosreport-",
    "Secret-",
    "id_rsa",
    "id_ed25519",
    "id_ecdsa",
    "sos_pgdump",
];

const EXTENSIONS: [&str; 9] = [
    "ign",
    "tfstate",
    "tfvars",
    "key",
    "pem",
    "p12",
    "pfx",
    "inspect",
    "kubeconfig",
];

/// Words that mark a secret in any file but a log, such as that of the `pull-secret-syncer` pod.
const NAME_WORDS: [&str; 3] = ["kubeconfig", "pull-secret", "pull_secret"];

const FOLDERS: [&str; 8] = [
    "/rendered-assets/",
    "/etc/assisted/",
    "/etc/assisted-service/",
    "/etc/pki/",
    "/machine_config_ondisk/",
    "/audit_logs/",
    "/machineconfigs/",
    "/core/secrets/",
];

/// Which configuration file `path` is, or is a copy of. Each also has a [`reason`] not to be read as text.
pub fn configuration(path: &str) -> Option<ConfigFile> {
    let rooted = format!("/{path}");
    let (folder, name) = rooted.rsplit_once('/')?;
    let file = match name {
        ".openshift_install_state.json" => ConfigFile::State,
        _ if plain_name(name) != name => return None,
        _ if name.starts_with("install-config.y") => ConfigFile::Install,
        _ if name.starts_with("agent-config.y") => ConfigFile::Agent,
        _ => return None,
    };
    let is_secret =
        folder.ends_with("/auth") || FOLDERS.iter().any(|secret| rooted.contains(secret));
    (!is_secret).then_some(file)
}

/// Why the file at `path` is not read, if it is not.
pub fn reason(path: &str) -> Option<&'static str> {
    let rooted = format!("/{path}");
    let (folder, name) = rooted.rsplit_once('/')?;
    let name = plain_name(name);
    let is_log = name.contains(".log") || folder.contains("/pods/");
    let is_secret = NAMES.contains(&name)
        || NAME_STARTS.iter().any(|start| name.starts_with(start))
        || name.starts_with("machineconfigs.")
        || (!is_log
            && name
                .split('.')
                .skip(1)
                .any(|extension| EXTENSIONS.contains(&extension)))
        || (!is_log && NAME_WORDS.iter().any(|word| name.contains(word)))
        || (!is_log && folder.ends_with("/auth"))
        || FOLDERS.iter().any(|secret| rooted.contains(secret));
    is_secret.then_some("may hold secrets, so it is never read")
}
