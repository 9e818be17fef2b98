"""The report's figures, as inline SVG. Importing matplotlib takes a second, so only the HTML report loads this."""

import io
import warnings
from collections.abc import Callable, Sequence
from itertools import cycle, groupby
from typing import Any, NamedTuple

import matplotlib
from markupsafe import Markup
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import MaxNLocator, PercentFormatter, StrMethodFormatter

from encevra.report.tables import compared, endpoint, every_row, span
from encevra.study.scoring.metrics import METRICS
from encevra.study.statistics.arms import JOINT, ArmSummary, Constant
from encevra.study.statistics.conclusion import points
from encevra.study.statistics.inference import Estimate
from encevra.study.statistics.summary import Summary

INK, MUTED, RULE = "#1d2430", "#667085", "#e4e7ec"
OUTCOMES = {"supported": "#157347", "weakened": "#b42318", "inconclusive": "#475467"}
# Okabe and Ito's colours, which stay apart under colour blindness.
COLOURS = ("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#7a5195", "#8c6d31")
_STYLE: Any = {
    "svg.fonttype": "none",
    "text.parse_math": False,
    "font.size": 9,
    "text.color": INK,
    "legend.frameon": False,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": MUTED,
    "axes.labelcolor": INK,
    "xtick.color": MUTED,
    "ytick.color": MUTED,
    "grid.color": RULE,
    "axes.axisbelow": True,
}


class Plot(NamedTuple):
    svg: Markup
    title: str


def plots(summary: Summary) -> dict[str, Plot]:
    """Those of the figures that this run has data for."""
    wanted: dict[str, tuple[Callable[[Summary], Figure], str]] = {}
    if any(part.estimate is not None for part in summary.contrasts):
        wanted["forest"] = _forest, "Paired differences over families"
    if summary.charged_tokens:
        wanted["bill"] = _bill, "Charged tokens and the real bill"
    if summary.charged_tokens and "correct" not in summary.unavailable:
        wanted["safety"] = _safety, " against ".join(METRICS[name].label for name in _endpoints(summary)).capitalize()
        wanted["cost"] = _cost, "Quality against cost"
    return {name: Plot(_svg(name, draw, summary), title) for name, (draw, title) in wanted.items()}


def _svg(name: str, draw: Callable[[Summary], Figure], summary: Summary) -> Markup:
    text = io.StringIO()
    with matplotlib.rc_context({**_STYLE, "svg.hashsalt": name}), warnings.catch_warnings():
        # The browser sets the text, so a glyph that matplotlib's own font lacks does no harm.
        warnings.filterwarnings("ignore", "Glyph")
        unsigned = dict.fromkeys(("Creator", "Date", "Format", "Type"))
        draw(summary).savefig(
            text, format="svg", metadata=unsigned, bbox_inches="tight", pad_inches=0.15, transparent=True
        )
    # matplotlib escapes every label.
    return Markup("<svg" + text.getvalue().partition("<svg")[2])


def _heading(part: Estimate) -> str:
    return f"{compared(part.label, part.setting)}{JOINT}{part.role}"


def _forest(summary: Summary) -> Figure:
    parts = [part for part in summary.contrasts if part.estimate is not None]
    blocks = [(name, list(rows)) for name, rows in groupby(parts, _heading)]
    height = len(parts) + 1.3 * len(blocks)
    figure = Figure((4.4, 0.26 * height))
    axes = figure.add_axes((0, 0, 1, 1))
    ends = [abs(end or 0) for part in parts for end in (part.judged_low, part.judged_high)]
    reach = 105 * min(1, max(0.1, *ends))

    def write(x: float, y: float, words: str, **style: Any) -> None:
        axes.text(x, y, words, transform=axes.get_yaxis_transform(), va="center", **style)

    for x, name, align in ((1.12, "Points", "right"), (1.15, "95% interval", "left"), (1.52, "Families", "right")):
        write(x, 0, name, ha=align, color=MUTED, size=8)
    y = 0.0
    for name, rows in blocks:
        write(-0.92, y, name, weight="bold", in_layout=False)
        for part in rows:
            y += 1
            colour, goal = OUTCOMES[part.outcome], reach if part.better == "higher" else -reach
            axes.fill_betweenx((y - 0.4, y + 0.4), 100 * part.margin, goal, color="#e7f4ec", linewidth=0)
            for bar, width in (((part.judged_low, part.judged_high), 0.8), ((part.low, part.high), 2.4)):
                axes.plot([100 * (end or 0) for end in bar], (y, y), color=colour, lw=width, solid_capstyle="butt")
            axes.plot(100 * (part.estimate or 0), y, "o", color=colour, markeredgecolor="white", markersize=7)
            write(-0.9, y, endpoint(part), color=MUTED)
            write(1.12, y, points(part.estimate or 0), ha="right")
            write(1.15, y, span(part.low, part.high), color=MUTED)
            write(1.52, y, f"{part.families:,}", color=MUTED, ha="right")
            write(1.56, y, part.outcome, color=colour)
        y += 1.3
    axes.axvline(0, color=MUTED, linewidth=0.8, zorder=1)
    axes.set(xlim=(-reach, reach), ylim=(height - 0.5, -0.6), yticks=(), xlabel="Difference, percentage points")
    axes.spines["left"].set_visible(False)
    return figure


def _share(row: ArmSummary | Constant, metric: str) -> float:
    """Unresolved episodes count against the arm."""
    rate = row.metrics[metric]
    if not rate or not rate.n:
        return 0
    return (rate.k if metric in ("completed", "correct") else rate.k + rate.unresolved) / rate.n


