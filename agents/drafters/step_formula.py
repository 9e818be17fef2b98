"""Two drafts of a rule's logic: the model's formula, and code's from the rule's own connectives."""

import ast
import re
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from itertools import pairwise
from string import ascii_uppercase

from encevra.agents.asker import Asker
from encevra.agents.drafters.step_variables import Variables
from encevra.agents.steps import figures, likeliest, one_of, stems
from encevra.evidence.packet import excerpt
from encevra.logic.expressions import literal
from encevra.logic.scope import Scope
from encevra.logic.wording import in_words
from encevra.tools.passages import Passage

MISSED = 0.8

# A condition has three words or more, or the model would give its own answer in quotes.
_QUOTED = r"""quoted ::= "\"" word " " word (" " word)+ "\""
word ::= [^ "\\\n]+"""
_FORMULA = f"""root ::= term ((" and " | " or ") term){{0,9}}
term ::= "not "? (quoted | "(" root ")" | "(" term " if " term " else " term ")")
{_QUOTED}"""
_CHANGE = re.compile(r'(?:every case|(?P<case>.*".*)): (?:always (yes|no)|waives ([A-Z])|([A-Z]) becomes (.+))')
_CONNECTIVE = re.compile(r"\b(and|or|if|unless)\b|[,;:(] ", re.IGNORECASE)


@dataclass
class Formula:
    """A decision as it is built up from the rules, in two drafts over the same variables."""

    asker: Asker
    question: str
    variables: Variables
    first: str = ""
    second: str = ""
    encoded: list[Passage] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)

    async def begin(self, rule: Passage) -> None:
        written = await self.asker.write(
            "scope", "steps/formula", 200, _FORMULA, rules=rule.text, question=self.question
        )
        self.first, tests = await self._encode(written, rule)
        if not tests:
            return
        signs = {statement: await self._points_to_yes(statement, rule) for statement in tests}
        self.second = await self._joined(rule, tests, signs)
        await self._account(rule, list(tests))

    async def amend(self, rule: Passage) -> None:
        """For the cases that it names, a further text settles the answer, or waives or moves a condition."""
        scope = Scope(variables=self.variables.declared, decision=self.first)
        atoms = dict(zip(ascii_uppercase, _atoms(self.first), strict=False))
        conditions = {letter: in_words(scope, atom) for letter, atom in atoms.items()}
        letters, offered = one_of(atoms), figures(rule.text)
        moved = f' | ({letters}) " becomes " ({one_of(offered)})' if offered else ""
        grammar = f"""root ::= ("every case" | term ((" and " | " or ") term){{0,2}}) ": " effect
effect ::= "always yes" | "always no" | "waives " ({letters}){moved}
term ::= "not "? quoted
{_QUOTED}"""
        values = {"question": self.question, "conditions": conditions, "text": rule.text}
        change = _CHANGE.fullmatch(await self.asker.write("scope", "steps/change", 120, grammar, **values))
        written, always, waived, moved, figure = change.groups("") if change else ("",) * 5
        atom = atoms.get(waived or moved, "")
        limit = re.fullmatch(r"(.+ [<>]=? )([\d.]+|date\('[\d-]+'\))", atom) if figure in offered else None
        case, tests = await self._encode(written, rule) if written else ("", {})
        if not (limit or (case and (always or (waived and atom)))):
            self.faults.append(f"The model could not work out what this changes: {excerpt(rule.text, 160)}.")
            return
        self.encoded += [each for each in rule.sentences() if figure and figure in each.text]
        if limit:
            new = literal(offered[figure].value)
            replacement = limit[1] + (f"({new} if {case} else {limit[2]})" if case else new)
            # A limit is loosened or tightened by its figure, so the second draft has nothing of its own to add.
            self.first, self.second = (_replaced(each, atom, replacement) for each in (self.first, self.second))
        else:
            favours = {(await self._points_to_yes(each, rule)) != (f'not "{each}"' in written) for each in tests}
            values = {"conditions": list(conditions.values()), "text": rule.text}
            one = likeliest(await self.asker.choose(("all", "one"), "second_scope", "steps/reach", **values)) == "one"
            self.first = _changed(self.first, case, always != "no", atom)
            if one and not atom and len(atoms) > 1 and always == "yes":
                self.faults.append(f"Two readings differ on how much this waives: {excerpt(rule.text, 160)}.")
            self.second = _changed(self.second, case, all(favours), atom if one else "")
        await self._account(rule, [*conditions.values(), *tests])

    async def _encode(self, written: str, rule: Passage) -> tuple[str, dict[str, str]]:
        """A formula over quoted statements as an expression, and the test of each statement."""
        try:
            tree = ast.parse(written, mode="eval")
        except (SyntaxError, ValueError):
            tree = ast.Expression(ast.Constant(None))
        for node in ast.walk(tree):
            if isinstance(node, ast.BoolOp) and isinstance(node.op, ast.And):
                await self._keep_events_whole(node)
        leaves = [node for node in ast.walk(tree) if isinstance(node, ast.Constant) and isinstance(node.value, str)]
        if not leaves or not all(isinstance(node, _LOGIC) or node in leaves for node in ast.walk(tree)):
            self.faults.append("The model found no condition in the rules.")
            return "", {}
        tests: dict[str, str] = {}
        for leaf in leaves:
            statement = str(leaf.value)
            own = stems(statement) - stems(self.question)
            sentence = max(rule.sentences(), key=lambda each: len((own or stems(statement)) & stems(each.text)))
            if not own or 2 * len(own & stems(rule.text)) < len(own):
                self.faults.append(f"The condition {excerpt(statement)} is not in the rule's own words.")
            self.encoded.append(sentence)
            tests[statement] = await self.variables.test(statement.rstrip("."), sentence)
        expression = ast.unparse(_Rewrite({ast.unparse(leaf): tests[str(leaf.value)] for leaf in leaves}).visit(tree))
        return expression, tests

    async def _keep_events_whole(self, conjunction: ast.BoolOp) -> None:
        kept = conjunction.values[:1]
        for node in conjunction.values[1:]:
            if isinstance(last := kept[-1], ast.Constant) and isinstance(node, ast.Constant):
                first, second = str(last.value), str(node.value)
                acts = await self.variables.is_act(first) or await self.variables.is_act(second)
                if acts and await self.asker.likelihood("scope", "steps/detail", first=first, second=second) >= 0.5:
                    kept[-1] = ast.Constant(f"{first.rstrip('.')}, and {second[:1].lower()}{second[1:]}")
                    continue
            kept.append(node)
        conjunction.values = kept

    async def _points_to_yes(self, statement: str, rule: Passage) -> bool:
        values = {"rule": rule.text, "question": self.question, "statement": statement}
        return await self.asker.likelihood("second_scope", "steps/points", **values) >= 0.5

    async def _joined(self, rule: Passage, tests: dict[str, str], signs: dict[str, bool]) -> str:
        """The conditions in the rule's order, joined by the "and" or "or" that stands between them."""
        places = {statement: _place(statement, rule.text) for statement in tests}
        order = sorted(tests, key=places.__getitem__)
        wanted = [each for each in order if signs[each]]
        between = [rule.text[places[one][1] : places[other][0]] for one, other in pairwise(wanted)]
        joins = [(re.findall(r"\b(?:and|or)\b", text.casefold()) or [""])[-1] for text in between]
        if joins and not joins[-1]:
            chances = await self.asker.choose(("all", "any"), "second_scope", "steps/any", rule=rule.text)
            joins[-1] = "and" if likeliest(chances) == "all" else "or"
        # In "A, B or C" the comma stands for the connective that follows.
        joins = [next(filter(None, joins[index:])) for index in range(len(joins))]
        met = "".join(f"({tests[each]}) {join} " for each, join in zip(wanted, [*joins, ""], strict=False))
        barred = [f"not ({tests[each]})" for each in order if not signs[each]]
        return " and ".join([f"({met})", *barred] if met else barred)

    async def _account(self, rule: Passage, statements: list[str]) -> None:
        """Both drafts share their conditions, so words that none of them covers get a question of their own."""
        covered = stems(" ".join([self.question, *statements]))
        encoded = {each.span for each in self.encoded}
        for sentence in rule.sentences():
            pieces = _CONNECTIVE.split(sentence.text)[::2] if sentence.span in encoded else [sentence.text]
            for words in pieces:
                left = stems(words) - covered
                if left and (sentence.span not in encoded or 2 * len(left) > len(stems(words))):
                    values = {"question": self.question, "conditions": statements, "words": words.strip()}
                    if await self.asker.likelihood("second_scope", "steps/missed", **values) >= MISSED:
                        self.faults.append(f"The draft may leave out a condition: {excerpt(words.strip(), 160)}.")


