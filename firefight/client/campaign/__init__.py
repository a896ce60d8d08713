"""The screens of a campaign: choosing one, its route and forces, and a side's refit."""
