"""What the salon keeps on disk: the schema, its migrations, and the queries."""
