"""Words for the pieces of a formula. They use the student's numbers and labels, and never the author's names."""

from collections.abc import Mapping

from hwgen.expressions.exhibits import Printed
from hwgen.expressions.function import Trait, has_trait
from hwgen.expressions.mistake_rules.rule import matched
from hwgen.expressions.syntax import Node
from hwgen.expressions.values import Value
from hwgen.marking.by_hand.pilots import expression_of
from hwgen.spec.problem import Problem
from hwgen.spec.prose.text import CLOSE, OPEN, Slot, Text

Words = list[str | Printed]

_OPERATIONS = {"+": "a sum", "-": "a difference", "*": "a product", "/": "a fraction", "^": "a power"}
_SPOKEN = {"+": "plus", "-": "minus", "*": "times", "/": "divided by"}
_FUNCTIONS = {
    "coef": "a coefficient",
    "std_error": "the standard error",
    "sigma": "the residual standard error",
    "df_residual": "the degrees of freedom",
    "rss": "the residual sum of squares",
    "len": "the sample size",
    "nobs": "the sample size",
    "log_likelihood": "the log-likelihood",
    "_parameter_count": "the number of parameters",
    "factorial": "a factorial",
    "row_sums": "the row total",
    "column_sums": "the column total",
    "sum": "a sum",
    "median": "the median",
    "quantile": "a quartile or percentile",
    "min": "the smallest value",
    "max": "the largest value",
    "choose": "the number of combinations",
    "normal_cdf": "an area under the normal curve",
    "normal_quantile": "the z value",
    "_column_means": "the mean of the predictor",
    "_mean_response": "the mean of the response",
    "_sxx": "the sum of squares of the predictor",
    "_sxy": "the sum of products",
}
_OF_SOMETHING = {"sqrt": "square root", "log": "logarithm", "log10": "logarithm", "exp": "exponential"}


def sentence(template: str, *fillings: Words) -> Text:
    """Fill each {} of the template. Numbers become slots, so that they are set as the handout's are."""
    slots: list[Slot] = []

    def written(word: str | Printed) -> str:
        if isinstance(word, str):
            return word
        slots.append(Slot(expression_of(Node("const", word))))
        return f"{OPEN}{len(slots) - 1}{CLOSE}"

    markdown = template.format(*("".join(map(written, words)) for words in fillings))
    return Text(markdown, tuple(slots))


def _is_one_number(words: Words) -> bool:
    return len(words) == 1 and (isinstance(words[0], Printed) or words[0].startswith("the "))


class Describer:
    def __init__(self, problem: Problem, values: Mapping[str, Value], labels: Mapping[str, str]) -> None:
        self.problem, self.values, self.labels = problem, values, labels

    def words(self, node: Node) -> Words:
        """Describe a piece of a formula. A number is quoted only if the student was given it."""
        if node.op == "const" and type(node.value) is float:
            return [Printed(node.value)]
        if node.op == "name":
            return self._step(node.value)
        if node.op == "index" and node.args[1].value == "(Intercept)":
            return ["the intercept"]
        if node.op == "index":
            described = self.words(node.args[0])
            return described if described[0] in _FUNCTIONS.values() else ["one of the values"]
        if node.op == "neg" or node.calls("_with_entry", "abs"):
            return self.words(node.args[0])
        if node.calls(*_OF_SOMETHING):
            return [f"the {_OF_SOMETHING[node.value]} of ", *self.words(node.args[0])]
        if node.op == "^" and node.args[1].value == 2:
            return ["the square of ", *self.words(node.args[0])]
        if has_trait(node, Trait.CRITICAL_VALUE):
            return ["the critical value"]
        if node.op == "call":
            return [_FUNCTIONS.get(node.value, "one of the quantities")]
        if node.op in _SPOKEN and all(map(_is_one_number, operands := [self.words(arg) for arg in node.args])):
            return [*operands[0], f" {_SPOKEN[node.op]} ", *operands[1]]
        return [_OPERATIONS.get(node.op, "one of the quantities")]

    def _step(self, name: str) -> Words:
        step, value = self.problem.steps[name], self.values[name]
        if name in self.labels:
            return [f"the answer to {self.labels[name]}"]
        if step.shown and type(value) is float:
            return [Printed(value, step.style.precision)]
        if matched(Node("name", name), "n"):
            return ["the sample size"]
        if step.given or step.shown:
            return ["a given number" if type(value) is float else "the given values"]
        return self.words(step.expression.node)
