"""Reading and writing deals, positions and moves."""

MESSAGES = {
    "words_position": "posicion|posiciones",
    "words_deal": "reparto|repartos|partida|semilla",
    "words_source": "fuente|programa",
    "words_rules": "reglas",
    "words_draw": "robo|robar",
    "words_redeals": "vueltas al mazo|vuelta al mazo|vueltas|vuelta",
    "words_foundation_return": "retorno de las bases|retorno",
    "read_at_line": "línea {line}: {what}",
    "read_through": "{what} (el bloque termina en la línea {last})",
    "read_nothing": "el texto no contiene ningún reparto",
    "read_several": (
        "el texto contiene varios repartos (uno en la línea {first} y otro en la {second}): "
        "usa read_each"
    ),
    "read_unknown": (
        "{text} no es un reparto en ningún formato conocido: usa una línea de posición, una "
        "cadena de dígitos, una lista de 52 cartas, un tablero con 'Talon:', los montones "
        "numerados de Klondike-Solver, el JSON de Solvitaire o de lonelybot, o una partida "
        "guardada con klondike, KPat o PySolFC"
    ),
    "read_printed_table": (
        "esta es la mesa que imprime Solvitaire y no se puede leer: usa su formato JSON"
    ),
    "read_newer": "la versión {version} del formato necesita un klondike más reciente",
    # Files.
    "read_too_large": "el texto ocupa más de {mebibytes} MiB",
    "read_long_line": "la línea ocupa más de {mebibytes} MiB",
    "read_not_text": "esto no es texto plano, sino {what}",
    "read_is_zip": "un archivo zip, una hoja de cálculo o un documento",
    "read_is_document": "una hoja de cálculo o un documento",
    "read_is_gzip": "un archivo comprimido con gzip",
    "read_is_pdf": "un PDF",
    "read_is_rich_text": "texto enriquecido",
    "read_is_picture": "una imagen",
    "read_is_binary": "datos binarios",
    "read_is_program": "un programa",
    # Places.
    "read_the_line": "la línea",
    "read_column": "la columna {number}",
    "read_column_at": "la columna {number} (línea {line})",
    "read_pile_at": "el montón {number} (línea {line})",
    "read_foundations_at": "las bases (línea {line})",
    "read_stock": "el mazo",
    "read_waste": "el descarte",
    "read_talon_at": "el mazo (línea {line})",
    "read_foundations": "las bases",
    "read_card_list": "la lista de cartas",
    # Cards.
    "read_not_a_card": "{text}, en {where}, no es una carta",
    "read_hidden_card": (
        "{where} oculta una carta con {text}, y una posición necesita todas las cartas: "
        "'klondike advise' sí acepta cartas sin ver"
    ),
    "read_spanish_suits": "los palos se leen en español: T es tréboles, C corazones y P picas",
    "read_few_cards": "hay {count} de las 52 cartas",
    "read_many_cards": "hay {count} cartas y deben ser 52",
    "read_foundation_order": "una base lleva todas sus cartas desde el As, no {text}",
    "read_pile_missing": "falta el montón {number}",
    "read_down_on_up": (
        "en la columna {column}, {down} está boca abajo sobre {up}, que está boca arriba"
    ),
    "read_marking_brackets": "los signos < > indican boca abajo",
    "read_marking_case": "el palo en minúscula indica boca abajo",
    "read_marking_dash": "un guion indica boca abajo",
    "read_marks_up": "todas las cartas figuran boca arriba ({marking})",
    "read_marks_down": "todas las cartas figuran boca abajo ({marking})",
    "read_marks_mixed": "alguna carta figura del lado equivocado ({marking})",
    "read_as_fresh": (
        "{doubt}: se lee como un reparto nuevo, solo con la última de cada columna boca arriba"
    ),
    "read_under_way": "{doubt} en una partida empezada",
    "read_as_written": (
        "parece un reparto nuevo, pero tiene {cards} boca arriba ({marking}): se lee tal cual"
    ),
    # Numbers.
    "read_digit_count": "hay {count} dígitos y deben ser 156",
    "read_lost_zero": "hay 155 dígitos y deben ser 156 (las hojas de cálculo quitan el 0 inicial)",
    "read_rounded": "una hoja de cálculo redondeó los dígitos a {text}: guárdalos como texto",
    "read_not_a_digit": "el carácter {place}, {text}, no es un dígito",
    "read_bad_code": "la carta {place} es {code}: el valor va de 01 a 13, y el palo de 1 a 4",
    "read_bad_seed": "{text} no es un número de partida de Klondike-Solver",
    "read_bad_number": "{text} no es un número de reparto",
    "source_range": "los números de {source} van de {low} a {high}",
    "source_has_no_kinds": "el reparto es el de ese programa, así que no admite ningún tipo",
    "source_random": "con -1, Klondike-Solver reparte al azar: no es un número de reparto",
    # Tables and comments.
    "read_bad_row": "no es una fila de una tabla: {cause}",
    "read_other_delimiter": "el encabezado se separa con {delimiter!r}, pero esta fila no",
    "read_empty_cell": "la celda de la posición está vacía",
    "read_no_cell": "ninguna celda de esta fila contiene un reparto",
    "read_several_cells": (
        "varias celdas contienen un reparto: pon un encabezado con una columna 'position'"
    ),
    "read_other_cell": "junto a este reparto hay otro, que no se lee",
    "read_tab_number": (
        "el {text} tras el tabulador puede ser el número de vueltas u otra celda: "
        "usa un espacio, o un encabezado con una columna 'position'"
    ),
    "read_deal_in_comment": "este comentario o nota contiene un reparto, que no se lee",
    # Rules.
    "read_rule_draw": "robar {value}",
    "read_rule_redeals": "{value:vuelta|vueltas} al mazo",
    "read_rule_redeals_none": "vueltas ilimitadas",
    "read_rule_foundation_return_true": "con retorno de las bases",
    "read_rule_foundation_return_false": "sin retorno de las bases",
    "read_bad_rule": "{text} no es {wanted}",
    "read_wanted_draw": "un robo de 1 a 24 cartas",
    "read_wanted_redeals": "un número de vueltas ni 'ilimitadas'",
    "read_wanted_passes": "un número de pasadas ni 'ilimitadas'",
    "read_wanted_truth": "'sí' ni 'no'",
    "read_two_rules": "la fila dice a la vez «{first}» y «{second}»",
    "read_other_rules": "el texto dice «{stated}», pero pediste «{given}»",
    "read_line_against_column": "la línea de posición dice «{own}», pero a su lado pone «{other}»",
    "read_own_rules": "una línea de posición conserva sus reglas: «{own}», no «{other}»",
    "read_rules_below": "{text} se aplica solo al reparto anterior",
    "read_rules_above": "{text} se aplica a los repartos siguientes, no al anterior",
    "read_wrapped_number": "la línea se corta entre dos cifras, que pueden ser un número o dos",
    "read_number_below": (
        "el {text} de la línea siguiente podría indicar las vueltas al mazo de esta posición: "
        "ponlo en la misma línea o quítalo"
    ),
    "read_rules_in_comment": "un comentario o nota dice «{rule}», pero no fija ninguna regla",
    "read_unclear_rules": (
        "{text} no fija ninguna regla: para fijarla, escribe por ejemplo 'robar 1', "
        "'2 vueltas' o 'sin retorno'"
    ),
    # JSON.
    "read_json_invalid": "el JSON no es válido en la línea {line}, cerca de {text}: {cause}",
    "read_json_cut": "el JSON está incompleto: falta la }} final",
    "read_json_large": "el objeto JSON ocupa más de {kibibytes} KiB",
    "read_json_deep": "el JSON tiene más de {limit} niveles",
    "read_json_inner": "el JSON tiene un objeto dentro de otro, y le falta la clave 'position'",
    "read_json_unknown_key": "clave desconocida {text} (se admiten: position, {known})",
    "read_json_twice": "la clave {text} aparece dos veces",
    "read_json_missing": "falta la clave {text}",
    "read_json_both": "aparecen a la vez 'foundation' y 'foundations'",
    "read_json_array": "se esperaba una lista en {where}, no {text}",
    # Saved games.
    "read_save": "en esta partida guardada de {program}, {what}",
    "read_other_game": "el juego es {name}, no Klondike",
    "read_game_number": "el número {number}",
    "read_bad_item": "el dato {number} falta o está dañado",
    "read_bad_xml": "el XML falla en la línea {line} ({cause})",
    "read_bad_attribute": "{name} no puede ser {text} (línea {line})",
    "read_doctype": "el DOCTYPE lleva declaraciones, que KPat nunca escribe",
    "read_xml_large": "hay más elementos de los que necesita cualquier partida",
    "read_at_state": "el estado de la línea {line} no es válido: {what}",
    "read_no_such_move": "ninguna jugada permitida lleva a él",
    # Moves.
    "read_at_move": "jugada {number}, {text}: {what}",
    "read_at_line_move": "línea {line}, jugada {number}, {text}: {what}",
    "read_not_a_move": "no es una jugada (ejemplos: {examples})",
    "read_other_foundation": "la carta va a la base {suit}, no a la {stated}",
    "read_other_count": "las cartas que encajan son {count}, no {stated}",
    "read_early_redeal": "todavía quedan cartas en el mazo",
    "read_stock_runs_out": "el mazo se acaba antes",
    "write_last_redeal": "esta notación no admite una vuelta al mazo sin un robo después",
    "write_not_replayed": "MinimalKlondike no reproducirá esto desde la jugada {number}: {why}",
    "write_from_foundation": "no baja cartas de las bases",
    "write_idle_king": "no pasa un Rey de una columna vacía a otra",
    "write_early_draw": "solo roba justo antes de jugar del descarte",
    "write_missed_card": "no llega a la carta del descarte con esos robos",
    "write_safe_card": "una carta tan baja del descarte solo la sube a su base",
    "write_only_fresh": "una cadena de dígitos solo admite un reparto sin empezar",
    "write_no_return": "el formato {format} no guarda no-return: indica esa regla al leerlo",
}
