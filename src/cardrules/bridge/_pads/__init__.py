"""The score pads: one module for each way of scoring."""
