"""How to play. It has the keys and the fields of the English topic."""

MESSAGES = {
    "lessons": """\
Cómo se juega al Klondike. Elige un tema:
`reglas objetivo`\tqué hay que conseguir
`reglas reparto`\tcómo repartir a mano
`reglas jugadas`\tadónde va cada carta
`reglas mazo`\trobar 1 y robar 3
`reglas final`\tganar, o atascarse
`reglas glosario`\tlas palabras del juego""",
    "lesson_goal": """\
El Klondike es un solitario. Se juega con una baraja francesa de 52 cartas, sin comodines.

El objetivo es subir todas las cartas a las cuatro bases, una por palo. Cada base empieza por el \
As y sigue en orden: A, 2, 3... hasta 10, J, Q y K (el Rey).

Al principio casi todas están boca abajo, en las columnas o en el mazo. Para llegar a ellas, vas \
moviendo de una columna a otra las que están boca arriba.

Los corazones ♥ y los diamantes ♦ son rojos; los tréboles ♣ y las picas ♠, negros.
Sigue con `reglas reparto`.""",
    "lesson_layout": """\
Para jugar con cartas de verdad, baraja y pon una fila de siete, de izquierda a derecha: la \
primera boca arriba y las demás boca abajo.

Pon otra fila encima, un poco más abajo, desde la segunda columna; también aquí solo la primera va \
boca arriba. Sigue así, empezando cada vez una columna más allá.

Quedan siete columnas, de 1 a 7 cartas, cada una con la última boca arriba.

Las 24 cartas que sobran son el mazo. Déjalo boca abajo, arriba a la izquierda, con sitio al lado \
para el descarte y las cuatro bases.
Sigue con `reglas jugadas`.""",
    "lesson_moves": """\
En las columnas, las cartas van de mayor a menor y alternando colores: un 9 rojo va sobre un 10 \
negro. Puedes mover cualquier carta boca arriba, con las que tenga encima (`35`: de la columna 3 a \
la 5).

La carta boca abajo que queda libre se destapa. En una columna vacía solo entra un Rey, suelto o \
con su escalera.

La última carta de una columna sube a su base si es un As o la siguiente de su palo (`3b`). La del \
descarte puede ir a una columna (`d3`) o a su base (`db`).

La última carta de una base puede bajar a una columna (`bp5`), salvo si se juega sin retorno.
Sigue con `reglas mazo`.""",
    "lesson_stock": """\
Puedes robar cuando quieras (Intro): las cartas pasan del mazo al descarte, boca arriba. Solo se \
juega la de encima, que aquí es la de la derecha; al jugarla queda libre la anterior.

Con «robar 1» salen de una en una, así que todas entran en juego.

Con «robar 3» salen de tres en tres (o las que queden) y solo llegas a una de cada tres. En cuanto \
juegas una, en la siguiente vuelta quedan encima otras.

Cuando el mazo se acaba, se da la vuelta al descarte, sin barajar, y vuelve a ser el mazo. Algunas \
partidas limitan esas vueltas.
Sigue con `reglas final`.""",
    "lesson_ending": """\
Ganas cuando las 52 cartas están en las bases. Destapa cartas siempre que puedas, y sube enseguida \
los ases y los doses.

Si pasas todo el mazo sin poder mover, prueba a trasladar parte de una escalera para liberar una \
carta que pueda subir, o a bajar una carta de su base para colocar otra encima.

Si nada sirve, la partida está perdida. Es normal: hay repartos que no tienen solución.

Aquí puedes pedir una `pista`, `deshacer` jugadas, `rebobinar` hasta cuando aún se podía ganar, \
abandonar con `rendirse` o empezar una partida `nueva`.
Sigue con `reglas glosario`.""",
    "lesson_glossary": """\
`Klondike`\tel solitario clásico; debe su nombre a una región de Canadá famosa por su oro
`columnas`\tlos siete montones en los que ordenas las cartas
`bases`\tlos cuatro montones, uno por palo, del As al Rey
`mazo`\tel montón boca abajo del que robas
`descarte`\tel montón boca arriba de las cartas robadas
`escalera`\tcartas seguidas, de mayor a menor y de colores alternos
`palo`\ttréboles ♣, diamantes ♦, corazones ♥ o picas ♠
`vuelta`\tformar otra vez el mazo con el descarte
`A J Q K`\tAs (1), Jota (11), Reina (12) y Rey (13)""",
}
