import click

from hwgen.cli.common import available_formats, say, shown, workplace
lazy from hwgen.files.output import write_file
lazy from hwgen.render.statistical_tables import tables_html, tables_pdf


@click.command()
@click.option("--format", "formats", help="pdf, html or both, with a comma; by default both.")
def command(formats: str | None) -> None:
    """Write printable z, t, chi-square and F tables, whose entries the marking accepts."""
    place, wanted = workplace(), available_formats(formats)
    course = place.course()
    templates = course.templates if course else None
    mark, paper = (course.settings.decimal_mark, course.settings.paper) if course else (".", "letter")
    for suffix in sorted(wanted):
        path = place.root / "build" / f"statistical-tables.{suffix}"
        write_file(path, tables_pdf(templates, mark, paper) if suffix == "pdf" else tables_html(templates, mark))
        say(f"Wrote {shown(path)}")
