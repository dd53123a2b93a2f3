# Rulings and advice for combinations of actor, target and mode. A list that is left out matches all. The steps of every
# entry that fits are shown, in this order. For each other key, the first entry that sets it wins.
pairs:
  # Symptoms. A rule may still know one of these as a cause, as with a missing record for api-int.
  - targets: [api, api-int, config-server, apps]
    modes: &any-but-certificates [unresolvable, unreachable, untrusted, unauthorized, forbidden, not-found, conflict, exists, throttled, server-error]
    symptom: the cluster's own endpoints fail like this until it is up, whatever holds it back
  - targets: [local, service, ssh, metadata]
    modes: *any-but-certificates
    symptom: a part of the cluster or of the machine fails like this whenever it is not ready
  - targets: [local, service]
    modes: [wrong-name]
    symptom: a part of the cluster serves another certificate until its own is issued
  - actors: &in-cluster [bootstrap, agent, node, pod, optional-operator, hypervisor]
    targets: [address, unnamed]
    modes: *any-but-certificates
    symptom: nothing shows that the other end is outside the cluster
  - actors: [bootstrap, node, pod, optional-operator]
    targets: [hosted-service]
    symptom: an install does not need this service
  - actors: [optional-operator]
    modes: *any-but-certificates
    symptom: an install does not need what this operator fetches
  - actors: *in-cluster
    targets: [runtime-file]
    modes: [file-missing, file-denied, read-only]
    symptom: such files come and go as a node starts
  - targets: [generated-object]
    symptom: an operator makes this object once what it needs is up

  # Leads.
  - actors: [playbook, program]
    targets: [unnamed]
    modes: [unreachable, unauthorized, forbidden, not-found, conflict, exists, throttled, server-error]
    lead: the error does not say what was called
  - actors: *in-cluster
    modes: [not-found, conflict, exists]
    lead: controllers ask for what is not there yet, and repeat what is already done
  - actors: *in-cluster
    modes: [file-missing, file-denied, read-only, port-in-use, program-missing]
    lead: services probe for files and programs, and wait for ports, when all is well
  - actors: [playbook, program]
    modes: [file-missing]
    lead: a file is often missing because an earlier step failed to make it
  - actors: [bootstrap, agent, node, pod, optional-operator, playbook, program]
    targets: [object]
    modes: [object-missing]
    lead: another part may have failed to make the object

  # Categories.
  - actors: [installer, playbook]
    modes: [disk-full, file-denied, file-missing, read-only, disk-fault, exhausted, port-in-use, cannot-start, program-missing]
    category: workstation
  - actors: [program]
    modes: [file-denied, cannot-start, program-missing]
    category: workstation
  - targets: [registry]
    modes: [forbidden]
    category: credentials
  - targets: [registry, os-image]
    modes: [not-found, forbidden]
    category: image
  - targets: [bmc]
    modes: [server-error]
    category: host
  - targets: [supplied-object]
    modes: [object-missing]
    steps:
      - do: >-
          No operator makes {{object}} by itself. It comes from install-config.yaml or from a manifest, which with
          credentialsMode Manual you must put in the install folder's manifests before the install.

  # Whose resolver, proxy and trust store.
  - actors: [installer, playbook, program]
    targets: [aws, azure, gcp, ibmcloud]
    modes: [no-such-name]
    steps:
      - do: Check the region and any service endpoints in install-config.yaml, since the name is made from them.
  - actors: [installer]
    targets: [esxi]
    modes: [unresolvable, unreachable]
    steps:
      - do: The image is uploaded straight to an ESXi host, so the installer must resolve and reach every host as well as vCenter.
  - actors: [bootstrap, agent, node]
    modes: [unresolvable]
    steps:
      - do: >-
          A machine takes its resolvers from DHCP, from the subnet's settings or from its static network configuration.
          See what this one was given, and correct it at that source, so that the other machines get it too.
        run: nmcli -f IP4.DNS,IP6.DNS device show
  - actors: [pod]
    modes: [unresolvable]
    steps:
      - do: >-
          Pods ask the cluster's DNS, which forwards to the node's resolvers. If the name resolves on the node, the fault
          is in the cluster's DNS or pod network.
        run: oc -n openshift-dns get pods -o wide
  - targets: [proxy]
    actors: [installer, playbook, program]
    steps:
      - do: This proxy comes from HTTPS_PROXY or HTTP_PROXY in the environment. Correct or unset them.
        run: env | grep -i _proxy | sed 's|=.*@|=***@|'
  - targets: [proxy]
    actors: *in-cluster
    steps:
      - do: This proxy comes from httpProxy and httpsProxy in install-config.yaml. Check its name and port there.
  - actors: [installer, playbook, program]
    targets: &outside [platform, registry, os-image, bmc, hosted-service, server, address]
    modes: [unreachable]
    steps:
      - do: >-
          If this machine reaches {{target}} only through a proxy, set HTTPS_PROXY in its environment. The proxy in
          install-config.yaml is for the cluster's machines.
  - actors: [bootstrap, agent, node, pod]
    targets: *outside
    modes: [unreachable]
    steps:
      - do: >-
          Give the machine network a way to {{target}}: a route or NAT, or a proxy under `proxy` in install-config.yaml.
          Check too that its address lies outside clusterNetwork and serviceNetwork.
  - actors: [bootstrap, agent, node, pod]
    targets: [registry]
    modes: [unresolvable, unreachable]
    steps:
      - do: If the network is meant to be disconnected, mirror the images, and name the mirror in imageDigestSources.
  - actors: [bmc]
    modes: [unresolvable, unreachable, untrusted]
    steps:
      - do: The BMC fetches the image itself, with its own resolver, routes and trust store, so correct those in its settings.
  - actors: [installer, playbook, program, hypervisor]
    modes: [untrusted]
    steps:
      - do: >-
          Get the CA from whoever runs {{target}}. On {{where}}, copy it to /etc/pki/ca-trust/source/anchors/ (on RHEL and
          Fedora), and rebuild the trust store. additionalTrustBundle is for the cluster's machines, and does not apply here.
        run: sudo update-ca-trust extract
  - actors: [bootstrap, agent, node, pod]
    modes: [untrusted]
    steps:
      - do: >-
          Get the CA from whoever runs {{target}}, and put it in additionalTrustBundle in install-config.yaml. Set
          additionalTrustBundlePolicy to Always, where the release has it, so that operators get it without a proxy too.
          Machines that already exist were made without it.

  # Whose credentials.
  - actors: [installer]
    targets: [aws]
    modes: &refusals [unauthorized, forbidden]
    steps:
      - do: See which identity the installer's environment and ~/.aws give.
        run: aws sts get-caller-identity
  - actors: [installer]
    targets: [azure]
    modes: *refusals
    steps:
      - do: The installer signs in with ~/.azure/osServicePrincipal.json, or the file that AZURE_AUTH_LOCATION names.
  - actors: [installer]
    targets: [gcp]
    modes: *refusals
    steps:
      - do: The installer signs in with the key that GOOGLE_APPLICATION_CREDENTIALS or GOOGLE_CREDENTIALS gives, or with ~/.gcp/osServiceAccount.json.
  - actors: [installer]
    targets: [ibmcloud]
    modes: *refusals
    steps:
      - do: The installer signs in with the API key in IC_API_KEY.
  - actors: [installer]
    targets: [vcenter, prism]
    modes: *refusals
    steps:
      - do: The installer signs in with the user and password under `platform` in install-config.yaml.
  - actors: [installer]
    targets: [openstack]
    modes: *refusals
    steps:
      - do: The installer signs in with the entry of clouds.yaml that platform.openstack.cloud names.
  - actors: [installer]
    targets: [ovirt]
    modes: *refusals
    steps:
      - do: The installer signs in with ~/.ovirt/ovirt-config.yaml.
  - actors: [pod]
    targets: [platform]
    modes: *refusals
    steps:
      - do: An operator signs in with the secret that its CredentialsRequest names. Find that secret.
        run: oc -n openshift-cloud-credential-operator get credentialsrequests -o custom-columns=NAME:.metadata.name,NAMESPACE:.spec.secretRef.namespace,SECRET:.spec.secretRef.name
  - targets: [registry]
    modes: *refusals
    steps:
      - do: The pull secret needs an entry under `auths` for this registry, with its port if it has one.
  - targets: [bmc]
    modes: *refusals
    steps:
      - do: A host's BMC user and password come from its `bmc` entry in install-config.yaml, or from its BareMetalHost's secret.

  # Where a missing thing was named.
  - targets: [registry]
    modes: [not-found]
    steps:
      - do: Check the image's name and digest. With a mirror, copy this release to it again.
  - targets: [os-image]
    modes: [not-found, forbidden]
    steps:
      - do: Check the URL in the platform's image field, such as clusterOSImage or bootstrapOSImage.
  - actors: [installer]
    modes: [disk-full]
    steps:
      - do: The installer writes to the install folder, to ~/.cache and to the temporary folder. TMPDIR and XDG_CACHE_HOME move the last two.
  - actors: [bootstrap, agent, node, pod]
    modes: [disk-full]
    steps:
      - do: A machine of the cluster needs a disk of 100 GB or more, and more memory if the full file system is held in RAM.
  - actors: *in-cluster
    modes: [cannot-start]
    steps:
      - do: Check that the release image, the machine's OS image and its CPU are of one release and architecture.
