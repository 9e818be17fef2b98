"""Two drafts of a rule's logic: the model's formula, and code's from the rule's own connectives."""

import ast
import re
from dataclasses import dataclass, field
from datetime import date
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

SURE_OF_REACH = 0.6

# A condition has three words or more, or the model would give its own answer in quotes.
_QUOTED = r"""quoted ::= "\"" word " " word (" " word)+ "\""
word ::= [^ "\\\n]+"""
_FORMULA = f"""root ::= term ((" and " | " or ") term){{0,9}}
term ::= "not "? (quoted | "(" root ")" | "(" term " if " term " else " term ")")
{_QUOTED}"""
_CASE = f'root ::= "every case" | quoted ((" and " | " or ") quoted){{0,2}}\n{_QUOTED}'
_LIMIT = re.compile(r"(.+ [<>]=? )([\d.]+|date\('[\d-]+'\))")
_LINES = 'root ::= line ("\\n" line){0,9}\nline ::= "- " [^\\n]+'
_UNLESS = re.compile(r"\b(?:unless|except)\b[^\n]*\Z", re.IGNORECASE)
_NOT = re.compile(r"\bnot?\b", re.IGNORECASE)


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
        self.second = await self._joined(rule, tests)
        await self._account(rule, list(tests))

    async def amend(self, rule: Passage) -> None:
        """For the cases that it names, a further text settles the answer, or waives or moves a condition."""
        scope = Scope(variables=self.variables.declared, decision=self.first)
        atoms = dict(zip(ascii_uppercase, _atoms(self.first), strict=False))
        conditions = {letter: in_words(scope, atom) for letter, atom in atoms.items()}
        written = await self.asker.write("scope", "steps/case", 80, _CASE, question=self.question, text=rule.text)
        case, tests = await self._encode(written, rule) if '"' in written else ("", {})
        effects = {"always yes": ("", ""), "always no": ("", "")} if case else {}
        for letter, atom in atoms.items():
            effects |= {f"waives {letter}": (atom, "")} if case else {}
            for words, found in figures(rule.text).items() if _LIMIT.fullmatch(atom) else ():
                if words not in written and isinstance(found.value, date) == ("date(" in atom):
                    effects[f"{letter} becomes {words}"] = atom, literal(found.value)
                    self.encoded += [each for each in rule.sentences() if words in each.text]
        values = {"question": self.question, "conditions": conditions, "text": rule.text, "case": written.strip('"')}
        effect = effects and await self.asker.write(
            "scope", "steps/change", 24, f"root ::= {one_of(effects)}", **values
        )
        if not effect or effect not in effects:
            self.faults.append(f"The model could not work out what this changes: {excerpt(rule.text, 160)}.")
            return
        atom, figure = effects[effect]
        if figure:
            # The figure itself loosens or tightens the limit, so the second draft has nothing of its own to add.
            moved = _LIMIT.sub(rf"\1({figure} if {case} else \2)" if case else rf"\g<1>{figure}", atom)
            self.first, self.second = (_replaced(each, atom, moved) for each in (self.first, self.second))
        else:
            await self._settle(rule, case, list(tests), effect != "always no", atom, list(conditions.values()))
        # The words that announce a change would be listed as conditions, so only its other sentences are searched.
        await self._account(rule, [*conditions.values(), *(each.text for each in self.encoded)])

    async def _settle(
        self, rule: Passage, case: str, statements: list[str], to_yes: bool, waived: str, conditions: list[str]
    ) -> None:
        """The second draft has its own reading of which way the case counts, and of how far."""
        towards = all([await self._points_to_yes(each, rule.text) for each in statements])
        reach = "all"
        if towards:
            values = {"conditions": conditions, "text": rule.text}
            chances = await self.asker.choose(("all", "one", "extra"), "second_scope", "steps/reach", **values)
            usual = "one" if waived else "all"
            reach = likeliest(chances) if max(chances.values()) >= SURE_OF_REACH else usual
        if reach == "extra":
            case, to_yes, towards = f"not ({case})", False, False
        elif reach == "one" and not waived and len(conditions) > 1:
            self.faults.append(f"Two readings differ on how much this waives: {excerpt(rule.text, 160)}.")
        self.first = _changed(self.first, case, to_yes, waived)
        self.second = _changed(self.second, case, towards, waived if reach == "one" else "")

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
            short = stems(statement, 3) & stems(rule.text, 3) - stems(self.question, 3)
            if not short or 2 * len(own & stems(rule.text)) < len(own):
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

    async def _points_to_yes(self, statement: str, rule: str) -> bool:
        values = {"rule": rule, "question": self.question, "statement": statement}
        return (await self.asker.choose(("yes", "no"), "second_scope", "steps/points", **values))["no"] < 0.5

    async def _joined(self, rule: Passage, tests: dict[str, str]) -> str:
        """The conditions in the rule's order: those that count towards yes, and not those that count against it."""
        encoded = {each.span for each in self.encoded}
        text = "\n".join(each.text for each in rule.sentences() if each.span in encoded or each.text.endswith(":"))
        places = {statement: _place(statement, text) for statement in tests}
        order = sorted(tests, key=places.__getitem__)
        signs: dict[str, bool] = {}
        for statement in order:
            # What follows an "unless" counts the other way from what came before it in the sentence.
            turn = _UNLESS.search(text, places[order[0]][1], places[statement][0])
            signs[statement] = not signs[order[0]] if turn else await self._points_to_yes(statement, text)
        sides = []
        for sign, prefix in ((True, ""), (False, "not ")):
            if side := [each for each in order if signs[each] == sign]:
                gaps = [text[places[one][1] : places[other][0]] for one, other in pairwise(side)]
                joins = ["", *await self._connectives(gaps, text, sign)]
                terms = (f"{join} ({tests[each]})" for join, each in zip(joins, side, strict=True))
                sides.append(f"{prefix}({' '.join(terms)})")
        return " and ".join(sides)

    async def _connectives(self, gaps: list[str], rule: str, wanted: bool) -> list[str]:
        joins = [(re.findall(r"\b(?:and|or)\b", gap.casefold()) or [""])[-1] for gap in gaps]
        if not wanted:  # "No A and no B" is barred by either.
            joins = ["or" if not join or _NOT.search(gap) else join for join, gap in zip(joins, gaps, strict=True)]
        elif joins and not joins[-1]:
            listed = "\n" in gaps[-1] or ":" in rule
            chances = await self.asker.choose(("all", "any"), "second_scope", "steps/any", rule=rule) if listed else {}
            joins[-1] = "or" if chances and likeliest(chances) == "any" else "and"
        # In "A, B or C" the comma stands for the connective that follows.
        return [next(filter(None, joins[index:])) for index in range(len(joins))]

    async def _account(self, rule: Passage, statements: list[str]) -> None:
        """Both drafts share their conditions, so the model lists them once more, by another prompt."""
        values = {"rule": rule.text, "question": self.question}
        listed = await self.asker.write("second_scope", "steps/conditions", 200, _LINES, **values)
        covered = stems(" ".join(statements))
        for line in listed.splitlines():
            own = stems(line) & stems(rule.text) - stems(self.question)
            if 2 * len(own & covered) < len(own):
                self.faults.append(f"The draft may leave out a condition: {excerpt(line.removeprefix('- '), 160)}.")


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
