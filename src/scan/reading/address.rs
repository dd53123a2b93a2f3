//! Finds the server that a failed call was made to.

use std::ops::Range;
use std::sync::LazyLock;

use regex::bytes::{Regex, RegexBuilder};

use crate::parse::bytes::last_index;
use crate::scan::probe::Located;

/// How many bytes before an error its call is sought. A long signed URL may stand between them.
const FARTHEST: usize = 1500;
/// Go says this when it could not reach the proxy, whose address then follows.
const PROXY_CALL: &str = "proxyconnect tcp";

/// The server that a call went to. The ranges index the record's text.
#[derive(Default)]
pub struct Address {
    /// Where the call starts, as `Get "https://` does, if its error follows it directly.
    pub call: Option<usize>,
    pub host: Option<Range<usize>>,
    /// The host, with the port if that is written beside it.
    pub server: Option<Range<usize>>,
    pub port: Option<u16>,
    pub path: Option<Range<usize>>,
    pub is_proxy: bool,
}

fn compiled(pattern: &str) -> Regex {
    let pattern = pattern.replace("HOST", r"(?P<host>[\w.-]*\w|\[[0-9a-fA-F:]+\])");
    let regex = RegexBuilder::new(&pattern).unicode(false).build();
    regex.expect("the pattern is valid")
}

static URL: LazyLock<Regex> = LazyLock::new(|| {
    compiled(
        r#"(?P<call>\b(?:Get|Post|Put|Head|Patch|Delete|GET|POST|PUT|HEAD|PATCH|DELETE) "?)?(?P<scheme>https?)://(?:[^/\s"]*@)?HOST(?::(?P<port>\d+))?(?P<path>/[^\s"?]*)?"#,
    )
});

/// As Go, Python, curl and ssh name the other end of a connection.
static SOCKET: LazyLock<Regex> = LazyLock::new(|| {
    compiled(
        r"(?:(?P<call>dial tcp[46]? |(?:read|write) tcp \S+->)|host='|[Cc]onnect(?:ion)? to (?:host )?)HOST(?::|', port=| port )(?P<port>\d+)",
    )
});

impl Address {
    /// `error` is a mode's match, and `chain` is where its wrappers start.
    pub fn find(text: &str, chain: usize, error: &Located) -> Self {
        let mut near = chain.max(error.whole.start.saturating_sub(FARTHEST))..error.whole.end;
        near.start = text.ceil_char_boundary(near.start);
        let url = last(&URL, text, near.clone());
        let proxy_call = last_index(&text[near.clone()], PROXY_CALL);
        let proxy_call = proxy_call.map(|at| near.start + at);
        let mut address = match (url, proxy_call) {
            (url, Some(at)) => Self {
                call: url.and_then(|url| url.call).or(proxy_call),
                is_proxy: true,
                ..last(&SOCKET, text, at..near.end).unwrap_or_default()
            },
            (Some(url), None) if url.call.is_some() => url,
            (url, None) => last(&SOCKET, text, near).or(url).unwrap_or_default(),
        };
        // The name that was looked up, or that a certificate was checked for, is the surest.
        if let Some(name) = error.capture("name") {
            let known = address.host.clone().map(|host| &text[host]);
            if known != Some(&text[name.clone()]) {
                (address.server, address.port, address.path) = (Some(name.clone()), None, None);
            }
            address.host = Some(name);
        }
        // A call that is many layers from the error is only one of its wrappers.
        address
            .call
            .take_if(|call| !leads_straight_to(text, *call, error.whole.start));
        address
    }
}

/// Whether only the network's own layers stand between a call and its error.
fn leads_straight_to(text: &str, call: usize, error: usize) -> bool {
    const MOST_LAYERS: usize = 5;
    text.get(call..error)
        .is_none_or(|between| between.matches(": ").count() <= MOST_LAYERS)
}

fn last(regex: &Regex, text: &str, within: Range<usize>) -> Option<Address> {
    let groups = regex
        .captures_iter(&text.as_bytes()[within.clone()])
        .last()?;
    let range = |name: &str| {
        let found = groups.name(name)?;
        Some(within.start + found.start()..within.start + found.end())
    };
    let (host, port) = (range("host")?, range("port"));
    let server = match &port {
        Some(port) if port.start == host.end + 1 => host.start..port.end,
        _ => host.clone(),
    };
    let port = match (port, range("scheme")) {
        (Some(port), _) => text[port].parse().ok(),
        (None, Some(scheme)) if scheme.len() == "http".len() => Some(80),
        (None, _) => Some(443),
    };
    Some(Address {
        call: range("call").map(|call| call.start),
        host: Some(host),
        server: Some(server),
        port,
        path: range("path"),
        is_proxy: false,
    })
}
