"""From the circumstances that a claim's words have gathered to its facts."""

from collections.abc import Callable
from dataclasses import replace
from typing import Literal

from solvers.statements.reading.facts import Fact
from solvers.statements.reading.facts.notes import Note
from solvers.statements.reading.facts.questions import NEXT, Assertion
from solvers.statements.reading.facts.rules import Start
from solvers.statements.reading.grammar.asking.circumstances import (
    ANYHOW,
    FORCED,
    HEDGED,
    NO_WAY,
    PAST,
    REPLYING,
    SURELY_NOT,
    WHATEVER,
    Circumstances,
)

_SHADES = {
    "depends": Note.DEPENDS,
    "able": Note.ABLE,
    "unsure": Note.UNSURE,
    "counted": Note.COUNTED,
    "finishes": Note.FINISHES,
    "whenever": Note.ANY_LENGTH,
    "whose": Note.OWN_PLAY,
    "only": Note.REAL_MISTAKE,
}


def claim_of(said: Circumstances = ()) -> tuple[Fact, ...] | None:
    known = dict(said)
    if len(known) < len(set(said)):
        return None
    player, moves = known.get("player"), known.get("moves", ())
    if player is not None and player == known.get("against"):
        return None
    manner: Literal["", "forced", "happened", "possible"] = ""
    if known.get("manner") in ("forced", "possible"):
        manner = "forced" if known["manner"] == "forced" else "possible"
    elif "manner" in known or "past" in known:
        manner = "happened"
    if "chance" in known and not manner:  # "has a chance to win": by force, or if the opponent errs?
        if player in (1, 3) if "denied" in known else not moves:
            return None
        known["unsure"] = True
    if "early" in known and not manner:  # "wins after Petya's first move": after any, or after some?
        known["unsure"] = True
    if ("pronoun" in known and not moves) or ("whenever" in known and moves) or {"early", "side"} <= known.keys():
        return None
    if not moves and "early" in known:
        moves = NEXT
    side = known.get("side")
    assert isinstance(moves, tuple) and isinstance(player, int | None) and isinstance(side, int | None)
    loose, mistake = bool(known.get("loose")), "mistake" in known
    claim = Assertion(player, moves, manner, "denied" in known, loose, mistake, side=side)
    facts: list[Fact] = [_shaded(claim, said)]
    if claim.denied and (0 < said.count(WHATEVER) == said.count(FORCED) or (NO_WAY in said and not manner)):
        facts.append(Note.NO_CHANCE)
    facts += [note for shade, note in _SHADES.items() if shade in known]
    return (*facts, Start(start)) if isinstance(start := known.get("start"), tuple) else tuple(facts)


def _shaded(claim: Assertion, said: Circumstances) -> Assertion:
    """With the shades that can bear on a claim of its kind, so that two parses of another kind still agree."""
    if claim.denied:
        return replace(claim, hedged=HEDGED in said, surely_not=SURELY_NOT in said)
    return replace(
        claim,
        past=PAST in said and claim.manner == "happened" and not claim.after_mistake,
        anyhow=ANYHOW in said and claim.moves == (1,),
        replying=REPLYING in said and not claim.moves,
    )


def both(first: tuple[Fact, ...] | None, second: tuple[Fact, ...] | None) -> tuple[Fact, ...] | None:
    return first and second and first + second


def saying(*known: tuple[str, object]) -> Callable[..., Circumstances]:
    """An action that adds these circumstances to those `said`, with the player `p` as the winner."""
    return lambda said=(), p=None: (*known, *said) if p is None else (("player", p), *known, *said)


def claiming(*known: tuple[str, object]) -> Callable[..., tuple[Fact, ...] | None]:
    """As `saying`, for a whole claim."""
    return lambda **captures: claim_of(saying(*known)(**captures))
