# An error whose innermost part holds one of these says that something did not answer or did not end well, and not why.
# Good installs log such errors too, so `rules new` drafts no cause from one. Case is ignored. The list is wider than
# modes.yaml: a bare `timeout` or `exit status` is too vague to be read as a mode.
symptom_phrases:
  - timeout
  - timed out
  - deadline exceeded
  - context canceled
  - request canceled
  - waiting for
  - not ready
  - not yet
  - dial tcp
  - dial udp
  - connection refused
  - connection reset
  - connection lost
  - broken pipe
  - no route to host
  - network is unreachable
  - no such host
  - EOF
  - service unavailable
  - currently unable to handle the request
  - the server could not find the requested resource
  - internal server error
  - exit status
  - did not exit
  - failed with result
  - failed units
