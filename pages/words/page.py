"""The word game: who wins, by which letters, on which words, and the tree."""

import streamlit as st

from pages.parts import inputs
from pages.parts.grundy import show_verdict, wanted_view
from pages.parts.play import play
from pages.parts.trees import strategy_view
from pages.visitor.cache import cached
from pages.visitor.guard import guarded, show_warning
from pages.visitor.language import md
from pages.words.state import Words
from solvers.circle.words import LIMIT, START, WordGame, parse_words
from solvers.core.errors import InputError
from solvers.core.outcomes import PETYA_AND_VANYA
from solvers.core.play import WinOrLose
from solvers.locale import _, joined, listed


def show_text(text: str) -> None:
    st.code(str(text), language=None, wrap_lines=True)


def show_solution(game: WordGame) -> None:
    letters = game.winning_letters()
    first = (
        _("Winning first letters: {letters}.", letters=listed(letters)) if letters else _("Petya has no winning move.")
    )
    show_verdict(game.outcome(START), first, _("The game can end on: {words}.", words=joined(game.endings(), ", ")))
    st.markdown(
        md(
            "The length of a word tells who writes its last letter. Go back from the whole words: a beginning is "
            "winning if some next letter makes a losing one. The words above are those that the winner can reach with "
            "no mistake."
        )
    )
    strategy_view(game, START, PETYA_AND_VANYA, "words-tree", (game.words, game.completing_wins))


st.title(md("The word game"))
state = Words.open()
st.markdown(md("The players add a letter in turn, so that the text is always the beginning of a word in the list."))
try:
    words, error = parse_words(state.words), None
except InputError as refusal:
    words, error = (), refusal.text
inputs.text_area(_("The words"), inputs.bind(state, "words"), error, height=80)
endings = {True: _("wins"), False: _("loses")}
inputs.choice(_("Whoever completes a word"), inputs.bind(state, "completing_wins"), endings, "buttons")
view = wanted_view(inputs.bind(state, "mode"))
with st.container(key="words-game"), guarded():
    if words:
        game = cached(WordGame)(words, state.completing_wins)
        if unreachable := game.unreachable():
            show_warning(_("No game reaches {words}: a shorter word ends it first.", words=listed(unreachable[:20])))
        if view == "play":
            rules = words, state.completing_wins
            play(WinOrLose(game), START, show_text, key="words-play", game=rules)
        elif view == "solution":
            show_solution(game)
st.caption(md("{text:cap}.", text=LIMIT))
