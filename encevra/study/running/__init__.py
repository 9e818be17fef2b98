"""Planning a study and running its episodes."""
