//! The tools that take credentials on their command lines, and where.
//!
//! A flag that says what it is, such as `--password`, is a key like any other, and needs no row here.

use Operands::{AfterUser, Any, Last, Plain};

pub struct Tool {
    /// Programs, or the subcommand that several share.
    pub names: &'static [&'static str],
    /// Flags whose value is a secret.
    pub secrets: &'static [&'static str],
    /// Flags whose value is a user, with a password after `:`, `%` or `,`.
    pub logins: &'static [&'static str],
    pub operands: Operands,
}

/// Which of a tool's other arguments may be a secret.
#[derive(Clone, Copy)]
pub enum Operands {
    Plain,
    /// Any that does not look like a name.
    Any,
    /// The same, and the last one whatever it looks like.
    Last,
    /// Those after a user's name, even a plain word.
    AfterUser,
}

const fn tool(
    names: &'static [&'static str],
    secrets: &'static [&'static str],
    logins: &'static [&'static str],
    operands: Operands,
) -> Tool {
    Tool {
        names,
        secrets,
        logins,
        operands,
    }
}

#[rustfmt::skip]
pub const TOOLS: &[Tool] = &[
    // oc, podman, docker, skopeo, helm, az, ibmcloud, rosa, vault and others.
    tool(&["login"], &["-p", "-t"], &["-u"], Any),
    tool(&["credential reset"], &["-p"], &[], Plain),
    tool(&["set data"], &[], &[], Any),
    // ipmitool, mc, virsh, PowerShell and Kickstart.
    tool(&["user set password", "alias set", "secret-set-value", "ConvertTo-SecureString", "rootpw"], &[], &[], Last),

    // HTTP and file transfer
    tool(&["curl"], &["--oauth2-bearer", "-b"], &["-u", "-U", "--user", "--proxy-user", "-E", "--cert"], Plain),
    tool(&["http"], &[], &["-a"], Plain),
    tool(&["etcdctl", "rclone", "lftp"], &[], &["-u", "--user"], Plain),
    tool(&["smbclient", "rpcclient"], &[], &["-U", "--user"], Plain),

    // Hypervisors, BMCs and storage
    tool(&["govc"], &[], &["-u", "--user", "-l"], Plain),
    tool(&["esxcli", "ncli", "vbmc", "ipmi-power", "ipmipower", "badfish"], &["-p"], &[], Plain),
    tool(&["fence_ipmilan", "fence_redfish", "fence_idrac", "fence_vmware_rest"], &["-p"], &[], Plain),
    tool(&["racadm", "idracadm7", "ilorest", "redfishtool", "SMCIPMITool"], &["-p"], &[], Any),
    tool(&["ipmitool"], &["-P", "-k", "-y"], &[], Any),
    tool(&["iscsiadm"], &[], &[], Any),
    tool(&["snmpwalk", "snmpget"], &["-c", "-A", "-X"], &[], Plain),

    // Accounts and directories
    tool(&["sshpass", "useradd", "usermod"], &["-p"], &[], Plain),
    tool(&["htpasswd", "mkpasswd", "wpa_passphrase"], &[], &[], AfterUser),
    tool(&["ldapsearch", "ldapadd", "ldapmodify", "ldapwhoami", "ldappasswd"], &["-w", "-s"], &[], Plain),
    tool(&["ipa-client-install"], &["-w"], &[], Plain),
    tool(&["nsupdate"], &["-y"], &[], Plain),

    // Keys and archives
    tool(&["ssh-keygen"], &["-N", "-P"], &[], Plain),
    tool(&["openssl"], &["-passin", "-passout", "-k", "-K"], &[], Plain),
    tool(&["openssl passwd"], &[], &[], Last),
    tool(&["pk12util"], &["-W", "-K"], &[], Plain),
    tool(&["keytool"], &["-new"], &[], Plain),
    tool(&["zip", "unzip"], &["-P"], &[], Plain),
    tool(&["7z", "7za"], &["-p"], &[], Plain),

    // Databases
    tool(&["mysql", "mariadb", "mongo", "mongosh", "mysqldump"], &["-p"], &[], Plain),
    tool(&["redis-cli"], &["-a"], &[], Plain),
    tool(&["sqlcmd"], &["-P"], &[], Plain),
];

/// Flags that name a user. Beside one, the value of any tool's `-p` is more readily taken for a password.
pub const USER_FLAGS: [&str; 5] = ["-u", "-U", "-l", "--user", "--username"];
/// Flags that name a host or an object.
pub const NAME_FLAGS: [&str; 7] = ["-H", "-h", "-n", "-r", "--host", "--name", "--server"];
