"""Write outputs safely, and keep temporary folders."""
