"""From the rows that a query found to a plan, its written reply and the `result` output."""
