"""Why a certificate is refused."""

MESSAGES = {
    "certificate_too_large": "line {line}: the certificate is larger than 1 GiB",
    "certificate_heading": 'line {line}: a certificate starts with "klondike-certificate 1"',
    "certificate_version": "line {line}: only version 1 of the certificate format is known here",
    "certificate_position": "line {line}: this is not a valid position, as klondike writes one",
    "certificate_count": "line {line}: this is not a number of patterns",
    "certificate_pattern": "line {line}: this is not a valid pattern",
    "certificate_hint": "line {line}: a hint is not the number of a pattern",
    "certificate_cut": "line {line} is missing: the certificate is cut short",
    "certificate_surplus": "line {line}: there is text after the certificate's last pattern",
    "certificate_start": "line {line}: the first pattern does not hold the position",
    "certificate_win": "line {line}: the pattern holds a won game",
    "certificate_draw": "line {line}: a draw leads out of the pattern",
    "certificate_move": "line {line}: moving {card:the} leads out of the proof",
    "certificate_too_hard": "line {line}: checking takes far more work than a real proof needs",
}
