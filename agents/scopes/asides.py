"""The words of a rule that set no condition: greetings, framing, and what is said of all remaining cases."""

import re
from typing import Literal

from encevra.agents.words import thresholds

Aside = Literal["frame", "rest"]
"""Words about the rule itself; or words about conditions that stand elsewhere, and the cases that those leave."""


def _any_of(*phrases: str) -> re.Pattern[str]:
    return re.compile("|".join(f"(?:{phrase})" for phrase in phrases), re.IGNORECASE)


WHATEVER = (
    r"whatever|whoever|wherever|whichever|regardless|irrespective|no matter|however(?= (?!the|an?|if|no)\w)"
    r"|even(?= (?:if|when|where|though|one|those|with|without|after|for)\b)|whether or not|notwithstanding|despite"
)
"""Opens words that say what makes no difference."""

_OTHERS = _any_of(
    r"(?:nobody|no one|everyone|anyone|everybody|everything|anything|nothing) (?:else|further|more)\b",
    r"(?:(?:in|for|on|under) )?(?:all|any|every|no) (?:other|remaining|such)\b",
    r"(?:otherwise|others?|the rest)\b(?!.*\b(?:also|too|as well)\b)",
    r"(?:in|until|unless|without|miss(?:ing)?) (?:both|either|any of|one of|all of)? ?(?:those|these)\b",
    r"(?:refuse|reject|decline|for) (?:all|any|every)(?:one|thing|body)? (?:other|else)\b",
    r"(?:refuse|reject|decline|turn away) (?:all|any|those)\w* (?:that|which|who) (?:\w+ ){0,2}"
    r"(?:more|less|fewer|not|\w+n[’']t)$",
    r".*\b(?:no|not)\b.*\b(?:on|in|for) any other \w+$",
    r"(?:until|unless|without|failing) (?:both|either|then|that|this|which|any)\b",
)
_BACK = (
    r"\b(?:(?:either|both|any|none|one|all|each|neither) (?:one |two |three |four )?of (?:these|those|them|the above)"
    r"|(?:these|those|both|either|the above|that|this) (?:\w+ )?"
    r"(?:conditions?|rules|requirements?|criteria|tests?|checks?|marks?|cases|description|things|grounds?|amount|much)\b"
    r"|(?:lacks?|miss(?:es)?|fails?|meets?|with|without|ha(?:s|ve)) (?:either|both|neither)(?:\W*$| (?:is|are|may|can))"
    r"|(?:either|both|any|one|all|each) of the following|that describes|that(?: is|[’']s)(?:n[’']t| not)? you$"
    r"|^all (?:three|four|five|six) (?:are|hold|apply)\b"
    r"|^(?:neither|none|both|either)(?: (?:do|does|is|are|appl\w+)\b|$))"
)
_POINTS = re.compile(rf"{_BACK}|^\w+ (?:fewer|closer|nearer|sooner|later|earlier)\b(?! than)", re.IGNORECASE)
_OPENS_BY_POINTING = re.compile(rf"(?:\w+ ){{0,2}}(?:(?:that|which) (?:\S+ ){{0,3}})?{_BACK}", re.IGNORECASE)

