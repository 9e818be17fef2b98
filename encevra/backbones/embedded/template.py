"""Chat templates for the models that Encevra converts.

Prefill dominates on a CPU, so they add nothing to the messages: no default system prompt and no date.
"""


def _chatml(reply_prefix: str) -> str:
    return (
        "{%- for message in messages -%}"
        "{{ '<|im_start|>' + ('user' if message.role == 'tool' else message.role) + '\\n' }}"
        "{%- if message.role == 'assistant' -%}{{ '" + reply_prefix + "' }}{%- endif -%}"
        # The space keeps a document that spells out a control token from ending its turn.
        "{{ (message.content or '').replace('<|', '< |') + '<|im_end|>\\n' }}"
        "{%- endfor -%}"
        "{%- if add_generation_prompt -%}{{ '<|im_start|>assistant\\n" + reply_prefix + "' }}{%- endif -%}"
    )


SMOLLM2 = _chatml("")
# An empty think block turns thinking off. Earlier replies keep theirs, as they did in training.
SMOLLM3 = _chatml("<think>\\n\\n</think>\\n")
