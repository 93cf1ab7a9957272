"""`rolecall serve`: a published model behind TF Serving's REST routes, with a page to try it on."""
