"""What is made from an atlas: the site, figures, tables and the evaluation."""
