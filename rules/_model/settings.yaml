# Facts about how the install and its hosts are set up, which cross-checks compare. The most trusted source comes first.
facts:
  - name: configured-domain
    match: [{ kind: InstallConfig, show: status.clusterDomain, capture: { value: status.clusterDomain } }]
  - name: api-vip
    match: [{ kind: InstallConfig, show: status.apiVIPs, capture: { value: status.apiVIPs } }]
  - name: api-vip
    match:
      - { kind: Infrastructure, show: status.platformStatus.baremetal.apiServerInternalIP, capture: { value: status.platformStatus.baremetal.apiServerInternalIP } }
      - { kind: Infrastructure, show: status.platformStatus.vsphere.apiServerInternalIP, capture: { value: status.platformStatus.vsphere.apiServerInternalIP } }
      - { kind: Infrastructure, show: status.platformStatus.nutanix.apiServerInternalIP, capture: { value: status.platformStatus.nutanix.apiServerInternalIP } }
      - { kind: Infrastructure, show: status.platformStatus.openstack.apiServerInternalIP, capture: { value: status.platformStatus.openstack.apiServerInternalIP } }
      - { kind: Infrastructure, show: status.platformStatus.ovirt.apiServerInternalIP, capture: { value: status.platformStatus.ovirt.apiServerInternalIP } }
  - name: ingress-vip
    match: [{ kind: InstallConfig, show: status.ingressVIPs, capture: { value: status.ingressVIPs } }]
  - name: ingress-vip
    match:
      - { kind: Infrastructure, show: status.platformStatus.baremetal.ingressIP, capture: { value: status.platformStatus.baremetal.ingressIP } }
      - { kind: Infrastructure, show: status.platformStatus.vsphere.ingressIP, capture: { value: status.platformStatus.vsphere.ingressIP } }
      - { kind: Infrastructure, show: status.platformStatus.nutanix.ingressIP, capture: { value: status.platformStatus.nutanix.ingressIP } }
      - { kind: Infrastructure, show: status.platformStatus.openstack.ingressIP, capture: { value: status.platformStatus.openstack.ingressIP } }
      - { kind: Infrastructure, show: status.platformStatus.ovirt.ingressIP, capture: { value: status.platformStatus.ovirt.ingressIP } }
  - name: machine-network
    match: [{ kind: InstallConfig, show: status.machineNetwork, capture: { value: status.machineNetwork } }]
  - name: pod-network
    match: [{ kind: InstallConfig, show: status.clusterNetwork, capture: { value: status.clusterNetwork } }]
  - name: service-network
    match: [{ kind: InstallConfig, show: status.serviceNetwork, capture: { value: status.serviceNetwork } }]
  - name: user-load-balancer
    value: 'true'
    match:
      - { kind: InstallConfig, where: { status.userLoadBalancer: 'true' } }
      - { kind: Infrastructure, where: { status.platformStatus.type: [None, External] } }
      - { kind: Infrastructure, where: { status.platformStatus.baremetal.loadBalancer.type: UserManaged } }
      - { kind: Infrastructure, where: { status.platformStatus.vsphere.loadBalancer.type: UserManaged } }
      - { kind: Infrastructure, where: { status.platformStatus.nutanix.loadBalancer.type: UserManaged } }
      - { kind: Infrastructure, where: { status.platformStatus.openstack.loadBalancer.type: UserManaged } }
      - { kind: Infrastructure, where: { status.platformStatus.ovirt.loadBalancer.type: UserManaged } }
  - name: single-node
    value: 'true'
    match:
      - { kind: InstallConfig, where: { status.controlPlaneReplicas: '1' } }
      - { kind: Infrastructure, where: { status.controlPlaneTopology: SingleReplica } }
  - name: proxy
    match: [{ kind: InstallConfig, show: status.proxy, capture: { value: status.proxy } }]
  - name: mirrors
    match: [{ kind: InstallConfig, show: status.mirrors, capture: { value: status.mirrors } }]
  - name: trust-bundle
    match: [{ kind: InstallConfig, show: status.trustBundle, capture: { value: status.trustBundle } }]
  - name: fips
    match: [{ kind: InstallConfig, show: status.fips, capture: { value: status.fips } }]

  - name: host-address
    match:
      - { kind: HostAddress, capture: { value: metadata.name, host: metadata.namespace, host_id: metadata.uid } }
  - name: inventory-address
    match:
      - kind: HostAddress
        where: { status.source: inventory }
        capture: { value: metadata.name, host: metadata.namespace, host_id: metadata.uid }
  - name: host-mac
    match:
      - { kind: HostAddress, capture: { value: status.mac, host: metadata.namespace, host_id: metadata.uid } }
  - name: host-gateway
    match:
      - { kind: HostRoute, capture: { value: metadata.name, host: metadata.namespace, host_id: metadata.uid } }
  # The bootstrap machine does not become a node, so its name cannot clash with a node's.
  - name: host-name
    match:
      - kind: HostName
        where: { status.role: { not: bootstrap } }
        capture: { value: metadata.name, host: metadata.namespace, host_id: metadata.uid }
