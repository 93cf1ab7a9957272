"""The parts of BulkInferrer: its inputs, blocks of lines, records, and the output folder."""
