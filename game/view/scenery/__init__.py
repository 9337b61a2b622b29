"""What lies and stands where, whichever way it is looked at."""
