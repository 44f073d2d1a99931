"""What a stored state depends on: its fields with their defaults, and its steps' arguments."""

import inspect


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
