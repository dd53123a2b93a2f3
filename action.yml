name: OpenShift install triage
description: Names the root cause of a failed OpenShift install, in the step summary and as annotations
inputs:
  path:
    description: Folders, files or archives to analyze, one on each line
    required: true
  run:
    description: A bash script that runs the installer. The step then ends with its status. Without one, the step never fails
    default: ''
  stop-when-blocked:
    description: With run, true interrupts the script as soon as a cause is found that waiting will not clear
    default: 'false'
  artifacts:
    description: Where the four report files go
    default: triage-report
  rules:
    description: A folder of your own rules
    default: ''
  time-limit:
    description: How long to read before giving a partial report
    default: 5m
outputs:
  verdict:
    description: diagnosed, undetermined, healthy or inconclusive
    value: ${{ steps.triage.outputs.verdict }}
  rule:
    description: The id of the rule whose cause failed or blocked the install, or none
    value: ${{ steps.triage.outputs.rule }}
  retry:
    description: may-help, will-not-help or unknown
    value: ${{ steps.triage.outputs.retry }}
  fingerprint:
    description: The same for the same failure on another cluster
    value: ${{ steps.triage.outputs.fingerprint }}
runs:
  using: composite
  steps:
    - id: triage
      shell: bash
      run: 'exec "$GITHUB_ACTION_PATH/deploy/github-action.sh"'
      env:
        TRIAGE_PATHS: ${{ inputs.path }}
        TRIAGE_RUN: ${{ inputs.run }}
        TRIAGE_STOP_WHEN_BLOCKED: ${{ inputs.stop-when-blocked }}
        TRIAGE_ARTIFACTS: ${{ inputs.artifacts }}
        TRIAGE_RULES: ${{ inputs.rules }}
        TRIAGE_TIME_LIMIT: ${{ inputs.time-limit }}
