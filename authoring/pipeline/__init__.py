"""The only place that joins the stages. The commands, the studio and the public API call it."""
