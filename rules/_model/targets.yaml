# The things that a failed call may have been made to. The first that fits the error's address is taken. `words` are
# used only when the error names no server. A site's own targets go ahead of these.
targets:
  # The cluster's own.
  - name: config-server
    called: the machine config server
    ports: [22623, 22624]
  - name: api-int
    called: the cluster's internal API
    hosts: ['api-int.*']
  - name: api
    called: the cluster's API
    ports: [6443]
    paths: ['/apis/*', '/api/v1/namespaces*', '/api/v1/nodes*']
    words:
      - Unable to connect to the server
      - The connection to the server
      - Kubernetes API
      - Unable to authenticate the request
      - candidate authority certificate "kube-
      - candidate authority certificate "root-ca
      - ClusterVersion
      - kube-apiserver
  - name: apps
    called: a route of the cluster
    hosts: ['*.apps.*']
  - name: local
    called: a program on the same machine
    hosts: [localhost, 'localhost.*', '127.*', '[::1]', 0.0.0.0]
  - name: service
    called: a service inside the cluster
    hosts: ['*.svc', '*.cluster.local', kubernetes, kubernetes.default, 'etcd-*', '_etcd-*', '172.30.*', '10.128.*', '10.129.*', '10.130.*', '10.131.*', '[fd01:*', '[fd02:*']
    ports: [2379, 2380, 10250, 10257, 10259, 5050, 6385, 6388, 8090]
    words: [failed calling webhook, etcdserver, error dialing backend, 'probe failed']
  - name: ssh
    called: a machine's SSH server
    ports: [22]
    words: ['ssh: ', SSH client]
  - name: metadata
    called: the platform's metadata service
    hosts: [169.254.169.254, metadata.google.internal]
  - name: hosted-service
    called: a Red Hat service
    hosts: [console.redhat.com, cloud.redhat.com, api.openshift.com, '*.api.openshift.com']

  - name: os-image
    called: the server of the OS image
    hosts: [rhcos.mirror.openshift.com, builds.coreos.fedoraproject.org, 'rhcos-redirector.*', 'releases-art-rhcos.*']
    paths: ['*.ova', '*.qcow2', '*.qcow2.gz', '*.qcow2.xz', '*.iso']
    words: [failed to use cached, base ISO image]

  # The platforms' APIs.
  - name: aws
    called: AWS
    like: platform
    hosts: ['*.amazonaws.com', '*.amazonaws.com.cn', '*.api.aws']
    words: [platform.aws, 'operation error ', 'request id: ']
  - name: azure
    called: Azure
    like: platform
    hosts: ['*.azure.com', '*.windows.net', '*.usgovcloudapi.net', '*.chinacloudapi.cn', 'login.microsoftonline.*', graph.microsoft.com]
    words: [platform.azure, autorest/azure]
  - name: gcp
    called: Google Cloud
    like: platform
    hosts: ['*.googleapis.com']
    words: [platform.gcp, 'googleapi: ']
  - name: ibmcloud
    called: IBM Cloud
    like: platform
    hosts: ['*.cloud.ibm.com', '*.appdomain.cloud']
    words: [platform.ibmcloud, platform.powervs]
  - name: esxi
    called: an ESXi host
    like: platform
    paths: ['/nfc/*']
  - name: vcenter
    called: vCenter
    like: platform
    paths: [/sdk, '/rest/com/vmware/*']
    words: [platform.vsphere, vCenter]
  - name: prism
    called: Prism Central
    like: platform
    ports: [9440]
    paths: ['/api/nutanix/*']
    words: [platform.nutanix]
  - name: ovirt
    called: the oVirt engine
    like: platform
    paths: ['/ovirt-engine/*']
    words: [platform.ovirt]
  - name: openstack
    called: OpenStack
    like: platform
    ports: [13000, 8774, 13774, 8776, 13776, 9292, 13292, 9696, 13696, 9876, 13876, 13808]
    paths: ['*/v3/auth/tokens']
    words: [platform.openstack]
  - name: platform
    called: the platform's API
    hosts: ['*.aliyuncs.com']
    words: ['Internal error: ', pre-provisioning, failed to create cluster]
  - name: bmc
    called: a BMC
    paths: ['/redfish/*']
    words: [Redfish]
  - name: registry
    called: the registry
    hosts: [quay.io, '*.quay.io', registry.redhat.io, 'registry.*', '*.docker.io']
    paths: [/v2/, '*/manifests/*', '*/blobs/*']
    words: [pinging container registry, pinging docker registry, 'docker://', reading manifest, reading blob]

  # What the kernel keeps, and what operators make for each other.
  - name: runtime-file
    called: a file that the system keeps
    files: ['/proc/*', '/sys/*', '/run/*', '/var/run/*', '/etc/kubernetes/*', '/var/lib/kubelet/*', '/etc/cni/*', '/var/log/pods/*']
  - name: supplied-object
    called: an object that the administrator supplies
    objects: ['*credentials', '*-creds', '*pull-secret', '*bmc-secret', user-ca-bundle, cloud-provider-config]
  - name: generated-object
    called: an object that an operator makes
    objects: ['v4-0-config-*', '*-tls', '*-cert', '*-certs', '*-certs-*', '*serving*', '*-ca', '*-ca.crt', '*-ca-bundle', '*-token', '*-token-*', '*-bootstrap', '*-kubeconfig']

  # These stand for whatever no other fits, and are found by name.
  - name: proxy
    called: the proxy
  - name: server
    called: a server
  - name: address
    called: a server
  - name: unnamed
    called: a server
  - name: file
    called: a file
  - name: object
    called: an object
  - name: program
    called: a program
