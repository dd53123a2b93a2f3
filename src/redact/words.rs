//! Tells a secret from the words, names and paths that errors put in the same places.

use std::sync::OnceLock;

use foldhash::HashSet;

/// Words in lower case, with white space between them.
pub struct WordList {
    words: &'static str,
    set: OnceLock<HashSet<&'static str>>,
}

impl WordList {
    pub const fn new(words: &'static str) -> Self {
        Self {
            words,
            set: OnceLock::new(),
        }
    }

    /// Ignores case.
    pub fn contains(&self, word: &str) -> bool {
        let set = self
            .set
            .get_or_init(|| self.words.split_ascii_whitespace().collect());
        if word.bytes().any(|byte| byte.is_ascii_uppercase()) {
            return set.contains(&*word.to_ascii_lowercase());
        }
        set.contains(word)
    }
}

/// Words that say what went wrong, or that there is no value.
static COMPLAINTS: WordList = WordList::new(
    "aborted bad can't cannot canceled cancelled could couldn't deadline denied does doesn't empty eof error
     exceeded exit expected expired failed failure false forbidden illegal inappropriate incorrect interrupt
     interrupted invalid malformed mismatch missing must nil <nil> no none not null refused rejected required reset
     should timed timeout too true unable unauthorized unavailable unexpected unknown unreachable unset unsupported
     wrong",
);

/// Words that carry a sentence on.
static LINKS: WordList = WordList::new(
    "a after an and are argument as at because but by can flag for from has have if in instead is may of on option or
     please requires so than that the then this to via was were when which while will with without",
);

/// Words that advice and commands are made of. One may also be a weak password or a host's name, but it tells
/// nothing of a site, and replacing it everywhere would ruin the report.
pub static EVERYDAY: WordList = WordList::new(
    "access account adm admin administrator agent all ansible api apiserver app apps assets assisted auth
     authentication aws azure baremetal base bastion bin bmc boot bootstrap bucket build bundle cache capi cert
     certificate certs check ci client cloud cluster clusters compute config configuration connection console container
     control controller core create credentials crio daemon data database datacenter datastore default demo dev device
     dhcp diagnostics dir disk dns docker domain endpoint engine env error etc etcd example external file folder
     gateway gather gcp get git global google group guests home host hosts http https iam id ignition image images info
     infra infrastructure ingress install installation installer instance int internal internalsso ip ironic java key
     keystone kube kubeadmin kubeconfig kubelet kubernetes lib libvirt linux list local localdomain localhost log login
     logs machine machines main management manager manifests master masters metadata metal3 mirror monitoring name
     namespace net network networking new node nodes none ntp nutanix oauth object oc okd openshift openstack operator
     operators opt os ostree output ovirt ovn pass passwd password path plane platform pod podman policy pool port
     private project provider provisioner provisioning proxy public pull quay quota redhat region registry release
     request resource rhcos rhel role root route router rpm run runner secret secrets server service services shared
     skus source spec ssh stack state status storage subnet system systemd target template tenant terraform test tmp
     token type unknown url usage user username users usr v1 v2 v3 value var vcenter version vm vmware volume vpc
     vsphere work worker workers workloads www zone",
);

/// Terms that have digits in them.
static TERMS: WordList = WordList::new(
    "aarch64 aes128 aes256 base64 ed25519 metal3 oauth2 pkcs11 pkcs12 ppc64le route53 rsa2048 rsa4096 sha256 sha384 sha512
     x86_64",
);

const SHORTEST_RANDOM: usize = 6;

fn bare(word: &str) -> &str {
    word.trim_matches([':', ',', '.', ';', '(', ')', '[', ']', '{', '}', '"', '\''])
}

pub fn is_complaint(word: &str) -> bool {
    COMPLAINTS.contains(bare(word))
}

pub fn is_prose(word: &str) -> bool {
    is_complaint(word) || LINKS.contains(bare(word))
}

/// Letters with digits, or with signs that no name has. Not a URL, a path, an error's code or an object's name.
pub fn looks_random(word: &str) -> bool {
    let has = |class: fn(&u8) -> bool| word.as_bytes().iter().any(class);
    word.len() >= SHORTEST_RANDOM
        && has(u8::is_ascii_alphabetic)
        && (has(u8::is_ascii_digit)
            || word.ends_with('=')
            || word
                .trim_end_matches('!')
                .contains(['!', '#', '^', '&', '+']))
        && !word.ends_with(':')
        && !word.contains("://")
        && !is_path(word)
        && !is_object_name(word)
        && !TERMS.contains(word)
}

/// A stricter test, for places that more often hold a name: not `mirror01`, `Users.2.Name` or `a=b1`.
pub fn looks_generated(word: &str) -> bool {
    const MOST_DIGITS_IN_NAME: usize = 2;
    let stem = word.trim_end_matches(|character: char| character.is_ascii_digit());
    let is_numbered = word.len() - stem.len() <= MOST_DIGITS_IN_NAME
        && stem.bytes().all(|byte| byte.is_ascii_lowercase());
    looks_random(word)
        && !is_numbered
        && word.matches('.').count() < 2
        && !word.trim_end_matches('=').contains([' ', '=', '{'])
}

/// Such as `router-certs`, `kube-system/aws-creds` or `10.0.0.1:443`.
pub fn is_object_name(word: &str) -> bool {
    const SHORTEST_HEX_KEY: usize = 16;
    const SEPARATORS: [char; 4] = ['-', '/', '.', ':'];
    let is_hex = word.len() >= SHORTEST_HEX_KEY
        && word
            .bytes()
            .all(|byte| byte.is_ascii_hexdigit() || byte == b'-');
    let is_login = word.split_once(':').is_some_and(|(user, password)| {
        user.bytes().all(|byte| byte.is_ascii_lowercase())
            && password.contains(char::is_alphabetic)
            && !password.contains(SEPARATORS)
    });
    !is_hex
        && !is_login
        && word.contains(SEPARATORS)
        && word.chars().all(|character| {
            matches!(character, 'a'..='z' | '0'..='9') || SEPARATORS.contains(&character)
        })
}

/// Whether `word` looks like a file's path. Base64 may start with a slash too, so the first folder must be in lower
/// case, or be `Users`.
pub fn is_path(word: &str) -> bool {
    const EXTENSIONS: [&str; 8] = [
        ".json", ".yaml", ".yml", ".txt", ".pem", ".key", ".crt", ".ign",
    ];
    let top_folder = word.strip_prefix('/').and_then(|rest| rest.split_once('/'));
    top_folder
        .is_some_and(|(top, _)| top == "Users" || top.bytes().all(|byte| byte.is_ascii_lowercase()))
        || ["./", "../", "~/"]
            .iter()
            .any(|start| word.starts_with(start))
        || EXTENSIONS.iter().any(|extension| word.ends_with(extension))
}

/// What a script, a manual or another redactor puts in a secret's place.
pub fn is_placeholder(value: &str) -> bool {
    let is_variable = value.strip_prefix('$').is_some_and(|name| {
        name.starts_with(['{', '('])
            || name
                .bytes()
                .all(|byte| byte.is_ascii_uppercase() || byte == b'_')
    });
    is_variable
        || (value.starts_with('<') && value.ends_with('>'))
        || value.starts_with("{{")
        || value.bytes().all(|byte| b"*xX-.\x1a".contains(&byte))
        || ["redacted", "hidden", "sensitive", "masked"]
            .iter()
            .any(|word| bare(value).eq_ignore_ascii_case(word))
}
