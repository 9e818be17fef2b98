"""Where `cli.decide` finds the name of the page."""

from encevra.store.saving import PAGE as PAGE
