"""Python's cycle collector walks every live object again and again while many are being made."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

YOUNG_OBJECTS = 100_000


@contextmanager
def rare_collections() -> Iterator[None]:
    """Of several uses that overlap, as in threads or tasks, only the first restores the caller's setting."""
    young, *older = gc.get_threshold()
    if not 0 < young < YOUNG_OBJECTS:
        yield
        return
    gc.set_threshold(YOUNG_OBJECTS, *older)
    try:
        yield
    finally:
        gc.set_threshold(young, *older)


@contextmanager
def long_lived() -> Iterator[None]:
    """For a large import, and only once: all that then exists joins the oldest generation without being walked."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if not gc.get_freeze_count():  # What the calling program froze stays frozen.
            gc.freeze()
            gc.unfreeze()
        if enabled:
            gc.enable()
