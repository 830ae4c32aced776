"""A node's part in a cluster, and the replication of tables between nodes."""
