"""The arithmetic that a worked solution prints: finding it, and printing it so that a calculator agrees."""
