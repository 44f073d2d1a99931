"""What a brawl looks like: the draft, the room's clock, the pod and the standings."""
