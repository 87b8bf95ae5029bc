"""The work behind each command, one package a command."""