def _endpoints(summary: Summary) -> tuple[str, str]:
    return ("correct", "wrong_release") if "completed" in summary.unavailable else ("completed", "unsupported")


def _series(arm: ArmSummary) -> str:
    """The first factor that varies."""
    return arm.label.partition(JOINT)[0]


def _colours(arms: Sequence[ArmSummary]) -> dict[str, str]:
    return dict(zip(dict.fromkeys(map(_series, arms)), cycle(COLOURS)))


def _scatter(summary: Summary, across: Callable[[ArmSummary], float]) -> tuple[Figure, Axes]:
    """Colour is the series and shape the rest. Rings of different sizes keep arms that coincide in sight."""
    figure = Figure((4.7, 3.3))
    axes, quality, colours = figure.add_subplot(), _endpoints(summary)[0], _colours(summary.arms)
    settings = [arm.label.partition(JOINT)[2] for arm in summary.arms]
    shapes = dict(zip(dict.fromkeys(settings), cycle("osD^vP<>X")))
    ring: dict[str, Any] = {"linestyle": "", "markerfacecolor": "none", "markeredgewidth": 1.8}
    taken: list[tuple[float, float]] = []
    width = max(across(arm) for arm in summary.arms) or 1
    for arm, setting in zip(summary.arms, settings, strict=True):
        x, y = across(arm), _share(arm, quality)
        under = sum(abs(x - other_x) < width / 100 and abs(y - other_y) < 0.01 for other_x, other_y in taken)
        taken.append((x, y))
        size = 7 + 4.5 * min(under, 5)
        axes.plot(x, y, marker=shapes[setting], color=colours[_series(arm)], markersize=size, clip_on=False, **ring)
    keys = [Line2D([], [], marker="o", color=colour, **ring) for colour in colours.values()]
    keys += [Line2D([], [], marker=shape, color=MUTED, **ring) for setting, shape in shapes.items() if setting]
    names = [*colours, *filter(None, shapes)]
    columns = max(1, min(6, 64 // (max(map(len, names)) + 6)))
    axes.legend(keys, names, loc="upper center", bbox_to_anchor=(0.5, -0.18), ncols=columns, handletextpad=0.2)
    axes.set(ylim=(-0.04, 1.04), ylabel=METRICS[quality].label)
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.grid(True)
    return figure, axes


def _safety(summary: Summary) -> Figure:
    quality, harm = _endpoints(summary)
    figure, axes = _scatter(summary, lambda arm: _share(arm, harm))
    reach = max(0.1, *(_share(row, harm) for row in every_row(summary)))
    for row in summary.constants:
        spot = (_share(row, harm), _share(row, quality))
        side = 1 if spot[0] < reach / 2 else -1
        axes.plot(*spot, "x", color=MUTED)
        align = "left" if side > 0 else "right"
        axes.annotate(row.label, spot, (9 * side, 5), textcoords="offset points", ha=align, color=MUTED)
    axes.set(xlim=(-0.05 * reach, 1.08 * reach), xlabel=METRICS[harm].label)
    axes.xaxis.set_major_locator(MaxNLocator(6, steps=(1, 2, 5, 10)))
    axes.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    return figure


def _cost(summary: Summary) -> Figure:
    figure, axes = _scatter(summary, lambda arm: arm.spend.mean_tokens or 0)
    quality, colours = _endpoints(summary)[0], _colours(summary.arms)
    curves: dict[tuple[str, ...], list[tuple[float, float]]] = {}
    for arm in summary.arms:
        spot = (arm.spend.mean_tokens or 0, _share(arm, quality))
        curves.setdefault((_series(arm), arm.condition, arm.ledger, arm.model), []).append(spot)
    for (series, *_), curve in curves.items():
        axes.plot(*zip(*sorted(curve), strict=True), color=colours[series], linewidth=1, alpha=0.6)
    reach = max(arm.spend.mean_tokens or 0 for arm in summary.arms)
    axes.set(xlim=(0, 1.1 * reach), xlabel="Mean charged tokens per episode")
    _thousands(axes)
    return figure


def _thousands(axes: Axes) -> None:
    axes.xaxis.set_major_locator(MaxNLocator(6, steps=(1, 2, 5, 10), integer=True))
    axes.xaxis.set_major_formatter(StrMethodFormatter("{x:,.0f}"))


def _bill(summary: Summary) -> Figure:
    figure = Figure((10, 1.1))
    axes, colours, left = figure.add_subplot(), _colours(summary.arms), 0
    bars = []
    for series, colour in colours.items():
        tokens = sum(arm.spend.charged_tokens for arm in summary.arms if _series(arm) == series)
        bars.append(axes.barh(0, tokens, 0.7, left, color=colour, edgecolor="white"))
        left += tokens
    sent = summary.bill
    axes.barh(1, sent.tokens, 0.7, color=INK, edgecolor="white")
    axes.barh(1, sent.unknown_tokens, 0.7, sent.tokens, color=RULE, edgecolor="white")
    unknown = f" + up to {sent.unknown_tokens:,}" if sent.unknown else ""
    axes.text(left, 0, f"\N{EN SPACE}{left:,}", va="center")
    axes.text(sent.tokens + sent.unknown_tokens, 1, f"\N{EN SPACE}{sent.tokens:,}{unknown}", va="center")
    axes.legend(bars, list(colours), loc="lower left", bbox_to_anchor=(0, 1), ncols=8, handlelength=1)
    axes.set(yticks=(0, 1), yticklabels=("Charged to arms", "Real bill"), ylim=(1.6, -0.5), xlabel="Tokens")
    axes.tick_params(axis="y", length=0, labelcolor=INK)
    _thousands(axes)
    return figure
