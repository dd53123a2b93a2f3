# A Warning event is over when a later Normal event about the same object has the reason of its success.
# `once` marks a step that is never repeated. Its success also clears a warning of the same age, since `oc` rounds ages.
event_recoveries:
  - { success: Scheduled, clears: [FailedScheduling], once: true }
  # Not BackOff or Unhealthy: a container that crashes starts again and again.
  - { success: Started, clears: [FailedScheduling, FailedCreatePodSandBox, FailedMount, FailedAttachVolume, NetworkNotReady, Failed] }
  - { success: Pulling, clears: [FailedScheduling, FailedCreatePodSandBox, FailedMount, FailedAttachVolume, NetworkNotReady] }
  - { success: Pulled, clears: [FailedScheduling, FailedCreatePodSandBox, FailedMount, FailedAttachVolume, NetworkNotReady] }
  - { success: SuccessfulAttachVolume, clears: [FailedAttachVolume], once: true }
  - { success: SuccessfulCreate, clears: [FailedCreate] }
  - { success: ProvisioningSucceeded, clears: [ProvisioningFailed], once: true }
  - { success: EnsuredLoadBalancer, clears: [SyncLoadBalancerFailed] }
  # Update shows success, since a Machine is updated only once its instance exists. Create may only mean another try.
  - { success: Update, clears: [FailedCreate, FailedUpdate] }
