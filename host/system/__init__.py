"""What the host needs of the machine: folders, files, the log and restarts."""
