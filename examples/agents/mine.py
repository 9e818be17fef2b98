from pydantic_ai import Agent

import encevra

analyst = Agent(output_type=encevra.Answer, instructions="Get what is missing before you answer.")


@encevra.agent
async def mine(episode: encevra.Episode) -> encevra.Answer:
    """A plain pydantic-ai agent on the metered model and the shared tools."""
    return (await analyst.run(episode.prompt, model=episode.model, toolsets=[episode.toolset])).output
