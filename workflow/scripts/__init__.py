"""One script for each rule, with its name: read the inputs, call the library, write the outputs."""
