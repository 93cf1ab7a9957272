"""What `rolecall label` does between its arguments and its output: lines, requests, answers."""
