"""What the formats that hold a statement leave in its text: HTML, LaTeX, Markdown, JSON, YAML and source files."""

_FIELDS = (
    "id|url|title|topic|tags|date|author|text|html|statement|questions?|source|files|cell_type|metadata|difficulty"
    "|rules|solved|likes|(?:task_)?num(?:ber)?"
)

# Patterns and their replacements, in order.
MARKUP = [
    # A record's field is known by its name. Words in it stay, and so does a question's number.
    (r"(?:\\r)?\\n(?![a-z])", "\n"),
    (r"\\xa0", " "),
    (r"\\\\(?=[a-z]{2})", r"\\"),
    (r'"(?:task_)?num(?:ber)?": ?"?(19|2[01])\b', r"\nЗадание \1.\n"),
    (r"""["'](?:key|answer)["']: ?(?:None|null|["']?([\d ]+)["']?)""", r"\nОтвет: \1\n"),
    (rf'"(?:{_FIELDS})": ?(?:\d+|true|false|null|"[!#-~]*")?', "\n"),
    (rf"^[ -]*(?:{_FIELDS}):(?: (?:\||[\w-]*\d)$)?", ""),
    (r'^[ "{\[]*"(?=[#*\n])|^[ ",\]}]+$', ""),
    # What a source file has around a comment or a string.
    (r"""^\w+ = r?(?="{3}|'{3}|{$)|^r(?="{3}|'{3})|^(?:# ?)?TODO:?$|^Process finished with exit code \d+$""", ""),
    (r"^__(?:author|version)__ = .{1,40}$|(?<=\s)#{3,}$|(?<=\d )#+$", ""),
    (r"^ *```(?:py|c|pas|java)\S*$", "Код:"),
    (r"^(?:# ?|(?=-\*-))(?:-\*- )?(?:(?:en)?coding ?[:=]|pylint:|[Cc]reated (?:by|on) |@?[Aa]uthor:)[ -~]*$", ""),
    (r"^# ?(?:end)?region\b|^#!|^# ?%%|^# (?=#+ )", ""),
    # LaTeX, Markdown and HTML.
    (r"\\(?:begin|end)\{[a-z]+\*?\}|\\(?:sub)*section\*?|\\(?:par|noindent|newline)\b|\\\\$", "\n"),
    (r"\[/?(?:[biu]|tex|math|quote|code|spoiler|size|color|list)(?:=[^\[\]\n]{1,60})?\]", ""),
    (r"\\item\b|^ *(?:- \[[ xX]\](?= \W*(?:19|2[01])\b)|[➜➔➡⇒→➖](?= [А-Яа-я]))", "• "),
    (r"\\in(?![a-z])", "∈"),
    (r"\\l?dots(?![a-z])", "…"),
    (r"={3,}|\[![a-z]+\]", ""),
    (r"==([А-Яа-я][^=\n]{0,200})==", r"\1"),
    (r"<(?:/li|/?(?:br|p|div|[ou]l|h\d|details|summary|blockquote|pre|t[rdh]|table|tbody))\b[^<>\n]{0,200}>", "\n"),
    # Pictures serve as bullets. Those that may say "no" or be a sign of arithmetic stay.
    (r"(?![🚫👎☒])[\U0001f300-\U0001faff\u2600-\u2667✎✐✅✔⭐❗❓⚡✍✏✨❤❣⏰⏳⌛]", "•"),
    (r"!?\[([^\[\]\n]{1,200})\]\((?:https?:|[.#/])[^()\s]{0,300}\)", r"\1"),  # a link in Markdown
    (r"<li\b[^<>\n]{0,200}>", "\n• "),
    (r"</?(?:b|i|u|em|strong|span|nobr|code|a|center|font|small|mark)(?: [a-z]+=[^<>\n]{0,200})?>", ""),
    (r"\\le(?:q(?:slant)?)?(?![a-z])|<=|=<", "≤"),
    (r"\\ge(?:q(?:slant)?)?(?![a-z])|>=", "≥"),
    # What a site's pictures of formulas say in their place.
    (r"(?<=\d)\s?меньше или равно\s?(?=[A-Z]\b)", " ≤ "),
    (r"(?:(?<=[≤<] [A-Z])|(?<=[≤<][A-Z]))\s?меньше или равно\s?(?=\d)", " ≤ "),
    (r"(?<=\d) меньше (?=[A-Z] (?:меньше|≤|<) )", " < "),
    (r"(?<=[≤<] [A-Z]) меньше (?=\d)", " < "),
    (r"левая круглая скобка ?", "("),
    (r" ?правая круглая скобка", ")"),
    (r"\\lt(?![a-z])", "<"),
    (r"\\gt(?![a-z])", ">"),
    (r"\\neq?(?![a-z])|!=", "≠"),
    (r"\\(?:cdot|times)(?![a-z])", "*"),
    (r"\\(?:text(?:bf|it|rm)?|math(?:rm|bf|it)|emph)\{([^{}]{0,200})\}", r"\1"),
    (r"\\(?:left|right|displaystyle|quad)(?![a-z])|\\[,;! ]|(?<!~)~(?!~)", " "),
    (r": ?_{3,}[ _]*$", "."),  # the blank for an answer
    (r"\\[()\[\]]|\$|`|\*\*+|__+", ""),
    (r"\\(?=[.*_#-])", ""),
    (r"(?<![\w*])[*_](?=[^\W\d_])([^*_\n]{1,200})(?<=\S)[*_](?![\w*])", r"\1"),
    # Word's bullets, as they are pasted without their font.
    (r"^ *(?:[oоvüØ§]\t|o (?=[А-Яа-я]))", "• "),
]
