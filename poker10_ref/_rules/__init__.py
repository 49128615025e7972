"""The rulebook as code, in the order of the original.

``setup`` and ``duel`` are its first section, with ``secrecy`` for who sees what. ``ranking`` is the
second, ``scoring`` the third, and ``game`` joins them. They are pure, and trust their arguments.
"""
