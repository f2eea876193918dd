"""What clauses say. The grammar turns each clause into one or more of these facts."""

from solvers.statements.reading.facts.examples import Example
from solvers.statements.reading.facts.notes import Heading, Note, SameGame
from solvers.statements.reading.facts.questions import Query
from solvers.statements.reading.facts.rules import Rule, Setting

Fact = Rule | Setting | Query | Heading | SameGame | Note | Example
