"""The pages. Each class is given the few parts of the table that its subject needs."""