_LOGIC = (ast.Expression, ast.BoolOp, ast.And, ast.Or, ast.UnaryOp, ast.Not, ast.IfExp)


@dataclass
class _Rewrite(ast.NodeTransformer):
    replacements: dict[str, str]

    def visit(self, node: ast.AST) -> ast.AST:
        if isinstance(node, ast.expr) and (new := self.replacements.get(ast.unparse(node))):
            return ast.parse(new, mode="eval").body
        return self.generic_visit(node)


def _replaced(decision: str, atom: str, replacement: str) -> str:
    return ast.unparse(_Rewrite({atom: replacement}).visit(ast.parse(decision, mode="eval")))


def _atoms(decision: str) -> dict[str, bool]:
    """The conditions that `and`, `or` and `not` join, each with whether it counts towards yes."""

    def walk(node: ast.expr, sign: bool) -> dict[str, bool]:
        if isinstance(node, ast.BoolOp):
            return {atom: each for value in node.values for atom, each in walk(value, sign).items()}
        if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
            return walk(node.operand, not sign)
        return {ast.unparse(node): sign}

    return walk(ast.parse(decision, mode="eval").body, True)


def _changed(decision: str, case: str, to_yes: bool, waived: str) -> str:
    if not to_yes:
        return f"({decision}) and not ({case})"
    if not waived:
        return f"({decision}) or ({case})"
    lifted = f"({waived}) or ({case})" if _atoms(decision).get(waived) else f"({waived}) and not ({case})"
    return _replaced(decision, waived, lifted)


def _place(statement: str, text: str) -> tuple[int, int]:
    """Where the rule has the longest run of the statement's words."""
    words = list(re.finditer(r"\w+", text.casefold()))
    own = [word[:4] for word in re.findall(r"\w+", statement.casefold())]
    match = SequenceMatcher(None, [word[0][:4] for word in words], own, autojunk=False).find_longest_match()
    return (words[match.a].start(), words[match.a + match.size - 1].end()) if match.size else (0, 0)
