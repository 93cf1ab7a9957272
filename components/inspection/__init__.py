"""Looking inside a published model: its forget gates, or a DNC's reads and writes."""
