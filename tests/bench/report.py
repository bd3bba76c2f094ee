"""Tables of our figures beside a peer's, and the goals that their ratios must meet."""
import sys
from statistics import geometric_mean

import judges

failures = []
skips = []


def fail(sentence):
    failures.append(sentence)
    print(f"FAILED: {sentence}", flush=True)


def skip(purpose, reason):
    skips.append(f"skipped: {purpose}: {reason}")
    print(skips[-1], flush=True)


def have(peer, purpose):
    """Whether the peer is there. If not, `purpose` is skipped; on Debian 12 it fails."""
    if judges.PRESENT[peer]:
        return True
    if judges.is_debian_12():
        fail(f"{purpose}: {peer} is not installed; `make bench` installs it")
    else:
        skip(purpose, f"{peer} is not installed")
    return False


def progress(text):
    print(f"... {text}", file=sys.stderr, flush=True)


def figure(value):
    return f"{value:,}" if isinstance(value, int) else f"{value:.3f}"


def ratio(value):
    return f"{value:.2f}" if value >= 0.1 else f"{value:.4f}"


class Table:
    """Each measure has three columns: ours, the peer's, and their ratio."""

    def __init__(self, title, peer, *measures):
        self.ratios = {measure: [] for measure in measures}
        print(f"\n{title}\n{'':34}" + "".join(f"{measure:>33}" for measure in measures))
        print(f"{'':34}" + f"{'ours':>13}{peer:>13}{'ratio':>7}" * len(measures), flush=True)

    def row(self, name, *pairs, remark=""):
        for ratios, (ours, theirs) in zip(self.ratios.values(), pairs):
            ratios.append(ours / theirs)
        self.summary(name, *pairs, remark=remark)

    def summary(self, name, *pairs, remark=""):
        """A row that does not count towards the means."""
        cells = (f"{figure(ours):>13}{figure(peer):>13}{ratio(ours / peer):>7}"
                 for ours, peer in pairs)
        print(f"{name[:33]:34}{''.join(cells)}  {remark}".rstrip(), flush=True)

    def mean(self, measure):
        return geometric_mean(self.ratios[measure] or [float("nan")])

    def worst(self, measure):
        return max(self.ratios[measure], default=float("nan"))

    def end(self):
        means = (f"{ratio(self.mean(measure)):>33}" for measure in self.ratios)
        print(f"{'geometric mean':34}" + "".join(means), flush=True)


goals = []


def goal(measure, value, at_most=None, at_least=None):
    """With no bound, the figure is only reported."""
    bound, met = "", True
    if at_most is not None:
        bound, met = f"at most {at_most}", value <= at_most
    if at_least is not None:
        bound, met = f"at least {at_least}", value >= at_least
    shown = ratio(value) if value else "0"
    if not met and float(shown) in (at_most, at_least):
        shown = f"{value:.4g}"
    goals.append(f"{measure:66}{shown:>8}  {bound:14}{'' if met else 'MISSED'}".rstrip())


def finish():
    """Times vary, so a missed goal is shown, and only a wrong result fails the run."""
    print("\nSummary", *goals, *skips, *(f"FAILED: {failure}" for failure in failures), sep="\n")
    sys.exit(1 if failures else 0)
