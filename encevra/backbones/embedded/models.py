"""The model names that Encevra serves itself."""

from dataclasses import dataclass

from encevra.backbones.embedded import template
from encevra.errors import InputError


@dataclass(frozen=True)
class Recipe:
    """A published checkpoint that is converted on first use. The commit is pinned so that results repeat."""

    repo: str
    commit: str
    template: str
    download_gb: float
    prepared_gb: float
    weights: tuple[str, ...] = ("model.safetensors",)

    @property
    def files(self) -> tuple[str, ...]:
        return ("config.json", "tokenizer.json", *self.weights)


DEFAULT = Recipe(
    "HuggingFaceTB/SmolLM3-3B",
    "fcdab600285a1a9288ed2b08a38e2499bb9cca79",
    template.SMOLLM3,
    download_gb=6.2,
    prepared_gb=1.9,
    weights=("model-00001-of-00002.safetensors", "model-00002-of-00002.safetensors"),
)
RECIPES = (
    DEFAULT,
    Recipe(
        "HuggingFaceTB/SmolLM2-1.7B-Instruct",
        "31b70e2e869a7173562077fd711b654946d38674",
        template.SMOLLM2,
        download_gb=3.4,
        prepared_gb=1.0,
    ),
    Recipe(
        "HuggingFaceTB/SmolLM2-360M-Instruct",
        "a10cc1512eabd3dde888204e902eca88bddb4951",
        template.SMOLLM2,
        download_gb=0.73,
        prepared_gb=0.23,
    ),
    Recipe(
        "HuggingFaceTB/SmolLM2-135M-Instruct",
        "12fd25f77366fa6b3b4b768ec3050bf629380bac",
        template.SMOLLM2,
        download_gb=0.27,
        prepared_gb=0.09,
    ),
)


def is_embedded(model: str) -> bool:
    return model == "embedded" or model.startswith(("embedded:", "hf:")) or model.lower().endswith(".gguf")


def find_recipe(model: str) -> Recipe:
    repo = DEFAULT.repo if model == "embedded" else model.removeprefix("embedded:")
    for recipe in RECIPES:
        if recipe.repo.lower() == repo.lower():
            return recipe
    known = ", ".join(f"embedded:{recipe.repo}" for recipe in RECIPES)
    raise InputError(f"Unknown model {model!r}. Use a .gguf file, hf:OWNER/REPO/FILE.gguf, or one of {known}.")
