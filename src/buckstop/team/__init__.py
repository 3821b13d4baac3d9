"""What a team shares: users, their work, and sign-off."""
