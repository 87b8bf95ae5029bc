"""What is stored under records/, and nothing else."""
