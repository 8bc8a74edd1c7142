"""Plays, by their cards."""

MESSAGES = {
    "play_onto": "{card:face} sobre {onto:face}",
    "play_to_space": "{card:face} a una columna vacía",
    "play_home": "{card:face} a su base",
    "play_draw": "robar",
    "play_finish": "el resto a las bases",
    "play_prepared": "{play} (antes, {first:joined})",
    "play_sent_home": "subir {cards:faces}",
    "play_brought_back": "bajar {cards:faces}",
}
