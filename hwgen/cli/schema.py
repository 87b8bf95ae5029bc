import json

import click

lazy from hwgen.loading.json_schema import json_schema


@click.command()
@click.argument("kind", type=click.Choice(["problem", "set", "course"]), default="problem")
def command(kind: str) -> None:
    """Print a JSON Schema, which gives editors completion."""
    click.echo(json.dumps(json_schema(kind), indent=1))
