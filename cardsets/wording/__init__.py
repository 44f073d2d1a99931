"""A card's printed English, derived from its data so that text and effect cannot disagree.

The schema imports these modules, which know its models only as types.
"""
