"""What goes on between requests: reading the class list from the LMS, and sending it scores."""
