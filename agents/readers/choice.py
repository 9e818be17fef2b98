"""The one place where a profile's `reading` chooses a reader."""

from encevra.agents.readers.one_call import OneCallReader
from encevra.agents.readers.stepwise import StepwiseReader
from encevra.agents.reading import Reader

READERS: dict[str, type[Reader]] = {"whole": OneCallReader, "steps": StepwiseReader}
