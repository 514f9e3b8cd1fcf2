"""Look at the graph that the CPU plugin really executes."""
