"""What finished matches leave: ratings, profiles, records and replays."""
