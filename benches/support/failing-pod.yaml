- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2024-03-05T10:00:00Z"
    labels:
      app: store
    name: store-NUMBER
    namespace: lab
    resourceVersion: "NUMBER"
    uid: 7f3c1d52-0b7e-4c55-9a41-00000NUMBER
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2024-03-05T10:00:00Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2024-03-05T10:00:00Z"
      message: 'containers with unready status: [main]'
      reason: ContainersNotReady
      status: "False"
      type: Ready
    containerStatuses:
    - containerID: cri-o://5d1f0c9be2a84c7f93b6e1d07a4c82f35d1f0c9be2a84c7f93b6e1d07a4c82f3
      image: registry.example.com/lab/store@sha256:0a1b2c3d4e5f60710a1b2c3d4e5f60710a1b2c3d4e5f60710a1b2c3d4e5f6071
      imageID: registry.example.com/lab/store@sha256:0a1b2c3d4e5f60710a1b2c3d4e5f60710a1b2c3d4e5f60710a1b2c3d4e5f6071
      lastState:
        terminated:
          exitCode: 1
          finishedAt: "2024-03-05T10:15:00Z"
          message: 'failed to open the store: the disk rejected the request'
          reason: Error
          startedAt: "2024-03-05T10:14:58Z"
      name: main
      ready: false
      restartCount: 7
      started: false
      state:
        waiting:
          message: back-off 5m0s restarting failed container=main pod=store-NUMBER_lab(7f3c1d52-0b7e-4c55-9a41-00000NUMBER)
          reason: CrashLoopBackOff
    phase: Running
    qosClass: Burstable
    startTime: "2024-03-05T10:00:00Z"
