format: 1
title: The install folder still holds the state of an earlier attempt
role: cause
category: workstation
confidence: high
retry: will-not-help
leftover: true
match:
  - regex: 'There may already be a running cluster'
  - regex: 'terraform\.tfstate"? already exists'
  - regex: 'terraform state files alread|local infrastructure provisioning artifacts already exist'
explanation: >-
  create cluster has run in this folder before and cannot resume. It stops so as not to lose track of the resources
  that it made then.
workaround:
  - do: If the earlier install was only slow, wait for it instead.
    run: openshift-install wait-for install-complete --dir {{install_dir}}
    unless: { stage: [infrastructure] }
  - do: >-
      If the earlier cluster is not wanted, destroy it, using the old folder. This deletes its machines and disks, any
      networks and DNS records it made, and on Azure its whole resource group.
    run: openshift-install destroy cluster --dir {{install_dir}}
    destructive: true
  - do: >-
      Start again in a new, empty folder with a copy of install-config.yaml. The state is in a hidden file, so clearing
      the old folder is unreliable. Keep it while anything made from it exists: destroy cluster needs its metadata.json,
      and auth/ has the cluster's credentials.
verify:
  do: create cluster, in the new folder, goes on to create infrastructure.
references:
  - https://github.com/openshift/installer/blob/0bd82bcf655a/pkg/asset/cluster/cluster.go#L182
  - https://github.com/openshift/installer/issues/635
examples:
  match:
    - 'FATAL failed to load asset "Cluster": "terraform.tfstate" already exists.  There may already be a running cluster'
    - 'level=fatal msg=failed to load asset "Cluster": local infrastructure provisioning artifacts already exist. There may already be a running cluster'
