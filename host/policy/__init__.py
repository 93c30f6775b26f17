"""Act, ask or ignore. Every input comes through here, and nothing else settles that.

`weigh` looks at the evidence alone, which is all that turn-taking needs. `decide` goes on to what
is at stake and where the dialogue stands. Both are pure; their numbers are in `thresholds.toml`.
"""

from host.policy.deciding import Situation, Stakes, decide, decide_each
from host.policy.decision import Decision, Reason
from host.policy.evidence import Attribution, Evidence, Reading
from host.policy.missing import AwaitedSpeaker
from host.policy.weighing import weigh

__all__ = [
    "Attribution",
    "AwaitedSpeaker",
    "Decision",
    "Evidence",
    "Reading",
    "Reason",
    "Situation",
    "Stakes",
    "decide",
    "decide_each",
    "weigh",
]