_TAIL = _any_of(
    r".*\b(?:otherwise|(?<= )else|(?:to|for|all) others|(?:in any|no|every|all) other|if not|the rest)\b",
    r"only (?:those|then|(?:to |for )?them|in (?:that|those))\b"
    r"|not (?:before|until then|sooner)$|no (?:more|exceptions?)$",
    r"(?:with )?no need to\b",
)
_FRAME = _any_of(
    r"(?:dear|hi|hello|good (?:news|morning)|thanks)\b|(?:sorry|(?:please )?note|nb|notice|reminder|update|resolved)$",
    r"(?:\w+ )?(?:team|colleagues|all|everyone|folks)$|(?:from|to|subject|re|date|status|q|a|yes|step \d+)$",
    r"with (?:immediate )?effect(?: at once| immediately| from (?:today|now))?$|effective (?:immediately|today|now)$",
    r"until further notice$|(?:as )?(?:from|of) (?:now|today)(?: on)?$|in addition\b|new this\b|going forward$",
    r"(?:(?:this|it|which|these|that)(?: \w+){0,2}? )?(?:(?:is|are|remains?) (?:now )?in (?:force|effect)"
    r"|(?:overrides?|prevails?|varies|amends|supersedes?|modifies) (?:over )?(?:the|our|any|sections?|clauses?|\w+ \d+)"
    r"|forms? part of|takes? (?:precedence|priority|effect)"
    r"|applies (?:from (?:today|now)|at once|immediately))\b(?!.*\d{4})",
    r"(?:there (?:is|are)|we make) no (?:other|further|exceptions?)\b",
)
_LABEL = _any_of(
    r".*\b(?:news|notes?|notice|update|bulletin|circular|memo|order|reminder|clarification|amendment|change|resolved"
    r"|procedure|policy|guidance|step|rule|section|clause|code|one more \w+)(?:$| \d+$| (?:for|from|on|to|about) )",
    r"(?:what|who|how)\b",
)
REPORTS = re.compile(
    r"(?:(?!\b(?:if|who|when|where|unless|must|shall|may|can|once|only)\b).){0,90}?"
    r"\b(?:agree[ds]?|resolved|decided|announced?|ruled|directs|voted|^note|please note|reminded|remember|aware)\b"
    r"(?:(?!\b(?:if|who|unless|must|shall|may|can)\b).){0,80}?\bthat (?!(?:is|are|was|were|ha[sd]|have|do|does)\b)",
    re.IGNORECASE,
)
"""Says who made the rule that follows."""
PREAMBLE = re.compile(
    r"(?:(?:agreed|carried|adopted|resolved|decided|amending|approved (?:by|at|on))\b|there(?: is|[’']s) (?:one|an?) )"
    r"(?:(?!\b(?:if|who|when|where|unless|must|shall|may|can|only|for|exception)\b)[^:]){0,120}: (?=\w)|except that ",
    re.IGNORECASE,
)
"""Says how the rule that follows came about, or only that there is one."""

_INTRODUCES = _any_of(
    r"(?:who|what|how|why)(?: [\w’'-]+){1,6}$",
    r"(?:this|these|the following)(?: \w+){1,2} (?:explains?|describes?|sets? out|outlines?|tells? you"
    r"|summari[sz]es?)\b",
)
_UNCHANGED = _any_of(
    r"\b(?:is|are|remains?) (?:unchanged|unaffected)\b|\b(?:stays?|remains?) (?:as|the same|in place)\b",
    r"\b(?:like everyone|as usual|as before)\b",
    r"\bas (?:it does |they do )?(?:to|for) (?:everyone|anyone|all)\b|\bcontinues? to apply\b",
    r"\bstill (?:appl(?:y|ies)|stands?|holds?)\b",
    r"\bnot (?:lift|affect|change|alter|prejudice)\b",
)


def aside(body: str, *, opens_condition: bool, in_condition: bool, after_pause: bool) -> Aside | None:
    """Inside an "if" or an "unless", only a pointer or a remark after a comma can be an aside."""
    if thresholds(body):
        return None
    if (_POINTS.search if opens_condition else _OPENS_BY_POINTING.match)(body):
        return "rest"
    if re.fullmatch(r"otherwise|before|sooner" if opens_condition else r"(?:on|at) any \w+", body):
        return "frame"
    if opens_condition or (in_condition and not after_pause):
        return None
    if _OTHERS.match(body) or (after_pause and _TAIL.match(body)):
        return "rest"
    return "frame" if not in_condition and (_FRAME.match(body) or _UNCHANGED.search(body)) else None


def only_introduces(sentence: str) -> bool:
    """Whether it is a heading in the form of a question, or says what the document is for."""
    return bool(_INTRODUCES.match(sentence)) and not thresholds(sentence)


def is_label(words: str) -> bool:
    """Of words before a colon: whether they name the text, and not the cases that it is about."""
    return bool(_LABEL.match(words)) and not thresholds(words)
