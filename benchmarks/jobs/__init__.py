"""One module for each job: it runs its contestants in turn, and returns rows of the table."""
