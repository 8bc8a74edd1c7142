"""Plays, by their cards."""

MESSAGES = {
    "play_onto": "{card:face} onto {onto:face}",
    "play_to_space": "{card:face} to an empty column",
    "play_home": "{card:face} home",
    "play_draw": "draw",
    "play_finish": "the rest home",
    "play_prepared": "{play} (first {first:joined})",
    "play_sent_home": "{cards:faces} home",
    "play_brought_back": "{cards:faces} back",
}
