import json

import click

from hwgen.cli.common import chosen_seed, json_option, say, variant_options, workplace
lazy from hwgen.course.catalog import locate, open_any
lazy from hwgen.errors import HwgenError
lazy from hwgen.variants import draw
lazy from hwgen.variants.paper import Paper


@click.command()
@click.argument("problem")
@variant_options
@json_option
def command(problem: str, seed: str | None, original: bool, as_json: bool) -> None:
    """Print the answers of one variant of a problem."""
    seed, here = chosen_seed(seed, original), workplace()
    homework, is_set = open_any(locate(problem, here, "problem"), here.root)
    if is_set:
        raise HwgenError(f'"{problem}" is a set', f"solve one of {', '.join(homework.entries)}, or preview the set")
    spec, tally = homework.groups[0].entries[0].problem, draw.Tally()
    variant = draw.original(spec) if original else draw.draw(spec, draw.seeded(spec, seed), tally)
    answers = {name: part.kind.solved(variant.keys[name]) for name, part in spec.parts.items()}
    if as_json:
        click.echo(json.dumps({name: answer for name, (answer, _) in answers.items()}))
        return
    say(f"{spec.title} ({'original numbers' if original else f'seed {seed}'})")
    width = max(map(len, answers))
    for item in Paper("", ((homework.groups[0].entries[0], variant),)).items.values():
        say(f"  {item.part.name:<{width}}  {item.typed_key():<20}  {answers[item.part.name][1]}")
    if tally.reasons:
        say(f"This is draw {tally.tries}. Of those turned down:")
        for reason, _ in tally.reasons.most_common(5):
            say(f"  {tally.explained(reason).cause}")
