"""Tables to step through, without a script.

A style rule for each step of a timeline, which holds from that step on, moves, shows and hides the
sprites that it changes.
"""

import hashlib
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import TypeAlias

from klondike.messages import word
from klondike.render.arrows import Arrows, arrows_for
from klondike.render.scene import Layer, Scene, Sprite, Table, drawn, framed, height_for, scene_of

# A table, its arrows, and its caption as HTML.
Frame: TypeAlias = tuple[Table, Arrows, str]

# The least height of a table that fills the side of a list.
_HEIGHT = 590


def stepper(frames: Sequence[Frame], lang: str) -> tuple[str, str, str]:
    """The table, the captions, and the class for an element that holds them and a timeline.

    Row n of the timeline shows frame n.
    """
    height = max(height_for(table for table, _, _ in frames), _HEIGHT)
    scenes = [
        scene_of(table, height, {}, lang) | arrows_for(table, height, arrows)
        for table, arrows, _ in frames
    ]
    captions = [caption for _, _, caption in frames if caption]
    first_seen = {sprite: at for scene in reversed(scenes) for sprite, at in scene.items()}
    names = {sprite: f"kl{index}" for index, sprite in enumerate(sorted(first_seen))}
    sprites = "".join(
        drawn(sprite, first_seen[sprite], _attributes(sprite, name, sprite in scenes[0]))
        for sprite, name in names.items()
    )
    buttons = ("start", "back", "next", "end")
    rules = "".join(f'--kl-{name}:"{word(f"control_{name}", lang)}";' for name in buttons)
    rules += "".join(_step_rules(scenes, names, first_seen))
    for child in range(1, len(captions) + 1):
        caption = f".kl-captions>:nth-child({child})"
        rules += f"&:has(:nth-child({child})>:checked) {caption}{{visibility:visible}}"
    # Outputs that share this class have the same rules, so they cannot disturb each other.
    scope = "kl-" + hashlib.sha256(rules.encode()).hexdigest()[:12]
    table = framed(sprites, height, word("step_table", lang))
    said = "".join(f"<p>{caption}</p>" for caption in captions)
    style = f"<style>.{scope}{{{rules}}}</style>"
    return style + table, f'<div class="kl-captions">{said}</div>', scope


def _attributes(sprite: Sprite, name: str, is_visible: bool) -> str:
    slides = " kl-slides" if sprite.layer == Layer.CARDS else ""
    return f' class="{name}{slides}"' + ("" if is_visible else ' visibility="hidden"')


def _step_rules(
    scenes: Sequence[Scene], names: dict[Sprite, str], first_seen: Scene
) -> Iterator[str]:
    corners = dict(first_seen)
    for child, (before, after) in enumerate(pairwise(scenes), 2):
        changes = [
            f"{','.join(f'.{names[sprite]}' for sprite in sprites)}{{visibility:{visibility}}}"
            for visibility, sprites in (
                ("hidden", sorted(before.keys() - after.keys())),
                ("visible", sorted(after.keys() - before.keys())),
            )
            if sprites
        ]
        changes += [
            f".{names[sprite]}{{transform:translate({x}px,{y}px)}}"
            for sprite, (x, y) in after.items()
            if corners[sprite] != (x, y)
        ]
        corners |= after
        yield f"&:has(:nth-child(n+{child})>:checked){{{''.join(changes)}}}"
