"""A collection: its clips, labels, audit, maps and tree, and the questions that it answers."""
