import json

import click

from hwgen.cli.common import chosen_seed, json_option, say, variant_options


@click.command()
@click.argument("problem")
@variant_options
@json_option
def command(problem: str, seed: str | None, original: bool, as_json: bool) -> None:
    """Print the answers of one variant of a problem."""
    from hwgen.course.catalog import locate, open_any
    from hwgen.course.folder import find_root
    from hwgen.errors import HwgenError
    from hwgen.variants import draw

    seed, root = chosen_seed(seed, original), find_root()
    homework, is_set = open_any(locate(problem, root, "problem"), root)
    if is_set:
        raise HwgenError(f'"{problem}" is a set', f"solve one of {', '.join(homework.entries)}, or preview the set")
    spec, tally = homework.groups[0].entries[0].problem, draw.Tally()
    variant = draw.original(spec) if original else draw.draw(spec, draw.seeded(spec, seed), tally)
    answers = {name: variant.exact(part) for name, part in spec.parts.items()}
    if as_json:
        click.echo(json.dumps(answers))
        return
    say(f"{spec.title} ({'original numbers' if original else f'seed {seed}'})")
    width = max(map(len, answers))
    for name, part in spec.parts.items():
        key = variant.keys[name]
        accepted = " and ".join(map(str, key.ranges))
        detail = f"exact {', '.join(f'{x:.10g}' for x in key.exact)}; accepts {accepted}" if key.exact else ""
        detail = ", ".join(key.selections[0]) if key.selections else detail or "marked by a person"
        say(f"  {name:<{width}}  {variant.typed_key(part):<20}  {detail}")
    if tally.reasons:
        say(f"This is draw {tally.tries}. Of those turned down:")
        for reason, _ in tally.reasons.most_common(5):
            say(f"  {tally.explained(reason).cause}")
