"""Pure steps before the deal: seats, sides, invitations and the queue."""
