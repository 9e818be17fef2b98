"""`encevra doctor`: what a model supports, and the profile to use with it."""

import asyncio
import textwrap

import yaml

from encevra.backbones.backbone import connect
from encevra.backbones.doctor import Checkup, examine
from encevra.backbones.profile import Profile, profile_for
from encevra.cli import options


def command(model: options.Model = None, api_base: options.ApiBase = None, json: options.Json = False) -> None:
    diagnosis = asyncio.run(_examine(profile_for(model, api_base)))
    print(diagnosis.model_dump_json(indent=2) if json else _text(diagnosis))


async def _examine(profile: Profile) -> Checkup:
    async with connect(profile) as backbone:
        return await examine(backbone)


def _text(diagnosis: Checkup) -> str:
    bill = diagnosis.bill
    lines = [
        diagnosis.model,
        *(f"  {check.name:<19}{'yes' if check.works else 'no':<5}{check.detail}" for check in diagnosis.checks),
        f"\nSpent {bill.tokens:,} reported tokens in {bill.attempts} calls.",
        "\nProfile to use (save it as a .yaml file for --model, or list it under `models` in a study):",
        textwrap.indent(yaml.safe_dump(diagnosis.profile, sort_keys=False).rstrip(), "  "),
    ]
    return "\n".join(lines)
