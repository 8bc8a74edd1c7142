"""Why a certificate is refused."""

MESSAGES = {
    "certificate_too_large": "línea {line}: el certificado ocupa más de 1 GiB",
    "certificate_heading": 'línea {line}: un certificado empieza por "klondike-certificate 1"',
    "certificate_version": "línea {line}: aquí solo se conoce la versión 1 del certificado",
    "certificate_position": "línea {line}: no es una posición válida, tal como la escribe klondike",
    "certificate_count": "línea {line}: no es un número de patrones",
    "certificate_pattern": "línea {line}: no es un patrón válido",
    "certificate_hint": "línea {line}: una referencia no es el número de ningún patrón",
    "certificate_cut": "falta la línea {line}: el certificado está cortado",
    "certificate_surplus": "línea {line}: hay texto tras el último patrón del certificado",
    "certificate_start": "línea {line}: el primer patrón no incluye la posición",
    "certificate_win": "línea {line}: el patrón incluye una partida ganada",
    "certificate_draw": "línea {line}: al robar se sale del patrón",
    "certificate_move": "línea {line}: al mover {card:the} se sale de la demostración",
    "certificate_too_hard": "línea {line}: comprobarlo cuesta mucho más que un certificado real",
}
