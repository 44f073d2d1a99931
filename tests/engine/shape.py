"""What a stored state depends on: its fields with their defaults, and its steps' arguments."""

import inspect

from cardsets.abilities.node import Node, encode
from cardsets.schema import TITLES
from referee import games


def shape(game):
    schema = game._codec.json_schema()
    models = {"State": schema, **schema["$defs"]}
    fields = {
        f"{name}.{field}": "required" if field in model.get("required", ()) else spec.get("default")
        for name, model in models.items()
        for field, spec in model.get("properties", {}).items()
    }
    steps = {
        f"step {name}": list(inspect.signature(function).parameters)[1:]
        for name, function in game.steps.functions.items()
    }
    return fields | steps


def node_shape(kind):
    for each in kind.__subclasses__():
        yield f"{each.__name__}", "a node"
        for name in each.__match_args__:
            default = encode(getattr(each, name)) if hasattr(each, name) else "required"
            yield f"{each.__name__}.{name}", default
        yield from node_shape(each)


def shapes():
    by_game = {name: shape(games.load(name).game) for name in TITLES}
    return by_game | {"abilities": dict(node_shape(Node))}
