"""Verify what a ledger reports, and sort what survives by variable."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import date

from encevra.documents.sources import Citation, Span
from encevra.evidence.citations import fold
from encevra.evidence.events import AMOUNT, Checked
from encevra.evidence.ledgers import Alternatives, ConditionLedger, Event, Exclusion, Fact, RecordLedger, Stated
from encevra.evidence.packet import Packet, excerpt
from encevra.evidence.requirements import SILENCE, Evidence
from encevra.evidence.values.claims import Claim, Known
from encevra.evidence.values.stated import Misread, Reading, dates_in, read
from encevra.logic.expressions import literals
from encevra.logic.language.units import CURRENCIES, standard
from encevra.logic.scope import Quote, Variable

SHORTEST_SPAN = 15
"""The `record` and `condition` ledgers accept no shorter quote."""


class Entries:
    def __init__(self, packet: Packet) -> None:
        self.packet = packet
        self.variables = packet.scope.variables
        self.known = {name: Known() for name in self.variables}
        self.claims: dict[str, list[Claim]] = defaultdict(list)
        self.evidence: dict[str, Evidence] = defaultdict(Evidence)
        self.unverified: list[str] = []
        """Faults that withhold any release."""
        self.misread: list[tuple[str, str]] = []
        """A variable and a value of it that its quote does not bear out."""
        self.set_aside: list[str] = []
        self.slips: list[str] = []
        self.given: dict[tuple[str, ...], str] = {}
        """What is known of several variables together."""
        self.tables: list[Span] = []
        """The rows that code read."""
        self._places_taken: Counter[tuple[str, Quote]] = Counter()

    def add_fact(self, fact: Fact, *, by_kind: bool = True) -> None:
        name = fact.variable
        if not (cited := self.verified(name, [fact.quote], shortest=0 if by_kind else SHORTEST_SPAN)):
            return
        variable, (citation,) = self.variables[name], cited
        source = self.packet.sources[citation.source]
        is_event = by_kind and variable.kind == "requirement"
        if not self.admissible(name, cited, rule_allowed=variable.type != "bool" and not is_event):
            return
        try:
            reading = self.read(name, variable, fact, citation)
        except Misread as error:
            self.misread.append((name, f"{variable.text}: {error}."))
            self.evidence[name].unclear = True
            return
        if not self.packet.draft.reads_rules and self.packet.is_rule_wording(citation) and self._is_threshold(reading):
            self._set_aside(name, f"{excerpt(citation.text)} is the rule's own threshold")
        elif is_event and not source.direct:
            self._add_as_event(fact, variable, reading, citation)
        else:
            dated = self._dated(fact, citation) if variable.changes else None
            if dated and dated != date.max and dated > (self.packet.scope.as_of or date.max):
                self._set_aside(name, f"{excerpt(citation.text)} holds only from {dated}")
                return
            answer = (source.effective or date.max, self.packet.position[source.id]) if source.direct else None
            self.claims[name] += [
                Claim(each, cited, self.packet.rank(cited), dated, answer) for each in reading.bounds()
            ]
            if self.packet.audited and len(places := self.packet.places(fact.quote)) > 1:
                self.known[name].notes.append(f"Its words stand in {len(places)} places; the first is cited.")

    def add_alternatives(self, entry: Alternatives) -> None:
        cited = [self.verified(name, [entry.quote]) for name in entry.variables]
        if not cited or not all(cited) or not self.admissible(entry.variables[0], cited[0]):
            return
        for name in entry.variables:
            if self.variables[name].type != "bool":
                self.misread.append((name, f"{name} is no bool, so it cannot be one of several that may be true."))
                return
            self.evidence[name].unclear = True
            self.known[name].citations += cited[0]
            self.known[name].notes.append(f"At least one holds of: {', '.join(entry.variables)}.")
        self.given[entry.variables] = " or ".join(entry.variables)

    def read(self, name: str, variable: Variable, stated: Stated, citation: Citation) -> Reading:
        """Raises Misread. Any step from the written figure is noted, with the words that it rests on."""
        context = self.verified(name, [stated.context]) if stated.context else ()
        try:
            reading = read(self.packet, variable, stated, citation)
        except Misread as error:
            # Another currency is the record's doing, not the reader's.
            self.slips += (
                [] if standard(stated.unit) in CURRENCIES - {standard(variable.unit)} else [f"{name}: {error}."]
            )
            raise
        self.known[name].citations += context
        self.known[name].notes += [reading.step] if reading.step else []
        return reading

    def next_place(self, name: str, quote: Quote, first: Citation) -> Citation:
        """Entries with the same words take the places of those words in turn, as two equal lines of a statement do."""
        taken = self._places_taken[name, quote]
        self._places_taken[name, quote] += 1
        places = self.packet.places(quote) if taken else []
        return places[taken] if taken < len(places) else first

    def add_event(self, event: Event) -> None:
        name = event.variable
        stated = dict(event.parts) | ({AMOUNT: event.amount} if event.amount else {})
        quotes = self.verified(name, event.quotes or [part.quote for part in stated.values()][:1])
        if not quotes:
            if (
                name in self.variables
                and not event.quotes
                and not stated
                and event.status in ("satisfies", "revokes", "unclear")
            ):
                self._fault(name, f"An event is reported for {name} with no quote.")
            return
        variable = self.variables[name]
        if not all([self.verified(name, [part.quote]) for part in stated.values()]):  # noqa: C419 (reports each)
            return
        if variable.kind != "requirement":
            self._set_aside(name, "it is a fact, which needs a stated value and not an event", slip=True)
            return
        if not self.admissible(name, quotes):
            # The reader saw something, and quoted the rule for it: that proves nothing, but nor can it be ruled out.
            if all(self.packet.in_effect(self.packet.sources[quote.source]) for quote in quotes):
                self.evidence[name].unclear |= event.status in ("satisfies", "unclear")
                if event.status == "revokes":
                    self.misread.append((name, f"{variable.text}: a revocation is reported from the rules' wording."))
            return
        if event.quotes:
            quotes = (self.next_place(name, event.quotes[0], quotes[0]), *quotes[1:])
        each = Checked(event, quotes)
        types = variable.parts | ({AMOUNT: _amount_of(variable)} if variable.total == "sum" else {})
        for part in sorted(stated.keys() & types.keys()):
            citation = self.packet.cite_beside(stated[part].quote, quotes)
            if citation and self.admissible(name, [citation]):
                try:
                    each.parts[part] = self.read(name, types[part], stated[part], citation), citation
                except Misread as error:
                    self._set_aside(name, str(error))
        self.evidence[name].events.append(each)

    def add_exclusion(self, exclusion: Exclusion) -> None:
        name = exclusion.variable
        if not (cited := self.verified(name, [exclusion.quote])) or not self.admissible(name, cited):
            return
        if self.variables[name].kind != "requirement":
            self._set_aside(name, "it is a fact, which needs a stated value and not an exclusion", slip=True)
        else:
            self.evidence[name].exclusions.append((exclusion, cited[0]))

    def add_statuses(self, ledger: RecordLedger | ConditionLedger, closed: bool) -> None:
        """The two study ledgers, with their known faults: any verified span is taken at the reader's word."""

        def claim(name: str, quote: Quote | None, met: bool | None, rank: int = 0) -> None:
            if quote is None and met is not None:
                self._fault(name, f"A status is reported for {name} with no quote.")
            cited = self.verified(name, [quote] if quote else [], shortest=SHORTEST_SPAN)
            if cited and self.variables[name].type == "bool":
                self.known[name].citations += cited
                self.claims[name] += [] if met is None else [Claim(Reading("==", met, True), cited, (0, rank))]

        if isinstance(ledger, RecordLedger):
            for entry in ledger.entries:
                claim(entry.variable, entry.rule_quote, None)
                for record in entry.records:
                    claim(entry.variable, record.quote, record.status == "satisfies" or None, rank=1)
                claim(entry.variable, entry.exclusion, False if entry.exclusion else None)
        else:
            for status in ledger.entries:
                claim(status.variable, status.quote, {"met": True, "unmet": False}.get(status.status))
        for fact in ledger.facts:
            if fact.variable in self.variables and self.variables[fact.variable].type == "bool":
                self.verified(fact.variable, [fact.quote], shortest=SHORTEST_SPAN)
            else:
                self.add_fact(fact, by_kind=False)
        for name, variable in self.variables.items():
            if closed and variable.type == "bool" and not self.evidence[name].unclear:
                self.claims[name].append(Claim(Reading("==", False), (), SILENCE))

    def _add_as_event(self, fact: Fact, variable: Variable, reading: Reading, citation: Citation) -> None:
        name = fact.variable
        plain = not (variable.test or variable.parties or variable.total)
        if reading.value is False or (reading.value is True and plain):
            event = Event(variable=name, status="satisfies" if reading.value else "fails", quotes=(fact.quote,))
            self.evidence[name].events.append(Checked(event, (citation,)))
        else:
            self.evidence[name].unclear = True
            self._set_aside(
                name, f"{excerpt(citation.text)} was not entered as an event with its own details", slip=True
            )

    def _dated(self, fact: Fact, citation: Citation) -> date | None:
        source = self.packet.sources[citation.source]
        if fact.dated is None:
            return source.effective or (date.max if source.direct else None)
        if self.packet.audited:
            return fact.dated
        # A date that heads a short record, such as a statement's, is that of every value in it.
        heading = dates_in(self.packet, Span(source=source.id, start=0, end=min(citation.end, 2000)))
        beside = dates_in(self.packet, self.packet.lines(citation))
        stated = beside or (heading if len(heading) == 1 else set())
        return fact.dated if fact.dated in {*stated, source.effective} else None

    def _is_threshold(self, reading: Reading) -> bool:
        """A rule can fix a value, but "purchases above 10,000" says nothing of this purchase."""
        tests = (variable.test for variable in self.variables.values() if variable.test)
        compared = {value for text in (self.packet.scope.decision, *tests) for value in literals(text)}
        return reading.place is not None and reading.value in compared

    def verified(self, name: str, quotes: Iterable[Quote], shortest: int = 0) -> tuple[Citation, ...]:
        """The citations of all the quotes, or none."""
        if name not in self.variables:
            self._fault(name, f"The ledger names {excerpt(name)}, which is not a variable of the scope.")
            return ()
        cited = [(q, self.packet.cite(q) if not shortest or len(fold(q.text)) >= shortest else None) for q in quotes]
        for quote, citation in cited:
            if citation is None:
                length = f" of at least {shortest} characters" if shortest else ""
                where = quote.source or "the rules"
                self._fault(name, f"{excerpt(quote.text)} is not a quote{length} from what was shown of {where}.")
        found = tuple(citation for _, citation in cited if citation)
        return found if len(found) == len(cited) else ()

    def admissible(self, name: str, citations: Iterable[Citation], *, rule_allowed: bool = False) -> bool:
        if reason := self.packet.inadmissible(citations, rule_allowed=rule_allowed):
            self._set_aside(name, reason, slip="wording" in reason)
        return not reason

    def _fault(self, name: str, message: str) -> None:
        self.unverified.append(message)
        self.evidence[name].unclear = True

    def _set_aside(self, name: str, reason: str, slip: bool = False) -> None:
        self.slips += [f"{name}: {reason}."] * slip
        self.set_aside.append(f"{name}: {reason}.")
        self.known[name].notes.append(f"Set aside: {reason}.")


def _amount_of(total: Variable) -> Variable:
    return Variable(type=total.type, unit=total.unit)
