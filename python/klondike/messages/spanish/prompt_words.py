"""What a player can type. It has the keys and the meanings of the English topic."""

MESSAGES = {
    "spellings_commands": (
        "draw: robar, r, m, mazo, roba; undo: deshacer, z, volver, atrás, volver atrás; "
        "redo: rehacer; restart: reiniciar; auto: subir, sube; hint: pista, p; fair: consejo; "
        "go: vale, v; solution: solución; finish: terminar; check: comprobar; "
        "indicator: indicador; why: porqué, por qué; review: repaso, revisar; rewind: rebobinar; "
        "new: nueva, nuevo, menú; resign: rendirse, abandonar, me rindo; resume: continuar; "
        "save: guardar; overwrite: sobrescribir, sobreescribir; load: cargar; table: mesa; "
        "describe: describir; position: posición; score: puntos, puntuación; stats: estadísticas; "
        "rules: reglas; language: idioma; help: ayuda; quit: salir; fix: corregir; join: unirse"
    ),
    "spellings_moves": (
        "move: mover, mueve, llevar, lleva, jugar, juega, poner, pon; to: a, al, sobre, en; "
        "waste: d, descarte; foundation: b, base, bases, arriba; times: veces, vez; "
        "cards: cartas, carta; filler: el, la, las, de, del, columna, su"
    ),
    "spellings_ranks": (
        "A: as; 2: dos; 3: tres; 4: cuatro; 5: cinco; 6: seis; 7: siete; 8: ocho; 9: nueve; "
        "T: diez; J: jota, sota; Q: reina, dama; K: rey"
    ),
    "spellings_suits": "C: tréboles, trébol; D: diamantes; H: corazones; S: picas",
    "spellings_suit_letters": "C: t; D: d; H: c; S: p",
    "spellings_menu": (
        "house: casa, mezcla; double: doble; triple: triple; random: azar; standard: estándar; "
        "vegas: vegas; draw: robar; redeals: vueltas; "
        "unlimited: ilimitadas, sin-límite, sin límite; return: con-retorno, con retorno; "
        "no-return: sin-retorno, sin retorno; cancel: cancelar, volver, atrás; "
        "filler: partida, de, la, carga, reparto, al"
    ),
    "spellings_lessons": (
        "goal: objetivo; layout: reparto, preparación; moves: jugadas, movimientos; stock: mazo; "
        "ending: final, ganar, atasco; glossary: glosario"
    ),
    "spellings_answers": "yes: sí, s, siempre; no: no, nunca",
    "spellings_languages": "en: inglés; es: español, castellano",
    # Why a typed move is refused
    "card_is_home": "{card:the} está en su base, y solo baja si indicas una columna",
    "already_home": "{card:the} ya está en su base",
    "takes_no_card": "{card:the} no es la última carta de una columna",
    "foundation_to_foundation": "de una base, una carta solo puede bajar a una columna",
    "draw_size": (
        "en esta partida se roba de {size} en {size}. Para robar más de una vez, escribe "
        "`robar 2 veces`. Si después va una jugada, sepárala con una coma"
    ),
}
