"""What follows a race: the results, what is added to the totals, and the way on."""
