"""Most of a frame stands still while something moves, and need not be worked out again."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar, cast

from companion.display.kit.canvas import Canvas, Part

P = ParamSpec("P")
T = TypeVar("T")


def steady(draw: Callable[Concatenate[Canvas, P], T]) -> Callable[Concatenate[Canvas, P], T]:
    """For a function that draws from its arguments alone: where they equal the last frame's, its strokes are reused.

    After the canvas's `deadline`, one that is new and returns nothing is put off until a later frame.
    """
    can_wait = draw.__annotations__.get("return", ...) is None

    @wraps(draw)
    def draw_or_repeat(canvas: Canvas, /, *arguments: P.args, **named: P.kwargs) -> T:
        strokes, targets, parts = canvas.strokes, canvas.targets, canvas.parts
        asked = arguments, named, canvas.clip
        for part in canvas.parts_before.get(draw, ()):
            if part.asked == asked:
                strokes += part.strokes
                targets += part.targets
                parts += part.inner
                break
        else:
            if can_wait and canvas.is_late():
                canvas.put_off += 1
                return cast(T, None)
            first_stroke, first_target, first_part, put_off = len(strokes), len(targets), len(parts), canvas.put_off
            answer = draw(canvas, *arguments, **named)
            if canvas.put_off > put_off:
                return answer  # it lacks something, so it is not kept
            canvas.has_gained = True
            part = Part(draw, asked, answer, strokes[first_stroke:], targets[first_target:], parts[first_part:])
        parts.append(part)
        return cast(T, part.answer)

    return draw_or_repeat
