"""Taking a Debian or Ubuntu server to a salon on HTTPS: a systemd service behind Caddy, and its upgrades."""
