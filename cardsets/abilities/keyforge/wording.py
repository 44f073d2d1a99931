"""KeyForge's abilities in plain English."""

from cardsets.abilities.node import Node


def words(node: Node) -> str:
    return repr(node)
