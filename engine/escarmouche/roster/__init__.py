"""Fighters kept between fights: their stored form, the files that they come from, and the backup of everything."""
