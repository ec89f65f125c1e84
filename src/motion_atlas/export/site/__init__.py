"""What the pages draw, computed here so that they need only draw it."""
