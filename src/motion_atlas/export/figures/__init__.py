"""Results in forms for papers and other programs: figures, tables and a Newick tree."""
