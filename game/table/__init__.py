"""The one table, which is given an `Activity` to show."""
