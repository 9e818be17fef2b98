"""Download files from the Hugging Face hub, unless the user's own hub cache has them."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import huggingface_hub as hub

from encevra.backbones.embedded.models import Recipe
from encevra.backbones.embedded.progress import announce
from encevra.errors import ModelError


def fetch_checkpoint(recipe: Recipe, scratch: Path) -> Path:
    """Return a folder that holds the recipe's files."""
    kept = f"{recipe.prepared_gb:g} GB is kept in {scratch.parent}"
    cached = [hub.try_to_load_from_cache(recipe.repo, name, revision=recipe.commit) for name in recipe.files]
    if all(isinstance(path, str) for path in cached):
        announce(f"First use of {recipe.repo}: converting the copy in the Hugging Face cache; {kept}.")
        return Path(str(cached[0])).parent
    announce(f"First use of {recipe.repo}: downloading {recipe.download_gb:g} GB to convert; {kept}.")
    with _downloading(recipe.repo):
        for name in recipe.files:
            hub.hf_hub_download(recipe.repo, name, revision=recipe.commit, local_dir=scratch)
    return scratch


def fetch_file(repo: str, name: str, scratch: Path) -> Path:
    with _downloading(f"{repo}/{name}"):
        size = hub.get_hf_file_metadata(hub.hf_hub_url(repo, name)).size or 0
        announce(f"First use of {repo}/{name}: downloading {size / 1e9:.2f} GB to {scratch.parent}.")
        return Path(hub.hf_hub_download(repo, name, local_dir=scratch))


@contextmanager
def _downloading(what: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # the hub, its HTTP client and its Xet client share no base class
        cause = " ".join(str(error).split()) or type(error).__name__
        raise ModelError(
            f"Could not download {what} from Hugging Face: {cause.rstrip('.')}. "
            "Try again, or name a local .gguf file with --model."
        ) from error
